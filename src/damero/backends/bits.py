"""Sets as the bits of an integer. In a kernel, `size` and `lowest` are one instruction each."""

import numpy as np

from damero.model.cell import Array

WORD = 62  # bits that a kernel may use, so that `1 << WORD` still fits int64
_BITS_A_BYTE = 8
_WORD_BYTES = (1, 2, 4, 8)


def size(bits: int) -> int:
    """The number of bits that are set."""
    return int(bits).bit_count()


def lowest(bits: int) -> int:
    """The position of the lowest bit that is set."""
    return (int(bits) & -int(bits)).bit_length() - 1


def members(sets: Array, width: int) -> tuple[Array, Array]:
    """For each bit that is set, the index of its set and its position, which is under `width`.

    The members come set by set, and within a set from the lowest bit.
    """
    word_bytes = next(size for size in _WORD_BYTES if size * _BITS_A_BYTE >= width)
    words = sets.astype(f"<u{word_bytes}")
    flags = np.unpackbits(words.view(np.uint8), bitorder="little").view(bool)
    places = np.flatnonzero(flags).astype(np.int64, copy=False)
    word_bits = word_bytes * _BITS_A_BYTE  # a power of two, so that no division is needed
    return places >> (word_bits.bit_length() - 1), places & (word_bits - 1)
