"""De la Hire's method: add a primary square to a root square, no pair of digits coming twice."""

from collections.abc import Iterator

import numpy as np

from damero.core.cell import Array
from damero.core.steps import Step
from damero.puzzles.magic.methods.common import by_formula, fold, laying, taken_from, writing


def covers(order: int) -> bool:
    return order != 2


def _flipped(order: int, row: Array, col: Array) -> Array:
    """For an even order, the cells whose digit is counted from the right."""
    half, quarter = order // 2, order // 4
    flipped: Array
    if order % 4 == 0:
        flipped = (fold(row, order) + fold(col, order)) % half < quarter
    else:
        offset = (fold(col, order) - fold(row, order)) % half
        distance = np.minimum(offset, half - offset)
        flipped = (distance >= 2) & (distance <= 1 + quarter // 2)
        flipped |= ((offset == 0) & (quarter % 2 == 1)) | ((offset == 1) & (row < half))
    return np.asarray(flipped)


def _primary(order: int, row: Array, col: Array) -> Array:
    if order % 2 == 0:
        return np.where(_flipped(order, row, col), order - 1 - col, col)
    digits: Array = np.r_[order // 2, : order // 2, order // 2 + 1 : order][(col - row) % order]
    return digits


def _root(order: int, row: Array, col: Array) -> Array:
    return _primary(order, row, order - 1 - col) if order % 2 else _primary(order, col, row)


def build(order: int) -> Array:
    return by_formula(order, lambda r, c: _primary(order, r, c) + 1 + order * _root(order, r, c))


def steps(order: int) -> Iterator[Step]:
    square, (rows, cols) = build(order), np.indices((order, order), np.int64)
    primary, root = _primary(order, rows, cols) + 1, order * _root(order, rows, cols)
    yield laying("hire-primary", primary, order=order)
    yield laying("hire-root.odd" if order % 2 else "hire-root.even", root, order=order)
    yield laying("hire-pairs", np.char.add(np.char.add(primary.astype(str), "+"), root.astype(str)))
    for row in range(order):
        yield writing("hire-add", taken_from(square, rows == row), row=row + 1)
