"""What there is to see on a board, apart from how it is painted."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from damero.core.board import Board
from damero.core.cell import NUMBERS, Array, Cell, Notation, as_cells, as_pairs
from damero.core.steps import QUEEN, Content

NO_CELLS = as_pairs(())


class Scene(NamedTuple):
    board: Board
    notation: Notation = NUMBERS
    chequered: bool = True  # a chess board with labels, or else a plain grid of numbers
    queens: Array = NO_CELLS
    numbers: Array | None = None
    blank: int | None = None  # the number that stands for an empty cell
    written: Mapping[Cell, Content] | None = None
    toured: bool = False  # the numbers are a tour's steps
    heat: bool = False  # the numbers are amounts, to be shaded
    path: Array = NO_CELLS
    marks: tuple[Cell, ...] = ()  # cells to look at
    faults: tuple[Cell, ...] = ()  # cells that are wrong
    given: Array = NO_CELLS  # clues that were there from the start
    constant: int | None = None  # show each line's sum, and flag those that are not this


def contents(scene: Scene) -> dict[Cell, Content]:
    """What stands in each cell. Only for boards small enough to read."""
    shown: dict[Cell, Content] = {}
    if scene.numbers is not None:
        for (row, col), number in np.ndenumerate(scene.numbers):
            if number != scene.blank:
                shown[Cell(row, col)] = int(number)
    shown.update(dict.fromkeys(as_cells(scene.board.pins) + as_cells(scene.queens), QUEEN))
    shown.update(scene.written or {})
    return shown
