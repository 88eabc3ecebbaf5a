"""The complete search for tours through numbered cells. It can pause.

Each cell has a domain, the steps that it may still hold, and the links that it may and must have.
Steps are counted from 0 here. A cell's colour fixes the parity of its step, so a domain has a bit
for every other step: bit `j` is step `2j + parity`. After each choice three rules are propagated.

- A step needs one neighbour for the step before it, and another for the step after.
- A cell has two links, or one at an end.
- Each step is in just one cell.

The search branches on the cell or the step that has the fewest choices for the dead ends that it
has met so far (dom/wdeg).
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from damero.backends.bits import lowest, size
from damero.backends.kernels import Kernel, fast_view, helper, int_zeros, stopped
from damero.backends.rng import shuffled
from damero.knight.problem import Clue
from damero.knight.solvers import graph
from damero.knight.solvers.graph import BACK, DIRECTION_COUNT
from damero.model.board import Board, free_grid
from damero.model.budget import Budget
from damero.model.cell import Array

_NO_CELL = -1
_NO_SCORE = 1e18


class _Cells(NamedTuple):
    """The free cells, which are numbered from 0 in the order in which ties are broken."""

    near: Array  # for each cell and then each direction, the cell one move away
    parity: Array
    first: Array  # the bit of the first step, if the cell may be a loose end that holds it
    last: Array  # and that of the last step
    wrap: int  # on a closed tour, the bit of the last step; otherwise 0


class _State(NamedTuple):
    """What is still possible for each cell."""

    domain: Array
    ways: Array  # the directions in which it may have a link
    fixed: Array  # those in which it must
    stale: Array  # whether it has to be revised


class _Trail(NamedTuple):
    """Where a search has got to."""

    saved: Array  # for each depth, the state before its choice
    chosen: Array  # for each depth, the cell of that choice, and then its step's bit
    weight: Array  # for each cell, one more than the dead ends that were seen at it


class ClueSearch:
    """The tours that keep some clues, which are all on free cells and of the right colours."""

    def __init__(self, board: Board, clues: Sequence[Clue], closed: bool, seed: int) -> None:
        free = free_grid(board)
        self._pairs = pairs = shuffled(np.argwhere(free), seed)
        count = len(pairs)
        number_at = np.zeros(free.shape, np.int64)
        number_at[*pairs.T] = np.arange(count, dtype=np.int64)
        places: Array = (pairs @ (board.cols, 1))[:, np.newaxis] + graph.strides(board.cols)
        (cell, step), *_ = clues
        parity = (pairs.sum(axis=1) + sum(cell) + step - 1) % 2
        last_bit = 1 << ((count - 1) // 2)
        first = np.where((parity == 0) & (not closed), 1, 0)
        last = np.where((parity == (count - 1) % 2) & (not closed), last_bit, 0)
        near = number_at.take(places, mode="clip").ravel()  # those off the board are never read
        self._cells = _Cells(near, parity, first, last, last_bit if closed else 0)

        domain = (1 << ((count + 1 - parity) // 2)) - 1
        for cell, step in clues:
            domain[number_at[cell]] = 1 << ((step - 1) // 2)
        ways = graph.moves_of(free)[*pairs.T].astype(np.int64)
        self._state = _State(domain, ways, np.zeros(count, np.int64), np.ones(count, np.int64))
        saved, chosen = np.zeros(3 * count * count, np.int64), np.zeros(2 * count, np.int64)
        self._trail = _Trail(saved, chosen, np.ones(count, np.int64))
        self._depth = 0

    @property
    def exhausted(self) -> bool:
        return self._depth < 0

    def advance(self, enough: int, nodes: int, budget: Budget) -> Array:
        """The cells of the next tours, in order: up to `enough`, from up to `nodes` choices."""
        arguments = self._cells, self._state, self._trail, self._depth, enough, nodes
        found = _advance.search(budget, *arguments, small=True)
        tours, self._state, self._trail, self._depth = found
        return np.asarray(self._pairs[tours])


@helper
def _touch(cells: _Cells, state: _State, cell: int, ways: int) -> None:
    """Have a cell revised, and its neighbours in these directions."""
    state.stale[cell] = 1
    while ways:
        state.stale[cells.near[DIRECTION_COUNT * cell + lowest(ways)]] = 1
        ways &= ways - 1


@helper
def _revise(cells: _Cells, state: _State, cell: int) -> bool:
    """Keep just the steps and the links that the cell's neighbours support. False at a dead end."""
    near, domain, wrap = cells.near, state.domain, cells.wrap
    own, ways, fixed = domain[cell], state.ways[cell], state.fixed[cell]
    is_odd = cells.parity[cell]
    entered, left = cells.first[cell], cells.last[cell]  # the steps with a way in, and a way out
    ends, supported, linked = entered | left, entered & left, own
    rest = ways
    while rest:
        way = rest & -rest
        rest ^= way
        theirs = domain[near[DIRECTION_COUNT * cell + lowest(way)]]
        if is_odd:
            coming, going = own & theirs, own & ((theirs >> 1) | (wrap if theirs & 1 else 0))
        else:
            coming, going = own & ((theirs << 1) | (1 if theirs & wrap else 0)), own & theirs
        if coming | going:
            supported |= (entered & going) | (left & coming)
            entered |= coming
            left |= going
            if fixed & way:
                linked &= coming | going
        else:
            ways ^= way
    steps = supported & linked
    if size(fixed) == 2:
        steps &= ~ends
    if not steps or fixed & ~ways or size(fixed) > 2:
        return False
    if size(fixed) == (2 if steps & ~ends else 1):
        ways = fixed
    elif size(ways) == (1 if steps & ends else 2):
        fixed = ways
    changed = (ways ^ state.ways[cell]) | (fixed ^ state.fixed[cell])
    if steps != own:
        domain[cell] = steps
        _touch(cells, state, cell, ways)
        state.stale[cell] = 0
    state.ways[cell], state.fixed[cell] = ways, fixed
    while changed:
        direction = lowest(changed)
        changed &= changed - 1
        other, back = near[DIRECTION_COUNT * cell + direction], 1 << (direction ^ BACK)
        if (ways >> direction) & 1:
            state.fixed[other] |= back
        else:
            state.ways[other] &= ~back
        state.stale[other] = state.stale[cell] = 1
    return True


