"""A *block* of lower halves, with tables that test an upper half against all of them at once.

A block has as many halves as a register has bits, so that a register holds any set of them. For
each part of a code, a table gives, for any crossings in that part, the set of the block's halves
that use none of them. The key has two such tables, for its low bits and for the rest.
"""

import numpy as np

from damero.backends.kernels import helper
from damero.backends.lanes import LANES, Lanes, count_nonzero, load, popcount, splat, store
from damero.model.cell import Array
from damero.model.widths import LANE_BITS
from damero.queens.counting.crossings import PARTS

BLOCK = LANE_BITS * LANES  # halves
USERS = 2 * BLOCK  # words, for a register for each bit of a code
_TABLE = LANES << 8  # words, for the widest part
TABLES = (PARTS + 2) * _TABLE
_LOW_KEY, _HIGH_KEY = PARTS * _TABLE, (PARTS + 1) * _TABLE  # where the key's tables start
_LANE = (1 << LANE_BITS) - 1


@helper
def tabulate(block: Array, part_width: int, key_width: int, users: Array, tables: Array) -> None:
    """Fill the tables for the halves with these codes. `users` is room to work in."""
    for low_bit in range(0, PARTS * part_width + key_width, LANE_BITS):
        start = low_bit * LANES
        for index in range(len(block)):
            users[np.uint32(start + index)] = (block[index] >> low_bit) & _LANE
        _transpose(users, start)
    for lane in range(LANES):  # `_transpose` deals the halves out to the lanes in turn
        halves_in_lane = (len(block) - lane + LANES - 1) // LANES
        tables[lane] = (1 << halves_in_lane) - 1
    every_half = load(tables, 0)
    crossing = 0
    for table in range(0, TABLES, _TABLE):
        width = part_width
        if table == _LOW_KEY:
            width = key_width // 2
        elif table == _HIGH_KEY:
            width = key_width - key_width // 2
        # Each crossing doubles the table: the sets with it are those without it, less its users.
        store(tables, table, every_half)
        for bit in range(width):
            non_users = ~load(users, (crossing + bit) * LANES)
            filled = LANES << bit
            for at in range(table, table + filled, LANES):
                store(tables, at + filled, load(tables, at) & non_users)
        crossing += width


@helper
def _transpose(words: Array, start: int) -> None:
    """Turn a block of words into one register for each bit, holding the halves that have it.

    Each lane has a square matrix of bits. Its two off-diagonal quarters change places, then those
    of each quarter, and so on down to single bits.
    """
    step = LANE_BITS // 2
    low_bits = (1 << step) - 1  # the lower `step` bits of every 2 · `step`
    while step:
        for top in range(0, LANE_BITS, 2 * step):
            for at in range(start + top * LANES, start + (top + step) * LANES, LANES):
                above, below = load(words, at), load(words, at + step * LANES)
                differing = ((above >> splat(step)) ^ below) & splat(low_bits)
                store(words, at, above ^ (differing << splat(step)))
                store(words, at + step * LANES, below ^ differing)
        step //= 2
        low_bits ^= low_bits << step


@helper
def count_fitting(codes: Array, key: int, part_width: int, key_width: int, tables: Array) -> Lanes:
    """Lanes that add up to the pairs that fit, of one of the block and one of these upper halves.

    They all have this key, and so share its two look-ups.
    """
    low_key, high_key = key & ((1 << (key_width // 2)) - 1), key >> (key_width // 2)
    fit_key = load(tables, _LOW_KEY + low_key * LANES) & load(tables, _HIGH_KEY + high_key * LANES)
    if not count_nonzero(fit_key):
        return splat(0)
    part_bits = ((1 << part_width) - 1) * LANES
    total = splat(0)
    for index in range(len(codes)):
        fit = fit_key
        offsets = codes[index] * LANES  # so that each part is where its register is in its table
        for part in range(PARTS):
            fit = fit & load(tables, part * _TABLE + (offsets & part_bits))
            offsets >>= part_width
        total = total + popcount(fit)
    return total
