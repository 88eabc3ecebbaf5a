"""The portfolio for touring a board.

A theorem may rule the tour out at once, and most rectangles without holes have a construction.
Otherwise the fast search, the complete search, a sweep and the exact solver take turns.
"""

from dataclasses import replace
from random import Random
from typing import NamedTuple

import numpy as np

from damero.backends import cpsat, memory
from damero.backends.rng import seeded
from damero.knight.problem import Problem
from damero.knight.solvers import confined, construct, cpsat_model, graph, merge, reasons, search
from damero.knight.solvers.links import Links, prepared
from damero.knight.solvers.merge import MergeEnding
from damero.model import limits
from damero.model.board import Board, free_cells, free_grid
from damero.model.budget import Budget
from damero.model.cell import Array, Cell
from damero.model.notes import Note
from damero.model.outcome import Outcome, Refutation, Solution, exhausted
from damero.solving.portfolio import Round, Strategy, take_turns

# The work that each strategy may do in the first round.
_MERGE_PASSES = 200  # of merging and shaking, over the whole board
_SMALL_BOARD_MERGE_PASSES = 20  # fewer where the complete search is waiting for its turn
_OFTEN_CONFINED_SIDE = 4
_SEARCH_NODES = 20_000  # cells that the complete search steps on
_SOLVER_SECONDS = 1 / 60  # of the solver's own deterministic clock
_SWEEP_ENTRIES = 2 * 10**8  # in all its tables, as they are guessed beforehand
_MOST_SWEEP_ENTRIES = 2**32  # in any round, at a byte each
# The widest board that is swept; and the widest if it is at least twice as long. On the chess board
# the solver is done before the sweep could be compiled.
_SWEPT_SIDE, _SWEPT_SIDE_IF_LONG = 6, 8
_FIRST_SOLVER_ROUND = 3  # loading the solver costs more than the rounds before this one

# A random tour is searched for, so as to show no pattern, unless its board would make that slow.
_RANDOM_LEAST_SIDE = 5
_RANDOM_MOST_CELLS = 10**6

_LAID_DOWN_COLS = 5  # a tall board of up to so many columns is built lying down
_BUILD_BYTES_PER_CELL = 5  # its links and its step number
_NARROW_BUILD_BYTES_PER_CELL = 16  # with the copies made in mirroring and turning the board
_PATH_BYTES_PER_CELL = 8  # an int32 row and column
_BATCH_CELLS = 10**6  # put into a path at a time, to keep the temporary arrays small


def tour(problem: Problem, budget: Budget) -> Outcome:
    """A tour as its grid of step numbers, or the reason for none. `played` is not heeded here."""
    if reason := reasons.at_a_glance(problem):
        return Refutation(reason)
    limits.CELLS.enforce(problem.board.rows * problem.board.cols)
    # A tour with only its end chosen is found from that end, and then reversed.
    backwards = problem.start is None and problem.end is not None
    sought = replace(problem, start=problem.end, end=None) if backwards else problem
    outcome = _constructed(sought, budget) or _searched(sought, budget)
    if backwards and isinstance(outcome, Solution):
        reverse(outcome.value)
    return outcome


def reverse(numbers: Array) -> None:
    """Number a tour from its other end, in place."""
    np.subtract(numbers.max() + 1, numbers, out=numbers, where=numbers > 0)


def _constructed(problem: Problem, budget: Budget) -> Solution | None:
    """The tour that the construction builds, or None if it does not suit the problem."""
    board, seed = problem.board, budget.seed
    rows, cols = board.rows, board.cols
    short, area = min(rows, cols), rows * cols
    if len(board.blocked) or problem.end is not None or not construct.covers(rows, cols):
        return None
    if budget.is_random and short >= _RANDOM_LEAST_SIDE and area <= _RANDOM_MOST_CELLS:
        return None

    narrow = short <= _LAID_DOWN_COLS
    memory.require(area * (_NARROW_BUILD_BYTES_PER_CELL if narrow else _BUILD_BYTES_PER_CELL))
    start = problem.start or (_random_start(problem, seed) if budget.is_random else Cell(0, 0))
    laid_down = narrow and cols < rows
    if laid_down:
        rows, cols = cols, rows
        start = Cell(start.col, start.row)
    if not budget.strict:  # only a limit that the caller chose ends a construction
        budget = Budget(threads=budget.threads)
    numbers = graph.numbered(construct.links(rows, cols, start, seed), start, area, budget)
    return Solution(np.ascontiguousarray(numbers.T) if laid_down else numbers, "construction")


def _random_start(problem: Problem, seed: int) -> Cell:
    """Any cell from which a board that the construction covers has such a tour."""
    rng, board = Random(seed), problem.board
    while True:
        start = Cell(rng.randrange(board.rows), rng.randrange(board.cols))
        if not reasons.at_a_glance(replace(problem, start=start)):
            return start


