"""Squares of other numbers than 1 to order²: a progression, or a chosen sum."""

from random import Random

import numpy as np

from damero.backends.rng import SEED_BITS
from damero.magic.constructions import usual
from damero.magic.geometry import normal_constant
from damero.magic.number_set import Conditions
from damero.magic.solvers.portfolio import around
from damero.model.budget import Budget
from damero.model.cell import Array
from damero.model.outcome import Solution
from damero.model.widths import MOST_INT32, MOST_INT64

_SEARCHED_ORDER = 1000  # above this order, a search for the square would take too long


def progression(normal: Array, first: int, increment: int, budget: Budget) -> Array:
    """A normal square with `first` for 1, `first + increment` for 2, and so on.

    The array `normal` may be overwritten.
    """
    largest = abs(first) + abs(increment) * normal.size
    if largest > MOST_INT64:
        return _wide_progression(normal, first, increment, budget)
    square: Array = normal.astype(np.int32 if largest <= MOST_INT32 else np.int64, copy=False)
    square -= 1
    square *= increment
    square += first
    return square


def _wide_progression(normal: Array, first: int, increment: int, budget: Budget) -> Array:
    """A `progression` in Python's integers, for numbers that do not fit int64."""
    square = np.empty(normal.shape, object)
    # A row at a time: NumPy lets no other thread run while it works on Python's integers.
    for row, numbers in enumerate(normal):
        budget.check_if_strict()
        square[row] = (numbers.astype(object) - 1) * increment + first
    return square


def with_remainder(order: int, total: int, rng: Random, budget: Budget) -> Array:
    """A magic square of distinct numbers, for a `total` that consecutive ones cannot give.

    All the numbers are shifted alike, to come as near to the total as they can. What remains of it
    is added to one cell in each line, which must not make any two numbers equal.
    """
    if order > _SEARCHED_ORDER:
        cells = _one_in_each_line(order, rng)
        normal = usual(order).module.build(order)
        spacing = order  # numbers so far apart leave room for any remainder
    else:
        normal, cells = _with_largest_in_each_line(order, rng, budget)
        spacing = 1  # the largest numbers can be raised without meeting any other
    shift, remainder = divmod(total - spacing * normal_constant(order), order)
    # Every cell gets the remainder at first, so that the array's type has room for it.
    square = progression(normal, spacing + shift + remainder, spacing, budget)
    square -= remainder
    square[*cells.T] += remainder
    return square


def _with_largest_in_each_line(order: int, rng: Random, budget: Budget) -> tuple[Array, Array]:
    """A normal square with one of its `order` largest numbers in each line, and their cells."""
    largest = order * order - np.arange(order, dtype=np.int64)
    while True:
        cells = _one_in_each_line(order, rng)
        seed = rng.getrandbits(SEED_BITS)
        outcome = around(Conditions.normal(order), cells, largest, seed, budget)
        if isinstance(outcome, Solution):
            return outcome.value, cells


def _one_in_each_line(order: int, rng: Random) -> Array:
    """Random cells, of which every row, column and diagonal has exactly one."""
    rows = np.arange(order, dtype=np.int64)
    while True:
        cols = np.array(rng.sample(range(order), order), np.int64)
        on_descending = np.count_nonzero(cols == rows)
        on_rising = np.count_nonzero(cols == rows[::-1])
        if on_descending == 1 and on_rising == 1:
            return np.stack([rows, cols], axis=1)
