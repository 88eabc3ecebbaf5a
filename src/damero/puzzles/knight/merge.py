"""The fast search: cover the board by cycles, and merge them into one.

Two links of different cycles that lie side by side change partners. A cycle that has no such pair
is shaken: links are exchanged round a short loop that leaves it, or an open tour's end is moved
into it. When there is no cover there is no tour, but being stuck proves nothing.
"""

from itertools import product
from typing import NamedTuple

import numpy as np

from damero.core.budget import Budget
from damero.core.cell import Array
from damero.engines.bits import lowest, size
from damero.engines.chance import any_bit, below
from damero.engines.kernels import Kernel, helper, integers, quick, stopped
from damero.puzzles.knight.cover import Graph, cover
from damero.puzzles.knight.graph import BACK, DIRECTIONS, SEARCHED_PLAINLY, flip, strides

MERGED, STUCK, NO_COVER = range(3)
_LOOP_CELLS = 400  # how far to look for a loop


class Problem(NamedTuple):
    """Grids: the possible moves, those that must be used, and each cell's number of links."""

    moves: Array
    fixed: Array
    demand: Array
    loose_ends: int  # how many cells of the search's choosing may lack a link


def _closing() -> Array:
    """For links a→b and x→y, and a move a→x: the direction from b to y, or -1."""
    gaps = ((q[0] + r[0] - p[0], q[1] + r[1] - p[1]) for p, q, r in product(DIRECTIONS, repeat=3))
    return np.array(
        [DIRECTIONS.index(g) if g in DIRECTIONS else -1 for g in gaps], np.int64
    ).reshape(8, 8, 8)


_CLOSING = _closing()


def weave(problem: Problem, dice: Array, rounds: int, budget: Budget) -> tuple[int, Array]:
    """How it ended, and the links."""
    moves, fixed, demand, loose_ends = problem
    rows, cols = (np.arange(length, dtype=np.int64) % 2 == 0 for length in moves.shape)
    light = (rows[:, None] == cols).ravel()
    signed = (grid.astype(np.int16).ravel() for grid in (moves, fixed, demand))
    graph = *signed, strides(moves.shape[1])
    needed = int(demand.sum()) - loose_ends
    arguments = graph, light, _CLOSING, needed, loose_ends, rounds, dice
    ending, links = _weave.search(budget, *arguments, small=moves.size <= SEARCHED_PLAINLY)
    return ending, links.astype(np.uint8).reshape(moves.shape)


@helper
def _label(graph: Graph, links: Array, part: Array, sizes: Array) -> int:
    """Point each cell at the first of its cycle or path, and return how many of those there are."""
    _, _, demand, stride = graph
    parts = 0
    for cell in range(len(links)):
        part[cell] = -1
    for first in range(len(links)):
        if demand[first] and part[first] < 0:
            part[first], sizes[first], parts, ways = first, 1, parts + 1, links[first]
            while ways:
                cell, onward, ways = first, ways & -ways, ways & (ways - 1)
                while onward and part[cell + stride[lowest(onward)]] < 0:
                    cell += stride[lowest(onward)]
                    onward = links[cell] & ~(1 << (lowest(onward) ^ BACK))
                    part[cell] = first
                    sizes[first] += 1
    return parts


@helper
def _root(part: Array, cell: int) -> int:
    while part[cell] != cell:
        part[cell] = part[part[cell]]
        cell = part[cell]
    return cell


@helper
def _join(graph: Graph, links: Array, closing: Array, cell: int, way: int) -> bool:
    """Link the cell to its neighbour in another cycle, if the links that this frees can pair up."""
    moves, fixed, demand, stride = graph
    other = cell + stride[way]
    theirs = links[other] & ~fixed[other]
    while theirs:
        dropped, theirs = lowest(theirs), theirs & (theirs - 1)
        mine, joined = links[cell] & ~fixed[cell], size(links[cell]) < demand[cell]
        while mine and not joined:  # a loose end has no link to give up
            own, mine = lowest(mine), mine & (mine - 1)
            across = closing[own, way, dropped]
            if across >= 0 and moves[cell + stride[own]] >> across & 1:
                flip(links, stride, cell + stride[own], across)
                flip(links, stride, cell, own)
                joined = True
        if joined:
            flip(links, stride, other, dropped)
            flip(links, stride, cell, way)
            return True
    return False


