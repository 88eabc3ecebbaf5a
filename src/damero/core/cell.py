"""A cell, and the two ways of naming one."""

from typing import Any, NamedTuple, TypeAlias

import numpy as np

Array: TypeAlias = np.ndarray[Any, np.dtype[Any]]
FILES = "abcdefghijklmnopqrstuvwxyz"


class Cell(NamedTuple):
    """A row and a column, counted from 0 at the top left."""

    row: int
    col: int


class Notation(NamedTuple):
    """How an answer names cells: `(3,5)`, or as in chess when the board's `ranks` are given."""

    ranks: int = 0

    def row(self, row: int) -> str:
        return str(self.ranks - row if self.ranks else row + 1)

    def col(self, col: int) -> str:
        return FILES[col] if self.ranks else str(col + 1)

    def cell(self, cell: Cell) -> str:
        if self.ranks and 0 <= cell.col < len(FILES):
            return self.col(cell.col) + self.row(cell.row)
        return f"({cell.row + 1},{cell.col + 1})"


NUMBERS = Notation()


def as_cells(pairs: Array) -> tuple[Cell, ...]:
    return tuple(Cell(row, col) for row, col in pairs.tolist())


def as_pairs(cells: Any) -> Array:
    """Any sequence of cells as a K×2 array."""
    return np.asarray(cells, dtype=np.int64).reshape(-1, 2)


def distinct(pairs: Array) -> Array:
    """The cells in reading order, each once."""
    pairs = pairs[np.lexsort((pairs[:, 1], pairs[:, 0]))]
    fresh = np.ones(len(pairs), bool)
    fresh[1:] = (pairs[1:] != pairs[:-1]).any(axis=1)
    return pairs[fresh]


def among(pairs: Array, others: Array) -> Array:
    """For each cell of `pairs`, whether it is one of `others`."""
    if not len(others) or not len(pairs):
        return np.zeros(len(pairs), bool)
    width = int(max(pairs.max(), others.max())) + 1
    if width >= 2**31:  # one number a cell would overflow
        known = set(map(tuple, others.tolist()))
        return np.array([tuple(cell) in known for cell in pairs.tolist()], bool)
    mine, theirs = (cells[:, 0] * width + cells[:, 1] for cells in (pairs, others))
    theirs.sort()
    return np.asarray(theirs.take(np.searchsorted(theirs, mine), mode="clip") == mine)
