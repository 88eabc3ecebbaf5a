"""The complete search, for grids with up to 62 empty cells.

Each line allows some of the unused numbers: those that leave it able to reach the constant. An
empty cell may take what all its lines allow. The search fills the cell with the least choice, tries
its numbers in random order, and goes back when a line, a cell or a number has nothing left.

The empty cells are numbered in reading order, and a spare number's *rank* is its place among them,
from the smallest. A set of cells or of numbers is then a bit mask.
"""

from typing import NamedTuple

import numpy as np

from damero.core.budget import Budget
from damero.core.cell import Array
from damero.core.widths import require_fit
from damero.engines import chance
from damero.engines.bits import WORD, lowest, size
from damero.engines.kernels import Kernel, helper, integers, quick, stopped
from damero.puzzles.magic import lines

MOST_EMPTY = WORD
UNLIMITED = 2**62  # as a number of completions or of nodes

_ROW, _COL, _DESCENDING, _RISING = range(4)  # the ways in which lines cross a cell
_WRITE, _ERASE = 1, -1
# Points in the score that chooses a cell. Each gap in its row and column is one point.
_CHOICE_POINTS = 256  # for a number to try; so many that the gaps only break ties
_DIAGONAL_POINTS = 4  # taken off for each diagonal that the cell is on


class Completions(NamedTuple):
    """What a search for the completions of a grid found."""

    found: int  # how many
    exhausted: bool  # every branch was tried, so there are no others
    square: Array  # the last completion, if there was one


class GridTables(NamedTuple):
    """A grid as the kernel reads it."""

    # For each empty cell, its line in each of the four ways. Its row stands in for a diagonal
    # that it is not on.
    crossing: Array
    needs: Array  # what each line lacks of the constant
    gaps: Array  # how many empty cells each line has
    spare: Array  # the spare numbers, by rank
    smaller: Array  # for each number from 0 to order² + 1, how many spare ones are below it


class _BranchTrail(NamedTuple):
    """The choices that lead to the present node, by depth."""

    cells: Array
    ranks: Array  # of the number that the cell holds now
    untried: Array  # the set of numbers still to try in the cell


def explore(
    grid: Array, dice: Array, enough: int, nodes: int, budget: Budget, restarts: int = 1
) -> Completions:
    """Look for completions until there are `enough`, or each of the restarts has run its nodes."""
    found, exhausted, numbers = branch.search(
        budget, describe(grid), enough, nodes, restarts, dice, small=True
    )
    square = grid.copy()
    square[grid == 0] = numbers
    return Completions(found, exhausted, square)


def count_all(grid: Array, stop: Array) -> int:
    """How many completions the grid has, counted on this thread unless `stop` is raised."""
    restarts = 1
    found, _, _ = branch(describe(grid), UNLIMITED, UNLIMITED, restarts, chance.dice(), stop)
    return found


def describe(grid: Array) -> GridTables:
    order = len(grid)
    rows, cols = np.nonzero(grid == 0)
    require_fit(len(rows), MOST_EMPTY)
    descending = np.where(rows == cols, 2 * order, rows)
    rising = np.where(rows + cols == order - 1, 2 * order + 1, rows)
    crossing = np.ascontiguousarray(np.stack([rows, order + cols, descending, rising], axis=1))
    spare = lines.spare(grid).astype(np.int64)
    smaller = np.searchsorted(spare, np.arange(grid.size + 2, dtype=np.int64))
    return GridTables(crossing, lines.needs(grid), lines.gaps(grid), spare, smaller)


@Kernel
def branch(
    given: GridTables, enough: int, nodes: int, restarts: int, dice: Array, stop: Array
) -> tuple[int, bool, Array]:
    """Search as `explore` says.

    Returns how many completions the last restart found, whether it tried every branch, and the
    numbers that the last completion has in the empty cells.
    """
    empty_count = len(given.spare)
    dice = quick(dice.copy())
    trail = _BranchTrail(
        integers(empty_count + 1), integers(empty_count + 1), integers(empty_count + 1)
    )
    allowed = integers(len(given.needs))
    least_sums = integers(empty_count + 1)
    numbers = np.zeros(empty_count, np.int64)
    found = 0
    exhausted = False
    for _ in range(restarts):
        tables = GridTables(
            quick(given.crossing),
            quick(given.needs.copy()),
            quick(given.gaps.copy()),
            quick(given.spare),
            quick(given.smaller),
        )
        found, exhausted = _backtrack(
            tables, trail, allowed, least_sums, numbers, enough, nodes, dice, stop
        )
        if exhausted or found == enough or stopped(stop):
            break
    return found, exhausted, numbers


