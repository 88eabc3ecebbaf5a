"""A grid to complete, seen line by line. 0 is an empty cell.

Lines are numbered: the rows, then the columns, then the descending and the rising diagonal.
"""

import numpy as np

from damero.core.cell import Array


def cells(order: int, line: int) -> tuple[Array, Array]:
    """The rows and the columns of a line's cells."""
    along = np.arange(order, dtype=np.int64)
    if line < 2 * order:
        across = np.full(order, line % order, np.int64)
        return (across, along) if line < order else (along, across)
    return along, along if line == 2 * order else along[::-1]


def totals(grid: Array) -> Array:
    diagonals = [way.trace(dtype=np.int64) for way in (grid, grid[::-1])]
    return np.concatenate([grid.sum(1, np.int64), grid.sum(0, np.int64), diagonals])


def constant(grid: Array) -> int:
    """What every line must add up to."""
    return len(grid) * (grid.size + 1) // 2


def needs(grid: Array) -> Array:
    """What each line still lacks of the constant."""
    return constant(grid) - totals(grid)


def gaps(grid: Array) -> Array:
    """How many empty cells each line has."""
    return totals(grid == 0)


def spare(grid: Array) -> Array:
    """The numbers that the grid does not hold, in rising order."""
    unused = np.ones(grid.size + 1, bool)
    unused[grid.ravel()] = unused[0] = False
    return np.arange(grid.size + 1, dtype=np.int32)[unused]
