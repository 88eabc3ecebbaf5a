"""What the puzzles' inputs share: cells from a program, and the board that they are on."""

from typing import Any, NamedTuple

import numpy as np

from damero.api import arguments
from damero.api.answers import Found
from damero.api.grids import the_grid
from damero.core.board import Board
from damero.core.cell import Array, Notation
from damero.core.notes import Note
from damero.reading import cells, typed, values
from damero.reading.cells import Cells
from damero.reading.forms import Reading


class GivenCells(NamedTuple):
    """Cells that are known to be on their board, and the notation in which to answer."""

    cells: Array
    board: Board
    notation: Notation


def cells_of(value: Any, base: int | None = None) -> Reading[Cells]:
    """The cells of a program's list, array or result. Only a result tells its board.

    Pairs of numbers count from 0, and pairs in text from 1, unless `base` or a 0 says otherwise.
    """
    listed = arguments.listed(value)
    if isinstance(value, Found):
        return Reading(Cells(listed, value.board))
    is_text = len(listed) > 0 and all(isinstance(cell, str) for cell in listed)
    if is_text and not any(map(typed.chess_name, listed)):
        written = [(row + 1, col + 1) for row, col in (typed.cell(cell, 1) for cell in listed)]
        if base == 0 or (base is None and min(map(min, written)) == 0):
            return Reading(Cells(written), (Note("read-base", first=0),))
    elif base == 1 and len(listed) and not is_text:
        with the_grid().blamed():
            (counted,), notes, _ = cells.from_zero([cells.of_table(values.pairs(listed))], base, 0)
        return Reading(counted, notes)
    return Reading(Cells(listed))


def placed(found: Cells, given: Board | None) -> GivenCells:
    """The cells on the board given, or else on their own, or else on the least square."""
    board = given or found.board or Board(max(span(found.cells)))
    pairs = arguments.cells(found.cells, board)
    return GivenCells(pairs, board, arguments.notation(found.cells, board))


def span(listed: Any) -> tuple[int, int]:
    """The rows and the columns of the least board that holds the cells. Each is 1 or more."""
    if isinstance(listed, np.ndarray):
        if listed.shape[1:] != (2,) or not listed.size:
            return 1, 1
        return Cells(listed).span()
    known = [cell if isinstance(cell, str) else arguments.cell(cell, Board(1)) for cell in listed]
    return Cells([(0, 0), *known]).span()
