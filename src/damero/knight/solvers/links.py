"""The links that each cell needs and may have, once the forced moves are made."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from damero.backends import memory
from damero.knight.problem import Problem
from damero.knight.solvers import graph, reasons
from damero.model.board import free_grid
from damero.model.budget import Budget
from damero.model.cell import Array
from damero.model.notes import Note
from damero.model.outcome import Refutation

_SEARCH_BYTES_PER_CELL = 40  # these grids, and the working copies that the searches make
_FORCING_PASSES = 30  # over the whole board; forcing only helps, so it need not run to its end


class Links(NamedTuple):
    """Grids with the shape of the board, and the freedom that is left in choosing the ends."""

    moves: Array  # the directions in which a cell may have a link
    fixed: Array  # those in which it must
    demand: Array  # how many links it needs: 0 at a hole, 1 at a chosen end, and otherwise 2
    loose_ends: int  # how many cells of the search's choosing may lack a link

    @property
    def free(self) -> Array:
        return self.demand > 0


def demand_of(free: Array, ends: Sequence[tuple[int, int]]) -> Array:
    """How many links each cell has, in a tour of the free cells with these ends."""
    demand = np.zeros(free.shape, np.uint8)
    demand[free] = 2
    for cell in ends:
        demand[cell] = 1
    return demand


def prepared(problem: Problem, budget: Budget) -> Links | Refutation:
    """The moves that a tour may and must make, or a plain reason why there is no tour."""
    board = problem.board
    memory.require(_SEARCH_BYTES_PER_CELL * board.rows * board.cols)
    free = free_grid(board)
    moves = graph.moves_of(free)
    if reason := reasons.against_neighbours(free, moves, problem):
        return Refutation(reason)
    if reason := reasons.against_shape(free, moves, problem.is_cycle, budget):
        return Refutation(reason)

    demand = demand_of(free, problem.ends)
    if problem.loose_ends:  # any cell might be an end, so no move is forced
        return Links(moves, np.zeros_like(moves), demand, problem.loose_ends)

    moves, fixed = _forced(moves, demand)
    if reason := reasons.against_crowding(fixed, demand):
        return Refutation(reason, is_terse=True)
    if fixed.any():
        reason = reasons.against_shape(free, moves, problem.is_cycle, budget)
        if reason:
            return Refutation(Note("forced-moves", reason.cells, why=reason), is_terse=True)
    return Links(moves, fixed, demand, loose_ends=0)


def _forced(moves: Array, demand: Array) -> tuple[Array, Array]:
    """The moves that are still possible, and those that a tour must make.

    A cell with no move to spare must make them all, and one whose forced moves meet its demand can
    make no other. Each of the two may set off the other.
    """
    fixed = np.zeros_like(moves)
    for _ in range(_FORCING_PASSES):
        needed = np.where(np.bitwise_count(moves) <= demand, moves, 0)
        needed |= graph.mirrored(needed) | fixed
        if np.array_equal(needed, fixed):
            break
        fixed = needed
        kept = np.where(np.bitwise_count(fixed) >= demand, fixed, moves)
        moves = kept & graph.mirrored(kept)
    return moves, fixed
