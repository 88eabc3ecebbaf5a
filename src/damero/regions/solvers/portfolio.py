"""Find a solution or the reason for none, then whether it is the only one, and the level."""

from contextlib import suppress
from itertools import islice

import numpy as np

from damero.model.budget import Budget, OutOfTime
from damero.model.cell import Array
from damero.model.outcome import Outcome, Refutation, Solution, Uniqueness, certify, exhausted
from damero.regions import rules
from damero.regions.problem import Problem
from damero.regions.solvers import reasons
from damero.solving.deduction import levels, search


def place(problem: Problem, budget: Budget) -> Outcome:
    """A solution with as much of its `Uniqueness` as time allows; or the reason for none."""
    units = problem.regions.units
    open_cells, level = levels.plain_level(units, problem.open_cells())
    if level is not None:
        return Solution(units.pairs(open_cells), "search", findings=Uniqueness(True, level=level))
    solutions = search.solutions(units, open_cells, budget, changed=0)
    first = next(solutions, None)
    if first is None:
        return refutation(problem)
    findings = Uniqueness()
    with suppress(OutOfTime):
        second = next(solutions, None)
        if second is None:
            findings = Uniqueness(is_unique=True)
            findings = findings._replace(
                level=levels.higher_level(units, open_cells, first, budget)
            )
        else:
            findings = Uniqueness(is_unique=False, other=units.pairs(second))
    return Solution(units.pairs(first), "search", findings=findings)


def decide(problem: Problem, budget: Budget) -> int | Refutation:
    """Any solution, as a set of cells; or the reason for none."""
    units = problem.regions.units
    first = search.first(units, problem.open_cells(), budget)
    if first is None:
        return refutation(problem)
    certify(rules.faults(problem, units.pairs(first)))
    return first


def refutation(problem: Problem) -> Refutation:
    """Why there is no solution, given that the search has found none."""
    reason = reasons.against(problem)
    return Refutation(reason) if reason else exhausted("no-placement")


class Solutions:
    """Every solution, for `in_batches`. What was found before time ran out is not lost."""

    def __init__(self, problem: Problem, budget: Budget) -> None:
        self._units = problem.regions.units
        self._found = search.solutions(self._units, problem.open_cells(), budget)
        self._timeout: OutOfTime | None = None
        self.exhausted = False

    def advance(self, enough: int, nodes: int, budget: Budget) -> Array:
        if self._timeout:
            raise self._timeout
        batch = []
        try:
            for solution in islice(self._found, enough):
                batch.append(self._units.pairs(solution))
            self.exhausted = len(batch) < enough
        except OutOfTime as error:
            self._timeout = error
        return np.array(batch, np.int64).reshape(-1, self._units.side, 2)
