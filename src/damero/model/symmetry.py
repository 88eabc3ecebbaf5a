"""The turns and reflections that a board has."""

from itertools import product
from typing import NamedTuple

import numpy as np

from damero.model.board import Board
from damero.model.cell import Array, distinct


class Symmetry(NamedTuple):
    """A turn or a reflection of a board, as up to three steps in this order."""

    transposes: bool
    flips_rows: bool
    flips_cols: bool

    def moved(self, cells: Array, board: Board) -> Array:
        """The image of each cell of a placement, or of a batch of placements."""
        if self.transposes:
            cells = cells[..., ::-1]
        last_cell = np.array([board.rows - 1, board.cols - 1], np.int64)
        return np.where((self.flips_rows, self.flips_cols), last_cell - cells, cells)

    def of_grid(self, grid: Array) -> Array:
        """A view of a grid with each entry on its cell's image."""
        grid = grid.T if self.transposes else grid
        return grid[:: -1 if self.flips_rows else 1, :: -1 if self.flips_cols else 1]

    def keeps(self, board: Board) -> bool:
        """Whether the symmetry preserves the board's shape, pins and blocked cells."""
        if self.transposes and board.rows != board.cols:
            return False
        return all(
            np.array_equal(distinct(self.moved(marked, board)), marked)
            for marked in (board.pins, board.blocked)
        )


def symmetries_of(board: Board) -> list[Symmetry]:
    """The symmetries of the board with its pins and blocks, but for doing nothing."""
    candidates = [Symmetry(*steps) for steps in product((False, True), repeat=3) if any(steps)]
    return [symmetry for symmetry in candidates if symmetry.keeps(board)]
