"""Strachey's method: four raised Siamese squares, with some cells exchanged between the halves."""

from collections.abc import Iterator

import numpy as np

from damero.core.cell import Array
from damero.core.steps import Step
from damero.puzzles.magic.methods import siamese
from damero.puzzles.magic.methods.common import blank, laying, taken_from, writing

QUADRANTS = ((0, 0), (1, 1), (0, 1), (1, 0))  # from the lowest numbers to the highest


def covers(order: int) -> bool:
    return order % 4 == 2 and order > 2


def _exchanged(order: int, row: int) -> tuple[slice, slice]:
    """The columns, on the left and on the right, in which a row exchanges with the lower half."""
    width = order // 4
    shift = int(row == width)  # so that the diagonals come out right
    return slice(shift, width + shift), slice(order - width + 1, order)


def build(order: int) -> Array:
    side, square = order // 2, blank(order)
    small = siamese.build(side)
    for rank, (down, across) in enumerate(QUADRANTS):
        np.add(small, rank * side * side, out=square[down * side :, across * side :][:side, :side])
    for row in range(side):
        for cols in _exchanged(order, row):
            square[[row, row + side], cols] = square[[row + side, row], cols]
    return square


def steps(order: int) -> Iterator[Step]:
    side, square = order // 2, build(order)
    for rank, (down, across) in enumerate(QUADRANTS):
        key, raised = "strachey-quadrant" if rank else "small-square", rank * side * side
        quadrant = siamese.build(side) + raised
        yield laying(key, quadrant, down * side, across * side, order=side, raised=raised)
    for part, name in enumerate(("left", "right")):
        for row in range(side):
            moved = np.zeros(square.shape, bool)
            moved[[row, row + side], _exchanged(order, row)[part]] = True
            if moved.any():
                key = (
                    "strachey-middle" if (name, row) == ("left", side // 2) else f"strachey-{name}"
                )
                rows = {"row": row + 1, "lower": row + side + 1}
                yield writing(key, taken_from(square, moved), "swap", **rows)
