"""A picture as plain shapes, measured in pixels from the top left. Each painter draws these."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from damero.model.cell import Array

Point: TypeAlias = tuple[float, float]

_BASELINE_DROP = 0.36  # from the middle of a digit down to its foot, in text sizes

# Blue and vermilion from Okabe and Ito's palette. In grey, outlines say what the colours say.
INK, PAPER, QUIET = "#1d2430", "#ffffff", "#667085"
LIGHT, DARK, BLOCKED = "#f4eee1", "#d6c6a5", "#475063"
BLUE, PALE_BLUE, RED, PALE_RED = "#0072b2", "#cfe6f5", "#c84e00", "#fbdcc6"
BLACK = "#000000"
SHADE, HATCH, FAINT = "#fbefb4", "#cdb64f", "#c3c9d4"


class Outline(NamedTuple):
    """A polygon, or with `closed` false a line through the points."""

    points: Sequence[Point]
    fill: str | None = None
    stroke: str | None = None
    width: float = 1  # of the stroke
    closed: bool = True


class Disc(NamedTuple):
    """A filled circle."""

    centre: Point
    radius: float
    fill: str


class Label(NamedTuple):
    """One line of text."""

    at: Point  # its centre; or with `is_flush_left`, the middle of its left end
    text: str
    size: float
    colour: str = INK
    is_flush_left: bool = False

    @property
    def baseline(self) -> Point:
        """The point below `at` on the line on which the text stands."""
        x, y = self.at
        return x, y + _BASELINE_DROP * self.size


class Pixels(NamedTuple):
    """An RGB array, stretched over a box."""

    corner: Point
    size: Point
    colours: Array


Shape: TypeAlias = Outline | Disc | Label | Pixels


class Picture(NamedTuple):
    """Shapes in the order of painting. The title is for whoever cannot see them."""

    width: int
    height: int
    shapes: list[Shape]
    title: str


def box(x: float, y: float, width: float, height: float) -> list[Point]:
    """The corners of a rectangle whose top left is at `x`, `y`."""
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]


def placed(shape: Shape, left: float, top: float, zoom: float = 1) -> Shape:
    """A shape enlarged about the origin, and then moved so far right and down."""

    def moved(point: Point) -> Point:
        return left + zoom * point[0], top + zoom * point[1]

    if isinstance(shape, Outline):
        return shape._replace(points=list(map(moved, shape.points)), width=zoom * shape.width)
    if isinstance(shape, Disc):
        return shape._replace(centre=moved(shape.centre), radius=zoom * shape.radius)
    if isinstance(shape, Label):
        return shape._replace(at=moved(shape.at), size=zoom * shape.size)
    width, height = shape.size
    return shape._replace(corner=moved(shape.corner), size=(zoom * width, zoom * height))


def in_black(shape: Shape) -> Shape | None:
    """A shape for a photocopier: its lines and its ink are black, and any tint is left out."""
    if isinstance(shape, Label):
        return shape._replace(colour=BLACK)
    if isinstance(shape, Pixels):
        return shape
    fill = {INK: BLACK, PAPER: PAPER}.get(shape.fill or "")
    if isinstance(shape, Disc):
        return shape._replace(fill=fill) if fill else None
    stroke = shape.stroke and (PAPER if shape.stroke == PAPER else BLACK)
    return shape._replace(fill=fill, stroke=stroke) if fill or stroke else None


def rgb(colour: str) -> tuple[int, ...]:
    """The red, green and blue of a colour written as `#rrggbb`."""
    return tuple(bytes.fromhex(colour[1:]))
