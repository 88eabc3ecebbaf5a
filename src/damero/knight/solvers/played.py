"""Finish a tour of which some moves have been played.

The searches see a smaller problem, in which the cells behind the knight are holes. Its reasons
would speak of that other board, so the reason is sought afresh on the user's own.
"""

import numpy as np

from damero.knight import rules
from damero.knight.problem import Problem
from damero.knight.solvers import graph, portfolio, reasons
from damero.knight.teaching.reasoner import TourReasoner
from damero.model import limits
from damero.model.board import Board, free_cells, free_grid
from damero.model.budget import Budget
from damero.model.cell import as_pairs
from damero.model.notes import Note, with_and
from damero.model.outcome import Outcome, Refutation, Solution


def finish(problem: Problem, budget: Budget) -> Outcome:
    """A tour that begins with two or more `played` cells, or the reason for none."""
    board, played = problem.board, problem.played
    if fault := rules.played_fault(problem):
        return Refutation(fault)
    if reason := reasons.against_colours(problem):
        return Refutation(Note("colours.played", reason.cells, why=reason))
    if reason := reasons.at_a_glance(problem):
        return Refutation(reason)
    rest = _what_is_left(problem)
    outcome = portfolio.tour(rest, budget)
    if isinstance(outcome, Refutation):
        return _on_the_own_board(problem, rest, outcome.method)
    # The rest starts where the knight stands, and may end on the first cell again.
    path = np.concatenate([as_pairs(played[:-1]), portfolio.as_path(outcome.value)])
    return Solution(portfolio.as_grid(board, path[: free_cells(board)]), outcome.method)


def _what_is_left(problem: Problem) -> Problem:
    board, played = problem.board, problem.played
    behind = played[1:-1] if problem.is_cycle else played[:-1]  # a cycle ends on its first cell
    holes = np.concatenate([board.blocked, as_pairs(behind)])
    end = played[0] if problem.is_cycle else problem.end
    return Problem(Board(board.rows, board.cols, blocked=holes), start=played[-1], end=end)


def _on_the_own_board(problem: Problem, rest: Problem, method: str) -> Refutation:
    """What can be seen at once on the user's own board; or else just that there is no way on."""
    board = problem.board
    if max(board.rows, board.cols) <= limits.STEPS_SIDE.most:
        reasoner = TourReasoner(problem)
        split = reasoner.splits(reasoner.start)[0]
        if not split.cases:
            seen = reasoner.finding(reasoner.start, split)
            return Refutation(Note("dead-end.seen", seen.cells, why=seen), method)
    free = free_grid(rest.board)
    if dead := reasons.against_neighbours(free, graph.moves_of(free), rest):
        return Refutation(Note("dead-end.played", dead.cells, names=with_and(dead.cells)), method)
    return Refutation(reasons.no_way_on(problem), method, is_terse=True)
