"""The complete search, for up to 62 empty cells.

Each line allows some of the unused numbers: those that leave it able to reach its sum. An empty
cell may take what all its lines allow. The search fills the cell with the least choice, tries its
numbers in random order, and goes back when a line, a cell or a number has nothing left. For a
square with properties, a `plan` chooses the cells, and works out those that the earlier ones fix.

The empty cells are numbered in reading order, and a spare number's *rank* is its place among them,
from the smallest. A set of cells or of numbers is then a bit mask.
"""

from typing import NamedTuple

import numpy as np

from damero.backends.bits import WORD, lowest, size
from damero.backends.kernels import Kernel, fast_view, helper, int_zeros, stopped
from damero.backends.rng import any_bit, seeded
from damero.magic.number_set import Conditions
from damero.magic.solvers import lines, plan
from damero.magic.solvers.plan import FillingPlan
from damero.model.budget import Budget
from damero.model.cell import Array
from damero.model.widths import require_fit

MOST_EMPTY = WORD
_BRIEF_NODES = 20_000
UNLIMITED = 2**62  # as a number of completions or of nodes

_WRITE, _ERASE = 1, -1
_ROW, _COL, _DESCENDING, _RISING = range(4)  # the first ways in which lines cross a cell
_NO_GAPS = 2**40  # of the stand-in for no line: so many that it is never the one with the fewest
_MOST_BANDS = 2**12  # in the table of ranks
# Points in the score that chooses a cell. Each gap in its row and column is one point.
_CHOICE_POINTS = 256  # for a number to try; so many that the gaps only break ties
_DIAGONAL_POINTS = 4  # taken off for each diagonal that the cell is on


class GridTables(NamedTuple):
    """Some empty cells and their lines, as the kernel reads them. The last line stands for none."""

    crossing: Array  # for each cell, its line in each way
    needs: Array  # what each line lacks of its sum
    gaps: Array  # how many empty cells each line has
    spare: Array  # the spare numbers by rank, and then one that is larger than any sum
    repeats: int  # the set of the spare numbers that equal the one before
    smaller: Array  # for each band of numbers, how many spare ones are below it
    band_bits: int  # a band has 2 to this power numbers; just one, unless they are widely spread
    plan: FillingPlan


class BranchTrail(NamedTuple):
    """The choices that lead to a node, by depth. A search can go on from there."""

    cells: Array
    ranks: Array  # of the number that the cell holds now
    untried: Array  # the set of numbers still to try in the cell
    depth: Array  # its one entry is how many choices have been made


class Completions(NamedTuple):
    """The completions that one run of the search found, and where it stopped."""

    found: int  # how many
    exhausted: bool  # every branch was tried, so there are no others
    numbers: Array  # for each of the first completions, what it has in the empty cells
    trail: BranchTrail  # where the search stopped


def describe(grid: Array, conditions: Conditions) -> GridTables:
    crossing = lines.crossing(len(grid), np.argwhere(grid == 0), conditions.required)
    spare = lines.spare(grid, conditions.numbers)
    tables = tables_of(crossing, lines.needs(grid, conditions), spare)
    if not conditions.required or not len(spare):
        return tables
    return tables._replace(plan=plan.of(cells_of_lines(tables), tables.needs[:-1]))


def cells_of_lines(tables: GridTables) -> Array:
    """Whether each line has each empty cell, by [line, cell]."""
    every_line = np.arange(len(tables.needs) - 1, dtype=np.int64)
    return np.asarray((tables.crossing == every_line[:, np.newaxis, np.newaxis]).any(axis=2))


