"""Orders 4m: mark half of a quadrant's cells, and mirror the marks into the other quadrants.

The unmarked cells are numbered forwards from the first cell, and the marked ones backwards from
the last.
"""

from collections.abc import Iterator

import numpy as np

from damero.core.cell import Array
from damero.core.steps import Step
from damero.puzzles.magic.methods.common import by_formula, from_edge, marking, taken_from, writing


def covers(order: int) -> bool:
    return order % 4 == 0


def _marked(order: int, row: Array, col: Array) -> Array:
    """Whether a cell is marked. Each quadrant is chequered, starting from its outer corner."""
    marked: Array = (from_edge(row, order) + from_edge(col, order)) % 2 == 1
    return marked


def build(order: int) -> Array:
    def number(row: Array, col: Array) -> Array:
        forwards = order * row + col + 1
        backwards = order * order + 1 - forwards
        return np.asarray(np.where(_marked(order, row, col), backwards, forwards))

    return by_formula(order, number)


def steps(order: int) -> Iterator[Step]:
    square = build(order)
    rows, cols = np.indices((order, order), np.int64)
    marked = _marked(order, rows, cols)
    yield marking("symmetry-mark", marked[: order // 2, : order // 2])
    yield marking("symmetry-mirror", marked)
    for row in range(order):
        yield writing("symmetry-forwards", taken_from(square, ~marked & (rows == row)), row=row + 1)
    for row in reversed(range(order)):
        yield writing("symmetry-backwards", taken_from(square, marked & (rows == row)), row=row + 1)
