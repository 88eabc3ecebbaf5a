"""The fast search, by min-conflicts: give each row a safe cell, or else evict another queen.

Rows wait in a stack. A *move* gives the top one a queen, and the *rivals* that share a line with
her leave the board, so their rows wait again. The queens on the board thus never attack one
another. Nearly every row finds a safe cell within a few tries, so the search takes linear time. It
proves nothing when it fails.
"""

from typing import NamedTuple

import numpy as np

from damero.backends.kernels import Kernel, fast_view, helper, stopped
from damero.backends.rng import below, shuffle
from damero.model.budget import Budget
from damero.model.cell import Array
from damero.queens.solvers.area import OpenArea

_PLAIN_QUEENS = 3000  # so few are placed sooner than compiled code is loaded
_QUEENS_PER_SETBACK = 20  # a usual run takes a move for each queen, and one more for so many
_TRIES = 64  # columns that a row looks at, of the vacant ones and then of all
_ONE_RIVAL_ODDS = 3  # one vacant column in so many is kept in reserve though it has a rival
_ESCAPE_ODDS = 30  # one move in so many may take a diagonal as well as a column, to leave a plateau

_FREE, _PINNED = -1, -2  # a line's holder, when it is not the row of a queen that may move
_NOWHERE = -1  # instead of a column, or of an index among the vacant ones
_FORBIDDEN = 9  # more rivals than any move accepts


class _Holders(NamedTuple):
    """For each line, the row of the queen that stands on it, or `_FREE`, or `_PINNED`."""

    cols: Array
    descending: Array
    rising: Array


def repair(area: OpenArea, wanted: int, rng: Array, spare_moves: int, budget: Budget) -> Array:
    """Place up to `wanted` queens, in `spare_moves` more moves than a usual run takes."""
    moves = wanted + wanted // _QUEENS_PER_SETBACK + spare_moves
    col_of_row = _min_conflicts.search(
        budget, area, wanted, moves, rng, small=wanted <= _PLAIN_QUEENS
    )
    rows = np.flatnonzero(col_of_row != _NOWHERE)
    return np.stack([rows, col_of_row[rows]], axis=1)


@Kernel
def _min_conflicts(area: OpenArea, wanted: int, moves: int, rng: Array, stop: Array) -> Array:
    """Move until the queens are placed or the moves run out, and give each row's column."""
    holders = _Holders(
        fast_view(np.full(area.width, _FREE, np.int32)),
        fast_view(np.where(area.pinned_descending, np.int32(_PINNED), np.int32(_FREE))),
        fast_view(np.where(area.pinned_rising, np.int32(_PINNED), np.int32(_FREE))),
    )
    result = np.full(area.height, _NOWHERE, np.int32)
    col_of_row = fast_view(result)
    cols, blocked = fast_view(area.cols), fast_view(area.blocked)
    rng = fast_view(rng.copy())
    # Two stacks, each with its height: the rows without a queen, and the columns without one.
    waiting, waiting_count = fast_view(area.rows.copy()), len(area.rows)
    vacant, vacant_count = fast_view(area.cols.copy()), len(area.cols)
    spare_rows = len(area.rows) - wanted
    if spare_rows > 0:
        shuffle(rng, waiting)

    while waiting_count > spare_rows and moves > 0 and not stopped(stop):
        moves -= 1
        waiting_before = waiting_count
        row = waiting[waiting_count - 1]
        col, vacancy = _choose(holders, blocked, row, vacant[:vacant_count], cols, rng)
        if col != _NOWHERE:
            waiting_count -= 1
            if vacancy != _NOWHERE:
                vacant_count -= 1
                vacant[vacancy] = vacant[vacant_count]
            for rival in _holders_at(holders, row, col):
                if rival == _FREE:
                    continue
                rival_col = col_of_row[rival]
                _hold(holders, rival, rival_col, _FREE)
                col_of_row[rival] = _NOWHERE
                waiting[waiting_count] = rival
                waiting_count += 1
                if rival_col != col:
                    vacant[vacant_count] = rival_col
                    vacant_count += 1
            col_of_row[row] = col
            _hold(holders, row, col, row)
        if waiting_count >= waiting_before:  # no gain, so let another row have the next move
            top, other = waiting_count - 1, below(rng, waiting_count)
            waiting[other], waiting[top] = waiting[top], waiting[other]
    return result


@helper
def _choose(
    holders: _Holders, blocked: Array, row: int, vacant: Array, cols: Array, rng: Array
) -> tuple[int, int]:
    """A column for the row's queen, and its index in `vacant`. Either may be `_NOWHERE`.

    Best is a vacant column with no rival, then one with a single rival, then another queen's.
    """
    reserve = _NOWHERE
    start = below(rng, len(vacant))
    for attempt in range(min(len(vacant), _TRIES)):
        if len(vacant) <= _TRIES:  # few enough to try each in turn
            vacancy = (start + attempt) % len(vacant)
        else:
            vacancy = below(rng, len(vacant))
        rivals = _diagonal_rivals(holders, blocked, row, vacant[vacancy])
        if rivals == 0:
            return vacant[vacancy], vacancy
        if reserve == _NOWHERE and rivals == 1 and below(rng, _ONE_RIVAL_ODDS) == 0:
            reserve = vacancy
    # Drawn even when it goes unused, or each seed would give another placement.
    most_rivals = 1 if below(rng, _ESCAPE_ODDS) == 0 else 0
    if reserve != _NOWHERE:
        return vacant[reserve], reserve
    for _ in range(_TRIES):
        col = cols[below(rng, len(cols))]
        is_held = holders.cols[col] != _FREE
        if is_held and _diagonal_rivals(holders, blocked, row, col) <= most_rivals:
            return col, _NOWHERE
    return _NOWHERE, _NOWHERE


@helper
def _diagonal_rivals(holders: _Holders, blocked: Array, row: int, col: int) -> int:
    """How many queens stand on a cell's diagonals, or `_FORBIDDEN` if the cell is not open."""
    width = len(holders.cols)
    descending = holders.descending[row - col + width - 1]
    rising = holders.rising[row + col]
    if descending == _PINNED or rising == _PINNED:
        return _FORBIDDEN
    if len(blocked) and _is_among(row * width + col, blocked):
        return _FORBIDDEN
    rivals = 0
    if descending != _FREE:
        rivals += 1
    if rising != _FREE:
        rivals += 1
    return rivals


@helper
def _is_among(key: int, sorted_keys: Array) -> bool:
    low, high = 0, len(sorted_keys)
    while low < high:
        middle = (low + high) // 2
        if sorted_keys[middle] < key:
            low = middle + 1
        else:
            high = middle
    return low < len(sorted_keys) and sorted_keys[low] == key


@helper
def _holders_at(holders: _Holders, row: int, col: int) -> tuple[int, int, int]:
    """The holders of a cell's column and of its two diagonals."""
    width = len(holders.cols)
    return holders.cols[col], holders.descending[row - col + width - 1], holders.rising[row + col]


@helper
def _hold(holders: _Holders, row: int, col: int, holder: int) -> None:
    """Give a cell's column and its two diagonals to a holder."""
    width = len(holders.cols)
    holders.cols[col] = holder
    holders.descending[row - col + width - 1] = holder
    holders.rising[row + col] = holder
