"""Notice a plain box that hides whole cells, such as a hint, by the lines that it hides too."""

import math

import numpy as np

from damero.files.screenshot.cells import tones
from damero.files.screenshot.grids import SeenGrid
from damero.files.screenshot.rulers import REACH, Ruler
from damero.model.cell import Array

_ALONG = np.linspace(0.3, 0.7, 3, dtype=np.float64)  # where a line is sampled, in cells
_MOSTLY = 0.5  # of the borders between regions have a line, on a board that draws them

# In levels of brightness, beyond those of the two cells that a line parts
_NO_LINE, _A_LINE = 8, 30
_PLAIN_INK = 60  # so different that a line of it could not be missed


def is_covered(pixels: Array, grid: SeenGrid, colours: Array) -> bool:
    """Whether a board has lines between its regions, but lacks one."""
    return _lacks_a_line(pixels, grid.down, grid.across, colours) or _lacks_a_line(
        pixels.swapaxes(0, 1), grid.across, grid.down, colours.swapaxes(0, 1)
    )


def _lacks_a_line(pixels: Array, down: Ruler, across: Ruler, colours: Array) -> bool:
    """The same for the level lines alone."""
    cells = brightness(colours)
    darker, lighter = np.minimum(cells[1:], cells[:-1]), np.maximum(cells[1:], cells[:-1])
    crossing = np.median(across_lines(pixels, down, across, *cells.shape), axis=3)
    darkest, lightest = crossing.min(axis=1), crossing.max(axis=1)
    is_dark = darker - darkest > lightest - lighter
    contrast = np.where(is_dark, darker - darkest, lightest - lighter)
    is_border = (colours[1:] != colours[:-1]).any(axis=2)
    has_line = is_border & (contrast >= _A_LINE)
    if has_line.sum() <= _MOSTLY * is_border.sum():
        return False
    ink = np.median(np.where(is_dark, darkest, lightest)[has_line])
    would_show = (ink < darker - _PLAIN_INK) | (ink > lighter + _PLAIN_INK)
    # A thin line may be lost from end to end when a picture is made smaller.
    is_kept = has_line.any(axis=1, keepdims=True)
    return bool((is_border & would_show & is_kept & (contrast < _NO_LINE)).any())


def across_lines(pixels: Array, down: Ruler, across: Ruler, rows: int, cols: int) -> Array:
    """The brightness for each inner level line, each pixel across it, each column and sample."""
    reach = math.ceil(REACH * down.pitch)
    offsets = np.arange(-reach, reach + 1, dtype=np.int64)
    ys = down.at(np.arange(1, rows, dtype=np.int64))[:, None] + offsets
    xs = across.at(np.arange(cols, dtype=np.int64)[:, None] + _ALONG)
    ys = np.clip(ys, 0, pixels.shape[0] - 1).astype(np.int64)
    xs = np.clip(xs, 0, pixels.shape[1] - 1).astype(np.int64)
    return brightness(pixels[ys[:, :, None, None], xs])


def brightness(colours: Array) -> Array:
    return tones(colours)[..., 0]
