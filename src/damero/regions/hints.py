"""A hint for a player of coloured regions."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from damero.model.board import Board
from damero.model.budget import Budget, OutOfTime
from damero.model.cell import Cell
from damero.regions import results, rules
from damero.regions.problem import Problem
from damero.regions.solvers import portfolio
from damero.results import Hint, Impossible, Unknown, Verdict
from damero.solving.deduction import hints


def hint(
    problem: Problem, pins: Sequence[Cell], crosses: Sequence[Cell], budget: Budget
) -> Hint | Verdict | Impossible | Unknown:
    """Give the hint. `pins` and `crosses` are the problem's own, in the order of their giving."""
    question = results.question_about(problem)
    bare = replace(problem, board=Board(problem.regions.side))
    position = problem.position()._replace(queens=pins, crosses=crosses)
    try:
        found = hints.hint(question, position, 0, partial(rules.faults_so_far, bare), budget)
    except OutOfTime as error:
        return Unknown(question, error.reason)
    if found is None:
        return Impossible(results.question_about(bare), portfolio.refutation(bare))
    return found
