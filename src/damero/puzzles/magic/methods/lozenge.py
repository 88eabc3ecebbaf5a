"""Conway's lozenge: the odd numbers fill a diamond, and the even ones the four corners."""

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
        run, place = (row + col - half) % order, (col - row + half) % order
        return np.asarray(order * run + place + 1)

    return by_formula(order, number)


def steps(order: int) -> Iterator[Step]:
    square = build(order)
    from_centre = abs(np.indices(square.shape, np.int64) - order // 2).sum(0)
    yield marking("lozenge-mark", from_centre <= order // 2)
    for name, parity in (("odd", 1), ("even", 0)):
        for run in range(order):
            contents = taken_from(square, (square % 2 == parity) & ((square - 1) // order == run))
            if contents:
                yield writing(f"lozenge-{name}", contents, numbers=sorted(n for _, n in contents))
