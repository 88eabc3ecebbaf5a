"""The lines of a square: their numbers, their cells and their names.

The rows come first, then the columns, and then the descending and the rising diagonal.
"""

from collections.abc import Collection

import numpy as np

from damero.model.cell import Array, as_cells
from damero.model.notes import Note

PANDIAGONAL, ASSOCIATIVE = "pandiagonal", "associative"
CENTRE_ORDER, CENTRE = 3, 4  # the one order whose centre is fixed by its sum, and that cell


def normal_constant(order: int) -> int:
    """What every line of a normal magic square adds up to."""
    return order * (order * order + 1) // 2


def line_numbers(order: int, required: Collection[str] = ()) -> Array:
    """The lines of a square with these properties.

    After the long diagonals come the broken ones, a descending and a rising one in turn. From
    `first_pair` on come the pairs, and last the centre of an odd order, which is its own opposite.
    """
    straight = first_pair(order) if PANDIAGONAL in required else 2 * order + 2
    pairs = (order * order + 1) // 2 if ASSOCIATIVE in required else 0
    every = [range(straight), range(first_pair(order), first_pair(order) + pairs)]
    return np.concatenate([np.arange(some.start, some.stop, dtype=np.int64) for some in every])


def first_pair(order: int) -> int:
    return 4 * order


def line_cells(order: int, line: int) -> tuple[Array, Array]:
    """The rows and the columns of a line's cells, which together index a square."""
    if line >= first_pair(order):
        cell = line - first_pair(order)
        return np.divmod(np.array(sorted({cell, order * order - 1 - cell}), np.int64), order)
    along = np.arange(order, dtype=np.int64)
    if line < order:
        return np.full(order, line, np.int64), along
    if line < 2 * order:
        return along, np.full(order, line - order, np.int64)
    shift, is_rising = divmod(line - 2 * order, 2)
    cols = (along + shift) % order
    return along, order - 1 - cols if is_rising else cols


def lines_through(order: int, cells: Array) -> set[int]:
    """The lines that have any of these cells."""
    rows, cols = cells[:, 0], cells[:, 1]
    lines = {*np.unique(rows).tolist(), *(np.unique(cols) + order).tolist()}
    if (rows == cols).any():
        lines.add(2 * order)
    if (rows + cols == order - 1).any():
        lines.add(2 * order + 1)
    return lines


def line_name(order: int, line: int, key: str = "line") -> Note:
    """What a sentence calls a line: "Row 3" at its start, or with the key "in-line", "row 3"."""
    if line < order:
        return Note(f"{key}.row", n=line + 1)
    if line < 2 * order:
        return Note(f"{key}.column", n=line - order + 1)
    if line < 2 * order + 2:
        return Note(f"{key}.descending" if line == 2 * order else f"{key}.rising")
    cells = as_cells(np.column_stack(line_cells(order, line)))
    if line < first_pair(order):
        return Note(f"{key}.broken", cells)
    return Note(f"{key}.pair" if len(cells) == 2 else f"{key}.centre", cells)
