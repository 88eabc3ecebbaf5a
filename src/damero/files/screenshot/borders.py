"""The thick dark lines with which many games part their regions."""

import numpy as np

from damero.files.screenshot.covers import across_lines, brightness
from damero.files.screenshot.grids import SeenGrid
from damero.files.screenshot.rulers import Ruler
from damero.files.screenshot.walls import CellWalls
from damero.model.cell import Array

_FALSE_THICK = 15  # per cent of the lines inside regions, which marks may have darkened
_FALSE_THIN = 35  # per cent of those between colours, which may be round a hovered cell
_THICKER = 1.3  # times as much ink has a border as a line inside a region, at least
_LEAST_INK = 0.25  # pixels of black, by which it has more besides


def borders_of(pixels: Array, grid: SeenGrid, colours: Array) -> CellWalls | None:
    """Which inner walls are thick, or None if those between colours are like the rest."""
    level = _ink(pixels, grid.down, grid.across, colours)
    upright = _ink(pixels.swapaxes(0, 1), grid.across, grid.down, colours.swapaxes(0, 1)).T
    ink = np.concatenate([level, upright], axis=None)
    changes = [np.diff(colours, axis=axis).any(axis=2) for axis in (0, 1)]
    is_between = np.concatenate(changes, axis=None)
    if is_between.all() or not is_between.any():
        return None
    thin = np.percentile(ink[~is_between], 100 - _FALSE_THICK)
    thick = np.percentile(ink[is_between], _FALSE_THIN)
    if thick < _THICKER * thin + _LEAST_INK:
        return None
    return CellWalls(level > (thin + thick) / 2, upright > (thin + thick) / 2)


def _ink(pixels: Array, down: Ruler, across: Ruler, colours: Array) -> Array:
    """For each inner level wall, the width of a black line that would be as dark."""
    cells = brightness(colours)
    darker = np.maximum(1, np.minimum(cells[1:], cells[:-1]))
    # A line is dark all along, as stripes and the points of a crown are not.
    crossing = across_lines(pixels, down, across, *cells.shape).max(axis=3)
    return np.asarray(np.maximum(0, 1 - crossing / darker[:, None]).sum(axis=1))
