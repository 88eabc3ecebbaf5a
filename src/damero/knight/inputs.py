"""From what callers pass to a `Problem`."""

from typing import Any

import numpy as np

from damero.inputs import arguments
from damero.knight.problem import Problem
from damero.model.board import Board
from damero.model.cell import as_cells
from damero.model.notes import InputError


def problem(
    board: Any,
    blocks: Any = (),
    closed: object = False,
    start: object = None,
    end: object = None,
    played: Any = (),
) -> Problem:
    """The problem of the arguments that `tour` takes. A route has the same, with both its ends."""
    on, read_as = arguments.board_as_read(board)
    if len(on.pins):
        raise InputError("queen-on-board", as_cells(on.pins[:1]))
    blocks = arguments.listed(blocks)
    on = with_holes(on, blocks)
    words = played.split() if isinstance(played, str) else arguments.listed(played)
    so_far = as_cells(arguments.cells(words, on))
    arguments.exclusive(played=bool(so_far), start=start)
    first = None if start is None else arguments.cell_on(start, on)
    last = None if end is None else arguments.cell_on(end, on)
    return Problem(
        on,
        bool(closed),
        so_far[0] if so_far else first,
        last,
        so_far,
        notation=arguments.notation_of_both([start, end, *words[:1]], blocks, on),
        read_as=read_as,
    )


def with_holes(board: Board, blocks: Any) -> Board:
    holes = arguments.cells(blocks, board)
    if not len(holes):
        return board
    return Board(board.rows, board.cols, blocked=np.concatenate([board.blocked, holes]))
