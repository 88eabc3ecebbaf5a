"""Multiply two magic squares: each cell of the outer one becomes a copy of the inner one.

The copy in the cell of 1 is as it was, and each further copy is raised to the next free numbers.
"""

from collections.abc import Iterator
from math import isqrt

import numpy as np

from damero.magic.constructions import diagonal, lux, siamese
from damero.magic.constructions.common import (
    block_step,
    contents_where,
    corner_tags,
    enlarged,
    write_step,
)
from damero.model.cell import Array
from damero.model.steps import Step, overlaid


def base_square(order: int) -> Array:
    """A normal magic square of any order but 2, from which to build a larger one."""
    if order % 2 == 1:
        return siamese.build(order)
    if order % 4 == 0:
        return diagonal.build(order)
    return lux.build(order)


def _least_factor(order: int) -> int | None:
    """The least order of an outer square, if there is one. Neither square may have order 2."""
    for factor in range(3, isqrt(order) + 1):
        if order % factor == 0:
            return factor
    return None


def covers(order: int) -> bool:
    return _least_factor(order) is not None


def _outer_and_inner(order: int) -> tuple[Array, Array]:
    factor = _least_factor(order)
    assert factor is not None
    return base_square(factor), base_square(order // factor)


def build(order: int) -> Array:
    outer, inner = _outer_and_inner(order)
    raised = inner.size * (outer - 1)
    # The axes are the outer row, the inner row, the outer column and the inner column.
    blocks: Array = raised[:, np.newaxis, :, np.newaxis] + inner[np.newaxis, :, np.newaxis, :]
    return blocks.reshape(order, order)


def steps(order: int) -> Iterator[Step]:
    outer, inner = _outer_and_inner(order)
    turns = enlarged(outer, len(inner))
    side = len(inner)
    yield overlaid(block_step("product-outer", turns, outer=len(outer), inner=side), block=side)
    square, tags = build(order), corner_tags(outer, side)
    for turn in range(1, outer.size + 1):
        block = contents_where(square, turns == turn)
        if turn == 1:
            step = write_step("product-inner", block, inner=side)
        else:
            step = write_step("product-copy", block, turn=turn, raised=(turn - 1) * inner.size)
        overwritten = {cell: tag for cell, tag in tags.items() if turns[cell] <= turn}
        yield overlaid(step, block=side, tags=overwritten)
