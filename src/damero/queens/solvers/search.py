"""The complete search, over the open cells as one long bit set.

A cell is *live* while it can still take a queen. The search picks a live cell of the row or column
that has the fewest, and puts a queen there. When it comes back, it rules that cell out and picks
again. It runs a stretch at a time, so that it can also list placements for ever.

Cells are numbered in the order given, and a set of them is a row of words of `WORD` bits. Lines are
numbered too: first the rows, then the columns, then the diagonals.
"""

from typing import NamedTuple

import numpy as np

from damero.backends import memory
from damero.backends.bits import WORD, lowest, size
from damero.backends.kernels import Kernel, fast_view, helper, int_zeros, stopped
from damero.model import limits
from damero.model.budget import Budget
from damero.model.cell import Array
from damero.model.widths import MOST_INT32
from damero.queens.solvers.families import COLUMNS, DESCENDING, RISING, ROWS, lines_of

MOST_CELLS = limits.LISTING_SIDE.most**2  # for the memory that its tables take
ENDLESS = 2**62  # more nodes than any search gets through
PLAIN_CELLS = 1000  # so few are mostly searched sooner than compiled code is loaded
_WEIGHED_CELLS = 7  # the most in a line; with more, weighing them costs more than it saves
_TIGHT_BONUS = 6  # ruling out a cell of a tightest line counts as so many cells more
_BYTES_PER_WORD = 8
_BYTES_PER_COUNT = 4


class LineTables(NamedTuple):
    """Which cells are on which lines."""

    lines: Array  # for each cell, its line in each family
    members: Array  # for each line, the set of its cells
    row_count: int  # which is also the number of the first column


class SearchStack(NamedTuple):
    """The search's state at each depth, which is the number of queens placed so far."""

    live: Array  # the set of live cells
    counts: Array  # of the live cells in each row, then in each column
    usable: Array  # how many rows, and how many columns, have a live cell
    chosen: Array  # the cell of the next queen


class BranchingScratch(NamedTuple):
    """Scratch arrays for `_most_constraining`, since a helper may not allocate."""

    tight_lines: Array
    tight_cells: Array


class Search:
    """A search for every placement of `wanted` queens on the open `cells`.

    With `in_order`, the first live cell is always picked, so placements come in the cells' order.
    """

    def __init__(self, cells: Array, wanted: int, in_order: bool = False) -> None:
        self._cells = cells
        self._in_order = in_order
        self._tables, self._stack = prepared(cells, wanted)
        self._depth = 0
        self._nodes = 0

    @property
    def queens_tried(self) -> int:
        """The queens placed so far. Each node either places one or backtracks."""
        return (self._nodes + self._depth) // 2

    @property
    def exhausted(self) -> bool:
        """Whether every placement has been found."""
        return self._depth < 0

    def advance(self, enough: int, nodes: int, budget: Budget) -> Array:
        """Resume for so many nodes, or until there are enough placements, and return them."""
        arguments = self._tables, self._in_order, self._stack, self._depth, enough, nodes
        small = len(self._cells) <= PLAIN_CELLS
        found, self._depth, self._stack, unused = _advance.search(budget, *arguments, small=small)
        self._nodes += nodes - unused
        return np.asarray(self._cells[found])


def prepared(cells: Array, wanted: int) -> tuple[LineTables, SearchStack]:
    """The tables and the first stack of a search for `wanted` queens on the open cells."""
    lines, lines_per_family = _numbered_lines(cells)
    words = len(cells) // WORD + 1
    memory.require(_bytes_needed(lines_per_family, words, wanted))
    tables = LineTables(
        lines, _members(lines, sum(lines_per_family), words), lines_per_family[ROWS]
    )
    return tables, _first_stack(tables, wanted)


def _numbered_lines(cells: Array) -> tuple[Array, list[int]]:
    """The numbers of each cell's four lines, and how many lines each family has."""
    lines = lines_of(cells).astype(np.int64)
    lines_per_family: list[int] = []
    for family in (ROWS, COLUMNS, DESCENDING, RISING):
        _, rank, lengths = np.unique(lines[:, family], return_inverse=True, return_counts=True)
        # A diagonal of one cell rules out no other, so the cell's row stands in for it.
        shortest = 2 if family in (DESCENDING, RISING) else 1
        kept = lengths >= shortest
        numbers = sum(lines_per_family) + np.cumsum(kept, dtype=np.int64) - 1
        lines[:, family] = np.where(kept[rank], numbers[rank], lines[:, ROWS])
        lines_per_family.append(int(np.count_nonzero(kept)))
    return lines, lines_per_family


