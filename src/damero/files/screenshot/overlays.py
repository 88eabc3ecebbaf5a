"""Notice what a game draws over its board: a box that hides cells, or the cell under the mouse.

A box is known by the lines that it hides. A hovered cell is a *shade* of its region: its red, green
and blue are all the same share of the region's. One region may truly be a shade of another, so a
cell counts as hovered only if no thick border parts it from that region on a board that draws such
borders, or if its colour is one too many.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from damero.files.screenshot.colours import Backgrounds, Palette, distances, ycbcr
from damero.files.screenshot.grids import PixelGrid
from damero.files.screenshot.lattice import REACH, GridLines, Walls
from damero.model.cell import Array, Cell

_ALONG = np.linspace(0.3, 0.7, 3, dtype=np.float64)  # where a line is sampled, in cells
_MOSTLY = 0.5  # of the borders between regions have a line, on a board that draws them

# In levels of brightness, beyond those of the two cells that a line parts
_NO_LINE, _A_LINE = 8, 30
_PLAIN_INK = 60  # so different that a line of it could not be missed


def is_covered(pixels: Array, grid: PixelGrid, colours: Array) -> bool:
    """Whether a board has lines between its regions, but lacks one."""
    return _lacks_a_line(pixels, grid.down, grid.across, colours) or _lacks_a_line(
        pixels.swapaxes(0, 1), grid.across, grid.down, colours.swapaxes(0, 1)
    )


def _lacks_a_line(pixels: Array, down: GridLines, across: GridLines, colours: Array) -> bool:
    """Whether a board has horizontal lines between its regions, but lacks one."""
    cells = brightness(colours)
    darker, lighter = np.minimum(cells[1:], cells[:-1]), np.maximum(cells[1:], cells[:-1])
    crossing = np.median(_across_lines(pixels, down, across, *cells.shape), axis=3)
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


def _across_lines(pixels: Array, down: GridLines, across: GridLines, rows: int, cols: int) -> Array:
    """The brightness across each inner horizontal line, by line, pixel, column and sample."""
    reach = math.ceil(REACH * down.pitch)
    offsets = np.arange(-reach, reach + 1, dtype=np.int64)
    ys = down.at(np.arange(1, rows, dtype=np.int64))[:, None] + offsets
    xs = across.at(np.arange(cols, dtype=np.int64)[:, None] + _ALONG)
    ys = np.clip(ys, 0, pixels.shape[0] - 1).astype(np.int64)
    xs = np.clip(xs, 0, pixels.shape[1] - 1).astype(np.int64)
    return brightness(pixels[ys[:, :, None, None], xs])


def brightness(colours: Array) -> Array:
    """The luma of RGB colours."""
    return ycbcr(colours)[..., 0]


_FALSE_THICK = 15  # per cent of the lines inside regions, which marks may have darkened
_FALSE_THIN = 35  # per cent of those between colours, which may be round a hovered cell
_THICKER = 1.3  # times as much ink has a border as a line inside a region, at least
_LEAST_INK = 0.25  # pixels of black, by which it has more besides


def thick_borders(pixels: Array, grid: PixelGrid, colours: Array) -> Walls | None:
    """Which inner walls are thick, or None if those between colours are like the rest."""
    horizontal = _line_weights(pixels, grid.down, grid.across, colours)
    vertical = _line_weights(
        pixels.swapaxes(0, 1), grid.across, grid.down, colours.swapaxes(0, 1)
    ).T
    ink = np.concatenate([horizontal, vertical], axis=None)
    changes = [np.diff(colours, axis=axis).any(axis=2) for axis in (0, 1)]
    is_between = np.concatenate(changes, axis=None)
    if is_between.all() or not is_between.any():
        return None
    thin = np.percentile(ink[~is_between], 100 - _FALSE_THICK)
    thick = np.percentile(ink[is_between], _FALSE_THIN)
    if thick < _THICKER * thin + _LEAST_INK:
        return None
    return Walls(horizontal > (thin + thick) / 2, vertical > (thin + thick) / 2)


def _line_weights(pixels: Array, down: GridLines, across: GridLines, colours: Array) -> Array:
    """The width of a black line that would be as dark as each inner horizontal wall."""
    cells = brightness(colours)
    darker = np.maximum(1, np.minimum(cells[1:], cells[:-1]))
    # A line is dark all along, as stripes and the points of a crown are not.
    crossing = _across_lines(pixels, down, across, *cells.shape).max(axis=3)
    return np.asarray(np.maximum(0, 1 - crossing / darker[:, None]).sum(axis=1))


_DARKEST, _LIGHTEST = 0.66, 0.93  # of its region's colour is left in a hovered cell
_SHADE_TOLERANCE = 4  # between a shade's colour and the one that it should have, without any noise


class _Shade(NamedTuple):
    """A cell, and a region that it is a shade of."""

    cell: Cell
    region: int


class Hover(NamedTuple):
    """A cell that may be under the mouse, and the region that it would then belong to."""

    cell: Cell
    region: int
    is_sure: bool


def hover_in(
    pixels: Array, grid: PixelGrid, backgrounds: Backgrounds, palette: Palette
) -> Hover | None:
    """The hovered cell of a square grid, or None if nothing suggests that there is one."""
    regions = palette.regions.reshape(grid.rows, grid.cols)
    shades = [
        _Shade(Cell(*divmod(place, grid.cols)), region)
        for place, region in np.argwhere(_are_shades(backgrounds, palette)).tolist()
    ]
    beside = [shade for shade in shades if shade.region in _beside(regions, shade.cell)]
    has_spare_colour = len(palette.colours) == grid.rows + 1
    if not beside and not has_spare_colour:
        return None
    if borders := thick_borders(pixels, grid, palette.colours[regions]):
        if joined := [shade for shade in beside if _is_joined(shade, regions, borders)]:
            return Hover(*joined[0], is_sure=len(joined) == 1)
        shades = [shade for shade in shades if _is_joined(shade, regions, borders)]
        beside = []
    is_single = np.bincount(palette.regions)[regions] == 1
    if has_spare_colour:
        singles = [shade for shade in shades if is_single[shade.cell]]
        found = [one for one in singles if one in beside or _may_lie_apart(one, regions)]
        is_sure = len(found) == len({shade.cell for shade in singles}) == 1
        return Hover(*found[0], is_sure) if found else None
    # A hovered cell may happen to have the colour of a region that is somewhere else.
    strays = [shade for shade in beside if _is_stray(shade.cell, regions)]
    return Hover(*strays[0], is_sure=False) if strays else None


def _are_shades(backgrounds: Backgrounds, palette: Palette) -> Array:
    """Whether each cell is a shade of each colour but its own."""
    colours = palette.colours.astype(np.float32)
    shares = backgrounds.colours @ colours.T / np.maximum(1, (colours**2).sum(axis=1))
    away = distances(ycbcr(backgrounds.colours)[:, None], shares[:, :, None] * ycbcr(colours))
    is_other = palette.regions[:, None] != np.arange(len(colours), dtype=np.int64)
    is_in_line = away <= _SHADE_TOLERANCE + backgrounds.noise[:, None]
    return np.asarray(is_other & is_in_line & (shares >= _DARKEST) & (shares <= _LIGHTEST))


def _neighbours(cell: Cell, side: int) -> Iterator[Cell]:
    row, col = cell
    for other in (Cell(row - 1, col), Cell(row + 1, col), Cell(row, col - 1), Cell(row, col + 1)):
        if min(other) >= 0 and max(other) < side:
            yield other


def _beside(regions: Array, cell: Cell) -> list[int]:
    return [int(regions[other]) for other in _neighbours(cell, len(regions))]


def _is_stray(cell: Cell, regions: Array) -> bool:
    """Whether a cell's region has other cells, but none beside it."""
    region = regions[cell]
    return region not in _beside(regions, cell) and bool((regions == region).sum() > 1)


def _may_lie_apart(shade: _Shade, regions: Array) -> bool:
    """Whether the region touches the cell at a corner, or has a stray cell already."""
    cells = np.argwhere(regions == shade.region)
    touches = bool(np.abs(cells - shade.cell).max(axis=1).min() == 1)
    return touches or any(_is_stray(Cell(*cell), regions) for cell in cells.tolist())


def _is_joined(shade: _Shade, regions: Array, borders: Walls) -> bool:
    """Whether the borders round the cell are those that it would have in the region."""
    cell, region = shade
    for other in _neighbours(cell, len(regions)):
        walls = borders.horizontal if other.col == cell.col else borders.vertical
        if walls[min(cell, other)] == (regions[other] == region):
            return False
    return True
