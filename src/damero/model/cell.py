"""A cell, and the two ways of naming one.

Many cells are held as *pairs*: a K×2 array, with a row and a column for each.
"""

from typing import Any, NamedTuple, TypeAlias

import numpy as np

from damero.model.widths import MOST_INT32

Array: TypeAlias = np.ndarray[Any, np.dtype[Any]]
FILES = "abcdefghijklmnopqrstuvwxyz"  # the columns, as chess names them


class Cell(NamedTuple):
    """A row and a column, counted from 0 at the top left."""

    row: int
    col: int


class LineName(NamedTuple):
    """A row or a column in a sentence, which calls it as the board's labels do."""

    axis: int  # 0 for a row, and 1 for a column
    number: int  # from 0


class Notation(NamedTuple):
    """How an answer names cells: `(3,5)`, or as in chess when the board's `ranks` are given."""

    ranks: int = 0  # the board's rows, which chess counts from the bottom; 0 for numbers

    def row(self, row: int) -> str:
        return str(self.ranks - row if self.ranks else row + 1)

    def col(self, col: int) -> str:
        return FILES[col] if self.ranks else str(col + 1)

    def line(self, line: LineName) -> str:
        return self.col(line.number) if line.axis else self.row(line.number)

    def cell(self, cell: Cell) -> str:
        if self.ranks and 0 <= cell.col < len(FILES):
            return self.col(cell.col) + self.row(cell.row)
        return f"({cell.row + 1},{cell.col + 1})"


NUMBERS: Notation = Notation()


def as_cells(pairs: Array) -> tuple[Cell, ...]:
    """A K×2 array as cells."""
    return tuple(Cell(row, col) for row, col in pairs.tolist())


def as_pairs(cells: Any) -> Array:
    """Any sequence of cells as a K×2 array."""
    return np.asarray(cells, dtype=np.int64).reshape(-1, 2)


NO_CELLS = as_pairs(())
NO_CELLS.flags.writeable = False  # since it is shared


def distinct(pairs: Array) -> Array:
    """The cells in reading order, each once."""
    pairs = pairs[np.lexsort((pairs[:, 1], pairs[:, 0]))]
    is_first = np.ones(len(pairs), bool)
    is_first[1:] = (pairs[1:] != pairs[:-1]).any(axis=1)
    return pairs[is_first]


def among(pairs: Array, others: Array) -> Array:
    """For each cell of `pairs`, whether it is one of `others`."""
    if not len(others) or not len(pairs):
        return np.zeros(len(pairs), bool)
    width = int(max(pairs.max(), others.max())) + 1
    if width > MOST_INT32:  # the cells' numbers might not fit an int64
        known = set(map(tuple, others.tolist()))
        return np.array([tuple(cell) in known for cell in pairs.tolist()], bool)
    sought = _numbered(pairs, width)
    present = _numbered(others, width)
    present.sort()
    # Where each would go among the sorted numbers is where it is, if it is there at all.
    places = np.searchsorted(present, sought)
    return np.asarray(present.take(places, mode="clip") == sought)


def _numbered(pairs: Array, width: int) -> Array:
    """Each cell's number in reading order, on a board of this width."""
    return np.asarray(pairs[:, 0].astype(np.int64, copy=False) * width + pairs[:, 1])
