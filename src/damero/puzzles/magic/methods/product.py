"""Multiply two magic squares: each cell of one becomes a raised copy of the other."""

from collections.abc import Iterator
from math import isqrt

from damero.core.cell import Array
from damero.core.steps import Step
from damero.puzzles.magic.methods.base import base
from damero.puzzles.magic.methods.common import enlarged, laying, taken_from, writing


def _factor(order: int) -> int | None:
    return next((factor for factor in range(3, isqrt(order) + 1) if order % factor == 0), None)


def covers(order: int) -> bool:
    return _factor(order) is not None


def _factors(order: int) -> tuple[Array, Array]:
    factor = _factor(order)
    assert factor
    return base(factor), base(order // factor)


def build(order: int) -> Array:
    outer, inner = _factors(order)
    blocks: Array = inner.size * (outer - 1)[:, None, :, None] + inner[None, :, None, :]
    return blocks.reshape(order, order)


def steps(order: int) -> Iterator[Step]:
    (outer, inner), square = _factors(order), build(order)
    turns = enlarged(outer, len(inner))
    yield laying("product-outer", turns, outer=len(outer), inner=len(inner))
    for turn in range(outer.size):
        key, block = "product-copy" if turn else "product-inner", turns == turn + 1
        values = {"turn": turn + 1, "inner": len(inner), "raised": turn * inner.size}
        yield writing(key, taken_from(square, block), **values)
