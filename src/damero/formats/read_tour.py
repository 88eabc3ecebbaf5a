"""A tour to check: a grid of step numbers, or a list of cells."""

import numpy as np

from damero.core.board import Board
from damero.core.cell import Array
from damero.formats import read_cells, read_grid
from damero.formats.source import Source


def tour(source: Source, given: Board | None) -> tuple[Array, Board | None, bool]:
    """The numbers, the board if the file tells it, and whether the numbers are a grid."""
    if isinstance(source.json, dict):
        return *read_cells.cells(source), False
    marked = source._replace(text=source.text.replace("#", "-1"))
    numbers = read_grid.grid(marked, blanks=True)
    if numbers.shape[1] == 2 and "#" not in source.text:
        return *read_cells.cells(source), False
    holes = numbers == (0 if source.array is not None else -1)
    return np.where(holes, 0, numbers), Board(*numbers.shape, blocked=np.argwhere(holes)), True
