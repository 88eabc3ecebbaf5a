"""The fast search: deal the spare numbers at random, then put the lines right one by one.

First the diagonals, the nearly full rows and the columns, by trading a cell's number for the one
that the line needs, wherever it lies. Then the other rows, by swaps within columns, which leave
the columns right. It takes about linear time, and proves nothing when it fails.
"""

import numpy as np

from damero.core.budget import Budget
from damero.core.cell import Array
from damero.engines.chance import below, shuffle
from damero.engines.kernels import Kernel, helper, integers, quick, stopped
from damero.puzzles.magic import lines

_PLAIN_ORDER = 24
LOOSE, IN_COLUMN, FIXED = range(3)  # how far a cell's number may still move


def repair(grid: Array, dice: Array, attempts: int, budget: Budget) -> Array | None:
    order, gaps = len(grid), lines.gaps(grid)
    line = np.arange(2 * order + 2, dtype=np.int64)
    tight = 3 * gaps <= order
    traded = line[(line >= order) | tight]
    # The fewer empty cells a line has, the more it needs a free choice of numbers.
    traded = traded[np.lexsort((gaps[traded], traded < 2 * order, ~tight[traded]))]
    arguments = grid.ravel(), lines.spare(grid), traded, order, attempts, dice
    square = _attempt.search(budget, *arguments, small=order <= _PLAIN_ORDER)
    return square.reshape(grid.shape) if len(square) else None


@helper
def _span(order: int, line: int) -> tuple[int, int]:
    """A line's first cell and its stride, in the flattened square."""
    if line < order:
        return line * order, 1
    if line < 2 * order:
        return line - order, order
    return (0, order + 1) if line == 2 * order else (order - 1, order - 1)


@helper
def _excess(square: Array, order: int, line: int) -> int:
    first, stride = _span(order, line)
    total = -(order * (order * order + 1) // 2)
    for k in range(order):
        total += square[first + k * stride]
    return total


@helper
def _nearest(home: Array, wanted: int) -> int:
    """The loose number nearest to the wanted one, or 0. Only loose numbers have a home."""
    for distance in range(len(home)):
        if wanted + distance < len(home) and home[wanted + distance] >= 0:
            return wanted + distance
        if wanted - distance > 0 and home[wanted - distance] >= 0:
            return wanted - distance
    return 0


@helper
def _trade(
    square: Array, freedom: Array, home: Array, mine: Array, order: int, line: int, dice: Array
) -> bool:
    """Put a line right by trading its numbers for loose ones, and then hold them."""
    first, stride = _span(order, line)
    loose = 0
    for k in range(order):
        cell = first + k * stride
        if freedom[cell] == LOOSE:
            mine[loose], home[square[cell]] = cell, -1
            loose += 1
        if not order <= line < 2 * order:
            freedom[cell] = FIXED
        elif freedom[cell] == LOOSE:
            freedom[cell] = IN_COLUMN
    excess = _excess(square, order, line)
    for _ in range(order * min(loose, 30)):
        if excess == 0:
            break
        cell = mine[below(dice, loose)]
        old = square[cell]
        wanted = old - excess
        if not 0 < wanted < len(home):
            # Go part of the way: always taking the extremes would use them up.
            wanted = 1 + below(dice, old) if excess > 0 else old + below(dice, len(home) - old)
        new = _nearest(home, wanted)
        if new == 0:
            break
        square[cell], square[home[new]] = new, old
        home[old], home[new] = home[new], -1
        excess += new - old
    return excess == 0


@helper
def _swap(square: Array, excess: Array, order: int, row: int, partner: int, col: int) -> None:
    here, there = row * order + col, partner * order + col
    gain = square[there] - square[here]
    square[here], square[there] = square[there], square[here]
    excess[row] += gain
    excess[partner] -= gain


@helper
def _exchange(
    square: Array,
    freedom: Array,
    excess: Array,
    row: int,
    partner: int,
    scratch: tuple[Array, Array, Array],
    dice: Array,
) -> None:
    """Bring a row nearer its sum by swaps with a partner, and look for two that finish it."""
    cols, gains, by_gain = scratch
    order, shared, mask = len(excess), 0, len(by_gain) - 1
    for col in range(order):
        cols[shared] = col
        shared += freedom[row * order + col] != FIXED and freedom[partner * order + col] != FIXED
    if not shared:
        return
    start = below(dice, shared)
    for k in range(shared):
        col = cols[(start + k) % shared]
        gain = square[partner * order + col] - square[row * order + col]
        # The first swap is made whatever it does, so that no two tries are alike.
        if k == 0 or abs(excess[row] + gain) < abs(excess[row]):
            _swap(square, excess, order, row, partner, col)
            gain = -gain
        gains[(start + k) % shared], by_gain[gain & mask] = gain, (start + k) % shared
    for k in range(shared):
        rest = -excess[row] - gains[k]
        other = by_gain[rest & mask]
        if excess[row] and (rest == 0 or (other < shared and other != k and gains[other] == rest)):
            _swap(square, excess, order, row, partner, cols[k])
            if rest:
                _swap(square, excess, order, row, partner, cols[other])


@helper
def _balance(
    square: Array,
    freedom: Array,
    excess: Array,
    queue: Array,
    scratch: tuple[Array, Array, Array],
    dice: Array,
    stop: Array,
) -> bool:
    """Put the queue's rows right, last first. A row that is stuck reopens a finished one."""
    left, tries, reopenings = len(queue), 0, 4 * len(queue)
    while left > 1 and not stopped(stop):
        row = queue[left - 1]
        if excess[row] == 0:
            left, tries = left - 1, 0
        elif tries < 2 * len(excess) or (left == len(queue) and tries < 20 * len(excess)):
            partner = queue[below(dice, left - 1)]
            for _ in range(2):  # a partner that errs the other way keeps the errors small
                if (excess[partner] > 0) == (excess[row] > 0):
                    partner = queue[below(dice, left - 1)]
            _exchange(square, freedom, excess, row, partner, scratch, dice)
            tries += 1
        elif left < len(queue) and reopenings:
            finished = left + below(dice, len(queue) - left)
            queue[left - 1], queue[finished] = queue[finished], queue[left]
            queue[left] = row
            left, tries, reopenings = left + 1, 0, reopenings - 1
        else:
            return False
    return True


@Kernel
def _attempt(
    grid: Array, spare: Array, traded: Array, order: int, attempts: int, dice: Array, stop: Array
) -> Array:
    result, homes = grid.copy(), np.empty(len(grid) + 1, np.int32)
    square, spare, dice, home = quick(result), quick(spare.copy()), quick(dice.copy()), quick(homes)
    freedom = quick(np.empty(len(grid), np.int8))
    excess, queue, cols, gains = integers(order), integers(order), integers(order), integers(order)
    slots = 64
    while slots < 8 * order:
        slots *= 2
    scratch = cols, gains, integers(slots)
    for _ in range(attempts):
        shuffle(dice, spare)
        homes[:], dealt = -1, 0
        for cell in range(len(grid)):
            freedom[cell] = FIXED if grid[cell] else LOOSE
            if not grid[cell]:
                square[cell], home[spare[dealt]] = spare[dealt], cell
                dealt += 1
        right = True
        for line in quick(traded):
            right = right and not stopped(stop)
            right = right and _trade(square, freedom, home, cols, order, line, dice)
        if stopped(stop):
            break
        if right:
            off = 0
            for row in range(order):
                excess[row], queue[off] = _excess(square, order, row), row
                off += excess[row] != 0
            if _balance(square, freedom, excess, queue[:off], scratch, dice, stop):
                return result
    return result[:0]