def _searched(problem: Problem, budget: Budget) -> Outcome:
    if free_cells(problem.board) == 1:
        return Solution(free_grid(problem.board).astype(np.int32), "search")
    possible = prepared(problem, budget)
    if isinstance(possible, Refutation):
        return possible
    return take_turns(_TourPortfolio(problem, possible, budget).strategies())


class _TourPortfolio(NamedTuple):
    """The searches for one tour. Each gives None if it has not decided in its round."""

    problem: Problem
    possible: Links
    budget: Budget

    @property
    def cells(self) -> int:
        return free_cells(self.problem.board)

    def strategies(self) -> list[Strategy]:
        strategies: list[Strategy] = [self.by_merging]
        if self.cells <= search.MOST_CELLS:
            strategies.append(self.by_complete_search)
        width, length = sorted((self.problem.board.rows, self.problem.board.cols))
        is_narrow = width <= (_SWEPT_SIDE_IF_LONG if length >= 2 * width else _SWEPT_SIDE)
        if is_narrow and width * length <= limits.COUNTING_CELLS.most:
            strategies.append(self.by_sweep)
        if self.cells <= cpsat_model.MOST_CELLS:
            strategies.append(self.by_solver)
        return strategies

    def by_merging(self, this_round: Round) -> Outcome | None:
        passes = _SMALL_BOARD_MERGE_PASSES if self.cells <= search.MOST_CELLS else _MERGE_PASSES
        if this_round.number == 0 and _OFTEN_CONFINED_SIDE in self.possible.moves.shape:
            passes = 1  # so that the cover is looked at before the long work
        rng = seeded(self.budget.seed, this_round.number)
        ending, links = merge.merge_cycles(
            self.possible, rng, passes * this_round.effort, self.budget
        )
        if ending is MergeEnding.NO_COVER:
            reason = Note("no-cover" if self.problem.is_cycle else "no-cover.open")
            return Refutation(reason, "cover", is_terse=True)
        if ending is MergeEnding.MERGED:
            numbers = graph.numbered(links, self._first_cell(links), self.cells, self.budget)
            return Solution(numbers, "merge")
        if this_round.number > 0:
            return None
        cut_off = confined.against(self.possible, links, self.problem.is_cycle, self.budget)
        return Refutation(cut_off) if cut_off else None

    def _first_cell(self, links: Array) -> Cell:
        """Where step 1 goes: on the chosen start, an end of the path, or the first free cell."""
        if self.problem.start is not None:
            return self.problem.start
        ends = np.bitwise_count(links) == 1
        candidates = ends if ends.any() else self.possible.free
        return graph.cell_at(int(candidates.argmax()), self.problem.board.cols)

    def by_complete_search(self, this_round: Round) -> Outcome | None:
        nodes = _SEARCH_NODES * this_round.effort
        tours = search.explore(self.possible.free, self.problem, nodes=nodes, budget=self.budget)
        if tours.found:
            return Solution(as_grid(self.problem.board, tours.path), "search")
        if tours.exhausted:
            return exhausted("no-tour")
        return None

    def by_sweep(self, this_round: Round) -> Outcome | None:
        from damero.knight.counting import count  # few tours need it

        entries = min(_SWEEP_ENTRIES * this_round.effort, _MOST_SWEEP_ENTRIES)
        path = count.one(self.problem, self.possible, entries, self.budget)
        if path is None:
            return None
        if len(path):
            return Solution(as_grid(self.problem.board, path), "sweep")
        return exhausted("no-tour", "sweep")

    def by_solver(self, this_round: Round) -> Outcome | None:
        if this_round.number < _FIRST_SOLVER_ROUND or not cpsat.is_available():
            return None
        seconds = _SOLVER_SECONDS * this_round.effort
        decided, path = cpsat_model.solve(
            self.possible.free,
            self.possible.moves,
            self.problem,
            self.budget.seed,
            seconds,
            self.budget,
        )
        if path is not None:
            return Solution(as_grid(self.problem.board, path), "cp-sat")
        if decided:
            return exhausted("no-tour", "cp-sat")
        return None


def as_grid(board: Board, path: Array) -> Array:
    """A path as a grid of step numbers, with 0 where it does not go."""
    numbers = np.zeros((board.rows, board.cols), np.int32)
    numbers[*path.T] = np.arange(1, len(path) + 1, dtype=np.int64)
    return numbers


def as_path(numbers: Array) -> Array:
    """A tour's cells in order, from its grid of step numbers."""
    memory.require(_PATH_BYTES_PER_CELL * numbers.size)
    flat = numbers.ravel()
    cell_of_step = np.empty((numbers.max() + 1, 2), np.int32)
    for offset in range(0, len(flat), _BATCH_CELLS):
        steps = flat[offset : offset + _BATCH_CELLS]
        places = np.arange(offset, offset + len(steps), dtype=np.int64)
        cell_of_step[steps] = np.transpose(np.divmod(places, numbers.shape[1]))
    return cell_of_step[1:]  # the holes went to step 0
