"""Squares of other numbers than 1 to order²: a progression, or a chosen sum."""

from random import Random

import numpy as np

from damero.core.budget import Budget
from damero.core.cell import Array
from damero.core.outcome import Solution
from damero.puzzles.magic.complete import complete
from damero.puzzles.magic.methods import usual
from damero.puzzles.magic.rules import normal_constant

_SEARCHED_ORDER = 1000


def progression(normal: Array, first: int, increment: int, budget: Budget) -> Array:
    """The square with `first` for 1, and so on up. It may reuse the array."""
    reach = abs(first) + abs(increment) * normal.size
    kind = np.int32 if reach < 2**31 else np.int64 if reach < 2**63 else object
    if kind is object:
        # A row at a time: NumPy lets no other thread run while it works on Python's integers.
        square = np.empty(normal.shape, object)
        for row, numbers in enumerate(normal):
            budget.check_if_strict()
            square[row] = (numbers.astype(object) - 1) * increment + first
        return square
    square = normal.astype(kind, copy=False)
    square -= 1
    square *= increment
    square += first
    return square


def with_remainder(order: int, total: int, chance: Random, budget: Budget) -> Array:
    """Distinct numbers whose sum no shift reaches: one cell in each line takes the remainder."""
    while True:
        cells = _one_in_each_line(order, chance)
        if order > _SEARCHED_ORDER:
            # Numbers `order` apart leave room for any remainder.
            normal, gap = usual(order).module.build(order), order
            break
        # With the largest numbers in those cells, raising them meets no other.
        largest = order * order - np.arange(order, dtype=np.int64)
        outcome = complete(order, cells, largest, chance.getrandbits(64), budget)
        if isinstance(outcome, Solution):
            normal, gap = outcome.value, 1
            break
    shift, remainder = divmod(total - gap * normal_constant(order), order)
    square = progression(normal, gap + shift + remainder, gap, budget)
    square -= remainder
    square[*cells.T] += remainder
    return square


def _one_in_each_line(order: int, chance: Random) -> Array:
    rows = np.arange(order, dtype=np.int64)
    while True:
        cols = np.array(chance.sample(range(order), order), np.int64)
        if np.sum(cols == rows) == np.sum(cols == rows[::-1]) == 1:
            return np.stack([rows, cols], axis=1)
