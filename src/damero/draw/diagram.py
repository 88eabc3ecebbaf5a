"""A board small enough to read cell by cell, as shapes."""

import re
from collections.abc import Iterable, Iterator
from itertools import product
from typing import NamedTuple

from damero.draw import shapes
from damero.draw.scene import MarginText, Scene, contents
from damero.draw.shapes import Disc, Label, Outline, Point, Shape, box
from damero.model.cell import Cell, as_cells

MOST_SIDE = 50  # cells

# In pixels
CELL = 48
_SIDE_MARGIN, _TOP_MARGIN, _BOTTOM_MARGIN = 44, 30, 42
_FRAME_WIDTH, _BORDER_WIDTH, _LINE_WIDTH, _MARK_WIDTH = 2, 4, 2.2, 2
_LINK_WIDTH, _HALO_WIDTH = 3, 6
_HAIRLINE = 0.5  # with no colours, only its width tells a border from a cell's side
_FAULT_CORNER = 16
_DISC_RADIUS, _DOT_RADIUS = 13, 4
_HATCH_GAP = 12
_TEXT, _SMALL_TEXT, _TAG_TEXT = 20, 14, 13
_TAG_LEFT, _TAG_DOWN = 4, 10
_TEXT_ROOM = 1.35  # a text's size times its length, over the width that it fits in

# A fraction is stacked. These are in text sizes.
_FRACTION = re.compile(r"(-?(?:[0-9]+ )?)([0-9]+)/([0-9]+)")  # with its sign and its whole part
_STACKED_SIZE, _STACKED_RISE = 0.8, 0.52
_DIGIT_WIDTH, _BAR_WIDTH, _MINUS_ROOM, _BEFORE_GAP = 0.64, 0.06, 0.5, 0.3

# How far a text in the margin is from the middle of the nearest cell, in cells
_LEFT, _ABOVE, _BESIDE, _BELOW = 0.85, 0.8, 0.95, 0.85


class _Corner(NamedTuple):
    """Where the board's top left corner is."""

    x: float
    y: float

    def of(self, cell: Cell) -> Point:
        return self.x + cell.col * CELL, self.y + cell.row * CELL

    def middle(self, row: float, col: float) -> Point:
        return self.x + (col + 0.5) * CELL, self.y + (row + 0.5) * CELL


def size(scene: Scene) -> Point:
    """The width and height of the board with its margins, in pixels."""
    return scene.cols * CELL + 2 * _SIDE_MARGIN, scene.rows * CELL + _TOP_MARGIN + _BOTTOM_MARGIN


def draw(scene: Scene, left: float, top: float) -> Iterator[Shape]:
    """The shapes from back to front, in a space of `size` with this top left corner."""
    corner = _Corner(left + _SIDE_MARGIN, top + _TOP_MARGIN)
    yield from _cells(scene, corner)
    yield from _borders(scene, corner)
    yield _frame(scene, corner)
    for row, col in scene.dotted.tolist():
        yield Disc(corner.middle(row, col), _DOT_RADIUS, shapes.QUIET)
    if len(scene.line) > 1:
        points = [corner.middle(row, col) for row, col in scene.line.tolist()]
        yield Outline(points, None, shapes.BLUE, _LINE_WIDTH, closed=False)
    for one, other in scene.links:
        ends = [corner.middle(*one), corner.middle(*other)]
        yield Outline(ends, None, shapes.RED, _LINK_WIDTH, closed=False)
    yield from _tags(scene, corner)
    yield from _contents(scene, corner)
    for row, col, text in _round_the_board(scene):
        colour = shapes.RED if text.is_wrong else shapes.QUIET
        text_size = fitting([text.flagged], _SMALL_TEXT, CELL)
        yield Label(corner.middle(row, col), text.flagged, text_size, colour)


def bare(scene: Scene) -> tuple[Iterator[Shape], Point]:
    """The shapes with the board's own corner at the origin, and the size of the board."""
    return draw(scene, -_SIDE_MARGIN, -_TOP_MARGIN), (scene.cols * CELL, scene.rows * CELL)


def number(centre: Point, text: str, size: float) -> Iterator[Shape]:
    """A number or another short text. A fraction has one part above the other."""
    fraction = _FRACTION.fullmatch(text)
    if fraction is None:
        yield Label(centre, _with_true_minus(text), size)
        return
    before, above, below = fraction.groups()
    x, y = centre
    small = _STACKED_SIZE * size
    half_bar = _DIGIT_WIDTH * small * max(len(above), len(below)) / 2 + _BAR_WIDTH * size
    if before := before.strip():
        half_before = (_DIGIT_WIDTH * len(before) + _BEFORE_GAP) * size / 2
        yield Label((x - half_bar, y), _with_true_minus(before), size)
        x += half_before
    yield Label((x, y - _STACKED_RISE * size), above, small)
    yield Label((x, y + _STACKED_RISE * size), below, small)
    bar = [(x - half_bar, y), (x + half_bar, y)]
    yield Outline(bar, None, shapes.INK, _BAR_WIDTH * size, closed=False)


def _with_true_minus(text: str) -> str:
    """A hyphen is too short to be seen on paper."""
    return "−" + text[1:] if text.startswith("-") else text


def _letters_across(text: str) -> float:
    fraction = _FRACTION.fullmatch(text)
    if fraction is None:
        return len(text) + _MINUS_ROOM if text.startswith("-") else len(text)
    before, above, below = fraction.groups()
    return len(before) + max(len(above), len(below))


