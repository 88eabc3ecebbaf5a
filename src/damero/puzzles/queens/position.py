"""What the pins and the blocked cells leave open."""

from typing import NamedTuple

import numpy as np

from damero.core.board import Board
from damero.core.cell import Array
from damero.core.widths import MOST_INT32, require_fit

_BLOCK_CELLS = 2**20


class Position(NamedTuple):
    """The top left `height` × `width` cells of a board, which hold a placement if it does."""

    height: int
    width: int
    rows: Array  # those without a pin
    cols: Array
    descending: Array  # true where a pin takes the diagonal row − col + width − 1
    rising: Array
    blocked: Array  # row · width + col, in rising order

    @classmethod
    def of(cls, board: Board, wanted: int, whole: bool = False) -> "Position":
        # A queen attacks three cells of another row at most, so a row this long has a safe one.
        ample = max(board.rows, board.cols) if whole else 3 * wanted + len(board.blocked) + 100
        height, width = min(board.rows, ample), min(board.cols, ample)
        require_fit(height + width, MOST_INT32)
        rows, cols = board.pins.T
        inside = board.blocked[(board.blocked < (height, width)).all(axis=1)]
        return cls(
            height,
            width,
            np.arange(height, dtype=np.int32)[~_taken(height, rows)],
            np.arange(width, dtype=np.int32)[~_taken(width, cols)],
            _taken(height + width - 1, rows - cols + width - 1),
            _taken(height + width - 1, rows + cols),
            inside[:, 0] * width + inside[:, 1],
        )

    def open_cells(self, most: int) -> Array | None:
        """The cells that can take a queen, in reading order; None if there are more than `most`."""
        parts, found = [np.zeros((0, 2), np.int64)], 0
        cols, height = self.cols.astype(np.int64), _BLOCK_CELLS // (len(self.cols) + 1) + 1
        for top in range(0, len(self.rows), height):
            rows = self.rows[top : top + height, None].astype(np.int64)
            shut = self.descending[rows - cols + self.width - 1] | self.rising[rows + cols]
            if len(self.blocked):
                keys = rows * self.width + cols
                shut |= self.blocked.take(np.searchsorted(self.blocked, keys), mode="clip") == keys
            found += shut.size - int(np.count_nonzero(shut))
            if found > most:
                return None
            down, across = np.nonzero(~shut)
            parts.append(np.stack([rows[down, 0], cols[across]], axis=1))
        return np.concatenate(parts)


def _taken(count: int, lines: Array) -> Array:
    taken = np.zeros(count, bool)
    taken[lines[(lines >= 0) & (lines < count)]] = True
    return taken
