"""What the knight's functions return."""

from functools import cached_property

import numpy as np

from damero.api.answers import Found
from damero.core.cell import Array, Cell
from damero.core.notes import Note
from damero.formats.report import CellList, Grid, Report
from damero.puzzles.knight import rules
from damero.puzzles.knight.route import UNREACHABLE
from damero.puzzles.knight.tour import as_path

_NUMBERED_CELLS = 10**6


class Route(Found):
    """A shortest route. It converts to its cells."""

    _bulk_name = "path"

    @property
    def path(self) -> Array:
        """A K×2 array of rows and columns, both ends included."""
        return self._numbers

    @property
    def moves(self) -> int:
        return len(self._numbers) - 1

    def _report(self) -> Report:
        cells, scene = CellList(self.path), self._question.scene._replace(path=self.path)
        if self.board.rows * self.board.cols <= _NUMBERED_CELLS:
            written = {Cell(*cell): step for step, cell in enumerate(self.path.tolist())}
            scene = scene._replace(written=written)
        report = self._holding(cells, scene, moves=self.moves)
        return report._replace(below=[Note("route-length", moves=self.moves), cells])


class Distances(Found):
    """The fewest moves to every cell. It converts to that grid."""

    _bulk_name = "distances"

    @property
    def distances(self) -> Array:
        """The grid, with -1 where the knight cannot go."""
        return np.asarray(self)

    def _report(self) -> Report:
        scene = self._question.scene._replace(numbers=self._numbers, blank=UNREACHABLE)
        report = self._holding(Grid(self._numbers, UNREACHABLE, self.board), scene)
        return report._replace(below=[Note("farthest", moves=int(self._numbers.max()))])


class Tour(Found):
    """A tour. It converts to the board's grid of step numbers from 1, with 0 on holes."""

    _bulk_name = "path"

    @property
    def grid(self) -> Array:
        return np.asarray(self)

    @property
    def path(self) -> Array:
        """A K×2 array of rows and columns, in the order visited."""
        return as_path(self._numbers).astype(np.int64)

    @cached_property
    def _ends(self) -> tuple[Cell, Cell]:
        return rules.ends(self._numbers)

    @property
    def closed(self) -> bool:
        """Whether it ends one move from its start."""
        return rules.is_closed(self._numbers, *self._ends)

    def _report(self) -> Report:
        scene = self._question.scene._replace(numbers=self._numbers, blank=0, marks=self._ends)
        grid = Grid(self._numbers, 0, self.board)
        report = self._holding(grid, scene._replace(toured=True), closed=self.closed)
        ends = Note("tour-ends.closed" if self.closed else "tour-ends", self._ends)
        return report._replace(
            below=[ends, *report.below], bulk=lambda: {"path": CellList(as_path(self._numbers))}
        )
