"""Every completion of a small grid, with NumPy filling one cell of thousands of squares at once.

The search needs no compiled code, and ends before a kernel could be loaded. The cells go in the
order of a `plan`, in which the sums fix most of them. Ranks and sets are as in `search`.
"""

from collections.abc import Iterator
from math import prod

import numpy as np

from damero.backends.bits import members
from damero.backends.policy import prefers_compiled
from damero.magic.solvers import plan, search
from damero.magic.solvers.plan import FillingPlan
from damero.magic.solvers.search import GridTables
from damero.model.budget import Budget
from damero.model.cell import Array

_LEAST_EMPTY = 10  # with fewer, the complete search is done sooner, even as plain Python
_MOST_EMPTY = 25
# The ways to fill the cells that the sums do not fix. The fixed cells in between rule out all but a
# few in a hundred, and the rest take about as long as loading the complete search.
_BREAK_EVEN_WAYS = 400_000_000
_BATCH_SQUARES = 2**13  # so few stay in the processor's cache


def completions(tables: GridTables, budget: Budget) -> Array | None:
    """For each completion, what it has in the empty cells; or None if this is not the quick way."""
    empty = len(tables.crossing)
    if not _LEAST_EMPTY <= empty <= _MOST_EMPTY:
        return None
    is_in_line = search.cells_of_lines(tables)
    needs = tables.needs[:-1]
    filling = tables.plan if len(tables.plan.cells) else plan.of(is_in_line, needs)
    free_depths = np.flatnonzero(filling.divisors == 0).tolist()
    if prefers_compiled(prod(empty - depth for depth in free_depths), _BREAK_EVEN_WAYS):
        return None
    ranks = np.hstack([np.zeros((empty, 0), np.int8), *_filled(tables, filling, budget)])
    numbers = np.empty((ranks.shape[1], empty), np.int64)
    numbers[:, filling.cells] = tables.spare[ranks.T]
    # The plan leaves out a sum that is too large for it, and one that contradicts the others.
    is_right = np.ones(len(numbers), bool)
    for cells, need in zip(is_in_line, needs, strict=True):
        is_right &= numbers[:, cells].sum(axis=1) == need
    return np.asarray(numbers[is_right])


def _filled(tables: GridTables, filling: FillingPlan, budget: Budget) -> Iterator[Array]:
    """Batches of the squares that the plan allows, as their numbers' ranks by [depth, square]."""
    empty = len(filling.cells)
    # Each batch of partial squares has their ranks so far, and for each its set of unused numbers.
    waiting = [(np.zeros((0, 1), np.int8), np.array([(1 << empty) - 1], np.int64))]
    while waiting:
        budget.check()
        ranks, unused = waiting.pop()
        depth = len(ranks)
        if depth == empty:
            yield ranks
            continue
        # Equal numbers would give the same squares, so only the first unused one is tried.
        choices = unused & ~((unused << 1) & tables.repeats)
        if filling.divisors[depth]:
            choices &= _fixed(tables.spare, filling, ranks)
        parents, chosen = members(choices, empty)
        ranks = np.vstack([ranks.take(parents, axis=1), chosen.astype(np.int8)])
        unused = unused[parents] ^ (1 << chosen)
        for first in range(0, len(unused), _BATCH_SQUARES):
            part = slice(first, first + _BATCH_SQUARES)
            waiting.append((ranks[:, part], unused[part]))


def _fixed(spare: Array, filling: FillingPlan, ranks: Array) -> Array:
    """For each square, the set of the spare numbers that are what the sums leave its next cell."""
    depth, squares = ranks.shape
    numbers = spare[:-1]  # the last is no number, and stands above them all
    rest = np.full(squares, filling.constants[depth], np.int64)
    for earlier in np.flatnonzero(filling.weights[depth]):
        rest -= (filling.weights[depth, earlier] * numbers).take(ranks[earlier])
    wanted = rest // filling.divisors[depth]
    rank = np.searchsorted(numbers, wanted)
    is_spare = (spare[rank] == wanted) & (wanted * filling.divisors[depth] == rest)
    copies = (spare[:, np.newaxis] == numbers) @ (1 << np.arange(len(numbers), dtype=np.int64))
    return np.where(is_spare, copies[rank], 0)
