"""Grow a population of partial solutions into whole ones: sequential Monte Carlo.

At each step every member makes a random move, and its weight is multiplied by a factor. When the
weights have grown uneven, the population is drawn afresh in proportion to them. The product of the
mean factors is an unbiased estimate of the number of solutions, and a survivor is close to an even
draw among them. A puzzle's `Sampler` gives the moves.
"""

import math
from abc import ABC, abstractmethod
from typing import NamedTuple, TypeAlias

import numpy as np

from damero.backends.kernels import stopped
from damero.backends.rng import seeded
from damero.model.cell import Array

States: TypeAlias = tuple[Array, ...]  # each has a row for each member

_LEAST_EFFECTIVE_SHARE = 0.7  # of the members; with weights more uneven, they are drawn afresh
_MOST_SURVIVORS = 256  # that are made into solutions


class Sampler(ABC):
    """The moves of one problem. It must pickle, so that a cluster can run it."""

    steps: int
    member_bytes: int
    drawing_size: int  # the members that a random solution is drawn from
    member_seconds: float  # about how long one member takes from start to end, compiled
    plain_slowdown: int  # and how many times longer as plain Python

    @abstractmethod
    def begin(self, size: int, rng: np.random.Generator, small: bool) -> tuple[States, Array]:
        """So many members, and the logarithms of their weights."""

    @abstractmethod
    def move(self, states: States, step: int, rng: Array, small: bool, stop: Array) -> Array:
        """Move each member in place, and give the logarithms of their factors.

        A dead member's is −∞. It may be moved again, and what it then gives is ignored.
        """

    @abstractmethod
    def solutions(self, states: States) -> Array:
        """Members that have made every move, as a stack such as `Puzzle.solutions` gives."""

    def shares(self, solutions: Array) -> Array:
        """What each solution counts for, which up to symmetry is less than one."""
        return np.ones(len(solutions), np.float64)


class Population(NamedTuple):
    log_count: float  # the natural logarithm of its estimate, which is −∞ if it died out
    survivors: Array | None = None  # a stack of one solution, unless it died out


def grown(
    sampler: Sampler, size: int, seeds: tuple[int, ...], stop: Array, small: bool = False
) -> Population:
    """Take a population through every step. One that is `small` runs as plain Python."""
    kernel_rng = seeded(*seeds)
    rng = np.random.default_rng(int(kernel_rng[0]))
    states, log_weights = sampler.begin(size, rng, small)
    for step in range(sampler.steps + 1):
        heaviest = float(log_weights.max())
        if heaviest == -math.inf or stopped(stop):
            return Population(-math.inf)
        weights = np.exp(log_weights - heaviest)
        total = float(weights.sum())
        log_mean = heaviest + math.log(total / size)
        if step == sampler.steps:
            break
        if total * total < _LEAST_EFFECTIVE_SHARE * size * float(np.square(weights).sum()):
            parents = _resampled(weights, size, rng)
            states = tuple(part.take(parents, axis=0) for part in states)
            log_weights = np.full(size, log_mean, np.float64)
        log_weights += sampler.move(states, step, kernel_rng, small, stop)
    chosen = _resampled(weights, min(size, _MOST_SURVIVORS), rng)
    solutions = sampler.solutions(tuple(part[chosen] for part in states))
    one = int(rng.integers(len(solutions)))
    log_count = log_mean + math.log(sampler.shares(solutions).mean())
    return Population(log_count, solutions[one : one + 1].copy())


def _resampled(weights: Array, size: int, rng: np.random.Generator) -> Array:
    """So many members, by systematic resampling: each as often as its weight says, within one."""
    sums = np.cumsum(weights, dtype=np.float64)
    ends = np.minimum((sums / sums[-1] * size + rng.random()).astype(np.int32), size)
    copies = np.diff(ends, prepend=np.int32(0))  # in a browser, NumPy takes no wider counts
    return np.repeat(np.arange(len(weights), dtype=np.int32), copies)
