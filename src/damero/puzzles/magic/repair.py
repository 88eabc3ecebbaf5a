"""The fast search: deal the spare numbers at random, then put the lines right one by one.

First the diagonals, the nearly full rows and the columns, by trading a cell's number for the one
that the line needs, wherever it lies. Then the other rows, by swaps within columns, which leave
the columns right. It takes about linear time, and proves nothing when it fails.

A line's *excess* is its sum less the constant. Cells are numbered in reading order.
"""

from typing import NamedTuple

import numpy as np

from damero.core.budget import Budget
from damero.core.cell import Array
from damero.engines.chance import below, shuffle
from damero.engines.kernels import Kernel, helper, integers, quick, stopped
from damero.puzzles.magic import lines

LOOSE, IN_COLUMN, FIXED = range(3)  # how far a cell's number may still move
_NOT_LOOSE = -1  # in place of a number's cell

_PLAIN_ORDER = 24  # up to this order, plain Python is done before the compiler would have loaded
_NEARLY_FULL = 3  # a line is nearly full if at most one cell in so many is empty
# How long to persist before dealing again.
_MOST_TRADES = 30  # for a line, times the order; fewer if the line has fewer loose cells
_EXCHANGES = 2  # for a row, times the order, before it reopens a finished row
_FIRST_ROW_EXCHANGES = 20  # the same, while there is no finished row to reopen
_REOPENINGS = 4  # in one attempt, times the rows to put right
_PARTNER_REDRAWS = 2  # to find a partner that errs the other way
# The hash table of gains is kept sparse, so that few of them overwrite one another.
_LEAST_SLOTS = 64
_SLOTS_A_COLUMN = 8


class _DealtSquare(NamedTuple):
    """A square that has all its numbers, but not yet the right sums."""

    order: int
    numbers: Array  # by cell
    freedom: Array  # by cell: LOOSE, IN_COLUMN or FIXED
    home: Array  # by number: its cell if that is loose, or else _NOT_LOOSE


class _RowSwaps(NamedTuple):
    """Room to list the swaps that are open between a row and its partner."""

    cols: Array  # by swap: its column
    gains: Array  # by swap: what it would add to the row
    by_gain: Array  # a hash table from a gain to a swap, whose entries may be stale


def repair(grid: Array, dice: Array, attempts: int, budget: Budget) -> Array | None:
    """A completion of the grid, or None if so many random deals led to none."""
    order = len(grid)
    arguments = grid.ravel(), lines.spare(grid), _lines_to_trade(grid), order, attempts, dice
    square = _attempt.search(budget, *arguments, small=order <= _PLAIN_ORDER)
    if not len(square):
        return None
    return square.reshape(grid.shape)


def _lines_to_trade(grid: Array) -> Array:
    """The diagonals, the columns and the nearly full rows, in the order to put them right.

    The fewer empty cells a line has, the more it needs a free choice of numbers. So the nearly full
    lines go first, then the diagonals, and among equals the line with the fewest empty cells.
    """
    order = len(grid)
    gaps = lines.gaps(grid)
    line = np.arange(len(gaps), dtype=np.int64)
    is_row = line < order
    is_diagonal = line >= 2 * order
    nearly_full = _NEARLY_FULL * gaps <= order
    ranked = line[np.lexsort((gaps, ~is_diagonal, ~nearly_full))]  # the last key counts most
    is_traded = nearly_full | ~is_row
    return np.asarray(ranked[is_traded[ranked]])


@Kernel
def _attempt(
    grid: Array, spare: Array, traded: Array, order: int, attempts: int, dice: Array, stop: Array
) -> Array:
    """Deal and repair, up to `attempts` times. Returns the flat square, or else an empty array."""
    result = grid.copy()
    home = np.empty(len(grid) + 1, np.int32)
    freedom = np.empty(len(grid), np.int8)
    square = _DealtSquare(order, quick(result), quick(freedom), quick(home))
    spare = quick(spare.copy())
    dice = quick(dice.copy())
    loose_cells = integers(order)
    excess = integers(order)
    queue = integers(order)
    swaps = _RowSwaps(integers(order), integers(order), integers(_slots(order)))
    for _ in range(attempts):
        shuffle(dice, spare)
        home[:] = _NOT_LOOSE
        _deal(square, quick(grid), spare)
        traded_right = _trade_all(square, quick(traded), loose_cells, dice, stop)
        if stopped(stop):
            break
        if traded_right:
            wrong_rows = _queue_wrong_rows(square, excess, queue)
            if _balance(square, excess, queue[:wrong_rows], swaps, dice, stop):
                return result
    return result[:0]


