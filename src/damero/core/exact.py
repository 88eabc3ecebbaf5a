"""Numbers that are not whole, kept exactly as whole numbers of one small unit."""

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from fractions import Fraction


class Scale(NamedTuple):
    """The unit of a grid's numbers, and how they were written."""

    denominator: int = 1  # the unit is one over this
    places: int | None = None  # after the decimal mark; None if they were written as fractions
    mark: str = "."

    @property
    def is_whole(self) -> bool:
        return self.denominator == 1

    def value(self, units: int) -> "int | Fraction":
        """So many units, as an integer if that is what they come to."""
        whole, rest = divmod(int(units), self.denominator)
        if rest == 0:
            return whole
        from fractions import Fraction  # it is slow to import

        return Fraction(int(units), self.denominator)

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
