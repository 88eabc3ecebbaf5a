"""The complete search, for boards of up to 62 free cells: each set of cells is a bit mask."""

from typing import NamedTuple

import numpy as np

from damero.core.budget import Budget
from damero.core.cell import Array
from damero.core.widths import require_fit
from damero.engines.bits import WORD, lowest, size
from damero.engines.kernels import Kernel, helper, integers, quick, stopped
from damero.puzzles.knight.graph import reach
from damero.puzzles.knight.request import TourRequest

MOST_CELLS = WORD
UNLIMITED = 2**62


class Findings(NamedTuple):
    found: int  # numbered tours; a closed one counts once in each direction
    exhausted: bool
    path: Array  # the tour that made `enough`


def explore(free: Array, request: TourRequest, enough: int, nodes: int, budget: Budget) -> Findings:
    cells = np.argwhere(free)
    require_fit(len(cells), MOST_CELLS)
    bit = {(row, col): 1 << k for k, (row, col) in enumerate(cells.tolist())}
    near = [sum(bit.get(other, 0) for other in reach(cell)) for cell in bit]
    firsts, lasts = (bit[cell] if cell else 2 ** len(bit) - 1 for cell in request[1:])
    if request.is_cycle:
        firsts &= -firsts
        lasts = near[lowest(firsts)]
    arguments = np.array(near, np.int64), firsts, lasts, enough, nodes
    found, exhausted, path = _walk.search(budget, *arguments, small=True)
    return Findings(found, exhausted, cells[path])


@helper
def _onward(near: Array, cell: int, left: int, lasts: int) -> int:
    """The cells worth moving to. One with a single way in or out can only be the last."""
    dead, rest, around = 0, left, left | 1 << cell
    while rest:
        other, rest = lowest(rest), rest & (rest - 1)
        if size(near[other] & around) < 2:
            dead |= 1 << other
    if size(dead) > 1 or dead & ~lasts or not left & lasts:
        return 0
    return int(near[cell] & left)


@Kernel
def _walk(
    near: Array, firsts: int, lasts: int, enough: int, nodes: int, stop: Array
) -> tuple[int, bool, Array]:
    result, near = np.zeros(len(near), np.int64), quick(near)
    path, untried = quick(result), integers(len(near) + 1)
    untried[0], left, depth, found = firsts, (1 << len(near)) - 1, 0, 0
    while nodes and not stopped(stop):
        if not untried[depth]:
            depth -= 1
            if depth < 0:
                return found, True, result
            left |= 1 << path[depth]
            continue
        cell, nodes = lowest(untried[depth]), nodes - 1
        untried[depth] ^= 1 << cell
        path[depth], left, depth = cell, left ^ 1 << cell, depth + 1
        found += left == 0 and lasts >> cell & 1 == 1
        if found == enough:
            break
        untried[depth] = _onward(near, cell, left, lasts)
    return found, False, result
