"""From what callers pass to a `Problem`."""

from typing import Any

import numpy as np

from damero.inputs import arguments
from damero.knight.problem import Clue, Problem
from damero.knight.results import TourPuzzle
from damero.model.board import Board, free_cells
from damero.model.cell import as_cells
from damero.model.notes import InputError, Note, quoted


def problem(
    board: Any,
    blocks: Any = (),
    closed: object = False,
    start: object = None,
    end: object = None,
    played: Any = (),
    pins: Any = None,
) -> Problem:
    """The problem of the arguments that `tour` takes. A route has the same, with both its ends.

    Unless `pins` is None, the board may be a grid with some steps numbered.
    """
    on, clues, read_as = board_with_clues(board) if pins is not None else _plain_board(board)
    if len(on.pins):
        raise InputError("queen-on-board", as_cells(on.pins[:1]))
    blocks = arguments.listed(blocks)
    on = with_holes(on, blocks)
    words = played.split() if isinstance(played, str) else arguments.listed(played)
    so_far = as_cells(arguments.cells(words, on))
    arguments.exclusive(played=bool(so_far), start=start)
    first = None if start is None else arguments.cell_on(start, on)
    last = None if end is None else arguments.cell_on(end, on)
    pinned = arguments.pins(() if pins is None else pins, "bad-pin.step")
    for cell, step in pinned:
        clues.append(Clue(arguments.cell_on(cell, on), arguments.whole(step, "step")))
    for cell, step in clues:
        if not 1 <= step <= free_cells(on):
            raise InputError("bad-step-number", [cell], number=quoted(step), last=free_cells(on))
    named = [start, end, *words[:1], *(cell for cell, _ in pinned)]
    return Problem(
        on,
        bool(closed),
        so_far[0] if so_far else first,
        last,
        so_far,
        tuple(sorted(set(clues))),
        notation=arguments.notation_of_both(named, blocks, on),
        read_as=read_as,
    )


def _plain_board(value: Any) -> tuple[Board, list[Clue], tuple[Note, ...]]:
    board, read_as = arguments.board_as_read(value)
    return board, [], read_as


def board_with_clues(value: Any) -> tuple[Board, list[Clue], tuple[Note, ...]]:
    """The board of a size, a file, a `TourPuzzle` or some rows, and the steps that it numbers."""
    is_rows = (
        isinstance(value, list | tuple | np.ndarray)
        and np.iterable(value)
        and any(map(np.iterable, value))
    )
    if isinstance(value, TourPuzzle):
        board, grid, read_as = value.board, value.grid, tuple[Note, ...]()
    elif is_rows or arguments.is_path(value):
        from damero.knight import clue_files  # a size need not wait for the readers to load

        (board, grid), read_as, _ = clue_files.board(value)
    else:
        return _plain_board(value)
    return board, [Clue(cell, int(grid[cell])) for cell in as_cells(np.argwhere(grid))], read_as


def with_holes(board: Board, blocks: Any) -> Board:
    holes = arguments.cells(blocks, board)
    if not len(holes):
        return board
    return Board(board.rows, board.cols, blocked=np.concatenate([board.blocked, holes]))
