"""Queens that do not attack one another.

A *line* is a row, a column, a descending diagonal (row − column) or a rising one (row + column).
These are the four *families* of lines. A *pin* is a queen that must stay. A cell is *open* if it is
not blocked and shares no line with a pin. A *placement* is a set of queens, no two on one line.
A *mask* is a set of lines, most often columns, as the bits of an integer.
Cells and placements are K×2 arrays of rows and columns.
"""

from dataclasses import dataclass

from damero.model.board import Board
from damero.model.problem import BaseProblem


@dataclass(frozen=True)
class Problem(BaseProblem):
    """A number of queens to place on a board, which has the pins and the blocked cells."""

    board: Board
    wanted: int  # the pins included
    up_to_symmetry: bool = False  # in a count or a list, turns and reflections are one placement
    is_partial: bool = False  # in a check, any number of queens from one up will do

    @property
    def unpinned(self) -> int:
        """How many queens there are to place, beside the pins."""
        return self.wanted - len(self.board.pins)
