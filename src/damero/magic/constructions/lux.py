"""Conway's LUX, for orders 4m+2: give each 2×2 block one of the letters L, U and X.

The blocks are visited in the order of a Siamese square. Each takes the next four numbers, in the
order in which a pen would draw its letter.
"""

from collections.abc import Iterator

import numpy as np

from damero.magic.constructions import siamese
from damero.magic.constructions.common import (
    blank,
    block_step,
    contents_where,
    enlarged,
    with_overlay,
    write_step,
)
from damero.model.cell import Array, Cell
from damero.model.steps import Step, overlaid

L, U, X = range(3)
NAMES = np.array(["L", "U", "X"], np.str_)
# For each letter, the order in which the pen visits the cells of a block, from 0.
SHAPES = np.array(
    [
        [[3, 0], [1, 2]],  # L
        [[0, 3], [1, 2]],  # U
        [[0, 3], [2, 1]],  # X
    ],
    np.int8,
)


def covers(order: int) -> bool:
    return order % 4 == 2 and order > 2


def _stripes(side: int) -> Array:
    """The letters at first: rows of L down to the middle one, a row of U, and the rest X."""
    middle = side // 2
    stripes = np.full((side, side), X, np.int8)
    stripes[: middle + 1] = L
    stripes[middle + 1] = U
    return stripes


def letters(side: int) -> Array:
    """The letters of `side` × `side` blocks: the stripes, with the central L moved down a row."""
    middle = side // 2
    grid = _stripes(side)
    grid[middle, middle] = U
    grid[middle + 1, middle] = L
    return grid


def build(order: int) -> Array:
    side = order // 2
    square = blank(order)
    letter_of_block = letters(side)
    first_of_block = 4 * siamese.build(side) - 3
    for row, col in np.ndindex(2, 2):  # the same cell of every block at once
        turn_by_letter = SHAPES[:, row, col]
        square[row::2, col::2] = first_of_block + turn_by_letter[letter_of_block]
    return square


def steps(order: int) -> Iterator[Step]:
    return with_overlay(_steps(order), block=2)


def _steps(order: int) -> Iterator[Step]:
    side = order // 2
    before = enlarged(NAMES[_stripes(side)], 2)
    after = enlarged(NAMES[letters(side)], 2)
    yield block_step(
        "lux-letters" if "X" in before else "lux-letters.no-x", before, rows=side // 2 + 1
    )
    yield write_step("lux-exchange", contents_where(after, before != after), "swap")
    square = build(order)
    tags: dict[Cell, str] = {}  # the letters that numbers have overwritten
    for first in range(1, order * order, 4):
        last = first + 3
        block = (square >= first) & (square <= last)
        letter, contents = str(after[block][0]), contents_where(square, block)
        step = write_step("lux-block", contents, letter=letter, first=first, last=last)
        tags = {**tags, min(step.marks): letter}
        stroke = tuple(sorted(step.marks, key=lambda cell: square[cell]))
        yield overlaid(step, tags=tags, line=stroke)