def tables_of(crossing: Array, needs: Array, spare: Array) -> GridTables:
    """The tables for cells with these lines, in four ways or more, and numbers above 0."""
    require_fit(len(spare), MOST_EMPTY)
    gaps = np.bincount(crossing[crossing != lines.NO_LINE], minlength=len(needs))
    matters = (gaps > 0) | (needs != 0)
    # `NO_LINE` is the last index, so it takes the new number that is appended.
    renumbered = np.append(np.cumsum(matters, dtype=np.int64) - 1, np.count_nonzero(matters))
    spare = spare.astype(np.int64)
    largest = int(spare.max(initial=0))
    band_bits = (largest // _MOST_BANDS).bit_length()
    band_starts = np.arange((largest >> band_bits) + 2, dtype=np.int64) << band_bits
    return GridTables(
        np.ascontiguousarray(renumbered[crossing], np.int64),
        np.append(needs[matters], 0).astype(np.int64),
        np.append(gaps[matters].astype(np.int64), _NO_GAPS),
        np.append(spare, UNLIMITED),
        sum(2 << rank for rank in np.flatnonzero(spare[1:] == spare[:-1]).tolist()),
        np.searchsorted(spare, band_starts).astype(np.int64),
        band_bits,
        plan.none(),
    )


def explore(
    tables: GridTables,
    rng: Array,
    budget: Budget,
    *,
    enough: int,
    nodes: int,
    kept: int = 1,
    trail: BranchTrail | None = None,
) -> Completions:
    """Look for completions until there are `enough`, or so many nodes have been visited.

    The numbers of the first `kept` are returned. With a `trail`, an earlier search goes on.
    """
    start = trail or _fresh_trail(tables)
    arguments = tables, start, enough, nodes, kept, rng
    return Completions(*branch.search(budget, *arguments, small=True, brief=nodes <= _BRIEF_NODES))


def count_after(tables: GridTables, cells: list[int], ranks: list[int], stop: Array) -> int:
    """How many completions start with these choices, on this thread unless `stop` is raised."""
    for depth, rank in enumerate(ranks):
        is_later_copy = (tables.repeats >> rank) & 1 == 1
        if rank in ranks[:depth] or (is_later_copy and rank - 1 not in ranks[:depth]):
            return 0
    start = _fresh_trail(tables)
    depth = start.depth[0] = len(cells)
    start.cells[:depth], start.ranks[:depth] = cells, ranks
    kept = 0
    found, _, _, _ = branch(tables, start, UNLIMITED, UNLIMITED, kept, seeded(), stop)
    return found


def _fresh_trail(tables: GridTables) -> BranchTrail:
    cells, ranks, untried = (np.zeros(len(tables.spare), np.int64) for _ in range(3))
    return BranchTrail(cells, ranks, untried, np.zeros(1, np.int64))


@Kernel
def branch(
    given: GridTables,
    start: BranchTrail,
    enough: int,
    nodes: int,
    kept: int,
    rng: Array,
    stop: Array,
) -> tuple[int, bool, Array, BranchTrail]:
    """Search as `explore` says, and return the fields of its `Completions`."""
    tables = GridTables(
        fast_view(given.crossing),
        fast_view(given.needs.copy()),
        fast_view(given.gaps.copy()),
        fast_view(given.spare),
        given.repeats,
        fast_view(given.smaller),
        given.band_bits,
        FillingPlan(
            fast_view(given.plan.cells),
            fast_view(given.plan.divisors),
            fast_view(given.plan.constants),
            fast_view(given.plan.weights),
        ),
    )
    end = BranchTrail(
        start.cells.copy(), start.ranks.copy(), start.untried.copy(), start.depth.copy()
    )
    trail = BranchTrail(
        fast_view(end.cells), fast_view(end.ranks), fast_view(end.untried), fast_view(end.depth)
    )
    allowed = int_zeros(len(given.needs))
    least_sums = int_zeros(len(given.spare))
    numbers = np.zeros((kept, len(given.crossing)), np.int64)
    found, exhausted = _backtrack(
        tables, trail, allowed, least_sums, numbers, enough, nodes, fast_view(rng.copy()), stop
    )
    return found, exhausted, numbers[:found], end


@helper
def _backtrack(
    tables: GridTables,
    trail: BranchTrail,
    allowed: Array,
    least_sums: Array,
    numbers: Array,
    enough: int,
    nodes: int,
    rng: Array,
    stop: Array,
) -> tuple[int, bool]:
    """Go on from the trail: how many completions were found, and whether every branch was tried.

    The first of them are written to `numbers`. `allowed` and `least_sums` are scratch for `_allow`.
    """
    cells, ranks, untried, _ = trail
    depth = trail.depth[0]
    spare = tables.spare
    empty = (1 << len(tables.crossing)) - 1
    unused = empty
    for level in range(depth):
        _update_lines(tables, cells[level], spare[ranks[level]], _WRITE)
        empty ^= 1 << cells[level]
        unused ^= 1 << ranks[level]

    found = 0
    for _ in range(nodes):
        untried[depth] = 0
        if depth < len(tables.plan.cells):
            cells[depth] = tables.plan.cells[depth]
            untried[depth] = _planned(tables, ranks, depth, unused, least_sums)
        elif _allow(tables, unused, allowed, least_sums):
            if empty:
                cells[depth], untried[depth] = _choose(tables, allowed, empty, unused)
            else:
                if found < len(numbers):
                    for level in range(depth):
                        numbers[found, cells[level]] = spare[ranks[level]]
                found += 1
        # Equal numbers would give the same squares, so only the first unused one is tried.
        untried[depth] &= ~((unused << 1) & tables.repeats)

        # Go back to the last cell that has a number left to try.
        while not untried[depth]:
            if depth == 0:
                return found, True
            depth -= 1
            _update_lines(tables, cells[depth], spare[ranks[depth]], _ERASE)
            empty |= 1 << cells[depth]
            unused |= 1 << ranks[depth]

        ranks[depth] = any_bit(rng, untried[depth])
        untried[depth] ^= 1 << ranks[depth]
        _update_lines(tables, cells[depth], spare[ranks[depth]], _WRITE)
        empty ^= 1 << cells[depth]
        unused ^= 1 << ranks[depth]
        depth += 1
        if found == enough or stopped(stop):
            break
    trail.depth[0] = depth
    return found, False


@helper
def _allow(tables: GridTables, unused: int, allowed: Array, least_sums: Array) -> bool:
    """Write to `allowed` the set of numbers that each line can take. False if a line is stuck."""
    needs, gaps = tables.needs, tables.gaps
    unused_count = _add_up_smallest(tables.spare, unused, least_sums)
    no_line = len(needs) - 1
    allowed[no_line] = unused
    for line in range(no_line):
        if gaps[line] == 0:
            if needs[line] != 0:
                return False
            continue
        allowed[line] = _within_reach(tables, line, unused, unused_count, least_sums)
        if not allowed[line]:
            return False
    return True


@helper
def _within_reach(
    tables: GridTables, line: int, unused: int, unused_count: int, least_sums: Array
) -> int:
    """The set of numbers after which a line's other empty cells could make up its need."""
    need = tables.needs[line]
    others = tables.gaps[line] - 1
    others_least = least_sums[others]
    others_most = least_sums[unused_count] - least_sums[unused_count - others]
    numbers = unused & _between(tables, need - others_most, need - others_least)
    if others == 1:
        return _with_partner(tables, numbers, need, unused)
    return numbers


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
def _between(tables: GridTables, least: int, most: int) -> int:
    """The set of the spare numbers from `least` to `most`."""
    first_rank = _count_below(tables, least)
    up_to_most = (1 << _count_below(tables, most + 1)) - 1
    return int((up_to_most >> first_rank) << first_rank)


@helper
def _count_below(tables: GridTables, number: int) -> int:
    """How many spare numbers are smaller than this one."""
    band = min(max(number, 0) >> tables.band_bits, len(tables.smaller) - 1)
    count: int = tables.smaller[band]
    if tables.band_bits > 0:
        while tables.spare[count] < number:
            count += 1
    return count


@helper
def _with_partner(tables: GridTables, numbers: int, need: int, unused: int) -> int:
    """The subset of `numbers` that add up to `need` with some other unused number."""
    rest = numbers
    while rest:
        rank = lowest(rest)
        rest &= rest - 1
        partner = need - tables.spare[rank]
        others = unused & ~(1 << rank)
        if not (_between(tables, partner, partner) & others):
            numbers ^= 1 << rank
    return numbers


@helper
def _choose(tables: GridTables, allowed: Array, empty: int, unused: int) -> tuple[int, int]:
    """The cell to fill next, and the set of numbers to try in it, which is empty at a dead end.

    The lowest score wins: few numbers to try, in a line that is nearly full.
    """
    crossing, gaps = tables.crossing, tables.gaps
    no_line = len(gaps) - 1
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
        for way in range(_RISING + 1, crossing.shape[1]):
            numbers &= allowed[crossing[cell, way]]
        placeable |= numbers
        fewest_gaps = min(gaps[row], gaps[col], gaps[descending], gaps[rising])
        score = _CHOICE_POINTS * size(numbers) * fewest_gaps
        # Among equals, a cell that brings more lines near their end goes first.
        score += gaps[row] + gaps[col]
        if descending != no_line:
            score -= _DIAGONAL_POINTS
        if rising != no_line:
            score -= _DIAGONAL_POINTS
        if score < best_score:
            best_score = score
            best_cell = cell
            best_numbers = numbers
    if placeable != unused:  # some number fits in no cell
        return best_cell, 0
    return best_cell, best_numbers


@helper
def _planned(tables: GridTables, ranks: Array, depth: int, unused: int, least_sums: Array) -> int:
    """The set of numbers to try in the plan's cell for this depth."""
    cells, divisors, constants, weights = tables.plan
    if divisors[depth] == 0:
        unused_count = _add_up_smallest(tables.spare, unused, least_sums)
        numbers = unused
        for way in range(tables.crossing.shape[1]):
            line = tables.crossing[cells[depth], way]
            if line != len(tables.needs) - 1:
                numbers &= _within_reach(tables, line, unused, unused_count, least_sums)
        return numbers
    rest = constants[depth]
    for earlier in range(depth):
        rest -= weights[depth, earlier] * tables.spare[ranks[earlier]]
    if rest % divisors[depth] != 0:
        return 0
    number = rest // divisors[depth]
    return unused & _between(tables, number, number)


@helper
def _update_lines(tables: GridTables, cell: int, number: int, sign: int) -> None:
    """Account for a number in the lines of its cell. `sign` is `_WRITE` or `_ERASE`."""
    for way in range(tables.crossing.shape[1]):
        line = tables.crossing[cell, way]
        tables.needs[line] -= sign * number
        tables.gaps[line] -= sign
