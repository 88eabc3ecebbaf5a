"""Blow up each cell of a square of half the order into a 2×2 block (also known as Medjig).

The four copies of a number are told apart by the digits 0 to 3: each adds its digit times the
number of cells in the small square.
"""

from collections.abc import Iterator

import numpy as np

from damero.magic.constructions import lux
from damero.magic.constructions.common import (
    NUMBER,
    block_step,
    contents_where,
    corner_tags,
    enlarged,
    with_arithmetic,
    with_sums,
    write_step,
)
from damero.magic.constructions.product import base_square
from damero.model.cell import Array
from damero.model.steps import Step, overlaid


def covers(order: int) -> bool:
    return order % 2 == 0 and order >= 6


def _digits(side: int) -> Array:
    """The digits of `side` × `side` blocks: 0 to 3 in each, with the same total in every line."""
    if side % 2 == 1:
        letters = lux.letters(side)
    else:
        letters = np.full((side, side), lux.X, np.int8)
        letters[: side // 2] = lux.L
    blocks: Array = lux.SHAPES[letters]  # by a block's row and column, then a cell's within it
    return blocks.swapaxes(1, 2).reshape(2 * side, 2 * side)


def build(order: int) -> Array:
    side = order // 2
    square = np.multiply(_digits(side), side * side, dtype=NUMBER)
    blocks = square.reshape(side, 2, side, 2)  # a view, which spares an enlarged copy
    blocks += base_square(side)[:, np.newaxis, :, np.newaxis]
    return square


def steps(order: int) -> Iterator[Step]:
    side = order // 2
    small = base_square(side)
    copies = enlarged(small, 2)
    digits = _digits(side)
    tags = corner_tags(small, 2)
    yield block_step("small-square", small, order=side)
    layers = [
        overlaid(block_step("enlargement-copy", copies), block=2),
        overlaid(block_step("enlargement-digits", digits), block=2, tags=tags),
    ]
    yield from with_sums(layers, order)
    square = build(order)
    factor = side * side
    for number in range(1, factor + 1):
        is_in_block = copies == number
        added = write_step(
            "enlargement-add", contents_where(square, is_in_block), number=number, factor=factor
        )
        sums = [f"{number}+{factor}×{digit}" for digit in digits[is_in_block].tolist()]
        yield overlaid(with_arithmetic(added, sums), block=2, tags=tags)
