"""The two parts of an explanation, for a grid that has been found to have no solution."""

from typing import NamedTuple

import numpy as np

from damero.magic.any_numbers import algebra
from damero.magic.any_numbers.algebra import Contradiction, Exercise
from damero.magic.number_set import Conditions
from damero.magic.solvers import portfolio
from damero.magic.teaching import audit, working
from damero.magic.teaching.reasoner import SquareReasoner
from damero.model import limits
from damero.model.argument import Explanation
from damero.model.budget import Budget
from damero.model.cell import Array, Cell, as_cells
from damero.model.notes import Note
from damero.model.outcome import Outcome, Refutation, certify
from damero.model.scale import Scale
from damero.model.steps import Content, Step
from damero.solving import arguing, blaming

_ARGUED = ("line-sum", "no-completion")  # any other reason is the whole argument


class CompletionExplainer(NamedTuple):
    conditions: Conditions
    cells: Array
    numbers: Array

    def argue(self, refutation: Refutation, explanation: Explanation, budget: Budget) -> None:
        conditions, cells, numbers = self
        reason, method = refutation
        held, is_theorem = conditions.numbers, method == "theorem"
        is_small = held.order <= limits.STEPS_SIDE.most
        found = None
        if is_small and reason.code in _ARGUED:
            grid = np.zeros((held.order, held.order), np.int64)
            grid[*cells.T] = held.encoded(numbers)
            reasoner = SquareReasoner(
                grid, conditions, is_theorem and reason.code == "no-completion"
            )
            found = arguing.argued(reasoner, budget)
            if found.tree:
                clues = {cell: code for cell, code in enumerate(reasoner.start) if code}
                certify(audit.faults(held.order, held.codes().tolist(), clues, found.tree))
                explanation.steps = tuple(arguing.told(reasoner, found.tree))
                return
        if is_theorem or found is None:
            shown: dict[Cell, Content] = {}
            if is_small:
                shown = dict(zip(as_cells(cells), map(held.scale.in_cell, numbers), strict=True))
            explanation.steps = arguing.opening(shown), Step("mark", reason, marks=reason.cells)
        else:
            explanation.remarks.append(arguing.too_long(found))

    def blame(self, refutation: Refutation, explanation: Explanation, budget: Budget) -> None:
        conditions, cells, numbers = self

        def decide(kept: list[int], trial: Budget) -> Outcome:
            return portfolio.complete(conditions, cells[kept], numbers[kept], 0, trial)

        cell_of = as_cells(cells).__getitem__
        suspects = refutation.reason.cells
        blaming.blame(range(len(cells)), cell_of, decide, suspects, explanation, budget)


class ExerciseExplainer(NamedTuple):
    exercise: Exercise | Note  # or the reason why its clues do not even make one
    scale: Scale

    def argue(self, refutation: Refutation, explanation: Explanation, budget: Budget) -> None:
        exercise, reason = self.exercise, refutation.reason
        explanation.steps = (Step("mark", reason, marks=reason.cells),)
        if isinstance(exercise, Note):
            return
        contradiction = algebra.solutions(exercise, budget)
        assert isinstance(contradiction, Contradiction)
        certify(audit.contradiction_faults(*exercise[:3], contradiction.lines))
        if exercise.order <= limits.STEPS_SIDE.most:
            explanation.steps = tuple(
                working.steps_to_a_contradiction(exercise, self.scale, reason)
            )

    def blame(self, refutation: Refutation, explanation: Explanation, budget: Budget) -> None:
        exercise, reason = self.exercise, refutation.reason
        if isinstance(exercise, Note):
            explanation.core = reason.cells
            return

        def decide(kept: list[int], trial: Budget) -> Refutation | None:
            fewer = exercise._replace(clues={cell: exercise.clues[cell] for cell in kept})
            return (
                refutation if isinstance(algebra.solutions(fewer, trial), Contradiction) else None
            )

        def cell_of(cell: int) -> Cell:
            return Cell(*divmod(cell, exercise.order))

        blaming.blame(sorted(exercise.clues), cell_of, decide, reason.cells, explanation, budget)
