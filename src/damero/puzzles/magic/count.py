"""How many normal squares keep the pins.

Order 5 with few pins goes through every square, by `series`. Any other grid goes to the complete
search, or to the exact solver if it has too many empty cells for that. A count that an estimate
shows could never finish is refused.
"""

import math

import numpy as np

from damero.core.budget import Budget, OutOfTime
from damero.core.cell import Array
from damero.core.notes import InputError, Note
from damero.engines import jobs, solver
from damero.engines.chance import dice
from damero.puzzles.magic import complete, exact, lines, search

_QUICK_NODES = 2_000_000  # a search that takes more is begun again, in pieces for the threads
_PIECE_CELLS = 3  # the empty cells whose numbers tell the pieces apart
_SERIES_ORDER = 5
_SERIES_PINS = 4  # with more, the general search is quicker than going through every square
_HOPELESS_DIGITS = 12  # squares are counted one by one, so a longer count would never end
_SURELY_HOPELESS_DIGITS = 100  # the same for the first estimate, which is far rougher
_MOST_ESTIMATED_LINES = 10**6  # keeps that estimate's memory small at any order
_RANGE_PER_DEVIATION = 3.5  # evenly spread numbers span about √12 standard deviations


def count(order: int, cells: Array, numbers: Array, up_to_symmetry: bool, budget: Budget) -> int:
    """How many normal magic squares have these numbers in these cells."""
    # This comes first, so that a vast grid is never laid out.
    if _digits_from_pins(order, len(cells)) > _SURELY_HOPELESS_DIGITS:
        raise InputError("hopeless.squares", order=order)
    grid = complete.start(order, cells, numbers)
    if isinstance(grid, Note):
        return 0
    total = _total(grid, budget)
    if up_to_symmetry and order > 1:
        # No square above order 1 is its own image, so the symmetries share the squares out evenly.
        return total // _symmetries(order, cells)
    return total


def _total(grid: Array, budget: Budget) -> int:
    order = len(grid)
    filled = int(np.count_nonzero(grid))
    if order == _SERIES_ORDER and filled <= _SERIES_PINS:
        from damero.puzzles.magic import series

        return jobs.total(series.SeriesJob(grid), budget) // series.TIMES_COUNTED
    empty = grid.size - filled
    if empty > exact.MOST_EMPTY or _digits_from_grid(grid) > _HOPELESS_DIGITS:
        raise InputError("hopeless.squares", order=order)
    if empty > search.MOST_EMPTY:
        if not solver.is_available():
            raise OutOfTime(Note("needs-solver", most=search.MOST_EMPTY))
        model, _ = exact.model(grid)
        return model.count(budget)
    completions = search.explore(grid, dice(), search.UNLIMITED, _QUICK_NODES, budget)
    if completions.exhausted:
        return completions.found
    return jobs.total(_BranchJob(grid), budget)


class _BranchJob:
    """The complete search in pieces. Each is a choice of numbers for a few of the empty cells."""

    def __init__(self, grid: Array) -> None:
        self.grid = grid
        self.spare = lines.spare(grid)
        empty = np.argwhere(grid == 0)
        gaps_in_row = lines.gaps(grid)[empty[:, 0]]
        fullest_rows_first = empty[np.argsort(gaps_in_row, kind="stable")]
        self.cells = fullest_rows_first[:_PIECE_CELLS]
        self.pieces: int = len(self.spare) ** _PIECE_CELLS

    def count(self, run: range, stop: Array) -> int:
        grid = self.grid.copy()
        total = 0
        for piece in jobs.scattered(run, self.pieces):
            ranks = np.unravel_index(piece, [len(self.spare)] * _PIECE_CELLS)
            if len(set(ranks)) == _PIECE_CELLS:  # a piece that repeats a number has no squares
                grid[*self.cells.T] = self.spare[list(ranks)]
                total += search.count_all(grid, stop)
        return total


def _digits_from_pins(order: int, pins: int) -> float:
    """Roughly how many digits the count has, if each pin keeps one square in order²."""
    cells = order * order
    gaps = np.full(min(2 * order + 2, _MOST_ESTIMATED_LINES), order, np.int64)
    unpinned = _expected_digits(cells, gaps, cells / _RANGE_PER_DEVIATION)
    return unpinned - pins * math.log10(cells)


def _digits_from_grid(grid: Array) -> float:
    """Roughly how many digits the count of a grid's completions has."""
    spare = lines.spare(grid)
    if not len(spare):
        return 0
    return _expected_digits(len(spare), lines.gaps(grid), float(spare.std()))


def _expected_digits(empty: int, gaps: Array, deviation: float) -> float:
    """The digits of: the ways to deal the spare numbers, times each line's chance to be right.

    A line's sum is taken to follow a bell curve, with the constant at its peak. `deviation` is the
    standard deviation of the spare numbers.
    """
    log_deals = math.lgamma(empty + 1)
    log_odds = np.log(np.maximum(1, deviation * np.sqrt(2 * np.pi * gaps)))
    # One line is left out, since its sum follows from the others.
    log_count = log_deals - log_odds.sum() + log_odds.max()
    return float(log_count) / math.log(10)


def _symmetries(order: int, cells: Array) -> int:
    """How many of the eight turns and reflections leave every pin where it is."""
    rows, cols = cells[:, 0], cells[:, 1]
    kept = 0
    for down, across in ((rows, cols), (cols, rows)):
        for new_rows in (down, order - 1 - down):
            for new_cols in (across, order - 1 - across):
                if np.array_equal(new_rows, rows) and np.array_equal(new_cols, cols):
                    kept += 1
    return kept
