"""What the puzzles' inputs share: grids from a program, and the board that some cells are on."""

from typing import Any, NamedTuple

import numpy as np

from damero.api import arguments
from damero.api.answers import Found, numbers_of
from damero.core.board import Board
from damero.core.cell import Array, Notation
from damero.core.notes import Note
from damero.formats import typed, values
from damero.formats.origin import Origin
from damero.formats.read_cells import Cells
from damero.formats.values import GridForm


class GivenCells(NamedTuple):
    """Cells that are known to be on their board, and the notation in which to answer."""

    cells: Array
    board: Board
    notation: Notation


def the_grid() -> Origin:
    """What a complaint calls the values that a program gave."""
    return Origin(Note("the-grid").message, is_file=False)


def grid_of(value: Any, form: GridForm) -> Array:
    """The whole numbers of a program's list of rows, array or result."""
    if isinstance(value, Found):
        value = numbers_of(value)
    elif hasattr(value, "__array__"):
        # The hidden cells of a masked array are empty.
        value = np.asarray(value.filled(0) if hasattr(value, "filled") else value)
    with the_grid().blamed():
        return values.grid(value, form)


def cells_of(value: Any) -> Cells:
    """The cells of a program's list, array or result. Only a result tells its board."""
    return Cells(arguments.listed(value), value.board if isinstance(value, Found) else None)


def placed(found: Cells, given: Board | None) -> GivenCells:
    """The cells on the board given, or else on their own, or else on the least square."""
    board = given or found.board or _least_square(found.cells)
    cells = arguments.cells(found.cells, board)
    return GivenCells(cells, board, arguments.notation(found.cells, board))


def _least_square(cells: Any) -> Board:
    """The smallest square board that holds the cells."""
    if isinstance(cells, np.ndarray):
        return Board(int(cells.max(initial=0)) + 1)
    side = 1
    for cell in cells:
        side = max(side, _side_to_hold(cell))
    return Board(side)


def _side_to_hold(cell: Any) -> int:
    name = typed.chess_name(cell) if isinstance(cell, str) else None
    if name:
        return max(name.col + 1, name.rank)
    return max(arguments.cell(cell, Board(1))) + 1  # only a chess name depends on the board