@helper
def _backtrack(
    tables: GridTables,
    trail: _BranchTrail,
    allowed: Array,
    least_sums: Array,
    numbers: Array,
    enough: int,
    nodes: int,
    dice: Array,
    stop: Array,
) -> tuple[int, bool]:
    """One restart: how many completions it found, and whether it tried every branch.

    Each completion is written to `numbers`. `allowed` and `least_sums` are room for `_allow`.
    """
    cells, ranks, untried = trail
    spare = tables.spare
    empty = (1 << len(spare)) - 1
    unused = (1 << len(spare)) - 1
    depth = 0
    found = 0
    for _ in range(nodes):
        untried[depth] = 0
        if _allow(tables, unused, allowed, least_sums):
            if empty:
                cells[depth], untried[depth] = _choose(tables, allowed, empty, unused)
            else:
                found += 1
                for level in range(depth):
                    numbers[cells[level]] = spare[ranks[level]]
        if found == enough or stopped(stop):
            break

        # Go back to the last cell that has a number left to try.
        while not untried[depth]:
            if depth == 0:
                return found, True
            depth -= 1
            _update_lines(tables, cells[depth], spare[ranks[depth]], _ERASE)
            empty |= 1 << cells[depth]
            unused |= 1 << ranks[depth]

        ranks[depth] = chance.any_bit(dice, untried[depth])
        untried[depth] ^= 1 << ranks[depth]
        _update_lines(tables, cells[depth], spare[ranks[depth]], _WRITE)
        empty ^= 1 << cells[depth]
        unused ^= 1 << ranks[depth]
        depth += 1
    return found, False


@helper
def _allow(tables: GridTables, unused: int, allowed: Array, least_sums: Array) -> bool:
    """Write to `allowed` the set of numbers that each line can take. False if a line is stuck."""
    _, needs, gaps, spare, smaller = tables
    unused_count = _add_up_smallest(spare, unused, least_sums)
    for line in range(len(needs)):
        need = needs[line]
        if gaps[line] == 0:
            if need != 0:
                return False
            continue
        # A cell must take what the line's other empty cells leave of its need.
        others = gaps[line] - 1
        others_least = least_sums[others]
        others_most = least_sums[unused_count] - least_sums[unused_count - others]
        numbers = unused & _between(smaller, need - others_most, need - others_least)
        if others == 1:
            numbers = _with_partner(spare, smaller, numbers, need, unused)
        if not numbers:
            return False
        allowed[line] = numbers
    return True


@helper
def _add_up_smallest(spare: Array, unused: int, least_sums: Array) -> int:
    """Make `least_sums[k]` the sum of the k smallest unused numbers. Returns how many there are."""
    count = 0
    while unused:
        least_sums[count + 1] = least_sums[count] + spare[lowest(unused)]
        count += 1
        unused &= unused - 1
    return count


@helper
def _between(smaller: Array, least: int, most: int) -> int:
    """The set of the spare numbers from `least` to `most`."""
    top = len(smaller) - 1
    first_rank = smaller[min(max(least, 0), top)]
    end_rank = smaller[min(max(most + 1, 0), top)]
    up_to_most = (1 << end_rank) - 1
    return int((up_to_most >> first_rank) << first_rank)


@helper
def _with_partner(spare: Array, smaller: Array, numbers: int, need: int, unused: int) -> int:
    """Those of a set of numbers that add up to `need` with some other unused number."""
    rest = numbers
    while rest:
        rank = lowest(rest)
        rest &= rest - 1
        partner = need - spare[rank]
        others = unused & ~(1 << rank)
        if not (_between(smaller, partner, partner) & others):
            numbers ^= 1 << rank
    return numbers


@helper
def _choose(tables: GridTables, allowed: Array, empty: int, unused: int) -> tuple[int, int]:
    """The cell to fill next, and the set of numbers to try in it, which is empty at a dead end.

    The lowest score wins: few numbers to try, in a line that is nearly full.
    """
    crossing, gaps = tables.crossing, tables.gaps
    best_score = UNLIMITED
    best_cell = 0
    best_numbers = 0
    placeable = 0
    while empty:
        cell = lowest(empty)
        empty &= empty - 1
        row, col = crossing[cell, _ROW], crossing[cell, _COL]
        descending, rising = crossing[cell, _DESCENDING], crossing[cell, _RISING]
        numbers = allowed[row] & allowed[col] & allowed[descending] & allowed[rising]
        placeable |= numbers
        fewest_gaps = min(gaps[row], gaps[col], gaps[descending], gaps[rising])
        score = _CHOICE_POINTS * size(numbers) * fewest_gaps
        # Among equals, a cell that brings more lines near their end goes first.
        score += gaps[row] + gaps[col]
        if descending != row:
            score -= _DIAGONAL_POINTS
        if rising != row:
            score -= _DIAGONAL_POINTS
        if score < best_score:
            best_score = score
            best_cell = cell
            best_numbers = numbers
    if placeable != unused:  # some number fits in no cell
        return best_cell, 0
    return best_cell, best_numbers


@helper
def _update_lines(tables: GridTables, cell: int, number: int, sign: int) -> None:
    """Account for a number in the lines of its cell. `sign` is `_WRITE` or `_ERASE`."""
    crossing, needs, gaps, _, _ = tables
    row = crossing[cell, _ROW]
    for way in range(_RISING + 1):
        line = crossing[cell, way]
        if way == _ROW or line != row:
            needs[line] -= sign * number
            gaps[line] -= sign
