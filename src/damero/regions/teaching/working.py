"""The steps of a good player, from the rules to the solution."""

from collections.abc import Iterator

from damero.model.budget import Budget
from damero.model.notes import Note
from damero.model.steps import Step, stating
from damero.regions.problem import Problem
from damero.regions.solvers import reasons
from damero.solving.deduction import player


def steps(problem: Problem, solution: int | None, budget: Budget) -> Iterator[Step]:
    """The steps from a position to its solution; or if it has none, as far as the rules go."""
    position = problem.position()
    contents = position.contents()
    key = "deduction.regions.marked" if contents else "deduction.regions"
    yield Step("note", Note(key), tuple(contents.items()))
    if reason := reasons.against(problem):
        yield from stating(reason)
    else:
        yield from player.steps(position, solution, budget)
