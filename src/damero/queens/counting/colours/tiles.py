"""Count one tile: list the placements of its four quarters, pack two of them, and join them."""

from collections.abc import Sequence
from math import comb

import numpy as np

from damero.backends.kernels import stopped
from damero.backends.lanes import LANES
from damero.model.cell import Array
from damero.model.widths import LANE_BITS
from damero.queens.counting.colours import join, packing
from damero.queens.counting.colours.lists import PARTS, lists_of, part_sizes, table_sizes
from damero.queens.counting.colours.plan import MOST_TABLED, Share, Tile
from damero.queens.counting.colours.quarters import Quarter, placements_on
from damero.queens.counting.colours.tables import Join

_SPARE_KEY_BITS = 2  # beyond those that tell a list's registers apart
_LEAST_SPARSE_LENGTH = 4000  # a shorter list has too few registers for keys to skip many
_WALKED_PER_ENTRY = 40  # with fewer, a sparse join's tables would cost more than they save
_ALWAYS_TABLED = 2 * PARTS


def count(tile: Tile, stop: Array) -> int:
    """The placements of a tile, each taken as many times as its weight."""
    if stopped(stop):
        return 0
    a, b, c, d = tile.sets
    white, black = tile.white, tile.black
    is_white_heavy = white.clashes > black.clashes
    if max(white.walked, black.walked) > MOST_TABLED:  # the light one must fit the tables
        is_white_heavy = white.walked > black.walked
    whites = _joined(white, (a.masks, b.masks, c.masks, d.masks), is_white_heavy)
    blacks = _joined(black, (~b.masks, ~a.masks, ~c.masks, ~d.masks), not is_white_heavy)
    weights = a.weights[:, np.newaxis] * b.factors(a)
    a_numbers, b_numbers = np.nonzero(weights)
    lists = (a_numbers, b_numbers) if is_white_heavy else (b_numbers, a_numbers)
    pairs = np.stack([a_numbers, *lists], axis=1, dtype=np.int64)
    light, heavy = (blacks, whites) if is_white_heavy else (whites, blacks)
    totals = join.count_each(light, heavy, pairs, c.factors(a), d.factors(a), stop)
    by_pair = zip(totals.tolist(), weights[a_numbers, b_numbers].tolist(), strict=True)
    return sum(total * weight for total, weight in by_pair)


def _joined(share: Share, sets: Sequence[Array], is_heavy: bool) -> Join:
    """A colour, ready for the join. `sets` has the rows of its two quarters, then their columns."""
    colour, (packed_rows, walked_rows, packed_cols, walked_cols) = share.colour, sets
    key_bits, tabled = 0, share.walked
    length = _length(colour.packed, share.packed, packed_cols)
    if is_heavy and share.is_sparse and (length >= _LEAST_SPARSE_LENGTH or tabled > MOST_TABLED):
        registers = length // (LANES * LANE_BITS)
        key_bits = min(registers.bit_length() + _SPARE_KEY_BITS, colour.code_bits)
        most_entries = _length(colour.walked, share.walked, walked_cols) // _WALKED_PER_ENTRY
        tabled = min(tabled, MOST_TABLED)
        while tabled > _ALWAYS_TABLED and table_sizes(tabled, colour.walked).sum() > most_entries:
            tabled -= 1
    keys = np.arange(1 << key_bits, dtype=np.int64)
    # In Gray order, neighbouring keys differ in one bit, so a register's keys have many in common.
    in_gray_order = np.argsort(keys ^ (keys >> 1)).astype(np.int64)
    shift = colour.code_bits - key_bits
    packed = lists_of(colour.packed, packed_rows, packed_cols, 0, in_gray_order, shift)
    walked = lists_of(colour.walked, walked_rows, walked_cols, tabled, keys, shift)
    registers_of = packing.in_order if key_bits else packing.by_columns
    sizes = np.array(part_sizes(tabled), np.int64)
    entries = int(table_sizes(tabled, colour.walked).sum())
    return Join(packed, registers_of(packed, colour.code_bits), walked, sizes, entries, key_bits)


def _length(quarter: Quarter, queens: int, col_sets: Array) -> int:
    """About how many placements a list has."""
    every = placements_on(queens, quarter.width, 2 * quarter.width)
    return every * len(col_sets) // comb(quarter.width, queens)
