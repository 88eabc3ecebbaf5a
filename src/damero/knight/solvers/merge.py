"""The fast search: cover the board by cycles, and merge them into one.

The *parts* of a cover are its cycles and, for an open tour, one path. Two links of different parts
that lie side by side change partners, which merges the parts. When no such pair is left, the
smaller parts are shaken, or an end of the path is moved into one of them, and the next *pass*
merges again. When there is no cover there is no tour, but being stuck proves nothing.

The parts are kept as a union-find forest: `parent` leads from any cell to the *root* of its part,
and `sizes` holds the part's number of cells at the root.
"""

from enum import Enum, auto
from itertools import product
from typing import NamedTuple

import numpy as np

from damero.backends.bits import lowest, size
from damero.backends.kernels import Kernel, fast_view, helper, stopped
from damero.backends.rng import below
from damero.knight.solvers.cover import cover
from damero.knight.solvers.graph import (
    BACK,
    DIRECTION_COUNT,
    DIRECTIONS,
    NO_DIRECTION,
    PLAIN_SEARCH_CELLS,
    FlatGraph,
    flip,
    strides,
)
from damero.knight.solvers.links import Links
from damero.knight.solvers.shake import QUEUE_CELLS, UNPINNED, move_end, release_end, shake
from damero.model.budget import Budget
from damero.model.cell import Array

_NO_PART = -1  # the parent of a hole
_SHAKES_PER_PART = 2  # on average, in one pass
_PASSES_PER_END_MOVE = 3  # while the parts get no fewer


class MergeEnding(Enum):
    MERGED = auto()  # the links are a tour
    STUCK = auto()  # the passes ran out, which proves nothing
    NO_COVER = auto()  # the cells cannot all have their links, so there is no tour


class _Scratch(NamedTuple):
    """Scratch arrays for the kernel, which would be slower to compile if it made its own.

    Whatever one run leaves here makes no difference to the next.
    """

    # Each pass fills these two afresh, so in between `cover` borrows them to work in.
    parent: Array
    sizes: Array
    way_back: Array
    queue: Array


def _closing_directions() -> Array:
    """The direction from b to y, indexed by those of a link a→b, a move a→x and a link x→y."""
    closing = np.full((DIRECTION_COUNT,) * 3, NO_DIRECTION, np.int64)
    for (to_b, ab), (to_x, ax), (to_y, xy) in product(enumerate(DIRECTIONS), repeat=3):
        gap = (ax[0] + xy[0] - ab[0], ax[1] + xy[1] - ab[1])
        if gap in DIRECTIONS:
            closing[to_b, to_x, to_y] = DIRECTIONS.index(gap)
    return closing


_CLOSING = _closing_directions()


def merge_cycles(
    problem: Links, rng: Array, passes: int, budget: Budget
) -> tuple[MergeEnding, Array]:
    """Look for a tour in up to so many passes.

    Returns how the search ended, and the grid of links that it had by then.
    """
    needed = (int(problem.demand.sum()) - problem.loose_ends) // 2  # each link serves two cells
    area = problem.moves.size
    room = _Scratch(
        parent=np.zeros(area, np.int32),
        sizes=np.zeros(area, np.int32),
        way_back=np.full(area, NO_DIRECTION, np.int8),
        queue=np.zeros(QUEUE_CELLS, np.int64),
    )
    ends = np.full(problem.loose_ends, UNPINNED, np.int64)
    arguments = _flattened(problem), _CLOSING, room, needed, ends, passes, rng
    ending, links = _merge_cycles.search(
        budget, *arguments, small=problem.moves.size <= PLAIN_SEARCH_CELLS
    )
    return ending, links.astype(np.uint8).reshape(problem.moves.shape)


def _flattened(problem: Links) -> FlatGraph:
    rows, cols = problem.moves.shape
    even_rows = np.arange(rows, dtype=np.int64) % 2 == 0
    even_cols = np.arange(cols, dtype=np.int64) % 2 == 0
    # Signed, so that a kernel's arithmetic on them is all in int64.
    return FlatGraph(
        moves=problem.moves.astype(np.int16).ravel(),
        fixed=problem.fixed.astype(np.int16).ravel(),
        demand=problem.demand.astype(np.int16).ravel(),
        light=(even_rows[:, np.newaxis] == even_cols).ravel(),
        stride=strides(cols),
    )


@Kernel
def _merge_cycles(
    given: FlatGraph,
    closing: Array,
    room: _Scratch,
    needed: int,
    loose_ends: Array,
    passes: int,
    rng: Array,
    stop: Array,
) -> tuple[MergeEnding, Array]:
    graph = FlatGraph(
        fast_view(given.moves),
        fast_view(given.fixed),
        fast_view(given.demand.copy()),  # moving an end changes it
        fast_view(given.light),
        fast_view(given.stride),
    )
    result = given.fixed.copy()
    links, closing, rng = fast_view(result), fast_view(closing), fast_view(rng.copy())
    area = len(result)
    parent, sizes = fast_view(room.parent), fast_view(room.sizes)
    way_back, queue = fast_view(room.way_back), fast_view(room.queue)
    pinned = fast_view(loose_ends.copy())

    if cover(graph, links, parent, sizes, rng, stop) < needed:
        return MergeEnding.NO_COVER, result
    fewest_parts = area
    stalled = 0  # passes since the parts last got fewer
    for _ in range(passes):
        parts = _merge_all(graph, links, closing, parent, sizes, stop)
        if parts == 1 or stopped(stop):
            return MergeEnding.MERGED, result
        stalled = 0 if parts < fewest_parts else stalled + 1
        fewest_parts = min(fewest_parts, parts)
        stray = _shake_strays(graph, links, parent, sizes, way_back, queue, rng)
        if len(pinned) and (stalled + 1) % _PASSES_PER_END_MOVE == 0:
            move_end(graph, links, pinned, stray, rng)
            while cover(graph, links, parent, sizes, rng, stop) < needed:
                if stopped(stop):
                    return MergeEnding.STUCK, result
                release_end(graph, pinned, rng)
    return MergeEnding.STUCK, result


