"""Which cells have the same colour. How many colours there ought to be plays no part in it."""

from typing import NamedTuple

import numpy as np

from damero.files.screenshot.cells import CellGrounds, distances, tones
from damero.model.cell import Array

# A cell's *leeway* is how far its tone may be from that of its region.
_LEAST_LEEWAY = 2.0
_LEEWAY_PER_NOISE = 1.2
_TINT = 2  # in a noisy picture, the colour of a mark seeps into the ground round it
_CLEARLY_NEARER = 2  # times as far must every other colour be from a cell as its own is
_LEAST_APART = 1.3  # leeways, between two colours


class SeenPalette(NamedTuple):
    """The colours of a board."""

    colours: Array  # in RGB
    regions: Array  # for each cell, the place of its colour among them
    is_clear: bool  # whether the colours, and the cells' shares in them, are beyond doubt


def palette_of(grounds: CellGrounds) -> SeenPalette:
    seen = tones(grounds.colours)
    noise = np.maximum(grounds.noise, np.median(grounds.noise))
    noise *= 1 + _TINT * grounds.marked
    leeway = _LEAST_LEEWAY + _LEEWAY_PER_NOISE * noise
    regions = _grouped(seen, leeway)
    members = [regions == region for region in np.unique(regions)]
    colours = np.array([np.median(grounds.colours[cells], axis=0) for cells in members], np.float32)
    away = distances(seen[:, None], tones(colours))
    regions = away.argmin(axis=1)
    is_clear = len(colours) == 1 or _is_clear(away, leeway)
    return SeenPalette(colours.round().astype(np.uint8), regions, is_clear)


def _grouped(seen: Array, leeway: Array) -> Array:
    """Let the cleanest cell that is left start a group, and take in all that are like it."""
    regions = np.full(len(seen), -1, np.int64)
    while (regions < 0).any():
        is_left = regions < 0
        first = np.where(is_left, leeway, np.inf).argmin()
        is_like = is_left & (distances(seen, seen[first]) <= leeway)
        middle = np.median(seen[is_like], axis=0)
        is_like |= is_left & (distances(seen, middle) <= leeway)
        regions[is_like] = first
    return regions


def _is_clear(away: Array, leeway: Array) -> bool:
    """Whether each cell, at these distances from the colours, plainly has just one of them."""
    own, other = np.sort(away, axis=1)[:, :2].T
    is_near = other >= _CLEARLY_NEARER * own
    regions = away.argmin(axis=1)
    is_apart = [
        (other >= _LEAST_APART * leeway)[regions == region].any() for region in range(away.shape[1])
    ]
    return bool(is_near.all() and all(is_apart))
