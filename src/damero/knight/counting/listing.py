"""Every tour, a batch at a time.

A plain search could wander for ever on a large board. So the first walk follows a tour that the
portfolio has found, and meets the others as it turns back from there.
"""

from collections.abc import Iterator

import numpy as np

from damero.knight import rules
from damero.knight.counting.walk import NO_CELL, Course, TourWalk
from damero.knight.problem import TourRequest
from damero.knight.solvers import graph, reasons
from damero.model.board import Board, free_grid
from damero.model.budget import Budget
from damero.model.cell import Array, Cell, as_cells
from damero.model.outcome import certify

_BATCH_GROWTH = 4  # batches start at one tour, so that the first ones come at once
_BATCH_CELLS = 2**16  # in all the tours of the largest batch
_BATCH_NODES = 10**6  # of the search, after which a batch is handed over though it is not full


def batches(board: Board, request: TourRequest, one_tour: Array, budget: Budget) -> Iterator[Array]:
    """The tours that `count` counts, as M×K×2 arrays. The first is `one_tour`, a K×2 path."""
    backwards = request.start is None and request.end is not None
    guide = one_tour[::-1] if backwards else one_tour
    batch_size = 1
    for walk in _walks(board, request, guide):
        while not walk.exhausted:
            places = walk.advance(batch_size, _BATCH_NODES, budget)
            batch_size = min(_BATCH_GROWTH * batch_size, _BATCH_CELLS // len(guide))
            batch = np.stack(np.divmod(places[:, ::-1] if backwards else places, board.cols), -1)
            if len(batch):
                certify(rules.batch_faults(board, batch, *request))
                yield batch


def _walks(board: Board, request: TourRequest, guide: Array) -> Iterator[TourWalk]:
    """Walks that between them meet each tour once. If just one end is chosen, they start there."""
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

    if request.is_cycle:
        # The cycles that come back by each move in turn. Later ones may not use that move at all.
        for end in dict.fromkeys([last, *graph.reach(first)]):
            if end in board and free[end]:
                graph.toggle(moves, (first, end))
                yield walk(first, end)
    elif request.ends:
        yield walk(first, None if request.loose_ends else last)
    else:
        for start in dict.fromkeys([first, *as_cells(np.argwhere(free))]):
            if not reasons.at_a_glance(board, TourRequest(start=start)):
                yield walk(start, None)


def _directions_along(path: Array, board: Board) -> Array:
    """A flattened grid of the direction in which the path leaves each cell."""
    directions = np.zeros((board.rows, board.cols), np.uint8)
    for direction, offset in enumerate(graph.DIRECTIONS):
        goes_that_way = (np.diff(path, axis=0) == offset).all(axis=1)
        directions[*path[:-1][goes_that_way].T] = 1 << direction
    return directions.ravel()
