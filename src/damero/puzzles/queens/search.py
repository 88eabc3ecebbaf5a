"""The complete search, over the open cells as one long bit set.

It takes a cell of the row or column that has the fewest left, and either puts a queen there or
rules the cell out. It runs a stretch at a time, so that it can also list placements for ever.
"""

from typing import NamedTuple

import numpy as np

from damero.core import limits, memory
from damero.core.budget import Budget
from damero.core.cell import Array
from damero.core.widths import MOST_INT32
from damero.engines.bits import WORD, lowest, size
from damero.engines.kernels import Kernel, helper, integers, quick, stopped

MOST_CELLS = limits.LISTING_SIDE.most**2  # for the memory that its tables take
_PLAIN_CELLS = 1000
_TIGHT = 6
_FEW = 7  # cells in a line; with more, weighing them costs more than it saves


class _Stack(NamedTuple):
    """The search's state after each queen so far."""

    live: Array  # the cells that can still take a queen
    counts: Array  # of the live cells in each row, then in each column
    open: Array  # how many rows, and how many columns, have a live cell
    chosen: Array  # the cell of the next queen


class Search:
    def __init__(self, cells: Array, wanted: int, in_order: bool = False) -> None:
        """With `in_order`, cells are decided in the order given, however many are left."""
        self.cells, self.in_order, self.depth = cells, in_order, 0
        rows, cols = cells[:, 0], cells[:, 1]
        self.lines, firsts = np.empty((len(cells), 4), np.int64), [0]
        for family, lines in enumerate((rows, cols, rows - cols, rows + cols)):
            _, numbers, sizes = np.unique(lines, return_inverse=True, return_counts=True)
            # A diagonal of one cell rules out no other, so the cell's row stands in for it.
            kept = sizes > (1 if family >= 2 else 0)
            own = firsts[-1] + np.cumsum(kept, dtype=np.int64) - 1
            self.lines[:, family] = np.where(kept[numbers], own[numbers], self.lines[:, 0])
            firsts.append(firsts[-1] + int(kept.sum()))
        self.rows, columns, every = firsts[1], firsts[2] - firsts[1], firsts[-1]
        words, levels = len(cells) // WORD + 1, (wanted + 1, 1)
        stack_bytes = (wanted + 1) * (8 * words + 4 * (self.rows + columns))
        memory.require(8 * every * words + 2 * stack_bytes)  # the kernel copies the stack
        word, bit = np.divmod(np.arange(len(cells), dtype=np.int64)[:, None], WORD)
        self.members = np.zeros((every, words), np.int64)
        np.bitwise_or.at(self.members, (self.lines, word), 1 << bit)
        counts = np.unique(self.lines[:, :2], return_counts=True)[1].astype(np.int32)
        self.stack = _Stack(
            np.tile(self.members[: self.rows].sum(axis=0), levels),
            np.tile(counts, levels),
            np.tile(np.array([self.rows, columns], np.int64), levels),
            np.zeros(wanted, np.int64),
        )

    @property
    def exhausted(self) -> bool:
        return self.depth < 0

    def advance(self, enough: int, nodes: int, budget: Budget) -> Array:
        """Search on for so many nodes, or until there are enough placements, and return them."""
        fixed = self.lines, self.members, self.rows, self.in_order
        small = len(self.cells) <= _PLAIN_CELLS
        found, self.depth, stack = _advance.search(
            budget, *fixed, tuple(self.stack), self.depth, enough, nodes, small=small
        )
        self.stack = _Stack(*stack)
        return np.asarray(self.cells[found])


@helper
def _rule_out(lines: Array, counts: Array, open_: Array, depth: int, cell: int) -> None:
    for family in range(2):
        line = lines[cell, family]
        counts[depth, line] -= 1
        open_[depth, family] -= counts[depth, line] == 0


@helper
def _tightest(counts: Array, depth: int, first: int, last: int) -> int:
    """The first of the lines with the fewest cells, leaving out those with none."""
    least = MOST_INT32
    for line in range(first, last):
        # Less one and masked, an empty line's count wraps round to the greatest.
        least = min(least, (counts[depth, line] - 1) & MOST_INT32)
    line = first
    while counts[depth, line] != least + 1:
        line += 1
    return line


