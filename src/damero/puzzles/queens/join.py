"""The vector join: count the pairs of an upper and a lower half board that share no diagonal.

A half board comes down to its *crossings*: two masks of the descending and rising diagonals that
it sends across the middle. The lower halves are cut into *blocks* of one half a bit of a register.
A block's tables say, for any few crossings, which of its halves use one, so four look-ups test an
upper half against the whole block. Both sides are sorted by their central crossings, and an upper
half skips every block whose halves all share one with it.
"""

from typing import TypeAlias

import numpy as np

from damero.core.cell import Array
from damero.core.widths import LANE_BITS
from damero.engines.kernels import Kernel, helper, stopped
from damero.engines.lanes import LANES, added, alive, load, ones, pack, splat, store, where
from damero.puzzles.queens.pools import POOL, ROOM, begin, refill

BITS = LANE_BITS
BLOCK = BITS * LANES
UPPER, LOWER = range(2)
LOW, CENTRE, HIGH = range(3)  # the parts of a mask of crossings, each with its own table
SPILL = 4 * ROOM + BLOCK  # room for what one batch emits, and for padding the last block
Work: TypeAlias = tuple[Array, Array, Array]


@helper
def _emit(
    pools: Array, held: Array, allowed: Array, reach: int, gap: int, out: Array, at: int
) -> int:
    """Give the batch its last two queens, and append the crossings of the halves that result."""
    row = len(allowed) - 2
    end = row * POOL + held[row]
    store(pools, end + 3 * ROOM, splat(0))
    last, one, crossing = splat(allowed[row + 1]), splat(1), splat((1 << reach) - 1)
    for board in range(row * POOL, end, LANES):
        cols, free = load(pools, board), load(pools, board + 3 * ROOM)
        while alive(free):
            queen = free & (splat(0) - free)
            free = free ^ queen
            left = (load(pools, board + ROOM) | queen) << one
            right = (load(pools, board + 2 * ROOM) | queen) >> one
            final = where(queen, last & ~(cols | queen | left | right))  # one column is left
            pack(out[0], at, (left | final) & crossing, final)
            pack(out[1], at, (right | final) >> splat(gap), final)
            at += alive(final)
    held[row] = 0
    return at


@helper
def _key(one: int, other: int, shift: int, bits: int) -> int:
    mask = (1 << bits) - 1
    return (one >> shift & mask) << bits | other >> shift & mask


@helper
def _sort(
    one: Array, other: Array, shift: int, bits: int, starts: Array, ends: Array, out: Array
) -> None:
    """Bucket by key, in Gray order: neighbouring buckets then differ in one crossing."""
    ends[:] = 0
    for k in range(len(one)):
        ends[np.uint32(_key(one[k], other[k], shift, bits))] += 1
    at = 0
    for rank in range(1 << 2 * bits):
        gray = rank ^ rank >> 1
        starts[gray], ends[gray], at = at, at, at + ends[gray]
    for k in range(len(one)):
        key = np.uint32(_key(one[k], other[k], shift, bits))
        place = np.uint32(ends[key])
        out[0, place], out[1, place], ends[key] = one[k], other[k], place + 1


@helper
def _transpose(masks: Array, at: int, users: Array) -> None:
    """Turn a block of masks into one register for each crossing, holding the halves that use it."""
    for k in range(0, BLOCK, LANES):
        store(users, k, load(masks, at + k))
    step, pattern = BITS // 2, 0xFFFF
    while step:
        for first in range(0, BITS, 2 * step):
            for k in range(first * LANES, (first + step) * LANES, LANES):
                low, high = load(users, k), load(users, k + step * LANES)
                moved = (low >> splat(step) ^ high) & splat(pattern)
                store(users, k, low ^ moved << splat(step))
                store(users, k + step * LANES, high ^ moved)
        step >>= 1
        pattern ^= pattern << step


@helper
def _tabulate(users: Array, first: int, last: int, members: Array, table: Array) -> None:
    """For every set of the crossings from `first` to `last`, the halves that use none of them."""
    store(table, 0, load(members, 0))
    for bit in range(last - first):
        clear, filled = ~load(users, (first + bit) * LANES), LANES << bit
        for k in range(0, filled, LANES):
            store(table, k + filled, load(table, k) & clear)


