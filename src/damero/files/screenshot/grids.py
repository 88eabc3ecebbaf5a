"""The grids in a picture: where each lies, and how many rows and columns it has.

Every region is enclosed by walls, so a board reaches as far as its walls hang together in loops.
"""

import math
from collections.abc import Iterator
from itertools import chain, product
from typing import NamedTuple

import numpy as np

from damero.files.screenshot import edges as picture_edges
from damero.files.screenshot import lattice
from damero.files.screenshot.edges import Edges, PixelBox
from damero.files.screenshot.lattice import (
    CROSSED,
    LEAST_PITCH,
    GridLines,
    Walls,
    framed,
    loops,
    walls_on,
    with_border,
)
from damero.model.cell import Array

LEAST_SIDE, _MOST_SIDE = 4, 64  # cells
_LEAST_BOX = LEAST_SIDE * LEAST_PITCH  # pixels
_MOST_COMPONENTS = 24  # at each scale, which bounds the time that a crowded picture takes
_AROUND = 2  # cells by which a lattice is larger than the box that suggested it
_LEAST_SHOWN = 0.4  # of a cell at the picture's border, for it to be in the lattice
_MOST_STRAYS = 0.2  # cells that an edge cuts right through, for each inner wall
_MOST_OBLONG = 1.5  # a picture's longer side over its shorter, if it may be all board
_LINES_USED = 0.6  # of the inner lines have a wall; with half the true pitch only 0.5 do


class PixelGrid(NamedTuple):
    """A grid in a picture. Its lines start at its top and at its left."""

    down: GridLines
    across: GridLines
    rows: int
    cols: int
    walls: Walls

    @property
    def box(self) -> PixelBox:
        bottom, right = self.down.from_line(self.rows), self.across.from_line(self.cols)
        return PixelBox(self.down.start, self.across.start, bottom.start, right.start)

    def part(self, top: int, left: int, bottom: int, right: int) -> "PixelGrid":
        """The grid between these of its lines."""
        down, across = self.down.from_line(top), self.across.from_line(left)
        walls = self.walls.within(top, left, bottom, right)
        return PixelGrid(down, across, bottom - top, right - left, walls)

    def squares(self) -> Iterator["PixelGrid"]:
        """The largest square parts of the grid that have a wall along where they are cut."""
        if self.rows == self.cols:
            return
        side = min(self.rows, self.cols)
        for top, left in product(range(self.rows - side + 1), range(self.cols - side + 1)):
            extent = (top, left, top + side, left + side)
            part = self.part(*extent)
            cuts = part.walls.horizontal if self.rows > side else part.walls.vertical.T
            if cuts[[0, -1]].mean(axis=1).min() >= CROSSED and not self.walls.run_on(*extent):
                yield part


def grids_in(pixels: Array) -> Iterator[PixelGrid]:
    """Whatever looks like a grid at some scale. The same one often comes several times."""
    scale = 1
    while min(pixels.shape[:2]) >= _LEAST_BOX:
        edges = picture_edges.edges_in(pixels)
        long_edges = picture_edges.long_edges_of(edges)
        # Long edges leave the marks and the clutter out, but small tiles have only short ones.
        for box, down, across in chain(_guesses(long_edges), _guesses(edges)):
            grid = _grid_on(edges, box, down, across)
            if grid and _explains(grid, long_edges):
                yield grid._replace(
                    down=grid.down.enlarged(scale), across=grid.across.enlarged(scale)
                )
        pixels = picture_edges.halved(pixels)
        scale *= 2


def _guesses(edges: Edges) -> Iterator[tuple[PixelBox, GridLines, GridLines]]:
    """Where a grid may be, and the lines that it may lie on."""
    boxes = picture_edges.components(edges, _LEAST_BOX)
    boxes.sort(key=lambda box: box.area, reverse=True)
    if max(edges.size) <= _MOST_OBLONG * min(edges.size):
        # The edges of a board that was cropped inside its frame need not touch one another.
        boxes.insert(0, PixelBox(0, 0, *edges.size))
    for box in boxes[:_MOST_COMPONENTS]:
        for down, across in lattice.lines_in(edges, box):
            yield box, down, across


def _grid_on(edges: Edges, box: PixelBox, down: GridLines, across: GridLines) -> PixelGrid | None:
    """The largest grid that lies on these lines, about this box."""
    height, width = edges.size
    row_lines = _lines(down, box.top, box.bottom, height)
    col_lines = _lines(across, box.left, box.right, width)
    if min(len(row_lines), len(col_lines)) <= LEAST_SIDE:
        return None
    ys, xs = down.at(row_lines), across.at(col_lines)
    walls = Walls(walls_on(edges.horizontal, ys, xs).T, walls_on(edges.vertical, xs, ys))
    extent = _extent(walls, ys, xs, height, width)
    if extent is None or walls.run_on(*extent):
        return None
    top, left, bottom, right = extent
    grid = PixelGrid(
        down.from_line(row_lines[top]),
        across.from_line(col_lines[left]),
        bottom - top,
        right - left,
        walls.within(*extent),
    )
    return _refitted(grid, edges) if _is_likely(grid) else None


