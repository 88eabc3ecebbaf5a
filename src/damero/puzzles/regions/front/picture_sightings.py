"""One grid of a picture, read as a board or refused with the cause."""

import math
from typing import NamedTuple

import numpy as np

from damero.core.cell import Array
from damero.puzzles.regions.front.picture_cells import grounds_of
from damero.puzzles.regions.front.picture_covers import is_covered
from damero.puzzles.regions.front.picture_edges import PixelBox
from damero.puzzles.regions.front.picture_grids import LEAST_SIDE, SeenGrid
from damero.puzzles.regions.front.picture_palette import palette_of
from damero.puzzles.regions.front.picture_sides import is_cut_off
from damero.reading.origin import ContentError

_LEAST_CLEAR = 0.75  # of a grid's cells show a plain ground, or else it is no board at all
_LEAST_CLEAR_IF_RULED = 0.4
_LEAST_COLOURS = 3  # a grid with fewer is more likely a table than a board
_LEAST_COLOURED = 0.2  # and so is one with a smaller share of cells that are not grey
_GREY = 16  # levels, by which the red, green and blue of a grey may differ


class Sighting(NamedTuple):
    """A grid that may be the board, and why it cannot be read if it cannot."""

    grid: SeenGrid
    cells: Array  # the RGB colour of each cell's region
    colour_count: int
    clear_share: float  # of the cells, whose ground shows
    fault: ContentError | None

    @property
    def box(self) -> PixelBox:
        return self.grid.box

    @property
    def is_square(self) -> bool:
        return self.grid.rows == self.grid.cols

    @property
    def is_ruled(self) -> bool:
        return self.grid.walls.is_ruled

    @property
    def is_tidy(self) -> bool:
        """Whether it looks like one thing, and not like a board with some of the page."""
        is_plain = self.clear_share == 1 and self.grid.walls.is_framed
        return is_plain or (self.is_square and self.is_ruled)

    @property
    def needs_its_lines(self) -> bool:
        """Whether no coarser grid can be the board instead."""
        if self.fault is None:
            return True
        return self.is_ruled and self.clear_share == 1 and not _is_subdivided(self.cells)

    @property
    def is_colourful(self) -> bool:
        """Whether it looks more like a board than like a table."""
        if self.fault is None:
            return True
        is_coloured = bool(self._are_coloured().mean() >= _LEAST_COLOURED)
        return is_coloured and self.colour_count >= _LEAST_COLOURS

    def colour_in(self, box: PixelBox) -> float:
        """The share of its coloured cells that are in a box."""
        rows, cols = np.nonzero(self._are_coloured())
        ys, xs = self.grid.down.at(rows + 0.5), self.grid.across.at(cols + 0.5)
        are_in = (box.top < ys) & (ys < box.bottom) & (box.left < xs) & (xs < box.right)
        return float(are_in.sum() / max(1, len(are_in)))

    def layout(self) -> list[int]:
        """For each cell in reading order, the first cell of its region."""
        colours = self.cells.reshape(-1, 3).tolist()
        return [colours.index(colour) for colour in colours]

    def _are_coloured(self) -> Array:
        return np.asarray(np.ptp(self.cells, axis=2) > _GREY)


def sighting_of(pixels: Array, grid: SeenGrid) -> Sighting | None:
    """What a grid shows, or None if its cells are not those of any board."""
    grounds = grounds_of(pixels, grid)
    clear_share = float(grounds.is_clear.mean())
    is_ruled_square = grid.walls.is_ruled and grid.rows == grid.cols
    if clear_share < (_LEAST_CLEAR_IF_RULED if is_ruled_square else _LEAST_CLEAR):
        return None
    palette = palette_of(grounds)
    count = len(palette.colours)
    cells = palette.colours[palette.regions].reshape(grid.rows, grid.cols, 3)
    if not grid.walls.is_ruled and _is_subdivided(cells):
        return None
    fault = None
    if grid.rows != grid.cols or is_cut_off(pixels, grid, cells):
        fault = ContentError("cut-board", rows=grid.rows, cols=grid.cols)
    elif grid.rows < LEAST_SIDE:
        return None
    elif clear_share < 1 or not palette.is_clear or is_covered(pixels, grid, cells):
        fault = ContentError("unclear-colours")
    elif count != grid.rows:
        fault = ContentError("colour-count", rows=grid.rows, colours=count)
    return Sighting(grid, cells, count, clear_share, fault)


def _is_subdivided(cells: Array) -> bool:
    """Whether the colours change only at every second line, or every third, and so on."""
    row_lines = np.flatnonzero((cells[1:] != cells[:-1]).any(axis=(1, 2))) + 1
    col_lines = np.flatnonzero((cells[:, 1:] != cells[:, :-1]).any(axis=(0, 2))) + 1
    return math.gcd(*row_lines.tolist(), *col_lines.tolist()) != 1
