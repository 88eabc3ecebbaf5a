"""A date as people type it, and what a square with that date in it has to say."""

import datetime
import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from damero.magic import results
from damero.magic.any_numbers import birthday
from damero.magic.any_numbers.birthday import TOP_ROW_ORDER
from damero.model.cell import Array, as_pairs
from damero.model.notes import Note, OptionError, quoted, with_and
from damero.results import Question

_APART = r"\s*[-/. ]\s*"
_YEAR_FIRST = re.compile(
    rf"([0-9]{{4}})(?:{_APART}([0-9]{{1,2}}){_APART}([0-9]{{1,2}})|([0-9]{{2}})([0-9]{{2}}))"
)
_YEAR_LAST = re.compile(rf"([0-9]{{1,2}}){_APART}([0-9]{{1,2}}){_APART}([0-9]{{4}})")
_NAMED_CHANGES = 6


class TypedDate(NamedTuple):
    date: datetime.date
    is_month_first: bool = False  # it was typed so
    is_in_doubt: bool = False  # it was read day first, and is another date month first

    def parts(self, order: int) -> tuple[int, int, int, int]:
        """The four numbers, in the order of their cells."""
        century, year = divmod(self.date.year, 100)
        day, month = self.date.day, self.date.month
        if order != TOP_ROW_ORDER:
            return century, year, month, day
        return (month, day, century, year) if self.is_month_first else (day, month, century, year)


def read(given: object) -> TypedDate:
    if isinstance(given, datetime.date):
        return TypedDate(given)
    text = str(given).strip()
    if match := _YEAR_FIRST.fullmatch(text):
        year, month, day = (int(part) for part in match.groups() if part)
        day_first, month_first = _existing(year, month, day), None
    elif match := _YEAR_LAST.fullmatch(text):
        one, other, year = map(int, match.groups())
        day_first, month_first = _existing(year, other, one), _existing(year, one, other)
    else:
        raise OptionError("bad-date.form", given=quoted(given))
    if day_first:
        return TypedDate(day_first, is_in_doubt=month_first not in (None, day_first))
    if month_first:
        return TypedDate(month_first, is_month_first=True)
    raise OptionError("bad-date.form" if text.isdecimal() else "bad-date.day", given=quoted(given))


def _existing(year: int, month: int, day: int) -> datetime.date | None:
    try:
        return datetime.date(year, month, day)
    except ValueError:
        return None


def question(typed: TypedDate, order: int) -> Question:
    asked = results.of_order(order)
    cells = birthday.cells(order)
    key = "subject.birthday.top" if order == TOP_ROW_ORDER else "subject.birthday"
    read_as: tuple[Note, ...] = ()
    if typed.is_in_doubt and order != TOP_ROW_ORDER:  # the top row keeps the order typed
        read_as = (Note("read-day-first", day=typed.date.day, month=typed.date.month),)
    return asked._replace(
        subject=Note(key, order=order, date=written(typed.parts(order))),
        scene=asked.scene._replace(given=as_pairs(cells)),
        fields={**asked.fields, "date": cells},
        read_as=read_as,
    )


def written(parts: Iterable[int]) -> str:
    return "·".join(f"{part:02}" for part in parts)


def story(square: Array) -> tuple[Note, ...]:
    """What else adds up, and whatever the date kept the square from being."""
    notes = []
    if len(square) != TOP_ROW_ORDER:
        notes += [Note("birthday.centre"), _changes(square)]
    elif birthday.has_quarters(square):
        notes.append(Note("birthday.quarters"))
    is_other = np.ones(square.shape, bool)
    is_other[*as_pairs(birthday.cells(len(square))).T] = False
    if square[is_other].min() < 1:
        notes.append(Note("birthday.not-positive"))
    return tuple(notes)


def _changes(square: Array) -> Note:
    """How the square's numbers differ from those of a normal one."""
    held, normal = Counter(square.ravel().tolist()), Counter(range(1, square.size + 1))
    added, dropped = sorted((held - normal).elements()), sorted(normal - held)
    if not added:
        return Note("birthday.normal", last=square.size)
    if len(added) <= _NAMED_CHANGES:
        return Note(
            "birthday.changed", last=square.size, added=with_and(added), dropped=with_and(dropped)
        )
    return Note("birthday.changed.many", last=square.size, least=min(held), largest=max(held))
