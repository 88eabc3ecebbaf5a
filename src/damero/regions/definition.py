"""Coloured regions, as the shared steps of `damero.solving` know them."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from damero.model.budget import Budget, OutOfTime
from damero.model.cell import Array, as_cells
from damero.model.notes import Faults, Note
from damero.model.outcome import Outcome, Refutation, Solution
from damero.model.steps import Step
from damero.regions import results, rules
from damero.regions.problem import Problem
from damero.regions.results import RegionPlacement
from damero.regions.solvers import portfolio
from damero.regions.teaching import working
from damero.results import Question, Working
from damero.solving.deduction import search
from damero.solving.portfolio import in_batches
from damero.solving.puzzle import Puzzle

if TYPE_CHECKING:
    from damero.solving.cnf import Cnf
    from damero.solving.explaining import Explainer

_STEPS_SHARE = 0.8  # of the time that is left, so that there is still some to print them
_LARGEST_BATCH = 256


class Regions(Puzzle[Problem, RegionPlacement]):
    keeps_time = True  # a solution is worth having, though its level is not known

    def solve(self, problem: Problem, budget: Budget) -> Outcome:
        return portfolio.place(problem, budget)

    def steps(self, problem: Problem, outcome: Outcome, budget: Budget) -> Iterator[Step]:
        """A player's deductions. The answer is not lost for want of time for the last of them."""
        queens = None
        if isinstance(outcome, Solution):
            queens = problem.regions.units.bits(as_cells(outcome.value))
        try:
            yield from working.steps(problem, queens, Budget(_STEPS_SHARE * budget.seconds_left()))
        except OutOfTime:
            budget.watcher.warn(Note("deduction.no-time"))
            yield Step("note", Note("deduction.no-time"))

    def faults(self, problem: Problem, solution: Solution) -> Faults:
        found = rules.faults(problem, solution.value)
        if solution.findings is None or solution.findings.other is None:
            return found
        return found.plus(rules.faults(problem, solution.findings.other))

    def question(self, problem: Problem) -> Question:
        return results.question_about(problem)

    def found(
        self, problem: Problem, question: Question, solution: Solution, working: Working
    ) -> RegionPlacement:
        return RegionPlacement(question, problem.regions, solution, working)

    def explainer(self, problem: Problem, refutation: Refutation) -> "Explainer[Problem]":
        from damero.regions.teaching.why import RegionsExplainer

        return RegionsExplainer(problem, refutation, portfolio.decide)

    def formula(self, problem: Problem) -> "tuple[Cnf, Sequence[Note]]":
        from damero.regions.solvers.formula import formula

        return formula(problem)

    def proof(self, problem: Problem, refutation: Refutation, budget: Budget) -> Iterator[bytes]:
        from damero.regions.solvers import proof

        return proof.lemmas(problem.regions.units, problem.open_cells(), budget)

    def count(self, problem: Problem, budget: Budget) -> int:
        return search.count(problem.regions.units, problem.open_cells(), budget)

    def solutions(self, problem: Problem, budget: Budget) -> Iterator[Array | Refutation]:
        yield from in_batches(portfolio.Solutions(problem, budget), _LARGEST_BATCH, budget)
        yield portfolio.refutation(problem)

    def batch_faults(self, problem: Problem, batch: Array) -> Faults:
        return rules.batch_faults(problem, batch)


PUZZLE = Regions()
