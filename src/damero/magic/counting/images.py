"""How many of the 64 images of a square of order 5 keep a grid's pins.

There are 16 ways to move the rows and the columns that keep the pair of diagonals. With and without
transposing they are 32 *moves*, and the *images* are their results, complemented or not.
"""

from itertools import permutations
from typing import NamedTuple

import numpy as np

from damero.backends.bits import size
from damero.backends.kernels import helper
from damero.magic.counting.transversals import NUMBERS, ORDER
from damero.model.cell import Array

_MOVES = 32
IMAGES = 2 * _MOVES
ROWS, COLS = range(2)  # the halves of a layout


class Pins(NamedTuple):
    """A grid's pins, as the images look for them."""

    bits: Array  # [complemented or not, pin]: the bit of its number
    moves: Array  # [pin, row, column]: the set of the moves that take that cell to the pin's


def pins_of(grid: Array) -> Pins:
    """The pins of a grid that has 0 in its empty cells."""
    cells = np.argwhere(grid).tolist()
    bits = [int(grid[row, col]) - 1 for row, col in cells]
    complements = [NUMBERS - 1 - bit for bit in bits]
    moves = np.zeros((len(cells), ORDER, ORDER), np.int64)
    for pin, (row, col) in enumerate(cells):
        for move, source in enumerate(_sources(row, col)):
            moves[pin][source] |= 1 << move
    return Pins(np.array([bits, complements], np.uint8), moves)


def _sources(row: int, col: int) -> list[tuple[int, int]]:
    """Where a cell's number comes from, in each of the moves."""
    sources = []
    for lines in permutations(range(ORDER)):
        still_facing = all(lines[place] + lines[-1 - place] == ORDER - 1 for place in range(ORDER))
        if still_facing:
            for old_col in (lines[col], lines[-1 - col]):
                sources += [(lines[row], old_col), (old_col, lines[row])]
    return sources


@helper
def images_keeping(pins: Pins, layout: Array, row_of: Array, cols: Array) -> int:
    """How many images of one square keep the pins.

    `row_of` has the row that holds each bit, `cols` the columns as masks, and `layout` the place of
    each of those rows and columns.
    """
    total = 0
    for complemented in range(2):
        moves = (1 << _MOVES) - 1
        for pin in range(len(pins.moves)):
            bit = pins.bits[complemented, pin]
            col = 0
            for other in range(ORDER):
                col += other * ((cols[other] >> bit) & 1)
            moves &= pins.moves[pin, layout[ROWS, row_of[bit]], layout[COLS, col]]
        total += size(moves)
    return total
