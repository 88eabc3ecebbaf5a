"""Numbers that are not whole, kept exactly as whole numbers of one small unit."""

import math
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from damero.model.cell import Array

if TYPE_CHECKING:
    from fractions import Fraction


class FractionStyle(NamedTuple):
    """How some fractions were written. By default each is improper, and in its lowest terms."""

    over: int | None = None  # the denominator that all of them had
    is_mixed: bool = False  # as in 1 1/2
    has_wholes: bool = True  # a whole number is 2, and not 24/12

    def text(self, number: "int | Fraction") -> str:
        below = number.denominator
        if self.over and self.over % below == 0 and not (below == 1 and self.has_wholes):
            below = self.over
        sign, above = "-" if number < 0 else "", abs(number.numerator) * below // number.denominator
        if below == 1:
            return f"{sign}{above}"
        if self.is_mixed and above > below and above % below:
            return f"{sign}{above // below} {above % below}/{below}"
        return f"{sign}{above}/{below}"


class Scale(NamedTuple):
    """The unit of a grid's numbers, and how they were written."""

    denominator: int = 1  # the unit is one over this
    places: int | None = None  # after the decimal mark; None if they were written as fractions
    mark: str = "."
    style: FractionStyle = FractionStyle()

    @property
    def is_whole(self) -> bool:
        return self.denominator == 1

    def value(self, units: int) -> "int | Fraction":
        """The number that so many units make: an integer if it is whole, or else a `Fraction`."""
        whole, rest = divmod(int(units), self.denominator)
        if rest == 0:
            return whole
        from fractions import Fraction  # it is slow to import

        return Fraction(int(units), self.denominator)

    def text(self, units: int) -> str:
        """The number that so many units make, written as the grid's own numbers were."""
        if self.is_whole:
            return str(int(units))
        if self.places is None:
            return self.style.text(self.value(units))
        last_places = abs(int(units)) * 10**self.places // self.denominator
        whole, decimals = divmod(last_places, 10**self.places)
        sign = "-" if units < 0 else ""
        return f"{sign}{whole}{self.mark}{decimals:0{self.places}}"

    def in_json(self, units: int) -> int | str:
        """An integer; or else a string, since JSON's own decimals are read as floats."""
        number = self.value(units)
        return (
            number if isinstance(number, int) else Scale(self.denominator, self.places).text(units)
        )

    def in_cell(self, units: int) -> int | str:
        """What a board shows in a cell."""
        return int(units) if self.is_whole else self.text(units)

    def unmistakable(self) -> "Scale":
        """The scale for a file or a command: plain fractions, a point, and never three places.

        A reader could not tell 1.125 from 1125.
        """
        return Scale(self.denominator, 4 if self.places == 3 else self.places)

    def values(self, units: Array) -> Array:
        """An array of units, with each number at its own value: an integer or a `Fraction`."""
        if self.is_whole:
            return units
        return each(self.value, units)

    def finer(self, times: int) -> "Scale":
        """A unit so many times smaller. Decimals stay decimals if they can."""
        denominator = self.denominator * times
        if self.places is None or pow(10, denominator.bit_length(), denominator) != 0:
            return Scale(denominator, style=self.style)
        places = self.places
        while 10**places % denominator:
            places += 1
        return Scale(denominator, places, self.mark)

    def shared_with(self, other: "Scale") -> "Scale":
        """The largest unit that measures the numbers of both. It is a decimal one if both are.

        Like fractions stay alike, if the other's numbers can be written as they are.
        """
        if self.is_whole or other.is_whole:
            return other if self.is_whole else self
        denominator = math.lcm(self.denominator, other.denominator)
        if self.places is None or other.places is None:
            over, is_mixed, has_wholes = self.style
            if over is None or over % other.denominator:
                over, has_wholes = None, True
            style = FractionStyle(over, is_mixed or other.style.is_mixed, has_wholes)
            return Scale(denominator, style=style)
        return Scale(denominator, max(self.places, other.places), self.mark)

    def converted(self, units: Array, finer: "Scale") -> Array:
        """An array of these units in those of a finer scale."""
        times = finer.denominator // self.denominator
        if times == 1:
            return units
        return as_array([number * times for number in units.ravel().tolist()]).reshape(units.shape)


WHOLE = Scale()


def each(written: Callable[[int], object], units: Array) -> Array:
    """An array of what one of a scale's methods makes of each number."""
    return np.array(list(map(written, units.ravel().tolist())), object).reshape(units.shape)


def with_blank(numbers: Array, is_filled: Array) -> tuple[Array, int | None]:
    """A grid with one number in all its empty cells, and that number: 0, unless a cell holds it."""
    if is_filled.all():
        return numbers, None
    if not (numbers[is_filled] == 0).any():
        return np.where(is_filled, numbers, 0), 0
    blank = int(numbers.min()) - 1
    return np.where(is_filled, numbers.astype(object), blank), blank


def as_array(integers: list[Any]) -> Array:
    """The integers in int64 if they fit, and otherwise as Python's own."""
    try:
        return np.array(integers, np.int64)
    except OverflowError:
        return np.array(integers, object)