@helper
def _all_different(cells: _Cells, state: _State, weight: Array, parity: int) -> bool:
    """Give each step of one parity to just one cell. False at a dead end."""
    domain, count = state.domain, len(weight)
    once = twice = taken = 0
    for cell in range(count):
        if cells.parity[cell] == parity:
            steps = domain[cell]
            twice |= once & steps
            once |= steps
            if not steps & (steps - 1):
                if taken & steps:
                    weight[cell] += 1
                    return False
                taken |= steps
    if size(once) != (count + 1 - parity) // 2:
        return False
    for cell in range(count):
        steps = domain[cell]
        if cells.parity[cell] == parity and steps & (steps - 1):
            alone = steps & ~twice  # the steps that no other cell can hold
            fewer = alone or steps & ~taken
            if not fewer or alone & (alone - 1):
                weight[cell] += 1
                return False
            if fewer != steps:
                domain[cell] = fewer
                _touch(cells, state, cell, state.ways[cell])
    return True


@helper
def _propagate(cells: _Cells, state: _State, weight: Array) -> bool:
    """Apply the rules until they change nothing. False at a dead end."""
    stale = state.stale
    while True:
        is_quiet = True
        for cell in range(len(weight)):
            if stale[cell]:
                stale[cell], is_quiet = 0, False
                if not _revise(cells, state, cell):
                    weight[cell] += 1
                    return False
        if is_quiet:
            return True
        for parity in range(2):
            if not _all_different(cells, state, weight, parity):
                return False


