"""A square drawn at random: by a search, or by moving the rows and columns of a known one."""

from random import Random

import numpy as np

from damero.backends.rng import SEED_BITS
from damero.magic import constructions
from damero.magic.number_set import Conditions
from damero.magic.solvers import rearrange
from damero.magic.solvers.portfolio import around
from damero.model.budget import Budget
from damero.model.cell import Array, as_pairs
from damero.model.outcome import Solution

_SEARCHED_ORDER = 200  # above this order, rearranging a constructed square is far quicker


def random_square(order: int, rng: Random, budget: Budget) -> Array:
    """A random normal magic square of any order but 2. Not all are equally likely."""
    if order > _SEARCHED_ORDER:
        return rearrange.at_random(constructions.usual(order).module.build(order), rng)
    no_cells, no_numbers = as_pairs(()), np.zeros(0, np.int64)
    seed = rng.getrandbits(SEED_BITS)
    outcome = around(Conditions.normal(order), no_cells, no_numbers, seed, budget)
    assert isinstance(outcome, Solution)
    return outcome.value