@helper
def _slots(order: int) -> int:
    """The length of the hash table of gains: a power of two, so that a mask gives the slot."""
    slots = _LEAST_SLOTS
    while slots < _SLOTS_A_COLUMN * order:
        slots *= 2
    return slots


@helper
def _deal(square: _DealtSquare, grid: Array, spare: Array) -> None:
    """Lay the spare numbers, as they come, in the grid's empty cells."""
    _, numbers, freedom, home = square
    dealt = 0
    for cell in range(len(grid)):
        if grid[cell]:
            freedom[cell] = FIXED
        else:
            freedom[cell] = LOOSE
            numbers[cell] = spare[dealt]
            home[spare[dealt]] = cell
            dealt += 1


@helper
def _span(order: int, line: int) -> tuple[int, int]:
    """A line's first cell, and the stride from each of its cells to the next."""
    if line < order:
        return line * order, 1
    if line < 2 * order:
        return line - order, order
    if line == 2 * order:
        return 0, order + 1
    return order - 1, order - 1


@helper
def _excess(square: _DealtSquare, line: int) -> int:
    order, numbers, _, _ = square
    first, stride = _span(order, line)
    total = 0
    for step in range(order):
        total += numbers[first + step * stride]
    constant = order * (order * order + 1) // 2
    return total - constant


@helper
def _trade_all(
    square: _DealtSquare, traded: Array, loose_cells: Array, dice: Array, stop: Array
) -> bool:
    """Put each of the `traded` lines right in turn. False as soon as one cannot be."""
    for line in traded:
        if stopped(stop):
            return False
        loose_count = _hold(square, line, loose_cells)
        if not _trade(square, line, loose_cells[:loose_count], dice):
            return False
    return True


@helper
def _hold(square: _DealtSquare, line: int, loose_cells: Array) -> int:
    """Keep later lines from taking this line's numbers. A column's may still move within it.

    Lists in `loose_cells` the cells that were loose until now, and returns how many they are.
    """
    order, numbers, freedom, home = square
    first, stride = _span(order, line)
    is_column = order <= line < 2 * order
    count = 0
    for step in range(order):
        cell = first + step * stride
        if freedom[cell] == LOOSE:
            loose_cells[count] = cell
            count += 1
            home[numbers[cell]] = _NOT_LOOSE
            freedom[cell] = IN_COLUMN
        if not is_column:
            freedom[cell] = FIXED
    return count


@helper
def _trade(square: _DealtSquare, line: int, cells: Array, dice: Array) -> bool:
    """Trade the numbers in these cells of a line for loose ones. True if the line ends up right."""
    order, numbers, _, home = square
    last = order * order
    excess = _excess(square, line)
    for _ in range(order * min(len(cells), _MOST_TRADES)):
        if excess == 0:
            break
        cell = cells[below(dice, len(cells))]
        old = numbers[cell]
        wanted = old - excess
        # If there is no such number, go part of the way: taking the extremes would use them up.
        if wanted < 1:
            wanted = 1 + below(dice, old)
        elif wanted > last:
            wanted = old + below(dice, last + 1 - old)
        new = _nearest_loose(home, wanted)
        if new == 0:
            break
        other_cell = home[new]
        numbers[cell] = new
        numbers[other_cell] = old
        home[new] = _NOT_LOOSE
        home[old] = other_cell
        excess += new - old
    return excess == 0


@helper
def _nearest_loose(home: Array, wanted: int) -> int:
    """The loose number nearest to the wanted one, or 0 if none is left."""
    for distance in range(len(home)):
        larger = wanted + distance
        if larger < len(home) and home[larger] != _NOT_LOOSE:
            return larger
        smaller = wanted - distance
        if smaller > 0 and home[smaller] != _NOT_LOOSE:
            return smaller
    return 0


@helper
def _queue_wrong_rows(square: _DealtSquare, excess: Array, queue: Array) -> int:
    """Work out each row's excess, list the wrong rows in `queue`, and return how many they are."""
    count = 0
    for row in range(square.order):
        excess[row] = _excess(square, row)
        if excess[row] != 0:
            queue[count] = row
            count += 1
    return count


