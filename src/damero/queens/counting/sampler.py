"""The moves of a population of placements: a random safe cell in the row that has the fewest.

Each member first draws the rows that it will use. It then counts each line's safe cells in
those that still lack a queen. So a cell is safe if none of its lines is at 0.

The *guide* is a guess at a member's completions, and its factor is the change in that. The guess is
the ways to give each row a cell, less those that would put two queens on one line.
"""

from math import comb, inf, log
from typing import NamedTuple

import numpy as np

from damero.backends.kernels import Kernel, fast_view, helper, int_zeros, stopped, unsigned
from damero.backends.rng import fraction
from damero.model import limits
from damero.model.cell import Array
from damero.model.notes import Note
from damero.model.symmetry import symmetries_of
from damero.queens.counting import symmetry
from damero.queens.problem import Problem
from damero.queens.solvers import reasons
from damero.queens.solvers.area import all_open_cells
from damero.solving.population import Sampler, States

_LINE_SECONDS = 2e-9
_CROWDING = 0.35  # what a line's expected pairs of queens, doubled, take off the guide's logarithm
_SPARE_CROWD = 2  # for each of its row's safe cells, so many on a line halve a cell's chance
_LEAST_EVENNESS = 1e-300  # so that a product that underflows kills no member
_ROWS, _COLS = range(2)  # of a member's queens
_COL_BITS = 16  # of a cell, which has its row above them
_COL = (1 << _COL_BITS) - 1


class _Board(NamedTuple):
    is_open: Array
    # Where each family's lines begin among a member's counts. The rows come first.
    cols: int
    descending: int  # the place of the one through the top left cell
    rising: int
    fills_cols: bool  # every open column takes a queen


def sampler(problem: Problem) -> Sampler | Note:
    if reason := reasons.against(problem):
        return reason
    limits.COUNTING_SIDE.enforce(max(problem.board.rows, problem.board.cols))
    return Placements(problem)


