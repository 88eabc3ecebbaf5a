"""What the knight's functions return."""

from functools import cached_property

import numpy as np

from damero.api.answers import Found, Showing
from damero.core.cell import Array, Cell, as_cells
from damero.core.notes import Note
from damero.draw.scene import READABLE_CELLS
from damero.formats.report import CellList, Grid
from damero.puzzles.knight import rules
from damero.puzzles.knight.front import scenes
from damero.puzzles.knight.route import UNREACHABLE
from damero.puzzles.knight.tour import as_path


class Route(Found):
    """A shortest route. It converts to `path`."""

    @property
    def path(self) -> Array:
        """A K×2 array of rows and columns, both ends included."""
        return self._numbers

    @property
    def moves(self) -> int:
        """How many moves it takes."""
        return len(self._numbers) - 1

    def _showing(self) -> Showing:
        cells = CellList(self.path)
        scene = self._question.scene._replace(line=self.path)
        if self.board.rows * self.board.cols <= READABLE_CELLS:
            moves_so_far = {cell: moves for moves, cell in enumerate(as_cells(self.path))}
            scene = scene._replace(written=moves_so_far)
        below = Note("route-length", moves=self.moves), cells
        return Showing(scene, cells, lambda: {"path": cells}, {"moves": self.moves}, below)


class Distances(Found):
    """The fewest moves to every cell. It converts to `distances`."""

    @property
    def distances(self) -> Array:
        """The board as a new array, with -1 where the knight cannot go."""
        return np.asarray(self)

    def _showing(self) -> Showing:
        grid = Grid(self._numbers, UNREACHABLE, self.board)
        scene = self._question.scene._replace(numbers=self._numbers, blank=UNREACHABLE)
        farthest = Note("farthest", moves=int(self._numbers.max()))
        return Showing(scene, grid, lambda: {"distances": grid}, below=[farthest])


class Tour(Found):
    """A visit to every free cell, once. It converts to `grid`."""

    @property
    def grid(self) -> Array:
        """The board as a new array of step numbers from 1, with 0 on holes."""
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

    def _showing(self) -> Showing:
        return Showing(
            scenes.with_tour(self._question.scene, self._numbers)._replace(marks=self._ends),
            Grid(self._numbers, 0, self.board),
            bulk=lambda: {"path": CellList(as_path(self._numbers))},
            fields={"closed": self.closed},
            below=[Note("tour-ends.closed" if self.closed else "tour-ends", self._ends)],
        )
