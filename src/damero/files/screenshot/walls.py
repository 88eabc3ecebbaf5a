"""The walls of a lattice, which is made by two rulers.

A *wall* is one side of one cell that has an edge all along it, whether of a line, of a gap or
between two colours.
"""

import math
from typing import NamedTuple

import numpy as np

from damero.files.screenshot.edges import STRIP
from damero.files.screenshot.rulers import REACH
from damero.model.cell import Array

_CORNER = 0.2  # of a wall at either end, which may be rounded off
_WHOLE_WALL = 0.85  # of the rest of it must show an edge
_RULED = 0.9  # of all inner walls are there, on a board that has a line round every cell
CROSSED = 0.65  # of the walls across an outer row of such a board are there, at least


class CellWalls(NamedTuple):
    """Which cells of a lattice have a wall above them, and which have one on their left.

    The first has a row more than the lattice has, and the second a column more.
    """

    level: Array
    upright: Array

    def within(self, top: int, left: int, bottom: int, right: int) -> "CellWalls":
        return CellWalls(
            self.level[top : bottom + 1, left:right], self.upright[top:bottom, left : right + 1]
        )

    def run_on(self, top: int, left: int, bottom: int, right: int) -> bool:
        """Whether most of the lines in an extent run on past one of its sides."""
        upright, level = self.upright[:, left + 1 : right], self.level[top + 1 : bottom].T
        beyond = [upright[:top][-1:], upright[bottom:][:1], level[:left][-1:], level[right:][:1]]
        return any(walls.size and walls.mean() >= CROSSED for walls in beyond)

    def inner(self) -> "CellWalls":
        return CellWalls(self.level[1:-1], self.upright[:, 1:-1])

    @property
    def is_framed(self) -> bool:
        return bool(self.level[[0, -1]].all() and self.upright[:, [0, -1]].all())

    @property
    def is_ruled(self) -> bool:
        """Whether there are lines inside the regions too."""
        return all(walls.size and walls.mean() >= _RULED for walls in self.inner())


def walls_on(edges: Array, lines: Array, crossing: Array) -> Array:
    """For each cell between the crossing lines, and for each line, whether there is a wall."""
    strips, size = edges.shape
    reach = math.ceil(REACH * (lines[1] - lines[0]))
    offsets = np.arange(-reach, reach + 1, dtype=np.int64)
    pixels = np.clip(np.floor(lines).astype(np.int64)[:, None] + offsets, 0, size - 1)
    corner = _CORNER * (crossing[1] - crossing[0])
    starts = np.clip(np.round((crossing[:-1] + corner) / STRIP), 0, strips - 1).astype(np.int64)
    stops = np.clip(np.round((crossing[1:] - corner) / STRIP), starts + 1, strips).astype(np.int64)
    near = edges[starts[0] : stops[-1]][:, pixels]
    sums = np.zeros((len(near) + 1, *pixels.shape), np.int32)
    np.cumsum(near, axis=0, dtype=np.int32, out=sums[1:])
    longest = (sums[stops - starts[0]] - sums[starts - starts[0]]).max(axis=2)
    return np.asarray(longest >= _WHOLE_WALL * (stops - starts)[:, None])


def with_border(walls: CellWalls, at_border: list[bool]) -> CellWalls:
    """The walls, with the picture's border standing in for a frame where walls run into it."""
    level, upright = walls.level.copy(), walls.upright.copy()
    is_loose = _loose_ends(walls)
    sides = [level[0], level[-1], upright[:, 0], upright[:, -1]]
    ends = [is_loose[0], is_loose[-1], is_loose[:, 0], is_loose[:, -1]]
    is_met = [is_at and loose[1:-1].any() for is_at, loose in zip(at_border, ends, strict=True)]
    # In a tight crop, one region may take up a whole side, which no wall then meets.
    is_tight = all(at_border) and sum(is_met) >= 2
    for side, is_frame in zip(sides, is_met, strict=True):
        if is_frame or is_tight:
            side[:] = True
    return CellWalls(level, upright)


def _loose_ends(walls: CellWalls) -> Array:
    """For each corner of a cell, whether just one wall ends there."""
    level, upright = walls
    meeting = np.zeros((level.shape[0], upright.shape[1]), np.int8)
    meeting[:, 1:] += level
    meeting[:, :-1] += level
    meeting[1:] += upright
    meeting[:-1] += upright
    return np.asarray(meeting == 1)


def loops(walls: CellWalls) -> CellWalls:
    """The walls that are left when loose ends have been taken away until there are none."""
    while (is_loose := _loose_ends(walls)).any():
        walls = CellWalls(
            walls.level & ~is_loose[:, 1:] & ~is_loose[:, :-1],
            walls.upright & ~is_loose[1:] & ~is_loose[:-1],
        )
    return walls


def framed(walls: CellWalls) -> CellWalls:
    """The same inner walls, in a whole frame."""
    level, upright = walls.inner()
    return CellWalls(
        np.pad(level, ((1, 1), (0, 0)), constant_values=True),
        np.pad(upright, ((0, 0), (1, 1)), constant_values=True),
    )
