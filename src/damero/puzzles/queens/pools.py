"""The vector search: one queen a row, a whole register of partial boards at a time.

A partial board is four bit masks over the columns of the row it is about to fill: the columns
taken, those attacked along each family of diagonals, and the cells still to try. Each row has a
*pool* of such boards. A pass gives a batch of them their next queen and packs the children that
are still alive into the next row's pool.
"""

import numpy as np

from damero.core.cell import Array
from damero.engines.kernels import Kernel, helper, stopped
from damero.engines.lanes import LANES, Lanes, added, alive, load, ones, pack, splat, store, where

BATCH = 256
# A pool is added to only while it holds under BATCH boards, a pass adds at most BATCH, and a
# vector is written whole. So this is room enough for each of a pool's four masks.
ROOM = 2 * BATCH + LANES
POOL = 4 * ROOM


@helper
def push(
    pools: Array, at: int, cols: Lanes, left: Lanes, right: Lanes, free: Lanes, keep: Lanes
) -> int:
    """Append the boards whose `keep` is not zero, and return the new end of the pool."""
    pack(pools, at, cols, keep)
    pack(pools, at + ROOM, left, keep)
    pack(pools, at + 2 * ROOM, right, keep)
    pack(pools, at + 3 * ROOM, free, keep)
    return at + int(alive(keep))


@helper
def _expand(pools: Array, held: Array, row: int, allowed: Array, gaps: Array) -> None:
    """One pass over a pool. A child whose next row or the one after is full is dropped."""
    end = row * POOL + held[row]
    start = end - min(held[row], BATCH)
    store(pools, end + 3 * ROOM, splat(0))  # the last vector may reach past the boards
    kept, born = start, (row + 1) * POOL + held[row + 1]
    near, far = splat(allowed[row + 1]), splat(allowed[row + 2])
    gap, further = splat(gaps[row]), splat(gaps[row + 1])
    for at in range(start, end, LANES):
        cols, left = load(pools, at), load(pools, at + ROOM)
        right, free = load(pools, at + 2 * ROOM), load(pools, at + 3 * ROOM)
        queen = free & (splat(0) - free)
        kept = push(pools, kept, cols, left, right, free ^ queen, free ^ queen)
        cols, left, right = cols | queen, (left | queen) << gap, (right | queen) >> gap
        free = near & ~(cols | left | right)
        after = far & ~(cols | (left << further) | (right >> further))
        born = push(pools, born, cols, left, right, free, where(queen, where(after, free)))
    held[row], held[row + 1] = kept - row * POOL, born - (row + 1) * POOL


@helper
def _finish(pools: Array, held: Array, row: int, allowed: Array, gaps: Array) -> int:
    """Empty the pool of the last row but one, and count the placements that it completes."""
    end = row * POOL + held[row]
    store(pools, end + 3 * ROOM, splat(0))
    last, gap, total = splat(allowed[row + 1]), splat(gaps[row]), splat(0)
    for at in range(row * POOL, end, LANES):
        cols, left = load(pools, at), load(pools, at + ROOM)
        right, free = load(pools, at + 2 * ROOM), load(pools, at + 3 * ROOM)
        while alive(free):
            queen = free & (splat(0) - free)
            free = free ^ queen
            attacked = cols | queen | ((left | queen) << gap) | ((right | queen) >> gap)
            total = total + ones(where(queen, last & ~attacked))
    held[row] = 0
    return int(added(total))


@helper
def begin(pools: Array, held: Array, allowed: Array) -> None:
    """Start with the empty board."""
    pools[0] = pools[ROOM] = pools[2 * ROOM] = 0
    pools[3 * ROOM], held[0] = allowed[0], 1


@helper
def refill(pools: Array, held: Array, allowed: Array, gaps: Array, stop: Array) -> bool:
    """Search on until the last row but one has a batch. False when no boards are left."""
    row = last = len(allowed) - 2
    top = 0
    while top <= last and not stopped(stop):
        if held[top] == 0:
            top += 1
            row = max(row, top)
        elif held[row] < BATCH and row > top:
            row -= 1  # go up for more, so that batches stay full until the rows above run dry
        elif row == last:
            return True
        else:
            _expand(pools, held, row, allowed, gaps)
            row += held[row + 1] >= BATCH
    return False


@Kernel
def count_each(boards: Array, stop: Array) -> Array:
    """For each board, a mask of allowed columns a row, the ways to put a queen in every row.

    Rows whose mask is 0 are skipped, so a pinned queen's row costs nothing. Two must be left.
    """
    height = boards.shape[1]
    pools, held = np.zeros(height * POOL, np.uint32), np.zeros(height, np.int64)
    allowed, gaps = np.zeros(height, np.int64), np.zeros(height, np.int64)
    counts = np.zeros(len(boards), np.int64)
    for number in range(len(boards)):
        depth = above = 0
        for row in range(height):
            if boards[number, row]:
                allowed[depth], gaps[depth - 1] = boards[number, row], row - above
                depth, above = depth + 1, row
        begin(pools, held, allowed)
        while refill(pools, held, allowed[:depth], gaps, stop):
            counts[number] += _finish(pools, held, depth - 2, allowed, gaps)
    return counts
