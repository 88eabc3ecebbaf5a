"""Tours of rectangles without holes in linear time, from small blocks that the fast search tours.

A block is joined to its neighbour by changing two links for two others. One of those is forced at
a corner, and the other is asked of the search. Only the start's block can have an open tour. There
are finitely many blocks and starts, and the tests go through them all, so it cannot fail.

A *strip*, of three or four rows, has just one block, which is lengthened by repeating a *piece*.
"""

from functools import lru_cache
from itertools import count, product
from typing import NamedTuple

import numpy as np

from damero.backends.rng import seeded
from damero.knight.solvers import graph, merge
from damero.knight.solvers.graph import LinkEnds, toggle
from damero.knight.solvers.links import Links, demand_of
from damero.knight.solvers.merge import MergeEnding
from damero.model.budget import Budget
from damero.model.cell import Array, Cell

_USUAL_SIDE = 8  # of a block
_LEAST_EVEN_SIDE = 6
_ODD_SIDES = (7, 9, 11)
# For what is left over from the usual sides, the sides that take the place of the last one.
_LAST_SIDES = {0: [8], 2: [10], 4: [6, 6], 6: [8, 6]}

_MOST_STRIP_ROWS = 4
_LEAST_STRIP_COLS = 9  # shorter strips have exceptions, which a complete search finds
_STRIP_BLOCK_COLS = {3: 14, 4: 10}  # for so many rows, the most columns of the block
_PIECE_COLS = {3: 4, 4: 3}  # and the columns of a piece
_COLS_BEFORE_START = 3  # the least that a strip's block has on the start's left, if there is room

_ATTEMPT_PASSES = 50  # of merging and shaking, before a block is begun afresh
_KEPT_BLOCKS = 256


class _Seam(NamedTuple):
    """Two links side by side, one on each side of a block's edge, in the block's coordinates."""

    ours: LinkEnds  # from a corner of the block
    theirs: LinkEnds


_TOP_SEAM = _Seam(ours=((0, 0), (1, 2)), theirs=((-2, 1), (-1, 3)))
_LEFT_SEAM = _Seam(ours=((0, 0), (2, 1)), theirs=((1, -2), (3, -1)))
_LOWER_LEFT_SEAM = _Seam(ours=((3, 0), (1, 1)), theirs=((2, -2), (0, -1)))  # of a strip of 4 rows


def covers(rows: int, cols: int) -> bool:
    """Whether the construction can tour a rectangle that no theorem has ruled out."""
    return min(rows, cols) > _MOST_STRIP_ROWS or max(rows, cols) >= _LEAST_STRIP_COLS


def links(rows: int, cols: int, start: Cell, seed: int) -> Array:
    """The links of a tour that is closed wherever one can be, and else begins at the start."""
    if rows <= _MOST_STRIP_ROWS:
        return _strip(rows, cols, start, seed)
    return _tiled(rows, cols, start, seed)


@lru_cache(maxsize=_KEPT_BLOCKS)
def _block(
    rows: int, cols: int, ends: tuple[Cell, ...], required: tuple[LinkEnds, ...], seed: int
) -> Array:
    """The links of a tour that has the required ones, and these ends; with none it is closed."""
    free = np.ones((rows, cols), bool)
    fixed = np.zeros((rows, cols), np.uint8)
    for link in required:
        toggle(fixed, link)
    loose_ends = 1 if len(ends) == 1 else 0
    problem = Links(graph.moves_of(free), fixed, demand_of(free, ends), loose_ends)
    for attempt in count():
        ending, tour = merge.merge_cycles(problem, seeded(seed, attempt), _ATTEMPT_PASSES, Budget())
        assert ending is not MergeEnding.NO_COVER
        if ending is MergeEnding.MERGED:
            return tour
    raise AssertionError("the attempts never run out")


def _sew(tour: Array, seam: _Seam, tops: Array | int, lefts: Array | int) -> None:
    """Join the blocks at these corners to their neighbours: a–b and x–y become a–x and b–y."""
    (a, b), (x, y) = seam
    for link in ((a, b), (x, y), (a, x), (b, y)):
        toggle(tour, link, tops, lefts)


def _shifted(link: LinkEnds, down: int = 0, right: int = 0) -> LinkEnds:
    (row, col), (to_row, to_col) = link
    return (row + down, col + right), (to_row + down, to_col + right)


def cuts(length: int, at: int) -> list[int]:
    """The sides of the blocks along one side of the board. If one has to be odd, it holds `at`."""
    if length < 2 * _LEAST_EVEN_SIDE:
        return [length]
    if length % 2 == 0:
        whole, left_over = divmod(length, _USUAL_SIDE)
        return [_USUAL_SIDE] * (whole - 1) + _LAST_SIDES[left_over]
    even_beginnings = range(at - at % 2, at - max(_ODD_SIDES), -2)
    for odd, before in product(_ODD_SIDES, even_beginnings):
        after = length - before - odd
        if at < before + odd and _can_be_margin(before) and _can_be_margin(after):
            return [*_margin_cuts(before), odd, *_margin_cuts(after)]
    raise AssertionError("one of the odd sides always fits")


def _can_be_margin(length: int) -> bool:
    """Whether blocks can fill an even length beside the odd block."""
    return length == 0 or length >= _LEAST_EVEN_SIDE


def _margin_cuts(length: int) -> list[int]:
    return cuts(length, 0) if length else []


def _beginnings(sides: Array) -> Array:
    """Where each of some blocks begins, when they are laid end to end."""
    return np.asarray(sides.cumsum(dtype=np.int64) - sides)


