"""Give every cell its two links, whatever cycles that makes: a flow problem, by push and relabel.

Each link joins a light cell to a dark one. A light cell that lacks a link takes one from a dark
neighbour. If that neighbour then has too many it drops another, and the lack passes to the light
cell at the other end. So the lack travels until it meets a dark cell that lacks a link too. A
cell's *height* estimates how far away such a cell is, and the lack always goes downhill.
"""

from damero.backends.bits import lowest, size
from damero.backends.kernels import helper, stopped
from damero.backends.rng import below
from damero.knight.solvers.graph import DIRECTION_COUNT, NO_DIRECTION, FlatGraph, flip
from damero.model.cell import Array
from damero.model.widths import MOST_INT32

_FAR = MOST_INT32 - 1  # the height of a cell from which there is no way down
_ALL_WAYS = (1 << DIRECTION_COUNT) - 1


@helper
def cover(
    graph: FlatGraph, links: Array, height: Array, queue: Array, rng: Array, stop: Array
) -> int:
    """Add links until no more fit, and return how many there are.

    `height` and `queue` are scratch arrays, with an entry for each cell.
    """
    demand, light = graph.demand, graph.light
    while not stopped(stop):
        _measure_heights(graph, links, height, queue)
        waiting = link_ends = 0
        for cell in range(len(links)):
            link_ends += size(links[cell])
            if light[cell] and size(links[cell]) < demand[cell] and height[cell] < _FAR:
                queue[waiting] = cell
                waiting += 1
        if not waiting:
            return link_ends // 2
        _push(graph, links, height, queue, waiting, rng)
    return 0


@helper
def _measure_heights(graph: FlatGraph, links: Array, height: Array, queue: Array) -> None:
    """Find the true heights, by a breadth-first search from the dark cells that lack a link."""
    moves, fixed, demand, light, stride = graph
    head = tail = 0
    for cell in range(len(links)):
        height[cell] = _FAR
        if not light[cell] and size(links[cell]) < demand[cell]:
            height[cell] = 0
            queue[tail] = cell
            tail += 1
    while head < tail:
        cell = queue[head]
        head += 1
        # A lack comes to a light cell by a dropped link, and to a dark one by an unused move.
        ways = links[cell] & ~fixed[cell] if light[cell] else moves[cell] & ~links[cell]
        while ways:
            other = cell + stride[lowest(ways)]
            ways &= ways - 1
            if height[other] == _FAR:
                height[other] = height[cell] + 1
                queue[tail] = other
                tail += 1


@helper
def _push(
    graph: FlatGraph, links: Array, height: Array, queue: Array, waiting: int, rng: Array
) -> None:
    """Find links for the light cells at the front of the queue, and for those that lose one."""
    moves, fixed, demand, _, stride = graph
    head = 0
    pushes_left = len(queue)  # after so many, the heights are worth measuring afresh
    while waiting and pushes_left:
        cell = queue[head]
        head = (head + 1) % len(queue)
        waiting -= 1
        pushes_left -= 1
        direction = _way_down(height, stride, cell, moves[cell] & ~links[cell], rng)
        if direction == NO_DIRECTION:
            continue
        dark = cell + stride[direction]
        if size(links[dark]) >= demand[dark]:
            dropped = _way_down(height, stride, dark, links[dark] & ~fixed[dark], rng)
            if dropped == NO_DIRECTION or height[dark] >= height[cell]:
                waiting = _enqueue(queue, head, waiting, cell)  # no longer downhill: look again
                continue
            flip(links, stride, dark, dropped)
            loser = dark + stride[dropped]
            if size(links[loser]) == demand[loser] - 1:  # it lacked none until now
                waiting = _enqueue(queue, head, waiting, loser)
        flip(links, stride, cell, direction)
        if size(links[cell]) < demand[cell]:
            waiting = _enqueue(queue, head, waiting, cell)


@helper
def _enqueue(queue: Array, head: int, waiting: int, cell: int) -> int:
    """Put a cell at the back of a circular queue, and return how many are now waiting."""
    queue[(head + waiting) % len(queue)] = cell
    return waiting + 1


@helper
def _way_down(height: Array, stride: Array, cell: int, ways: int, rng: Array) -> int:
    """The direction in `ways` of the lowest neighbour. The cell is lifted to just above it."""
    best = NO_DIRECTION
    least = _FAR - 1
    # The ways are rotated to begin at a random direction, so that ties go a random way.
    first = below(rng, DIRECTION_COUNT)
    rotated = ((ways | (ways << DIRECTION_COUNT)) >> first) & _ALL_WAYS
    while rotated:
        direction = (first + lowest(rotated)) % DIRECTION_COUNT
        rotated &= rotated - 1
        if height[cell + stride[direction]] < least:
            best = direction
            least = height[cell + stride[direction]]
    height[cell] = least + 1
    return best
