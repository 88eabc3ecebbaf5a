"""Exact numbers in options: whole, decimal or fractions, typed or passed by a program."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from damero.api import arguments
from damero.core.exact import WHOLE, Scale
from damero.core.notes import Note, OptionError, quoted


class Amounts(NamedTuple):
    units: list[int]
    scale: Scale = WHOLE

    def at(self, finer: Scale) -> list[int]:
        """The same numbers in the units of a finer scale."""
        times = finer.denominator // self.scale.denominator
        return [times * number for number in self.units]


def read(given: Sequence[object], names: Sequence[Note]) -> Amounts:
    """Some numbers in one unit. A complaint calls each by its name."""
    with suppress(OptionError):  # whole numbers need not wait for the readers to load
        pairs = zip(given, names, strict=True)
        return Amounts([arguments.whole(value, name, least=None) for value, name in pairs])
    from damero.reading import numerals, values

    texts = [values.as_text(value).replace("−", "-") for value in given]
    numbers = []
    for value, text, name in zip(given, texts, names, strict=True):
        number = numerals.exact(text)
        if number is None:
            raise OptionError("bad-number.exact", what=name, given=quoted(value))
        numbers.append(number)
    typed = [text for value, text in zip(given, texts, strict=True) if isinstance(value, str)]
    if doubtful := values.doubtful(typed):
        raise OptionError("bad-number.thousand", given=quoted(doubtful))
    written = [text for text, number in zip(texts, numbers, strict=True) if number.denominator > 1]
    scale = values.scale_of(numbers, written)
    return Amounts([int(number * scale.denominator) for number in numbers], scale)
