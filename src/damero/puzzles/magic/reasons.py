"""Plain reasons why a grid has no completion."""

import numpy as np

from damero.core.cell import Array, Cell, as_cells
from damero.core.notes import Note, quoted
from damero.puzzles.magic import lines


def against_pins(order: int, cells: Array, numbers: Array) -> Note | None:
    """What is wrong with the pins in themselves."""
    if order == 2:
        return Note("order-two")
    for index in np.flatnonzero((numbers < 1) | (numbers > order * order))[:1]:
        cell, number = as_cells(cells[[index]]), quoted(numbers[index])
        return Note("out-of-range", cell, number=number, last=order * order)
    places, numbers = cells[:, 0] * order + cells[:, 1], numbers.astype(np.int64)
    if clash := _clash(places, numbers):
        first, second = numbers[clash].tolist()
        return Note("cell-twice", as_cells(cells[clash[:1]]), first=first, second=second)
    if clash := _clash(numbers, places):
        return Note("number-twice", as_cells(cells[clash]), number=int(numbers[clash[0]]))
    return None


def _clash(keys: Array, values: Array) -> list[int]:
    """Two pins with the same key and different values, if there are any."""
    ranked = np.argsort(keys, kind="stable")
    found = np.flatnonzero((np.diff(keys[ranked]) == 0) & (np.diff(values[ranked]) != 0))
    return ranked[found[0] : found[0] + 2].tolist() if len(found) else []


def fill_forced(grid: Array) -> Note | None:
    """Fill in place every line that has one empty cell, unless some line cannot reach its sum."""
    order, forced = len(grid), 0
    while True:
        needs, gaps, spare = lines.needs(grid), lines.gaps(grid), lines.spare(grid)
        if reason := _out_of_reach(grid, needs, gaps, spare):
            return Note("line-sum.forced", reason.cells, n=forced, why=reason) if forced else reason
        singles = np.flatnonzero(gaps == 1).tolist()
        if not singles:
            return None
        written = set()
        for line in singles:
            rows, cols = lines.cells(order, line)
            empty = np.flatnonzero(grid[rows, cols] == 0)
            # A cell or a number that has just been used shows as a fault in the next round.
            if len(empty) and needs[line] not in written:
                grid[rows[empty], cols[empty]] = needs[line]
                written.add(needs[line])
        forced += len(written)


def _out_of_reach(grid: Array, needs: Array, gaps: Array, spare: Array) -> Note | None:
    order = len(grid)
    least, most = (
        np.append(0, np.cumsum(end[:order], dtype=np.int64))[gaps] for end in (spare, spare[::-1])
    )
    used = gaps == 1
    used[used] = ~np.isin(needs[used], spare)
    for line in np.flatnonzero((needs < least) | (needs > most) | used)[:1].tolist():
        need, constant = int(needs[line]), lines.constant(grid)
        if not gaps[line]:
            key, amount = "full", constant - need
        elif least[line] <= need <= most[line]:
            key, amount = "used", need
        else:
            key, bound = ("high", least) if need < least[line] else ("low", most)
            amount = constant - need + int(bound[line])
        rows, cols = (part.tolist() for part in lines.cells(order, line))
        pinned = [Cell(row, col) for row, col in zip(rows, cols, strict=True) if grid[row, col]]
        return Note(f"line-sum.{key}", pinned, line=_name(order, line), n=amount, constant=constant)
    return None


def full_lines_that_are_off(grid: Array) -> list[Note]:
    order, needs, constant = len(grid), lines.needs(grid), lines.constant(grid)
    return [
        Note("line-sum.full", line=_name(order, k), n=constant - int(needs[k]), constant=constant)
        for k in np.flatnonzero((lines.gaps(grid) == 0) & (needs != 0)).tolist()
    ]


def _name(order: int, line: int) -> Note:
    if line < 2 * order:
        return Note("line.row" if line < order else "line.column", n=line % order + 1)
    return Note("line.descending" if line == 2 * order else "line.rising")
