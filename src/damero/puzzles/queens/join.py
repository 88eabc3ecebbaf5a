"""The vector join: count the pairs of an upper and a lower half board that share no diagonal.

A half board comes down to its *crossings*: two masks of the descending and rising diagonals that
it sends across the middle. Each mask is split into a low, a central and a high part, and the two
central parts together are the half's *key*. Both sides are sorted into *buckets* by their keys.

The lower halves are then cut into *blocks*, with as many halves as a register has bits, so that a
register holds any set of them. For each part of each mask, a block has a table that gives, for any
crossings in that part, the set of its halves that use none of them. A bucket of upper halves shares
the two central look-ups, so four more test an upper half against the whole block. A bucket is
skipped if it has a crossing that all the block's halves have.
"""

from typing import NamedTuple

import numpy as np

from damero.core.cell import Array
from damero.core.widths import LANE_BITS
from damero.engines.kernels import Kernel, helper, stopped
from damero.engines.lanes import LANES, Lanes, added, alive, load, ones, pack, splat, store, where
from damero.puzzles.queens.pools import (
    POOL,
    ROOM,
    begin,
    load_boards,
    lowest_bit,
    padded_end,
    refill,
)

_UPPER, _LOWER = range(2)  # the halves
_DESCENDING, _RISING = range(2)  # the masks of crossings
_LOW, _CENTRE, _HIGH = range(3)  # the parts of a mask
_START, _END = range(2)  # the bounds of a bucket

_BLOCK = LANE_BITS * LANES  # halves
# Room for the halves that one batch emits, at most two for each board, and to pad the last block.
_SPILL = 4 * ROOM + _BLOCK
_FIRST_CAPACITY = 4 * _SPILL  # halves; it doubles when it runs out
# The central part takes half of the crossings beyond so many. A longer key would leave the buckets
# too small to pay.
_UNKEYED_CROSSINGS = 11


class _PartWidths(NamedTuple):
    """How many bits each part of a mask of crossings has."""

    low: int
    centre: int
    high: int


class _BlockRoom(NamedTuple):
    """The arrays that are filled again for each block."""

    users: Array  # for each crossing of one mask, a register of the halves that use it
    members: Array  # a register of all the block's halves
    tables: Array  # for each mask and each part, a register for each set of its crossings