@helper
def _choice(
    cells: _Cells, state: _State, weight: Array, holders: Array, weights: Array
) -> tuple[int, int]:
    """The cell and the step's bit to try next; or no cell, if each has its step.

    `holders` and `weights` are room for a number for each step.
    """
    domain, count = state.domain, len(weight)
    for step in range(count):
        holders[step] = weights[step] = 0
    best, best_cell = _NO_SCORE, _NO_CELL
    for cell in range(count):
        steps = domain[cell]
        if steps & (steps - 1):
            if size(steps) < best * weight[cell]:
                best, best_cell = size(steps) / weight[cell], cell
            while steps:
                step = 2 * lowest(steps) + cells.parity[cell]
                steps &= steps - 1
                holders[step] += 1
                weights[step] += weight[cell]
    best_step = -1
    for step in range(count):
        if holders[step] and holders[step] ** 2 <= best * weights[step]:
            best, best_step = holders[step] ** 2 / weights[step], step
    if best_step < 0:
        return best_cell, domain[best_cell] & -domain[best_cell]
    bit, fewest = 1 << (best_step // 2), DIRECTION_COUNT + 1
    for cell in range(count):  # by Warnsdorff's rule
        spare = size(state.ways[cell] ^ state.fixed[cell])
        if domain[cell] & bit and cells.parity[cell] == best_step % 2 and spare < fewest:
            best_cell, fewest = cell, spare
    return best_cell, bit


@helper
def _save(state: _State, saved: Array, depth: int) -> None:
    count = len(state.domain)
    for cell in range(count):
        at = 3 * (depth * count + cell)
        saved[at] = state.domain[cell]
        saved[at + 1] = state.ways[cell]
        saved[at + 2] = state.fixed[cell]


@helper
def _restore(state: _State, saved: Array, depth: int) -> None:
    count = len(state.domain)
    for cell in range(count):
        at = 3 * (depth * count + cell)
        state.domain[cell] = saved[at]
        state.ways[cell] = saved[at + 1]
        state.fixed[cell] = saved[at + 2]
        state.stale[cell] = 0


@Kernel
def _advance(
    given: _Cells, start: _State, trail: _Trail, depth: int, enough: int, nodes: int, stop: Array
) -> tuple[Array, _State, _Trail, int]:
    """The next tours, and the state, the trail and the depth from which to go on."""
    start = _State(start.domain.copy(), start.ways.copy(), start.fixed.copy(), start.stale.copy())
    trail = _Trail(trail.saved.copy(), trail.chosen.copy(), trail.weight.copy())
    near, parity = fast_view(given.near), fast_view(given.parity)
    cells = _Cells(near, parity, fast_view(given.first), fast_view(given.last), given.wrap)
    domain, ways = fast_view(start.domain), fast_view(start.ways)
    state = _State(domain, ways, fast_view(start.fixed), fast_view(start.stale))
    saved, chosen, weight = fast_view(trail.saved), fast_view(trail.chosen), fast_view(trail.weight)
    count = len(weight)
    holders, weights = int_zeros(count), int_zeros(count)
    tours, found = np.empty((enough, count), np.int64), 0
    while depth >= 0 and found < enough and nodes > 0 and not stopped(stop):
        nodes -= 1
        cell, bit = _NO_CELL, 0
        if _propagate(cells, state, weight):
            cell, bit = _choice(cells, state, weight, holders, weights)
            if cell == _NO_CELL:
                for holder in range(count):
                    tours[found, 2 * lowest(domain[holder]) + parity[holder]] = holder
                found += 1
        if cell != _NO_CELL:
            _save(state, saved, depth)
            chosen[2 * depth], chosen[2 * depth + 1] = cell, bit
            depth += 1
            domain[cell] = bit
        else:  # take the last choice back, and rule it out
            depth -= 1
            if depth < 0:
                break
            _restore(state, saved, depth)
            cell = chosen[2 * depth]
            domain[cell] ^= chosen[2 * depth + 1]
        _touch(cells, state, cell, ways[cell])
    return tours[:found], start, trail, depth
