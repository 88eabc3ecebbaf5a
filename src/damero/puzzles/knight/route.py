"""Shortest routes."""

import numpy as np

from damero.core import limits, memory
from damero.core.board import Board, free_grid, is_blocked
from damero.core.budget import Budget
from damero.core.cell import Array, Cell, among
from damero.core.notes import Note
from damero.core.outcome import Outcome, Refutation, Solution, certify
from damero.engines.bits import lowest
from damero.engines.kernels import Kernel, quick, stopped
from damero.puzzles.knight import graph, rules

UNREACHABLE = -1
_NEAR = 10  # only within this range of the goal can heading straight for it be a mistake
_MARGIN = 4


def route(board: Board, start: Cell, goal: Cell, budget: Budget) -> Outcome:
    for cell in (start, goal):
        if is_blocked(board, cell):
            return Refutation(Note("on-blocked-cell", [cell]))
    path = _on_open_board(board, start, goal, budget)
    # Holes never shorten a route, so one that misses them is still a shortest.
    if path is not None and among(path, board.blocked).any():
        path = _traced(distances(board, goal, budget), start)
    if path is None:
        return Refutation(Note("unreachable", [start, goal]), "breadth-first")
    certify(rules.route_faults(board, path, start, goal))
    return Solution(path, "breadth-first")


def everywhere(board: Board, start: Cell, budget: Budget) -> Outcome:
    if is_blocked(board, start):
        return Refutation(Note("on-blocked-cell", [start]))
    grid = distances(board, start, budget)
    certify(rules.distance_faults(board, grid, start))
    return Solution(grid, "breadth-first")


def _on_open_board(board: Board, start: Cell, goal: Cell, budget: Budget) -> Array | None:
    """Head for the goal until it is near, then search the few cells round about."""
    down, across = abs(goal.row - start.row), abs(goal.col - start.col)
    if min(board.rows, board.cols) == 1 and start != goal:
        return None
    moves = max(down // 2, across // 2, (down + across) // 3) + 1
    limits.ROUTE.enforce(moves)
    memory.require(60 * moves)
    far = _approach(*start, *goal, moves, small=moves <= graph.PLAIN_CELLS)
    ends = np.array([far[-1], goal], np.int64)
    corner = np.maximum(ends.min(axis=0) - _MARGIN, 0)
    window = np.minimum(ends.max(axis=0) + _MARGIN + 1, (board.rows, board.cols)) - corner
    here, there = (Cell(*cell) for cell in (ends - corner).tolist())
    near = _traced(distances(Board(*window), there, budget), here)
    return None if near is None else np.concatenate([far[:-1], near + corner])


@Kernel
def _approach(row: int, col: int, goal_row: int, goal_col: int, most: int) -> Array:
    path, length = np.empty((most + 1, 2), np.int64), 0
    while True:
        path[length, 0], path[length, 1], length = row, col, length + 1
        down, across = goal_row - row, goal_col - col
        if max(abs(down), abs(across)) <= _NEAR:
            return path[:length]
        # Level with the goal, the short leg goes whichever way stays on the board.
        row += (1 + (abs(down) > abs(across))) * (1 if down > 0 or row == 0 else -1)
        col += (2 - (abs(down) > abs(across))) * (1 if across > 0 or col == 0 else -1)


def _traced(to_goal: Array, start: Cell) -> Array | None:
    (rows, cols), (row, col) = to_goal.shape, start
    if to_goal[start] == UNREACHABLE:
        return None
    path = [(row, col)]
    for left in reversed(range(to_goal[start])):
        onward = graph.reach((row, col))
        row, col = next(
            (r, c) for r, c in onward if 0 <= r < rows and 0 <= c < cols and to_goal[r, c] == left
        )
        path.append((row, col))
    return np.array(path, np.int64)


def distances(board: Board, start: Cell, budget: Budget) -> Array:
    """The fewest moves from a free cell to each cell."""
    area = board.rows * board.cols
    limits.CELLS.enforce(area)
    memory.require(12 * area)
    moves, first = graph.moves_of(free_grid(board)), start.row * board.cols + start.col
    arguments = moves.ravel(), graph.strides(board.cols), first
    return _spread.search(budget, *arguments, small=area <= graph.PLAIN_CELLS).reshape(moves.shape)


@Kernel
def _spread(moves: Array, stride: Array, start: int, stop: Array) -> Array:
    result = np.full(len(moves), UNREACHABLE, np.int32)
    distance, queue = quick(result), quick(np.empty(len(moves), np.int32))
    moves, stride = quick(moves), quick(stride)
    distance[start], queue[0], head, tail = 0, start, 0, 1
    while head < tail and not stopped(stop):
        cell, head = queue[head], head + 1
        ways = int(moves[cell])
        while ways:
            other, ways = cell + stride[lowest(ways)], ways & (ways - 1)
            if distance[other] == UNREACHABLE:
                distance[other], queue[tail], tail = distance[cell] + 1, other, tail + 1
    return result
