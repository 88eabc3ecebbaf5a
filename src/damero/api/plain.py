"""A `Board` or a program's own array, which answer no question, as things that can be saved."""

from pathlib import Path

import numpy as np

from damero.api.answers import Reported
from damero.api.grids import grid_of
from damero.core import limits, memory
from damero.core.atomic import replacing
from damero.core.board import Board
from damero.core.cell import NUMBERS
from damero.core.notes import InputError, Note
from damero.draw import pieces
from damero.draw.scene import Scene, chess_board
from damero.formats import write, write_table
from damero.formats.report import Grid, Report, Status
from damero.reading.values import GridForm

_BOARD_FORMATS = ("txt", "csv", "xlsx", "json", *write.PICTURE_FORMATS)
_BYTES_A_DRAWN_CELL = 8
_ANY_GRID = GridForm(blanks=True, fractions=True)


class PlainBoard(Reported):
    """It is saved as `damero.read` takes it back, with a queen on each pin."""

    def __init__(self, board: Board) -> None:
        self._board = board

    def _report(self) -> Report:
        board = self._board
        scene = chess_board(board, pieces.QUEEN, NUMBERS)._replace(standing=board.pins)
        title = Note("plain.board", rows=board.rows, cols=board.cols)
        return Report(Status.SHOWN, above=[title], scene=scene, board=board)

    def _save(self, path: Path) -> bool:
        kind, board = write.format_of(path, _BOARD_FORMATS), self._board
        if kind not in write.DATA_FORMATS:
            return super()._save(path)
        (limits.SHEET_CELLS if kind == "xlsx" else limits.CELLS).enforce(board.rows * board.cols)
        memory.require(_BYTES_A_DRAWN_CELL * board.rows * board.cols)
        with replacing(path) as file:
            if kind == "xlsx":
                from damero.formats import write_sheet

                limits.SHEET_ROWS.enforce(board.rows)
                limits.SHEET_COLUMNS.enforce(board.cols)
                write_sheet.of_rows(write_table.board_rows(board, board.pins), file)
            else:
                lines = write_table.board_file(board, board.pins, "," if kind == "csv" else "")
                file.writelines(line.encode() for line in lines)
        return True


class PlainGrid(Reported):
    """Rows of exact numbers, with None in an empty cell."""

    def __init__(self, rows: object) -> None:
        self._numbers, self._scale, empty = grid_of(rows, _ANY_GRID)
        self._is_filled = np.ones(self._numbers.shape, bool)
        self._is_filled[*empty.T] = False
        self._grid = Grid.with_gaps(self._numbers, self._is_filled, self._scale)

    def _report(self) -> Report:
        rows, cols = self._numbers.shape
        # In a "grid", 0 is an empty cell unless others are null, so a full square goes by its name.
        field = "square" if rows == cols and self._grid.blank is None else "grid"
        return Report(
            Status.SHOWN,
            above=[Note("plain.grid", rows=rows, cols=cols)],
            scene=Scene(rows, cols).with_numbers(self._numbers, self._scale, self._is_filled),
            bulk=lambda: {field: self._grid},
            data=self._grid,
        )

    def _save(self, path: Path) -> bool:
        if write.format_of(path) == "npy" and self._grid.blank not in (None, 0):
            raise InputError("gaps-in-npy")
        return super()._save(path)
