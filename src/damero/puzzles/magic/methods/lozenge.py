"""Conway's lozenge: the odd numbers fill a diamond, and the even ones the four corners.

The numbers go in *runs* of `order` consecutive ones, each on a slant that wraps round the edges.
"""

from collections.abc import Iterator

import numpy as np

from damero.core.cell import Array
from damero.core.steps import Step
from damero.puzzles.magic.methods.common import by_formula, marking, taken_from, writing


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
    yield marking("lozenge-mark", diamond)
    square = build(order)
    runs = (square - 1) // order
    for key, part in (("lozenge-odd", diamond), ("lozenge-even", ~diamond)):
        for run in range(order):
            contents = taken_from(square, part & (runs == run))
            if contents:
                yield writing(key, contents, numbers=sorted(number for _, number in contents))
