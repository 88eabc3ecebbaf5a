"""The rule of a multiplication square: all rows, columns and both diagonals have one product."""

import math
from collections.abc import Container

import numpy as np

from damero.magic import geometry
from damero.model import limits
from damero.model.cell import Array, as_cells
from damero.model.notes import Faults, Note
from damero.model.scale import WHOLE, Scale


def products(square: Array) -> list[int]:
    """The product of each line, in the units of `scale_of_products`."""
    order = len(square)
    largest = max(1, -int(square.min()), int(square.max()))
    limits.PRODUCT_DIGITS.enforce(math.ceil(order * math.log10(largest + 1)))
    lines = (square[geometry.line_cells(order, line)] for line in range(2 * order + 2))
    return [math.prod(line.tolist()) for line in lines]


def scale_of_products(scale: Scale, order: int) -> Scale:
    """The unit of a product of so many numbers, which are in this scale's."""
    limits.PRODUCT_DIGITS.enforce(math.ceil(order * math.log10(scale.denominator)))
    return Scale(1, scale.places, scale.mark).finer(scale.denominator**order)


def faults(
    products: list[int], constant: int, scale: Scale = WHOLE, but: Container[int] = ()
) -> Faults:
    """A fault for each line whose product is not the constant, `but` for some."""
    order = len(products) // 2 - 1
    return Faults.of(
        Note(
            "line-product",
            as_cells(np.column_stack(geometry.line_cells(order, line))),
            line=geometry.line_name(order, line),
            product=scale.text(product),
            wanted=scale.text(constant),
        )
        for line, product in enumerate(products)
        if product != constant and line not in but
    )
