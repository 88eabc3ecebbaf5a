"""The set of numbers that a square is to hold, from `--numbers`, or `--first` and `--increment`."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

import numpy as np

from damero.inputs import arguments
from damero.magic.number_set import NumberSet
from damero.model import limits
from damero.model.notes import InputError, Note, OptionError, quoted
from damero.model.scale import WHOLE, FractionStyle, Scale


class Amounts(NamedTuple):
    units: list[int]
    scale: Scale = WHOLE

    def at(self, finer: Scale) -> list[int]:
        """The same numbers in the units of a finer scale."""
        times = finer.denominator // self.scale.denominator
        return [times * number for number in self.units]


def read(given: Sequence[object], names: Sequence[Note]) -> Amounts:
    """Parse numbers into one unit. A complaint calls each by its name."""
    with suppress(OptionError):  # whole numbers need not wait for the readers to load
        pairs = zip(given, names, strict=True)
        return Amounts([arguments.whole(value, name, least=None) for value, name in pairs])
    from damero.files.read import values

    texts = [values.as_text(value).replace("−", "-") for value in given]
    numbers = []
    for value, text, name in zip(given, texts, names, strict=True):
        number = values.exact(text)
        if number is None:
            raise OptionError("bad-number.exact", what=name, given=quoted(value))
        numbers.append(number)
    typed = [text for value, text in zip(given, texts, strict=True) if isinstance(value, str)]
    if doubtful := values.doubtful(typed):
        raise OptionError("bad-number.thousand", given=quoted(doubtful))
    spelled = zip(texts, numbers, strict=True)
    written = [text for text, number in spelled if number.denominator > 1 or "/" in text]
    scale = values.scale_of(numbers, written)
    return Amounts([int(number * scale.denominator) for number in numbers], scale)


_TYPED_LIST = re.compile(r"[-−+0-9.,;/\s\[\](){}¼-¾\u2150-\u215e]+")
_ONE_NUMBER = re.compile(r"[-−+]?[0-9]+(,[0-9]+)?")
_THOUSANDS = re.compile(r"[0-9]+,0[0-9]{2}\b")
_BRACKETS = " []{}()"


def progression(first: object, increment: object) -> Amounts:
    """The first number and the increment, each 1 unless it is given."""
    given = [1 if value is None else value for value in (first, increment)]
    both = read(given, [Note("what.first"), Note("what.increment")])
    if both.units[1] == 0:
        raise InputError("zero-increment")
    # A progression is no exercise, so its fractions are written as any others.
    return both._replace(scale=both.scale._replace(style=FractionStyle()))


def chosen(
    order: int, numbers: Any, first: object, increment: object
) -> tuple[NumberSet, tuple[Note, ...]]:
    """The set, and notes on what was assumed if it came from a file."""
    arguments.exclusive(numbers=numbers, first=first)
    arguments.exclusive(numbers=numbers, increment=increment)
    if numbers is None:
        (start, step), scale = progression(first, increment)
        return NumberSet.in_progression(order, start, step, scale), ()
    listed, notes = _listed(numbers)
    if len(listed.units) != order * order:
        raise InputError("number-count", given=len(listed.units), order=order, cells=order * order)
    return NumberSet.of(listed.units, listed.scale), notes


def _listed(numbers: Any) -> tuple[Amounts, tuple[Note, ...]]:
    if isinstance(numbers, str) and _is_typed(numbers):
        return _of_entries(_parted(numbers.strip(_BRACKETS))), ()
    if isinstance(numbers, str | os.PathLike):
        from damero.magic import files

        found, notes, _ = files.every_number(arguments.existing(numbers, "bad-numbers"))
        limits.LISTED_NUMBERS.enforce(found.grid.size)
        return Amounts(found.grid.ravel().tolist(), found.scale), notes
    if hasattr(numbers, "__array__"):
        return _of_entries(list(np.asarray(numbers).ravel())), ()
    if not np.iterable(numbers) or isinstance(numbers, bytes):
        raise OptionError("bad-numbers", given=quoted(numbers))
    # One more than the limit is taken, so that an endless iterator is refused.
    return _of_entries(list(islice(numbers, limits.LISTED_NUMBERS.most + 1))), ()


def _is_typed(text: str) -> bool:
    """A file of the same name comes first."""
    return bool(_TYPED_LIST.fullmatch(text)) and not os.path.lexists(text)


def _parted(text: str) -> list[str]:
    """Commas part a list, unless semicolons do, or spaces between numbers such as `0,5`."""
    if ";" in text:
        return [entry for entry in text.split(";") if entry.strip()]
    words = text.split()
    if len(words) > 1 and all(map(_ONE_NUMBER.fullmatch, words)):
        return words
    if thousands := _THOUSANDS.search(text):
        raise OptionError("bad-number.thousand", given=quoted(thousands[0]))
    return [entry for entry in re.split(r"[\s,]+", text) if entry]


def _of_entries(entries: list[Any]) -> Amounts:
    limits.LISTED_NUMBERS.enforce(len(entries))
    return read(entries, [Note("what.numbers")] * len(entries))
