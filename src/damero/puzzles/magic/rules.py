"""The rule: all rows, columns and both diagonals have the same sum. Exact for any integers."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from damero.core.cell import Array, Cell
from damero.core.notes import Faults, Note
from damero.engines.kernels import Kernel, can_compile, quick

_BLOCK_CELLS = 2**16
_COMPILED_CELLS = 2**23  # from here on, one compiled pass is worth loading
_NAMED_CELLS_ORDER = 100


class Sums(NamedTuple):
    rows: list[int]
    cols: list[int]
    descending: int
    rising: int

    def of_all_lines(self) -> list[int]:
        return [*self.rows, *self.cols, self.descending, self.rising]


def blocks(square: Array) -> Iterator[Array]:
    """A few rows at a time, in a type in which no sum of four lines can overflow."""
    height = max(1, _BLOCK_CELLS // len(square))
    for top in range(0, len(square), height):
        block = square[top : top + height]
        narrow = block.dtype != object and block.itemsize <= 4
        if narrow or max(-int(block.min()), int(block.max())) * len(square) < 2**60:
            yield block.astype(np.int64, copy=False)
        else:
            yield block.astype(object)


def line_sums(square: Array) -> Sums:
    rows: list[int] = []
    cols: Array = np.zeros(len(square), np.int64)
    for block in blocks(square):
        rows += block.sum(axis=1).tolist()
        cols = cols + block.sum(axis=0)
    return Sums(rows, cols.tolist(), *_diagonal_sums(square))


def _diagonal_sums(square: Array) -> tuple[int, int]:
    return sum(square.diagonal().tolist()), sum(square[::-1].diagonal().tolist())


def normal_constant(order: int) -> int:
    return order * (order * order + 1) // 2


def is_normal(square: Array) -> bool:
    if square.min() != 1 or square.max() != square.size:
        return False
    seen = np.zeros(square.size + 1, bool)
    for block in blocks(square):
        seen[block] = True
    return bool(seen[1:].all())


def survey(square: Array) -> tuple[Sums, bool]:
    """The line sums, and whether the square is normal."""
    if square.size < _COMPILED_CELLS or square.dtype != np.int32 or not can_compile():
        return line_sums(square), is_normal(square)
    rows, cols, normal = _tally(square)
    return Sums(rows.tolist(), cols.tolist(), *_diagonal_sums(square)), normal


@Kernel
def _tally(square: Array) -> tuple[Array, Array, bool]:
    """The sums of the rows and of the columns, and whether the square is normal."""
    order, last = len(square), square.size
    rows, cols = np.zeros(order, np.int64), np.zeros(order, np.int64)
    seen = np.zeros(last // 32 + 1, np.uint32)  # one bit a number
    square, in_range = quick(square), True
    for row in range(order):
        total, least, most = 0, square[row, 0], square[row, 0]
        for col in range(order):
            number = square[row, col]
            total, least, most = total + number, min(least, number), max(most, number)
            cols[col] += number
        rows[row], in_range = total, in_range and least >= 1 and most <= last
        for col in range(order if in_range else 0):
            below = np.uint32(square[row, col] - 1)
            seen[below >> 5] |= np.uint32(1) << (below & 31)
    all_seen = (seen[:-1] == 0xFFFFFFFF).all() and seen[-1] == (1 << (last % 32)) - 1
    return rows, cols, in_range and all_seen


def intended_constant(sums: Sums, normal: bool) -> int:
    """The sum to hold the lines to: the only possible one, or else the one that most lines have."""
    if normal:
        return normal_constant(len(sums.rows))
    return Counter(sums.of_all_lines()).most_common(1)[0][0]


def faults(sums: Sums, constant: int) -> Faults:
    order = len(sums.rows)
    off = [(k, total) for k, total in enumerate(sums.of_all_lines()) if total != constant]
    return Faults.of((_line_fault(order, k, total, constant) for k, total in off), len(off))


def _line_fault(order: int, line: int, total: int, constant: int) -> Note:
    along = range(order if order <= _NAMED_CELLS_ORDER else 0)
    if line < order:
        key, cells = "row-sum", [Cell(line, k) for k in along]
    elif line < 2 * order:
        key, cells = "column-sum", [Cell(k, line - order) for k in along]
    elif line == 2 * order:
        key, cells = "diagonal-sum.descending", [Cell(k, k) for k in along]
    else:
        key, cells = "diagonal-sum.rising", [Cell(k, order - 1 - k) for k in along]
    return Note(key, cells, line=line % order + 1, sum=total, wanted=constant, off=total - constant)


def normal_faults(square: Array) -> Faults:
    """What stands between this square and a normal magic one."""
    sums, normal = survey(square)
    found = faults(sums, normal_constant(len(square)))
    return found if normal else found.plus(Faults.of([Note("not-normal", last=square.size)]))


def progression_faults(square: Array, first: int, increment: int) -> Faults:
    """What stands between this square and a magic one of `first`, `first + increment` and so on."""
    constant = len(square) * first + increment * (normal_constant(len(square)) - len(square))
    repeats = [] if _is_progression(square, first, increment) else [Note("repeats")]
    return faults(line_sums(square), constant).plus(Faults.of(repeats))


def _is_progression(square: Array, first: int, increment: int) -> bool:
    ends = sorted((first, first + increment * (square.size - 1)))
    if [square.min(), square.max()] != ends:
        return False
    seen = np.zeros(square.size, bool)
    for block in blocks(square):
        wide = max(abs(first), abs(increment)) >= 2**60
        places = (block.astype(object) if wide else block) - first
        if increment != 1:
            offsets, places = places, places // increment
            if (places * increment != offsets).any():
                return False
        seen[places.astype(np.int64, copy=False)] = True
    return bool(seen.all())


def distinct_faults(square: Array, constant: int) -> Faults:
    """What stands between this square and a magic one with this constant and no number twice."""
    ranked = np.sort(square, axis=None)
    repeats = [Note("repeats")] * bool((ranked[1:] == ranked[:-1]).any())
    return faults(line_sums(square), constant).plus(Faults.of(repeats))


def puzzle_faults(square: Array, order: int, cells: Array, clues: Array) -> Faults:
    if len(square) != order:
        return Faults.of([Note("wrong-order", order=len(square), wanted=order)])
    return clue_faults(square, cells, clues)


def clue_faults(square: Array, cells: Array, clues: Array) -> Faults:
    held = square[*cells.T]
    changed = np.flatnonzero(held != clues)
    notes = (
        Note("changed-clue", [Cell(*cells[k].tolist())], clue=clues[k], number=held[k])
        for k in changed
    )
    return Faults.of(notes, len(changed))
