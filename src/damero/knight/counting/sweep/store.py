"""The memory of a count's blocks, which is used again and again."""

import weakref

import numpy as np

from damero.knight.counting.sweep.layout import BLOCK_BYTES, Width
from damero.model.cell import Array


class Store:
    """Lends out blocks. Left to the system, freed ones would lie idle beside the new ones."""

    def __init__(self) -> None:
        self._idle: list[Array] = []  # threads only append and pop, so it needs no lock

    def zeros(self, entries: int, width: Width) -> Array:
        """A block of so many entries. It comes back when it is dropped, so keep no view of it."""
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
