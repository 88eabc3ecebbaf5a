"""How a random square is drawn, for `make`, which has no clues."""

from random import Random

import numpy as np

from damero.magic.geometry import PANDIAGONAL
from damero.magic.problem import Problem
from damero.magic.solvers import rearrange
from damero.model.outcome import Solution
from damero.solving.puzzle import Draw

_LISTED_ORDER = 4
_POPULATION_ORDER = 10


def way(problem: Problem) -> Draw | None:
    if problem.numbers is None:
        return None
    if problem.order <= _LISTED_ORDER:
        return Draw.EVENLY
    if PANDIAGONAL in problem.required:  # swaps seldom reach such a square
        return None
    return Draw.FROM_POPULATION if problem.order <= _POPULATION_ORDER else None


def varied(problem: Problem, solution: Solution, rng: Random) -> Solution:
    image = rng.choice(rearrange.turns_and_reflections(solution.value))
    return solution._replace(value=np.ascontiguousarray(image))
