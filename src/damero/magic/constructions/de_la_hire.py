"""De la Hire's method: add a primary square to a root square.

Both hold the digits 0 to order − 1, with the same sum in every line. The root square is the primary
one mirrored or transposed, so that no pair of digits comes twice. A cell's number is 1, plus its
primary digit, plus the order times its root digit.
"""

from collections.abc import Iterator

import numpy as np

from damero.magic.constructions.common import (
    block_step,
    by_formula,
    contents_where,
    corner_tags,
    from_edge,
    with_arithmetic,
    with_sums,
    write_step,
)
from damero.model.cell import Array, LineName
from damero.model.steps import Step, overlaid


def covers(order: int) -> bool:
    return order != 2


def _flipped(order: int, row: Array, col: Array) -> Array:
    """For an even order, whether a cell's primary digit is its column counted from the right.

    That is so in half of each column, in a pattern that the top left quadrant gives to the others.
    """
    half, quarter = order // 2, order // 4
    down, across = from_edge(row, order), from_edge(col, order)
    if order % 4 == 0:
        return np.asarray((down + across) % half < quarter)
    # A quadrant has an odd side here. Its diagonals, which wrap round, are flipped in pairs on
    # either side of the main one, and one more is flipped only in the upper half of the square.
    diagonal = (across - down) % half
    from_main = np.minimum(diagonal, half - diagonal)
    flipped: Array = (from_main >= 2) & (from_main <= 1 + quarter // 2)
    if quarter % 2 == 1:
        flipped |= diagonal == 0
    flipped |= (diagonal == 1) & (row < half)
    return flipped


def _primary(order: int, row: Array, col: Array) -> Array:
    if order % 2 == 0:
        return np.where(_flipped(order, row, col), order - 1 - col, col)
    # Each row is the one above moved on by a cell, so the middle digit fills the long diagonal.
    middle = order // 2
    digits = np.arange(order, dtype=np.int64)
    top_row = np.concatenate([[middle], digits[:middle], digits[middle + 1 :]])
    return np.asarray(top_row[(col - row) % order])


def _root(order: int, row: Array, col: Array) -> Array:
    if order % 2 == 1:
        return _primary(order, row, order - 1 - col)
    return _primary(order, col, row)


def build(order: int) -> Array:
    def number(row: Array, col: Array) -> Array:
        return np.asarray(_primary(order, row, col) + 1 + order * _root(order, row, col))

    return by_formula(order, number)


def steps(order: int) -> Iterator[Step]:
    rows, cols = np.indices((order, order), np.int64)
    primary = _primary(order, rows, cols) + 1
    root = order * _root(order, rows, cols)
    first = block_step("hire-primary", primary, order=order)
    second = block_step("hire-root.odd" if order % 2 == 1 else "hire-root.even", root, order=order)
    yield from with_sums([first, overlaid(second, tags=corner_tags(primary, 1))], order)
    pairs = np.char.add(np.char.add(primary.astype(str), "+"), root.astype(str))
    yield block_step("hire-pairs", pairs)
    square = build(order)
    for row in range(order):
        added = write_step("hire-add", contents_where(square, rows == row), row=LineName(0, row))
        yield with_arithmetic(added, pairs[row].tolist())
