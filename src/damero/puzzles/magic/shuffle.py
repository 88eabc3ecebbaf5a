"""Squares drawn at random: by a search, or by moving the rows and columns of a known square."""

from random import Random

import numpy as np

from damero.core.budget import Budget
from damero.core.cell import Array, as_pairs
from damero.core.outcome import Solution
from damero.puzzles.magic import methods
from damero.puzzles.magic.complete import SEED_BITS, complete

_SEARCHED_ORDER = 200  # above this order, rearranging a constructed square is far quicker


def random_square(order: int, chance: Random, budget: Budget) -> Array:
    """A random normal magic square of any order but 2. Not all are equally likely."""
    if order > _SEARCHED_ORDER:
        # Moving the rows and the columns alike keeps each diagonal's numbers on it.
        places = _symmetric_shuffle(order, chance)
        square: Array = methods.usual(order).module.build(order)
        return square[np.ix_(places, places)]
    no_cells, no_numbers = as_pairs(()), np.zeros(0, np.int64)
    outcome = complete(order, no_cells, no_numbers, chance.getrandbits(SEED_BITS), budget)
    assert isinstance(outcome, Solution)
    return outcome.value


def random_associative(square: Array, chance: Random) -> Array:
    """A random associative square, made from the given one.

    Opposite cells stay opposite, so the rows and the columns may move independently.
    """
    rows = _symmetric_shuffle(len(square), chance)
    cols = _symmetric_shuffle(len(square), chance)
    return square[np.ix_(rows, cols)]


def _symmetric_shuffle(order: int, chance: Random) -> list[int]:
    """The rows, or the columns, in a random sequence in which facing ones still face each other."""
    half = order // 2
    pairs = [(line, order - 1 - line) for line in chance.sample(range(half), half)]
    first_half = [chance.choice(pair) for pair in pairs]
    middle = [half] if order % 2 == 1 else []
    second_half = [order - 1 - line for line in reversed(first_half)]
    return first_half + middle + second_half
