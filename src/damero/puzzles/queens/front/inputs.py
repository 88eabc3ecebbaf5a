"""Queens as callers give them."""

import os
from typing import Any

import numpy as np

from damero.api import arguments
from damero.api.arguments import BoardLike
from damero.api.inputs import of_python, placed
from damero.core.board import Board
from damero.core.cell import Array, Notation
from damero.core.notes import quoted
from damero.formats import read_cells, source, typed
from damero.formats.read_cells import Cells
from damero.formats.source import Source


def queens(value: Any, board: BoardLike | None, columns: bool) -> tuple[Array, Board, Notation]:
    given, origin = None if board is None else arguments.board(board), None
    if isinstance(value, str) and not os.path.lexists(value) and typed.is_list(value):
        origin = source.from_text(Source(quoted(value)), value)
    elif isinstance(value, str | os.PathLike):
        origin = arguments.existing(value, "bad-cell.or-file")
    elif columns:
        origin = of_python(
            np.asarray([arguments.whole(c, "column", 0) for c in arguments.listed(value)])
        )
    if origin:
        return placed(read_cells.queens(origin, columns), origin, given)
    return placed(Cells(arguments.listed(value), getattr(value, "board", None)), None, given)
