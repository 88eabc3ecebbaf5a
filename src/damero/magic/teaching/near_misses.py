"""Squares that are all but magic, for the question "is it magic?".

A pupil adds up the rows, then the columns, and then the diagonals. The level says how far that
must go: an easy miss shows in a row, a medium one in a column, and a hard one only in a diagonal.
"""

import math
from collections.abc import Iterator
from itertools import product
from random import Random

import numpy as np

from damero.magic import measures
from damero.magic.teaching.supply import MISS
from damero.model.cell import Array
from damero.model.levels import EASY, HARD

_NEAREST = 2  # of a square's hard misses, one of so many is taken


def near_miss(square: Array, level: str, limit: int | None, rng: Random) -> Array | None:
    """A square of different numbers above 0, with no sum over the limit, that is not magic."""
    order, constant = len(square), int(square[0].sum())
    misses = []
    for changed in _swaps(square) if level == HARD else _nudges(square, level == EASY, rng):
        sums = measures.line_sums(changed).of_all_lines()
        off = sum(abs(total - constant) for total in sums)
        is_fit = changed.min() > 0 and len(np.unique(changed)) == order * order
        if off and is_fit and max(sums) <= (limit or math.inf):
            if level != HARD:
                return changed
            misses.append((off, changed))
    misses.sort(key=lambda miss: miss[0])
    return rng.choice(misses[:_NEAREST])[1] if misses else None


def _nudges(square: Array, may_spoil_a_row: bool, rng: Random) -> Iterator[Array]:
    """The square with one number a little off; or with another in its row off the other way."""
    lines, amounts = range(len(square)), [amount for amount in range(-MISS, MISS + 1) if amount]
    choices = list(product(lines, lines, lines, amounts))
    for row, col, other, amount in rng.sample(choices, len(choices)):
        if other != col:
            changed = square.copy()
            changed[row, col] += amount
            if not may_spoil_a_row:
                changed[row, other] -= amount
            yield changed


def _swaps(square: Array) -> Iterator[Array]:
    """The square with two rows swapped, or two columns, which keeps all but the diagonals."""
    for one in range(len(square)):
        for other in range(one):
            order = list(range(len(square)))
            order[one], order[other] = other, one
            yield from (square[order], square[:, order])
