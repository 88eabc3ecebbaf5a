"""Tell what lies round a board: a spreadsheet's headings, or more of the board than was found.

Headings are told by their labels, which differ from cell to cell as crosses and a region's letters
do not.
"""

from enum import Enum, auto
from itertools import product
from typing import NamedTuple

import numpy as np

from damero.files.screenshot.colours import distances, ycbcr
from damero.files.screenshot.grids import LEAST_SIDE, PixelGrid
from damero.files.screenshot.lattice import GridLines
from damero.files.screenshot.overlays import brightness
from damero.model.cell import Array

GREY = 16  # levels, by which the red, green and blue of a grey may differ
_WHITE = 253  # the least level of red, green and blue in a blank cell
_MOST_COLOURS = 2  # along a heading, since that of a selected cell stands out
_INSET = 0.14  # of a cell's side, kept clear of the lines
_MOST_SAMPLES = 40  # along a side of a cell, if it has many more pixels
_INK = 40  # levels of brightness, by which a label differs from its background
_SAME_MARK = 0.87  # the correlation of two marks that are one sign
_MOST_SAME = 0.3  # of the pairs of labels that are compared

# The cells along the top, the left, the bottom and the right
_SIDES = (np.s_[0], np.s_[:, 0], np.s_[-1], np.s_[:, -1])


def within_headings(pixels: Array, grid: PixelGrid, colours: Array) -> PixelGrid | None:
    """The board of a grid that has headings, or None if it has none."""
    places = np.indices((grid.rows, grid.cols), np.int64).transpose(1, 2, 0)
    has_heading = [_is_heading(pixels, grid, places[side], colours[side]) for side in _SIDES]
    top, left, bottom, right = map(int, has_heading)
    inner = colours[top : grid.rows - bottom, left : grid.cols - right]
    is_filled = inner.min(axis=2) < _WHITE
    rows, cols = (np.flatnonzero(is_filled.any(axis=axis)).tolist() for axis in (1, 0))
    if not any(has_heading) or min(len(rows), len(cols)) < LEAST_SIDE - 1:
        return None
    height, width = rows[-1] - rows[0] + 1, cols[-1] - cols[0] + 1
    if sum(has_heading) == 1 and (height != width or grid.rows == grid.cols):
        return None  # one side alone may be a region with all kinds of marks
    top, left = top + rows[0], left + cols[0]
    return grid.part(top, left, top + height, left + width)


def has_grey_margin(colours: Array) -> bool:
    """Whether a white or a grey fills whole outer rows and columns, and no other cell."""
    for corner in (colours[0, 0], colours[-1, -1]):
        is_other = (colours != corner).any(axis=2)
        rows, cols = (np.flatnonzero(is_other.any(axis=axis)) for axis in (1, 0))
        if np.ptp(corner) > GREY or not 0 < len(rows) == len(cols) < len(colours):
            continue
        if is_other[rows[0] : rows[-1] + 1, cols[0] : cols[-1] + 1].all():
            return True
    return False


def _is_heading(pixels: Array, grid: PixelGrid, cells: Array, colours: Array) -> bool:
    """Whether the cells along one side of a grid, which have these colours, hold labels."""
    if len(cells) < LEAST_SIDE or len(set(map(bytes, colours[1:-1]))) > _MOST_COLOURS:
        return False
    marks = _marks(pixels, grid, cells)
    is_marked = marks.max(axis=(1, 2)) >= _INK
    if not is_marked[1:-1].all():
        return False
    # The corner between two headings is empty, apart from a small sign at its edge.
    third = marks.shape[1] // 3
    is_centred = marks[:, third:-third, third:-third].max(axis=(1, 2)) >= _INK
    is_labelled = is_centred if is_centred[1:-1].all() else is_marked
    if grid.rows == grid.cols and is_labelled[[0, -1]].all():
        return False
    return _differ(marks[is_labelled])


