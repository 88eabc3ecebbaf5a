"""What the pins and the blocked cells leave open."""

from typing import NamedTuple

import numpy as np

from damero.model.board import Board
from damero.model.cell import Array
from damero.model.widths import MOST_INT32, require_fit
from damero.queens.solvers.families import ROWS

ATTACKED_PER_LINE = 3  # the most cells that a queen attacks in another row or column
_MARGIN_LINES = 100  # kept beyond what the queens need, so that a small board is never cropped
_BAND_CELLS = 2**20  # looked at in one go, which bounds the memory on a large board


class OpenArea(NamedTuple):
    """The top left `height` × `width` cells of a board, and which of their lines are free."""

    height: int
    width: int
    rows: Array  # those without a pin
    cols: Array  # those without a pin
    pinned_descending: Array  # true where a pin takes the diagonal row − col + width − 1
    pinned_rising: Array  # true where a pin takes the diagonal row + col
    blocked: Array  # each blocked cell as row · width + col, in increasing order

    @classmethod
    def of(cls, board: Board, wanted: int) -> "OpenArea":
        """A corner so large that it has room for `wanted` queens if the whole board has."""
        # A line this long has a safe cell, wherever the other queens stand.
        ample = ATTACKED_PER_LINE * wanted + len(board.blocked) + _MARGIN_LINES
        return cls.corner(board, min(board.rows, ample), min(board.cols, ample))

    @classmethod
    def corner(cls, board: Board, height: int, width: int) -> "OpenArea":
        """A corner of a given size. Pins outside it still take their lines."""
        require_fit(height + width, MOST_INT32)
        pin_rows, pin_cols = board.pins.T
        diagonals = height + width - 1
        blocked_inside = board.blocked[(board.blocked < (height, width)).all(axis=1)]
        return cls(
            height,
            width,
            rows=np.arange(height, dtype=np.int32)[~_taken(height, pin_rows)],
            cols=np.arange(width, dtype=np.int32)[~_taken(width, pin_cols)],
            pinned_descending=_taken(diagonals, pin_rows - pin_cols + width - 1),
            pinned_rising=_taken(diagonals, pin_rows + pin_cols),
            blocked=blocked_inside[:, 0] * width + blocked_inside[:, 1],
        )

    def open_cells(self, most: int) -> Array | None:
        """The cells that can take a queen, in reading order; None if there are more than `most`."""
        cols = self.cols.astype(np.int64)
        band_height = _BAND_CELLS // (len(cols) + 1) + 1
        parts = [np.zeros((0, 2), np.int64)]
        found = 0
        for top in range(0, len(self.rows), band_height):
            rows = self.rows[top : top + band_height].astype(np.int64)
            is_open = self._are_open(rows[:, None], cols)
            found += int(np.count_nonzero(is_open))
            if found > most:
                return None
            down, across = np.nonzero(is_open)
            parts.append(np.stack([rows[down], cols[across]], axis=1))
        return np.concatenate(parts)

    def free_lines(self, family: int) -> Array:
        """The rows, or the columns, that have no pin."""
        return self.rows if family == ROWS else self.cols

    def half_blocked_lines(self, family: int) -> Array:
        """The free rows, or columns, of which at least half the cells are blocked."""
        lines = self.blocked // self.width if family == ROWS else self.blocked % self.width
        named, counts = np.unique(lines, return_counts=True)
        half_blocked = named[2 * counts >= self.length(family)]
        return half_blocked[np.isin(half_blocked, self.free_lines(family))]

    def length(self, family: int) -> int:
        """The number of cells in a row, or in a column."""
        return self.width if family == ROWS else self.height

    def open_across(self, family: int, line: int) -> Array:
        """The columns of a free row's open cells, or the rows of a free column's."""
        one = np.array([line], np.int64)
        if family == ROWS:
            return np.asarray(self.cols[self._are_open(one, self.cols.astype(np.int64))])
        return np.asarray(self.rows[self._are_open(self.rows.astype(np.int64), one)])

    def _are_open(self, rows: Array, cols: Array) -> Array:
        """For cells in rows and columns that have no pin, whether each is open."""
        shut: Array = self.pinned_descending[rows - cols + self.width - 1]
        shut |= self.pinned_rising[rows + cols]
        if len(self.blocked):
            keys = rows * self.width + cols
            shut |= self.blocked.take(np.searchsorted(self.blocked, keys), mode="clip") == keys
        return ~shut


def all_open_cells(board: Board) -> Array:
    """Every open cell of a board that is small enough to look at whole, in reading order."""
    cells = OpenArea.corner(board, board.rows, board.cols).open_cells(board.rows * board.cols)
    assert cells is not None
    return cells


def _taken(count: int, lines: Array) -> Array:
    """For each line from 0 to `count` − 1, whether it is one of `lines`."""
    taken = np.zeros(count, bool)
    taken[lines[(lines >= 0) & (lines < count)]] = True
    return taken
