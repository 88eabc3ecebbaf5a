"""How many normal squares keep the pins."""

import math

import numpy as np

from damero.core.budget import Budget, OutOfTime
from damero.core.cell import Array
from damero.core.notes import InputError, Note
from damero.engines import jobs, solver
from damero.engines.chance import dice
from damero.puzzles.magic import complete, exact, lines, search

_QUICK_NODES = 2_000_000
_HOPELESS_DIGITS = 12
_SERIES_PINS = 4  # with more, the general search is quicker than going through every square


def count(order: int, cells: Array, numbers: Array, up_to_symmetry: bool, budget: Budget) -> int:
    if _digits_unpinned(order) - len(cells) * math.log10(order * order) > 100:
        raise InputError("hopeless.squares", order=order)  # before a vast grid is laid out
    grid = complete.start(order, cells, numbers)
    if isinstance(grid, Note):
        return 0
    total = _total(grid, budget)
    # No square above order 1 is its own image, so the symmetries share the squares out evenly.
    return total // _symmetries(order, cells) if up_to_symmetry and order > 1 else total


def _total(grid: Array, budget: Budget) -> int:
    order, pinned = len(grid), int(np.count_nonzero(grid))
    if order == 5 and pinned <= _SERIES_PINS:
        from damero.puzzles.magic.series import SeriesJob

        return jobs.total(SeriesJob(grid), budget) // 4
    empty = grid.size - pinned
    if empty > exact.MOST_EMPTY or _digits(grid) > _HOPELESS_DIGITS:
        raise InputError("hopeless.squares", order=order)
    if empty > search.MOST_EMPTY:
        if not solver.is_available():
            raise OutOfTime(Note("needs-solver", most=search.MOST_EMPTY))
        return exact.model(grid)[0].count(budget)
    findings = search.explore(grid, dice(), search.UNLIMITED, _QUICK_NODES, budget)
    return findings.found if findings.exhausted else jobs.total(_BranchJob(grid), budget)


class _BranchJob:
    """A piece is a choice of numbers for three empty cells of the fullest lines."""

    def __init__(self, grid: Array) -> None:
        gaps, empty = lines.gaps(grid), np.argwhere(grid == 0)
        self.grid, self.spare = grid, lines.spare(grid)
        self.cells = empty[np.argsort(gaps[empty[:, 0]], kind="stable")[:3]]
        self.pieces = len(self.spare) ** 3

    def count(self, run: range, stop: Array) -> int:
        total, grid = 0, self.grid.copy()
        for piece in jobs.scattered(run, self.pieces):
            ranks = np.unravel_index(piece, [len(self.spare)] * 3)
            if len(set(ranks)) == 3:
                grid[*self.cells.T] = self.spare[list(ranks)]
                limits = search.UNLIMITED, search.UNLIMITED, 1
                total += search.branch(*search.describe(grid), *limits, dice(), stop)[0]
        return total


def _digits_unpinned(order: int) -> float:
    return _expected_digits(
        order * order, np.full(min(2 * order + 2, 10**6), order, np.int64), order**2 / 3.5
    )


def _digits(grid: Array) -> float:
    spare = lines.spare(grid)
    return _expected_digits(len(spare), lines.gaps(grid), float(spare.std())) if len(spare) else 0


def _expected_digits(empty: int, gaps: Array, spread: float) -> float:
    """Roughly how many digits the count has: the ways to deal, times each line's chance."""
    odds = np.log(np.maximum(1, spread * np.sqrt(2 * np.pi * gaps)))
    return float(math.lgamma(empty + 1) - odds.sum() + odds.max()) / math.log(10)


def _symmetries(order: int, cells: Array) -> int:
    """How many turns and reflections leave every pin where it is."""
    rows, cols, kept = cells[:, 0], cells[:, 1], 0
    for down, across in ((rows, cols), (cols, rows)):
        for row in (down, order - 1 - down):
            kept += sum(
                (row == rows).all() and (c == cols).all() for c in (across, order - 1 - across)
            )
    return int(kept)
