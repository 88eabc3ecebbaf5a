"""A board with the queens that must stay and the cells that are blocked, as callers give it."""

from typing import Any

import numpy as np

from damero.api import arguments
from damero.api.arguments import PathLike
from damero.core.board import Board
from damero.core.cell import NUMBERS, Array, Notation


def with_marks(
    value: Any, pins: Any, pin_file: PathLike | None, blocks: Any, diagonals: object
) -> tuple[Board, Notation]:
    """A board with further pins and blocks, and the notation in which they were given."""
    if diagonals is not None:
        diagonals = arguments.whole(diagonals, "diagonals", least=0)
    on = arguments.board(value, diagonals)
    pins, blocks = arguments.listed(pins), arguments.listed(blocks)
    pinned = [on.pins, arguments.cells(pins, on)]
    if pin_file is not None:
        pinned.append(_pins_in_file(pin_file, on))
    blocked = [on.blocked, arguments.cells(blocks, on)]
    marked = Board(on.rows, on.cols, blocked=np.concatenate(blocked), pins=np.concatenate(pinned))
    of_pins = arguments.notation(pins, on)
    return marked, arguments.notation(blocks, on) if of_pins == NUMBERS else of_pins


def _pins_in_file(pin_file: PathLike, on: Board) -> Array:
    from damero.formats.source import load
    from damero.puzzles.queens.front import placements

    file = load(arguments.path(pin_file))
    found = placements.placement(file)
    with file.blamed():
        return arguments.cells(found.cells, on)
