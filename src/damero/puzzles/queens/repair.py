"""The fast search: give each row a safe cell at random, or else turn another queen out.

The queens on the board never attack one another, and nearly every row finds a safe cell within a
few tries, so it takes linear time. It proves nothing when it fails.
"""

from typing import TypeAlias

import numpy as np

from damero.core.budget import Budget
from damero.core.cell import Array
from damero.engines.chance import below, shuffle
from damero.engines.kernels import Kernel, helper, quick, stopped
from damero.puzzles.queens.position import Position

_PLAIN_QUEENS = 3000
FREE, PINNED = -1, -2  # a line's holder, when it is not the row of a queen that may move
TRIES = 64
Holders: TypeAlias = tuple[Array, Array, Array]  # of the columns, descending and rising diagonals


def repair(position: Position, wanted: int, dice: Array, spare: int, budget: Budget) -> Array:
    """As many of the wanted queens as are placed in `spare` more turns than it should take."""
    arguments = tuple(position), wanted, wanted + wanted // 20 + spare, dice
    columns = _settle.search(budget, *arguments, small=wanted <= _PLAIN_QUEENS)
    rows = np.flatnonzero(columns >= 0)
    return np.stack([rows, columns[rows]], axis=1)


@helper
def _rivals(holders: Holders, blocked: Array, row: int, col: int) -> int:
    """How many queens would have to go for one to stand here; 9 if none may."""
    width = len(holders[0])
    down, up = holders[1][row - col + width - 1], holders[2][row + col]
    if down == PINNED or up == PINNED:
        return 9
    low, high, key = 0, len(blocked), row * width + col
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if blocked[middle] < key else (low, middle)
    if low < len(blocked) and blocked[low] == key:
        return 9
    return int(down != FREE) + int(up != FREE)


@helper
def _hold(holders: Holders, row: int, col: int, holder: int) -> None:
    holders[0][col] = holders[2][row + col] = holder
    holders[1][row - col + len(holders[0]) - 1] = holder


@helper
def _choose(
    holders: Holders, blocked: Array, row: int, vacant: Array, cols: Array, dice: Array
) -> tuple[int, int]:
    """A column for the row, or -1; and its place among the vacant ones, or -1."""
    fewest, choice, place, start = 2, -1, -1, below(dice, len(vacant))
    for attempt in range(min(len(vacant), TRIES)):
        at = (start + attempt) % len(vacant) if len(vacant) <= TRIES else below(dice, len(vacant))
        rivals = _rivals(holders, blocked, row, vacant[at])
        if rivals == 0:
            return vacant[at], at
        if rivals < fewest and below(dice, 3) == 0:
            fewest, choice, place = rivals, vacant[at], at
    # Take a column from another queen: now and then a diagonal too, to get out of a rut.
    allowed = int(below(dice, 30) == 0)
    for _ in range(TRIES if choice < 0 else 0):
        col = cols[below(dice, len(cols))]
        if holders[0][col] != FREE and _rivals(holders, blocked, row, col) <= allowed:
            return col, -1
    return choice, place


@Kernel
def _settle(
    position: tuple[int, int, Array, Array, Array, Array, Array],
    wanted: int,
    turns: int,
    dice: Array,
    stop: Array,
) -> Array:
    height, width, rows, cols, descending, rising, blocked = position
    holders = (
        quick(np.full(width, FREE, np.int32)),
        quick(np.where(descending, np.int32(PINNED), np.int32(FREE))),
        quick(np.where(rising, np.int32(PINNED), np.int32(FREE))),
    )
    result, dice = np.full(height, FREE, np.int32), quick(dice.copy())
    columns, waiting, vacant = quick(result), quick(rows.copy()), quick(cols.copy())
    cols, blocked, queue, gaps = quick(cols), quick(blocked), len(rows), len(cols)
    if wanted < len(rows):
        shuffle(dice, waiting)
    while len(rows) - queue < wanted and turns and not stopped(stop):
        turns, row = turns - 1, waiting[queue - 1]
        col, place = _choose(holders, blocked, row, vacant[:gaps], cols, dice)
        placed = len(rows) - queue
        if col >= 0:
            queue -= 1
            if place >= 0:
                vacant[place], gaps = vacant[gaps - 1], gaps - 1
            for rival in (
                holders[0][col],
                holders[1][row - col + width - 1],
                holders[2][row + col],
            ):
                if rival != FREE:
                    _hold(holders, rival, columns[rival], FREE)
                    if columns[rival] != col:
                        vacant[gaps], gaps = columns[rival], gaps + 1
                    columns[rival], waiting[queue], queue = FREE, rival, queue + 1
            columns[row] = col
            _hold(holders, row, col, row)
        if len(rows) - queue <= placed:  # no gain, so let another row have the next turn
            other = below(dice, queue)
            waiting[other], waiting[queue - 1] = waiting[queue - 1], waiting[other]
    return result
