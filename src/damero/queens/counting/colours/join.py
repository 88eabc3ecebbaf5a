"""The vector kernel, which counts a tile's placements for each pair of an a and a b.

The colour whose pairs clash less is *light*, and the other is *heavy*. The light one's counts fill
a matrix. So do the heavy one's, and the two are multiplied; unless it is sparse.
"""

from typing import NamedTuple

import numpy as np

from damero.backends.kernels import Kernel, stopped
from damero.backends.lanes import LANES
from damero.model.cell import Array
from damero.queens.counting.colours import dense, sparse
from damero.queens.counting.colours.packing import WIDE
from damero.queens.counting.colours.tables import Join


class _Room(NamedTuple):
    """The arrays that the join works in."""

    tables: Array
    matrices: tuple[Array, Array]  # the light colour's and the heavy one's
    factors: Array  # of each column of the light matrix
    columns: Array  # for each column of the heavy matrix, that of the same c in the light one


def count_each(
    light: Join, heavy: Join, pairs: Array, c_factors: Array, d_factors: Array, stop: Array
) -> Array:
    """For each pair of an a and a b, its placements, each taken by the lesser of its two factors.

    A pair is three numbers: its row of the factors, its heavy packed list and its heavy walked one.
    The light colour has those two the other way round.
    """
    c_sets, d_sets = c_factors.shape[1], d_factors.shape[1]
    row = -(-c_sets // LANES) * LANES
    tables = _aligned(max(light.entries, heavy.entries) * WIDE * LANES)
    matrices = _aligned(row * d_sets), _aligned(row * d_sets)
    room = _Room(tables, matrices, _aligned(row), np.zeros(c_sets, np.int64))
    queues = sparse.new_queues() if heavy.key_bits else None
    totals = np.zeros(len(pairs), np.int64)
    _join((light, heavy), pairs, c_factors, d_factors, room, queues, totals, stop)
    return totals


def _aligned(length: int) -> Array:
    """Words that start on a register's boundary, since a load across two cache lines is slow."""
    space = np.zeros(length + LANES, np.uint32)
    skip = -(space.ctypes.data // space.itemsize) % LANES
    return space[skip : skip + length]


@Kernel
def _join(
    colours: tuple[Join, Join],
    pairs: Array,
    c_factors: Array,
    d_factors: Array,
    room: _Room,
    queues: sparse.Queues | None,
    totals: Array,
    stop: Array,
) -> None:
    """Without `queues` the heavy colour is dense, and the sparse join is not even compiled."""
    light, heavy = colours
    matrix, row = room.matrices[0], len(room.factors)
    for pair in range(len(pairs)):
        a, packed, walked = pairs[pair, 0], pairs[pair, 1], pairs[pair, 2]
        for at in range(2 if queues is None else 1):
            lists = (packed, walked) if at else (walked, packed)
            dense.fill(colours[at], lists, d_factors[a], room.tables, room.matrices[at], stop)
        if stopped(stop):
            return
        columns = light.packed.positions[walked]
        for c in range(len(columns)):
            room.factors[columns[c]] = c_factors[a, c]
        dense.weigh(matrix, room.factors, d_factors[a])
        if queues is None:
            for c in range(len(columns)):
                room.columns[heavy.packed.positions[packed, c]] = columns[c]
            totals[pair] = dense.product(room.matrices[1], matrix, room.columns, row)
        else:
            counts = matrix, columns, row
            totals[pair] = sparse.total(heavy, packed, walked, room.tables, queues, counts, stop)
