"""The numbers of an exercise on the page, each as it was written."""

import re
from collections.abc import Collection, Sequence
from fractions import Fraction
from typing import NamedTuple

from damero.files.read import values
from damero.model.notes import InputError, Note, quoted
from damero.model.scale import FractionStyle, Scale
from damero.web import fields

_MOST_PLACES = 9  # so that the unit fits a field
_PLACES, _DENOMINATOR = re.compile(r"[.,](\d+)$"), re.compile(r"/(\d+)$")


class Style(NamedTuple):
    """What the numbers of one exercise share in how they are written."""

    has_commas: bool = False  # as in 0,5
    is_mixed: bool = False  # as in 1 1/2

    def after(self, text: str) -> "Style":
        """The style, once this number has been typed too."""
        has_commas = "," in text or (self.has_commas and "." not in text)
        return Style(has_commas, self.is_mixed or " " in text)


PLAIN = Style()


class Amount(NamedTuple):
    """A number, in the three parts that a field has. A fraction need not be in its lowest terms."""

    numerator: int
    denominator: int
    places: int  # after the decimal mark; 0 for a whole number or a fraction

    @classmethod
    def of(cls, value: int | Fraction, over: int = 1, places: int = 0) -> "Amount":
        """A value with at least so many places if it can, or else `over` a denominator."""
        numerator, denominator = map(int, Fraction(value).as_integer_ratio())
        enough = (more for more in range(places, _MOST_PLACES + 1) if 10**more % denominator == 0)
        places = next(enough, 0) if places else 0
        if not places and over % denominator == 0:
            numerator, denominator = numerator * over // denominator, over
        if max(abs(numerator), denominator) > fields.LARGEST:
            raise InputError("too-many-digits")
        return cls(numerator, denominator, places)

    @classmethod
    def of_field(cls, parts: Sequence[int], name: str) -> "Amount":
        numerator, denominator, places = parts
        if denominator < 1 or places < 0:
            raise fields.bad_field(name)
        return cls.of(Fraction(numerator, denominator), denominator, min(places, _MOST_PLACES))

    @classmethod
    def read(cls, text: str) -> "Amount | None":
        """The amount in a text, or None if that is no number."""
        value = values.exact(text.replace("−", "-"))
        if value is None:
            return None
        places, over = _PLACES.search(text), _DENOMINATOR.search(text)
        return cls.of(value, int(over[1]) if over else 1, len(places[1]) if places else 0)

    @property
    def value(self) -> Fraction:
        return Fraction(self.numerator, self.denominator)

    def text(self, style: Style) -> str:
        if not self.places:
            return FractionStyle(self.denominator, style.is_mixed, False).text(self.value)
        mark, unit = "," if style.has_commas else ".", 10**self.places
        return Scale(unit, self.places, mark).text(int(self.value * unit))


def typed(text: str, what: Note) -> Amount | Note:
    """A number that was typed, or why it is none."""
    if values.doubtful([text]):
        return Note("bad-number.thousand", given=quoted(text))
    try:
        return Amount.read(text) or Note("bad-number.exact", what=what, given=quoted(text))
    except InputError as error:
        return error.reason


def scale_of(amounts: Collection[Amount], style: Style) -> Scale:
    """The unit that measures some amounts, and writes other numbers as they are written."""
    unplain = [one.text(style) for one in amounts if one.denominator > 1 or one.places]
    return values.scale_of([one.value for one in amounts], unplain)


def in_scale(units: int, scale: Scale) -> Amount:
    """So many units, as the scale writes them."""
    amount = Amount.read(scale.text(units))
    assert amount is not None
    return amount
