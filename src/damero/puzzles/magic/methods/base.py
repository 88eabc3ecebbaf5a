"""The smaller square that `enlargement` and `product` start from."""

from damero.core.cell import Array
from damero.puzzles.magic.methods import diagonal, lux, siamese


def base(order: int) -> Array:
    if order % 2:
        return siamese.build(order)
    return lux.build(order) if order % 4 else diagonal.build(order)
