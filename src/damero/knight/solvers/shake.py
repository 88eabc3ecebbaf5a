"""Random changes to a cover of the board, for when none of its cycles can be merged."""

from damero.backends.kernels import helper
from damero.backends.rng import any_bit, below
from damero.knight.solvers.graph import BACK, DIRECTION_COUNT, NO_DIRECTION, FlatGraph, flip
from damero.model.cell import Array

_LOOP_CELLS = 400  # how many cells the search for a loop may reach
QUEUE_CELLS = _LOOP_CELLS + DIRECTION_COUNT  # its last cell may add all its neighbours
UNPINNED = -1  # in place of a cell, for a loose end that may lie anywhere


@helper
def shake(
    graph: FlatGraph, links: Array, start: int, way_back: Array, queue: Array, rng: Array
) -> None:
    """Exchange links and unused moves round a short loop through a cell, if there is such a loop.

    The two alternate round the loop, so every cell keeps its number of links. `way_back` and
    `queue` are scratch arrays: the first holds NO_DIRECTION for every cell, before and after.
    """
    reached = _seek_loop(graph, links, start, way_back, queue, rng)
    if way_back[start] != NO_DIRECTION:
        cell = start
        while True:
            flip(links, graph.stride, cell, way_back[cell])
            cell += graph.stride[way_back[cell]]
            if cell == start:
                break
    for k in range(reached):
        way_back[queue[k]] = NO_DIRECTION


@helper
def _seek_loop(
    graph: FlatGraph, links: Array, start: int, way_back: Array, queue: Array, rng: Array
) -> int:
    """Search breadth first, by unused moves and links in turn, for a way back to the start.

    Fills `way_back` for each cell that is reached, and returns how many are in the queue.
    """
    moves, fixed, _, light, stride = graph
    unused = moves[start] & ~links[start]
    if not unused:
        return 0
    queue[0] = start
    head, tail = 0, 1
    while head < tail < _LOOP_CELLS and way_back[start] == NO_DIRECTION:
        cell = queue[head]
        head += 1
        if cell == start:
            ways = 1 << any_bit(rng, unused)
        elif light[cell] == light[start]:  # each move changes colour, so a link led here
            ways = moves[cell] & ~links[cell]
        else:
            ways = links[cell] & ~fixed[cell]
        while ways:
            way = any_bit(rng, ways)
            ways ^= 1 << way
            other = cell + stride[way]
            if way_back[other] == NO_DIRECTION:
                way_back[other] = way ^ BACK
                queue[tail] = other
                tail += 1
    return tail


@helper
def release_end(graph: FlatGraph, pinned: Array, rng: Array) -> int:
    """Let a random loose end lie anywhere, and return its index in `pinned`, the ends' cells."""
    end = below(rng, len(pinned))
    if pinned[end] != UNPINNED:
        graph.demand[pinned[end]] = 2
        pinned[end] = UNPINNED
    return end


@helper
def move_end(graph: FlatGraph, links: Array, pinned: Array, cell: int, rng: Array) -> None:
    """Release a loose end, and pin it to the cell if that can give up a link."""
    end = release_end(graph, pinned, rng)
    droppable = links[cell] & ~graph.fixed[cell]
    if graph.demand[cell] == 2 and droppable:
        flip(links, graph.stride, cell, any_bit(rng, droppable))
        graph.demand[cell] = 1
        pinned[end] = cell
