"""The rule: all rows, columns and both diagonals have the same sum. Exact for any integers."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from damero.core.cell import Array, Cell
from damero.core.notes import Faults, Note

_BLOCK_CELLS = 2**16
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
    descending, rising = (sum(s.diagonal().tolist()) for s in (square, square[::-1]))
    return Sums(rows, cols.tolist(), descending, rising)


def normal_constant(order: int) -> int:
    return order * (order * order + 1) // 2


def is_normal(square: Array) -> bool:
    if square.min() != 1 or square.max() != square.size:
        return False
    seen = np.zeros(square.size + 1, bool)
    for block in blocks(square):
        seen[block] = True
    return bool(seen[1:].all())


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
    found = faults(line_sums(square), normal_constant(len(square)))
    if is_normal(square):
        return found
    return found.plus(Faults.of([Note("not-normal", last=square.size)]))