def _bytes_needed(lines_per_family: list[int], words: int, wanted: int) -> int:
    set_bytes = _BYTES_PER_WORD * words
    counts_bytes = _BYTES_PER_COUNT * (lines_per_family[ROWS] + lines_per_family[COLUMNS])
    stack_bytes = (wanted + 1) * (set_bytes + counts_bytes)
    return sum(lines_per_family) * set_bytes + 2 * stack_bytes  # the kernel copies the stack


def _members(lines: Array, line_count: int, words: int) -> Array:
    """For each line, the set of its cells."""
    cells = np.arange(len(lines), dtype=np.int64)[:, None]
    word, bit = np.divmod(cells, WORD)
    members = np.zeros((line_count, words), np.int64)
    np.bitwise_or.at(members, (lines, word), 1 << bit)
    return members


def _first_stack(tables: LineTables, wanted: int) -> SearchStack:
    """The stack before the first queen, when every cell is live."""
    every_cell = np.bitwise_or.reduce(tables.members[: tables.row_count])
    _, counts = np.unique(tables.lines[:, [ROWS, COLUMNS]], return_counts=True)
    usable = np.array([tables.row_count, len(counts) - tables.row_count], np.int64)
    at_each_depth = (wanted + 1, 1)
    return SearchStack(
        live=np.tile(every_cell, at_each_depth),
        counts=np.tile(counts.astype(np.int32), at_each_depth),
        usable=np.tile(usable, at_each_depth),
        chosen=np.zeros(wanted, np.int64),
    )


@Kernel
def _advance(
    tables: LineTables,
    in_order: bool,
    before: SearchStack,
    depth: int,
    enough: int,
    nodes: int,
    stop: Array,
) -> tuple[Array, int, SearchStack, int]:
    """Resume the search. Returns the placements, the new depth and stack, and the nodes left."""
    after = SearchStack(
        before.live.copy(), before.counts.copy(), before.usable.copy(), before.chosen.copy()
    )
    stack = SearchStack(
        fast_view(after.live),
        fast_view(after.counts),
        fast_view(after.usable),
        fast_view(after.chosen),
    )
    tables = LineTables(fast_view(tables.lines), fast_view(tables.members), tables.row_count)
    scratch = BranchingScratch(int_zeros(stack.counts.shape[1]), int_zeros(stack.live.shape[1]))
    wanted = len(stack.chosen)
    placements = np.empty((enough, wanted), np.int64)
    found = 0
    while nodes > 0 and found < enough and depth >= 0 and not stopped(stop):
        nodes -= 1
        missing = wanted - depth
        if 0 < missing <= min(stack.usable[depth, ROWS], stack.usable[depth, COLUMNS]):
            if in_order:
                cell = _first_live(stack, depth)
            else:
                cell = best_cell(tables, stack, depth, scratch)
            put_queen(tables, stack, depth, cell)
            depth += 1
        else:
            if missing == 0:
                for queen in range(wanted):  # assigning the whole row would double the compile
                    placements[found, queen] = stack.chosen[queen]
                found += 1
            depth -= 1
            if depth >= 0:
                rule_out_chosen(tables, stack, depth)
    return placements[:found], depth, after, nodes


@helper
def put_queen(tables: LineTables, stack: SearchStack, depth: int, cell: int) -> None:
    """Choose the cell at this depth, and fill the next depth with what a queen there leaves."""
    live, counts, usable, chosen = stack
    chosen[depth] = cell
    deeper = depth + 1
    usable[deeper, ROWS] = usable[depth, ROWS]
    usable[deeper, COLUMNS] = usable[depth, COLUMNS]
    for line in range(counts.shape[1]):
        counts[deeper, line] = counts[depth, line]
    for word in range(live.shape[1]):
        attacked = live[depth, word] & _reach(tables, cell, word)
        live[deeper, word] = live[depth, word] & ~attacked
        while attacked:
            _discount(tables.lines, counts, usable, deeper, word * WORD + lowest(attacked))
            attacked &= attacked - 1


