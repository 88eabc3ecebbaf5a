"""Keep the diagonals of every 4×4 block of the natural square, and exchange the other cells."""

from collections.abc import Iterator

import numpy as np

from damero.core.cell import Array, Cell, as_cells
from damero.core.steps import Step
from damero.puzzles.magic.methods.common import NUMBER, blank, laying, marking, natural, writing


def covers(order: int) -> bool:
    return order % 4 == 0


def _kept(row: Array | int, col: Array) -> Array:
    kept: Array = (row % 4 == col % 4) | (row % 4 + col % 4 == 3)
    return kept


def build(order: int) -> Array:
    return fill(blank(order))


def fill(square: Array, raised: int = 0) -> Array:
    """Write the square in place, with `raised` added to every number."""
    order = len(square)
    cols = np.arange(order, dtype=NUMBER)
    for first in range(4):
        # The pattern repeats every four rows, kept cells rising and exchanged ones falling.
        kept, numbers = _kept(first, cols), first * order + cols + 1
        line = np.where(kept, numbers, order * order + 1 - numbers) + raised
        rise = np.where(kept, 4 * order, -4 * order).astype(NUMBER)
        square[first] = line
        for row in range(first + 4, order, 4):
            np.add(square[row - 4], rise, out=square[row])
    return square


def steps(order: int) -> Iterator[Step]:
    kept = _kept(*np.indices((order, order), np.int64))
    yield laying("natural", natural(order), last=order * order)
    yield marking("diagonal-mark", kept)
    yield from exchanges(kept)


def exchanges(kept: Array) -> Iterator[Step]:
    """Exchange each other cell of the natural square with its opposite through the centre."""
    order = len(kept)
    for cell in as_cells(np.argwhere(~kept[: order // 2])):
        opposite = Cell(order - 1 - cell.row, order - 1 - cell.col)
        low, high = (row * order + col + 1 for row, col in (cell, opposite))
        yield writing("exchange", [(cell, high), (opposite, low)], "swap", low=low, high=high)
