"""The ladder for counting tours: a plain reason for none, or else a sweep."""

from damero.core import limits
from damero.core.board import Board, free_cells
from damero.core.budget import Budget
from damero.core.notes import Note
from damero.puzzles.knight import graph, reasons
from damero.puzzles.knight.problem import prepared
from damero.puzzles.knight.request import TourRequest
from damero.puzzles.knight.sweep import cycles
from damero.puzzles.knight.sweep.order import HUB


def count(board: Board, request: TourRequest, budget: Budget) -> int:
    """The number of closed tours as cycles, or else of all tours as sequences of cells."""
    if reasons.at_a_glance(board, request):
        return 0
    if free_cells(board) == 1:
        return 1
    limits.COUNTING_CELLS.enforce(board.rows * board.cols)
    problem = prepared(board, request, budget)
    if isinstance(problem, Note):
        return 0

    near = graph.neighbours(problem.free, problem.moves)
    chosen_ends = [graph.place_of(cell, board.cols) for cell in request.ends]
    if not request.is_cycle:
        near[HUB] = list(near) if request.loose_ends else chosen_ends
        for cell in near[HUB]:
            near[cell].append(HUB)
    found = cycles.count(near, set(chosen_ends), board, request.closed, budget)
    can_be_reversed = not request.is_cycle and not chosen_ends
    return 2 * found if can_be_reversed else found