@helper
def _merge_all(
    graph: FlatGraph, links: Array, closing: Array, parent: Array, sizes: Array, stop: Array
) -> int:
    """Merge parts for as long as any can be merged, and return how many are left."""
    parts = _find_parts(graph, links, parent, sizes)
    while parts > 1 and not stopped(stop):
        merges = _merge_along_board(graph, links, closing, parent, sizes)
        if merges == 0:
            break
        parts -= merges
    return parts


@helper
def _find_parts(graph: FlatGraph, links: Array, parent: Array, sizes: Array) -> int:
    """Make the first cell of each part its root, and return how many parts there are."""
    for cell in range(len(links)):
        parent[cell] = _NO_PART
    parts = 0
    for root in range(len(links)):
        if graph.demand[root] and parent[root] == _NO_PART:
            parts += 1
            parent[root] = root
            sizes[root] = 1
            ways = links[root]
            while ways:  # in a path, each link of the root leads to other cells
                sizes[root] += _claim(links, graph.stride, parent, root, lowest(ways))
                ways &= ways - 1
    return parts


@helper
def _claim(links: Array, stride: Array, parent: Array, root: int, direction: int) -> int:
    """Follow the links from a root, giving it the cells that have no part. Return how many."""
    claimed = 0
    cell = root + stride[direction]
    while parent[cell] == _NO_PART:
        parent[cell] = root
        claimed += 1
        onward = links[cell] & ~(1 << (direction ^ BACK))
        if not onward:
            break
        direction = lowest(onward)
        cell += stride[direction]
    return claimed


@helper
def _root(parent: Array, cell: int) -> int:
    """The root of the cell's part, found with path halving."""
    while parent[cell] != cell:
        parent[cell] = parent[parent[cell]]
        cell = parent[cell]
    return cell


@helper
def _merge_along_board(
    graph: FlatGraph, links: Array, closing: Array, parent: Array, sizes: Array
) -> int:
    """Try once each unused move between two parts, and return how many merges that made."""
    moves, stride = graph.moves, graph.stride
    merges = 0
    for cell in range(len(links)):
        ways = moves[cell] & ~links[cell]
        while ways:
            way = lowest(ways)
            ways &= ways - 1
            ours, theirs = _root(parent, cell), _root(parent, cell + stride[way])
            if ours != theirs and _join(graph, links, closing, cell, way):
                _unite(parent, sizes, ours, theirs)
                merges += 1
    return merges


@helper
def _unite(parent: Array, sizes: Array, root: int, other_root: int) -> None:
    """Record that two parts are one. The larger keeps its root."""
    if sizes[root] > sizes[other_root]:
        root, other_root = other_root, root
    parent[root] = other_root
    sizes[other_root] += sizes[root]


@helper
def _join(graph: FlatGraph, links: Array, closing: Array, cell: int, way: int) -> bool:
    """Link a cell to a neighbour in another part, if it can be done, and return whether it was.

    Each of the two drops a link, and the cells that they let go of are linked to each other. A
    loose end has no link to drop, and the cell that its neighbour lets go of is the new end.
    """
    other = cell + graph.stride[way]
    is_loose_end = size(links[cell]) < graph.demand[cell]
    droppable = links[other] & ~graph.fixed[other]
    while droppable:
        dropped = lowest(droppable)
        droppable &= droppable - 1
        if is_loose_end or _hand_over(graph, links, closing, cell, way, dropped):
            flip(links, graph.stride, other, dropped)
            flip(links, graph.stride, cell, way)
            return True
    return False


@helper
def _hand_over(
    graph: FlatGraph, links: Array, closing: Array, cell: int, way: int, dropped: int
) -> bool:
    """Give one of a cell's links to the cell that its neighbour lets go of, if one can reach it."""
    droppable = links[cell] & ~graph.fixed[cell]
    while droppable:
        own = lowest(droppable)
        droppable &= droppable - 1
        partner = cell + graph.stride[own]
        across = closing[own, way, dropped]
        if across != NO_DIRECTION and graph.moves[partner] & (1 << across):
            flip(links, graph.stride, partner, across)
            flip(links, graph.stride, cell, own)
            return True
    return False


@helper
def _shake_strays(
    graph: FlatGraph,
    links: Array,
    parent: Array,
    sizes: Array,
    way_back: Array,
    queue: Array,
    rng: Array,
) -> int:
    """Shake some *strays*, the cells outside the largest part, and return any stray at random."""
    largest = _largest_root(parent, sizes)
    strays = chosen = 0
    for cell in range(len(links)):
        if parent[cell] != _NO_PART and _root(parent, cell) != largest:
            strays += 1
            if below(rng, strays) == 0:  # which leaves every stray so far the same chance
                chosen = cell
            if below(rng, sizes[_root(parent, cell)]) < _SHAKES_PER_PART:
                shake(graph, links, cell, way_back, queue, rng)
    return chosen


@helper
def _largest_root(parent: Array, sizes: Array) -> int:
    largest = most_cells = 0
    for cell in range(len(parent)):
        if parent[cell] == cell and sizes[cell] > most_cells:
            largest = cell
            most_cells = sizes[cell]
    return largest
