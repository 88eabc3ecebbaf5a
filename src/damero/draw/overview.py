"""A board too big to read cell by cell, as a heat map or as line art."""

from collections.abc import Iterator

import numpy as np

from damero.core.cell import Array, as_pairs
from damero.draw import shapes
from damero.draw.diagram import MOST_SIDE
from damero.draw.scene import Scene, trail
from damero.draw.shapes import Outline, Pixels, Point, Shape, box, rgb

_LONGEST, _THINNEST, _MARGIN = 1000, 40, 20
_TRACED_SIDE = 200
_TRACED_POINTS = 50_000
# It darkens steadily, so that it reads the same in grey and to colour-blind eyes.
_RAMP = np.array([rgb(c) for c in ("#fdf3c4", "#9fd4b8", "#2f9ec0", "#25549f", "#141b4d")])


def _extent(scene: Scene) -> Point:
    rows, cols = scene.board.rows, scene.board.cols
    width, height = (max(_THINNEST, _LONGEST * n // max(rows, cols)) for n in (cols, rows))
    return width, height


def is_shaded(scene: Scene) -> bool:
    """Whether its numbers become a heat map. A tour is traced while its lines can be seen."""
    side = max(scene.board.rows, scene.board.cols)
    return scene.numbers is not None and side > (_TRACED_SIDE if scene.toured else MOST_SIDE)


def size(scene: Scene) -> Point:
    width, height = _extent(scene)
    return width + 2 * _MARGIN, height + 2 * _MARGIN


def draw(scene: Scene, left: float, top: float) -> Iterator[Shape]:
    board, (width, height) = scene.board, _extent(scene)
    corner, cells = (left + _MARGIN, top + _MARGIN), np.array([board.rows, board.cols])
    yield Pixels(corner, (width, height), _colours(scene))
    path = as_pairs(()) if is_shaded(scene) else trail(scene)
    if len(path) > 1:
        path = path[
            np.linspace(0, len(path) - 1, min(len(path), _TRACED_POINTS)).round().astype(int)
        ]
        points = ((path + 0.5) / cells)[:, ::-1] * (width, height) + corner
        yield Outline(list(map(tuple, points.tolist())), None, shapes.BLUE, 1.2, False)
    yield Outline(box(*corner, width, height), None, shapes.INK, 1.5)


def _colours(scene: Scene) -> Array:
    cells = np.array([scene.board.rows, scene.board.cols])
    dots = np.minimum(cells, _LONGEST // (3 if len(scene.queens) else 1))
    colours = np.full((*dots, 3), rgb(shapes.LIGHT), np.uint8)
    if scene.numbers is not None and is_shaded(scene):
        sample = scene.numbers[
            np.ix_(*(np.arange(d) * n // d for d, n in zip(dots, cells, strict=True)))
        ]
        low, high = int(sample.min()), int(sample.max())
        level = ((sample.astype(object) - low) / max(1, high - low)).astype(float)
        for channel, stops in enumerate(_RAMP.T):
            colours[..., channel] = np.interp(level, np.linspace(0, 1, len(stops)), stops)
        colours[sample == scene.blank] = rgb(shapes.PAPER)
    layers = (
        (scene.board.blocked, shapes.BLOCKED),
        (scene.queens, shapes.INK),
        (scene.board.pins, shapes.BLUE),
        (as_pairs([cell for cell in scene.faults if cell in scene.board]), shapes.RED),
    )
    for marked, colour in layers:
        some = marked[:: 1 + len(marked) // 10**6]
        colours[*np.minimum(((some + 0.5) * (dots / cells)).astype(int), dots - 1).T] = rgb(colour)
    return colours
