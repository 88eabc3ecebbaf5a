"""What the join keeps of a half board: the diagonals that it sends across the middle.

These *crossings* begin as two masks, of the descending diagonals and of the rising ones. Each piece
then gives them places of its own in one integer, the half's *code*. The crossings on which its
halves are likeliest to clash come highest, and those on which they cannot are left out.

The top of a code is its *key*, and below that are four *parts* of equal width.
"""

from typing import NamedTuple

import numpy as np

from damero.backends.bits import size
from damero.backends.kernels import helper
from damero.backends.lanes import LANES, compress_store, count_nonzero, splat, where
from damero.model.cell import Array
from damero.queens.counting.pools import POOL, ROOM, load_boards, lowest_bit, padded_end

UPPER, LOWER = range(2)  # the halves
PARTS = 4
BATCH_HALVES = 2 * ROOM  # a batch gives at most two halves for each board
# A codebook has two pages for each mask: the codes of its low bits, and those of its high bits.
_PAGE = 1 << 11  # enough for half of the 21 crossings of the largest side
CODEBOOK = 4 * _PAGE
# The key has a bit for each of a mask's crossings beyond so many. A longer key would leave too few
# halves with each key to pay.
_UNKEYED_CROSSINGS = 11
_UNKEYED_SIDE = 17  # its pieces have the fewest halves, too few to be worth sorting


class Shape(NamedTuple):
    """The measures of a board's halves."""

    height: int
    middle_gap: int  # from the last row of one half to that of the other
    crossings: int  # in each mask
    key_width: int


@helper
def shape_of(side: int) -> Shape:
    middle_gap = 1 + side % 2
    crossings = side - middle_gap
    key_width = 0 if side == _UNKEYED_SIDE else max(2, crossings - _UNKEYED_CROSSINGS)
    return Shape(side // 2, middle_gap, crossings, key_width)


@helper
def rate_crossings(piece: Array, shape: Shape, clashes: Array) -> int:
    """Rate each crossing, descending ones first, by how likely a clash is. Say how many can clash.

    The measure is the columns that the diagonal passes in the upper half, times those in the lower.
    """
    height, middle_gap, crossings, _ = shape
    upper_cols, upper_descending, upper_rising = _reach(piece[UPPER], middle_gap)
    # The lower half is filled upside down, which swaps its diagonals.
    lower_cols, lower_rising, lower_descending = _reach(piece[LOWER], middle_gap)
    every_crossing = (1 << crossings) - 1
    descending = upper_descending & lower_descending & every_crossing
    rising = upper_rising & lower_rising & every_crossing
    span = (1 << height) - 1
    for crossing in range(crossings):
        # The columns of a diagonal that slants to the left from the middle, or to the right.
        left = (span << crossing) >> (height - 1)
        right = span << (crossing + middle_gap)
        clashes[crossing] = clashes[crossings + crossing] = 0
        if descending & (1 << crossing):
            clashes[crossing] = size(upper_cols & left) * size(lower_cols & right)
        if rising & (1 << crossing):
            clashes[crossings + crossing] = size(upper_cols & right) * size(lower_cols & left)
    return size(descending) + size(rising)


@helper
def _reach(allowed: Array, middle_gap: int) -> tuple[int, int, int]:
    """The masks of the columns, and of the two kinds of crossing, that a half could use."""
    cols = descending = rising = 0
    for row in range(len(allowed)):
        cols |= allowed[row]
        descending = (descending << 1) | allowed[row]
        rising = (rising >> 1) | allowed[row]
    return cols, descending, rising >> middle_gap


@helper
def write_codebook(clashes: Array, code_width: int, codebook: Array) -> None:
    """Give the crossings their bits, from the top one down, in the order of their `clashes`."""
    crossings = len(clashes) // 2
    start = 0  # the page's first crossing
    for page in range(0, CODEBOOK, _PAGE):
        is_low_page = page % (2 * _PAGE) == 0
        width = crossings // 2 if is_low_page else crossings - crossings // 2
        codebook[page] = 0
        filled = 1
        for crossing in range(start, start + width):
            ahead = 0
            for other in range(len(clashes)):
                wins_a_tie = other < crossing
                if clashes[other] + wins_a_tie > clashes[crossing]:
                    ahead += 1
            bit = 1 << (code_width - 1 - ahead) if clashes[crossing] else 0
            # Each crossing doubles the page: the masks with it are those without it, and its bit.
            with_it, without_it = codebook[page + filled :], codebook[page:]
            for mask in range(filled):
                with_it[mask] = without_it[mask] | bit
            filled *= 2
        start += width


@helper
def emit(pools: Array, held: Array, allowed: Array, shape: Shape, out: tuple[Array, Array]) -> int:
    """Give the batch its last two queens, and list the masks of the halves. Say how many."""
    descending_out, rising_out = out
    row = len(allowed) - 2
    pool_end = padded_end(pools, held, row)
    last_allowed = splat(allowed[row + 1])
    every_crossing = splat((1 << shape.crossings) - 1)
    end = 0
    for at in range(row * POOL, pool_end, LANES):
        cols, descending, rising, free = load_boards(pools, at)
        while count_nonzero(free):
            queen = lowest_bit(free)
            free = free ^ queen
            last_descending = (descending | queen) << splat(1)
            last_rising = (rising | queen) >> splat(1)
            attacked = cols | queen | last_descending | last_rising
            last_queen = where(queen, last_allowed & ~attacked)  # only one column is left
            # Drop the diagonals that leave the board before they reach the other half.
            compress_store(
                descending_out, end, (last_descending | last_queen) & every_crossing, last_queen
            )
            compress_store(
                rising_out, end, (last_rising | last_queen) >> splat(shape.middle_gap), last_queen
            )
            end += count_nonzero(last_queen)
    held[row] = 0
    return end


@helper
def encode(descending: Array, rising: Array, crossings: int, codebook: Array, codes: Array) -> None:
    """Fill `codes` with those of the halves that have these masks."""
    low_width = crossings // 2
    low_bits = (1 << low_width) - 1
    for index in range(len(codes)):
        down, up = descending[index], rising[index]
        # An unsigned index spares the test for a negative one.
        code = codebook[np.uint32(down & low_bits)]
        code |= codebook[np.uint64(_PAGE + (down >> low_width))]
        code |= codebook[np.uint64(2 * _PAGE + (up & low_bits))]
        code |= codebook[np.uint64(3 * _PAGE + (up >> low_width))]
        codes[index] = code
