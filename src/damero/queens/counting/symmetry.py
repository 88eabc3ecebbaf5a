"""The placements that a board's turns and reflections leave as they are.

The *orbit* of a cell is the cells to which a symmetry takes it, applied again and again. A symmetry
leaves a placement as it is exactly when the placement is made of whole orbits.
"""

from collections.abc import Sequence

import numpy as np

from damero.backends.bits import size
from damero.backends.kernels import Kernel, fast_view, helper, int_zeros, stopped
from damero.model.board import Board
from damero.model.budget import Budget
from damero.model.cell import Array
from damero.model.symmetry import Symmetry
from damero.queens.solvers.families import COLUMNS, DESCENDING, FAMILIES, RISING, ROWS

_LONGEST_ORBIT = 4  # cells, under a quarter turn


def are_first(batch: Array, board: Board, symmetries: Sequence[Symmetry]) -> Array:
    """For each placement, sorted by row, whether no image of it comes earlier in reading order."""
    first = np.ones(len(batch), bool)
    for symmetry in symmetries:
        images = np.sort(_reading_order(symmetry.moved(batch, board), board))
        differences = images - _reading_order(batch, board)
        # The first queen that differs decides. If none does, this picks a difference of 0.
        deciding = (differences != 0).argmax(axis=1)
        first &= differences[np.arange(len(batch), dtype=np.int64), deciding] >= 0
    return first


def shares(batch: Array, board: Board, symmetries: Sequence[Symmetry]) -> Array:
    """For each placement, sorted by row, one over the number of its different images."""
    places = _reading_order(batch, board)
    unmoved = np.ones(len(batch), np.float64)  # by doing nothing
    for symmetry in symmetries:
        unmoved += (np.sort(_reading_order(symmetry.moved(batch, board), board)) == places).all(
            axis=1
        )
    return unmoved / (len(symmetries) + 1)


def with_pins(batch: Array, pins: Array) -> Array:
    """Add the pins to each placement of a batch, and sort its queens by row."""
    pins_of_each = np.broadcast_to(pins, (len(batch), *pins.shape))
    whole = np.concatenate([batch, pins_of_each], axis=1)
    by_row = np.argsort(whole[:, :, :1], axis=1)
    return np.take_along_axis(whole, by_row, axis=1)


def _reading_order(cells: Array, board: Board) -> Array:
    return np.asarray(cells[..., 0] * board.cols + cells[..., 1])


def unmoved(board: Board, cells: Array, wanted: int, symmetry: Symmetry, budget: Budget) -> int:
    """How many of the placements of `wanted` queens on the open cells the symmetry leaves alone."""
    if not wanted:
        return 1
    peaceful = []
    for orbit in _orbits(board, cells, symmetry):
        masks = _line_masks(orbit, board)
        if all(size(mask) == len(orbit) for mask in masks):  # no two of its cells share a line
            peaceful.append(masks)
    if not peaceful:
        return 0
    open_rows = sum(1 << row for row in set(cells[:, 0].tolist()))
    orbits = np.array(peaceful, np.int64)
    return _sets_of_orbits.search(budget, orbits, open_rows, wanted, small=True)


def _orbits(board: Board, cells: Array, symmetry: Symmetry) -> list[tuple[tuple[int, int], ...]]:
    """The orbits of the cells, each once, in the reading order of their first cells."""
    images = [cells]
    while len(images) < _LONGEST_ORBIT:
        images.append(symmetry.moved(images[-1], board))
    orbits = set()
    for images_of_cell in np.stack(images, axis=1).tolist():
        orbit = {(row, col) for row, col in images_of_cell}
        orbits.add(tuple(sorted(orbit)))
    return sorted(orbits)


def _line_masks(orbit: Sequence[tuple[int, int]], board: Board) -> list[int]:
    """For each family, the mask of the lines that an orbit's cells are on."""
    masks = [0] * FAMILIES
    for row, col in orbit:
        masks[ROWS] |= 1 << row
        masks[COLUMNS] |= 1 << col
        masks[DESCENDING] |= 1 << (row - col + board.cols - 1)
        masks[RISING] |= 1 << (row + col)
    return masks


@Kernel
def _sets_of_orbits(orbits: Array, open_rows: int, wanted: int, stop: Array) -> int:
    """Count the sets of orbits that share no line and have `wanted` cells in all, by backtracking.

    Each orbit is its four masks of lines, and they come in the order of their first rows.
    """
    orbits = fast_view(orbits)
    chosen = int_zeros(wanted + 1)
    used = int_zeros(FAMILIES)  # the masks of the chosen orbits together
    total = depth = orbit = 0
    while not stopped(stop):
        missing = wanted - size(used[ROWS])
        rows_left = 0  # that this orbit or a later one could still fill
        if orbit < len(orbits):
            first_row = orbits[orbit, ROWS] & -orbits[orbit, ROWS]
            rows_above = first_row - 1
            rows_left = open_rows & ~(used[ROWS] | rows_above)
        if 0 < missing <= size(rows_left):
            if not _shared_lines(used, orbits, orbit):
                _toggle(used, orbits, orbit)
                chosen[depth] = orbit
                depth += 1
        else:
            if missing == 0:
                total += 1
            if depth == 0:
                break
            depth -= 1
            orbit = chosen[depth]
            _toggle(used, orbits, orbit)
        orbit += 1
    return total


@helper
def _shared_lines(used: Array, orbits: Array, orbit: int) -> int:
    """A mask of the orbit's lines that are used already, which is zero if none is."""
    return int(
        (used[ROWS] & orbits[orbit, ROWS])
        | (used[COLUMNS] & orbits[orbit, COLUMNS])
        | (used[DESCENDING] & orbits[orbit, DESCENDING])
        | (used[RISING] & orbits[orbit, RISING])
    )


@helper
def _toggle(used: Array, orbits: Array, orbit: int) -> None:
    """Add an orbit's lines to the used ones, or take them out again."""
    for family in range(FAMILIES):
        used[family] ^= orbits[orbit, family]
