"""The fast search: deal the spare numbers at random, then put the lines right one by one.

First the diagonals, the nearly full rows and the columns, by trading a cell's number for the one
that the line needs, wherever it lies. Then the other rows, by swaps within columns, which leave
the columns right. It takes about linear time, and proves nothing when it fails.

An associative square is dealt in pairs, and every swap is *mirrored* through the centre. Its
diagonals are then right by themselves, and a line is right if the one that faces it is.

A line's *excess* is its sum less the constant. Cells are numbered in reading order, and a spare
number's *rank* is its place among them, from the smallest.
"""

from typing import NamedTuple

import numpy as np

from damero.backends.kernels import Kernel, fast_view, helper, int_zeros, stopped
from damero.backends.rng import below, shuffle
from damero.magic.geometry import ASSOCIATIVE
from damero.magic.number_set import Conditions
from damero.magic.solvers import lines
from damero.model.budget import Budget
from damero.model.cell import Array

LOOSE, IN_COLUMN, FIXED = range(3)  # how far a cell's number may still move
_NONE = -1  # in place of a rank

_BRIEF_DEALT_CELLS = 10_000  # in all the attempts of a search that takes only milliseconds
_PLAIN_ORDER = 32  # up to this order, plain Python is done before the compiler would have loaded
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


class _RepairProblem(NamedTuple):
    order: int
    constant: int
    is_mirrored: bool
    grid: Array  # flat
    spare: Array  # by rank
    traded: Array  # the lines to put right by trading, in turn


class _DealtSquare(NamedTuple):
    """A square that has all its numbers, but not yet the right sums."""

    order: int
    constant: int
    is_mirrored: bool
    numbers: Array  # by cell
    freedom: Array  # by cell: LOOSE, IN_COLUMN or FIXED
    spare: Array  # by rank: the numbers that were dealt
    home: Array  # by rank: the number's cell, until the rows are balanced


class _RowSwaps(NamedTuple):
    """Scratch arrays for the swaps that are open between a row and its partner."""

    cols: Array  # by swap: its column
    gains: Array  # by swap: what it would add to the row
    by_gain: Array  # a hash table from a gain to a swap, whose entries may be stale


def repair(
    grid: Array, conditions: Conditions, rng: Array, attempts: int, budget: Budget
) -> Array | None:
    """A completion of the grid, or None if so many random deals led to none."""
    order = len(grid)
    is_mirrored = ASSOCIATIVE in conditions.required
    problem = _RepairProblem(
        order,
        conditions.numbers.code_total // order,
        is_mirrored,
        grid.ravel(),
        lines.spare(grid, conditions.numbers),
        _lines_to_trade(grid, is_mirrored),
    )
    small, brief = order <= _PLAIN_ORDER, attempts * grid.size <= _BRIEF_DEALT_CELLS
    square = _attempt.search(budget, problem, attempts, rng, small=small, brief=brief)
    if not len(square):
        return None
    return square.reshape(grid.shape)


