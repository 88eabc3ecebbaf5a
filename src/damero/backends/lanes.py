"""A register of 32-bit words as one value in a kernel, with the operators of an unsigned integer.

Each word is a *lane*, and an operator works on all the lanes at once. In plain Python the value is
a NumPy array. `vectors` has the machine code for each function here. Importing this module loads
Numba, since the number of lanes depends on it; see `optional.lazy_import`.
"""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

import numpy as np

from damero.backends.optional import NUMBA
from damero.model.cell import Array

Lanes: TypeAlias = Array
F = TypeVar("F", bound=Callable[..., Any])

if NUMBA.load():
    from damero.backends import vectors

    PATH = vectors.PATH  # which instructions are used
    LANES = vectors.LANES
else:
    PATH = "plain"
    LANES = 256  # a call to NumPy costs much the same for one word as for all these


def _instruction(function: F) -> F:
    """Mark a function that kernels compile to the code of its namesake in `vectors`."""
    if NUMBA.load():
        vectors.implement(function)
    return function


@_instruction
def splat(word: int) -> Lanes:
    """The same word in every lane."""
    return np.full(LANES, word & 0xFFFFFFFF, np.uint32)


@_instruction
def load(words: Array, at: int | np.int64) -> Lanes:
    """The words from `at` on, one in each lane."""
    return words[at : at + LANES].copy()


@_instruction
def store(words: Array, at: int, values: Lanes) -> None:
    """Write every lane to the words from `at` on."""
    words[at : at + LANES] = values


@_instruction
def where(condition: Lanes, values: Lanes) -> Lanes:
    """The values in the lanes whose condition is not zero, and zero in the others."""
    return np.where(condition, values, np.uint32(0))


@_instruction
def minimum(one: Lanes, other: Lanes) -> Lanes:
    """The lesser of the two in each lane."""
    return np.minimum(one, other)


@_instruction
def count_nonzero(values: Lanes) -> int:
    """How many lanes are not zero."""
    return int(np.count_nonzero(values))


@_instruction
def popcount(values: Lanes) -> Lanes:
    """Lanes whose sum is the number of bits set in all the values. One lane alone means nothing."""
    return np.asarray(np.bitwise_count(values), np.uint32)


@_instruction
def byte_counts(values: Lanes) -> Lanes:
    """In each byte, the number of its bits that are set."""
    return np.bitwise_count(values.view(np.uint8)).view(np.uint32)


@_instruction
def sum_lanes(values: Lanes) -> int:
    """The sum of the lanes."""
    return int(values.sum(dtype=np.int64))


@_instruction
def compress_store(words: Array, at: int, values: Lanes, keep: Lanes) -> None:
    """Store side by side the values whose `keep` is not zero, writing up to a whole register."""
    kept = values[keep != 0]
    words[at : at + len(kept)] = kept