def _tiled(rows: int, cols: int, start: Cell, seed: int) -> Array:
    """A tour made of *bands*, or rows of blocks. The first block of each joins the one above."""
    heights = np.array(cuts(rows, start.row), np.int64)
    widths = np.array(cuts(cols, start.col), np.int64)
    tops = _beginnings(heights)
    tour = np.empty((rows, cols), np.uint8)
    bands: dict[int, Array] = {}  # by height: only an odd one depends on the start, and it is alone
    for top, height in zip(tops.tolist(), heights.tolist(), strict=True):
        if height not in bands:
            start_in_band = Cell(start.row - top, start.col)
            bands[height] = _band(height, widths, start_in_band, seed, stacked=len(heights) > 1)
        tour[top : top + height] = bands[height]
    _sew(tour, _TOP_SEAM, tops[1:], 0)
    return tour


def _band(height: int, widths: Array, start: Cell, seed: int, stacked: bool) -> Array:
    """A row of blocks, each joined to the one on its left. If `stacked`, it can join others."""
    lefts = _beginnings(widths)
    band = np.empty((height, widths.sum()), np.uint8)
    for width in set(widths.tolist()):
        these_lefts = lefts[widths == width]
        first_left = int(these_lefts[0])
        is_open = height * width % 2 == 1
        ends = (Cell(start.row, start.col - first_left),) if is_open else ()

        required = []
        if len(widths) > 1:
            required += [_LEFT_SEAM.ours, _shifted(_LEFT_SEAM.theirs, right=width)]
        if stacked:
            required += [_TOP_SEAM.ours, _shifted(_TOP_SEAM.theirs, down=height)]
        if ends == (Cell(0, 0),):
            # An end in the corner has only one link, so it goes to the seam that is sewn.
            unsewn = _TOP_SEAM if first_left > 0 else _LEFT_SEAM
            required = [link for link in required if link != unsewn.ours]

        block = _block(height, width, ends, tuple(required), seed)
        columns = these_lefts[:, np.newaxis] + np.arange(width, dtype=np.int64)
        band[:, columns] = block[:, np.newaxis, :]
    _sew(band, _LEFT_SEAM, 0, lefts[1:])
    return band


def _strip(rows: int, cols: int, start: Cell, seed: int) -> Array:
    """A tour of three or four rows: a block round the start, lengthened both ways by pieces."""
    left, width = _strip_block_span(rows, cols, start.col)
    right = cols - width - left
    is_open = rows == 4 or cols % 2 == 1
    ends = (Cell(start.row, start.col - left),) if is_open else ()

    corner_links = [_LEFT_SEAM.ours] if rows == 3 else [_LEFT_SEAM.ours, _LOWER_LEFT_SEAM.ours]
    required = []
    if left > 0:
        required += corner_links
    if right > 0:
        required += [_reflected_link(link, width) for link in corner_links]

    tour = np.zeros((rows, cols), np.uint8)
    tour[:, left : left + width] = _block(rows, width, ends, tuple(required), seed)
    _lengthen(tour, left + width, seed)
    tour = _reflected(tour)
    _lengthen(tour, right + width, seed)
    return _reflected(tour)


def _strip_block_span(rows: int, cols: int, start_col: int) -> tuple[int, int]:
    """The first column and the width of a block that leaves whole pieces on both sides."""
    piece, widest = _PIECE_COLS[rows], _STRIP_BLOCK_COLS[rows]
    width = min(cols, widest - (widest - cols) % piece)
    pieces_before = max(0, start_col - _COLS_BEFORE_START) // piece
    return min(pieces_before * piece, cols - width), width


def _lengthen(tour: Array, filled: int, seed: int) -> None:
    """Carry a strip's tour, which has filled so many columns, on to the right edge."""
    rows, cols = tour.shape
    lefts = np.arange(filled, cols, _PIECE_COLS[rows], dtype=np.int64)
    if len(lefts) == 0:
        return
    if rows == 3:
        _add_paths(tour, lefts, seed)
    else:
        _add_cycles(tour, lefts)


def _add_paths(tour: Array, lefts: Array, seed: int) -> None:
    """Extend a board of three rows: a path through each piece replaces a link on its left."""
    entrance, way_out = Cell(2, 0), Cell(1, 0)
    piece = _block(3, _PIECE_COLS[3], (way_out, entrance), (), seed)
    tour[:, lefts[0] :] = np.tile(piece, len(lefts))
    corner, beyond = Cell(0, -1), Cell(2, -2)
    for link in ((corner, beyond), (corner, entrance), (way_out, beyond)):
        toggle(tour, link, 0, lefts)


def _add_cycles(tour: Array, lefts: Array) -> None:
    """Extend a board of four rows: each piece is two cycles, each joined on by its own seam."""
    piece = graph.moves_of(np.ones((4, _PIECE_COLS[4]), bool))
    for between_inner_rows in (((1, 0), (2, 2)), ((2, 0), (1, 2))):
        toggle(piece, between_inner_rows)
    tour[:, lefts[0] :] = np.tile(piece, len(lefts))
    _sew(tour, _LEFT_SEAM, 0, lefts)
    _sew(tour, _LOWER_LEFT_SEAM, 0, lefts)


def _reflected_link(link: LinkEnds, width: int) -> LinkEnds:
    (row, col), (to_row, to_col) = link
    return (row, width - 1 - col), (to_row, width - 1 - to_col)


def _reflected(tour: Array) -> Array:
    """The links with left and right exchanged, which reverses the bits of their directions."""
    return np.packbits(np.unpackbits(tour[:, ::-1], bitorder="little")).reshape(tour.shape)
