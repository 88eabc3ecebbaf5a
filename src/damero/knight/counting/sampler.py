"""The moves of a population of tours: on to a neighbour, in proportion to the guide.

A cell's *degree* is its neighbours that are unvisited, or are where the knight is. The *guide* is a
product over the unvisited cells, of a weight that grows with the ways to choose the cell's links.

A cycle is grown as a path from one cell to a copy of it. A path with no chosen end starts on one
colour, and one with only its end chosen is grown from there.
"""

from enum import IntEnum
from math import inf, log
from typing import NamedTuple

import numpy as np

from damero.backends.kernels import Kernel, fast_view, helper, int_zeros, stopped, unsigned
from damero.backends.rng import fraction
from damero.knight.problem import Problem
from damero.knight.solvers import graph, reasons
from damero.knight.solvers.links import prepared
from damero.model import limits
from damero.model.board import free_grid
from damero.model.budget import Budget
from damero.model.cell import Array
from damero.model.notes import Note
from damero.model.outcome import Refutation
from damero.solving.population import Sampler, States

_WIDTH = graph.DIRECTION_COUNT + 1  # neighbours of a cell, with the copy of a cycle's first
_VISITED = 16  # in place of a degree; the number of the neighbour that came next is added to it
_HEAD, _DEAD_ENDS = range(2)  # where the knight is, and the cells of degree 1
_MOVE_SECONDS = 1e-7
_POWER = 0.43  # of a cell's ways. A link has two cells, which suggests a half; trials chose this
_DEAD_END_WEIGHT = 0.3


class _Role(IntEnum):
    PASSED = 0  # the tour must go through it
    MAY_END = 1
    END = 2


class _Graph(NamedTuple):
    near: Array  # each cell's neighbours, filled up with a cell that is always visited
    roles: Array
    weights: Array  # by role and degree


def _weights() -> Array:
    degrees = np.arange(_WIDTH + 1, dtype=np.float64)
    passed = (degrees * (degrees - 1) / 2) ** _POWER
    return np.stack([passed, np.where(degrees == 1, _DEAD_END_WEIGHT, passed), degrees**_POWER])


def sampler(problem: Problem, budget: Budget) -> Sampler | Note:
    if reason := reasons.at_a_glance(problem):
        return reason
    limits.COUNTING_CELLS.enforce(problem.board.rows * problem.board.cols)
    free = free_grid(problem.board)
    if free.sum() == 1:  # which no reason is meant for
        return Tours(Problem(problem.board), free, graph.moves_of(free))
    possible = prepared(problem, budget)
    if isinstance(possible, Refutation):
        return possible.reason
    return Tours(problem, free, possible.moves)


