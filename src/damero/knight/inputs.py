"""A board with its holes, and the tours that are wanted of it, as callers give them."""

from typing import Any, NamedTuple

import numpy as np

from damero.inputs import arguments
from damero.knight.problem import TourRequest
from damero.model.board import Board
from damero.model.cell import Notation, as_cells
from damero.model.notes import InputError, Note


class GivenBoard(NamedTuple):
    board: Board
    blocks: Any  # the further holes, as they were written
    read_as: tuple[Note, ...]  # what was assumed of its file

    def notation(self, *cells: object) -> Notation:
        """Chess names if one of these cells, or one of the holes, was given as one."""
        return arguments.notation_of_both(cells, self.blocks, self.board)

    def request(self, closed: object, start: object, end: object) -> TourRequest:
        first = None if start is None else arguments.cell_on(start, self.board)
        last = None if end is None else arguments.cell_on(end, self.board)
        return TourRequest(bool(closed), first, last)


def given(value: Any, blocks: Any) -> GivenBoard:
    board, read_as = arguments.board_as_read(value)
    if len(board.pins):
        raise InputError("queen-on-board", as_cells(board.pins[:1]))
    blocks = arguments.listed(blocks)
    return GivenBoard(with_holes(board, blocks), blocks, read_as)


def with_holes(board: Board, blocks: Any) -> Board:
    holes = arguments.cells(blocks, board)
    if not len(holes):
        return board
    return Board(board.rows, board.cols, blocked=np.concatenate([board.blocked, holes]))
