"""The outer rows and columns of a grid that are a spreadsheet's, and no part of its board.

*Headings* are told by their labels, which differ from cell to cell as crosses and a region's
letters do not. *Blank* cells are the white ones between the headings and the board, and beyond it.
"""

import numpy as np

from damero.files.screenshot.covers import brightness
from damero.files.screenshot.grids import LEAST_SIDE, SeenGrid
from damero.model.cell import Array

GREY = 16  # levels, by which the red, green and blue of a grey may differ
_WHITE = 253  # the least level of red, green and blue in a blank cell
_MOST_COLOURS = 2  # along a heading, since that of a selected cell stands out
_INSET = 0.14  # of a cell's side, kept clear of the lines
_MOST_SAMPLES = 40  # along a side of a cell, if it has many more pixels
_INK = 40  # levels of brightness, by which a label differs from its ground
_SAME_MARK = 0.87  # the correlation of two marks that are one sign
_MOST_SAME = 0.3  # of the pairs of labels that are compared

# The cells along the top, the left, the bottom and the right
_SIDES = (np.s_[0], np.s_[:, 0], np.s_[-1], np.s_[:, -1])


def within_headings(pixels: Array, grid: SeenGrid, colours: Array) -> SeenGrid | None:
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


def _is_heading(pixels: Array, grid: SeenGrid, cells: Array, colours: Array) -> bool:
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


def _marks(pixels: Array, grid: SeenGrid, cells: Array) -> Array:
    """For each of these cells, how far each pixel is from the brightness of the ground."""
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
