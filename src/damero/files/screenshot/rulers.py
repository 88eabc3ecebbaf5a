"""Evenly spaced lines that fit the edges in a part of a picture.

The *pitch* is the distance from one line to the next, which is the side of a cell. A *profile* says
how much edge there is at each pixel along one side of the picture.
"""

import math
from itertools import product
from typing import NamedTuple

import numpy as np

from damero.files.screenshot.edges import STRIP, PixelBox, StraightEdges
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


class Ruler(NamedTuple):
    """Evenly spaced lines, in pixels. Line 0 is at `start`."""

    start: float
    pitch: float
    spread: float = 0  # how far the edges of the lines are from their middles

    def at(self, lines: Array) -> Array:
        return self.start + self.pitch * lines

    def line_at(self, pixel: float) -> float:
        return (pixel - self.start) / self.pitch

    def from_line(self, line: int) -> "Ruler":
        return self._replace(start=self.start + self.pitch * line)

    def enlarged(self, times: int) -> "Ruler":
        return Ruler(times * self.start, times * self.pitch, times * self.spread)


def rulers_in(edges: StraightEdges, box: PixelBox) -> list[tuple[Ruler, Ruler]]:
    """The likeliest pairs of rulers for a box: one for the rows, and one for the columns."""
    down = profile(edges.level, box.left, box.right, box.top, box.bottom)
    across = profile(edges.upright, box.top, box.bottom, box.left, box.right)
    pairs = [
        (fit * other_fit, one, other)
        for (fit, one), (other_fit, other) in product(_rhythms(down), _rhythms(across))
        if are_alike(one, other)
    ]
    pairs.sort(reverse=True)
    return [(fitted(one, down), fitted(other, across)) for _, one, other in pairs[:_PAIRS_KEPT]]


def are_alike(one: Ruler, other: Ruler) -> bool:
    """Whether two rulers make cells that are about square."""
    return 1 / _MOST_STRETCH < one.pitch / other.pitch < _MOST_STRETCH


def profile(edges: Array, start: float, stop: float, first: float, last: float) -> Array:
    """How many strips between `start` and `stop` have an edge, at each pixel in a range."""
    strips = edges[max(0, round(start / STRIP)) : round(stop / STRIP)]
    pixels = slice(max(0, round(first)), round(last))
    counts = np.zeros(edges.shape[1], np.float64)
    counts[pixels] = strips[:, pixels].sum(axis=0)
    return counts


def _rhythms(counts: Array) -> list[tuple[float, Ruler]]:
    """The rulers at the highest peaks of a profile's spectrum, each after its merit."""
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
            found.append((float(fit[peak] * pitch**_FAVOUR), Ruler(float(start), pitch)))
    return sorted(found, reverse=True)[:_PITCHES_KEPT]


def fitted(ruler: Ruler, counts: Array) -> Ruler:
    """The ruler moved and stretched to fit the edges near its lines, by least squares."""
    used = np.flatnonzero(counts)
    for _ in range(_REFITS):
        places = (used + 0.5 - ruler.start) / ruler.pitch
        is_near = np.abs(places - places.round()) <= REACH + 0.5 / ruler.pitch
        lines, pixels = places[is_near].round(), used[is_near] + 0.5
        weights = counts[used[is_near]]
        if len(lines) == 0 or lines[0] == lines[-1]:
            break
        mean_line, mean_pixel = weights @ lines / weights.sum(), weights @ pixels / weights.sum()
        moments = weights * (lines - mean_line)
        pitch = moments @ pixels / (moments @ lines)
        start = mean_pixel - pitch * mean_line
        spread = math.sqrt(weights @ (pixels - start - pitch * lines) ** 2 / weights.sum())
        ruler = Ruler(float(start), float(pitch), spread)
    return ruler
