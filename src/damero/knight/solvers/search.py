"""The complete search, for boards of up to 62 free cells.

The free cells are numbered in reading order, and a set of them is the bits of an integer. The
search extends a path depth first, and turns back once the cells that are left cannot be one path.
"""

from typing import NamedTuple

import numpy as np

from damero.backends.bits import WORD, lowest, size
from damero.backends.kernels import Kernel, fast_view, helper, int_zeros, stopped
from damero.knight.problem import Problem
from damero.knight.solvers.graph import reach
from damero.model.budget import Budget
from damero.model.cell import Array
from damero.model.widths import require_fit

MOST_CELLS = WORD


class ExploredTours(NamedTuple):
    found: bool
    exhausted: bool  # whether it has tried every path, and so shown that there is no tour
    path: Array  # the cells of the tour, if it found one


def explore(free: Array, problem: Problem, nodes: int, budget: Budget) -> ExploredTours:
    """Search for a tour depth first, visiting at most `nodes` nodes."""
    cells = np.argwhere(free)
    require_fit(len(cells), MOST_CELLS)
    bit_of = {(row, col): 1 << number for number, (row, col) in enumerate(cells.tolist())}
    near = [sum(bit_of.get(other, 0) for other in reach(cell)) for cell in bit_of]
    anywhere = (1 << len(cells)) - 1
    firsts = anywhere if problem.start is None else bit_of[problem.start]
    lasts = anywhere if problem.end is None else bit_of[problem.end]
    if problem.is_cycle:  # it passes through every cell, so one start is enough
        first = lowest(firsts)
        firsts, lasts = 1 << first, near[first]
    arguments = np.array(near, np.int64), firsts, lasts, nodes
    found, exhausted, path = _walk.search(budget, *arguments, small=True)
    return ExploredTours(found, exhausted, cells[path])


@helper
def _onward(near: Array, cell: int, unvisited: int, lasts: int) -> int:
    """The cells worth moving to from a cell: none, if the unvisited ones cannot all be toured."""
    usable = unvisited | (1 << cell)
    dead_ends = 0  # a cell without both a way in and a way out can only be the last
    rest = unvisited
    while rest:
        other = lowest(rest)
        rest &= rest - 1
        if size(near[other] & usable) < 2:
            dead_ends |= 1 << other
    if size(dead_ends) > 1 or dead_ends & ~lasts or not unvisited & lasts:
        return 0
    return int(near[cell] & unvisited)


@Kernel
def _walk(
    near: Array, firsts: int, lasts: int, nodes: int, stop: Array
) -> tuple[bool, bool, Array]:
    """The fields of `ExploredTours`, for tours from one of `firsts` to one of `lasts`."""
    result = np.zeros(len(near), np.int64)
    path, near = fast_view(result), fast_view(near)
    untried = int_zeros(len(near) + 1)  # for each step of the path, the cells still to try there
    untried[0] = firsts
    unvisited = (1 << len(near)) - 1
    depth = 0
    while nodes and not stopped(stop):
        if not untried[depth]:
            depth -= 1
            if depth < 0:
                return False, True, result
            unvisited |= 1 << path[depth]
            continue
        nodes -= 1
        cell = lowest(untried[depth])
        untried[depth] ^= 1 << cell
        unvisited ^= 1 << cell
        path[depth] = cell
        depth += 1
        if not unvisited and lasts & (1 << cell):
            return True, False, result
        untried[depth] = _onward(near, cell, unvisited, lasts)
    return False, False, result
