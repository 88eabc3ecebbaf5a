"""Queens on coloured regions: one in each row, column and region, and no two that touch.

A *unit* is a row, a column or a region, and these are the three *kinds* of unit. A *pin* is a queen
that must stay, and a *cross* is a cell where none may stand. A cell is *open* until it is ruled
out, so a queen is the one open cell of her units. The solvers number the cells in reading order,
and hold a set of them as the bits of an integer.
"""

from dataclasses import dataclass

from damero.model.board import Board
from damero.model.cell import as_cells
from damero.model.problem import BaseProblem
from damero.regions.region_map import RegionMap
from damero.solving.deduction.player import Position


@dataclass(frozen=True, eq=False)
class Problem(BaseProblem):
    """A map of regions, with the queens and the crosses that a player has put on it."""

    regions: RegionMap
    board: Board  # with the pins, and with the crosses as its blocked cells
    has_letters: bool = False  # pictures have each region's letter, beside its colour

    def position(self) -> Position:
        """The problem as the deductions see it."""
        queens, crosses = as_cells(self.board.pins), as_cells(self.board.blocked)
        return Position(self.regions.units, queens, crosses, self.regions.in_words)

    def open_cells(self) -> int:
        return self.position().open_cells()
