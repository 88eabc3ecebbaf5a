"""Blow up each cell of a square of half the order into a 2×2 block (also known as Medjig)."""

from collections.abc import Iterator

import numpy as np

from damero.core.cell import Array
from damero.core.steps import Step
from damero.puzzles.magic.methods import lux
from damero.puzzles.magic.methods.base import base
from damero.puzzles.magic.methods.common import NUMBER, enlarged, laying, taken_from, writing


def covers(order: int) -> bool:
    return order % 2 == 0 and order >= 6


def _digits(side: int) -> Array:
    """0 to 3 in every block, with the same total in every line."""
    if side % 2:
        letters = lux.letters(side)
    else:
        letters = np.full((side, side), lux.X, np.int8)
        letters[: side // 2] = lux.L
    digits: Array = lux.SHAPES[letters].swapaxes(1, 2).reshape(2 * side, 2 * side)
    return digits


def build(order: int) -> Array:
    side = order // 2
    square = np.multiply(_digits(side), side * side, dtype=NUMBER)
    square.reshape(side, 2, side, 2)[:] += base(side)[:, None, :, None]
    return square


def steps(order: int) -> Iterator[Step]:
    side, square = order // 2, build(order)
    copies = enlarged(base(side), 2)
    yield laying("small-square", base(side), order=side)
    yield laying("enlargement-copy", copies)
    yield laying("enlargement-digits", _digits(side))
    for number in range(1, side * side + 1):
        block = taken_from(square, copies == number)
        yield writing("enlargement-add", block, number=number, factor=side * side)
