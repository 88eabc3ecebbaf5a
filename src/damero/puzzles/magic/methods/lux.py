"""Conway's LUX: visit 2×2 blocks in Siamese order, and fill each in the shape of its letter."""

from collections.abc import Iterator

import numpy as np

from damero.core.cell import Array
from damero.core.steps import Step
from damero.puzzles.magic.methods import siamese
from damero.puzzles.magic.methods.common import blank, enlarged, laying, taken_from, writing

L, U, X = range(3)
NAMES = np.array(["L", "U", "X"], np.str_)
# The order in which each letter visits its four cells, from 0.
SHAPES = np.array([[[3, 0], [1, 2]], [[0, 3], [1, 2]], [[0, 3], [2, 1]]], np.int8)


def covers(order: int) -> bool:
    return order % 4 == 2 and order > 2


def _stripes(side: int) -> Array:
    stripes = np.full((side, side), X, np.int8)
    stripes[: side // 2 + 1], stripes[side // 2 + 1] = L, U
    return stripes


def letters(side: int) -> Array:
    grid, middle = _stripes(side), side // 2
    grid[middle, middle], grid[middle + 1, middle] = U, L
    return grid


def build(order: int) -> Array:
    square, grid = blank(order), letters(order // 2)
    firsts = 4 * siamese.build(order // 2) - 3
    for row, col in np.ndindex(2, 2):
        square[row::2, col::2] = firsts + SHAPES[:, row, col][grid]
    return square


def steps(order: int) -> Iterator[Step]:
    side, square = order // 2, build(order)
    before, after = (enlarged(NAMES[grid], 2) for grid in (_stripes(side), letters(side)))
    yield laying("lux-letters", before, rows=side // 2 + 1)
    yield writing("lux-exchange", taken_from(after, before != after), "swap")
    for visit in range(side * side):
        block = (square - 1) // 4 == visit
        values = {"letter": after[block][0], "first": 4 * visit + 1, "last": 4 * visit + 4}
        yield writing("lux-block", taken_from(square, block), **values)
