"""The ring that takes a magic square to the order two above.

A word says where each of the ring's small numbers goes, and its complement goes in the facing
cell. P and Q are the top left and top right corners; T and B take the next column, in the top or
bottom row; L and R take the next row, in the left or right column.
"""

from collections.abc import Iterator

import numpy as np

from damero.core.cell import Array, Cell
from damero.core.steps import Step
from damero.puzzles.magic.methods.common import writing


def word(order: int) -> str:
    if order % 2:
        return "BL" * (order // 2 - 1) + "BPRQ" + "TR" * (order // 2 - 1)
    # Each further group adds as much to the top as to the bottom, and to the left as to the right.
    opening = "PBBRTQBLRL" if order % 4 else "PQBTBBBLRRLRLT"
    return opening + "TBBTLRRL" * ((2 * order - 2 - len(opening)) // 8)


def _cells(order: int) -> tuple[Array, Array, Array]:
    """Each small number's letter, its cell and the facing cell."""
    letters = np.frombuffer(word(order).encode(), "S1")
    across, down = np.isin(letters, [b"T", b"B"]), np.isin(letters, [b"L", b"R"])
    last = order - 1
    rows = np.where(down, down.cumsum(dtype=np.int64), last * (letters == b"B"))
    cols = np.where(across, across.cumsum(dtype=np.int64), last * np.isin(letters, [b"R", b"Q"]))
    facing = [np.where(down, rows, last - rows), np.where(across, cols, last - cols)]
    return letters, np.array([rows, cols], np.int64), np.array(facing, np.int64)


def fill(square: Array, raised: int = 0) -> None:
    """Write the outer ring in place, with `raised` added to every number."""
    order = len(square)
    _, cells, facing = _cells(order)
    small = np.arange(1, 2 * order - 1, dtype=np.int64)
    square[*cells] = small + raised
    square[*facing] = order * order + 1 - small + raised


def steps(order: int, margin: int = 0) -> Iterator[Step]:
    """The ring's pairs, on a board that has `margin` more cells on every side."""
    letters, cells, facing = _cells(order)
    pair = order * order + 1
    for part, group in (("corner", b"PQ"), ("column", b"TB"), ("row", b"LR")):
        for index, letter in enumerate(letters.tolist()):
            if letter in group:
                low, high = index + 1, pair - index - 1
                here, there = (Cell(*(c[:, index] + margin).tolist()) for c in (cells, facing))
                contents = [(here, low), (there, high)]
                yield writing(f"ring-{part}", contents, low=low, high=high, pair=pair)
