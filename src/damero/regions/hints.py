"""The next deduction from a player's queens and crosses, or the first of those that is wrong."""

from collections.abc import Sequence
from dataclasses import replace

from damero.draw.scene import NO_CELLS
from damero.model.board import Board
from damero.model.budget import Budget, OutOfTime
from damero.model.cell import Cell
from damero.model.notes import Faults
from damero.model.outcome import Refutation
from damero.regions import results
from damero.regions.problem import Problem
from damero.regions.results import Hint
from damero.regions.solvers import portfolio
from damero.regions.teaching import mistakes, working
from damero.results import Impossible, Unknown, Verdict


def hint(
    problem: Problem, pins: Sequence[Cell], crosses: Sequence[Cell], budget: Budget
) -> Hint | Verdict | Impossible | Unknown:
    """`pins` and `crosses` are the problem's own, in the order in which they were given."""
    question = results.question_about(problem)
    try:
        solution = portfolio.decide(problem, budget)
        if not isinstance(solution, Refutation):
            step = working.Player(problem, solution, budget).step()
            scene = question.scene._replace(written=working.contents(problem), given=NO_CELLS)
            return Hint(question._replace(scene=scene), step)
        bare = replace(problem, board=Board(problem.regions.side))
        of_the_puzzle = portfolio.decide(bare, budget)
        if isinstance(of_the_puzzle, Refutation):
            return Impossible(results.question_about(bare), of_the_puzzle)
        mistake = mistakes.first(problem.regions, pins, crosses, budget)
    except OutOfTime as error:
        return Unknown(question, error.reason)
    scene = question.scene._replace(faults=mistake.cells, given=NO_CELLS)
    return Verdict(question._replace(scene=scene), Faults.of([mistake]))
