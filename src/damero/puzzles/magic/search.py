"""The complete search, for grids with up to 62 empty cells.

A set of spare numbers is a bit mask over their ranks. Each line allows a set, each empty cell takes
what all its lines allow, and the search branches on the cell with the least choice.
"""

from typing import NamedTuple

import numpy as np

from damero.core.budget import Budget
from damero.core.cell import Array
from damero.core.widths import require_fit
from damero.engines.bits import WORD, lowest, size
from damero.engines.chance import any_bit
from damero.engines.kernels import Kernel, helper, integers, quick, stopped
from damero.puzzles.magic import lines

MOST_EMPTY = WORD
UNLIMITED = 2**62


class Findings(NamedTuple):
    found: int
    exhausted: bool  # every branch was tried
    square: Array  # the last completion, if there was one


def explore(
    grid: Array, dice: Array, enough: int, nodes: int, budget: Budget, restarts: int = 1
) -> Findings:
    """Look for completions until there are `enough`, or each of the restarts has run its nodes."""
    arguments = *describe(grid), enough, nodes, restarts, dice
    found, exhausted, numbers = branch.search(budget, *arguments, small=True)
    square = grid.copy()
    square[grid == 0] = numbers
    return Findings(found, exhausted, square)


def describe(grid: Array) -> tuple[Array, Array, Array, Array, Array]:
    """Each empty cell's lines; the lines' needs and gaps; the spare numbers and their ranks."""
    order, (rows, cols) = len(grid), np.nonzero(grid == 0)
    require_fit(len(rows), MOST_EMPTY)
    descending = np.where(rows == cols, 2 * order, rows)  # off a diagonal, the row stands in
    rising = np.where(rows + cols == order - 1, 2 * order + 1, rows)
    crossing = np.stack([rows, order + cols, descending, rising], axis=1)
    spare = lines.spare(grid).astype(np.int64)
    smaller = np.searchsorted(spare, np.arange(grid.size + 2, dtype=np.int64))
    return np.ascontiguousarray(crossing), lines.needs(grid), lines.gaps(grid), spare, smaller


@helper
def _between(smaller: Array, least: int, most: int) -> int:
    """The spare numbers from `least` to `most`."""
    top = len(smaller) - 1
    low, high = smaller[min(max(least, 0), top)], smaller[min(max(most + 1, 0), top)]
    return int(((1 << high) - 1) >> low << low)


@helper
def _allow(
    allowed: Array, needs: Array, gaps: Array, spare: Array, smaller: Array, unused: int, run: Array
) -> bool:
    """Work out what each line allows in its empty cells. False if one cannot reach its sum."""
    left, rest = 0, unused
    while rest:
        run[left + 1] = run[left] + spare[lowest(rest)]  # the sums of the smallest unused numbers
        left, rest = left + 1, rest & (rest - 1)
    for line in range(len(needs)):
        need, others = needs[line], gaps[line] - 1
        if others < 0:
            if need:
                return False
            continue
        least, most = need - (run[left] - run[left - others]), need - run[others]
        allowed[line] = rest = unused & _between(smaller, least, most)
        while others == 1 and rest:
            number, rest = rest & -rest, rest & (rest - 1)
            partner = need - spare[lowest(number)]
            if not _between(smaller, partner, partner) & unused & ~number:
                allowed[line] ^= number
        if not allowed[line]:
            return False
    return True


@helper
def _choose(
    crossing: Array, allowed: Array, gaps: Array, empty: int, unused: int
) -> tuple[int, int]:
    """The cell to fill next, and the numbers to try in it."""
    best, chosen, choice, placeable = UNLIMITED, 0, 0, 0
    while empty:
        cell, empty = lowest(empty), empty & (empty - 1)
        row, col = crossing[cell, 0], crossing[cell, 1]
        descending, rising = crossing[cell, 2], crossing[cell, 3]
        numbers = allowed[row] & allowed[col] & allowed[descending] & allowed[rising]
        placeable |= numbers
        tightest = min(gaps[row], gaps[col], gaps[descending], gaps[rising])
        # Among equals, a cell that brings more lines near their end goes first.
        crossed = gaps[row] + gaps[col] - 4 * (descending != row) - 4 * (rising != row)
        score = 256 * size(numbers) * tightest + crossed
        if score < best:
            best, chosen, choice = score, cell, numbers
    return chosen, choice if placeable == unused else 0


@helper
def _write(crossing: Array, needs: Array, gaps: Array, cell: int, number: int, sign: int) -> None:
    for way in range(4):
        line = crossing[cell, way]
        if way == 0 or line != crossing[cell, 0]:
            needs[line] -= sign * number
            gaps[line] -= sign


@Kernel
def branch(
    crossing: Array,
    first_needs: Array,
    first_gaps: Array,
    spare: Array,
    smaller: Array,
    enough: int,
    nodes: int,
    restarts: int,
    dice: Array,
    stop: Array,
) -> tuple[int, bool, Array]:
    crossing, spare, smaller = quick(crossing), quick(spare), quick(smaller)
    height, dice, found = len(spare), quick(dice.copy()), 0
    allowed, run = integers(len(first_needs)), integers(height + 1)
    cells, untried, ranks = integers(height + 1), integers(height + 1), integers(height + 1)
    numbers = np.zeros(height, np.int64)
    for _ in range(restarts):
        needs, gaps = quick(first_needs.copy()), quick(first_gaps.copy())
        empty = unused = (1 << height) - 1
        depth = found = 0
        for _ in range(nodes):
            untried[depth] = 0
            if _allow(allowed, needs, gaps, spare, smaller, unused, run):
                if empty:
                    cells[depth], untried[depth] = _choose(crossing, allowed, gaps, empty, unused)
                else:
                    found += 1
                    for k in range(height):
                        numbers[cells[k]] = spare[ranks[k]]
            if found == enough or stopped(stop):
                return found, False, numbers
            while not untried[depth]:
                depth -= 1
                if depth < 0:
                    return found, True, numbers
                _write(crossing, needs, gaps, cells[depth], spare[ranks[depth]], -1)
                empty, unused = empty | 1 << cells[depth], unused | 1 << ranks[depth]
            ranks[depth] = any_bit(dice, untried[depth])
            untried[depth] ^= 1 << ranks[depth]
            _write(crossing, needs, gaps, cells[depth], spare[ranks[depth]], 1)
            empty, unused = empty ^ 1 << cells[depth], unused ^ 1 << ranks[depth]
            depth += 1
    return found, False, numbers
