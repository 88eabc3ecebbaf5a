"""One grid of a picture, read as a board or refused with the cause."""

import math
from typing import NamedTuple

import numpy as np

from damero.files.read.origin import ContentError
from damero.files.screenshot.borders import borders_of
from damero.files.screenshot.cells import grounds_of
from damero.files.screenshot.covers import is_covered
from damero.files.screenshot.edges import PixelBox
from damero.files.screenshot.grids import LEAST_SIDE, SeenGrid
from damero.files.screenshot.headings import GREY, has_grey_margin, within_headings
from damero.files.screenshot.hover import hover_in
from damero.files.screenshot.palette import palette_of
from damero.files.screenshot.sides import is_cut_off
from damero.model.cell import Array
from damero.model.notes import Note

_LEAST_CLEAR = 0.75  # of a grid's cells show a plain ground, or else it is no board at all
_LEAST_CLEAR_IF_RULED = 0.4
_LEAST_COLOURS = 3  # a grid with fewer is more likely a table than a board
_LEAST_COLOURED = 0.2  # and so is one with a smaller share of cells that are not grey


class Sighting(NamedTuple):
    """A grid that may be the board, and why it cannot be read if it cannot."""

    grid: SeenGrid
    cells: Array  # the RGB colour of each cell's region
    colour_count: int
    clear_share: float  # of the cells, whose ground shows
    fault: ContentError | None
    notes: tuple[Note, ...]  # what was assumed in reading it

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
        return np.asarray(np.ptp(self.cells, axis=2) > GREY)


def sighting_of(pixels: Array, grid: SeenGrid, may_be_cut: bool = True) -> Sighting | None:
    """What a grid shows, or None if its cells are not those of any board."""
    grounds = grounds_of(pixels, grid)
    clear_share = float(grounds.is_clear.mean())
    is_square = grid.rows == grid.cols
    if clear_share < (_LEAST_CLEAR_IF_RULED if is_square and grid.walls.is_ruled else _LEAST_CLEAR):
        return None
    palette = palette_of(grounds)
    cells = palette.colours[palette.regions].reshape(grid.rows, grid.cols, 3)
    if not grid.walls.is_ruled and _is_subdivided(cells):
        return None
    is_cut = not is_square or (may_be_cut and is_cut_off(pixels, grid, cells))
    if board := within_headings(pixels, grid, cells):
        seen = sighting_of(pixels, board, may_be_cut=is_cut)
        return seen and seen._replace(notes=(Note("read-headings"), *seen.notes))
    if not is_cut and grid.rows < LEAST_SIDE:
        return None
    notes: tuple[Note, ...] = ()
    hover = None if is_cut or clear_share < 1 else hover_in(pixels, grid, grounds, palette)
    if hover and hover.is_sure:
        row, col = hover.cell
        grounds.colours[row * grid.cols + col] = palette.colours[hover.region]
        palette = palette_of(grounds)
        cells = palette.colours[palette.regions].reshape(cells.shape)
        notes = (Note("read-hover", row=row + 1, col=col + 1),)
    count = len(palette.colours)
    fault = None
    if is_cut:
        fault = ContentError("cut-board", rows=grid.rows, cols=grid.cols)
    elif clear_share < 1 or not palette.is_clear or is_covered(pixels, grid, cells):
        fault = ContentError("unclear-colours")
    elif hover and not hover.is_sure:
        fault = ContentError("hover-or-region", row=hover.cell.row + 1, col=hover.cell.col + 1)
    elif count != grid.rows:
        fault = ContentError("colour-count", rows=grid.rows, colours=count)
    elif has_grey_margin(cells) and not borders_of(pixels, grid, cells):
        fault = ContentError("margin-or-region")
    return Sighting(grid, cells, count, clear_share, fault, notes)


def _is_subdivided(cells: Array) -> bool:
    """Whether the colours change only at every second line, or every third, and so on."""
    row_lines = np.flatnonzero((cells[1:] != cells[:-1]).any(axis=(1, 2))) + 1
    col_lines = np.flatnonzero((cells[:, 1:] != cells[:, :-1]).any(axis=(0, 2))) + 1
    return math.gcd(*row_lines.tolist(), *col_lines.tolist()) != 1
