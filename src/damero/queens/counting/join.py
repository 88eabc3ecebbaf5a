"""The vector join: count the pairs of an upper and a lower half board that share no diagonal.

`crossings` reduces each half to a code, and both sides are sorted into *buckets* by their codes'
keys. The lower halves are then cut into `blocks`. Being sorted, the halves of a block have several
crossings in common, and every upper bucket whose key has one of those is skipped.
"""

import numpy as np

from damero.backends.kernels import Kernel, helper, stopped
from damero.backends.lanes import LANES, splat, sum_lanes
from damero.model.cell import Array
from damero.queens.counting.blocks import BLOCK, TABLES, USERS, count_fitting, tabulate
from damero.queens.counting.crossings import (
    BATCH_HALVES,
    CODEBOOK,
    LOWER,
    PARTS,
    UPPER,
    emit,
    encode,
    rate_crossings,
    shape_of,
    write_codebook,
)
from damero.queens.counting.pools import POOL, begin, refill


@Kernel
def join_each(pieces: Array, side: int, stop: Array) -> Array:
    """For each piece, the number of pairs of an upper and a lower half that fit together.

    `pieces[piece, half, row]` is a mask of allowed columns, with rows counted from the edge in.
    """
    shape = shape_of(side)
    height, _, crossings, key_width = shape
    # The arrays are all flat and made by `empty`, since each further kind is slow to compile.
    pools = np.empty(height * POOL, np.uint32)
    held, gaps = np.empty(height, np.int64), np.empty(height, np.int64)
    for row in range(height):
        held[row], gaps[row] = 0, 1
    descending, rising = np.empty(BATCH_HALVES, np.uint32), np.empty(BATCH_HALVES, np.uint32)
    clashes, codebook = np.empty(2 * crossings, np.int64), np.empty(CODEBOOK, np.int64)
    unsorted = np.empty(BATCH_HALVES, np.int64)  # it doubles when it runs out
    upper = lower = unsorted
    bounds = np.empty(2 << key_width, np.int64)
    users = np.empty(USERS, np.uint32)
    space = np.empty(TABLES + LANES, np.uint32)
    skip = -(np.int64(space.ctypes.data) // space.itemsize) % LANES  # to a register's boundary
    tables = space[skip:]

    counts = np.empty(len(pieces), np.int64)
    for number in range(len(pieces)):
        clashing = rate_crossings(pieces[number], shape, clashes)
        part_width = max(1, (clashing - key_width + PARTS - 1) // PARTS)
        key_shift = PARTS * part_width
        write_codebook(clashes, key_shift + key_width, codebook)
        for half in (LOWER, UPPER):  # in this order, so that `bounds` is left with the upper's
            allowed = pieces[number, half]
            # The lower half is filled upside down, which swaps its diagonals.
            masks = (rising, descending) if half == LOWER else (descending, rising)
            found = 0
            begin(pools, held, allowed)
            while refill(pools, held, allowed, gaps, stop):
                if found + BATCH_HALVES > len(unsorted):
                    full, unsorted = unsorted, np.empty(2 * len(unsorted), np.int64)
                    _copy(full, found, unsorted)
                batch = emit(pools, held, allowed, shape, masks)
                encode(descending, rising, crossings, codebook, unsorted[found : found + batch])
                found += batch
            in_order = np.empty(found, np.int64)
            _sort(unsorted, key_shift, bounds, in_order)
            if half == LOWER:
                lower = in_order
            else:
                upper = in_order
        counts[number] = 0
        for first in range(0, len(lower), BLOCK):
            if stopped(stop):
                return counts
            block = lower[first : first + BLOCK]
            tabulate(block, part_width, key_width, users, tables)
            counts[number] += _join_block(block, upper, bounds, part_width, key_width, tables)
    return counts


@helper
def _copy(codes: Array, count: int, out: Array) -> None:
    """Copy the first `count` codes. Assigning to a slice would be slow to compile."""
    for index in range(count):
        out[index] = codes[index]


@helper
def _sort(codes: Array, key_shift: int, bounds: Array, out: Array) -> None:
    """Fill `out` with the first of the codes, bucket by bucket.

    `bounds` gets the start of each key's bucket, and then the end of each. The keys come in Gray
    order. Neighbouring buckets then differ in one crossing, so the halves of a block have many in
    common.
    """
    keys = len(bounds) // 2
    starts, ends = bounds[:keys], bounds[keys:]
    if keys == 1:
        starts[0], ends[0] = 0, len(out)
        _copy(codes, len(out), out)
        return
    # First `ends` counts each bucket's halves. An unsigned index spares the test for a negative.
    for rank in range(keys):
        ends[rank] = 0
    for index in range(len(out)):
        ends[np.uint32(codes[index] >> key_shift)] += 1
    filled = 0
    for rank in range(keys):
        gray = rank ^ (rank >> 1)
        size = ends[gray]
        starts[gray] = ends[gray] = filled
        filled += size
    for index in range(len(out)):
        code = codes[index]
        key = np.uint32(code >> key_shift)
        place = np.uint32(ends[key])
        out[place] = code
        ends[key] = place + 1


@helper
def _join_block(
    block: Array, upper: Array, bounds: Array, part_width: int, key_width: int, tables: Array
) -> int:
    """How many pairs fit, of any upper half and one of the block that `tables` describes."""
    common = -1
    for index in range(len(block)):
        common &= block[index]
    keys = 1 << key_width
    possible = (keys - 1) & ~(common >> (PARTS * part_width))  # the bits that a key may have
    key = possible
    total = splat(0)
    while True:
        bucket = upper[bounds[key] : bounds[keys + key]]
        total = total + count_fitting(bucket, key, part_width, key_width, tables)
        if key == 0:
            return int(sum_lanes(total))
        key = (key - 1) & possible  # the next smaller key that has only those bits
