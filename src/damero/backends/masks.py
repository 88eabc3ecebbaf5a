"""Whole arrays of sets, each as the bits of an integer, for searches that NumPy runs by levels."""

import numpy as np

from damero.model.cell import Array

_BITS_A_BYTE = 8
_WORD_BYTES = (1, 2, 4, 8)


def members(sets: Array, width: int) -> tuple[Array, Array]:
    """For each bit that is set, the index of its set and its position, which is under `width`.

    They come set by set, and within a set from the lowest bit.
    """
    word_bytes = next(size for size in _WORD_BYTES if size * _BITS_A_BYTE >= width)
    words = sets.astype(f"<u{word_bytes}")
    flags = np.unpackbits(words.view(np.uint8), bitorder="little").view(bool)
    places = np.flatnonzero(flags).astype(np.int64, copy=False)
    word_bits = word_bytes * _BITS_A_BYTE  # a power of two, so that no division is needed
    return places >> (word_bits.bit_length() - 1), places & (word_bits - 1)