@Kernel
def join_each(pieces: Array, side: int, stop: Array) -> Array:
    """For each piece, the number of pairs of an upper and a lower half that fit together.

    `pieces[piece, half, row]` is a mask of allowed columns, with rows counted from the edge in.
    """
    height = side // 2
    middle_gap = 1 + side % 2  # from the last row of one half to that of the other
    crossings = side - middle_gap
    widths = _part_widths(crossings)

    pools = np.zeros(height * POOL, np.uint32)
    held = np.zeros(height, np.int64)
    gaps = np.ones(height, np.int64)
    unsorted = np.empty((2, _FIRST_CAPACITY), np.uint32)  # by mask
    halves = np.empty((2, 2, _FIRST_CAPACITY), np.uint32)  # by half and mask
    buckets = np.zeros((2, 2, 1 << (2 * widths.centre)), np.int64)  # by half, bound and key
    table_words = LANES << (widths.low + 1)  # no part is more than one bit wider than the low one
    space = np.empty(2 * 3 * table_words + LANES, np.uint32)
    skip = -(np.int64(space.ctypes.data) // space.itemsize) % LANES  # to a register's boundary
    tables = space[skip : len(space) - LANES + skip].reshape(2, 3, -1)  # by mask and part
    room = _BlockRoom(np.empty(_BLOCK, np.uint32), np.empty(LANES, np.uint32), tables)

    counts = np.zeros(len(pieces), np.int64)
    for number in range(len(pieces)):
        found = 0
        for half in (_UPPER, _LOWER):
            allowed = pieces[number, half]
            found = 0
            begin(pools, held, allowed)
            while refill(pools, held, allowed, gaps, stop):
                if found + _SPILL > unsorted.shape[1]:
                    unsorted = np.concatenate((unsorted, unsorted), axis=1)
                    halves = np.concatenate((halves, halves), axis=2)
                found = _emit(pools, held, allowed, crossings, middle_gap, unsorted, found)
            if not found:
                break
            descending, rising = unsorted[_DESCENDING, :found], unsorted[_RISING, :found]
            if half == _LOWER:  # it was filled upside down, which swaps the diagonals
                descending, rising = rising, descending
            _sort(descending, rising, widths, buckets[half], halves[half])
        # By now `found` is the number of lower halves, or 0 if either side has none.
        for first in range(0, found, _BLOCK):
            if stopped(stop):
                return counts
            size = min(_BLOCK, found - first)
            _tabulate_block(halves[_LOWER], first, size, widths, room)
            counts[number] += _join_block(halves, first, size, buckets[_UPPER], widths, tables)
    return counts


@helper
def _part_widths(crossings: int) -> _PartWidths:
    centre = max(1, (crossings - _UNKEYED_CROSSINGS) // 2)
    low = (crossings - centre) // 2
    return _PartWidths(low, centre, crossings - low - centre)


@helper
def _emit(
    pools: Array, held: Array, allowed: Array, crossings: int, middle_gap: int, out: Array, end: int
) -> int:
    """Give the batch its last two queens, and append the crossings of the halves that result.

    `out` is filled up to `end`, and the new end is returned.
    """
    row = len(allowed) - 2
    pool_end = padded_end(pools, held, row)
    last_allowed = splat(allowed[row + 1])
    every_crossing = splat((1 << crossings) - 1)
    for at in range(row * POOL, pool_end, LANES):
        cols, descending, rising, free = load_boards(pools, at)
        while alive(free):
            queen = lowest_bit(free)
            free = free ^ queen
            last_descending = (descending | queen) << splat(1)
            last_rising = (rising | queen) >> splat(1)
            attacked = cols | queen | last_descending | last_rising
            last_queen = where(queen, last_allowed & ~attacked)  # only one column is left
            # Drop the diagonals that leave the board before they reach the other half.
            pack(out[_DESCENDING], end, (last_descending | last_queen) & every_crossing, last_queen)
            pack(out[_RISING], end, (last_rising | last_queen) >> splat(middle_gap), last_queen)
            end += alive(last_queen)
    held[row] = 0
    return end


@helper
def _key(descending: int, rising: int, widths: _PartWidths) -> int:
    """The central parts of a half's two masks, side by side."""
    centre_mask = (1 << widths.centre) - 1
    descending_centre = (descending >> widths.low) & centre_mask
    rising_centre = (rising >> widths.low) & centre_mask
    return (descending_centre << widths.centre) | rising_centre


@helper
def _sort(
    descending: Array, rising: Array, widths: _PartWidths, buckets: Array, out: Array
) -> None:
    """Copy the halves into `out`, bucket by bucket, and note each key's bounds in `buckets`.

    The keys come in Gray order. Neighbouring buckets then differ in one crossing, so the halves of
    a block have many in common.
    """
    starts, ends = buckets[_START], buckets[_END]
    # First `ends` counts each bucket's halves. An unsigned index spares the test for a negative.
    ends[:] = 0
    for index in range(len(descending)):
        ends[np.uint32(_key(descending[index], rising[index], widths))] += 1
    filled = 0
    for rank in range(len(ends)):
        gray = rank ^ (rank >> 1)
        size = ends[gray]
        starts[gray] = ends[gray] = filled
        filled += size
    for index in range(len(descending)):
        key = np.uint32(_key(descending[index], rising[index], widths))
        place = np.uint32(ends[key])
        out[_DESCENDING, place], out[_RISING, place] = descending[index], rising[index]
        ends[key] = place + 1


@helper
def _tabulate_block(
    lower: Array, first: int, size: int, widths: _PartWidths, room: _BlockRoom
) -> None:
    """Fill the tables for the block of `size` lower halves from `first` on."""
    for lane in range(LANES):  # `_transpose` deals the halves out to the lanes in turn
        halves_in_lane = (size - lane + LANES - 1) // LANES
        room.members[lane] = (1 << halves_in_lane) - 1
    for mask in (_DESCENDING, _RISING):
        _transpose(lower[mask], first, room.users)
        first_crossing = 0
        for part in (_LOW, _CENTRE, _HIGH):
            _tabulate_part(room, first_crossing, widths[part], room.tables[mask, part])
            first_crossing += widths[part]


@helper
def _transpose(masks: Array, first: int, users: Array) -> None:
    """Turn a block of masks into one register for each crossing, holding the halves that use it.

    Each lane has a square matrix of bits. Its two off-diagonal quarters change places, then those
    of each quarter, and so on down to single bits.
    """
    for at in range(0, _BLOCK, LANES):
        store(users, at, load(masks, first + at))
    step = LANE_BITS // 2
    low_bits = (1 << step) - 1  # the lower `step` bits of every 2 · `step`
    while step:
        for top in range(0, LANE_BITS, 2 * step):
            for at in range(top * LANES, (top + step) * LANES, LANES):
                above, below = load(users, at), load(users, at + step * LANES)
                differing = ((above >> splat(step)) ^ below) & splat(low_bits)
                store(users, at, above ^ (differing << splat(step)))
                store(users, at + step * LANES, below ^ differing)
        step //= 2
        low_bits ^= low_bits << step


@helper
def _tabulate_part(room: _BlockRoom, first_crossing: int, width: int, table: Array) -> None:
    """For every set of the part's crossings, the halves that use none of them.

    Each crossing doubles the table: the sets with it are those without it, less its users.
    """
    store(table, 0, load(room.members, 0))
    for bit in range(width):
        non_users = ~load(room.users, (first_crossing + bit) * LANES)
        filled = LANES << bit
        for at in range(0, filled, LANES):
            store(table, at + filled, load(table, at) & non_users)


@helper
def _join_block(
    halves: Array, first: int, size: int, buckets: Array, widths: _PartWidths, tables: Array
) -> int:
    """How many pairs fit, of any upper half and one of the block that `tables` describes."""
    common_descending = _common(halves[_LOWER, _DESCENDING, first : first + size])
    common_rising = _common(halves[_LOWER, _RISING, first : first + size])
    possible = _key(~common_descending, ~common_rising, widths)  # the bits that a key may have
    key = possible
    total = 0
    while True:
        start, end = buckets[_START, key], buckets[_END, key]
        descending = halves[_UPPER, _DESCENDING, start:end]
        rising = halves[_UPPER, _RISING, start:end]
        total += _join_bucket(descending, rising, key, widths, tables)
        if key == 0:
            return total
        key = (key - 1) & possible  # the next smaller key that has only those bits


@helper
def _common(masks: Array) -> int:
    """The bits that all the masks have."""
    common = np.uint32(0xFFFFFFFF)
    for index in range(len(masks)):
        common &= masks[index]
    return int(common)


@helper
def _join_bucket(
    descending: Array, rising: Array, key: int, widths: _PartWidths, tables: Array
) -> int:
    """How many pairs fit, of one of these upper halves with this key and one of the block."""
    descending_centre = key >> widths.centre
    rising_centre = key & ((1 << widths.centre) - 1)
    fit_centre = load(tables[_DESCENDING, _CENTRE], descending_centre * LANES)
    fit_centre = fit_centre & load(tables[_RISING, _CENTRE], rising_centre * LANES)
    total = splat(0)
    for index in range(len(descending)):
        fit_descending = _fit_outer(tables[_DESCENDING], np.int64(descending[index]), widths)
        fit_rising = _fit_outer(tables[_RISING], np.int64(rising[index]), widths)
        total = total + ones(fit_descending & fit_rising & fit_centre)
    return int(added(total))


@helper
def _fit_outer(tables: Array, mask: np.int64, widths: _PartWidths) -> Lanes:
    """The block's halves that use no crossing in the low part or the high part of a mask."""
    low = mask & ((1 << widths.low) - 1)
    high = mask >> (widths.low + widths.centre)
    fit: Lanes = load(tables[_LOW], low * LANES) & load(tables[_HIGH], high * LANES)
    return fit
