"""Several series against size, on a logarithmic scale."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from damero.draw.shapes import BLUE, INK, PAPER, QUIET, RED, Label, Outline, Picture, Point, Shape
from damero.draw.typeface import LETTER

# In pixels
_WIDTH, _HEIGHT = 620, 300
_LEFT, _RIGHT, _TOP, _BOTTOM = 84, 30, 38, 46
_TEXT, _HEADING = 11, 13
_INSET, _TICK_GAP, _MARKER, _KEY_ROW = 16, 12, 5.5, 22
_KEY_COLUMNS = 3
_EVEN_SPREAD = 20  # sizes that differ by a greater factor get a logarithmic scale as well
_GRID = "#e3e6ec"
_PLAIN_POWERS = range(-4, 7)  # of ten; the others are written as 1e9


class _Pen(NamedTuple):
    """A colour from Okabe and Ito's palette, and a shape that tells it in black and white."""

    colour: str
    corners: int
    turn: float = 0  # of the shape, as a share of a whole turn


_PENS = (
    _Pen(BLUE, 24),
    _Pen(RED, 4, 1 / 8),
    _Pen("#009e73", 3),
    _Pen("#cc79a7", 4),
    _Pen("#e69f00", 3, 1 / 2),
    _Pen(INK, 5),
)
_KEY_PEN = _Pen(QUIET, 24)


class PlotPoint(NamedTuple):
    size: float
    value: float  # above 0
    is_final: bool  # if not, the true value is higher, and its marker is hollow


def panel(
    series: Sequence[Sequence[PlotPoint]], sizes: dict[float, str], heading: str, across: str
) -> Picture:
    """`sizes` has the label of each size, and `across` says what they are."""
    values = [point.value for points in series for point in points]
    lowest = math.floor(math.log10(min(values, default=1)))
    highest = max(lowest + 1, math.ceil(math.log10(max(values, default=1))))
    spread = math.log if max(sizes) > _EVEN_SPREAD * min(sizes) else float
    first, last = spread(min(sizes)), spread(max(sizes))
    floor = _HEIGHT - _BOTTOM

    def x_of(size: float) -> float:
        share = (spread(size) - first) / (last - first) if last > first else 1 / 2
        return _LEFT + _INSET + share * (_WIDTH - _LEFT - _RIGHT - 2 * _INSET)

    def y_of(value: float) -> float:
        return floor - (math.log10(value) - lowest) / (highest - lowest) * (floor - _TOP)

    shapes: list[Shape] = [Label((_LEFT, _TOP / 2), heading, _HEADING, is_flush_left=True)]
    for power in range(lowest, highest + 1):
        y, text = y_of(10**power), _power_of_ten(power)
        shapes.append(Outline([(_LEFT, y), (_WIDTH - _RIGHT, y)], None, _GRID, closed=False))
        middle = _LEFT - _TICK_GAP / 2 - LETTER * _TEXT * len(text) / 2
        shapes.append(Label((middle, y), text, _TEXT, QUIET))
    shapes += _size_labels({x_of(size): text for size, text in sorted(sizes.items())}, floor)
    shapes.append(Label(((_LEFT + _WIDTH - _RIGHT) / 2, floor + 3 * _TICK_GAP), across, _TEXT))
    for pen, points in zip(_PENS, series, strict=False):
        places = [(x_of(point.size), y_of(point.value)) for point in points]
        shapes += (Outline(ends, None, pen.colour, 1.5, closed=False) for ends in pairwise(places))
        marked = zip(places, points, strict=True)
        shapes += (_marker(pen, place, point.is_final) for place, point in marked)
    return Picture(_WIDTH, _HEIGHT, shapes, heading)


def key(names: Sequence[str], unfinished: str | None) -> Picture:
    """Each series' marker and name; and what a hollow marker means, if there is one."""
    entries = [(pen, name, True) for pen, name in zip(_PENS, names, strict=False)]
    if unfinished:
        entries.append((_KEY_PEN, unfinished, False))
    shapes: list[Shape] = []
    for number, (pen, name, is_final) in enumerate(entries):
        row, col = divmod(number, _KEY_COLUMNS)
        x, y = 2 * _INSET + col * (_WIDTH - 2 * _INSET) / _KEY_COLUMNS, _KEY_ROW * (row + 1)
        shapes.append(_marker(pen, (x, y), is_final))
        shapes.append(Label((x + _TICK_GAP, y), name, _TEXT, is_flush_left=True))
    return Picture(_WIDTH, _KEY_ROW * (math.ceil(len(entries) / _KEY_COLUMNS) + 1), shapes, "")


def _size_labels(texts: dict[float, str], floor: float) -> Iterator[Shape]:
    """The axis, a tick for each size, and a label for each that has room."""
    yield Outline([(_LEFT, floor), (_WIDTH - _RIGHT, floor)], None, QUIET, closed=False)
    taken_until = 0.0
    for x, text in texts.items():
        yield Outline([(x, floor), (x, floor + _TICK_GAP / 3)], None, QUIET, closed=False)
        half = LETTER * _TEXT * (len(text) + 1) / 2
        if x - half > taken_until:
            yield Label((x, floor + 1.2 * _TICK_GAP), text, _TEXT, QUIET)
            taken_until = x + half


def _power_of_ten(power: int) -> str:
    return f"{10**power:.{max(0, -power)}f}" if power in _PLAIN_POWERS else f"1e{power}"


def _marker(pen: _Pen, centre: Point, is_final: bool) -> Outline:
    x, y = centre
    angles = [math.tau * (corner / pen.corners + pen.turn) for corner in range(pen.corners)]
    corners = [(x + _MARKER * math.sin(angle), y - _MARKER * math.cos(angle)) for angle in angles]
    return Outline(corners, pen.colour if is_final else PAPER, pen.colour, 1.5)