class Placements(Sampler):
    drawing_size, plain_slowdown = 40, 600

    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        rows, cols = problem.board.rows, problem.board.cols
        is_open = np.zeros((rows, cols), np.int16)
        is_open[*all_open_cells(problem.board).T] = 1
        self.steps = problem.unpinned
        fills_cols = int(is_open.any(axis=0).sum()) == self.steps
        self._board = _Board(is_open, rows, rows + 2 * cols - 1, 2 * (rows + cols), fills_cols)
        self._lines = 3 * (rows + cols)
        self.member_bytes = 2 * (self._lines + 2 * self.steps)
        self.member_seconds = _LINE_SECONDS * self._lines * (self.steps + 1)

    def begin(self, size: int, rng: np.random.Generator, small: bool) -> tuple[States, Array]:
        open_rows = np.flatnonzero(self._board.is_open.any(axis=1)).astype(np.int16)
        choices = comb(len(open_rows), self.steps)
        drawn = size if choices > 1 else 1
        queens = np.zeros((drawn, 2, self.steps), np.int16)
        counts = np.zeros((drawn, self._lines), np.int16)
        if not choices:
            return (counts, queens), np.full(size, -inf, np.float64)
        queens[:, _ROWS] = rng.permuted(np.tile(open_rows, (drawn, 1)), axis=1)[:, : self.steps]
        _count_cells(self._board, counts, queens, small=small)
        counts, queens = (part.repeat(size // drawn, axis=0) for part in (counts, queens))
        return (counts, queens, np.zeros(size, np.float64)), np.full(size, log(choices), np.float64)

    def move(self, states: States, step: int, rng: Array, small: bool, stop: Array) -> Array:
        return _place(self._board, *states, step, rng, stop, small=small)

    def solutions(self, states: States) -> Array:
        return symmetry.with_pins(
            states[1].astype(np.int64).swapaxes(1, 2), self._problem.board.pins
        )

    def shares(self, solutions: Array) -> Array:
        board = self._problem.board
        symmetries = symmetries_of(board) if self._problem.up_to_symmetry else []
        return symmetry.shares(solutions, board, symmetries)


@Kernel
def _count_cells(board: _Board, counts: Array, queens: Array) -> None:
    """Count each member's open cells, in the rows that it has drawn."""
    for member in range(len(counts)):
        own = fast_view(counts[member])
        for row in fast_view(queens[member, _ROWS]):
            for col in range(board.is_open.shape[1]):
                _add(board, own, row, col, int(board.is_open[row, col]))


@helper
def _add(board: _Board, counts: Array, row: int, col: int, amount: int) -> None:
    """Add to the counts of a cell's four lines."""
    counts[unsigned(row)] += amount
    counts[unsigned(board.cols + col)] += amount
    counts[unsigned(board.descending + row - col)] += amount
    counts[unsigned(board.rising + row + col)] += amount


@helper
def _keep_if_safe(board: _Board, counts: Array, row: int, col: int, cells: Array, kept: int) -> int:
    """Append a cell to the first so many `cells` if it is safe, with no branch. Give how many."""
    cells[unsigned(kept)] = (row << _COL_BITS) | col
    diagonals = min(
        counts[unsigned(board.descending + row - col)], counts[unsigned(board.rising + row + col)]
    )
    is_open = int(board.is_open[unsigned(row), unsigned(col)])
    return kept + int(min(diagonals, counts[unsigned(board.cols + col)], is_open))


@Kernel
def _place(
    board: _Board, counts: Array, queens: Array, guides: Array, step: int, rng: Array, stop: Array
) -> Array:
    """Give each member its next queen. Those that it has come first among its `queens`."""
    factors = np.empty(len(counts), np.float64)
    width, wanted = board.is_open.shape[1], queens.shape[2]
    cells, sums = int_zeros(width + 3 * wanted), fast_view(np.empty(width, np.float64))
    for member in range(len(counts)):
        own, rows = fast_view(counts[member]), fast_view(queens[member, _ROWS])
        factors[member] = -inf
        row = _take_fewest(own, rows, step)
        if not own[row] or stopped(stop):
            continue
        safe = 0
        for col in range(width):
            safe = _keep_if_safe(board, own, row, col, cells, safe)
        col, chance = _drawn(board, own, cells, safe, sums, rng)
        queens[member, _COLS, step] = col
        for place in range(step + 1, wanted):
            other = rows[unsigned(place)]
            for attacked in (col, col + (other - row), col - (other - row)):
                if 0 <= attacked < width:
                    safe = _keep_if_safe(board, own, other, attacked, cells, safe)
        for at in range(safe):
            _add(board, own, cells[at] >> _COL_BITS, cells[at] & _COL, -1)
        guide = _guide(board, own, rows, step + 1)
        if guide > -inf:
            factors[member], guides[member] = guide - guides[member] - log(chance), guide
    return factors


@helper
def _take_fewest(counts: Array, rows: Array, step: int) -> int:
    """Of the rows from `step` on, move the one with the fewest safe cells there, and give it."""
    least = (counts[rows[step]] << _COL_BITS) | step
    for place in range(step + 1, len(rows)):
        least = min(least, (counts[unsigned(rows[unsigned(place)])] << _COL_BITS) | place)
    rows[step], rows[least & _COL] = rows[least & _COL], rows[step]
    return int(rows[step])


@helper
def _drawn(
    board: _Board, counts: Array, cells: Array, safe: int, sums: Array, rng: Array
) -> tuple[int, float]:
    """The column of one of a row's cells, and its chance, which falls with what it attacks."""
    total, spare = 0.0, _SPARE_CROWD * safe
    for at in range(safe):
        row, col = cells[at] >> _COL_BITS, cells[at] & _COL
        crowd = counts[unsigned(board.cols + col)] + (0.0 if board.fills_cols else spare)
        crowd *= counts[unsigned(board.descending + row - col)] + spare
        crowd *= counts[unsigned(board.rising + row + col)] + spare
        total += 1 / crowd
        sums[at] = total
    drawn, chosen = total * fraction(rng), 0
    for at in range(safe):
        chosen += int(sums[at] <= drawn)
    return cells[chosen] & _COL, (sums[chosen] - (sums[chosen - 1] if chosen else 0.0)) / total


@helper
def _guide(board: _Board, counts: Array, rows: Array, placed: int) -> float:
    """The logarithm of a member's guide, but for a term that all share."""
    left, cells = len(rows) - placed, 0
    for row in range(board.cols):
        cells += counts[row]
    if not cells:
        return -inf if left else 0.0
    share = left / cells  # the chance that a safe cell has a queen
    # Lines that must each have a queen are best with equal counts. The others are best short.
    filled = board.cols + board.is_open.shape[1] * board.fills_cols
    evenness, alive, squares = 1.0, 0, 0
    for line in range(filled):
        evenness *= max(share * counts[line], 1.0 - counts[line])  # a line at 0 counts as 1
        alive += int(counts[line] > 0)
    for line in range(filled, len(counts)):
        squares += int(counts[unsigned(line)]) ** 2
    if alive < left * (1 + board.fills_cols):
        return -inf
    pairs = squares - cells * (3 - board.fills_cols)
    return (
        log(max(evenness, _LEAST_EVENNESS)) - left * log(share) - _CROWDING * pairs * share * share
    )
