"""Conway's lozenge: the odd numbers fill a diamond, and the even ones the four corners.

The numbers go in *runs* of `order` consecutive ones, each on a slant that wraps round the edges.
"""

from collections.abc import Iterator

import numpy as np

from damero.magic.constructions.common import (
    by_formula,
    cells_where,
    contents_where,
    shade_step,
    with_overlay,
    write_step,
)
from damero.model.cell import Array
from damero.model.steps import Step


def covers(order: int) -> bool:
    return order % 2 == 1


def build(order: int) -> Array:
    half = order // 2

    def number(row: Array, col: Array) -> Array:
        run = (row + col - half) % order
        place = (col - row + half) % order
        return np.asarray(order * run + place + 1)

    return by_formula(order, number)


def steps(order: int) -> Iterator[Step]:
    half = order // 2
    rows, cols = np.indices((order, order), np.int64)
    diamond = abs(rows - half) + abs(cols - half) <= half
    yield shade_step("lozenge-mark", diamond)
    yield from with_overlay(_slants(build(order), diamond), shaded=cells_where(diamond))


def _slants(square: Array, diamond: Array) -> Iterator[Step]:
    """Two steps for each run: its odd numbers in the diamond, and its even ones beyond."""
    order = len(square)
    for run in range(order):
        is_in_run = (square - 1) // order == run
        inside, beyond = is_in_run & diamond, is_in_run & ~diamond
        odd, even = sorted(square[inside].tolist()), sorted(square[beyond].tolist())
        yield write_step("lozenge-odd", contents_where(square, inside), numbers=odd)
        if even:
            yield write_step("lozenge-even", contents_where(square, beyond), odd=odd, numbers=even)
