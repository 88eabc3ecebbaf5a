"""The knight.

A *move* goes two cells one way and one cell across. A *hole* is a blocked cell, which the knight
may jump but not land on. A *tour* visits every free cell once, and is *closed* if it ends one move
from its start. The *neighbours* of a cell are the free cells one move away. A *link* is a move that
a tour makes, in either direction, so a cell has two links, or one if it is an end of an open tour.
"""

from dataclasses import dataclass
from typing import NamedTuple

from damero.model.board import Board, free_cells
from damero.model.cell import Cell
from damero.model.problem import BaseProblem


class Clue(NamedTuple):
    """A cell, and the step of the tour that it must hold, counted from 1."""

    cell: Cell
    step: int


@dataclass(frozen=True)
class Problem(BaseProblem):
    """A tour of a board, whose blocked cells are holes."""

    board: Board
    closed: bool = False
    start: Cell | None = None
    end: Cell | None = None
    played: tuple[Cell, ...] = ()  # the cells that it must begin with, the first being `start`
    clues: tuple[Clue, ...] = ()

    def numbered(self) -> list[Clue]:
        """The clues, the played cells and the chosen ends together, in the order of their steps."""
        steps = {*self.clues, *map(Clue, self.played, range(1, len(self.played) + 1))}
        for cell, step in ((self.start, 1), (self.end, free_cells(self.board))):
            if cell is not None:
                steps.add(Clue(cell, step))
        return sorted(steps, key=lambda clue: (clue.step, clue.cell))

    @property
    def chosen(self) -> list[Cell]:
        """The start and the end, or whichever of them is given."""
        return [cell for cell in (self.start, self.end) if cell is not None]

    @property
    def is_cycle(self) -> bool:
        """Whether any closed tour will do. With clues or both ends, it is a path that is sought."""
        return self.closed and not self.clues and (self.start is None or self.end is None)

    @property
    def ends(self) -> list[Cell]:
        """The chosen cells that have just one link. A cycle has none."""
        return [] if self.is_cycle else self.chosen

    @property
    def loose_ends(self) -> int:
        """How many of a path's two ends are left for the search to choose."""
        return 0 if self.is_cycle else 2 - len(self.ends)
