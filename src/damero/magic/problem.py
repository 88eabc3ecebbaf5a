"""Magic squares.

The *order* is the length of a side. A *line* is a row, a column or one of the two long diagonals,
and the *constant* is their common sum. Lines are numbered from 0: the rows, then the columns, then
the *descending* diagonal, from the top left, and the *rising* one.

A *pandiagonal* square has more lines: the *broken* diagonals, which wrap round the edges. So has an
*associative* one: each *pair* of cells that are opposite through the centre, which has its share of
the constant.

A *normal* square holds 1 to order². The *natural square* holds them in reading order, and the
*complement* of a number is order² + 1 less that number.

A *grid* is a square of a known set of numbers that is not finished, with 0 in its empty cells. A
*pin* is a number that must stay in a given cell, and the *spare* numbers are those that the grid
does not hold yet. An *exercise* is an unfinished square whose numbers may be any.

Numbers that are not whole are whole multiples of one small *unit*, so arithmetic is in integers.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from damero.magic.number_set import Conditions, NumberSet
from damero.model.cell import NUMBERS, Array, as_cells, as_pairs
from damero.model.problem import BaseProblem
from damero.model.scale import WHOLE, Scale


class Clues(NamedTuple):
    """The order of a square, and the numbers that some of its cells must hold."""

    order: int
    cells: Array  # K×2, counted from 0
    numbers: Array  # one for each of the cells, in units of the scale
    scale: Scale = WHOLE

    @classmethod
    def none(cls, order: int, scale: Scale = WHOLE) -> "Clues":
        return cls(order, as_pairs(()), np.zeros(0, np.int64), scale)

    def at(self, finer: Scale) -> "Clues":
        return self._replace(numbers=self.scale.converted(self.numbers, finer), scale=finer)

    def as_grid(self) -> tuple[Array, Array]:
        """The clues in a grid with 0 in its other cells, and a grid that says which are filled."""
        grid = np.zeros((self.order, self.order), self.numbers.dtype)
        is_filled = np.zeros(grid.shape, bool)
        grid[*self.cells.T], is_filled[*self.cells.T] = self.numbers, True
        return grid, is_filled

    def as_pins(self) -> list[str]:
        """Each clue as `--pin` takes it."""
        numbers = map(self.scale.unmistakable().text, self.numbers.tolist())
        cells = (NUMBERS.cell(cell).strip("()") for cell in as_cells(self.cells))
        return [f"{cell}={number}" for cell, number in zip(cells, numbers, strict=True)]

    def plus(self, more: "Clues") -> "Clues":
        if not len(more.cells):
            return self
        scale = self.scale.shared_with(more.scale)
        both = self.at(scale), more.at(scale)
        cells = np.concatenate([clues.cells for clues in both])
        return Clues(self.order, cells, np.concatenate([one.numbers for one in both]), scale)


@dataclass(frozen=True, eq=False)
class Problem(BaseProblem):
    """A magic square that keeps some clues. Its `constant` is in the units of the clues."""

    clues: Clues
    numbers: NumberSet | None  # what it must hold, or None if any numbers will do
    required: tuple[str, ...] = ()  # the names of further properties, such as "pandiagonal"
    constant: int | None = None  # with any numbers, the sum of a line if that is given
    allows_repeats: bool = True  # with any numbers
    up_to_symmetry: bool = False  # in a count or a list, turns and reflections are one square
    # For advice that repeats the command: the grid's file, and the clues that were not in it.
    file: tuple[str, Clues] | None = None

    @property
    def order(self) -> int:
        return self.clues.order

    @cached_property
    def conditions(self) -> Conditions:
        """What the searches are told of a square of known numbers, in the units of its clues."""
        assert self.numbers is not None
        return Conditions(self.numbers.at(self.clues.scale), self.required)
