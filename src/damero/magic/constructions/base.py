"""The smaller square that `enlargement` and `product` start from."""

from damero.magic.constructions import diagonal, lux, siamese
from damero.model.cell import Array


def base(order: int) -> Array:
    """A normal magic square of any order but 2."""
    if order % 2 == 1:
        return siamese.build(order)
    if order % 4 == 0:
        return diagonal.build(order)
    return lux.build(order)
