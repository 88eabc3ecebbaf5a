"""The smaller square that `enlargement` and `product` start from."""

from damero.core.cell import Array
from damero.puzzles.magic.methods import diagonal, lux, siamese


def base(order: int) -> Array:
    """A normal magic square of any order but 2."""
    if order % 2 == 1:
        return siamese.build(order)
    if order % 4 == 0:
        return diagonal.build(order)
    return lux.build(order)
