"""A square drawn at random: by a search, or by moving the rows and columns of a known one."""

from random import Random

import numpy as np

from damero.core.budget import Budget
from damero.core.cell import Array, as_pairs
from damero.core.outcome import Solution
from damero.engines.chance import SEED_BITS
from damero.puzzles.magic import methods, rearrange
from damero.puzzles.magic.complete import complete
from damero.puzzles.magic.number_set import Conditions

_SEARCHED_ORDER = 200  # above this order, rearranging a constructed square is far quicker


def random_square(order: int, chance: Random, budget: Budget) -> Array:
    """A random normal magic square of any order but 2. Not all are equally likely."""
    if order > _SEARCHED_ORDER:
        return rearrange.at_random(methods.usual(order).module.build(order), chance)
    no_cells, no_numbers = as_pairs(()), np.zeros(0, np.int64)
    seed = chance.getrandbits(SEED_BITS)
    outcome = complete(Conditions.normal(order), no_cells, no_numbers, seed, budget)
    assert isinstance(outcome, Solution)
    return outcome.value
