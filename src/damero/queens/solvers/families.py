"""The four families of lines, for the solvers. `rules` has its own, so as to share no code."""

import numpy as np

from damero.model.cell import Array

FAMILIES = 4
ROWS, COLUMNS, DESCENDING, RISING = range(FAMILIES)


def lines_of(cells: Array) -> Array:
    """A K×4 array of the line that each cell is on in each family."""
    rows, cols = cells.T
    return np.stack([rows, cols, rows - cols, rows + cols], axis=1)
