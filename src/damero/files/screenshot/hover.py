"""The one cell that a game has darkened, since the mouse was over it.

Such a cell is a *shade* of its region: its red, green and blue are all the same share of the
region's. One region may truly be a shade of another, so a cell counts as hovered only if no border
parts it from that region on a board that draws borders, or if its colour is one too many.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from damero.files.screenshot.borders import borders_of
from damero.files.screenshot.cells import CellGrounds, distances, tones
from damero.files.screenshot.grids import SeenGrid
from damero.files.screenshot.palette import SeenPalette
from damero.files.screenshot.walls import CellWalls
from damero.model.cell import Array, Cell

_DARKEST, _LIGHTEST = 0.66, 0.93  # of its region's colour is left in a hovered cell
_LEAST_LEEWAY = 4  # between a shade's tone and the one that it should have, without any noise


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
    pixels: Array, grid: SeenGrid, grounds: CellGrounds, palette: SeenPalette
) -> Hover | None:
    """The hovered cell of a square grid, or None if nothing suggests that there is one."""
    regions = palette.regions.reshape(grid.rows, grid.cols)
    shades = [
        _Shade(Cell(*divmod(place, grid.cols)), region)
        for place, region in np.argwhere(_are_shades(grounds, palette)).tolist()
    ]
    beside = [shade for shade in shades if shade.region in _beside(regions, shade.cell)]
    has_spare_colour = len(palette.colours) == grid.rows + 1
    if not beside and not has_spare_colour:
        return None
    if borders := borders_of(pixels, grid, palette.colours[regions]):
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


def _are_shades(grounds: CellGrounds, palette: SeenPalette) -> Array:
    """For each cell and each colour but its own, whether the cell is a shade of that colour."""
    colours = palette.colours.astype(np.float32)
    shares = grounds.colours @ colours.T / np.maximum(1, (colours**2).sum(axis=1))
    away = distances(tones(grounds.colours)[:, None], shares[:, :, None] * tones(colours))
    is_other = palette.regions[:, None] != np.arange(len(colours), dtype=np.int64)
    is_in_line = away <= _LEAST_LEEWAY + grounds.noise[:, None]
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


def _is_joined(shade: _Shade, regions: Array, borders: CellWalls) -> bool:
    """Whether the borders round the cell are those that it would have in the region."""
    cell, region = shade
    for other in _neighbours(cell, len(regions)):
        walls = borders.level if other.col == cell.col else borders.upright
        if walls[min(cell, other)] == (regions[other] == region):
            return False
    return True
