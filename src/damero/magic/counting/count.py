"""How many squares keep the pins.

A plain square of order 5 with few pins goes through every square, by `series`. Any other grid goes
to `breadth` if it is small, or else to the complete search, or to the exact solver if it has too
many empty cells for that. A count that an estimate shows could never finish is refused.
"""

import numpy as np

from damero.backends import cpsat, jobs
from damero.backends.rng import seeded
from damero.magic.counting import breadth, hopeless, listing
from damero.magic.geometry import PANDIAGONAL
from damero.magic.number_set import Conditions
from damero.magic.problem import Problem
from damero.magic.solvers import cpsat_model, lines, portfolio, search
from damero.magic.solvers.search import GridTables
from damero.model import limits
from damero.model.budget import Budget, OutOfTime
from damero.model.cell import Array
from damero.model.notes import InputError, Note

_QUICK_NODES = 2_000_000  # a search that takes more is begun again, in pieces for the threads
_PIECE_CELLS = 3  # the empty cells whose numbers tell the pieces apart
_SERIES_ORDER = 5
_SERIES_PINS = 4  # with more, the general search is quicker than going through every square


def count(problem: Problem, budget: Budget) -> int:
    """The number of magic squares of the problem's numbers that keep its clues."""
    conditions, (_, cells, numbers, _) = problem.conditions, problem.clues
    # This comes first, so that a vast grid is never laid out.
    if hopeless.is_surely_hopeless(conditions, len(cells)):
        raise InputError("hopeless.squares", order=conditions.order)
    grid = portfolio.start(conditions, cells, numbers)
    if isinstance(grid, Note):
        return 0
    if hopeless.is_hopeless(grid, conditions):
        raise InputError("hopeless.squares", order=conditions.order)
    kept = listing.symmetries(problem)
    if len(kept) == 1 or conditions.order == 1:
        return _total(grid, conditions, budget)
    if not conditions.numbers.has_repeats:
        # No such square is its own image, so the symmetries share the squares out evenly.
        return _total(grid, conditions, budget) // len(kept)
    limits.LISTING_EMPTY.enforce(grid.size - int(np.count_nonzero(grid)))
    return sum(map(len, listing.searched(grid, conditions, kept, budget)))


def _total(grid: Array, conditions: Conditions, budget: Budget) -> int:
    order = len(grid)
    filled = int(np.count_nonzero(grid))
    is_plain = conditions.numbers.is_progression and not conditions.required
    if is_plain and order == _SERIES_ORDER and filled <= _SERIES_PINS:
        from damero.magic.counting import series

        return jobs.total(series.SeriesJob(grid), budget) // series.TIMES_COUNTED
    if conditions.required == (PANDIAGONAL,) and not filled and not conditions.numbers.has_repeats:
        # Rolling the rows and the columns round keeps it so, and takes a number to each cell once.
        cornered = grid.copy()
        cornered[0, 0] = conditions.numbers.codes()[0]
        return grid.size * _total(cornered, conditions, budget)
    empty = grid.size - filled
    if empty > cpsat_model.MOST_EMPTY:
        raise InputError("hopeless.squares", order=order)
    if empty > search.MOST_EMPTY:
        if not cpsat.is_available():
            raise OutOfTime(Note("needs-solver", most=search.MOST_EMPTY))
        model, _ = cpsat_model.model(grid, conditions)
        return model.count(budget)
    tables = search.describe(grid, conditions)
    completions = breadth.completions(tables, budget)
    if completions is not None:
        return len(completions)
    quick = search.explore(tables, seeded(), budget, enough=search.UNLIMITED, nodes=_QUICK_NODES)
    if quick.exhausted:
        return quick.found
    return jobs.total(_BranchJob(grid, tables), budget)


class _BranchJob:
    """The complete search in pieces. Each is a choice of numbers for a few of the empty cells."""

    def __init__(self, grid: Array, tables: GridTables) -> None:
        self.tables = tables
        gaps_in_row = lines.gaps(grid)[np.argwhere(grid == 0)[:, 0]]
        fullest_rows_first = np.argsort(gaps_in_row, kind="stable")
        in_turn = tables.plan.cells if len(tables.plan.cells) else fullest_rows_first
        self.cells = in_turn[:_PIECE_CELLS].tolist()
        self.spare_count = len(tables.crossing)
        self.pieces: int = self.spare_count**_PIECE_CELLS

    def count(self, run: range, stop: Array) -> int:
        total = 0
        for piece in jobs.scattered(run, self.pieces):
            ranks = map(int, np.unravel_index(piece, [self.spare_count] * _PIECE_CELLS))
            total += search.count_after(self.tables, self.cells, list(ranks), stop)
        return total
