"""Orders 4m: keep the diagonals of every 4×4 block of the natural square.

Each other number changes places with its complement, which lies opposite it through the centre.
"""

from collections.abc import Iterator

import numpy as np

from damero.magic import geometry
from damero.magic.constructions.common import (
    NUMBER,
    blank,
    block_step,
    natural,
    shade_step,
    with_sums,
    write_step,
)
from damero.model.cell import Array, Cell, as_cells
from damero.model.steps import Step, overlaid


def covers(order: int) -> bool:
    return order % 4 == 0


def _kept(row: Array | int, col: Array) -> Array:
    """Whether a cell is on a diagonal of its 4×4 block."""
    kept: Array = (row % 4 == col % 4) | (row % 4 + col % 4 == 3)
    return kept


def build(order: int) -> Array:
    square = blank(order)
    fill(square)
    return square


def fill(square: Array, raised: int = 0) -> None:
    """Write the square in place, with `raised` added to every number."""
    order = len(square)
    cols = np.arange(order, dtype=NUMBER)
    for first_row in range(4):
        kept = _kept(first_row, cols)
        numbers = first_row * order + cols + 1
        complements = order * order + 1 - numbers
        square[first_row] = np.where(kept, numbers, complements) + raised
        # The pattern repeats every four rows, kept cells rising and exchanged ones falling.
        change = np.where(kept, 4 * order, -4 * order).astype(NUMBER)
        for row in range(first_row + 4, order, 4):
            np.add(square[row - 4], change, out=square[row])


def steps(order: int) -> Iterator[Step]:
    rows, cols = np.indices((order, order), np.int64)
    kept = _kept(rows, cols)
    return exchange_steps(kept, overlaid(shade_step("diagonal-mark", kept), block=4))


def exchange_steps(kept: Array, shading: Step) -> Iterator[Step]:
    """The natural square, the step that shades the `kept` cells, and the exchanges of the rest."""
    order = len(kept)
    exchanges = (step._replace(overlay=shading.overlay) for step in _exchanges(kept))
    steps = [block_step("natural", natural(order), last=order * order), shading, *exchanges]
    return with_sums(steps, order, geometry.normal_constant(order))


def _exchanges(kept: Array) -> Iterator[Step]:
    """The steps in which each cell of the natural square that is not `kept` is exchanged."""
    order = len(kept)
    upper_half = kept[: order // 2]
    for cell in as_cells(np.argwhere(~upper_half)):
        opposite = Cell(order - 1 - cell.row, order - 1 - cell.col)
        low = cell.row * order + cell.col + 1
        high = order * order + 1 - low
        yield write_step("exchange", [(cell, high), (opposite, low)], "swap", low=low, high=high)