def _lines(axis: GridLines, first: float, last: float, size: int) -> Array:
    """The numbers of the lines about a range of pixels, in a picture of this size."""
    lowest = math.floor(axis.line_at(0) + _LEAST_SHOWN)
    highest = math.ceil(axis.line_at(size) - _LEAST_SHOWN)
    start = max(lowest, round(axis.line_at(first)) - _AROUND)
    stop = min(highest, round(axis.line_at(last)) + _AROUND)
    return np.arange(start, stop + 1, dtype=np.int64)


def _extent(
    walls: Walls, ys: Array, xs: Array, height: int, width: int
) -> tuple[int, int, int, int] | None:
    """The first and the last lines of the board: its top, left, bottom and right."""
    closed = with_border(walls, _at_border(ys, height) + _at_border(xs, width))
    boxes = picture_edges.linked_boxes(*loops(closed))
    if len(boxes) == 0:
        return None
    areas = (boxes[:, 2:] - boxes[:, :2]).prod(axis=1)
    top, left, bottom, right = boxes[areas.argmax()].tolist()
    if walls.within(top, left, bottom, right).is_framed and bottom - top == right - left:
        return top, left, bottom, right
    # A button or a bar beside the board may lie on the lattice by chance.
    core = _ruled_core(walls, top, left, bottom, right)
    return core if walls.within(*core).is_ruled else (top, left, bottom, right)


def _at_border(lines: Array, size: int) -> list[bool]:
    """Whether the first line is at the picture's border, and whether the last is."""
    reach = _LEAST_SHOWN * (lines[1] - lines[0])
    return [lines[0] <= reach, size - lines[-1] <= reach]


def _ruled_core(
    walls: Walls, top: int, left: int, bottom: int, right: int
) -> tuple[int, int, int, int]:
    """The extent without the outer rows and columns that few walls cross, the barest first."""
    while min(bottom - top, right - left) >= LEAST_SIDE:
        horizontal, vertical = walls.within(top, left, bottom, right).inner()
        crossed, smaller = min(
            (vertical[0].mean(), (top + 1, left, bottom, right)),
            (vertical[-1].mean(), (top, left, bottom - 1, right)),
            (horizontal[:, 0].mean(), (top, left + 1, bottom, right)),
            (horizontal[:, -1].mean(), (top, left, bottom, right - 1)),
        )
        if crossed >= CROSSED:
            break
        top, left, bottom, right = smaller
    return top, left, bottom, right


def _is_likely(grid: PixelGrid) -> bool:
    """Whether a grid has the size of a board, and its lines are needed to explain its walls."""
    if min(grid.rows, grid.cols) < LEAST_SIDE - 1 or max(grid.rows, grid.cols) > _MOST_SIDE:
        return False
    horizontal, vertical = loops(framed(grid.walls)).inner()
    used = np.concatenate([horizontal.any(axis=1), vertical.any(axis=0)])
    return bool(used.mean() >= _LINES_USED)


def _explains(grid: PixelGrid, edges: Edges) -> bool:
    """Whether the cells are square, and few long edges run through them instead of between them."""
    ys = grid.down.at(np.arange(grid.rows + 1, dtype=np.int64))
    xs = grid.across.at(np.arange(grid.cols + 1, dtype=np.int64))
    if not lattice.are_alike(grid.down, grid.across):
        return False
    # From the middle of a cell to the middle of the next, which no mark spans.
    middle_ys, middle_xs = (ys[1:] + ys[:-1]) / 2, (xs[1:] + xs[:-1]) / 2
    strays = walls_on(edges.horizontal, middle_ys, middle_xs).sum()
    strays += walls_on(edges.vertical, middle_xs, middle_ys).sum()
    return bool(strays <= _MOST_STRAYS * sum(walls.sum() for walls in grid.walls.inner()))


def _refitted(grid: PixelGrid, edges: Edges) -> PixelGrid:
    """The grid fitted to its inner lines alone, since a frame is often thicker on the outside."""
    top, left, bottom, right = grid.box
    half = grid.down.pitch / 2
    down = lattice.profile(edges.horizontal, left, right, top + half, bottom - half)
    across = lattice.profile(edges.vertical, top, bottom, left + half, right - half)
    return grid._replace(
        down=lattice.fitted(grid.down, down),
        across=lattice.fitted(grid.across, across),
    )
