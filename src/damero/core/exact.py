"""Numbers that are not whole, kept exactly as whole numbers of one small unit."""

from fractions import Fraction
from typing import NamedTuple


class Scale(NamedTuple):
    """The unit of a grid's numbers, and how they were written."""

    denominator: int = 1  # the unit is one over this
    places: int | None = None  # after the decimal mark; None if they were written as fractions
    mark: str = "."

    @property
    def is_whole(self) -> bool:
        return self.denominator == 1

    def value(self, units: int) -> int | Fraction:
        """So many units, as an integer if that is what they come to."""
        number = Fraction(int(units), self.denominator)
        return number.numerator if number.denominator == 1 else number

    def text(self, units: int) -> str:
        """So many units, written as the grid's own numbers were."""
        if self.is_whole or self.places is None:
            return str(self.value(units))
        last_places = abs(int(units)) * 10**self.places // self.denominator
        whole, decimals = divmod(last_places, 10**self.places)
        sign = "-" if units < 0 else ""
        return f"{sign}{whole}{self.mark}{decimals:0{self.places}}"

    def in_json(self, units: int) -> int | str:
        """An integer; or else a string, since JSON's own decimals are read as floats."""
        number = self.value(units)
        return number if isinstance(number, int) else self._replace(mark=".").text(units)


WHOLE = Scale()
