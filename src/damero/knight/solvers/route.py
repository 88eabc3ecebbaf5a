"""Shortest routes.

Far from its goal the knight can simply head for it, so on a board without holes only the last few
moves need a search, however large the board is. If that route lands on a hole, a breadth-first
search of the whole board finds another.
"""

import numpy as np

from damero.backends import memory
from damero.backends.bits import lowest
from damero.backends.kernels import Kernel, fast_view, stopped
from damero.knight import rules
from damero.knight.solvers import graph
from damero.knight.solvers.graph import LONG_LEG, PLAIN_PASS_CELLS, SHORT_LEG
from damero.model import limits
from damero.model.board import Board, free_grid, is_blocked
from damero.model.budget import Budget
from damero.model.cell import Array, Cell, among, as_cells
from damero.model.notes import Note
from damero.model.outcome import Outcome, Refutation, Solution, certify

UNREACHABLE = -1
_NEAR_CELLS = 10  # only within this range of the goal can heading straight for it be a mistake
_MARGIN_CELLS = 4  # how far the last moves may stray from the rectangle between their ends
_ROUTE_BYTES_PER_MOVE = 60  # its cell as two int64, and the copies made in joining and checking
_DISTANCE_BYTES_PER_CELL = 12  # its distance, its place in the queue, and its moves


def route(board: Board, start: Cell, goal: Cell, budget: Budget) -> Outcome:
    """The cells of a shortest route from the start to the goal, or the reason why there is none."""
    for cell in (start, goal):
        if is_blocked(board, cell):
            return Refutation(Note("on-blocked-cell", [cell]))
    path = _on_open_board(board, start, goal, budget)
    # Holes never shorten a route, so one that misses them is still a shortest.
    if path is not None and among(path, board.blocked).any():
        path = _traced(distances(board, goal, budget), start)
    if path is None:
        return Refutation(Note("unreachable", [start, goal]), "breadth-first")
    return Solution(path, "breadth-first")


def everywhere(board: Board, start: Cell, budget: Budget) -> Outcome:
    """The grid of distances from the start, unless the start is a hole."""
    if is_blocked(board, start):
        return Refutation(Note("on-blocked-cell", [start]))
    grid = distances(board, start, budget)
    certify(rules.distance_faults(board, grid, start))
    return Solution(grid, "breadth-first")


def _on_open_board(board: Board, start: Cell, goal: Cell, budget: Budget) -> Array | None:
    """A shortest route if the board had no holes, or None if it would still have no route."""
    if min(board.rows, board.cols) == 1 and start != goal:
        return None
    moves = _most_approach_moves(start, goal)
    limits.ROUTE.enforce(moves)
    memory.require(_ROUTE_BYTES_PER_MOVE * moves)
    approach = _approach(*start, *goal, moves, small=moves <= PLAIN_PASS_CELLS)
    finish = _searched_nearby(board, Cell(*approach[-1].tolist()), goal, budget)
    return None if finish is None else np.concatenate([approach[:-1], finish])


def _most_approach_moves(start: Cell, goal: Cell) -> int:
    """A bound on the moves of the approach. Each gains a long leg one way, and both legs in all."""
    rows, cols = abs(goal.row - start.row), abs(goal.col - start.col)
    return max(rows // LONG_LEG, cols // LONG_LEG, (rows + cols) // (LONG_LEG + SHORT_LEG)) + 1


@Kernel
def _approach(row: int, col: int, goal_row: int, goal_col: int, most_moves: int) -> Array:
    """The cells of a path that heads from a cell for the goal, and ends once that is near."""
    path = np.empty((most_moves + 1, 2), np.int64)
    length = 0
    while True:
        path[length, 0], path[length, 1] = row, col
        length += 1
        down, right = goal_row - row, goal_col - col
        if max(abs(down), abs(right)) <= _NEAR_CELLS:
            return path[:length]
        if abs(down) > abs(right):
            row_leg, col_leg = LONG_LEG, SHORT_LEG
        else:
            row_leg, col_leg = SHORT_LEG, LONG_LEG
        # Level with the goal, the short leg goes whichever way stays on the board.
        row += row_leg if down > 0 or row == 0 else -row_leg
        col += col_leg if right > 0 or col == 0 else -col_leg


def _searched_nearby(board: Board, start: Cell, goal: Cell, budget: Budget) -> Array | None:
    """A shortest route between two close cells, found in a window round them that has no holes."""
    ends = np.array([start, goal], np.int64)
    top_left = np.maximum(ends.min(axis=0) - _MARGIN_CELLS, 0)
    beyond = np.minimum(ends.max(axis=0) + _MARGIN_CELLS + 1, (board.rows, board.cols))
    window = Board(*(beyond - top_left))
    start_in_window, goal_in_window = as_cells(ends - top_left)
    path = _traced(distances(window, goal_in_window, budget), start_in_window)
    return None if path is None else path + top_left


def _traced(to_goal: Array, start: Cell) -> Array | None:
    """A shortest route from the start, given each cell's distance to the goal; None if none."""
    if to_goal[start] == UNREACHABLE:
        return None
    rows, cols = to_goal.shape
    path = [start]
    for moves_left in reversed(range(to_goal[start])):
        closer = (
            cell
            for cell in graph.reach(path[-1])
            if 0 <= cell.row < rows and 0 <= cell.col < cols and to_goal[cell] == moves_left
        )
        path.append(next(closer))
    return np.array(path, np.int64)


def distances(board: Board, start: Cell, budget: Budget) -> Array:
    """A grid of the fewest moves from a free cell to each cell, or UNREACHABLE."""
    area = board.rows * board.cols
    limits.CELLS.enforce(area)
    memory.require(_DISTANCE_BYTES_PER_CELL * area)
    moves = graph.moves_of(free_grid(board))
    arguments = moves.ravel(), graph.strides(board.cols), graph.place_of(start, board.cols)
    return _spread.search(budget, *arguments, small=area <= PLAIN_PASS_CELLS).reshape(moves.shape)


@Kernel
def _spread(moves: Array, stride: Array, start: int, stop: Array) -> Array:
    """Each cell's distance from the start, by a breadth-first search."""
    result = np.full(len(moves), UNREACHABLE, np.int32)
    queue = fast_view(np.empty(len(moves), np.int32))
    distance, moves, stride = fast_view(result), fast_view(moves), fast_view(stride)
    distance[start] = 0
    queue[0] = start
    head, tail = 0, 1
    while head < tail and not stopped(stop):
        cell = queue[head]
        head += 1
        ways = int(moves[cell])
        while ways:
            other = cell + stride[lowest(ways)]
            ways &= ways - 1
            if distance[other] == UNREACHABLE:
                distance[other] = distance[cell] + 1
                queue[tail] = other
                tail += 1
    return result