@helper
def _balance(
    square: _DealtSquare, excess: Array, queue: Array, swaps: _RowSwaps, dice: Array, stop: Array
) -> bool:
    """Put the queue's rows right, last first, by swaps with the rows before. False if it gives up.

    The one row that remains is right by itself, since the excesses add up to 0.
    """
    unfinished = len(queue)  # the rows after so many are finished
    reopenings_left = _REOPENINGS * len(queue)
    tries = 0
    while unfinished > 1 and not stopped(stop):
        row = queue[unfinished - 1]
        any_finished = unfinished < len(queue)
        patience = _EXCHANGES if any_finished else _FIRST_ROW_EXCHANGES
        if excess[row] == 0:
            unfinished -= 1
            tries = 0
        elif tries < patience * square.order:
            partner = _draw_partner(excess, row, queue[: unfinished - 1], dice)
            _exchange(square, excess, row, partner, swaps, dice)
            tries += 1
        elif any_finished and reopenings_left > 0:
            _reopen(queue, unfinished, dice)
            unfinished += 1
            reopenings_left -= 1
            tries = 0
        else:
            return False
    return True


@helper
def _draw_partner(excess: Array, row: int, others: Array, dice: Array) -> int:
    """One of the other rows: if luck allows, one that errs the other way, to keep errors small."""
    partner: int = others[below(dice, len(others))]
    for _ in range(_PARTNER_REDRAWS):
        if (excess[partner] > 0) == (excess[row] > 0):
            partner = others[below(dice, len(others))]
    return partner


@helper
def _reopen(queue: Array, unfinished: int, dice: Array) -> None:
    """Move a finished row to just before the last unfinished one, which gains it as a partner."""
    stuck_row = queue[unfinished - 1]
    drawn = unfinished + below(dice, len(queue) - unfinished)
    queue[unfinished - 1] = queue[drawn]
    queue[drawn] = queue[unfinished]
    queue[unfinished] = stuck_row


@helper
def _exchange(
    square: _DealtSquare, excess: Array, row: int, partner: int, swaps: _RowSwaps, dice: Array
) -> None:
    """Bring a row nearer its sum by swaps with a partner, and finish it if two more can."""
    order, numbers, _, _ = square
    cols, gains, by_gain = swaps
    count = _list_open_columns(square, row, partner, cols)
    if count == 0:
        return
    slot_mask = len(by_gain) - 1
    start = below(dice, count)
    for step in range(count):
        swap = (start + step) % count
        col = cols[swap]
        gain = numbers[partner * order + col] - numbers[row * order + col]
        # The first swap is made whatever it does, so that no two tries are alike.
        if step == 0 or abs(excess[row] + gain) < abs(excess[row]):
            _swap(square, excess, row, partner, col)
            gain = -gain  # of swapping back
        gains[swap] = gain
        by_gain[gain & slot_mask] = swap
    if excess[row] != 0:
        _finish_row(square, excess, row, partner, swaps, count)


@helper
def _list_open_columns(square: _DealtSquare, row: int, partner: int, cols: Array) -> int:
    """List in `cols` the columns in which the two rows may swap, and return how many they are."""
    order, _, freedom, _ = square
    count = 0
    for col in range(order):
        # Without a branch, which scattered pins would make unpredictable: with half of the cells
        # pinned, an `if` here nearly doubles the time of the whole repair.
        is_open = freedom[row * order + col] != FIXED and freedom[partner * order + col] != FIXED
        cols[count] = col
        count += is_open
    return count


@helper
def _finish_row(
    square: _DealtSquare, excess: Array, row: int, partner: int, swaps: _RowSwaps, count: int
) -> None:
    """Make one or two of the first `count` swaps, if their gains cancel the row's excess."""
    cols, gains, by_gain = swaps
    slot_mask = len(by_gain) - 1
    for swap in range(count):
        missing = -excess[row] - gains[swap]
        if missing == 0:
            _swap(square, excess, row, partner, cols[swap])
            return
        other = by_gain[missing & slot_mask]
        if other < count and other != swap and gains[other] == missing:
            _swap(square, excess, row, partner, cols[swap])
            _swap(square, excess, row, partner, cols[other])
            return


@helper
def _swap(square: _DealtSquare, excess: Array, row: int, partner: int, col: int) -> None:
    """Swap the numbers that two rows have in a column."""
    order, numbers, _, _ = square
    here = row * order + col
    there = partner * order + col
    gain = numbers[there] - numbers[here]
    numbers[here], numbers[there] = numbers[there], numbers[here]
    excess[row] += gain
    excess[partner] -= gain
