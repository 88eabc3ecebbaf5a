"""A grid to complete as the searches see it: what its lines lack, and which numbers are spare.

The grid holds codes. What is said of each line is in the order of `geometry.line_numbers`.
"""

from collections.abc import Collection

import numpy as np

from damero.magic import geometry
from damero.magic.geometry import ASSOCIATIVE, PANDIAGONAL
from damero.magic.number_set import Conditions, NumberSet
from damero.model.cell import Array

NO_LINE = -1


def needs(grid: Array, conditions: Conditions) -> Array:
    """What each line still lacks of its sum."""
    totals = _totals(grid, conditions.required)
    return np.asarray(targets(conditions) - totals)


def targets(conditions: Conditions) -> Array:
    """What each line must add up to, which is the mean of the codes for each of its cells."""
    order, total = conditions.order, conditions.numbers.code_total
    numbered = geometry.line_numbers(order, conditions.required)
    sums = np.where(numbered < geometry.first_pair(order), total // order, 2 * total // order**2)
    if ASSOCIATIVE in conditions.required and order % 2 == 1:
        sums[-1] = total // order**2
    return sums.astype(np.int64)


def gaps(grid: Array, required: Collection[str] = ()) -> Array:
    """How many empty cells each line has."""
    return _totals(grid == 0, required)


def spare(grid: Array, numbers: NumberSet) -> Array:
    """The codes that the grid does not hold, in rising order."""
    codes = numbers.codes()
    is_unused = np.ones(len(codes) + 1, bool)  # by place among the codes, counted from 1
    if numbers.is_progression:
        is_unused[grid.ravel()] = False
    else:
        used = np.sort(grid[grid != 0])
        earlier_copies = np.arange(len(used), dtype=np.int64) - np.searchsorted(used, used)
        is_unused[np.searchsorted(codes, used) + earlier_copies + 1] = False
    return np.asarray(codes[is_unused[1:]])


def crossing(order: int, cells: Array, required: Collection[str]) -> Array:
    """For each cell its row, its column, its two diagonals or `NO_LINE`, and any pair it is in."""
    rows, cols = cells[:, 0], cells[:, 1]
    diagonals = [(cols - rows) % order, (order - 1 - cols - rows) % order]
    ways = [rows, order + cols]
    for is_rising, shifts in enumerate(diagonals):
        lines = 2 * order + 2 * shifts + is_rising
        ways.append(lines if PANDIAGONAL in required else np.where(shifts == 0, lines, NO_LINE))
    if ASSOCIATIVE in required:
        earlier_lines = len(geometry.line_numbers(order, set(required) - {ASSOCIATIVE}))
        places = rows * order + cols
        ways.append(earlier_lines + np.minimum(places, order * order - 1 - places))
    return np.stack(ways, axis=1)


def _totals(grid: Array, required: Collection[str]) -> Array:
    """Each line's sum. The searches add up for themselves, so that the rule is a real check."""
    parts = [grid.sum(axis=1, dtype=np.int64), grid.sum(axis=0, dtype=np.int64)]
    ways = [grid, grid[:, ::-1]]
    if PANDIAGONAL in required:
        along = np.arange(len(grid), dtype=np.int64)
        rows = along[:, np.newaxis]
        cols = (rows + along) % len(grid)
        broken = [way[rows, cols].sum(axis=0, dtype=np.int64) for way in ways]
        parts.append(np.column_stack(broken).ravel())
    else:
        parts.append(np.array([way.trace(dtype=np.int64) for way in ways], np.int64))
    if ASSOCIATIVE in required:
        cells = grid.ravel().astype(np.int64)
        half = len(cells) // 2
        parts += [cells[:half] + cells[::-1][:half], cells[half : len(cells) - half]]
    return np.concatenate(parts)
