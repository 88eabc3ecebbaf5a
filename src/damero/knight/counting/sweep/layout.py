"""How a table lies in memory: in *blocks*, so that each can be freed once it has been read."""

import weakref
from typing import NamedTuple

import numpy as np

from damero.backends.memory import MEGABYTE
from damero.knight.counting.sweep import pairings
from damero.knight.counting.sweep.transitions import TransitionFinder
from damero.knight.counting.sweep.turns import ends_of
from damero.model.cell import Array

LIMB_BITS = 52  # an entry is the sum of fewer than 2¹¹ others, so a limb cannot overflow
_SHORT_BITS = 32
BLOCK_BYTES = 4 * MEGABYTE  # little enough to stay in the processor's cache while it is filled
_ROW_LENGTHS = np.array([pairings.how_many(k) for k in range(pairings.MOST_ENDS + 1)], np.int64)


class Width(NamedTuple):
    """How an entry is stored: as so many *limbs* of one type, the lowest first."""

    dtype: type[np.integer]
    limbs: int

    @classmethod
    def holding(cls, bits: int) -> "Width":
        if bits <= _SHORT_BITS:
            return cls(np.uint32, 1)
        return cls(np.int64, (bits + LIMB_BITS - 1) // LIMB_BITS)

    @property
    def entry_bytes(self) -> int:
        return np.dtype(self.dtype).itemsize * self.limbs

    @property
    def block_entries(self) -> int:
        """The entries in a block: a power of two, so that a long board keeps its layouts."""
        return BLOCK_BYTES >> (self.entry_bytes - 1).bit_length()


def row_lengths(patterns: Array) -> Array:
    """How many entries each pattern has."""
    return _ROW_LENGTHS.take(ends_of(patterns))


class TableLayout:
    """The blocks of a table. Each has as many whole rows as fit, or else one longer row."""

    def __init__(self, patterns: Array, block_entries: int) -> None:
        # Where each row begins in the whole table, and last where the table ends.
        self.starts = np.zeros(len(patterns) + 1, np.int64)
        row_lengths(patterns).cumsum(dtype=np.int64, out=self.starts[1:])
        cuts = [0]
        while cuts[-1] < len(patterns):
            fitting = self.starts.searchsorted(self.starts[cuts[-1]] + block_entries, side="right")
            cuts.append(max(int(fitting) - 1, cuts[-1] + 1))
        self.cuts = np.array(cuts, np.int64)  # each block's first pattern, and last their number
        self.sizes = np.diff(self.starts[self.cuts])  # the entries of each block

    def bytes_in(self, width: Width) -> Array:
        """The memory that each block takes."""
        return np.asarray(np.maximum(self.sizes * width.entry_bytes, BLOCK_BYTES))

    def block_of(self, patterns: Array) -> Array:
        """The block of each of the patterns that are at these places."""
        return np.asarray(self.cuts.searchsorted(patterns, side="right") - 1)


def blocks_read(
    finder: TransitionFinder, before: TableLayout, after: TableLayout
) -> list[set[int]]:
    """For each block of the later table, the blocks of the earlier one that it may draw on."""
    read: list[set[int]] = [set() for _ in after.sizes]
    for cuts in finder.earlier_cuts(after.cuts):
        firsts, lasts = before.block_of(cuts[:-1]), before.block_of(cuts[1:] - 1)
        for block in np.flatnonzero(cuts[:-1] < cuts[1:]).tolist():
            read[block].update(range(firsts[block], lasts[block] + 1))
    return read


class BlockPool:
    """Reuses the memory of freed blocks, which the system would leave idle beside new ones."""

    def __init__(self) -> None:
        self._idle: list[Array] = []  # threads only append and pop, so it needs no lock

    def zeros(self, entries: int, width: Width) -> Array:
        """Lend a block of zeros. The pool takes it back once it is dropped, so keep no view."""
        size = entries * width.entry_bytes
        if size > BLOCK_BYTES:
            return np.zeros(entries * width.limbs, width.dtype)
        try:
            space = self._idle.pop()
        except IndexError:
            space = np.empty(BLOCK_BYTES, np.uint8)
        space[:size].fill(0)
        block: Array = space[:size].view(width.dtype)
        weakref.finalize(block, self._idle.append, space)
        return block
