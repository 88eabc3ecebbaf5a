"""A board too big to read cell by cell, as a heat map or as line art."""

from collections.abc import Iterator

import numpy as np

from damero.draw import shapes
from damero.draw.diagram import MOST_SIDE
from damero.draw.scene import Scene
from damero.draw.shapes import Outline, Pixels, Point, Shape, box, rgb
from damero.model.cell import Array, as_pairs

TRACED_SIDE = 200  # on a longer side, a line through every cell is a blur

# In pixels
_LONGEST, _THINNEST, _MARGIN = 1000, 40, 20
_LINE_WIDTH, _FRAME_WIDTH = 1.2, 1.5
_PIECE_DOT = 3  # a lone piece would be lost in a smaller dot

# Beyond these, an even sample is drawn.
_MOST_LINE_POINTS = 50_000
_MOST_DOTS = 10**6

# It darkens steadily, so that it reads the same in grey and to colour-blind eyes.
_RAMP = np.array([rgb(c) for c in ("#fdf3c4", "#9fd4b8", "#2f9ec0", "#25549f", "#141b4d")])


def is_shaded(scene: Scene) -> bool:
    """Whether the numbers become a heat map. Where there is a line, that is drawn instead."""
    return scene.numbers is not None and scene.longest_side > MOST_SIDE and not len(scene.line)


def size(scene: Scene) -> Point:
    """The width and height of the board with its margins, in pixels."""
    width, height = _extent(scene)
    return width + 2 * _MARGIN, height + 2 * _MARGIN


def _extent(scene: Scene) -> Point:
    width = _LONGEST * scene.cols // scene.longest_side
    height = _LONGEST * scene.rows // scene.longest_side
    return max(_THINNEST, width), max(_THINNEST, height)


def draw(scene: Scene, left: float, top: float) -> Iterator[Shape]:
    """The shapes from back to front, in a space of `size` with this top left corner."""
    corner = left + _MARGIN, top + _MARGIN
    extent = _extent(scene)
    yield Pixels(corner, extent, _colours(scene))
    if len(scene.line) > 1:
        yield _line(scene, scene.line, shapes.BLUE, corner)
    for link in scene.links:
        yield _line(scene, as_pairs(link), shapes.RED, corner)
    yield Outline(box(*corner, *extent), None, shapes.INK, _FRAME_WIDTH)


def bare(scene: Scene) -> tuple[Iterator[Shape], Point]:
    """The shapes with the board's own corner at the origin, and the size of the board."""
    return draw(scene, -_MARGIN, -_MARGIN), _extent(scene)


def _line(scene: Scene, cells: Array, colour: str, corner: Point) -> Outline:
    length = len(cells)
    sample = np.linspace(0, length - 1, min(length, _MOST_LINE_POINTS)).round().astype(np.int64)
    down_and_across = (cells[sample] + 0.5) / np.array([scene.rows, scene.cols])
    points = down_and_across[:, ::-1] * _extent(scene) + corner
    return Outline(list(map(tuple, points.tolist())), None, colour, _LINE_WIDTH, closed=False)


def _colours(scene: Scene) -> Array:
    """The board as an RGB array of dots, each of which may stand for many cells."""
    cells = np.array([scene.rows, scene.cols])
    dots = np.minimum(cells, _LONGEST // _PIECE_DOT if len(scene.standing) else _LONGEST)
    colours = np.full((*dots, 3), rgb(shapes.LIGHT), np.uint8)

    def paint(some: Array, colour: str) -> None:
        sample = some[:: 1 + len(some) // _MOST_DOTS]
        places = np.minimum(((sample + 0.5) * (dots / cells)).astype(np.int64), dots - 1)
        colours[places[:, 0], places[:, 1]] = rgb(colour)

    for cell, colour in scene.fills.items():
        paint(as_pairs([cell]), colour)
    if scene.numbers is not None and is_shaded(scene):
        _shade(colours, scene.numbers, scene.blank)
    paint(scene.blocked, shapes.BLOCKED)
    paint(scene.standing, shapes.INK)
    if scene.numbers is None:  # blue would pass for a shade
        paint(scene.given, shapes.BLUE)
    paint(as_pairs([cell for cell in scene.faults if scene.has(cell)]), shapes.RED)
    return colours


def _shade(colours: Array, numbers: Array, blank: int | None) -> None:
    """Colour each dot, in place, by the number in the first of its cells."""
    height, width = colours.shape[:2]
    rows = np.arange(height, dtype=np.int64) * numbers.shape[0] // height
    cols = np.arange(width, dtype=np.int64) * numbers.shape[1] // width
    sample = numbers[np.ix_(rows, cols)]
    low, high = int(sample.min()), int(sample.max())
    level = ((sample.astype(object) - low) / max(1, high - low)).astype(float)
    for channel, stops in enumerate(_RAMP.T):
        colours[..., channel] = np.interp(level, np.linspace(0, 1, len(stops)), stops)
    colours[sample == blank] = rgb(shapes.PAPER)
