"""The ring that takes a magic square to the order two above.

The ring holds the smallest numbers and their complements, in pairs that face each other across the
square. A word has a letter for each small number, from 1 up, that says where it goes. P and Q are
the top left and top right corners; T and B take the next column, in the top or bottom row; L and R
take the next row, in the left or right column.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from damero.magic.constructions.common import write_step
from damero.model.cell import Array, as_cells
from damero.model.steps import Step

# This group adds as much to the top as to the bottom, and as much to the left as to the right.
_BALANCED_GROUP = "TBBTLRRL"


class _RingPlaces(NamedTuple):
    """Where a ring's pairs go. Each array has an entry for each small number, from 1 up."""

    letters: Array
    cells: Array  # the small number's row and column
    facing: Array  # its complement's row and column


def pairs(order: int) -> int:
    """How many pairs the outer ring of a square has, which is by how much it raises the rest."""
    return 2 * order - 2


def word(order: int) -> str:
    """The word for the outer ring of a square of this order, which is 3, or 5 or more."""
    if order % 2 == 1:
        repeats = order // 2 - 1
        return "BL" * repeats + "BPRQ" + "TR" * repeats
    opening = "PQBTBBBLRRLRLT" if order % 4 == 0 else "PBBRTQBLRL"
    groups = (pairs(order) - len(opening)) // len(_BALANCED_GROUP)
    return opening + _BALANCED_GROUP * groups


def _places(order: int) -> _RingPlaces:
    letters = np.frombuffer(word(order).encode(), "S1")
    last = order - 1
    takes_row = np.isin(letters, [b"L", b"R"])
    takes_col = np.isin(letters, [b"T", b"B"])
    edge_row = np.where(letters == b"B", last, 0)
    edge_col = np.where(np.isin(letters, [b"R", b"Q"]), last, 0)
    # The first letter to take a row gets row 1, the next row 2, and so on; the columns likewise.
    rows = np.where(takes_row, takes_row.cumsum(dtype=np.int64), edge_row)
    cols = np.where(takes_col, takes_col.cumsum(dtype=np.int64), edge_col)
    facing_rows = np.where(takes_row, rows, last - rows)
    facing_cols = np.where(takes_col, cols, last - cols)
    cells = np.array([rows, cols], np.int64).T
    facing = np.array([facing_rows, facing_cols], np.int64).T
    return _RingPlaces(letters, cells, facing)


def fill(square: Array, raised: int = 0) -> None:
    """Write the outer ring in place, with `raised` added to every number."""
    order = len(square)
    places = _places(order)
    small = np.arange(1, pairs(order) + 1, dtype=np.int64)
    square[*places.cells.T] = small + raised
    square[*places.facing.T] = order * order + 1 - small + raised


def steps(order: int, margin: int = 0) -> Iterator[Step]:
    """A step for each of the ring's pairs, on a board with `margin` more cells on every side."""
    places = _places(order)
    cells = as_cells(places.cells + margin)
    facing = as_cells(places.facing + margin)
    pair_sum = order * order + 1
    for part, its_letters in (("corner", b"PQ"), ("column", b"TB"), ("row", b"LR")):
        for index, letter in enumerate(places.letters.tolist()):
            if letter in its_letters:
                low = index + 1
                high = pair_sum - low
                contents = [(cells[index], low), (facing[index], high)]
                yield write_step(f"ring-{part}", contents, low=low, high=high, pair=pair_sum)
