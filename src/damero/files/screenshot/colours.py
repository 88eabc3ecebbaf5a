"""Find the colour of each cell of a grid, and cluster the cells by colour.

A cell's *background* is the dominant colour near its sides, since marks keep to the middle. Colours
are compared in YCbCr, as JPEG stores them. How many there ought to be plays no part.
"""

from typing import NamedTuple

import numpy as np

from damero.files.screenshot.grids import PixelGrid
from damero.files.screenshot.lattice import GridLines
from damero.model.cell import Array

_SAMPLES = 14  # along each side of a cell
_RIM = 2  # the outer rings of samples, which choose the background
_LEAST_INSET, _MOST_INSET = 0.13, 0.15  # of a cell's side, kept clear of the lines
_FRAME_INSET = 0.2  # the same at the frame, which may lie wholly inside the cells
_LINE_SPREADS = 1.6  # the thickest lines reach so many times further than the average
_ALIKE = 12  # the distance between two samples of a cell that may be one colour
_LEAST_BACKGROUND = 0.2  # of the rim
_MOST_MARKED = 0.3  # of a cell is something else, if its background shows in the middle
_SURE = 0.7  # of the votes that a colour can get
_FAMILIAR = 3  # times as much does a vote count if it is for a colour that is sure in another cell
_GRAIN, _MOST_SURE = 4, 200  # how sure colours are rounded, and how many are kept, to save time
_STRIPE_RED = 30  # the least red difference of the stripes that show a clash
_STRIPE_CHANGES = 3  # to red or back, along a side; rounded corners make only 2
_BETWEEN_STRIPES = 35  # per cent of the rim
_STRIPE_NOISE = 4  # at least, since stripes tint what is between them

