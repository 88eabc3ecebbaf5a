"""Count a few queens on a board of any width, a cell at a time.

The last two queens need no search. Two cells share at most one line, so the pairs that are at peace
are all the pairs, less those on each line.
"""

from dataclasses import dataclass
from math import exp, lgamma, log

import numpy as np

from damero.backends.checkpoint import plan_name
from damero.backends.jobs import scattered
from damero.backends.kernels import Kernel, fast_view, helper, int_zeros, stopped
from damero.backends.policy import prefers_compiled
from damero.model.board import Board
from damero.model.cell import Array
from damero.queens.solvers.families import DESCENDING, FAMILIES, lines_of

_CELL_SECONDS = 4e-9  # to look at a cell, compiled
_BREAK_EVEN_SECONDS = 0.001  # of compiled work, which as plain Python take as long as loading it
_MOST_LOG_SECONDS = 700  # a float holds no more


@dataclass(frozen=True, eq=False)
class FewJob:
    """A count whose pieces are each the cell of the first queen, in reading order."""

    lines: Array  # for each open cell, the numbers of its four lines
    wanted: int

    @classmethod
    def on(cls, board: Board, cells: Array, wanted: int) -> "FewJob":
        starts = np.arange(FAMILIES, dtype=np.int64) * (board.rows + board.cols)
        starts[DESCENDING] += board.cols  # its lines may be negative
        return cls((lines_of(cells) + starts).astype(np.int32, order="C"), wanted)

    @property
    def plan(self) -> str:
        return plan_name("FewJob", wanted=self.wanted)

    @property
    def pieces(self) -> int:
        return max(1, len(self.lines)) if self.wanted > 2 else 1

    @property
    def seconds(self) -> float:
        cells = len(self.lines)
        on_lines = np.bincount(self.lines.ravel()).astype(np.int64)
        at_peace = 1 - int(on_lines @ (on_lines - 1)) / max(1, cells * cells)
        levels = [
            lgamma(cells + 1) - lgamma(queens + 1) - lgamma(cells - queens + 1)
            + log(at_peace) * queens * (queens - 2) / 2
            for queens in range(min(self.wanted, cells + 1))
        ]  # fmt: skip
        return _CELL_SECONDS * exp(min(max(levels, default=0), _MOST_LOG_SECONDS))

    def count(self, run: range, stop: Array) -> int:
        if self.wanted < 2 or not len(self.lines):
            return len(self.lines) if self.wanted else 1
        small = not prefers_compiled(self.seconds, _BREAK_EVEN_SECONDS)
        firsts = np.array(scattered(run, self.pieces), np.int64)
        line_count = int(self.lines.max()) + 1
        counts = _count_each(self.lines, line_count, self.wanted, firsts, stop, small=small)
        return sum(counts.tolist())


@Kernel
def _count_each(lines: Array, line_count: int, wanted: int, firsts: Array, stop: Array) -> Array:
    """For each cell of a first queen, the placements. Of just two queens, it counts them all."""
    cells, counts = len(lines), np.zeros(len(firsts), np.int64)
    lines, tally = fast_view(lines), int_zeros(line_count)
    # `free` has the cells that are left for each queen, one stretch after another.
    free, nexts, ends = int_zeros(cells * (wanted - 1)), int_zeros(wanted), int_zeros(wanted)
    for cell in range(cells):
        free[cell] = cell
    for number in range(len(firsts)):
        nexts[0], ends[0], depth = firsts[number], cells, 0
        while not stopped(stop):
            if depth == wanted - 2:
                counts[number] += _pairs(lines, free, nexts[depth], ends[depth], tally)
                depth -= 1
            elif ends[depth] - nexts[depth] < wanted - depth:
                depth -= 1
            else:
                nexts[depth] += 1
                nexts[depth + 1] = ends[depth]
                ends[depth + 1] = _keep_safe(lines, free, nexts[depth], ends[depth])
                depth += 1
            if depth <= 0:
                break
    return counts


@helper
def _keep_safe(lines: Array, free: Array, start: int, end: int) -> int:
    """Append the cells of a stretch that the one before it does not attack. Give their end."""
    queen, kept = free[start - 1], end
    for at in range(start, end):
        shared = 0
        for family in range(FAMILIES):
            shared += int(lines[free[at], family] == lines[queen, family])
        if not shared:
            free[kept] = free[at]
            kept += 1
    return kept


@helper
def _pairs(lines: Array, free: Array, start: int, end: int, tally: Array) -> int:
    """The pairs of a stretch's cells that share no line. `tally` is left at 0, as it came."""
    pairs = (end - start) * (end - start - 1) // 2
    for at in range(start, end):
        for family in range(FAMILIES):
            pairs -= tally[lines[free[at], family]]
            tally[lines[free[at], family]] += 1
    for at in range(start, end):
        for family in range(FAMILIES):
            tally[lines[free[at], family]] = 0
    return pairs
