"""A puzzle's tab on the page, as data: its controls, and what a click or a key does.

The page words a tab by `page.PUZZLE`, `page.goal-PUZZLE` and `page.progress-PUZZLE`, and every
`word` here by `page.WORD`.
"""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Literal, NamedTuple

from damero.core import limits


class ControlKind(StrEnum):
    NUMBER = "number"  # shows a `field`. A change makes the move of its name, with a `value`
    TICK = "tick"  # the same, for a field that is true or false
    MODE = "mode"  # while it is ticked, a click does what a click with Shift does
    BUTTON = "button"  # asks for the action of its name, which answers with a new position
    DATE = "date"  # goes, under its name, with each button's request


class Control(NamedTuple):
    kind: ControlKind
    name: str
    word: str
    field: str | None = None
    most: int | None = None  # of a number, which starts at 1
    preset: str | None = None  # what a date holds at first


class Section(NamedTuple):
    """A part of the side panel that only this puzzle has."""

    word: str
    controls: Sequence[Sequence[Control]]  # row by row


class Lighting(NamedTuple):
    """How the cells that a position lights up are drawn, and what a screen reader calls them."""

    shape: Literal["dots", "rings"]
    word: str


class Tab(NamedTuple):
    first_side: int  # of the board that it opens with
    controls: Sequence[Sequence[Control]]  # under "Play", row by row
    sections: Sequence[Section] = ()
    lighting: Lighting | None = None
    piece_word: str | None = None  # what a screen reader calls the piece

    # The move that each of these makes on a cell
    click: str | None = None
    shift_click: str | None = None
    keys: Mapping[str, str] = {}
    typing: str | None = None  # with this, each cell is a field for a number


def side_control(name: str, field: str) -> Control:
    """A number that sets a side of the board."""
    return Control(ControlKind.NUMBER, name, name, field, limits.PAGE_SIDE.most)