_TO_YCBCR = np.array(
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


class Backgrounds(NamedTuple):
    """What is seen in each cell, in reading order."""

    colours: Array  # in RGB
    noise: Array  # how far the samples of the background stray from it
    marked: Array  # the share of the cell that is something else
    is_clear: Array  # whether enough of the background shows


def ycbcr(colours: Array) -> Array:
    """RGB colours as brightness and two differences of hue."""
    return np.asarray(colours.astype(np.float32) @ _TO_YCBCR)


def distances(ones: Array, others: Array) -> Array:
    """The distances between YCbCr colours, which lie along the last axis."""
    squares = [(ones[..., part] - others[..., part]) ** 2 for part in range(3)]
    return np.asarray(np.sqrt(squares[0] + squares[1] + squares[2]))


def backgrounds_of(pixels: Array, grid: PixelGrid) -> Backgrounds:
    """The background of each cell of a grid, and how clearly it shows."""
    ys = _places(grid.down, grid.rows, pixels.shape[0])
    xs = _places(grid.across, grid.cols, pixels.shape[1])
    samples = pixels[ys[:, None, :, None], xs[None, :, None, :]].reshape(-1, _SAMPLES**2, 3)
    seen = ycbcr(samples)
    redness = seen[:, :, 2]
    are_striped = _are_striped(redness)
    # Stripes may cover more of a cell than they leave, so only its least red part counts.
    is_bare = redness <= np.percentile(redness[:, _IS_RIM], _BETWEEN_STRIPES, axis=1)[:, None]
    is_background = _is_dominant(seen, is_bare | ~are_striped[:, None])
    colours = _median(samples, is_background)
    strays = distances(seen, ycbcr(colours)[:, None])
    noise = (strays * is_background).sum(axis=1) / is_background.sum(axis=1)
    noise[are_striped] = np.maximum(noise[are_striped], _STRIPE_NOISE)
    is_clear = _shows_all_round(
        is_background, np.where(are_striped, _LEAST_BACKGROUND / 2, _LEAST_BACKGROUND)
    )
    is_clear &= ~_are_overrun(seen, ycbcr(colours).reshape(grid.rows, grid.cols, 3))
    is_clear &= ~_are_quartered(seen)
    marked = 1 - is_background.mean(axis=1)
    # A crown that nearly fills its cell can win the vote, but then the rest lies round it.
    is_mark = is_background[:, _IS_MIDDLE].all(axis=1) & (marked > _MOST_MARKED)
    is_clear &= are_striped | ~is_mark
    return Backgrounds(colours, noise, marked, is_clear)


def _places(axis: GridLines, cells: int, size: int) -> Array:
    """The pixels at which each row, or each column, is sampled."""
    inset = np.clip(_LINE_SPREADS * axis.spread / axis.pitch, _LEAST_INSET, _MOST_INSET)
    starts, stops = np.full(cells, inset, np.float64), np.full(cells, 1 - inset, np.float64)
    starts[0], stops[-1] = _FRAME_INSET, 1 - _FRAME_INSET
    inside = np.linspace(starts, stops, _SAMPLES, dtype=np.float64, axis=1)
    places = axis.at(np.arange(cells, dtype=np.int64)[:, None] + inside)
    return np.asarray(np.clip(places, 0, size - 1).astype(np.int64))


def _are_striped(redness: Array) -> Array:
    """Whether red comes and goes all round each cell, as the stripes over a clash do."""
    sides = redness[:, _OUTERMOST]
    low, high = np.percentile(sides, (10, 90), axis=(1, 2))
    is_red = sides > ((low + high) / 2)[:, None, None]
    changes = np.sort((is_red[:, :, 1:] != is_red[:, :, :-1]).sum(axis=2), axis=1)
    # The points of a crown on a red background make many changes too, but mostly along one side.
    fewest, next_fewest, _, most = changes.T
    are_regular = (fewest >= 2) & (next_fewest >= _STRIPE_CHANGES) & (most <= 2 * next_fewest)
    return np.asarray(are_regular & (high >= _STRIPE_RED) & (high - low >= _ALIKE))


def _are_overrun(seen: Array, backgrounds: Array) -> Array:
    """Whether a neighbour's colour reaches into each cell, as that of a box over the board would.

    `backgrounds` has the rows and the columns of the board.
    """
    around = np.pad(backgrounds, ((1, 1), (1, 1), (0, 0)), mode="edge")
    neighbours = [around[:-2, 1:-1], around[1:-1, :-2], around[2:, 1:-1], around[1:-1, 2:]]
    are_overrun = np.zeros(len(seen), bool)
    for side, neighbour in zip(_OUTERMOST, neighbours, strict=True):
        differs = distances(neighbour, backgrounds).ravel() > 2 * _ALIKE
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


def _is_dominant(seen: Array, is_counted: Array) -> Array:
    """Which samples of each cell are like the commonest of the colours that count in its rim."""
    rim, is_counted = seen[:, _IS_RIM], is_counted[:, _IS_RIM]
    # A few of the samples stand for election, and all that are like them vote.
    tried = rim[:, ::3]
    closeness = np.maximum(0, _ALIKE - distances(tried[:, :, None], rim[:, None]))
    votes = (closeness * is_counted[:, None]).sum(axis=2)
    votes[_are_familiar(tried, votes)] *= _FAMILIAR
    winner = tried[np.arange(len(seen), dtype=np.int64), votes.argmax(axis=1)]
    winner = _median(seen, distances(seen, winner[:, None]) <= _ALIKE)
    strays = distances(seen, winner[:, None])
    return np.asarray(strays <= np.maximum(_ALIKE, strays.min(axis=1, keepdims=True)))


def _are_familiar(tried: Array, votes: Array) -> Array:
    """Which colours have nearly all the votes in some cell, and so are sure to be a region's."""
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


# A cell's *tolerance* is how far its colour may be from that of its region.
_LEAST_TOLERANCE = 2.0
_TOLERANCE_PER_NOISE = 1.2
_TINT = 2  # in a noisy picture, the colour of a mark seeps into the background round it
_CLEARLY_NEARER = 2  # times as far must every other colour be from a cell as its own is
_LEAST_APART = 1.3  # tolerances, between two colours


class Palette(NamedTuple):
    """The colours of a board."""

    colours: Array  # in RGB
    regions: Array  # for each cell, the place of its colour among them
    is_clear: bool  # whether the colours, and the cells' shares in them, are beyond doubt


def palette_of(backgrounds: Backgrounds) -> Palette:
    """The cells' backgrounds, clustered into the colours of regions."""
    seen = ycbcr(backgrounds.colours)
    noise = np.maximum(backgrounds.noise, np.median(backgrounds.noise))
    noise *= 1 + _TINT * backgrounds.marked
    tolerance = _LEAST_TOLERANCE + _TOLERANCE_PER_NOISE * noise
    regions = _clusters(seen, tolerance)
    members = [regions == region for region in np.unique(regions)]
    colours = np.array(
        [np.median(backgrounds.colours[cells], axis=0) for cells in members], np.float32
    )
    away = distances(seen[:, None], ycbcr(colours))
    regions = away.argmin(axis=1)
    is_clear = len(colours) == 1 or _is_clear(away, tolerance)
    return Palette(colours.round().astype(np.uint8), regions, is_clear)


def _clusters(seen: Array, tolerance: Array) -> Array:
    """Let the cleanest cell that is left start a group, and take in all that are like it."""
    regions = np.full(len(seen), -1, np.int64)
    while (regions < 0).any():
        is_left = regions < 0
        first = np.where(is_left, tolerance, np.inf).argmin()
        is_like = is_left & (distances(seen, seen[first]) <= tolerance)
        middle = np.median(seen[is_like], axis=0)
        is_like |= is_left & (distances(seen, middle) <= tolerance)
        regions[is_like] = first
    return regions


def _is_clear(away: Array, tolerance: Array) -> bool:
    """Whether each cell, at these distances from the colours, plainly has just one of them."""
    own, other = np.sort(away, axis=1)[:, :2].T
    is_near = other >= _CLEARLY_NEARER * own
    regions = away.argmin(axis=1)
    is_apart = [
        (other >= _LEAST_APART * tolerance)[regions == region].any()
        for region in range(away.shape[1])
    ]
    return bool(is_near.all() and all(is_apart))
