"""Whether a grid is the whole of a board, by what lies just beyond its four sides."""

from enum import Enum, auto
from itertools import product
from typing import NamedTuple

import numpy as np

from damero.files.screenshot.cells import distances, tones
from damero.files.screenshot.grids import SeenGrid
from damero.files.screenshot.headings import GREY
from damero.files.screenshot.rulers import Ruler
from damero.model.cell import Array

# In cells
_BEYOND = 0.3  # how far past a side is looked at
_MOST_CROPPED = 0.08  # how much a crop may miss a side by, apart from the width of a line
_THIN_LINE = 0.035  # what is left of a line that the picture's border runs along
_ALONG = np.linspace(0.3, 0.7, 5, dtype=np.float64)  # where each cell is sampled

_SOME, _MOST = 0.3, 0.7  # of the cells along a side
_LEAST_CELLS = 2  # beyond a side, in the board's colours, that are more than a chance
_ALIKE = 10  # the distance between two tones that may be one colour
_NO_FRAME = 30  # a frame is further than this from the cells and from the page


class _GridSide(Enum):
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

    def tones_at(self, depth: float) -> Array:
        """What is in line with each of the cells, so many pixels from the border."""
        return tones(np.median(self.columns[max(0, int(depth))], axis=1))

    def goes_on(self, depth: float) -> bool:
        """Whether the cells' colours go on to there.

        One colour may be that of the page, so it counts only if nothing bounds most of the side.
        """
        inside, beyond = tones(self.colours), self.tones_at(depth)
        is_of_the_board = (distances(beyond[:, None], tones(self.palette)) <= _ALIKE).any(axis=1)
        if _LEAST_CELLS <= is_of_the_board.sum() < _MOST * len(beyond):
            return True
        is_shown = distances(inside, beyond) <= _ALIKE
        if (is_shown & ~self.walls).mean() >= _MOST:
            return True
        shown = inside[is_shown]
        return bool((distances(shown[:, None], shown) > 2 * _ALIKE).any())


def is_cut_off(pixels: Array, grid: SeenGrid, colours: Array) -> bool:
    """Whether there is more of a board than this grid, whose cells have these colours."""
    upright = _sides(pixels, grid.down, grid.across, colours, grid.walls.level)
    level = _sides(
        pixels.swapaxes(0, 1), grid.across, grid.down, colours.swapaxes(0, 1), grid.walls.upright.T
    )
    if _GridSide.OPEN in upright | level:
        return True
    # A corner of a board, cut along its lines, has a frame on two sides only.
    return _GridSide.BARE in upright & level


def _sides(
    pixels: Array, down: Ruler, across: Ruler, colours: Array, walls: Array
) -> set[_GridSide]:
    """What the top and the bottom are like."""
    rows, cols, _ = colours.shape
    places = across.at(np.arange(cols, dtype=np.int64)[:, None] + _ALONG)
    # For each row of pixels, a few samples from each column of the board
    columns = pixels[:, np.clip(places, 0, pixels.shape[1] - 1).astype(np.int64)]
    palette = np.unique(colours[np.ptp(colours, axis=2) > GREY], axis=0)
    above = _Outside(columns, down.start, colours[0], walls[0], palette)
    room = len(pixels) - down.from_line(rows).start
    below = _Outside(columns[::-1], room, colours[-1], walls[-1], palette)
    return {_side(above, below, down), _side(below, above, down)}


def _side(outside: _Outside, opposite: _Outside, ruler: Ruler) -> _GridSide:
    slack = _MOST_CROPPED * ruler.pitch + ruler.spread
    far, thin = _BEYOND * ruler.pitch, _THIN_LINE * ruler.pitch
    if outside.room < -slack:
        return _GridSide.OPEN
    if outside.room > slack:
        return _GridSide.OPEN if outside.goes_on(outside.room - far) else _GridSide.CLOSED
    if opposite.room <= outside.room + thin + 1:
        return _GridSide.CLOSED  # as evenly as a crop can be made
    # No frame is there if the border shows the cells, or the page between tiles.
    cells, page = tones(outside.colours), opposite.tones_at(opposite.room - far)
    unframed = [cells, page] if opposite.room > far else [cells]
    for depth, expected in product((0, thin), unframed):
        if np.quantile(distances(outside.tones_at(depth), expected), _SOME) <= _NO_FRAME:
            return _GridSide.BARE
    return _GridSide.CLOSED
