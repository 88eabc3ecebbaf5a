"""Fit a lattice of evenly spaced lines to a picture's edges, and find the walls on it.

The *pitch* is the distance between lines. A *profile* counts the edges at each pixel along one
axis. A *wall* is one side of one cell that has an edge all along it.
"""

import math
from itertools import product
from typing import NamedTuple

import numpy as np

from damero.files.screenshot.edges import STRIP, Edges, PixelBox
from damero.model.cell import Array

LEAST_PITCH, MOST_PITCH = 9, 72  # pixels; larger cells are found in a reduced picture
REACH = 0.2  # of a pitch: how far the edges of a thick line may be from its middle
_LEAST_CELLS = 3.5  # along a side of the box
_MOST_STRETCH = 1.1  # a cell's longer side over its shorter
_FINENESS = 8  # frequencies tried for each that the length of a profile can tell apart
_LEAST_FIT = 0.15  # where 1 means that all edges are exactly on the lines
_FAVOUR = 0.4  # a power of the pitch, since half of a pitch fits as well as the pitch itself
_PITCHES_KEPT, _PAIRS_KEPT = 8, 4
_REFITS = 3


class GridLines(NamedTuple):
    """Evenly spaced lines along one axis, in pixels. Line 0 is at `start`."""

    start: float
    pitch: float
    spread: float = 0  # how far the edges of the lines are from their middles

    def at(self, lines: Array) -> Array:
        """The pixels at which lines lie, given their numbers."""
        return self.start + self.pitch * lines

    def line_at(self, pixel: float) -> float:
        """The number of the line at a pixel, with a fraction between lines."""
        return (pixel - self.start) / self.pitch

    def from_line(self, line: int) -> "GridLines":
        """The same lines, counted from another one."""
        return self._replace(start=self.start + self.pitch * line)

    def enlarged(self, times: int) -> "GridLines":
        return GridLines(times * self.start, times * self.pitch, times * self.spread)


def lines_in(edges: Edges, box: PixelBox) -> list[tuple[GridLines, GridLines]]:
    """The likeliest lattices for a box, each as the lines of its rows and of its columns."""
    down = profile(edges.horizontal, box.left, box.right, box.top, box.bottom)
    across = profile(edges.vertical, box.top, box.bottom, box.left, box.right)
    pairs = [
        (fit * other_fit, one, other)
        for (fit, one), (other_fit, other) in product(_periods(down), _periods(across))
        if are_alike(one, other)
    ]
    pairs.sort(reverse=True)
    return [(fitted(one, down), fitted(other, across)) for _, one, other in pairs[:_PAIRS_KEPT]]


def are_alike(one: GridLines, other: GridLines) -> bool:
    """Whether two sets of lines make cells that are about square."""
    return 1 / _MOST_STRETCH < one.pitch / other.pitch < _MOST_STRETCH


def profile(edges: Array, start: float, stop: float, first: float, last: float) -> Array:
    """How many strips between `start` and `stop` have an edge, at each pixel in a range."""
    strips = edges[max(0, round(start / STRIP)) : round(stop / STRIP)]
    pixels = slice(max(0, round(first)), round(last))
    counts = np.zeros(edges.shape[1], np.float64)
    counts[pixels] = strips[:, pixels].sum(axis=0)
    return counts


def _periods(counts: Array) -> list[tuple[float, GridLines]]:
    """The lines at the highest peaks of a profile's spectrum, each after its score."""
    used = np.flatnonzero(counts)
    if len(used) == 0:
        return []
    weights = counts[used[0] : used[-1] + 1]
    length = 2 ** math.ceil(math.log2(_FINENESS * len(weights)))
    spectrum = np.fft.rfft(weights, length) / weights.sum()
    fit = np.abs(spectrum)
    peaks = 1 + np.flatnonzero((fit[1:-1] > fit[:-2]) & (fit[1:-1] >= fit[2:]))
    most_pitch = min(MOST_PITCH, len(counts) / _LEAST_CELLS)
    found = []
    for peak in peaks[fit[peaks] >= _LEAST_FIT].tolist():
        pitch = length / peak
        if LEAST_PITCH <= pitch <= most_pitch:
            start = used[0] + 0.5 - pitch * np.angle(spectrum[peak]) / math.tau
            found.append((float(fit[peak] * pitch**_FAVOUR), GridLines(float(start), pitch)))
    return sorted(found, reverse=True)[:_PITCHES_KEPT]


