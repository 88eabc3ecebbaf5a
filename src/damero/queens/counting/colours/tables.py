"""The tables that test a walked placement against a whole register of packed ones.

The walked placement is cut into three *parts* of up to three queens. A table gives, for any part,
the register of those that it leaves in peace. So one *step* is three loads and two ANDs.
"""

from typing import NamedTuple

from damero.backends.kernels import helper, unsigned
from damero.backends.lanes import LANES, Lanes, load, store
from damero.model.cell import Array
from damero.queens.counting.colours.lists import FIELDS, PARTS, Lists
from damero.queens.counting.colours.packing import Packed


class Join(NamedTuple):
    """One colour of a tile."""

    lists: Lists  # those that are packed
    packed: Packed
    walked: Lists
    part_sizes: Array
    entries: int  # in the tables of all the parts
    key_bits: int  # 0 unless it is sparse


@helper
def tabulate(join: Join, register: int, walked: int, tables: Array, at: int, stride: int) -> None:
    """Fill a register's tables for a walked list. Their entries are `stride` apart, from `at`."""
    free, diagonals = join.packed.free, join.walked.diagonals
    start = register * (join.packed.code_bits + 1) * LANES
    width, queen = diagonals.shape[2], 0
    for part in range(PARTS):
        store(tables, at, load(free, start + join.packed.code_bits * LANES))
        length = stride
        for _ in range(join.part_sizes[part]):
            for col in range(width - 1, -1, -1):  # the first goes last, as it replaces the table
                descending = load(free, start + diagonals[walked, queen, col, 0] * LANES)
                cell = descending & load(free, start + diagonals[walked, queen, col, 1] * LANES)
                for entry in range(at, at + length, stride):
                    store(tables, entry + col * length, load(tables, entry) & cell)
            length *= width
            queen += 1
        at += length


@helper
def entries_of(words: Array, index: int, stride: int) -> tuple[int, int, int]:
    """Where the registers of a walked placement's parts are."""
    at = index * FIELDS
    return (
        int(words[unsigned(at + 1)]) * stride,
        int(words[unsigned(at + 2)]) * stride,
        int(words[unsigned(at + 3)]) * stride,
    )


@helper
def fitting(tables: Array, entries: tuple[int, int, int], at: int) -> Lanes:
    fit: Lanes = load(tables, entries[0] + at) & load(tables, entries[1] + at)
    return fit & load(tables, entries[2] + at)
