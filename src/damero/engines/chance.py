"""Random numbers for kernels: the same stream whether compiled or not, and on every platform."""

import hashlib
from random import Random

import numpy as np

from damero.core.cell import Array
from damero.engines.bits import lowest, size
from damero.engines.kernels import helper

_MULTIPLIER = 2083801278  # Marsaglia's multiply-with-carry, which stays within int64


def dice(*seeds: int) -> Array:
    """A generator's state. Kernels roll a copy, as they may change no input."""
    digest = hashlib.sha256(repr([int(seed) for seed in seeds]).encode()).digest()
    return np.array([int.from_bytes(digest[:7]) + 1], np.int64)


@helper
def below(state: Array, bound: int) -> int:
    """A number from 0 to `bound` − 1, for bounds under 2³¹."""
    state[0] = _MULTIPLIER * (state[0] & 0xFFFFFFFF) + (state[0] >> 32)
    return int((state[0] & 0xFFFFFFFF) * bound >> 32)


@helper
def any_bit(state: Array, bits: int) -> int:
    """The position of one of the bits that are set."""
    for _ in range(below(state, size(bits))):
        bits &= bits - 1
    return lowest(bits)


@helper
def shuffle(state: Array, items: Array) -> None:
    for last in range(len(items) - 1, 0, -1):
        other = below(state, last + 1)
        items[last], items[other] = items[other], items[last]


def shuffled(items: Array, seed: int) -> Array:
    """A copy in random order, for use outside kernels."""
    chance = Random(seed)
    return items[np.argsort([chance.random() for _ in range(len(items))])]
