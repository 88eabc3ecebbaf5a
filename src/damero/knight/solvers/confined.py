"""Cells whose moves all lead to too few others, as the outer rows of a board 4 wide do.

A tour makes two moves at each cell, and one at each end. If some cells need as many moves as all
the cells that they reach can make, those make no others, and the two sets are cut off together.

Such a set is found from a cover. Start at one cell, take all that it reaches, then whatever those
are linked to, and so on. If that stops short of the whole board, it is such a set.
"""

import numpy as np

from damero.backends.bits import lowest
from damero.backends.kernels import Kernel, fast_view, stopped
from damero.knight.solvers import graph
from damero.knight.solvers.links import Links
from damero.model.budget import Budget
from damero.model.cell import Array, Cell, as_cells
from damero.model.notes import Note, with_and

_SENDING, _RECEIVING = 1, 2  # a cell of the set, and one that the set reaches
_NAMED_CELLS, _MARKED_CELLS = 6, 2000


def against(problem: Links, links: Array, is_cycle: bool, budget: Budget) -> Note | None:
    """A reason against any tour, if the `links` of a cover show a confined set of cells."""
    moves = graph.moves_of(problem.free)  # all of them, as the user sees the board
    small = moves.size <= graph.PLAIN_PASS_CELLS
    for roots in _roots(problem, links):
        flat = (grid.astype(np.int16).ravel() for grid in (moves, links))
        sides = _spread.search(budget, *flat, graph.strides(moves.shape[1]), roots, small=small)
        sides = sides.reshape(moves.shape)
        if _is_cut_off(problem, moves, sides == _SENDING, sides == _RECEIVING):
            return _reason(sides == _SENDING, sides == _RECEIVING, is_cycle)
    return None


def _roots(problem: Links, links: Array) -> list[Array]:
    """The cells to search from: the cover's ends, or else a cell of each colour in turn."""
    places = np.flatnonzero(np.bitwise_count(links) < problem.demand)
    if len(places):
        return [places.astype(np.int64)]
    first = int(problem.free.argmax())
    linked = first + int(graph.strides(links.shape[1])[lowest(int(links.flat[first]))])
    return [np.array([place], np.int64) for place in (first, linked)]


def _is_cut_off(problem: Links, moves: Array, sending: Array, receiving: Array) -> bool:
    """Whether counting moves shows the two sets to be cut off, however they were found."""
    reached = graph.mirrored(np.where(sending, moves, 0)) > 0
    are_all = not (problem.free & ~sending & ~receiving).any()
    if are_all or not np.array_equal(reached, receiving):
        return False
    needed = int(problem.demand[sending].sum()) - problem.loose_ends
    return needed >= int(problem.demand[receiving].sum())


def _reason(sending: Array, receiving: Array, is_cycle: bool) -> Note:
    cells = as_cells(np.argwhere(sending)[:_MARKED_CELLS])
    count, others = int(np.count_nonzero(sending)), int(np.count_nonzero(receiving))
    return Note(
        "no-tour.confined" if is_cycle else "no-tour.confined.open",
        cells,
        count=count,
        names=_some_of(cells, count),
        others=others,
        reached=_some_of(as_cells(np.argwhere(receiving)[:_NAMED_CELLS]), others),
    )


def _some_of(cells: tuple[Cell, ...], count: int) -> object:
    more = [Note("and.more", count=count - _NAMED_CELLS)] if count > _NAMED_CELLS else []
    return with_and([*cells[:_NAMED_CELLS], *more])


@Kernel
def _spread(moves: Array, links: Array, stride: Array, roots: Array, stop: Array) -> Array:
    """For each cell, `_SENDING`, `_RECEIVING` or 0, after a breadth-first search from the roots."""
    result = np.zeros(len(moves), np.int8)
    sides, queue = fast_view(result), fast_view(np.zeros(len(moves), np.int32))
    moves, links, stride = fast_view(moves), fast_view(links), fast_view(stride)
    head = tail = 0
    for root in roots:
        sides[root] = _SENDING
        queue[tail] = root
        tail += 1
    while head < tail and not stopped(stop):
        cell = queue[head]
        head += 1
        is_sending = sides[cell] == _SENDING
        ways = moves[cell] if is_sending else links[cell]
        while ways:
            other = cell + stride[lowest(ways)]
            ways &= ways - 1
            if sides[other] == 0:
                sides[other] = _RECEIVING if is_sending else _SENDING
                queue[tail] = other
                tail += 1
    return result
