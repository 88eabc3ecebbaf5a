"""The colour of each cell of a grid, apart from the marks on it.

A cell's *ground* is the colour that prevails near its sides, since marks keep to the middle.
Colours are compared as *tones*: brightness and two differences of hue, as JPEG stores them.
"""

from typing import NamedTuple

import numpy as np

from damero.files.screenshot.grids import SeenGrid
from damero.files.screenshot.rulers import Ruler
from damero.model.cell import Array

_SAMPLES = 14  # along each side of a cell
_RIM = 2  # the outer rings of samples, which choose the ground
_LEAST_INSET, _MOST_INSET = 0.13, 0.15  # of a cell's side, kept clear of the lines
_FRAME_INSET = 0.2  # the same at the frame, which may lie wholly inside the cells
_LINE_SPREADS = 1.6  # the thickest lines reach so many times further than the average
_ALIKE = 12  # the distance between two tones that may be one colour in one cell
_LEAST_GROUND = 0.2  # of the rim
_MOST_ROUND_A_GROUND = 0.3  # of a cell is something else, if its ground shows in the middle
_SURE = 0.7  # of the votes that a tone can get
_FAMILIAR = 3  # times as much does a vote count if it is for a tone that is sure in another cell
_GRAIN, _MOST_SURE = 4, 200  # how sure tones are rounded, and how many are kept, to save time
_STRIPE_RED = 30  # the least red difference of the stripes that show a clash
_STRIPE_CHANGES = 3  # to red or back, along a side; rounded corners make only 2
_BETWEEN_STRIPES = 35  # per cent of the rim
_STRIPE_NOISE = 4  # at least, since stripes tint what is between them

_TO_TONES = np.array(
    [[0.299, -0.169, 0.5], [0.587, -0.331, -0.419], [0.114, 0.5, -0.081]], np.float32
)
_ROW, _COL = np.indices((_SAMPLES, _SAMPLES), np.int64).reshape(2, -1)
_DEPTHS = np.stack([_ROW, _COL, _SAMPLES - 1 - _ROW, _SAMPLES - 1 - _COL])  # from each side
_IS_RIM = _DEPTHS.min(axis=0) < _RIM
_IS_MIDDLE = _DEPTHS.min(axis=0) >= _SAMPLES // 2 - 1
_QUARTER = 5  # samples along each side of a corner, which stop short of a line through the middle
_NEAR = _DEPTHS < _QUARTER
_QUARTERS = np.stack([np.flatnonzero(_NEAR[side] & _NEAR[side - 1]) for side in range(4)])
_SIDES = _DEPTHS < _RIM
_OUTERMOST = np.stack([np.flatnonzero(depths == 0) for depths in _DEPTHS])


class CellGrounds(NamedTuple):
    """What is seen in each cell, in reading order."""

    colours: Array  # in RGB
    noise: Array  # how far the tones of the ground stray from it
    marked: Array  # the share of the cell that is something else
    is_clear: Array  # whether enough of the ground shows


def tones(colours: Array) -> Array:
    return np.asarray(colours.astype(np.float32) @ _TO_TONES)


def distances(ones: Array, others: Array) -> Array:
    """The distances between tones, which are along the last axis."""
    squares = [(ones[..., part] - others[..., part]) ** 2 for part in range(3)]
    return np.asarray(np.sqrt(squares[0] + squares[1] + squares[2]))


def grounds_of(pixels: Array, grid: SeenGrid) -> CellGrounds:
    ys = _places(grid.down, grid.rows, pixels.shape[0])
    xs = _places(grid.across, grid.cols, pixels.shape[1])
    samples = pixels[ys[:, None, :, None], xs[None, :, None, :]].reshape(-1, _SAMPLES**2, 3)
    seen = tones(samples)
    redness = seen[:, :, 2]
    are_striped = _are_striped(redness)
    # Stripes may cover more of a cell than they leave, so only its least red part counts.
    is_bare = redness <= np.percentile(redness[:, _IS_RIM], _BETWEEN_STRIPES, axis=1)[:, None]
    is_ground = _prevailing(seen, is_bare | ~are_striped[:, None])
    colours = _median(samples, is_ground)
    strays = distances(seen, tones(colours)[:, None])
    noise = (strays * is_ground).sum(axis=1) / is_ground.sum(axis=1)
    noise[are_striped] = np.maximum(noise[are_striped], _STRIPE_NOISE)
    is_clear = _shows_all_round(is_ground, np.where(are_striped, _LEAST_GROUND / 2, _LEAST_GROUND))
    is_clear &= ~_are_overrun(seen, tones(colours).reshape(grid.rows, grid.cols, 3))
    is_clear &= ~_are_quartered(seen)
    marked = 1 - is_ground.mean(axis=1)
    # A crown that nearly fills its cell can win the vote, but then the rest lies round it.
    is_mark = is_ground[:, _IS_MIDDLE].all(axis=1) & (marked > _MOST_ROUND_A_GROUND)
    is_clear &= are_striped | ~is_mark
    return CellGrounds(colours, noise, marked, is_clear)


