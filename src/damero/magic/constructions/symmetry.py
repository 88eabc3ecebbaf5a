"""Orders 4m: mark half of a quadrant's cells, and mirror the marks into the other quadrants.

The unmarked cells are numbered forwards from the first cell, and the marked ones backwards from
the last.
"""

from collections.abc import Iterator

import numpy as np

from damero.magic.constructions.common import (
    by_formula,
    cells_where,
    contents_where,
    from_edge,
    shade_step,
    with_overlay,
    write_step,
)
from damero.model.cell import Array, LineName
from damero.model.steps import Step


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
    half = order // 2
    marked = _marked(order, *np.indices((order, order), np.int64))
    shading = (
        shade_step("symmetry-mark", marked[:half, :half]),
        shade_step("symmetry-mirror", marked),
    )
    yield from with_overlay(shading, block=half)
    yield from with_overlay(_counting(build(order), marked), shaded=cells_where(marked))


def _counting(square: Array, marked: Array) -> Iterator[Step]:
    rows, _ = np.indices(square.shape, np.int64)
    for row in range(len(square)):
        contents = contents_where(square, ~marked & (rows == row))
        yield write_step("symmetry-forwards", contents, row=LineName(0, row))
    for row in reversed(range(len(square))):
        contents = contents_where(square, marked & (rows == row))
        yield write_step("symmetry-backwards", contents, row=LineName(0, row))
