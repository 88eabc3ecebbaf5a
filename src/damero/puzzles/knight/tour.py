"""The ladder for touring a board."""

from itertools import count

import numpy as np

from damero.core import limits, memory
from damero.core.board import Board, free_cells, free_grid
from damero.core.budget import Budget
from damero.core.cell import Array, Cell, as_cells
from damero.core.notes import Faults, Note
from damero.core.outcome import Outcome, Refutation, Solution, certify
from damero.engines import solver
from damero.engines.chance import dice
from damero.puzzles.knight import construct, exact, graph, merge, reasons, rules, search
from damero.puzzles.knight.request import TourRequest

_SHUFFLED_CELLS = 10**6
_BLOCK_CELLS = 10**6
_FIRST_SOLVER_ROUND = 3


def tour(board: Board, request: TourRequest, random: bool, seed: int, budget: Budget) -> Outcome:
    """A solution is the grid of step numbers."""
    if reason := reasons.at_a_glance(board, request):
        return Refutation(reason)
    limits.CELLS.enforce(board.rows * board.cols)
    backwards = request.start is None and request.end is not None
    forwards = TourRequest(request.closed, request.end) if backwards else request
    outcome: Outcome | None = _constructed(board, forwards, random, seed, budget)
    outcome = outcome or _climb(board, forwards, seed, budget)
    if isinstance(outcome, Solution):
        numbers = outcome.value
        if backwards:
            np.subtract(numbers.max() + 1, numbers, out=numbers, where=numbers > 0)
        certify(rules.tour_faults(board, numbers))
        first, last = rules.ends(numbers)
        ends_kept = request.start in (None, first) and request.end in (None, last)
        closes = not request.closed or rules.is_closed(numbers, first, last)
        certify(Faults.of([Note("wrong-end")] * (not (ends_kept and closes))))
    return outcome


def _constructed(
    board: Board, request: TourRequest, random: bool, seed: int, budget: Budget
) -> Solution | None:
    (rows, cols), start = (board.rows, board.cols), request.start or Cell(0, 0)
    patternless = random and min(rows, cols) >= 5 and rows * cols <= _SHUFFLED_CELLS
    if len(board.blocked) or request.end or patternless or not construct.covers(rows, cols):
        return None
    upright = cols <= 5 and cols < rows  # narrow boards are built lying down
    memory.require(rows * cols * (16 if min(rows, cols) <= 5 else 5))
    if upright:
        rows, cols, start = cols, rows, Cell(start.col, start.row)
    numbers = graph.numbered(construct.links(rows, cols, start, seed), start, rows * cols, budget)
    return Solution(np.ascontiguousarray(numbers.T) if upright else numbers, "construction")


def prepared(board: Board, request: TourRequest, budget: Budget) -> merge.Problem | Note:
    """The moves that a tour may and must make, or a plain reason why there is none."""
    memory.require(40 * board.rows * board.cols)
    free = free_grid(board)
    moves, demand = graph.moves_of(free), 2 * free.view(np.uint8)
    for cell in request.ends:
        demand[cell] = 1
    reason = reasons.against_neighbours(free, moves, request)
    if reason := reason or reasons.against_shape(free, moves, request.is_cycle, budget):
        return reason
    if request.loose_ends:
        return merge.Problem(moves, np.zeros_like(moves), demand, request.loose_ends)
    moves, fixed = reasons.forced(moves, demand)
    if crowded := as_cells(np.argwhere(np.bitwise_count(fixed) > demand)[:1]):
        return Note("forced-moves.crowded", crowded)
    if fixed.any() and (reason := reasons.against_shape(free, moves, request.is_cycle, budget)):
        return Note("forced-moves", reason.cells, why=reason)
    return merge.Problem(moves, fixed, demand, 0)


def _climb(board: Board, request: TourRequest, seed: int, budget: Budget) -> Outcome:
    """Each round gives every rung four times the work: not time, so a seed fixes the answer."""
    cells = free_cells(board)
    if cells == 1:
        return Solution(free_grid(board).astype(np.int32), "search")
    problem = prepared(board, request, budget)
    if isinstance(problem, Note):
        return Refutation(problem)
    free = problem.demand > 0
    for turn in count():
        effort = 4**turn
        rounds = (20 if cells <= search.MOST_CELLS else 200) * effort
        ending, links = merge.weave(problem, dice(seed, turn), rounds, budget)
        if ending == merge.NO_COVER:
            return Refutation(Note("no-cover" if request.is_cycle else "no-cover.open"), "cover")
        if ending == merge.MERGED:
            tips = np.bitwise_count(links) == 1
            first = request.start or divmod(
                int((tips if tips.any() else free).argmax()), board.cols
            )
            return Solution(graph.numbered(links, first, cells, budget), "merge")
        if cells <= search.MOST_CELLS:
            findings = search.explore(free, request, 1, 20_000 * effort, budget)
            if findings.found:
                return Solution(as_grid(board, findings.path), "search")
            if findings.exhausted:
                return Refutation(Note("no-tour"), "search")
        if cells <= exact.MOST_CELLS and turn >= _FIRST_SOLVER_ROUND and solver.is_available():
            decided, path = exact.solve(free, problem.moves, request, seed, effort / 60, budget)
            if path is not None:
                return Solution(as_grid(board, path), "cp-sat")
            if decided:
                return Refutation(Note("no-tour"), "cp-sat")
    raise AssertionError("the rounds never run out")


def as_grid(board: Board, path: Array) -> Array:
    numbers = np.zeros((board.rows, board.cols), np.int32)
    numbers[*path.T] = np.arange(1, len(path) + 1, dtype=np.int64)
    return numbers


def as_path(numbers: Array) -> Array:
    """A tour's cells in order."""
    memory.require(8 * numbers.size)
    path, cols = np.empty((numbers.max() + 1, 2), np.int32), numbers.shape[1]
    for top in range(0, numbers.size, _BLOCK_CELLS):
        steps = numbers.ravel()[top : top + _BLOCK_CELLS]
        path[steps] = np.transpose(
            np.divmod(np.arange(top, top + len(steps), dtype=np.int64), cols)
        )
    return path[1:]
