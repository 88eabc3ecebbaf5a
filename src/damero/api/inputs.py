"""What the checks and completions are given: a file, a result, or lists of numbers or cells."""

from contextlib import nullcontext
from typing import Any

import numpy as np

from damero.api import arguments
from damero.core.board import Board
from damero.core.cell import NUMBERS, Array, Notation
from damero.core.notes import Note
from damero.formats import typed
from damero.formats.read_cells import Cells
from damero.formats.source import Source


def of_python(value: Any) -> Source:
    """Values from a program, as if they came from a file."""
    origin, value = Source(Note("the-grid").message), getattr(value, "_numbers", value)
    if hasattr(value, "__array__"):
        return origin._replace(
            array=np.asarray(value.filled(0) if hasattr(value, "filled") else value)
        )
    return origin._replace(json=list(value) if isinstance(value, list | tuple) else [])


def placed(
    found: Cells, origin: Source | None, given: Board | None
) -> tuple[Array, Board, Notation]:
    """On the board given, or else the file's own, or else the least square that holds them."""
    with origin.blamed() if origin else nullcontext():
        on = given or found.board or _smallest_square(found.cells)
        if isinstance(found.cells, np.ndarray) and found.cells.ndim == 3 and origin:
            return (
                arguments.cells(found.cells.reshape(-1, 2), on).reshape(found.cells.shape),
                on,
                NUMBERS,
            )
        return arguments.cells(found.cells, on), on, arguments.notation(found.cells, on)


def _smallest_square(values: Any) -> Board:
    if isinstance(values, np.ndarray):
        return Board(int(values.max(initial=0)) + 1)
    side = 1
    for value in values:
        name = typed.chess_name(value) if isinstance(value, str) else None
        far = (name[0], name[1] - 1) if name else arguments.cell(value, Board(1))
        side = max(side, max(far) + 1)
    return Board(side)
