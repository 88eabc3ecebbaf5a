"""A search that goes through every tour from one cell, on a board of any size, and can pause.

It extends a path depth first. A cell is *tight* once it has at most one unvisited neighbour: then
it must be the next cell or the last, and that rules out most dead ends long before they are met.
"""

from typing import NamedTuple

import numpy as np

from damero.backends.bits import lowest, size
from damero.backends.kernels import Kernel, fast_view, helper, stopped
from damero.knight.solvers.graph import BACK
from damero.model.budget import Budget
from damero.model.cell import Array

NO_CELL = -1
_JUST_ARRIVED = -1
_POLL_NODES = 256  # between two looks at the stop flag


class Course(NamedTuple):
    """The board as a walk sees it. All but `stride` are flattened grids, as `graph` describes."""

    moves: Array
    stride: Array
    may_end: Array  # whether a cell may be the last
    favoured: Array  # the directions to try first from a cell


class _Trail(NamedTuple):
    """Where a walk has got to. All but `open_ways` have a number for each step of the path."""

    path: Array
    untried: Array  # the directions still to try from its cell, or _JUST_ARRIVED
    tight: Array  # the directions from its cell to tight ones
    last: Array  # the cell that is by then bound to be the last, or NO_CELL
    open_ways: Array  # for each cell of the board, the directions to its unvisited neighbours


class TourWalk:
    """The tours of so many cells from a start, and to an end unless that is NO_CELL."""

    def __init__(self, course: Course, cells: int, start: int, end: int) -> None:
        path, untried, tight, last = np.zeros((4, cells), np.int64)
        path[0], untried[0], last[0] = start, _JUST_ARRIVED, end
        self._course = course
        self._trail = _Trail(path, untried, tight, last, course.moves.astype(np.int64))
        self._depth = 0

    @property
    def exhausted(self) -> bool:
        return self._depth < 0

    def advance(self, enough: int, nodes: int, budget: Budget) -> Array:
        """The places of the next tours, a row each: up to `enough`, from up to `nodes` steps."""
        arguments = self._course, self._trail, self._depth, enough, nodes
        tours, self._trail, self._depth = _advance.search(budget, *arguments, small=True)
        return tours


@helper
def _flip(moves: Array, stride: Array, open_ways: Array, cell: int) -> None:
    """Close the ways to a cell as it is visited, or open them again as it is given back."""
    ways = int(moves[cell])
    while ways:
        direction = lowest(ways)
        ways &= ways - 1
        open_ways[cell + stride[direction]] ^= 1 << (direction ^ BACK)


@helper
def _onward(
    stride: Array, may_end: Array, open_ways: Array, cell: int, last: int, cells_left: int
) -> tuple[int, int]:
    """The directions worth taking from a cell, and those that lead to tight cells."""
    ways = rest = open_ways[cell]
    if cells_left == 1:  # there is nothing to look ahead to
        return ways, 0
    tight = urgent = 0  # an urgent cell is tight, and cannot be the last
    while rest:
        direction = lowest(rest)
        rest &= rest - 1
        other = cell + stride[direction]
        if not open_ways[other]:  # it could be neither left now nor reached later
            return 0, 0
        if other == last:  # it must wait
            ways ^= 1 << direction
        elif size(open_ways[other]) == 1:
            tight |= 1 << direction
            if last != NO_CELL or not may_end[other]:
                urgent |= 1 << direction
    # Only one tight cell can be next, and only one can be last.
    if size(urgent) > 1 or size(tight) > 2:
        return 0, 0
    if urgent:
        return urgent, tight
    if size(tight) == 2:
        return tight, tight
    return ways, tight


@Kernel
def _advance(
    course: Course, trail: _Trail, depth: int, enough: int, nodes: int, stop: Array
) -> tuple[Array, _Trail, int]:
    """The next tours, and the trail and the depth from which to go on."""
    trail = _Trail(
        trail.path.copy(),
        trail.untried.copy(),
        trail.tight.copy(),
        trail.last.copy(),
        trail.open_ways.copy(),
    )
    path, untried, tight = fast_view(trail.path), fast_view(trail.untried), fast_view(trail.tight)
    last, open_ways = fast_view(trail.last), fast_view(trail.open_ways)
    moves, stride = fast_view(course.moves), fast_view(course.stride)
    may_end, favoured = fast_view(course.may_end), fast_view(course.favoured)
    tours = np.empty((enough, len(path)), np.int64)
    found = 0
    while depth >= 0 and found < enough and nodes > 0:
        cell = path[depth]
        if untried[depth] == _JUST_ARRIVED:
            nodes -= 1
            if nodes % _POLL_NODES == 0 and stopped(stop):
                break
            _flip(moves, stride, open_ways, cell)
            cells_left = len(path) - 1 - depth
            onward = _onward(stride, may_end, open_ways, cell, last[depth], cells_left)
            untried[depth], tight[depth] = onward
            if cells_left == 0:
                for step in range(len(path)):
                    tours[found, step] = path[step]
                found += 1
        if not untried[depth]:
            _flip(moves, stride, open_ways, cell)
            depth -= 1
            continue
        direction = lowest((untried[depth] & favoured[cell]) or untried[depth])
        untried[depth] ^= 1 << direction
        passed_over = tight[depth] & ~(1 << direction)
        depth += 1
        path[depth] = cell + stride[direction]
        untried[depth] = _JUST_ARRIVED
        last[depth] = cell + stride[lowest(passed_over)] if passed_over else last[depth - 1]
    return tours[:found], trail, depth