def _cells(scene: Scene, corner: _Corner) -> Iterator[Shape]:
    blocked = set(as_cells(scene.blocked))
    faulty = set(scene.faults)
    marked = {*as_cells(scene.given), *scene.marks}
    shaded = set(as_cells(scene.shaded))
    outside, absent = set(as_cells(scene.outside)), set(as_cells(scene.absent))
    grid_lines = None if scene.chequered else shapes.QUIET
    grid_width = _HAIRLINE if scene.is_outline and scene.borders else 1
    for row, col in product(range(scene.rows), range(scene.cols)):
        cell = Cell(row, col)
        if cell in absent:
            continue
        if cell in blocked:
            fill = shapes.BLOCKED
        elif cell in scene.fills:
            fill = scene.fills[cell]
        elif cell in faulty:
            fill = shapes.PALE_RED
        elif cell in shaded:
            fill = shapes.SHADE
        elif cell in marked:
            fill = shapes.PALE_BLUE
        else:
            fill = _background(scene, cell)
        x, y = corner.of(cell)
        stroke = shapes.FAINT if cell in outside else grid_lines
        yield Outline(box(x, y, CELL, CELL), fill, stroke, grid_width)
        if cell in shaded or (cell in blocked and scene.is_outline):
            yield from _hatching(x, y)
        if cell in faulty:
            yield Outline([(x, y), (x + _FAULT_CORNER, y), (x, y + _FAULT_CORNER)], shapes.RED)
            yield from _inner_frame(x, y, shapes.RED, is_on_a_fill=cell in scene.fills)
        elif cell in marked:
            yield from _inner_frame(x, y, shapes.BLUE, is_on_a_fill=cell in scene.fills)


def _hatching(x: float, y: float) -> Iterator[Outline]:
    """Slanting lines across a cell, which show that it is shaded in black and white too."""
    for reach in range(_HATCH_GAP, 2 * CELL, _HATCH_GAP):
        near, far = max(0, reach - CELL), min(reach, CELL)
        yield Outline([(x + near, y + far), (x + far, y + near)], None, shapes.HATCH, closed=False)


def _frame(scene: Scene, corner: _Corner) -> Outline:
    first, last = scene.board_corners()
    width, height = (last.col - first.col + 1) * CELL, (last.row - first.row + 1) * CELL
    thickness = _BORDER_WIDTH if scene.borders or len(scene.outside) else _FRAME_WIDTH
    return Outline(box(*corner.of(first), width, height), None, shapes.INK, thickness)


def _background(scene: Scene, cell: Cell) -> str:
    if not scene.chequered:
        return shapes.PAPER
    return shapes.DARK if (cell.row + cell.col) % 2 == 1 else shapes.LIGHT


def _inner_frame(x: float, y: float, colour: str, is_on_a_fill: bool) -> Iterator[Outline]:
    """A frame inside a cell. On a fill it keeps clear of the borders, and has a halo."""
    inset = _BORDER_WIDTH + 1 if is_on_a_fill else _MARK_WIDTH
    corners = box(x + inset, y + inset, CELL - 2 * inset, CELL - 2 * inset)
    if is_on_a_fill:
        yield Outline(corners, None, shapes.PAPER, _HALO_WIDTH)
    yield Outline(corners, None, colour, _MARK_WIDTH)


def _borders(scene: Scene, corner: _Corner) -> Iterator[Shape]:
    for one, other in scene.borders:
        x, y = corner.of(max(one, other))  # the border is that cell's left or top side
        end = (x, y + CELL) if one.row == other.row else (x + CELL, y)
        yield Outline([(x, y), end], None, shapes.INK, _BORDER_WIDTH, closed=False)


def _tags(scene: Scene, corner: _Corner) -> Iterator[Shape]:
    if scene.are_tags_drawn:
        for cell, tag in scene.tags.items():
            x, y = corner.of(cell)
            yield Label((x + _TAG_LEFT, y + _TAG_DOWN), tag, _TAG_TEXT, is_flush_left=True)


def _contents(scene: Scene, corner: _Corner) -> Iterator[Shape]:
    texts = {cell: str(content) for cell, content in contents(scene).items() if scene.has(cell)}
    has_line = len(scene.line) > 0
    text_size = fitting(texts.values(), _SMALL_TEXT if has_line else _TEXT, CELL)
    for cell, text in texts.items():
        if scene.piece and text == scene.piece.symbol:
            yield from scene.piece.drawn_at(*corner.of(cell), CELL)
            continue
        if has_line:  # which would strike the text out
            yield Disc(corner.middle(*cell), _DISC_RADIUS, shapes.PAPER)
        yield from number(corner.middle(*cell), text, text_size)


def fitting(texts: Iterable[str], largest: float, width: float) -> float:
    """The largest size at which each of some short texts fits a width."""
    return min(largest, _TEXT_ROOM * width / max([1, *map(_letters_across, texts)]))


def _round_the_board(scene: Scene) -> Iterator[tuple[float, float, MarginText]]:
    """Each label and text, after its row and its column, which lie outside the board."""
    if scene.labels is not None:
        for row in range(scene.rows):
            yield row, -_LEFT, MarginText(scene.labels.row(row))
        for col in range(scene.cols):
            yield -_ABOVE, col, MarginText(scene.labels.col(col))
    if scene.margins:
        right = scene.cols - 1 + _BESIDE
        below = scene.rows - 1 + _BELOW
        for row, text in enumerate(scene.margins.rows):
            yield row, right, text
        for col, text in enumerate(scene.margins.cols):
            yield below, col, text
        yield below, right, scene.margins.descending
        yield below, -_BESIDE, scene.margins.rising
