"""Tours of open rectangles in linear time, from small blocks that the fast search tours.

A block is joined to its neighbour by changing two links for two others. One of those is forced at
a corner, and the other is asked of the search. Only the start's block can have an open tour. There
are finitely many blocks and starts, and the tests go through them all, so it cannot fail.
"""

from functools import lru_cache
from itertools import count, product

import numpy as np

from damero.core.budget import Budget
from damero.core.cell import Array, Cell
from damero.engines.chance import dice
from damero.puzzles.knight import graph, merge
from damero.puzzles.knight.graph import Move, toggle

_SIDE = 8
_WHOLE = {3: 14, 4: 10}  # the longest narrow boards that are one block


def covers(rows: int, cols: int) -> bool:
    """The smallest narrow boards have exceptions, which a complete search finds."""
    return min(rows, cols) >= 5 or max(rows, cols) >= 9


def links(rows: int, cols: int, start: Cell, seed: int) -> Array:
    """A tour that is closed wherever one can be, and else begins at the start."""
    if rows <= 4:
        return _strip(rows, cols, start, seed)
    return _blocks(rows, cols, start, seed)


@lru_cache(maxsize=256)
def block(
    rows: int, cols: int, ends: tuple[tuple[int, int], ...], moves: tuple[Move, ...], seed: int
) -> Array:
    """A tour with these ends, or a closed one if there are none, that makes the given moves."""
    demand, fixed = np.full((rows, cols), 2, np.uint8), np.zeros((rows, cols), np.uint8)
    for cell in ends:
        demand[cell] = 1
    for move in moves:
        toggle(fixed, move)
    problem = merge.Problem(graph.moves_of(demand > 0), fixed, demand, len(ends) % 2)
    for attempt in count():
        ending, tour = merge.weave(problem, dice(seed, attempt), 50, Budget())
        assert ending != merge.NO_COVER
        if ending == merge.MERGED:
            return tour
    raise AssertionError("the attempts never run out")


def _exchange(tour: Array, ours: Move, theirs: Move, tops: Array | int, lefts: Array | int) -> None:
    """Join two tours: a–b and x–y become a–x and b–y."""
    for move in (ours, theirs, *zip(ours, theirs, strict=True)):
        toggle(tour, move, tops, lefts)


def cuts(length: int, at: int) -> list[int]:
    """The lengths of blocks along one side. If one has to be odd, it holds `at`."""
    if length < 12:
        return [length]
    if length % 2 == 0:
        whole, rest = divmod(length, _SIDE)
        return [_SIDE] * (whole - 1) + {0: [8], 2: [10], 4: [6, 6], 6: [8, 6]}[rest]
    for odd, before in product((7, 9, 11), range(at - at % 2, at - 11, -2)):
        margins = before, length - before - odd
        if at < before + odd and all(margin == 0 or margin >= 6 for margin in margins):
            head, tail = (cuts(margin, 0) if margin else [] for margin in margins)
            return [*head, odd, *tail]
    raise AssertionError("one of the three always fits")


def _blocks(rows: int, cols: int, start: Cell, seed: int) -> Array:
    """Each block joins the one on its left, and in the first column the one above."""
    heights = np.array(cuts(rows, start.row), np.int64)
    widths = np.array(cuts(cols, start.col), np.int64)
    tops = heights.cumsum(dtype=np.int64) - heights
    tour, bands = np.empty((rows, cols), np.uint8), {}
    for top, height in zip(tops.tolist(), heights.tolist(), strict=True):
        if height not in bands:
            joins = len(widths) > 1, len(heights) > 1
            bands[height] = _band(height, widths, (start.row - top, start.col), joins, seed)
        tour[top : top + height] = bands[height]
    _exchange(tour, ((0, 0), (1, 2)), ((-2, 1), (-1, 3)), tops[1:], 0)
    return tour


def _band(
    height: int, widths: Array, start: tuple[int, int], joins: tuple[bool, bool], seed: int
) -> Array:
    lefts, band = widths.cumsum(dtype=np.int64) - widths, np.empty((height, widths.sum()), np.uint8)
    for width in set(widths.tolist()):
        here = lefts[widths == width]
        ends = ((start[0], start[1] - int(here[0])),) if height * width % 2 else ()
        across = ((0, 0), (2, 1)), ((1, width - 2), (3, width - 1))
        down = ((0, 0), (1, 2)), ((height - 2, 1), (height - 1, 3))
        moves = [*across * joins[0], *down * joins[1]]
        if ends == ((0, 0),):  # it has one link there: for the left if it has a block there
            moves = [move for move in moves if move != (down if here[0] else across)[0]]
        tour = block(height, width, ends, tuple(moves), seed)
        band[:, here[:, None] + np.arange(width, dtype=np.int64)] = tour[:, None, :]
    _exchange(band, ((0, 0), (2, 1)), ((1, -2), (3, -1)), 0, lefts[1:])
    return band


def _strip(rows: int, cols: int, start: Cell, seed: int) -> Array:
    """Three or four rows: a block round the start, lengthened both ways by a short piece."""
    piece = 7 - rows
    width = min(cols, _WHOLE[rows] - (_WHOLE[rows] - cols) % piece)
    left = min(max(0, start.col - 3) // piece * piece, cols - width)
    right = cols - width - left
    is_open = rows == 4 or cols % 2 == 1
    ends = ((start.row, start.col - left),) if is_open else ()
    corners = [((0, 0), (2, 1)), ((3, 0), (1, 1))][: rows - 2]
    moves = corners * bool(left)
    moves += [((a, width - 1 - b), (c, width - 1 - d)) for (a, b), (c, d) in corners] * bool(right)
    tour = np.zeros((rows, cols), np.uint8)
    tour[:, left : left + width] = block(rows, width, ends, tuple(moves), seed)
    _lengthen(tour, left + width, seed)
    tour = _reflected(tour)
    _lengthen(tour, right + width, seed)
    return _reflected(tour)


def _lengthen(tour: Array, done: int, seed: int) -> None:
    """Fill the columns from `done` on."""
    rows, cols = tour.shape
    lefts = np.arange(done, cols, 7 - rows, dtype=np.int64)
    if not len(lefts):
        return
    if rows == 3:  # a path through the piece takes the place of the corner's link
        tour[:, done:] = np.tile(block(3, 4, ((1, 0), (2, 0)), (), seed), len(lefts))
        for move in (((0, -1), (2, -2)), ((0, -1), (2, 0)), ((2, -2), (1, 0))):
            toggle(tour, move, 0, lefts)
    else:  # without its moves between the inner rows, the piece is two cycles
        piece = graph.moves_of(np.ones((4, 3), bool))
        toggle(piece, ((1, 0), (2, 2)))
        toggle(piece, ((2, 0), (1, 2)))
        tour[:, done:] = np.tile(piece, len(lefts))
        _exchange(tour, ((0, 0), (2, 1)), ((1, -2), (3, -1)), 0, lefts)
        _exchange(tour, ((3, 0), (1, 1)), ((2, -2), (0, -1)), 0, lefts)


def _reflected(tour: Array) -> Array:
    """Left for right. The directions go round the clock, so their bits reverse."""
    return np.packbits(np.unpackbits(tour[:, ::-1], bitorder="little")).reshape(tour.shape)
