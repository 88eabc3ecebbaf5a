"""A board's *units*, which are its rows, its columns and any regions, as sets of cells.

Cells are numbered in reading order, and a set of them is the bits of an integer. A cell is *open*
while a queen may still stand on it. Its *peers* are the cells that a queen on it rules out.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from damero.model.cell import Array, Cell, as_pairs

ROWS, COLUMNS, REGIONS = KINDS = (0, 1, 2)


def members(bits: int) -> Iterator[int]:
    """The positions of the bits that are set, from the lowest."""
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


@cache
def _lines(side: int) -> tuple[list[int], list[int]]:
    first_row = (1 << side) - 1
    first_column = sum(1 << (row * side) for row in range(side))
    rows = [first_row << (row * side) for row in range(side)]
    return rows, [first_column << col for col in range(side)]


@cache
def _in_line_or_touching(side: int) -> list[int]:
    """For each cell, itself and the cells that are in its row or its column, or touch it."""
    rows, columns = _lines(side)

    def band(lines: list[int], middle: int) -> int:
        return sum(lines[max(0, middle - 1) : middle + 2])

    return [
        rows[row] | columns[col] | (band(rows, row) & band(columns, col))
        for row in range(side)
        for col in range(side)
    ]


@cache
def _attacked(side: int) -> list[int]:
    """For each cell, the cells that a chess queen attacks from it."""
    rows, columns = _lines(side)
    descending, rising = [0] * (2 * side), [0] * (2 * side)
    cells = [divmod(cell, side) for cell in range(side * side)]
    for cell, (row, col) in enumerate(cells):
        descending[side + row - col] |= 1 << cell
        rising[row + col] |= 1 << cell
    return [
        (rows[row] | columns[col] | descending[side + row - col] | rising[row + col]) ^ (1 << cell)
        for cell, (row, col) in enumerate(cells)
    ]


def _with_peers_in(regions: Sequence[int], known: list[int]) -> list[int]:
    peers = known.copy()
    for region in regions:
        for cell in members(region):
            peers[cell] = (peers[cell] | region) ^ (1 << cell)
    return peers


class Units:
    """The units of one board, and each cell's peers.

    Where there are regions, a cell that is in none is never open. The generator of regions starts
    with most cells like that.
    """

    def __init__(self, side: int, peers: list[int], regions: Sequence[int] = ()) -> None:
        self.side, self.peers, self.regions = side, peers, regions
        rows, columns = _lines(side)
        self.of_kind = (rows, columns, regions)
        self.every = [*regions, *rows, *columns]
        self.cells = sum(regions or rows)

    @classmethod
    def of_chess(cls, side: int) -> "Units":
        """The rows and the columns of a board on which the queens attack as in chess."""
        return cls(side, _attacked(side))

    @classmethod
    def of_regions(cls, regions: Sequence[int]) -> "Units":
        """The units of a board with these regions, on which the queens may not touch."""
        side = len(regions)
        return cls(side, _with_peers_in(regions, _in_line_or_touching(side)), regions)

    @property
    def pairs_of_kinds(self) -> Sequence[tuple[int, int]]:
        """Each two kinds of unit that the board has."""
        of_regions = ((REGIONS, ROWS), (REGIONS, COLUMNS)) if self.regions else ()
        return (*of_regions, (ROWS, COLUMNS))

    def with_cell(self, region: int, cell: int) -> "Units":
        """The units after a region has taken a cell that was in none."""
        regions = list(self.regions)
        regions[region] |= 1 << cell
        return Units(self.side, _with_peers_in([regions[region]], self.peers), regions)

    @classmethod
    def of(cls, numbers: Array) -> "Units":
        """The units of a square that has the number of each cell's region, from 0."""
        regions = [0] * len(numbers)
        for cell, region in enumerate(numbers.ravel().tolist()):
            regions[region] |= 1 << cell
        return cls.of_regions(regions)

    def number(self, cell: Cell) -> int:
        """A cell's place in reading order."""
        return cell.row * self.side + cell.col

    def bits(self, cells: Iterable[Cell]) -> int:
        """Some cells as a set of bits."""
        return sum({1 << self.number(cell) for cell in cells})

    def named(self, cells: int) -> tuple[Cell, ...]:
        """A set of bits as cells, in reading order."""
        return tuple(Cell(*divmod(cell, self.side)) for cell in members(cells))

    def pairs(self, cells: int) -> Array:
        """A set of bits as a K×2 array of rows and columns."""
        return as_pairs([divmod(cell, self.side) for cell in members(cells)])

    def open_cells(self, pins: Iterable[Cell], crosses: Iterable[Cell]) -> int:
        """The cells that the pins and the crosses leave open."""
        cells = self.cells & ~self.bits(crosses)
        for pin in pins:
            cells &= ~self.peers[self.number(pin)]
        return cells

    def most_constrained(self, open_cells: int) -> int:
        """The open cells of the unit that has the fewest, among units with more than one."""
        choices = (cells for unit in self.every if (cells := unit & open_cells) & (cells - 1))
        return min(choices, key=int.bit_count, default=0)


class Group(NamedTuple):
    """Some units of one kind."""

    kind: int
    numbers: tuple[int, ...]

    def cells(self, units: Units) -> int:
        return sum(units.of_kind[self.kind][number] for number in self.numbers)
