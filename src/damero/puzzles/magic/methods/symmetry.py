"""Mark half of a quadrant, mirror the marks, and count backwards in the marked cells."""

from collections.abc import Iterator

import numpy as np

from damero.core.cell import Array
from damero.core.steps import Step
from damero.puzzles.magic.methods.common import by_formula, fold, marking, taken_from, writing


def covers(order: int) -> bool:
    return order % 4 == 0


def _marked(order: int, row: Array, col: Array) -> Array:
    marked: Array = (fold(row, order) + fold(col, order)) % 2 == 1
    return marked


def build(order: int) -> Array:
    def number(row: Array, col: Array) -> Array:
        forwards = order * row + col + 1
        return np.asarray(
            np.where(_marked(order, row, col), order * order + 1 - forwards, forwards)
        )

    return by_formula(order, number)


def steps(order: int) -> Iterator[Step]:
    square, (rows, cols) = build(order), np.indices((order, order), np.int64)
    marked = _marked(order, rows, cols)
    yield marking("symmetry-mark", marked[: order // 2, : order // 2])
    yield marking("symmetry-mirror", marked)
    for row in range(order):
        yield writing("symmetry-forwards", taken_from(square, ~marked & (rows == row)), row=row + 1)
    for row in reversed(range(order)):
        yield writing("symmetry-backwards", taken_from(square, marked & (rows == row)), row=row + 1)
