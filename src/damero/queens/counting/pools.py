"""The vector search: one queen a row, a whole register of partial boards at a time.

A *partial board* is four masks over the columns of the row it is about to fill: the columns taken,
those attacked along each family of diagonals, and the free cells still to try. Each row has a
*pool* of such boards. A pass gives a batch of them their next queen, and packs the children that
can go on into the next row's pool.

The functions here share four arrays, and count only the rows that take a queen:

- `pools` has the rows' pools one after another, each as four stretches, one for each mask;
- `held` has the number of boards in each pool;
- `allowed` has each row's mask of open columns;
- `gaps` has the distance on the real board from each row to the next.
"""

import numpy as np

from damero.backends.kernels import Kernel, helper, stopped
from damero.backends.lanes import (
    LANES,
    Lanes,
    compress_store,
    count_nonzero,
    load,
    popcount,
    splat,
    store,
    sum_lanes,
    where,
)
from damero.model.cell import Array

BATCH = 256  # the most boards in one pass
# A pool is added to only while it holds under BATCH boards, a pass adds at most BATCH, and a
# vector is written whole. So this many words are room enough for each of a pool's four masks.
ROOM = 2 * BATCH + LANES
POOL = 4 * ROOM
# Where in a pool each mask's stretch starts.
COLS_AT, DESCENDING_AT, RISING_AT, FREE_AT = range(0, POOL, ROOM)


@Kernel
def count_each(boards: Array, stop: Array) -> Array:
    """For each board, given as the open columns of its rows, the ways to put a queen in every row.

    Rows whose mask is 0 are skipped, so a pinned queen's row costs nothing. Two must be left.
    """
    height = boards.shape[1]
    pools = np.zeros(height * POOL, np.uint32)
    held = np.zeros(height, np.int64)
    allowed = np.zeros(height, np.int64)
    gaps = np.zeros(height, np.int64)
    counts = np.zeros(len(boards), np.int64)
    for number in range(len(boards)):
        rows = _gather_open_rows(boards[number], allowed, gaps)
        begin(pools, held, allowed)
        while refill(pools, held, allowed[:rows], gaps, stop):
            counts[number] += _finish(pools, held, rows - 2, allowed, gaps)
    return counts


@helper
def _gather_open_rows(masks: Array, allowed: Array, gaps: Array) -> int:
    """Fill `allowed` and `gaps` for the rows whose mask is not 0, and say how many they are."""
    gathered = previous_row = 0
    for row in range(len(masks)):
        if masks[row]:
            allowed[gathered] = masks[row]
            if gathered > 0:
                gaps[gathered - 1] = row - previous_row
            previous_row = row
            gathered += 1
    return gathered


@helper
def begin(pools: Array, held: Array, allowed: Array) -> None:
    """Put the empty board in the first row's pool."""
    pools[COLS_AT] = pools[DESCENDING_AT] = pools[RISING_AT] = 0
    pools[FREE_AT] = allowed[0]
    held[0] = 1


@helper
def refill(pools: Array, held: Array, allowed: Array, gaps: Array, stop: Array) -> bool:
    """Search on until the last row but one has a batch. False when no boards are left."""
    row = last_pool = len(allowed) - 2
    top = 0  # the pools above this one have run dry
    while top <= last_pool and not stopped(stop):
        if held[top] == 0:
            top += 1
            row = max(row, top)
        elif held[row] < BATCH and row > top:
            row -= 1  # go up for more, so that batches stay full until the rows above run dry
        elif row == last_pool:
            return True
        else:
            _expand(pools, held, row, allowed, gaps)
            if held[row + 1] >= BATCH:
                row += 1
    return False


@helper
def _expand(pools: Array, held: Array, row: int, allowed: Array, gaps: Array) -> None:
    """One pass: each board of a batch tries its first free cell, and stays if it has another.

    A child is dropped if its next row, or the one after, has no free cell.
    """
    end = padded_end(pools, held, row)
    start = end - min(held[row], BATCH)
    parents_end = start
    children_end = (row + 1) * POOL + held[row + 1]
    next_allowed, after_allowed = splat(allowed[row + 1]), splat(allowed[row + 2])
    gap, after_gap = splat(gaps[row]), splat(gaps[row + 1])
    for at in range(start, end, LANES):
        cols, descending, rising, free = load_boards(pools, at)
        queen = lowest_bit(free)
        untried = free ^ queen
        parents_end = _push(pools, parents_end, cols, descending, rising, untried, untried)

        cols = cols | queen
        descending = (descending | queen) << gap
        rising = (rising | queen) >> gap
        free = next_allowed & ~(cols | descending | rising)
        free_after = after_allowed & ~(cols | (descending << after_gap) | (rising >> after_gap))
        viable = where(queen, where(free_after, free))  # not zero where none of the three is
        children_end = _push(pools, children_end, cols, descending, rising, free, viable)
    held[row] = parents_end - row * POOL
    held[row + 1] = children_end - (row + 1) * POOL


@helper
def _finish(pools: Array, held: Array, row: int, allowed: Array, gaps: Array) -> int:
    """Empty the pool of the last row but one, and count the placements that it completes."""
    end = padded_end(pools, held, row)
    last_allowed = splat(allowed[row + 1])
    gap = splat(gaps[row])
    total = splat(0)
    for at in range(row * POOL, end, LANES):
        cols, descending, rising, free = load_boards(pools, at)
        while count_nonzero(free):
            queen = lowest_bit(free)
            free = free ^ queen
            attacked = cols | queen | ((descending | queen) << gap) | ((rising | queen) >> gap)
            total = total + popcount(where(queen, last_allowed & ~attacked))
    held[row] = 0
    return int(sum_lanes(total))


@helper
def padded_end(pools: Array, held: Array, row: int) -> int:
    """Where a row's boards end. The last vector may reach past it, and must find no free cell."""
    end: int = row * POOL + held[row]
    store(pools, end + FREE_AT, splat(0))
    return end


@helper
def load_boards(pools: Array, at: int) -> tuple[Lanes, Lanes, Lanes, Lanes]:
    """The four masks of a register of boards."""
    return (
        load(pools, at + COLS_AT),
        load(pools, at + DESCENDING_AT),
        load(pools, at + RISING_AT),
        load(pools, at + FREE_AT),
    )


@helper
def _push(
    pools: Array, at: int, cols: Lanes, descending: Lanes, rising: Lanes, free: Lanes, keep: Lanes
) -> int:
    """Append the boards whose `keep` is not zero, and return the new end of the pool."""
    compress_store(pools, at + COLS_AT, cols, keep)
    compress_store(pools, at + DESCENDING_AT, descending, keep)
    compress_store(pools, at + RISING_AT, rising, keep)
    compress_store(pools, at + FREE_AT, free, keep)
    return at + int(count_nonzero(keep))


@helper
def lowest_bit(masks: Lanes) -> Lanes:
    """Each lane with only the lowest of its bits, or 0 if it has none."""
    lowest: Lanes = masks & (splat(0) - masks)
    return lowest
