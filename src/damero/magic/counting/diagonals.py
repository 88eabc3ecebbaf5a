"""Which two transversals of a square's rows and columns can be its diagonals, at order 5.

Here the five rows and the five columns are numbered, but have no places yet. A transversal that
meets every column has a *path*: the row in which it meets each. Two paths are *partners* if some
*layout*, a place for each row and each column, makes them the two diagonals.

There are 120 paths, and partners differ by two swaps. So they are both even permutations or both
odd, and the 60 paths of either *parity* make a set that fits one bit mask.
"""

from functools import cache
from itertools import combinations, permutations
from typing import NamedTuple

import numpy as np

from damero.backends.bits import lowest, size
from damero.backends.kernels import helper
from damero.magic.counting.images import COLS, IMAGES, ROWS, Pins, images_keeping
from damero.magic.counting.transversals import FIELD, FIELD_BITS, ORDER, Choices, Queue
from damero.model.cell import Array

_DIGITS = ORDER - 1  # a path is written in base 5, without the last row, which is the one left over


class Paths(NamedTuple):
    """Tables of the 120 paths."""

    parity: Array  # [path]: 0 or 1
    rank: Array  # [path]: its bit in a set of the paths of its parity
    partners: Array  # [path]: the set of them
    layouts: Array  # [path, partner's rank, rows or columns, line]: the line's place


@cache
def all_paths() -> Paths:
    """The tables of the paths, found by reading the diagonals off every layout."""
    orders = np.array(list(permutations(range(ORDER))), np.int64)
    place_values = ORDER ** np.arange(_DIGITS - 1, -1, -1, dtype=np.int64)
    paths = orders[:, :_DIGITS] @ place_values
    parity = np.zeros(ORDER**_DIGITS, np.uint8)
    for earlier, later in combinations(range(ORDER), 2):
        parity[paths] ^= orders[:, earlier] > orders[:, later]
    # The orders come in twos that differ by a swap of the last two rows: one of each parity.
    rank = np.zeros(ORDER**_DIGITS, np.int64)
    rank[paths] = np.arange(len(paths), dtype=np.int64) // 2

    partners = np.zeros(ORDER**_DIGITS, np.int64)
    layouts = np.zeros((ORDER**_DIGITS, len(paths) // 2, 2, ORDER), np.uint8)
    for row_places in orders:  # with every order of the columns at once
        top_to_bottom = np.argsort(row_places)
        descending = top_to_bottom[orders[:, :_DIGITS]] @ place_values
        rising = top_to_bottom[::-1][orders[:, :_DIGITS]] @ place_values
        partners[descending] |= 1 << rank[rising]
        layouts[descending, rank[rising], ROWS] = row_places
        layouts[descending, rank[rising], COLS] = orders
    return Paths(parity, rank, partners, layouts)


@helper
def trace(queue: Queue, start: int, end: int, masks: Array, row_of: Array, cols: Array) -> None:
    """Rewrite each diagonal in the queue as its choice of columns and its path.

    In one loop with `pair_up`, each look-up there would wait for the path before it.
    """
    owners, members = queue
    for at in range(np.uint32(start), np.uint32(end)):
        choice, group = np.uint32(owners[at] >> FIELD_BITS), owners[at] & FIELD
        diagonal = masks[group, lowest(members[at])]
        path = 0
        for col in range(_DIGITS):
            path = path * ORDER + int(row_of[lowest(diagonal & cols[choice, col])])
        owners[at], members[at] = choice, path


@helper
def pair_up(
    queue: Queue, start: int, end: int, row_of: Array, choices: Choices, paths: Paths, pins: Pins
) -> int:
    """The weighted images that keep the pins, of each traced diagonal with each earlier partner."""
    cols, weights, seen = choices
    total = 0
    for at in range(np.uint32(start), np.uint32(end)):
        choice, path = np.uint32(queue.owners[at]), np.uint32(queue.members[at])
        parity = paths.parity[path]
        partners = seen[choice, parity] & paths.partners[path]
        seen[choice, parity] |= 1 << paths.rank[path]
        if len(pins.moves) == 0:
            total += weights[choice] * IMAGES * size(partners)
            continue
        while partners:
            layout = paths.layouts[path, lowest(partners)]
            total += weights[choice] * images_keeping(pins, layout, row_of, cols[choice])
            partners &= partners - 1
    return total
