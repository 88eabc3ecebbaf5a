"""A tour as callers give it."""

import os
from collections.abc import Sized
from pathlib import Path
from typing import Any

from damero.api import arguments
from damero.api.arguments import BoardLike
from damero.api.inputs import of_python, placed
from damero.core.board import Board
from damero.core.cell import NUMBERS, Array, Notation
from damero.core.notes import InputError
from damero.formats import read_cells, source
from damero.formats.read_cells import Cells, Steps


def tour(value: Any, board: BoardLike | None) -> tuple[Array, Board, Notation, bool]:
    """A grid of steps or a list of cells, their board and notation, and whether it is a grid."""
    given, origin = None if board is None else arguments.board(board), None
    found: Cells | Steps
    if isinstance(value, str | os.PathLike):
        origin = source.load(Path(value))
        found = read_cells.tour(origin, given)
    elif hasattr(value, "grid"):
        found = Steps(value._numbers, value.board)
    else:
        found = Cells(values := arguments.listed(value), getattr(value, "board", None))
        first = values[0] if len(values) else ""
        if isinstance(first, Sized) and not isinstance(first, str) and len(first) != 2:
            found = read_cells.tour(of_python(values), given)
    if isinstance(found, Cells):
        return *placed(found, origin, given), False
    on = given or found.board
    if found.numbers.shape != (on.rows, on.cols):
        raise InputError("other-board", grid=found.board, board=on)
    return found.numbers, on, NUMBERS, True
