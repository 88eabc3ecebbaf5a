"""Squares drawn at random."""

from random import Random

import numpy as np

from damero.core.budget import Budget
from damero.core.cell import Array, as_pairs
from damero.core.outcome import Solution
from damero.puzzles.magic import methods
from damero.puzzles.magic.complete import complete

_SEARCHED_ORDER = 200


def random_square(order: int, chance: Random, budget: Budget) -> Array:
    if order > _SEARCHED_ORDER:
        lines = _symmetric(order, chance)
        return _rearranged(methods.usual(order).module.build(order), lines, lines)
    outcome = complete(order, as_pairs(()), np.zeros(0, np.int64), chance.getrandbits(64), budget)
    assert isinstance(outcome, Solution)
    return outcome.value


def random_associative(square: Array, chance: Random) -> Array:
    """Opposite cells stay opposite, so the rows and the columns may move independently."""
    return _rearranged(square, _symmetric(len(square), chance), _symmetric(len(square), chance))


def _symmetric(order: int, chance: Random) -> list[int]:
    """An order of the lines in which facing lines still face each other."""
    half = [chance.choice((k, order - 1 - k)) for k in chance.sample(range(order // 2), order // 2)]
    return [*half, *[order // 2] * (order % 2), *(order - 1 - k for k in reversed(half))]


def _rearranged(square: Array, rows: list[int], cols: list[int]) -> Array:
    return square[np.ix_(rows, cols)]
