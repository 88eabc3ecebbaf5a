"""Finish a tour of which some moves have been played.

The searches see a smaller problem, in which the cells behind the knight are holes. Its reasons
would speak of that other board, so only their codes are kept.
"""

import numpy as np

from damero.knight import rules
from damero.knight.problem import TourRequest
from damero.knight.solvers import portfolio, reasons
from damero.knight.teaching.reasoner import TourReasoner
from damero.model import limits
from damero.model.board import Board, free_cells
from damero.model.budget import Budget
from damero.model.cell import Cell, as_pairs
from damero.model.notes import Note, recoded, with_and
from damero.model.outcome import Outcome, Refutation, Solution

Played = tuple[Cell, ...]


def finish(
    board: Board, request: TourRequest, played: Played, random: bool, seed: int, budget: Budget
) -> Outcome:
    """A tour that begins with these cells. The request's start is the first of them."""
    if len(played) < 2:
        return portfolio.tour(board, request, random, seed, budget)
    if fault := fault_of(board, request, played):
        return Refutation(fault)
    rest, for_the_rest = _what_is_left(board, request, played)
    of_the_whole = reasons.at_a_glance(board, request)
    if of_the_whole:
        of_the_rest = reasons.at_a_glance(rest, for_the_rest) or of_the_whole
        if of_the_whole.code == "colours":
            of_the_whole = Note("of-the-whole-board", of_the_whole.cells, why=of_the_whole)
        return Refutation(recoded(of_the_whole, of_the_rest.code))

    outcome = portfolio.tour(rest, for_the_rest, random, seed, budget)
    if isinstance(outcome, Refutation):
        reason = recoded(_reason(board, request, played, outcome.reason), outcome.reason.code)
        return outcome._replace(reason=reason)
    # The rest starts where the knight stands, and may end on the first cell again.
    path = np.concatenate([as_pairs(played[:-1]), portfolio.as_path(outcome.value)])
    numbers = portfolio.as_grid(board, path[: free_cells(board)])
    portfolio.require_right(board, numbers, request)
    return Solution(numbers, outcome.method)


def fault_of(board: Board, request: TourRequest, played: Played) -> Note | None:
    """What is wrong with the moves themselves."""
    faults = rules.walk_faults(board, as_pairs(played))
    if faults.total:
        return faults.first[0]
    if len(played) > 1 and request.end in played[: free_cells(board) - 1]:
        return Note("end-too-soon", [cell for cell in played if cell == request.end])
    return None


def _what_is_left(board: Board, request: TourRequest, played: Played) -> tuple[Board, TourRequest]:
    behind = played[1:-1] if request.is_cycle else played[:-1]  # a cycle ends on its first cell
    holes = np.concatenate([board.blocked, as_pairs(behind)])
    end = played[0] if request.is_cycle else request.end
    return Board(board.rows, board.cols, blocked=holes), TourRequest(start=played[-1], end=end)


def _reason(board: Board, request: TourRequest, played: Played, of_the_rest: Note) -> Note:
    """What can be seen at once on the user's own board; or else just that there is no way on."""
    if max(board.rows, board.cols) <= limits.STEPS_SIDE.most:
        reasoner = TourReasoner(board, request, played)
        split = reasoner.splits(reasoner.start)[0]
        if not split.cases:
            return reasoner.finding(reasoner.start, split)
    if of_the_rest.code == "dead-end":
        return Note("dead-end.played", of_the_rest.cells, names=with_and(of_the_rest.cells))
    key = "no-tour.played.closed" if request.is_cycle else "no-tour.played"
    return Note(key, played[-1:], left=free_cells(board) - len(played))
