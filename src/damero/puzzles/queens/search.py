"""The complete search, over the open cells as one long bit set.

It takes a cell of the row or column that has the fewest left, and either puts a queen there or
rules the cell out. It runs a stretch at a time, so that it can also list placements for ever.
"""

from typing import NamedTuple

import numpy as np

from damero.core.budget import Budget
from damero.core.cell import Array
from damero.engines.bits import WORD, lowest
from damero.engines.kernels import Kernel, helper, quick, stopped

MOST_CELLS = 2**16
_LINE_BITS = 16  # a line's key is its number of cells, then its own number
_ONE_CELL = 1 << _LINE_BITS
_PLAIN_CELLS = 1000


class _Stack(NamedTuple):
    """The search's state after each queen so far."""

    live: Array  # the cells that can still take a queen
    keys: Array  # of the rows, then of the columns
    open: Array  # how many rows, and how many columns, have a live cell
    chosen: Array  # the cell of the next queen


class Search:
    def __init__(self, cells: Array, wanted: int, in_order: bool = False) -> None:
        """With `in_order`, cells are decided in the order given, however many are left."""
        self.cells, self.in_order, self.depth = cells, in_order, 0
        rows, cols = cells[:, 0], cells[:, 1]
        self.lines, firsts = np.empty((len(cells), 4), np.int64), [0]
        for family, lines in enumerate((rows, cols, rows - cols, rows + cols)):
            names, numbers = np.unique(lines, return_inverse=True)
            self.lines[:, family] = firsts[-1] + numbers
            firsts.append(firsts[-1] + len(names))
        word, bit = np.divmod(np.arange(len(cells))[:, None], WORD)
        self.members = np.zeros((firsts[-1], len(cells) // WORD + 1), np.int64)
        np.bitwise_or.at(self.members, (self.lines, word), 1 << bit)
        self.rows, levels = firsts[1], (wanted + 1, 1)
        keys = np.bincount(self.lines[:, :2].ravel()) * _ONE_CELL + np.arange(firsts[2])
        self.stack = _Stack(
            np.tile(self.members[: self.rows].sum(axis=0), levels),
            np.tile(keys.astype(np.int32), levels),
            np.tile([self.rows, firsts[2] - self.rows], levels),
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
def _rule_out(lines: Array, keys: Array, open_: Array, depth: int, cell: int) -> None:
    for family in range(2):
        line = lines[cell, family]
        keys[depth, line] -= _ONE_CELL
        open_[depth, family] -= keys[depth, line] < _ONE_CELL


@helper
def _tightest(keys: Array, depth: int, first: int, last: int) -> int:
    """The line with the fewest cells. An empty one's key wraps round to the greatest."""
    least = 0x7FFFFFFF
    for line in range(first, last):
        least = min(least, keys[depth, line] - _ONE_CELL & 0x7FFFFFFF)
    return least % _ONE_CELL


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
    live, keys, open_, chosen = quick(stack[0]), quick(stack[1]), quick(stack[2]), quick(stack[3])
    lines, members = quick(lines), quick(members)
    wanted, words, both = len(chosen), live.shape[1], keys.shape[1]
    placements, found = np.empty((enough, wanted), np.int64), 0
    while nodes and found < enough and depth >= 0 and not stopped(stop):
        nodes -= 1
        open_rows, open_cols = open_[depth, 0], open_[depth, 1]
        if depth == wanted or min(open_rows, open_cols) < wanted - depth:
            if depth == wanted:
                placements[found], found = stack[3], found + 1
            depth -= 1
            if depth >= 0:
                live[depth, chosen[depth] // WORD] ^= 1 << chosen[depth] % WORD
                _rule_out(lines, keys, open_, depth, chosen[depth])
            continue
        # Only the family with fewer open lines may have to fill them all.
        first, last = rows * (open_rows > open_cols), rows if open_rows < open_cols else both
        line, word = _tightest(keys, depth, first, last), 0
        while not live[depth, word] & (-1 if in_order else members[line, word]):
            word += 1
        cell = word * WORD + lowest(live[depth, word] & (-1 if in_order else members[line, word]))
        chosen[depth], depth = cell, depth + 1
        open_[depth, 0], open_[depth, 1] = open_rows, open_cols
        for line in range(both):
            keys[depth, line] = keys[depth - 1, line]
        a, b, c, d = lines[cell, 0], lines[cell, 1], lines[cell, 2], lines[cell, 3]
        for word in range(words):
            reach = members[a, word] | members[b, word] | members[c, word] | members[d, word]
            live[depth, word], attacked = (
                live[depth - 1, word] & ~reach,
                live[depth - 1, word] & reach,
            )
            while attacked:
                _rule_out(lines, keys, open_, depth, word * WORD + lowest(attacked))
                attacked &= attacked - 1
    return placements[:found], depth, stack
