"""Every tour, a batch at a time.

A plain search could wander for ever on a large board. So the first walk follows a tour that the
portfolio has found, and meets the others as it turns back from there.
"""

from collections.abc import Iterator

import numpy as np

from damero.backends.workers import within
from damero.knight.counting.walk import NO_CELL, Course, TourWalk
from damero.knight.problem import Problem
from damero.knight.solvers import graph, portfolio, reasons
from damero.model import limits
from damero.model.board import Board, free_grid
from damero.model.budget import Budget
from damero.model.cell import Array, Cell, as_cells
from damero.model.outcome import Refutation
from damero.solving.portfolio import in_batches

_BATCH_CELLS = 2**16  # in all the tours of the largest batch


def batches(problem: Problem, budget: Budget) -> Iterator[Array | Refutation]:
    """The tours that `count` counts, as M×K×2 arrays. No tour is sought until one is wanted."""
    if reason := reasons.at_a_glance(problem):
        return iter([Refutation(reason)])
    limits.LISTING_CELLS.enforce(problem.board.rows * problem.board.cols)
    return _from_a_first_tour(problem, budget)


def _from_a_first_tour(problem: Problem, budget: Budget) -> Iterator[Array | Refutation]:
    first = within(budget, lambda: portfolio.tour(problem, budget))
    if isinstance(first, Refutation):
        yield first
        return
    backwards = problem.start is None and problem.end is not None
    guide = portfolio.as_path(first.value)[:: -1 if backwards else 1]
    for walk in _walks(problem, guide):
        for places in in_batches(walk, _BATCH_CELLS // len(guide), budget):
            in_order = places[:, ::-1] if backwards else places
            yield np.stack(np.divmod(in_order, problem.board.cols), -1)


def _walks(problem: Problem, guide: Array) -> Iterator[TourWalk]:
    """Walks that between them meet each tour once. If just one end is chosen, they start there."""
    board = problem.board
    free = free_grid(board)
    moves, favoured = graph.moves_of(free), _directions_along(guide, board)
    is_light = np.indices(free.shape, np.int64).sum(axis=0) % 2 == 0
    first, last = as_cells(guide[[0, -1]])

    def walk(start: Cell, end: Cell | None) -> TourWalk:
        ends_on_light = reasons.is_light(start) == (len(guide) % 2 == 1)
        may_end = is_light == ends_on_light
        course = Course(moves.flatten(), graph.strides(board.cols), may_end.ravel(), favoured)
        end_place = NO_CELL if end is None else graph.place_of(end, board.cols)
        return TourWalk(course, len(guide), graph.place_of(start, board.cols), end_place)

    if problem.is_cycle:
        # The cycles that come back by each move in turn. Later ones may not use that move at all.
        for end in dict.fromkeys([last, *graph.reach(first)]):
            if end in board and free[end]:
                graph.toggle(moves, (first, end))
                yield walk(first, end)
    elif problem.ends:
        yield walk(first, None if problem.loose_ends else last)
    else:
        for start in dict.fromkeys([first, *as_cells(np.argwhere(free))]):
            if not reasons.at_a_glance(Problem(board, start=start)):
                yield walk(start, None)


def _directions_along(path: Array, board: Board) -> Array:
    """A flattened grid of the direction in which the path leaves each cell."""
    directions = np.zeros((board.rows, board.cols), np.uint8)
    for direction, offset in enumerate(graph.DIRECTIONS):
        goes_that_way = (np.diff(path, axis=0) == offset).all(axis=1)
        directions[*path[:-1][goes_that_way].T] = 1 << direction
    return directions.ravel()