@helper
def _merge(graph: Graph, links: Array, closing: Array, part: Array, sizes: Array) -> int:
    """One pass over the board. Returns how many merges it made."""
    moves, _, _, stride = graph
    merges = 0
    for cell in range(len(links)):
        ways = moves[cell] & ~links[cell]
        while ways:
            way, ways = lowest(ways), ways & (ways - 1)
            mine, theirs = _root(part, cell), _root(part, cell + stride[way])
            if mine != theirs and _join(graph, links, closing, cell, way):
                if sizes[mine] > sizes[theirs]:
                    mine, theirs = theirs, mine
                part[mine], merges = theirs, merges + 1
                sizes[theirs] += sizes[mine]
    return merges


@helper
def _shake(graph: Graph, links: Array, start: int, came: Array, queue: Array, dice: Array) -> None:
    """Exchange used and unused moves round a short loop through the cell, if there is one."""
    moves, fixed, _, stride = graph
    unused = moves[start] & ~links[start]
    queue[0], head, tail = 2 * start, 0, 1  # an odd entry leaves by a link
    while unused and head < tail < _LOOP_CELLS and not came[start]:
        cell, by_link, head = queue[head] // 2, queue[head] % 2, head + 1
        ways = links[cell] & ~fixed[cell] if by_link else moves[cell] & ~links[cell]
        if head == 1:
            ways = 1 << any_bit(dice, unused)
        while ways:
            way = any_bit(dice, ways)
            other, ways = cell + stride[way], ways ^ 1 << way
            if not came[other]:
                came[other], queue[tail], tail = 1 + (way ^ BACK), 2 * other + 1 - by_link, tail + 1
    cell = start
    while came[start]:
        flip(links, stride, cell, came[cell] - 1)
        cell += stride[came[cell] - 1]
        if cell == start:
            break
    for k in range(tail):
        came[queue[k] // 2] = 0


@helper
def _move_end(graph: Graph, links: Array, pinned: Array, cell: int, dice: Array) -> None:
    """Make the cell one of the loose ends, and release another. -1 only releases."""
    _, fixed, demand, stride = graph
    slot = below(dice, len(pinned))
    if pinned[slot] >= 0:
        demand[pinned[slot]], pinned[slot] = 2, -1
    if cell >= 0 and demand[cell] == 2 and links[cell] & ~fixed[cell]:
        flip(links, stride, cell, any_bit(dice, links[cell] & ~fixed[cell]))
        demand[cell], pinned[slot] = 1, cell


@Kernel
def _weave(
    given: Graph,
    light: Array,
    closing: Array,
    needed: int,
    loose_ends: int,
    rounds: int,
    dice: Array,
    stop: Array,
) -> tuple[int, Array]:
    graph = quick(given[0]), quick(given[1]), quick(given[2].copy()), quick(given[3])
    result, blank = given[1].copy(), np.zeros(len(light), np.int32)
    links, light, closing, dice = quick(result), quick(light), quick(closing), quick(dice.copy())
    part, sizes, came = quick(blank), quick(blank.copy()), quick(np.zeros(len(light), np.int8))
    queue, pinned = integers(_LOOP_CELLS + 8), quick(np.full(loose_ends, -1, np.int64))
    if 2 * cover(graph, links, light, part, sizes, dice, stop) < needed:
        return NO_COVER, result
    fewest, stalled = len(light), 0
    for _ in range(rounds):
        parts, merges = _label(graph, links, part, sizes), 1
        while parts > 1 and merges and not stopped(stop):
            merges = _merge(graph, links, closing, part, sizes)
            parts -= merges
        if parts == 1 or stopped(stop):
            return MERGED, result
        fewest, stalled = min(fewest, parts), stalled + 1 if parts >= fewest else 0
        largest = stray = strays = 0
        for cell in range(len(links)):
            if part[cell] == cell and (part[largest] != largest or sizes[cell] > sizes[largest]):
                largest = cell
        for cell in range(len(links)):
            if part[cell] >= 0 and _root(part, cell) != largest:
                strays += 1
                stray = cell if below(dice, strays) == 0 else stray
                if below(dice, sizes[_root(part, cell)]) < 2:
                    _shake(graph, links, cell, came, queue, dice)
        if loose_ends and stalled % 3 == 2:
            _move_end(graph, links, pinned, stray, dice)
            while 2 * cover(graph, links, light, part, sizes, dice, stop) < needed:
                if stopped(stop):
                    return STUCK, result
                _move_end(graph, links, pinned, -1, dice)
    return STUCK, result
