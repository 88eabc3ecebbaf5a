"""A grid to complete as the searches see it: what its lines lack, and which numbers are spare."""

import numpy as np

from damero.core.cell import Array
from damero.puzzles.magic.rules import normal_constant


def needs(grid: Array) -> Array:
    """What each line still lacks of the constant."""
    return normal_constant(len(grid)) - _totals(grid)


def gaps(grid: Array) -> Array:
    """How many empty cells each line has."""
    return _totals(grid == 0)


def spare(grid: Array) -> Array:
    """The numbers that the grid does not hold, in rising order."""
    unused = np.ones(grid.size + 1, bool)
    unused[0] = False
    unused[grid.ravel()] = False
    return np.arange(grid.size + 1, dtype=np.int32)[unused]


def _totals(grid: Array) -> Array:
    """Each line's sum. The searches add up for themselves, so that the rule is a real check."""
    rows = grid.sum(axis=1, dtype=np.int64)
    cols = grid.sum(axis=0, dtype=np.int64)
    diagonals = [grid.trace(dtype=np.int64), grid[::-1].trace(dtype=np.int64)]
    return np.concatenate([rows, cols, diagonals])
