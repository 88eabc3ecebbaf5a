"""Find the straight edges in a picture, and the boxes of their connected components.

An *edge* is where the colour changes, so a line has one on either side. Vertical edges are sought
in *strips* of a few rows of pixels, and horizontal edges in strips of a few columns. That averages
noise away, and with it most of the text and the marks.
"""

from typing import NamedTuple

import numpy as np

from damero.model.cell import Array

STRIP = 4  # pixels
_LONG = 5  # strips: an edge of this length belongs to no text, nor to a mark in a small cell
_LEAST_STEP = 8  # of the 255 levels of red, green or blue, over two pixels
_RINGING = 4  # JPEG puts ripples beside an edge, which are at least so many times weaker


class PixelBox(NamedTuple):
    """A rectangle in a picture."""

    top: float
    left: float
    bottom: float
    right: float

    @property
    def area(self) -> float:
        return max(0, self.bottom - self.top) * max(0, self.right - self.left)

    def shared_with(self, other: "PixelBox") -> "PixelBox":
        """The intersection of two boxes."""
        return PixelBox(
            max(self.top, other.top),
            max(self.left, other.left),
            min(self.bottom, other.bottom),
            min(self.right, other.right),
        )


class Edges(NamedTuple):
    """Whether there is an edge at each pixel of each strip."""

    horizontal: Array
    vertical: Array

    @property
    def size(self) -> tuple[int, int]:
        """The picture's height and width."""
        return self.horizontal.shape[1], self.vertical.shape[1]


def _averaged(pixels: Array, count: int) -> Array:
    """A picture with one row for each so many of its rows. The last is made up with copies."""
    totals = np.full((-(-len(pixels) // count), *pixels.shape[1:]), count // 2, np.int16)
    for first in range(count):
        rows = pixels[first::count]
        totals[: len(rows)] += rows
        totals[len(rows) :] += pixels[-1]
    return np.asarray(totals // count, np.uint8)


def halved(pixels: Array) -> Array:
    """A picture at half its height and width."""
    return _averaged(_averaged(pixels, 2).swapaxes(0, 1), 2).swapaxes(0, 1)


def edges_in(pixels: Array) -> Edges:
    """The edges that run straight through at least two strips."""
    horizontal = _averaged(pixels.swapaxes(0, 1), STRIP)
    return Edges(_edges_across(horizontal), _edges_across(_averaged(pixels, STRIP)))


def _edges_across(strips: Array) -> Array:
    height, width, bands = strips.shape
    # For each strip and the next, the step in the same direction that both of them have
    shared = np.zeros((height - 1, width - 2), np.int16)
    for band in range(bands):
        levels = strips[:, :, band].astype(np.int16)
        step = levels[:, 2:] - levels[:, :-2]
        np.maximum(shared, np.minimum(step[1:], step[:-1]), out=shared)
        np.maximum(shared, -np.maximum(step[1:], step[:-1]), out=shared)
    steps = shared.astype(np.uint8)
    is_edge = (steps >= _LEAST_STEP) & (steps > _greatest_nearby(steps) // _RINGING)
    edges = np.zeros((height, width), bool)
    edges[1:, 1:-1] = is_edge
    edges[:-1, 1:-1] |= is_edge
    return edges


def _greatest_nearby(steps: Array) -> Array:
    """The greatest step within seven pixels, which is as far as a block of a JPEG reaches."""
    for shift in (1, 2, 4):
        wider = steps.copy()
        np.maximum(wider[:, shift:], steps[:, :-shift], out=wider[:, shift:])
        np.maximum(wider[:, :-shift], steps[:, shift:], out=wider[:, :-shift])
        steps = wider
    return steps


def long_edges_of(edges: Edges) -> Edges:
    """The edges that are too long to belong to text or to a mark."""
    return Edges(_long_runs(edges.horizontal), _long_runs(edges.vertical))


def _long_runs(edges: Array) -> Array:
    starts = max(0, len(edges) - _LONG + 1)
    is_start = edges[:starts].copy()
    for offset in range(1, _LONG):
        is_start &= edges[offset : offset + starts]
    runs = np.zeros(edges.shape, bool)
    for offset in range(_LONG):
        runs[offset : offset + starts] |= is_start
    return runs


def components(edges: Edges, least_side: float) -> list[PixelBox]:
    """The bounding box of each large enough set of edges that touch or nearly touch."""
    has_edge = _in_squares(edges.vertical) | _in_squares(edges.horizontal).T
    across = has_edge[:, 1:] & has_edge[:, :-1]
    down = has_edge[1:] & has_edge[:-1]
    boxes = STRIP * linked_boxes(across, down)
    sides = boxes[:, 2:] - boxes[:, :2] + STRIP
    return [
        PixelBox(top, left, bottom + STRIP, right + STRIP)
        for top, left, bottom, right in boxes[sides.min(axis=1) >= least_side].tolist()
    ]


def _in_squares(edges: Array) -> Array:
    """Each strip cut into squares, and whether each has an edge in it."""
    squares = edges[:, ::STRIP].copy()
    for offset in range(1, STRIP):
        pixels = edges[:, offset::STRIP]
        squares[:, : pixels.shape[1]] |= pixels
    return squares


def linked_boxes(across: Array, down: Array) -> Array:
    """The top, left, bottom and right of each set of linked points in a grid of points.

    `across` says which points are linked to the next on the right, and `down` to the next below.
    """
    # The points that are linked along a row are a *run*, and are handled as one.
    is_linked = np.pad(across, ((0, 0), (1, 1)))
    has_link = is_linked[:, 1:] | is_linked[:, :-1]
    has_link[1:] |= down
    has_link[:-1] |= down
    is_first = has_link & ~is_linked[:, :-1]
    rows, lefts = np.nonzero(is_first)
    _, rights = np.nonzero(has_link & ~is_linked[:, 1:])
    run_at = np.cumsum(is_first, dtype=np.int32).reshape(is_first.shape) - 1
    roots = _union_find(len(rows), run_at[:-1][down], run_at[1:][down])
    boxes = np.stack([rows, lefts, rows, rights], axis=1)
    np.minimum.at(boxes[:, 1], roots, lefts)
    np.maximum.at(boxes[:, 2], roots, rows)
    np.maximum.at(boxes[:, 3], roots, rights)
    return np.asarray(boxes[np.unique(roots)])


def _union_find(count: int, ones: Array, others: Array) -> Array:
    """The least member of each item's set, once the items of each pair are joined."""
    roots = np.arange(count, dtype=np.int32)
    while len(ones):
        np.minimum.at(roots, np.maximum(ones, others), np.minimum(ones, others))
        while not np.array_equal(roots[roots], roots):
            roots = roots[roots]
        are_apart = roots[ones] != roots[others]
        ones, others = roots[ones[are_apart]], roots[others[are_apart]]
    return roots
