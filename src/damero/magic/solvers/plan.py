"""An order in which to fill some cells, so that their lines' sums fix as many as early as can be.

A square with properties has so many lines that together they fix a cell long before any one of them
is nearly full. A search that looks at one line at a time cannot see that, but algebra can.
"""

from typing import NamedTuple

import numpy as np

from damero.model.cell import Array

_TRIES = 12  # greedy orders, from different first cells
_NOTHING = 1e-9  # a cell's freedom that is less than this is rounding
_PLACES = 6  # to which scores are compared, so that rounding does not settle a tie
_MOST_WEIGHT, _MOST_CONSTANT = 2**12, 2**61  # so that no weighted sum of numbers can overflow


class FillingPlan(NamedTuple):
    """The order in which to fill cells, and the formula of each that the sums fix.

    Each array is by depth. A fixed cell holds (constant − the weighted earlier cells) / divisor.
    """

    cells: Array
    divisors: Array  # 0 for a cell that is not fixed by the earlier ones
    constants: Array
    weights: Array  # [depth, earlier depth]


def none() -> FillingPlan:
    """The plan of a search that chooses its own cells."""
    cells, divisors, constants = (np.zeros(0, np.int64) for _ in range(3))
    return FillingPlan(cells, divisors, constants, np.zeros((0, 0), np.int64))


def of(is_in_line: Array, needs: Array) -> FillingPlan:
    """The plan for lines with these cells, by [line, cell], that lack so much of their sums."""
    equations = is_in_line.astype(np.int64)
    _, strengths, directions = np.linalg.svd(equations)
    freedoms = directions[np.count_nonzero(strengths > _NOTHING) :].T
    firsts = np.linspace(0, equations.shape[1] - 1, _TRIES).astype(np.int64)
    orders = [_greedy(freedoms, first) for first in np.unique(firsts).tolist()]
    _, cells = min(orders)
    return _solved(equations[:, cells], needs, cells)


def _greedy(freedoms: Array, first: int) -> tuple[int, list[int]]:
    """An order that starts from one cell, after a score that is lower if cells are fixed earlier.

    Each row of `freedoms` says how a cell can move while every line keeps its sum. Filling a cell
    takes that motion from all the others. Floats do here, since any order gives a right search.
    """
    cells: list[int] = []
    score = choices = 0
    left = np.arange(len(freedoms), dtype=np.int64)
    while True:
        sizes = (freedoms**2).sum(axis=1)
        is_fixed = sizes < _NOTHING
        cells += left[is_fixed].tolist()
        score += choices * int(is_fixed.sum())
        left, freedoms, sizes = left[~is_fixed], freedoms[~is_fixed], sizes[~is_fixed]
        if not len(left):
            return score, cells
        units = freedoms / np.sqrt(sizes)[:, np.newaxis]
        # The share of each cell's freedom that would be left, were each other one filled.
        shares_left = np.maximum(1 - (units @ units.T) ** 2, _NOTHING)
        merits = np.log(shares_left).sum(axis=1).round(_PLACES)
        chosen = int(merits.argmin()) if choices else min(first, len(left) - 1)
        cells.append(int(left[chosen]))
        freedoms = freedoms - np.outer(freedoms @ units[chosen], units[chosen])
        left, freedoms = np.delete(left, chosen), np.delete(freedoms, chosen, axis=0)
        choices += 1


def _solved(equations: Array, needs: Array, cells: list[int]) -> FillingPlan:
    """Eliminate exactly, from the last cell back, so that each is fixed by earlier ones alone."""
    count = len(cells)
    divisors, constants = np.zeros(count, np.int64), np.zeros(count, np.int64)
    weights = np.zeros((count, count), np.int64)
    rows = np.column_stack([equations, needs]).astype(object)
    for depth in reversed(range(count)):
        having = np.flatnonzero(rows[:, depth])
        if not len(having):
            continue
        pivot = rows[min(having, key=lambda row: abs(rows[row, depth]))].copy()
        for row in having:
            reduced = rows[row] * pivot[depth] - pivot * rows[row, depth]
            rows[row] = reduced // (np.gcd.reduce(reduced) or 1)
        if np.abs(pivot[:count]).max() <= _MOST_WEIGHT and abs(pivot[count]) <= _MOST_CONSTANT:
            divisors[depth], constants[depth] = pivot[depth], pivot[count]
            weights[depth, :depth] = pivot[:depth]
    return FillingPlan(np.array(cells, np.int64), divisors, constants, weights)
