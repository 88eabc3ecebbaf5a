"""A rectangle of cells, some of them blocked and some holding a pinned queen."""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np

from damero.model import limits
from damero.model.cell import NO_CELLS, Array, Cell, as_cells, as_pairs, distinct
from damero.model.immutable import Immutable
from damero.model.notes import Faults, InputError, Note, OptionError, quoted

CHESS_SIDE = 8
Pairs: TypeAlias = Array | Sequence[tuple[int, int]]


class Board(Immutable):
    """A rectangle of cells, some of which may be blocked or hold a pinned queen.

    Cells are (row, column) pairs, counted from 0 at the top left. Only the marked cells are
    stored, so a board costs nothing for its area. Boards with the same size and marks are equal.

    Args:
        rows: The number of rows, from 1 up.
        cols: The number of columns. Without it, the board is square.
        blocked: The cells on which no piece may stand.
        pins: The cells that already hold a queen.

    Attributes:
        rows: The number of rows.
        cols: The number of columns.
        blocked: The blocked cells as a read-only K×2 array, in reading order and each once.
        pins: The pinned cells, in the same form.

    Raises:
        InputError: A side is not a whole number from 1 up or is over the limit, or a marked cell
            is not a pair of whole numbers on the board.

    >>> board = Board(5, 8, blocked=[(0, 0)])
    >>> board
    Board(5, 8, blocked=[(0, 0)])
    >>> (4, 7) in board, (5, 0) in board
    (True, False)
    """

    def __init__(
        self, rows: int, cols: int | None = None, *, blocked: Pairs = (), pins: Pairs = ()
    ) -> None:
        self.rows = _side(rows)
        self.cols = self.rows if cols is None else _side(cols)
        self.blocked = self._marked(blocked)
        self.pins = self._marked(pins)

    def _marked(self, cells: Pairs) -> Array:
        try:
            given = np.asarray(cells)
        except ValueError:  # the pairs differ in length
            raise InputError("not-cells") from None
        if not given.size:
            return NO_CELLS
        if given.dtype.kind not in "iu" or given.shape[1:] != (2,):
            raise InputError("not-cells")
        pairs = distinct(as_pairs(given))
        require_inside(self, pairs)
        pairs.flags.writeable = False
        return pairs

    def __contains__(self, cell: tuple[int, int]) -> bool:
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.cols

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Board) and self._key() == other._key())

    def __hash__(self) -> int:
        return hash(self._key())

    def _key(self) -> tuple[int, int, bytes, bytes]:
        return self.rows, self.cols, self.blocked.tobytes(), self.pins.tobytes()

    def __str__(self) -> str:
        return f"{self.rows}×{self.cols}"

    def __repr__(self) -> str:
        parts = [str(self.rows), str(self.cols)]
        for name, cells in (("blocked", self.blocked), ("pins", self.pins)):
            if len(cells):
                parts.append(f"{name}={[tuple(cell) for cell in cells.tolist()]}")
        return f"Board({', '.join(parts)})"


def _side(length: int) -> int:
    if isinstance(length, bool) or not isinstance(length, int | np.integer) or length < 1:
        raise OptionError("bad-size", given=quoted(length))
    limits.SIDE.enforce(length)
    return int(length)


def off_board(board: Board, pairs: Array) -> Array:
    """The cells that are not on the board."""
    rows, cols = pairs[:, 0], pairs[:, 1]
    # The extremes come first, since they need no array as long as the cells.
    if len(pairs) and (pairs.min() < 0 or rows.max() >= board.rows or cols.max() >= board.cols):
        outside = (rows < 0) | (rows >= board.rows) | (cols < 0) | (cols >= board.cols)
        return np.asarray(pairs[outside])
    return pairs[:0]


def require_inside(board: Board, pairs: Array) -> None:
    """Refuse the first of these cells that is off the board."""
    outside = off_board(board, pairs)
    if len(outside):
        raise InputError("off-board", as_cells(outside[:1]), board=board)


def off_board_faults(board: Board, pairs: Array) -> Faults:
    """A fault for each of these cells that is off the board."""
    outside = off_board(board, pairs)
    notes = (Note("off-board", [Cell(*cell.tolist())], board=board) for cell in outside)
    return Faults.of(notes, len(outside))


def is_blocked(board: Board, cell: Cell) -> bool:
    return cell in board and bool((board.blocked == cell).all(axis=1).any())


def free_cells(board: Board) -> int:
    """How many cells are not blocked."""
    return board.rows * board.cols - len(board.blocked)


def free_grid(board: Board) -> Array:
    """The board as a grid that is true wherever a piece may stand."""
    free = np.ones((board.rows, board.cols), bool)
    free[board.blocked[:, 0], board.blocked[:, 1]] = False
    return free
