"""Draw a solution at random, as evenly as can be done quickly.

A small problem's solutions are listed, and one is picked. A larger one's is the survivor of a
population. Past that, or if the population dies out, it is the solver's own, with a random seed.
"""

import pickle
from collections.abc import Iterable
from functools import lru_cache
from random import Random

import numpy as np

from damero.backends.kernels import can_compile
from damero.backends.policy import PLAIN_SECONDS, prefers_compiled
from damero.backends.workers import supervise
from damero.model.budget import Budget
from damero.model.cell import Array
from damero.model.notes import Note
from damero.model.outcome import Outcome, Refutation
from damero.model.steps import Step
from damero.solving.puzzle import Draw, F, P, Puzzle, Solver

_ATTEMPTS = 3  # populations, since a small one can die out by chance


class Drawing(Solver[P]):
    """The solver of `--random`. What it cannot draw, or finds impossible, goes to another."""

    def __init__(self, puzzle: Puzzle[P, F], otherwise: Solver[P]) -> None:
        self._puzzle, self._otherwise = puzzle, otherwise

    def solve(self, problem: P, budget: Budget) -> Outcome:
        rng, way = Random(budget.seed), self._puzzle.drawing(problem)
        stack = None
        if way is Draw.EVENLY:
            stack = self._every(problem, budget)
        elif way is Draw.FROM_POPULATION:
            stack = self._survivors(problem, budget)
        outcome: Outcome
        if way and stack is not None:
            drawn = stack[rng.randrange(len(stack))].copy()
            outcome = self._puzzle.listed(problem, drawn)._replace(method=way.value)
        else:
            outcome = self._otherwise.solve(problem, budget)
        if isinstance(outcome, Refutation):
            return outcome
        return self._puzzle.varied(problem, outcome, rng)

    def _every(self, problem: P, budget: Budget) -> Array | None:
        """All the solutions. The last list is kept, since people draw many of one problem."""
        kept = _kept(type(self._puzzle), pickle.dumps(problem))
        if not kept:
            batches = self._puzzle.solutions(problem, budget)
            stacks = [one for one in batches if not isinstance(one, Refutation) and len(one)]
            kept[:] = [np.concatenate(stacks) if stacks else None]
        return kept[0]

    def _survivors(self, problem: P, budget: Budget) -> Array | None:
        from damero.solving.population import grown

        sampler = self._puzzle.sampler(problem, budget)
        if isinstance(sampler, Note):
            return None
        size = sampler.drawing_size
        plain_seconds = size * sampler.member_seconds * sampler.plain_slowdown
        small = not prefers_compiled(plain_seconds, PLAIN_SECONDS)
        if not small and not can_compile():
            return None

        def first_to_survive(stop: Array) -> Array | None:
            grow = (grown(sampler, size, (budget.seed, at), stop, small) for at in range(_ATTEMPTS))
            return next((one.survivors for one in grow if one.survivors is not None), None)

        return supervise([first_to_survive], budget.check)[0]

    def steps(self, problem: P, outcome: Outcome, budget: Budget) -> Iterable[Step]:
        return self._otherwise.steps(problem, outcome, budget)


@lru_cache(maxsize=1)
def _kept(puzzle: type, problem: bytes) -> list[Array | None]:
    """A place for one problem's list, which is empty until that has been made."""
    return []
