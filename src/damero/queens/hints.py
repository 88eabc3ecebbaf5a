"""A hint for someone who is finishing a placement."""

from functools import partial
from typing import Any

from damero.inputs import arguments
from damero.model import limits
from damero.model.board import Board
from damero.model.budget import Budget, OutOfTime
from damero.model.cell import as_pairs
from damero.model.notes import InputError
from damero.model.steps import CROSS
from damero.queens import rules
from damero.queens.definition import PUZZLE
from damero.queens.problem import Problem
from damero.queens.teaching import working
from damero.results import Hint, Impossible, Unknown, Verdict
from damero.solving.deduction import hints
from damero.solving.solve import solve


def hint(
    problem: Problem, pins: Any, crosses: Any, budget: Budget
) -> Hint | Verdict | Impossible | Unknown:
    """Give the hint. The problem is the puzzle, and `pins` and `crosses` are the player's marks."""
    board = problem.board
    if board.rows != board.cols:
        raise InputError("hint-on-oblong", board=board)
    limits.HINTED_SIDE.enforce(board.rows)
    queens, crossed = arguments.in_order(pins, board), arguments.in_order(crosses, board)
    position = working.position(board, queens, crossed)
    question = PUZZLE.question(problem)._replace(read_as=problem.read_as)
    scene = question.scene._replace(
        standing=as_pairs(position.queens), written=dict.fromkeys(set(crossed) - {*queens}, CROSS)
    )
    question = question._replace(scene=scene, trace=None)
    clashes = partial(rules.faults_so_far, Board(board.rows, blocked=board.blocked))
    try:
        found = hints.hint(question, position, len(board.pins), clashes, budget)
    except OutOfTime as error:
        return Unknown(question, error.reason)
    if found is not None:
        return found
    refuted = solve(PUZZLE, problem, budget)
    assert isinstance(refuted, Impossible | Unknown)
    return refuted
