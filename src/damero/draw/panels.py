"""Share a rectangle of a page among some boards, and draw each in its place. Sizes are points."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from damero.draw import diagram, overview
from damero.draw.paper import AnswerBox, Panel
from damero.draw.scene import Scene
from damero.draw.shapes import INK, Label, Outline, Shape, box, placed
from damero.draw.typeface import LETTER, LINE

_USUAL_PER_PAGE = (6, 4, 2, 1)  # the first that leaves room to write is taken
_WRITABLE_CELL, _MARKABLE_CELL = 28, 20  # for a number, and for a piece
_GALLERY_NUMBER_CELL, _GALLERY_PIECE_CELL, _LEAST_GALLERY_BOARD = 15, 9, 64
_MARGIN_CELLS = 0.9  # the room that the texts in a scene's margins take
_BOX_GAIN = 1.1  # a box goes below its board only if the board then grows by so much
_THICKEST_ZOOM = 1.3  # the lines of a larger board are no thicker

# These are for A4, and shrink with a smaller page.
_HEADING, _SMALL_HEADING, _BOX_LABEL = 11.5, 8.5, 10
_GAP = 18
_BOX_WIDTH, _BOX_HEIGHT, _BOX_GAP, _BOX_TEXT = 50, 38, 9, 16


class Area(NamedTuple):
    """A rectangle of a page, and the page's scale, which is 1 on A4."""

    left: float
    top: float
    width: float
    height: float
    scale: float


class Arrangement(NamedTuple):
    """A grid of equal places on a page, each for one board."""

    per_page: int
    across: int
    width: float  # of a place, without the gap to the next
    height: float
    heading: float  # the size of its text
    scale: float
    is_box_below: bool = False

    @property
    def heading_height(self) -> float:
        return self.heading * (LINE + 1 / 4)

    def cell(self, panel: Panel) -> float:
        """The side of a cell, when the panel's board fills its place."""
        rows, cols = _extent(panel.scene)
        beside, below = self.box_room(panel)
        high = (self.height - self.heading_height - below) / rows
        return min((self.width - beside) / cols, high)

    def box_room(self, panel: Panel) -> tuple[float, float]:
        """The width and the height that a panel's answer box adds to it."""
        if panel.box is None:
            return 0, 0
        if self.is_box_below:
            return 0, self.scale * (_BOX_GAP + _BOX_HEIGHT)
        return self.scale * (_BOX_GAP + _BOX_WIDTH), 0


def _extent(scene: Scene) -> tuple[float, float]:
    """The height and the width of a board with its margins, in cells."""
    rim = _MARGIN_CELLS if scene.margins else 0
    return scene.rows + rim, scene.cols + 2 * rim


def least_cell(arrangement: Arrangement, panels: Sequence[Panel]) -> float:
    return min(map(arrangement.cell, _of_each_shape(panels)))


def _of_each_shape(panels: Sequence[Panel]) -> list[Panel]:
    return list({(panel.scene.rows, panel.scene.cols): panel for panel in panels}.values())


def for_exercises(panels: Sequence[Panel], area: Area, per_page: int | None) -> Arrangement:
    """The places in which the boards are largest, with so many to a page or else a usual number."""
    wanted = _MARKABLE_CELL if panels[0].scene.piece else _WRITABLE_CELL
    for count in [per_page] if per_page else _USUAL_PER_PAGE:
        best = _roomiest(_of_each_shape(panels), area, min(count, len(panels)))
        if least_cell(best, panels) >= wanted:
            break
    return best


def _roomiest(panels: Sequence[Panel], area: Area, count: int) -> Arrangement:
    heading = area.scale * (_HEADING if count <= _USUAL_PER_PAGE[0] else _SMALL_HEADING)
    choices = []
    for across in range(1, count + 1):
        down = math.ceil(count / across)
        width, height = _share(area.width, across, area), _share(area.height, down, area)
        beside = Arrangement(count, across, width, height, heading, area.scale)
        choices += [beside, beside._replace(is_box_below=True)]
    return max(
        choices, key=lambda one: least_cell(one, panels) / (_BOX_GAIN if one.is_box_below else 1)
    )


def _share(length: float, count: int, area: Area) -> float:
    """The length of each of so many places in a row, with gaps between them."""
    return (length - area.scale * _GAP * (count - 1)) / count