def _marks(pixels: Array, grid: PixelGrid, cells: Array) -> Array:
    """How far each pixel of these cells is from the brightness of its background."""
    pitch = grid.down.pitch
    step = max(1, pitch // _MOST_SAMPLES)
    offsets = np.arange(_INSET * pitch, (1 - _INSET) * pitch, step, dtype=np.float64)
    ys = np.clip(grid.down.at(cells[:, :1]) + offsets, 0, pixels.shape[0] - 1).astype(np.int64)
    xs = np.clip(grid.across.at(cells[:, 1:]) + offsets, 0, pixels.shape[1] - 1).astype(np.int64)
    seen = brightness(pixels[ys[:, :, None], xs[:, None]])
    marks = np.abs(seen - np.median(seen, axis=(1, 2), keepdims=True))
    return np.where(marks < _INK / 2, 0, marks)


def _differ(marks: Array) -> bool:
    """Whether few of the marks are the same sign as the next, or as the one after that."""
    spectra = np.fft.rfft2(marks / np.linalg.norm(marks, axis=(1, 2), keepdims=True))
    products = np.concatenate([spectra[apart:] * spectra[:-apart].conj() for apart in (1, 2)])
    # The best correlation over all shifts, since marks do not fall on the pixels alike
    likeness = np.fft.irfft2(products, marks.shape[1:]).max(axis=(1, 2))
    return bool((likeness >= _SAME_MARK).mean() <= _MOST_SAME)


# In cells
_BEYOND = 0.3  # how far past a side is looked at
_MOST_CROPPED = 0.08  # how much a crop may miss a side by, apart from the width of a line
_THIN_LINE = 0.035  # what is left of a line that the picture's border runs along
_SIDE_SAMPLES = np.linspace(0.3, 0.7, 5, dtype=np.float64)  # where each cell is sampled

_SOME, _MOST = 0.3, 0.7  # of the cells along a side
_LEAST_CELLS = 2  # beyond a side, in the board's colours, that are more than a chance
_SAME_COLOUR = 10  # the distance between two samples that may be one colour
_NO_FRAME = 30  # a frame is further than this from the cells and from the page


class _Side(Enum):
    CLOSED = auto()  # by a frame or by the page
    BARE = auto()  # the picture ends where the cells do, though it goes on past the opposite side
    OPEN = auto()  # the cells go on, or the picture ends inside them


class _Outside(NamedTuple):
    """The picture from one of its borders inwards, and the side of the grid that faces it."""

    columns: Array
    room: float  # pixels from the border to that side
    colours: Array  # of the cells along the side
    walls: Array  # whether each of them has a wall on that side
    palette: Array  # the board's colours, but for its greys

    def ycbcr_at(self, depth: float) -> Array:
        """What is in line with each of the cells, so many pixels from the border."""
        return ycbcr(np.median(self.columns[max(0, int(depth))], axis=1))

    def goes_on(self, depth: float) -> bool:
        """Whether the cells' colours go on to there.

        One colour may be that of the page, so it counts only if nothing bounds most of the side.
        """
        inside, beyond = ycbcr(self.colours), self.ycbcr_at(depth)
        is_of_the_board = (distances(beyond[:, None], ycbcr(self.palette)) <= _SAME_COLOUR).any(
            axis=1
        )
        if _LEAST_CELLS <= is_of_the_board.sum() < _MOST * len(beyond):
            return True
        is_shown = distances(inside, beyond) <= _SAME_COLOUR
        if (is_shown & ~self.walls).mean() >= _MOST:
            return True
        shown = inside[is_shown]
        return bool((distances(shown[:, None], shown) > 2 * _SAME_COLOUR).any())


def is_cut_off(pixels: Array, grid: PixelGrid, colours: Array) -> bool:
    """Whether there is more of a board than this grid, whose cells have these colours."""
    vertical = _top_and_bottom(pixels, grid.down, grid.across, colours, grid.walls.horizontal)
    horizontal = _top_and_bottom(
        pixels.swapaxes(0, 1), grid.across, grid.down, colours.swapaxes(0, 1), grid.walls.vertical.T
    )
    if _Side.OPEN in vertical | horizontal:
        return True
    # A corner of a board, cut along its lines, has a frame on two sides only.
    return _Side.BARE in vertical & horizontal


def _top_and_bottom(
    pixels: Array, down: GridLines, across: GridLines, colours: Array, walls: Array
) -> set[_Side]:
    """What the top and the bottom are like."""
    rows, cols, _ = colours.shape
    places = across.at(np.arange(cols, dtype=np.int64)[:, None] + _SIDE_SAMPLES)
    # For each row of pixels, a few samples from each column of the board
    columns = pixels[:, np.clip(places, 0, pixels.shape[1] - 1).astype(np.int64)]
    palette = np.unique(colours[np.ptp(colours, axis=2) > GREY], axis=0)
    above = _Outside(columns, down.start, colours[0], walls[0], palette)
    room = len(pixels) - down.from_line(rows).start
    below = _Outside(columns[::-1], room, colours[-1], walls[-1], palette)
    return {_side(above, below, down), _side(below, above, down)}


def _side(outside: _Outside, opposite: _Outside, axis: GridLines) -> _Side:
    slack = _MOST_CROPPED * axis.pitch + axis.spread
    far, thin = _BEYOND * axis.pitch, _THIN_LINE * axis.pitch
    if outside.room < -slack:
        return _Side.OPEN
    if outside.room > slack:
        return _Side.OPEN if outside.goes_on(outside.room - far) else _Side.CLOSED
    if opposite.room <= outside.room + thin + 1:
        return _Side.CLOSED  # as evenly as a crop can be made
    # No frame is there if the border shows the cells, or the page between tiles.
    cells, page = ycbcr(outside.colours), opposite.ycbcr_at(opposite.room - far)
    unframed = [cells, page] if opposite.room > far else [cells]
    for depth, expected in product((0, thin), unframed):
        if np.quantile(distances(outside.ycbcr_at(depth), expected), _SOME) <= _NO_FRAME:
            return _Side.BARE
    return _Side.CLOSED