@helper
def rule_out_chosen(tables: LineTables, stack: SearchStack, depth: int) -> None:
    """Remove the cell chosen at this depth, once every placement with it has been seen."""
    cell = stack.chosen[depth]
    stack.live[depth, cell // WORD] &= ~(1 << (cell % WORD))
    _discount(tables.lines, stack.counts, stack.usable, depth, cell)


@helper
def _discount(lines: Array, counts: Array, usable: Array, depth: int, cell: int) -> None:
    """Take a cell that is no longer live off the counts of its row and its column."""
    for family in (ROWS, COLUMNS):
        line = lines[cell, family]
        counts[depth, line] -= 1
        # One fewer if the line is now empty. An `if` here slows the search by about 5%.
        usable[depth, family] -= int(counts[depth, line] == 0)


@helper
def _reach(tables: LineTables, cell: int, word: int) -> int:
    """One word of the set of cells on a cell's four lines."""
    lines, members, _ = tables
    straight = members[lines[cell, ROWS], word] | members[lines[cell, COLUMNS], word]
    diagonal = members[lines[cell, DESCENDING], word] | members[lines[cell, RISING], word]
    return int(straight | diagonal)


@helper
def _first_live(stack: SearchStack, depth: int) -> int:
    word = 0
    while not stack.live[depth, word]:
        word += 1
    return word * WORD + lowest(stack.live[depth, word])


@helper
def _first_live_on(tables: LineTables, stack: SearchStack, depth: int, line: int) -> int:
    word = 0
    while not stack.live[depth, word] & tables.members[line, word]:
        word += 1
    return word * WORD + lowest(stack.live[depth, word] & tables.members[line, word])


@helper
def best_cell(tables: LineTables, stack: SearchStack, depth: int, scratch: BranchingScratch) -> int:
    """The cell to try next: one in a row or column with the fewest live cells."""
    usable_rows, usable_cols = stack.usable[depth, ROWS], stack.usable[depth, COLUMNS]
    # Only the family with fewer usable lines may have to fill them all, so look only there.
    first, end = 0, stack.counts.shape[1]
    if usable_rows < usable_cols:
        end = tables.row_count
    elif usable_cols < usable_rows:
        first = tables.row_count
    line = _tightest(stack.counts, depth, first, end)
    fewest = stack.counts[depth, line]
    if usable_rows == usable_cols and 1 < fewest <= _WEIGHED_CELLS:
        return _most_constraining(tables, stack, depth, fewest, scratch)
    return _first_live_on(tables, stack, depth, line)


@helper
def _tightest(counts: Array, depth: int, first: int, end: int) -> int:
    """The first line from `first` up to `end` that has the fewest live cells, but has some."""
    # Two passes are quicker than one that also keeps the line, as the first is vectorised.
    fewest = MOST_INT32
    for line in range(first, end):
        count = counts[depth, line]
        fewest = min(fewest, count if count > 0 else MOST_INT32)
    line = first
    while counts[depth, line] != fewest:
        line += 1
    return line


@helper
def _most_constraining(
    tables: LineTables, stack: SearchStack, depth: int, fewest: int, scratch: BranchingScratch
) -> int:
    """Choose the line whose cells rule out most, among those with the `fewest` live cells.

    Returns the cell of that line that rules out least, as the likeliest to lead to a placement.
    """
    tight_count = _find_tight(tables, stack, depth, fewest, scratch)
    best_score, best_cell = 0.0, 0
    for line in scratch.tight_lines[:tight_count]:
        score = 1.0
        least_effect, mildest_cell = MOST_INT32, 0
        for word in range(stack.live.shape[1]):
            cells = tables.members[line, word] & stack.live[depth, word]
            while cells:
                cell = word * WORD + lowest(cells)
                cells &= cells - 1
                effect = _effect(tables, stack.live, depth, cell, scratch.tight_cells)
                score *= effect
                if effect < least_effect:
                    least_effect, mildest_cell = effect, cell
        if score > best_score:
            best_score, best_cell = score, mildest_cell
    return best_cell


@helper
def _find_tight(
    tables: LineTables, stack: SearchStack, depth: int, fewest: int, scratch: BranchingScratch
) -> int:
    """Put the lines with the `fewest` live cells, and those cells, in `scratch`. Count them."""
    tight_lines, tight_cells = scratch
    tight_count = 0
    for line in range(stack.counts.shape[1]):
        # Each line is written, and kept only if it is tight. An `if` slows the search by about 3%.
        tight_lines[tight_count] = line
        tight_count += int(stack.counts[depth, line] == fewest)
    for word in range(len(tight_cells)):
        tight_cells[word] = 0
    for line in tight_lines[:tight_count]:
        for word in range(len(tight_cells)):
            tight_cells[word] |= tables.members[line, word] & stack.live[depth, word]
    return tight_count


@helper
def _effect(tables: LineTables, live: Array, depth: int, cell: int, tight_cells: Array) -> int:
    """How many live cells a queen here would rule out.

    A cell of a tightest line counts for more, as ruling it out all but forces a queen.
    """
    effect = 0
    for word in range(live.shape[1]):
        reach = _reach(tables, cell, word)
        effect += size(reach & live[depth, word]) + _TIGHT_BONUS * size(reach & tight_cells[word])
    return effect
