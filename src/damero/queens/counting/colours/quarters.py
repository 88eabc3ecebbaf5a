"""The two quarters of one colour: their cells, their diagonals, and what they are likely to hold.

A *code* is a set of the colour's diagonals, as bits. Those on which the two quarters clash most
often have the highest bits, and the top few are a code's *key*.
"""

from collections import Counter
from collections.abc import Sequence
from math import perm
from typing import NamedTuple

import numpy as np

from damero.model.cell import Array


class Quarter(NamedTuple):
    """The cells of some rows in some columns. Both are numbered from 0 within the quarter."""

    open_cols: Array  # a mask for each row
    diagonals: Array  # for each row and column, the bits of its two diagonals in a code
    off_centre: Array  # for each row, how far it is from the middle of the board

    @property
    def width(self) -> int:
        return int(self.diagonals.shape[1])


class Colour(NamedTuple):
    packed: Quarter  # in the even columns
    walked: Quarter  # in the odd columns
    code_bits: int
    clash_rate: float  # the chance that a cell of each quarter shares a diagonal


def colour_of(
    masks: Sequence[int], rows: Sequence[Sequence[int]], cols: Sequence[Sequence[int]]
) -> Colour:
    """The colour whose two quarters have these rows and these columns of a board."""
    cells = [
        [(row, col) for row in own_rows for col in own_cols if (masks[row] >> col) & 1]
        for own_rows, own_cols in zip(rows, cols, strict=True)
    ]
    packed, walked = (Counter(line for cell in own for line in _lines(*cell)) for own in cells)
    clashes = {line: packed[line] * walked[line] for line in packed | walked}
    bits = {line: bit for bit, line in enumerate(sorted(clashes, key=clashes.__getitem__))}
    quarters = [_quarter(masks, *lines, bits) for lines in zip(rows, cols, strict=True)]
    clash_rate = sum(clashes.values()) / max(1, len(cells[0]) * len(cells[1]))
    return Colour(quarters[0], quarters[1], len(bits), clash_rate)


def _lines(row: int, col: int) -> tuple[tuple[str, int], tuple[str, int]]:
    return ("descending", row - col), ("rising", row + col)


def _quarter(
    masks: Sequence[int], rows: Sequence[int], cols: Sequence[int], bits: dict[tuple[str, int], int]
) -> Quarter:
    open_cols = [
        sum(((masks[row] >> col) & 1) << at for at, col in enumerate(cols)) for row in rows
    ]
    # A diagonal with no bit has no open cell, so nothing asks for it.
    diagonals = [[bits.get(line, 0) for line in _lines(row, col)] for row in rows for col in cols]
    return Quarter(
        np.array(open_cols, np.int64),
        np.array(diagonals, np.int64).reshape(len(rows), len(cols), 2),
        abs(2 * np.array(rows, np.int64) - (len(masks) - 1)),
    )


def placements_on(queens: int, cols: int, side: int) -> int:
    """About how many placements some rows of a quarter have in so many of its columns.

    Two of its cells share a diagonal about 8 times in 3 × the board's side. The estimate is in
    integers, since it decides the pieces, which must be the same on every machine.
    """
    pairs = queens * (queens - 1) // 2
    return int(perm(cols, queens) * max(0, 3 * side - 8) ** pairs // (3 * side) ** pairs)


def can_hold(
    side: int, rows: Sequence[Sequence[int]], cols: Sequence[Sequence[int]], queens: Sequence[int]
) -> bool:
    """False if a colour cannot have so many queens in its two quarters, for want of diagonals.

    Measure from the board's centre. A queen's (row − col)² + (row + col)² is 2 (row² + col²). So
    the queens' diagonals, which all differ, are on the whole no further out than their rows and
    columns allow.
    """
    centre = side - 1  # all distances are doubled, to keep them whole
    furthest = 0
    for own_rows, own_cols, count in zip(rows, cols, queens, strict=True):
        for lines in (own_rows, own_cols):
            furthest += sum(sorted(((2 * at - centre) ** 2 for at in lines), reverse=True)[:count])
    cells = [
        (row, col)
        for own_rows, own_cols in zip(rows, cols, strict=True)
        for row in own_rows
        for col in own_cols
    ]
    nearest = 0
    for family in ({row - col for row, col in cells}, {row + col - centre for row, col in cells}):
        if len(family) < sum(queens):
            return False
        nearest += sum(sorted((2 * at) ** 2 for at in family)[: sum(queens)])
    return nearest <= 2 * furthest