class Tours(Sampler):
    drawing_size, plain_slowdown = 120, 200

    def __init__(self, problem: Problem, free: Array, moves: Array) -> None:
        cols = self._cols = problem.board.cols
        near = graph.neighbours(free, moves)
        self._places = np.array(list(near), np.int64)
        numbers = {place: number for number, place in enumerate(near)}
        lists = [[numbers[other] for other in own] for own in near.values()]
        ends = [numbers[graph.place_of(cell, cols)] for cell in problem.chosen]
        self._is_backwards = problem.start is None and bool(ends)
        self._log_times = 0.0
        if problem.is_cycle:
            first = min(ends or range(len(lists)), key=lambda number: len(lists[number]))
            ends, self._log_times = [first, len(lists)], -log(2)  # it is found both ways round
            for number in lists[first]:
                lists[number].append(len(lists))
            lists.append(lists[first])
        self.steps = len(lists) - 1
        roles = np.full(len(lists) + 1, _Role.PASSED, np.int64)
        self._starts = np.array(ends[:1], np.int64)
        if len(ends) == 2:
            roles[ends[1]] = _Role.END
        else:
            self._allow_loose_ends(roles[:-1], np.add(*np.divmod(self._places, cols)) % 2)
        filled = [own + [len(lists)] * (_WIDTH - len(own)) for own in lists]
        self._graph = _Graph(np.array(filled, np.int64), roles, _weights())
        self._degrees = np.array([*map(len, lists), _VISITED], np.uint8)
        self.member_bytes = len(self._degrees)
        self.member_seconds = _MOVE_SECONDS * len(lists)

    def _allow_loose_ends(self, roles: Array, colours: Array) -> None:
        """The knight changes colour at each move, so one end's colour settles the other's."""
        if len(self._starts):
            first = colours[self._starts[0]]
        else:
            first = np.bincount(colours).argmax()
            self._starts = np.flatnonzero(colours == first)
            self._log_times = log(2) * (self.steps % 2)  # their reverses start on the other colour
        roles[colours == (first + self.steps) % 2] = _Role.MAY_END

    def begin(self, size: int, rng: np.random.Generator, small: bool) -> tuple[States, Array]:
        degrees, roles = self._degrees[:-1], self._graph.roles[:-1]
        weights = self._graph.weights[roles, degrees]
        is_stuck, is_dead_end = weights == 0, (degrees == 1) & (roles == _Role.MAY_END)
        weights[is_stuck] = 1
        # Each start is drawn in proportion to its guide, in which it is the one cell left out.
        dead_ends = is_dead_end.sum() - is_dead_end[self._starts]
        is_sound = (is_stuck.sum() == is_stuck[self._starts]) & (dead_ends <= 1)
        chances = is_sound / weights[self._starts]
        if not chances.any():
            return (), np.full(size, -inf, np.float64)
        drawn = rng.choice(len(chances), size, p=chances / chances.sum())
        starts = self._starts[drawn].astype(np.int64)
        knights = np.stack([starts, dead_ends[drawn]], axis=1, dtype=np.int64)
        states = np.tile(self._degrees, (size, 1)), knights, starts
        log_guide = np.log(weights).sum() + log(chances.sum()) + self._log_times
        return states, np.full(size, log_guide, np.float64)

    def move(self, states: States, step: int, rng: Array, small: bool, stop: Array) -> Array:
        is_last = step == self.steps - 1
        factors = _jump(self._graph, states[0], states[1], is_last, rng, stop, small=small)
        with np.errstate(divide="ignore"):
            return np.asarray(np.log(factors))

    def solutions(self, states: States) -> Array:
        degrees, _, cells = states
        members, path = np.arange(len(cells), dtype=np.int64), [cells]
        for _ in range(len(self._places) - 1):
            path.append(self._graph.near[path[-1], degrees[members, path[-1]] - _VISITED])
        places = self._places[np.stack(path[::-1] if self._is_backwards else path, axis=1)]
        return np.stack(np.divmod(places, self._cols), axis=-1)


@Kernel
def _jump(
    board: _Graph, degrees: Array, knights: Array, is_last: bool, rng: Array, stop: Array
) -> Array:
    """Move each member's knight, and give the sum of the guides that its choices would have."""
    factors = np.zeros(len(degrees), np.float64)
    near, roles, weights = fast_view(board.near), fast_view(board.roles), fast_view(board.weights)
    degrees, knights = fast_view(degrees), fast_view(knights)
    ways, sums = int_zeros(_WIDTH), fast_view(np.zeros(_WIDTH, np.float64))
    for member in range(len(degrees)):
        if stopped(stop):
            break
        head, choices = knights[member, _HEAD], 0
        for way in range(_WIDTH):
            ways[choices] = way
            choices += int(degrees[member, unsigned(near[head, way])] < _VISITED)
        # Every neighbour loses the knight's cell. She must go to any that cannot spare it.
        kept, stuck, dead_ends = 1.0, 0, knights[member, _DEAD_ENDS]
        for choice in range(choices):
            cell = unsigned(near[head, ways[choice]])
            role, degree = roles[cell], degrees[member, cell]
            after = weights[role, degree - 1]
            kept *= (after if after else 1.0) / weights[role, degree]
            stuck += int(after == 0)
            dead_ends += int(degree == 2) * int(role == _Role.MAY_END)
        total = 0.0
        for choice in range(choices):
            cell = unsigned(near[head, ways[choice]])
            role, degree = roles[cell], degrees[member, cell]
            after = weights[role, degree - 1]
            is_sound = stuck == int(after == 0) and dead_ends - _was_dead_end(role, degree) <= 1
            if is_sound and (is_last or (degree > 1 and role != _Role.END)):
                total += 1 / after if after else 1.0
            sums[choice] = total
        if not total:
            continue
        factors[member] = kept * total
        drawn, chosen = total * fraction(rng), 0
        for choice in range(choices):
            chosen += int(sums[choice] <= drawn)
        goal = near[head, ways[chosen]]
        knights[member, _DEAD_ENDS] = dead_ends - _was_dead_end(roles[goal], degrees[member, goal])
        knights[member, _HEAD], degrees[member, head] = goal, _VISITED + ways[chosen]
        for choice in range(choices):
            degrees[member, unsigned(near[head, ways[choice]])] -= 1
    return factors


@helper
def _was_dead_end(role: int, degree: int) -> int:
    """1 if a neighbour of the knight's was counted among the dead ends that she would leave."""
    return int(degree <= 2) * int(role == _Role.MAY_END)
