"""Plain reasons why a grid has no completion: some line can no longer reach the constant."""

import numpy as np

from damero.core.cell import Array, as_cells
from damero.core.notes import Note
from damero.puzzles.magic import lines, rules


def fill_forced(grid: Array) -> Note | None:
    """Fill in place every line that has one empty cell, until there is no such line.

    If on the way some line cannot reach the constant, stop and return the reason.
    """
    forced = 0
    while True:
        needs, gaps = lines.needs(grid), lines.gaps(grid)
        reason = _out_of_reach(grid, needs, gaps)
        if reason and forced:
            return Note("line-sum.forced", reason.cells, n=forced, why=reason)
        if reason:
            return reason
        if not (gaps == 1).any():
            return None
        forced += _fill_single_gaps(grid, needs, gaps)


def _fill_single_gaps(grid: Array, needs: Array, gaps: Array) -> int:
    """Give each line with one empty cell the number it needs, and return how many were written."""
    written = set()
    for line in np.flatnonzero(gaps == 1).tolist():
        rows, cols = rules.line_cells(len(grid), line)
        empty = np.flatnonzero(grid[rows, cols] == 0)
        # If another line has just taken the cell or the number, the next pass finds any fault.
        if len(empty) and needs[line] not in written:
            grid[rows[empty], cols[empty]] = needs[line]
            written.add(needs[line])
    return len(written)


def _out_of_reach(grid: Array, needs: Array, gaps: Array) -> Note | None:
    """Why the first line that the spare numbers cannot finish is stuck, if there is such a line."""
    order = len(grid)
    spare = lines.spare(grid)
    # The least and the most that each line's empty cells can add up to.
    least = _running_sums(spare[:order])[gaps]
    most = _running_sums(spare[::-1][:order])[gaps]
    single = gaps == 1
    needs_used_number = np.zeros(len(gaps), bool)
    needs_used_number[single] = ~np.isin(needs[single], spare)
    stuck = np.flatnonzero((needs < least) | (needs > most) | needs_used_number)
    if not len(stuck):
        return None

    line = int(stuck[0])
    constant = rules.normal_constant(order)
    need = int(needs[line])
    total = constant - need
    if gaps[line] == 0:
        key, amount = "line-sum.full", total
    elif need < least[line]:
        key, amount = "line-sum.high", total + int(least[line])
    elif need > most[line]:
        key, amount = "line-sum.low", total + int(most[line])
    else:
        key, amount = "line-sum.used", need
    cells = np.column_stack(rules.line_cells(order, line))
    filled = as_cells(cells[grid[*cells.T] != 0])
    return Note(key, filled, line=rules.line_name(order, line), n=amount, constant=constant)


def _running_sums(numbers: Array) -> Array:
    """The sums of none of the numbers, of the first one, of the first two, and so on."""
    return np.append(0, np.cumsum(numbers, dtype=np.int64))