def _places(ruler: Ruler, cells: int, size: int) -> Array:
    """For each row or each column, the pixels at which it is sampled."""
    inset = np.clip(_LINE_SPREADS * ruler.spread / ruler.pitch, _LEAST_INSET, _MOST_INSET)
    starts, stops = np.full(cells, inset, np.float64), np.full(cells, 1 - inset, np.float64)
    starts[0], stops[-1] = _FRAME_INSET, 1 - _FRAME_INSET
    inside = np.linspace(starts, stops, _SAMPLES, dtype=np.float64, axis=1)
    places = ruler.at(np.arange(cells, dtype=np.int64)[:, None] + inside)
    return np.asarray(np.clip(places, 0, size - 1).astype(np.int64))


def _are_striped(redness: Array) -> Array:
    """Whether red comes and goes all round each cell, as the stripes over a clash do."""
    sides = redness[:, _OUTERMOST]
    low, high = np.percentile(sides, (10, 90), axis=(1, 2))
    is_red = sides > ((low + high) / 2)[:, None, None]
    changes = np.sort((is_red[:, :, 1:] != is_red[:, :, :-1]).sum(axis=2), axis=1)
    # The points of a crown on a red ground make many changes too, but mostly along one side.
    fewest, next_fewest, _, most = changes.T
    are_regular = (fewest >= 2) & (next_fewest >= _STRIPE_CHANGES) & (most <= 2 * next_fewest)
    return np.asarray(are_regular & (high >= _STRIPE_RED) & (high - low >= _ALIKE))


def _are_overrun(seen: Array, grounds: Array) -> Array:
    """Whether a neighbour's colour reaches into each cell, as that of a box over the board would.

    `grounds` has the rows and the columns of the board.
    """
    around = np.pad(grounds, ((1, 1), (1, 1), (0, 0)), mode="edge")
    neighbours = [around[:-2, 1:-1], around[1:-1, :-2], around[2:, 1:-1], around[1:-1, 2:]]
    are_overrun = np.zeros(len(seen), bool)
    for side, neighbour in zip(_OUTERMOST, neighbours, strict=True):
        differs = distances(neighbour, grounds).ravel() > 2 * _ALIKE
        is_its = distances(seen[:, side], neighbour.reshape(-1, 1, 3)) <= _ALIKE / 2
        are_overrun |= differs & is_its.all(axis=1)
    return are_overrun


def _are_quartered(seen: Array) -> Array:
    """Whether each cell is really four: its quarters are plain, but not all of one colour."""
    quarters = seen[:, _QUARTERS]
    middles = np.median(quarters, axis=2)
    are_plain = (distances(quarters, middles[:, :, None]) <= _ALIKE).all(axis=(1, 2))
    differ = (distances(middles[:, :, None], middles[:, None]) > _ALIKE).any(axis=(1, 2))
    return np.asarray(are_plain & differ)


def _prevailing(seen: Array, is_counted: Array) -> Array:
    """Which samples of each cell are like the commonest of the tones that count in its rim."""
    rim, is_counted = seen[:, _IS_RIM], is_counted[:, _IS_RIM]
    # A few of the samples stand for election, and all that are like them vote.
    tried = rim[:, ::3]
    closeness = np.maximum(0, _ALIKE - distances(tried[:, :, None], rim[:, None]))
    votes = (closeness * is_counted[:, None]).sum(axis=2)
    votes[_are_familiar(tried, votes)] *= _FAMILIAR
    tone = tried[np.arange(len(seen), dtype=np.int64), votes.argmax(axis=1)]
    tone = _median(seen, distances(seen, tone[:, None]) <= _ALIKE)
    strays = distances(seen, tone[:, None])
    return np.asarray(strays <= np.maximum(_ALIKE, strays.min(axis=1, keepdims=True)))


def _are_familiar(tried: Array, votes: Array) -> Array:
    """Which tones have nearly all the votes in some cell, and so are sure to be a region's."""
    sure = tried[votes >= _SURE * _ALIKE * _IS_RIM.sum()]
    sure = np.unique((sure / _GRAIN).round(), axis=0)[:_MOST_SURE] * _GRAIN
    return np.asarray((distances(tried[:, :, None], sure) <= _ALIKE / 2).any(axis=2))


def _median(samples: Array, is_counted: Array) -> Array:
    """The median of some of the samples of each cell, channel by channel."""
    ordered = np.sort(np.where(is_counted[:, :, None], samples, np.inf), axis=1)
    middles = (is_counted.sum(axis=1) - 1) // 2
    return np.asarray(ordered[np.arange(len(samples), dtype=np.int64), middles], dtype=np.float32)


def _shows_all_round(is_shown: Array, least: Array) -> Array:
    """Whether a colour has such a share of the rim of each cell, and some of three sides.

    The foot of a large crown may hide the fourth.
    """
    on_sides = [is_shown[:, side].any(axis=1) for side in _SIDES]
    return np.asarray(
        (is_shown[:, _IS_RIM].mean(axis=1) >= least) & (np.sum(on_sides, axis=0) >= 3)
    )
