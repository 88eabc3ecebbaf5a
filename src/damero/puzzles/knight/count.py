"""The ladder for counting tours: a plain reason for none, a sweep, or the complete search."""

from damero.core import limits
from damero.core.board import Board, free_cells
from damero.core.budget import Budget
from damero.core.notes import InputError, Note
from damero.puzzles.knight import reasons, search, sweep, tables
from damero.puzzles.knight.problem import prepared
from damero.puzzles.knight.request import TourRequest

_MOST_LISTED_CELLS = 48  # spread too widely for a sweep, so few cells have few tours


def count(board: Board, closed: bool, budget: Budget) -> int:
    """The number of closed tours as cycles, or else of all tours as sequences of cells."""
    request = TourRequest(closed)
    if reasons.at_a_glance(board, request):
        return 0
    cells = free_cells(board)
    if cells == 1:
        return 1
    limits.COUNTING_CELLS.enforce(board.rows * board.cols)
    problem = prepared(board, request, budget)
    if isinstance(problem, Note):
        return 0

    retirements = sweep.plan(problem.free, problem.moves, closed)
    if retirements is not None:
        undirected = tables.total(retirements, budget)
        return undirected if closed else 2 * undirected
    if cells <= _MOST_LISTED_CELLS:
        tours = search.explore(problem.free, request, search.UNLIMITED, search.UNLIMITED, budget)
        return tours.found // 2 if closed else tours.found
    raise InputError("hopeless.tours", board=board)