def _lines_to_trade(grid: Array, is_mirrored: bool) -> Array:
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
    if is_mirrored:
        is_traded &= ~is_diagonal & (line % order < order // 2)
    return np.asarray(ranked[is_traded[ranked]])


@Kernel
def _attempt(problem: _RepairProblem, attempts: int, rng: Array, stop: Array) -> Array:
    """Deal and repair, up to `attempts` times. Returns the flat square, or else an empty array."""
    order, constant, is_mirrored, grid, spare, traded = problem
    result = grid.copy()
    home = np.empty(len(spare), np.int32)
    freedom = np.empty(len(grid), np.int8)
    square = _DealtSquare(
        order,
        constant,
        is_mirrored,
        fast_view(result),
        fast_view(freedom),
        fast_view(spare),
        fast_view(home),
    )
    rng = fast_view(rng.copy())
    loose_cells = int_zeros(order)
    excess = int_zeros(order)
    queue = int_zeros(order)
    swaps = _RowSwaps(int_zeros(order), int_zeros(order), int_zeros(_slots(order)))
    for _ in range(attempts):
        _deal(square, fast_view(grid), rng)
        traded_right = _trade_all(square, fast_view(traded), loose_cells, rng, stop)
        if stopped(stop):
            break
        if traded_right:
            wrong_rows = _queue_wrong_rows(square, excess, queue)
            if _balance(square, excess, queue[:wrong_rows], swaps, rng, stop):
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
def _deal(square: _DealtSquare, grid: Array, rng: Array) -> None:
    """Lay the spare numbers at random in the grid's empty cells."""
    _, _, is_mirrored, numbers, freedom, spare, home = square
    empty_count = 0
    for cell in range(len(grid)):
        if grid[cell]:
            freedom[cell] = FIXED
        else:
            freedom[cell] = LOOSE
            home[empty_count] = cell
            empty_count += 1
    if is_mirrored:
        shuffle(rng, home[: len(home) // 2])
        for rank in range(len(home) // 2):
            if below(rng, 2) == 1:
                home[rank] = _opposite(numbers, home[rank])
            home[_opposite(home, rank)] = _opposite(numbers, home[rank])
    else:
        shuffle(rng, home)
    for rank in range(len(spare)):
        numbers[home[rank]] = spare[rank]


@helper
def _opposite(items: Array, index: int) -> int:
    """The index as far from the end as this one is from the start: its mirrored cell or rank."""
    return len(items) - 1 - index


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
    first, stride = _span(square.order, line)
    total = 0
    for step in range(square.order):
        total += square.numbers[first + step * stride]
    return total - square.constant


@helper
def _trade_all(
    square: _DealtSquare, traded: Array, loose_cells: Array, rng: Array, stop: Array
) -> bool:
    """Put each of the `traded` lines right in turn. False as soon as one cannot be."""
    for line in traded:
        if stopped(stop):
            return False
        loose_count = _hold(square, line, loose_cells)
        # The last column of an even order has no numbers left to trade for but those that face it.
        with_facing = square.is_mirrored and square.order % 2 == 0 and line == traded[-1]
        if square.is_mirrored and not with_facing:
            _hold_facing(square, line)
        if not _trade(square, line, loose_cells[:loose_count], with_facing, rng):
            return False
        if with_facing:
            _hold_facing(square, line)
    return True


@helper
def _hold(square: _DealtSquare, line: int, loose_cells: Array) -> int:
    """Keep later lines from taking this line's numbers. A column's may still move within it.

    Lists in `loose_cells` the cells that were loose until now, and returns how many they are.
    """
    order, freedom = square.order, square.freedom
    first, stride = _span(order, line)
    is_column = order <= line < 2 * order
    count = 0
    for step in range(order):
        cell = first + step * stride
        if freedom[cell] == LOOSE:
            loose_cells[count] = cell
            count += 1
            freedom[cell] = IN_COLUMN
        if not is_column:
            freedom[cell] = FIXED
    return count


@helper
def _hold_facing(square: _DealtSquare, line: int) -> None:
    """Hold the line that faces this one, as this one is held."""
    first, stride = _span(square.order, line)
    for step in range(square.order):
        cell = first + step * stride
        square.freedom[_opposite(square.numbers, cell)] = square.freedom[cell]


@helper
def _trade(square: _DealtSquare, line: int, cells: Array, with_facing: bool, rng: Array) -> bool:
    """Trade the numbers in these cells of a line for loose ones. True if the line ends up right."""
    order, _, is_mirrored, numbers, _, spare, home = square
    excess = _excess(square, line)
    for _ in range(order * min(len(cells), _MOST_TRADES)):
        if excess == 0:
            break
        cell = cells[below(rng, len(cells))]
        old_rank = _count_below(spare, numbers[cell])
        while home[old_rank] != cell:  # past any other copies of the number
            old_rank += 1
        # A trade with the facing line is mirrored into this one, and so counts twice.
        wanted = numbers[cell] - (excess // 2 if with_facing else excess)
        # If there is no such number, go part of the way: taking the extremes would use them up.
        if wanted < spare[0]:
            wanted = spare[below(rng, old_rank + 1)]
        elif wanted > spare[-1]:
            wanted = spare[old_rank + below(rng, len(spare) - old_rank)]
        new_rank = _nearest_loose(square, wanted)
        if new_rank == _NONE:
            break
        excess += spare[new_rank] - spare[old_rank]
        _trade_places(square, old_rank, new_rank)
        if is_mirrored and new_rank != _opposite(spare, old_rank):
            _trade_places(square, _opposite(spare, old_rank), _opposite(spare, new_rank))
        if with_facing:
            excess = _excess(square, line)
    return excess == 0


@helper
def _trade_places(square: _DealtSquare, rank: int, other_rank: int) -> None:
    numbers, home = square.numbers, square.home
    home[rank], home[other_rank] = home[other_rank], home[rank]
    numbers[home[rank]] = square.spare[rank]
    numbers[home[other_rank]] = square.spare[other_rank]


@helper
def _count_below(rising: Array, number: int) -> int:
    """How many of some numbers in rising order are smaller than this one."""
    low, high = 0, len(rising)
    while low < high:
        middle = (low + high) // 2
        if rising[middle] < number:
            low = middle + 1
        else:
            high = middle
    return low


@helper
def _nearest_loose(square: _DealtSquare, wanted: int) -> int:
    """The rank of the loose number nearest to the wanted one, or `_NONE` if none is left."""
    freedom, spare, home = square.freedom, square.spare, square.home
    larger = _count_below(spare, wanted)
    smaller = larger - 1
    while larger < len(spare) or smaller >= 0:
        if smaller < 0 or (
            larger < len(spare) and spare[larger] - wanted <= wanted - spare[smaller]
        ):
            rank = larger
            larger += 1
        else:
            rank = smaller
            smaller -= 1
        if freedom[home[rank]] == LOOSE:
            return rank
    return _NONE


@helper
def _queue_wrong_rows(square: _DealtSquare, excess: Array, queue: Array) -> int:
    """Work out each row's excess, list the wrong rows in `queue`, and return how many they are."""
    count = 0
    for row in range(square.order // 2 if square.is_mirrored else square.order):
        excess[row] = _excess(square, row)
        if excess[row] != 0:
            queue[count] = row
            count += 1
    return count


@helper
def _balance(
    square: _DealtSquare, excess: Array, queue: Array, swaps: _RowSwaps, rng: Array, stop: Array
) -> bool:
    """Put the queue's rows right, last first, by swaps with the rows before. False if it gives up.

    The one row that remains is right by itself, since the excesses add up to 0. But in a mirrored
    square it is out by as much as the row that faces it.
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
            partner = _draw_partner(excess, row, queue[: unfinished - 1], rng)
            _exchange(square, excess, row, partner, swaps, rng)
            tries += 1
        elif any_finished and reopenings_left > 0:
            _reopen(queue, unfinished, rng)
            unfinished += 1
            reopenings_left -= 1
            tries = 0
        else:
            return False
    if square.is_mirrored and len(queue) > 0:
        return _balance_with_facing(square, excess, queue[0], swaps, rng)
    return True


@helper
def _balance_with_facing(
    square: _DealtSquare, excess: Array, row: int, swaps: _RowSwaps, rng: Array
) -> bool:
    """Put a row right by swaps with the one that faces it. False if it gives up.

    Each swap is mirrored into the same two rows, and so counts twice.
    """
    if excess[row] % 2 != 0:
        return False
    excess[row] //= 2
    for _ in range(_EXCHANGES * square.order):
        if excess[row] != 0:
            _exchange(square, excess, row, _opposite(excess, row), swaps, rng)
    return bool(excess[row] == 0)


@helper
def _draw_partner(excess: Array, row: int, others: Array, rng: Array) -> int:
    """One of the other rows: if luck allows, one that errs the other way, to keep errors small."""
    partner: int = others[below(rng, len(others))]
    for _ in range(_PARTNER_REDRAWS):
        if (excess[partner] > 0) == (excess[row] > 0):
            partner = others[below(rng, len(others))]
    return partner


@helper
def _reopen(queue: Array, unfinished: int, rng: Array) -> None:
    """Move a finished row to just before the last unfinished one, which gains it as a partner."""
    stuck_row = queue[unfinished - 1]
    drawn = unfinished + below(rng, len(queue) - unfinished)
    queue[unfinished - 1] = queue[drawn]
    queue[drawn] = queue[unfinished]
    queue[unfinished] = stuck_row


@helper
def _exchange(
    square: _DealtSquare, excess: Array, row: int, partner: int, swaps: _RowSwaps, rng: Array
) -> None:
    """Bring a row nearer its sum by swaps with a partner, and finish it if two more can."""
    order, numbers = square.order, square.numbers
    cols, gains, by_gain = swaps
    count = _list_open_columns(square, row, partner, cols)
    if count == 0:
        return
    slot_mask = len(by_gain) - 1
    start = below(rng, count)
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
    order, freedom = square.order, square.freedom
    are_facing = square.is_mirrored and row + partner == order - 1
    count = 0
    for col in range(order // 2 if are_facing else order):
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
    order, numbers = square.order, square.numbers
    here = row * order + col
    there = partner * order + col
    gain = numbers[there] - numbers[here]
    numbers[here], numbers[there] = numbers[there], numbers[here]
    if square.is_mirrored:
        here, there = _opposite(numbers, here), _opposite(numbers, there)
        numbers[here], numbers[there] = numbers[there], numbers[here]
    excess[row] += gain
    excess[partner] -= gain
