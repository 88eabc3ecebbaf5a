"""How a random square is drawn, for `make`, which has no clues."""

from dataclasses import replace
from random import Random

import numpy as np

from damero.magic.problem import Clues, Problem
from damero.magic.rules import PANDIAGONAL
from damero.magic.solvers import rearrange
from damero.model.cell import as_pairs
from damero.model.outcome import Solution
from damero.model.scale import as_array
from damero.solving.puzzle import Draw

_LISTED_ORDER, _LISTED_PANDIAGONAL_ORDER = 4, 5
_POPULATION_ORDER = 10


def way(problem: Problem) -> Draw | None:
    if problem.numbers is None:
        return None
    if PANDIAGONAL in problem.required:  # swaps seldom reach such a square
        return Draw.EVENLY if problem.order <= _LISTED_PANDIAGONAL_ORDER else None
    if problem.order <= _LISTED_ORDER:
        return Draw.EVENLY
    return Draw.FROM_POPULATION if problem.order <= _POPULATION_ORDER else None


def narrowed(problem: Problem) -> Problem:
    """Rolling a pandiagonal square round takes its least number to each cell once."""
    numbers = problem.numbers
    if problem.required != (PANDIAGONAL,) or numbers is None or numbers.has_repeats:
        return problem
    corner = Clues(problem.order, as_pairs([(0, 0)]), as_array([numbers.least]), numbers.scale)
    return replace(problem, clues=problem.clues.plus(corner))


def varied(problem: Problem, solution: Solution, rng: Random) -> Solution:
    square = solution.value
    if problem.required == (PANDIAGONAL,):
        square = np.roll(square, [rng.randrange(problem.order) for _ in range(2)], axis=(0, 1))
    image = rng.choice(rearrange.turns_and_reflections(square))
    return solution._replace(value=np.ascontiguousarray(image))