def for_a_gallery(panels: Sequence[Panel], area: Area) -> Arrangement:
    """Places that are as small as can be read, and as many as a page holds."""
    shapes, scale = _of_each_shape(panels), area.scale
    small_cell = _GALLERY_PIECE_CELL if panels[0].scene.piece else _GALLERY_NUMBER_CELL
    unsized = Arrangement(1, 1, area.width, area.height, scale * _SMALL_HEADING, scale)
    extents = [_extent(one.scene) for one in shapes]
    board = max(_LEAST_GALLERY_BOARD, *(small_cell * cols for _, cols in extents))
    high = unsized.heading_height + board * max(rows / cols for rows, cols in extents)
    across = _fitting(area.width, board + unsized.box_room(panels[0])[0], area)
    down = _fitting(area.height, high, area)
    tall = unsized._replace(across=across, width=_share(area.width, across, area))
    height = tall.heading_height + max(tall.cell(one) * _extent(one.scene)[0] for one in shapes)
    return tall._replace(
        per_page=across * down, height=min(height, _share(area.height, down, area))
    )


def _fitting(length: float, each: float, area: Area) -> int:
    """How many places of this length fit in a row, with gaps between them. At least one does."""
    gap = area.scale * _GAP
    return max(1, int((length + gap) / (each + gap)))


def height_of(count: int, arrangement: Arrangement) -> float:
    """The height that so many places take on one page."""
    return math.ceil(count / arrangement.across) * (arrangement.height + arrangement.scale * _GAP)


def drawn(panels: Sequence[Panel], arrangement: Arrangement, area: Area) -> Iterator[Shape]:
    """One page's panels, each in the middle of its place."""
    gap = arrangement.scale * _GAP
    for index, panel in enumerate(panels):
        row, col = divmod(index, arrangement.across)
        left = area.left + col * (arrangement.width + gap)
        yield from _panel(panel, left, area.top + row * (arrangement.height + gap), arrangement)


def _panel(panel: Panel, left: float, top: float, arrangement: Arrangement) -> Iterator[Shape]:
    scene, cell = panel.scene, arrangement.cell(panel)
    rows, cols = _extent(scene)
    beside, below = arrangement.box_room(panel)
    left += (arrangement.width - beside - cell * scene.cols) / 2
    top += arrangement.heading_height
    room = (arrangement.width + cell * scene.cols + beside) / 2
    size = min(arrangement.heading, room / (LETTER * max(1, len(panel.heading))))
    yield Label((left, top - size * (LINE / 2 + 1 / 4)), panel.heading, size, is_flush_left=True)
    yield from _board(scene, left, top, cell)
    if panel.box is None:
        return
    scale, right = arrangement.scale, left + cell * scene.cols
    if below:
        x, y = right - scale * _BOX_WIDTH, top + cell * rows + scale * _BOX_GAP
        half_label = scale * _BOX_LABEL * LETTER * len(panel.box.label) / 2
        label = x - scale * _BOX_GAP - half_label, y + scale * _BOX_HEIGHT / 2
    else:
        x = right + cell * (cols - scene.cols) / 2 + scale * _BOX_GAP
        y = top + cell * scene.rows - scale * _BOX_HEIGHT
        label = x + scale * _BOX_WIDTH / 2, y - scale * _BOX_LABEL
    yield Label(label, panel.box.label, scale * _BOX_LABEL)
    yield from (placed(shape, x, y, scale) for shape in _box(panel.box))


def _board(scene: Scene, left: float, top: float, cell: float) -> Iterator[Shape]:
    bare = diagram.bare if scene.longest_side <= diagram.MOST_SIDE else overview.bare
    shapes, (width, _) = bare(scene)
    zoom = cell * scene.cols / width
    for shape in shapes:
        if zoom > _THICKEST_ZOOM and isinstance(shape, Outline):
            shape = shape._replace(width=shape.width * _THICKEST_ZOOM / zoom)
        yield placed(shape, left, top, zoom)


def _box(answer: AnswerBox) -> Iterator[Shape]:
    yield Outline(box(0, 0, _BOX_WIDTH, _BOX_HEIGHT), None, INK)
    size = diagram.fitting([answer.content], _BOX_TEXT, _BOX_WIDTH)
    yield from diagram.number((_BOX_WIDTH / 2, _BOX_HEIGHT / 2), answer.content, size)
