"""Strachey's method, for orders 4m+2: fill each quadrant with a raised Siamese square.

That makes the columns right. Some cells on the left and on the right are then exchanged between
the upper and the lower half, which puts the rows and the diagonals right too.
"""

from collections.abc import Iterator

import numpy as np

from damero.magic import geometry
from damero.magic.constructions import siamese
from damero.magic.constructions.common import (
    blank,
    block_step,
    contents_where,
    with_overlay,
    with_sums,
    write_step,
)
from damero.model.cell import Array, Cell, LineName
from damero.model.steps import Step

_UNFINISHED = 3  # the steps before the last quadrant is filled, whose sums say nothing yet


def covers(order: int) -> bool:
    return order % 4 == 2 and order > 2


def _corners(side: int) -> list[Cell]:
    """The top left cell of each quadrant, from that of the lowest numbers to the highest."""
    return [Cell(0, 0), Cell(side, side), Cell(0, side), Cell(side, 0)]


def _left_columns(order: int, row: int) -> slice:
    """The columns on the left in which a row of the upper half exchanges with the lower half."""
    width = order // 4
    if row == width:  # the quadrant's middle row, so that the diagonals come out right
        return slice(1, width + 1)
    return slice(0, width)


def _right_columns(order: int) -> slice:
    """The columns on the right in which every row exchanges: one fewer than on the left."""
    width = order // 4 - 1
    return slice(order - width, order)


def build(order: int) -> Array:
    side = order // 2
    square = blank(order)
    small = siamese.build(side)
    for rank, (top, left) in enumerate(_corners(side)):
        quadrant = square[top : top + side, left : left + side]
        np.add(small, rank * side * side, out=quadrant)
    for row in range(side):
        lower = row + side
        for cols in (_left_columns(order, row), _right_columns(order)):
            square[[row, lower], cols] = square[[lower, row], cols]
    return square


def steps(order: int) -> Iterator[Step]:
    every = list(with_overlay(_steps(order), block=order // 2))
    yield from every[:_UNFINISHED]
    yield from list(with_sums(every, order, geometry.normal_constant(order)))[_UNFINISHED:]


def _steps(order: int) -> Iterator[Step]:
    side = order // 2
    small = siamese.build(side)
    for rank, corner in enumerate(_corners(side)):
        key = "small-square" if rank == 0 else "strachey-quadrant"
        raised = rank * side * side
        yield block_step(key, small + raised, corner, order=side, raised=raised)
    square = build(order)
    for row in range(side):
        key = "strachey-middle" if row == side // 2 else "strachey-left"
        yield _exchange(key, square, row, _left_columns(order, row))
    right = _right_columns(order)
    if right.start < right.stop:  # order 6 has no such columns
        for row in range(side):
            yield _exchange("strachey-right", square, row, right)


def _exchange(key: str, square: Array, row: int, cols: slice) -> Step:
    """The step that exchanges some columns of a row, given the finished square."""
    lower = row + len(square) // 2
    moved = np.zeros(square.shape, bool)
    moved[[row, lower], cols] = True
    return write_step(
        key, contents_where(square, moved), "swap", row=LineName(0, row), lower=LineName(0, lower)
    )
