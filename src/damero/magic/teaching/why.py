"""`--why` for a square: argue by forced numbers or by its lines' sums, and blame the clues."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from damero.magic import unfinished
from damero.magic.any_numbers import algebra, solve
from damero.magic.any_numbers.algebra import Contradiction
from damero.magic.problem import Problem
from damero.magic.solvers import portfolio, reasons
from damero.magic.teaching import audit, working
from damero.magic.teaching.reasoner import SquareReasoner
from damero.model import limits
from damero.model.argument import Branching
from damero.model.budget import Budget
from damero.model.cell import Array, Cell, as_cells
from damero.model.notes import Faults, Note
from damero.model.outcome import Refutation, certify
from damero.model.steps import Content, Step, stating
from damero.solving.explaining import Blame, Explainer


class _SquareExplainer(Explainer[Problem]):
    """What both kinds of problem share: their pins are their clues."""

    def contents(self) -> Mapping[Cell, Content]:
        order, cells, numbers, scale = self.problem.clues
        if order > limits.STEPS_SIDE.most:
            return {}
        return dict(zip(as_cells(cells), map(scale.in_cell, numbers), strict=True))

    def pins(self) -> Sequence[Cell]:
        return as_cells(self.problem.clues.cells)

    def keeping(self, pins: list[int]) -> Problem:
        clues = self.problem.clues
        fewer = clues._replace(cells=clues.cells[pins], numbers=clues.numbers[pins])
        return replace(self.problem, clues=fewer)


class CompletionExplainer(_SquareExplainer):
    """The explanation for a square of known numbers."""

    blaming_seconds = 1.5  # with a pin fewer, a tight square can take minutes to decide

    @cached_property
    def _grid(self) -> Array:
        order, cells, numbers, _ = self.problem.clues
        grid = np.zeros((order, order), np.int64)
        grid[*cells.T] = self.problem.conditions.numbers.encoded(numbers)
        return grid

    def reasoner(self) -> SquareReasoner | None:
        """The reasoner by forced numbers, unless the reason has nothing to do with the sums."""
        conditions, (order, cells, numbers, _) = self.problem.conditions, self.problem.clues
        if order > limits.STEPS_SIDE.most or reasons.against(conditions):
            return None
        if unfinished.pin_fault(conditions.numbers, cells, numbers):
            return None
        with_bounds = reasons.needs_a_bound(self._grid, conditions)
        return SquareReasoner(self._grid, conditions, with_bounds)

    def audit(self, tree: Branching) -> Faults:
        clues = {cell: code for cell, code in enumerate(self._grid.ravel().tolist()) if code}
        codes = self.problem.conditions.numbers.codes().tolist()
        return audit.faults(self.problem.order, codes, clues, tree)


class ExerciseExplainer(_SquareExplainer):
    """The explanation for an exercise with any numbers, which the algebra has refuted."""

    def argument(self, budget: Budget) -> tuple[Step, ...]:
        exercise, reason = solve.exercise_of(self.problem), self.refutation.reason
        if isinstance(exercise, Note):
            return stating(reason)
        contradiction = algebra.solutions(exercise, budget)
        assert isinstance(contradiction, Contradiction)
        certify(audit.contradiction_faults(*exercise[:3], contradiction.lines))
        if exercise.order > limits.STEPS_SIDE.most:
            return stating(reason)
        return tuple(working.steps_to_a_contradiction(exercise, self.problem.clues.scale, reason))

    def blames(self, budget: Budget) -> Iterator[Blame]:
        if isinstance(solve.exercise_of(self.problem), Note):
            return iter([Blame(self.refutation.reason.cells)])
        return super().blames(budget)


def explainer(problem: Problem, refutation: Refutation) -> Explainer[Problem]:
    if problem.numbers is not None:
        return CompletionExplainer(problem, refutation, portfolio.complete)
    # Each cell once and in reading order, unless a cell with two numbers is itself the reason.
    clues = problem.clues
    if not isinstance(solve.exercise_of(problem), Note):
        _, firsts = np.unique(clues.cells, axis=0, return_index=True)
        clues = clues._replace(cells=clues.cells[firsts], numbers=clues.numbers[firsts])
    return ExerciseExplainer(replace(problem, clues=clues), refutation, solve.family_of)
