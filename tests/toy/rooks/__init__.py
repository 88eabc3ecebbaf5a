"""Rooks that do not attack one another: a toy puzzle, laid over a copy of damero by the tests."""

from damero.rooks import rules
from damero.rooks.definition import PUZZLE, RookPlacement
from damero.rooks.problem import Problem

from damero.draw.scene import with_faults
from damero.inputs import arguments
from damero.results import Verdict
from damero.solving import solve as solving
from damero.solving.listing import Listing

__all__ = ["RookPlacement", "check", "count", "place", "solutions"]


def place(board=4, *, pins=(), steps=False, timeout=None):
    return solving.solve(PUZZLE, _problem(board, pins), arguments.budget(timeout), steps=steps)


def solutions(board=4, *, limit=None):
    return Listing(PUZZLE, _problem(board), arguments.budget(None), limit)


def count(board=4):
    return solving.count(PUZZLE, _problem(board), arguments.budget(None))


def check(board=4, *, rooks=()):
    problem = _problem(board)
    cells = arguments.cells(rooks, problem.board)
    faults = rules.faults(problem, cells)
    question = PUZZLE.question(problem)
    scene = with_faults(question.scene._replace(standing=cells), faults)
    return Verdict(question._replace(scene=scene), faults)


def _problem(board, pins=()):
    on, read_as = arguments.board_as_read(board)
    return Problem(on, arguments.cells(pins, on), read_as=read_as)
