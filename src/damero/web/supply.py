"""New puzzles for the page: the one that a tab opens with, any that is asked for, and the day's."""

import datetime
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from damero.model.levels import EASY, HARD, LEVELS, MEDIUM
from damero.results import Impossible, Unknown
from damero.web import fields
from damero.web.fields import Body
from damero.web.position import Position

_LEVEL_OF_WEEKDAY = (EASY, EASY, MEDIUM, MEDIUM, MEDIUM, HARD, HARD)  # from Monday


class Order(NamedTuple):
    """The puzzle that is wanted. All but its side are arguments of a `puzzle` function."""

    side: int
    level: str
    seed: int | None
    timeout: int | None


class Supply(NamedTuple):
    """How a tab makes its puzzles."""

    make: Callable[[Order], Position | Impossible | Unknown]
    sides: range  # those that are offered
    usual_side: int


@cache
def first(supply: Supply) -> Position:
    """The puzzle that a tab opens with on a first visit."""
    made = supply.make(Order(supply.usual_side, EASY, 0, None))
    assert isinstance(made, Position)
    return made


def asked_for(body: Body, shown: Position) -> Order:
    """A puzzle of the request's `side` and `level`. By default it is easy, of the shown size."""
    level = fields.text(body, "level") or EASY
    if level not in LEVELS:
        raise fields.bad_field("level")
    side = fields.entered(body, "side") or shown.board.rows
    return Order(side, level, None, fields.seconds(body))


def of_the_day(body: Body, supply: Supply) -> Order:
    """The puzzle of the request's `day`. The date is its seed, so it is the same for everyone."""
    try:
        day = datetime.date.fromisoformat(fields.text(body, "day"))
    except ValueError:
        raise fields.bad_field("day") from None
    level = _LEVEL_OF_WEEKDAY[day.weekday()]
    return Order(supply.usual_side, level, day.toordinal(), fields.seconds(body))
