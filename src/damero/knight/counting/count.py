"""The portfolio for counting tours: a plain reason for none, or else a sweep."""

from damero.knight.counting import sweep
from damero.knight.counting.sweep.advice import Adviser
from damero.knight.counting.sweep.order import HUB
from damero.knight.problem import Problem
from damero.knight.solvers import graph, reasons
from damero.knight.solvers.links import prepared
from damero.model import limits
from damero.model.board import free_cells
from damero.model.budget import Budget
from damero.model.outcome import Refutation


def count(problem: Problem, budget: Budget) -> int:
    """The number of closed tours as cycles, or else of all tours as sequences of cells."""
    board = problem.board
    if reasons.at_a_glance(problem):
        return 0
    if free_cells(board) == 1:
        return 1
    limits.COUNTING_CELLS.enforce(board.rows * board.cols)
    possible = prepared(problem, budget)
    if isinstance(possible, Refutation):
        return 0

    near = graph.neighbours(possible.free, possible.moves)
    ends = [graph.place_of(cell, board.cols) for cell in problem.ends]
    if not problem.is_cycle:
        # A link from each end of a path to the hub makes it a cycle, which is what a sweep counts.
        near[HUB] = list(near) if problem.loose_ends else ends
        for cell in near[HUB]:
            near[cell].append(HUB)
    found = sweep.count(near, set(ends), board, Adviser(problem, budget), budget)
    if problem.is_cycle or ends:
        return found
    return 2 * found  # with neither end chosen, each path can be walked both ways