@helper
def _matches(one: Array, other: Array, key: int, shift: int, bits: int, tables: Array) -> int:
    """How many of the block's halves fit these upper ones, which share their central crossings."""
    central = load(tables[0, CENTRE], (key >> bits) * LANES)
    central = central & load(tables[1, CENTRE], (key & (1 << bits) - 1) * LANES)
    total, low, high = splat(0), (1 << shift) - 1, shift + bits
    for k in range(len(one)):
        a, b = np.int64(one[k]), np.int64(other[k])
        ours = load(tables[0, LOW], (a & low) * LANES) & load(tables[0, HIGH], (a >> high) * LANES)
        also = load(tables[1, LOW], (b & low) * LANES) & load(tables[1, HIGH], (b >> high) * LANES)
        total = total + ones(ours & also & central)
    return int(added(total))


@helper
def _common(masks: Array) -> int:
    common = np.uint32(0xFFFFFFFF)
    for k in range(len(masks)):
        common &= masks[k]
    return int(common)


@helper
def _join_block(
    halves: Array, at: int, size: int, buckets: Array, cuts: tuple[int, ...], work: Work
) -> int:
    """The placements whose lower half is one of the `size` from `at` on."""
    users, members, tables = work
    for lane in range(LANES):  # `_transpose` puts half k in lane k % LANES
        members[lane] = (1 << (size - lane + LANES - 1) // LANES) - 1
    for family in range(2):
        _transpose(halves[LOWER, family], at, users)
        for part in (LOW, CENTRE, HIGH):
            _tabulate(users, cuts[part], cuts[part + 1], members, tables[family, part])
    shift, bits = cuts[CENTRE], cuts[HIGH] - cuts[CENTRE]
    one, other = halves[LOWER, 0, at : at + size], halves[LOWER, 1, at : at + size]
    key = spared = _key(~_common(one), ~_common(other), shift, bits)
    total = 0
    while True:  # through every key that has none of the block's common crossings
        start, end = buckets[0, key], buckets[1, key]
        one, other = halves[UPPER, 0, start:end], halves[UPPER, 1, start:end]
        total += _matches(one, other, key, shift, bits, tables)
        if not key:
            return total
        key = key - 1 & spared


@Kernel
def join_each(pieces: Array, side: int, stop: Array) -> Array:
    """For each piece, the allowed columns of both halves' rows from the edge in, its placements."""
    height, gap = side // 2, 1 + side % 2
    reach = side - gap
    bits = max(1, (reach - 11) // 2)  # more would leave the buckets too small to pay
    shift = (reach - bits) // 2
    cuts = 0, shift, shift + bits, reach
    pools, held = np.zeros(height * POOL, np.uint32), np.zeros(height, np.int64)
    gaps, counts = np.ones(height, np.int64), np.zeros(len(pieces), np.int64)
    fresh, halves = np.empty((2, 4 * SPILL), np.uint32), np.empty((2, 2, 4 * SPILL), np.uint32)
    buckets = np.zeros((2, 2, 1 << 2 * bits), np.int64)
    space = np.empty((6 * LANES << shift + 1) + LANES, np.uint32)
    skip = -(np.int64(space.ctypes.data) // space.itemsize) % LANES  # to a register's boundary
    tables = space[skip : len(space) - LANES + skip].reshape(2, 3, -1)
    work = np.empty(BLOCK, np.uint32), np.empty(LANES, np.uint32), tables
    for number in range(len(pieces)):
        found = 0
        for half in (UPPER, LOWER):
            allowed, found = pieces[number, half], 0
            begin(pools, held, allowed)
            while refill(pools, held, allowed, gaps, stop):
                if found + SPILL > fresh.shape[1]:
                    fresh = np.concatenate((fresh, fresh), axis=1)
                    halves = np.concatenate((halves, halves), axis=2)
                found = _emit(pools, held, allowed, reach, gap, fresh, found)
            if not found:
                break
            # Seen from below, a descending diagonal runs the other way.
            one, other = fresh[half, :found], fresh[1 - half, :found]
            _sort(one, other, shift, bits, buckets[half, 0], buckets[half, 1], halves[half])
        for at in range(0, found, BLOCK):
            if stopped(stop):
                return counts
            size = min(BLOCK, found - at)
            counts[number] += _join_block(halves, at, size, buckets[UPPER], cuts, work)
    return counts
