"""Random numbers for kernels: the same stream whether compiled or not, and on every platform."""

import hashlib
from random import Random

import numpy as np

from damero.backends.bits import lowest, size
from damero.backends.kernels import helper
from damero.model.cell import Array

SEED_BITS = 64  # for callers that draw a seed at random

# The generator is Marsaglia's multiply-with-carry, which stays within int64. Its state is one
# integer: the last number drawn in the low 32 bits, and the carry above them.
_MULTIPLIER = 2083801278
_DRAW_BITS = 32
_DRAW_MASK = (1 << _DRAW_BITS) - 1
_FRACTION_STEPS = 1 << 30
_SEED_BYTES = 7  # so that the first carry is under the multiplier


def seeded(*seeds: int) -> Array:
    """A generator's state, fixed by the seeds. Kernels copy it, as they may change no input."""
    digest = hashlib.sha256(repr([int(seed) for seed in seeds]).encode()).digest()
    state = int.from_bytes(digest[:_SEED_BYTES]) + 1  # a state of 0 would stay 0
    return np.array([state], np.int64)


@helper
def below(state: Array, bound: int) -> int:
    """A random number from 0 to `bound` − 1, for bounds under 2³¹. The state moves on."""
    carry = state[0] >> _DRAW_BITS
    state[0] = _MULTIPLIER * (state[0] & _DRAW_MASK) + carry
    drawn = state[0] & _DRAW_MASK
    return int((drawn * bound) >> _DRAW_BITS)


@helper
def fraction(state: Array) -> float:
    """A random number from 0 up to but not including 1."""
    return below(state, _FRACTION_STEPS) / _FRACTION_STEPS


@helper
def any_bit(state: Array, bits: int) -> int:
    """The position of one of the bits that are set, chosen at random."""
    for _ in range(below(state, size(bits))):
        bits &= bits - 1  # drop the lowest
    return lowest(bits)


@helper
def shuffle(state: Array, items: Array) -> None:
    """Put the items in random order, in place."""
    for last in range(len(items) - 1, 0, -1):
        other = below(state, last + 1)
        items[last], items[other] = items[other], items[last]


def shuffled(items: Array, seed: int) -> Array:
    """A copy of the items in random order, for use outside kernels."""
    rng = Random(seed)
    return items[np.argsort([rng.random() for _ in range(len(items))])]