def fitted(axis: GridLines, counts: Array) -> GridLines:
    """The lines moved and stretched to fit the edges near them, by least squares."""
    used = np.flatnonzero(counts)
    for _ in range(_REFITS):
        places = (used + 0.5 - axis.start) / axis.pitch
        is_near = np.abs(places - places.round()) <= REACH + 0.5 / axis.pitch
        lines, pixels = places[is_near].round(), used[is_near] + 0.5
        weights = counts[used[is_near]]
        if len(lines) == 0 or lines[0] == lines[-1]:
            break
        mean_line, mean_pixel = weights @ lines / weights.sum(), weights @ pixels / weights.sum()
        moments = weights * (lines - mean_line)
        pitch = moments @ pixels / (moments @ lines)
        start = mean_pixel - pitch * mean_line
        spread = math.sqrt(weights @ (pixels - start - pitch * lines) ** 2 / weights.sum())
        axis = GridLines(float(start), float(pitch), spread)
    return axis


_CORNER = 0.2  # of a wall at either end, which may be rounded off
_WHOLE_WALL = 0.85  # of the rest of it must show an edge
_RULED = 0.9  # of all inner walls are there, on a board that has a line round every cell
CROSSED = 0.65  # of the walls across an outer row of such a board are there, at least


class Walls(NamedTuple):
    """Which cells of a lattice have a wall above them, and which have one on their left.

    The first has a row more than the lattice has, and the second a column more.
    """

    horizontal: Array
    vertical: Array

    def within(self, top: int, left: int, bottom: int, right: int) -> "Walls":
        """The walls of the cells between these lines."""
        return Walls(
            self.horizontal[top : bottom + 1, left:right],
            self.vertical[top:bottom, left : right + 1],
        )

    def run_on(self, top: int, left: int, bottom: int, right: int) -> bool:
        """Whether most of the lines in an extent run on past one of its sides."""
        vertical, horizontal = (
            self.vertical[:, left + 1 : right],
            self.horizontal[top + 1 : bottom].T,
        )
        beyond = [
            vertical[:top][-1:],
            vertical[bottom:][:1],
            horizontal[:left][-1:],
            horizontal[right:][:1],
        ]
        return any(walls.size and walls.mean() >= CROSSED for walls in beyond)

    def inner(self) -> "Walls":
        """The walls without the outer frame."""
        return Walls(self.horizontal[1:-1], self.vertical[:, 1:-1])

    @property
    def is_framed(self) -> bool:
        return bool(self.horizontal[[0, -1]].all() and self.vertical[:, [0, -1]].all())

    @property
    def is_ruled(self) -> bool:
        """Whether there are lines inside the regions too."""
        return all(walls.size and walls.mean() >= _RULED for walls in self.inner())


def walls_on(edges: Array, lines: Array, crossing: Array) -> Array:
    """Whether each line has a wall, in each cell between the crossing lines."""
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


def with_border(walls: Walls, at_border: list[bool]) -> Walls:
    """The walls, with the picture's border standing in for a frame where walls run into it."""
    horizontal, vertical = walls.horizontal.copy(), walls.vertical.copy()
    is_loose = _loose_ends(walls)
    sides = [horizontal[0], horizontal[-1], vertical[:, 0], vertical[:, -1]]
    ends = [is_loose[0], is_loose[-1], is_loose[:, 0], is_loose[:, -1]]
    is_met = [is_at and loose[1:-1].any() for is_at, loose in zip(at_border, ends, strict=True)]
    # In a tight crop, one region may take up a whole side, which no wall then meets.
    is_tight = all(at_border) and sum(is_met) >= 2
    for side, is_frame in zip(sides, is_met, strict=True):
        if is_frame or is_tight:
            side[:] = True
    return Walls(horizontal, vertical)


def _loose_ends(walls: Walls) -> Array:
    """Whether just one wall ends at each corner of a cell."""
    horizontal, vertical = walls
    meeting = np.zeros((horizontal.shape[0], vertical.shape[1]), np.int8)
    meeting[:, 1:] += horizontal
    meeting[:, :-1] += horizontal
    meeting[1:] += vertical
    meeting[:-1] += vertical
    return np.asarray(meeting == 1)


def loops(walls: Walls) -> Walls:
    """The walls that are left when loose ends have been taken away until there are none."""
    while (is_loose := _loose_ends(walls)).any():
        walls = Walls(
            walls.horizontal & ~is_loose[:, 1:] & ~is_loose[:, :-1],
            walls.vertical & ~is_loose[1:] & ~is_loose[:-1],
        )
    return walls


def framed(walls: Walls) -> Walls:
    """The inner walls, in a whole frame."""
    horizontal, vertical = walls.inner()
    return Walls(
        np.pad(horizontal, ((1, 1), (0, 0)), constant_values=True),
        np.pad(vertical, ((0, 0), (1, 1)), constant_values=True),
    )