@helper
def _reach(lines: Array, members: Array, cell: int, word: int) -> int:
    """One word of the cells on a cell's four lines."""
    straight = members[lines[cell, 0], word] | members[lines[cell, 1], word]
    return int(straight | members[lines[cell, 2], word] | members[lines[cell, 3], word])


@helper
def _most_telling(
    lines: Array, members: Array, live: Array, counts: Array, depth: int, line: int, scratch: Array
) -> int:
    """Of the lines as tight as this one, take that whose cells rule out most, and its mildest cell.

    Ruling out a cell of a tight line counts for more, as it all but forces a queen.
    """
    words, tied, fewest = live.shape[1], 0, counts[depth, line]
    for word in range(words):
        scratch[word] = 0
    for other in range(counts.shape[1]):
        scratch[words + tied] = other
        tied += counts[depth, other] == fewest
    for other in scratch[words : words + tied]:
        for word in range(words):
            scratch[word] |= members[other, word] & live[depth, word]
    best, choice = 0.0, 0
    for other in scratch[words : words + tied]:
        score, least, mildest = 1.0, 2**62, 0
        for own in range(words):
            cells = members[other, own] & live[depth, own]
            while cells:
                cell, cells, effect = own * WORD + lowest(cells), cells & (cells - 1), 0
                for word in range(words):
                    reach = _reach(lines, members, cell, word)
                    effect += size(reach & live[depth, word]) + _TIGHT * size(reach & scratch[word])
                score *= effect
                if effect < least:
                    least, mildest = effect, cell
        if score > best:
            best, choice = score, mildest
    return choice


@Kernel
def _advance(
    lines: Array,
    members: Array,
    rows: int,
    in_order: bool,
    stack: tuple[Array, Array, Array, Array],
    depth: int,
    enough: int,
    nodes: int,
    stop: Array,
) -> tuple[Array, int, tuple[Array, Array, Array, Array]]:
    stack = stack[0].copy(), stack[1].copy(), stack[2].copy(), stack[3].copy()
    live, counts, open_, chosen = quick(stack[0]), quick(stack[1]), quick(stack[2]), quick(stack[3])
    lines, members = quick(lines), quick(members)
    wanted, words, both = len(chosen), live.shape[1], counts.shape[1]
    placements, found = np.empty((enough, wanted), np.int64), 0
    scratch = integers(words + both + 1)
    while nodes and found < enough and depth >= 0 and not stopped(stop):
        nodes -= 1
        open_rows, open_cols = open_[depth, 0], open_[depth, 1]
        if depth == wanted or min(open_rows, open_cols) < wanted - depth:
            if depth == wanted:
                placements[found], found = stack[3], found + 1
            depth -= 1
            if depth >= 0:
                live[depth, chosen[depth] // WORD] ^= 1 << chosen[depth] % WORD
                _rule_out(lines, counts, open_, depth, chosen[depth])
            continue
        # Only the family with fewer open lines may have to fill them all.
        first, last = rows * (open_rows > open_cols), rows if open_rows < open_cols else both
        line, word = _tightest(counts, depth, first, last), 0
        while not live[depth, word] & (-1 if in_order else members[line, word]):
            word += 1
        cell = word * WORD + lowest(live[depth, word] & (-1 if in_order else members[line, word]))
        if not in_order and 1 < counts[depth, line] <= _FEW and open_rows == open_cols:
            cell = _most_telling(lines, members, live, counts, depth, line, scratch)
        chosen[depth], depth = cell, depth + 1
        open_[depth, 0], open_[depth, 1] = open_rows, open_cols
        for line in range(both):
            counts[depth, line] = counts[depth - 1, line]
        for word in range(words):
            reach = _reach(lines, members, cell, word)
            live[depth, word], attacked = (
                live[depth - 1, word] & ~reach,
                live[depth - 1, word] & reach,
            )
            while attacked:
                _rule_out(lines, counts, open_, depth, word * WORD + lowest(attacked))
                attacked &= attacked - 1
    return placements[:found], depth, stack
