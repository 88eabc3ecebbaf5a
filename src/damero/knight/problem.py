"""The knight.

A *move* goes two cells one way and one cell across. A *hole* is a blocked cell, which the knight
may jump but not land on. A *tour* visits every free cell once, and is *closed* if it ends one move
from its start. The *neighbours* of a cell are the free cells one move away. A *link* is a move that
a tour makes, in either direction, so a cell has two links, or one if it is an end of an open tour.
"""

from dataclasses import dataclass

from damero.model.board import Board
from damero.model.cell import Cell
from damero.model.problem import BaseProblem


@dataclass(frozen=True)
class Problem(BaseProblem):
    """A tour of a board, whose blocked cells are holes."""

    board: Board
    closed: bool = False
    start: Cell | None = None
    end: Cell | None = None
    played: tuple[Cell, ...] = ()  # the cells that it must begin with, the first being `start`

    @property
    def chosen(self) -> list[Cell]:
        """The start and the end, or whichever of them is given."""
        return [cell for cell in (self.start, self.end) if cell is not None]

    @property
    def is_cycle(self) -> bool:
        """Whether any closed tour will do. With both ends chosen, it is a path that is sought."""
        return self.closed and (self.start is None or self.end is None)

    @property
    def ends(self) -> list[Cell]:
        """The chosen cells that have just one link. A cycle has none."""
        return [] if self.is_cycle else self.chosen

    @property
    def loose_ends(self) -> int:
        """How many of a path's two ends are left for the search to choose."""
        return 0 if self.is_cycle else 2 - len(self.ends)
