"""Several boards on pages of A4: exercises, their key, or a gallery. Sizes are in points."""

import math
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from damero.draw import diagram, overview, typeface
from damero.draw.scene import Scene
from damero.draw.shapes import INK, QUIET, Label, Outline, Picture, Shape, box, placed
from damero.draw.typeface import LETTER, LINE
from damero.model.notes import Note, printable

WIDTH, HEIGHT = 595, 842
_MARGIN, _FOOT = 46, 30  # the footer is so far above the bottom edge
_INNER_WIDTH = WIDTH - 2 * _MARGIN
_BOTTOM = HEIGHT - _MARGIN
_TITLE, _GALLERY_TITLE, _HEADING, _TEXT, _SMALL = 19, 12, 11.5, 10.5, 9
_SPACE = 12  # between the parts of a page
_BLANKS_HEIGHT, _FIRST_BLANK_SHARE, _RULE_WIDTH = 34, 0.66, 0.6
_HEADING_HEIGHT, _PANEL_GAP = 20, 16
_BOX_WIDTH, _BOX_HEIGHT, _BOX_GAP, _BOX_TEXT = 46, 40, 10, 16
_STEP_INDENT = 22
_HYPHEN_AS_MINUS = re.compile(r"-(?=[0-9])")

# Panels across and down, from the closest. The first that leaves room to write is taken.
_EXERCISE_GRIDS = ((2, 3), (2, 2), (1, 2), (1, 1))
_WRITABLE_CELL, _MARKABLE_CELL, _LARGEST_CELL = 31, 20, 56  # for a number, and for a piece
_GALLERY_NUMBER_CELL, _GALLERY_PIECE_CELL, _LEAST_GALLERY_BOARD = 20, 11, 78


class AnswerBox(NamedTuple):
    """Beside a board: a word, and under it a number or the room to write one."""

    label: str
    content: str = ""


class Panel(NamedTuple):
    """One board on a page, with its heading."""

    scene: Scene
    heading: str
    box: AnswerBox | None = None
    working: Sequence[str] = ()  # its steps, which follow on later pages


class Paper(NamedTuple):
    """A document of boards, which are all of one size."""

    title: str
    panels: Sequence[Panel]
    blanks: Sequence[str] = ()  # what to fill in at the top, such as a name and a date
    instructions: str = ""
    footer: str = ""
    working_title: str = ""
    working_note: str = ""
    is_gallery: bool = False  # its boards are only to look at, and so are small

    def as_key(self, solved: Sequence[Panel], seed: int | None) -> "Paper":
        """The teacher's copy: these solved panels, and the seed that makes them again."""
        return self._replace(
            title=Note("paper.key", title=self.title).message,
            panels=solved,
            blanks=(),
            footer=Note("seed", seed=seed).message,
        )


class _PanelGrid(NamedTuple):
    across: int
    down: int
    cell: float  # the side of a board's cell
    step: float  # from one row of panels to the next


def pages(paper: Paper, cropped: bool = False) -> list[Picture]:
    """A picture of each page. With `cropped`, a gallery of one page ends below its boards."""
    header, top = _header(paper)
    grid = _gallery_grid(paper, top) if paper.is_gallery else _exercise_grid(paper, top)
    each = grid.across * grid.down
    sheets = [
        [*header, *_panels(paper.panels[first : first + each], grid, top)]
        for first in range(0, len(paper.panels), each)
    ]
    sheets += _working(paper)
    title = printable(paper.title)
    if cropped and paper.is_gallery and len(sheets) == 1:
        bottom = top + grid.step * math.ceil(len(paper.panels) / grid.across) + _SPACE
        return [Picture(WIDTH, round(bottom), sheets[0], title)]
    return [
        Picture(WIDTH, HEIGHT, [*shapes, *_footer(paper, number, len(sheets))], title)
        for number, shapes in enumerate(sheets, 1)
    ]


def _lines(text: str, size: float, width: float = _INNER_WIDTH) -> list[str]:
    return typeface.lines(printable(text), size, width)


def _flush_left(text: str, x: float, top: float, size: float, colour: str = INK) -> Label:
    return Label((x, top + size * LINE / 2), text, size, colour, is_flush_left=True)


def _header(paper: Paper) -> tuple[list[Shape], float]:
    """What every page of boards starts with, and the height below it."""
    shapes: list[Shape] = []
    top: float = _MARGIN - _SPACE
    size = _GALLERY_TITLE if paper.is_gallery else _TITLE
    for line in _lines(paper.title, size, _INNER_WIDTH - _MARGIN):  # capitals are wider than most
        shapes.append(Label((WIDTH / 2, top + size * LINE / 2), line, size))
        top += size * LINE
    if not paper.is_gallery:  # a key leaves this room too, so that its boards are where they were
        top += _BLANKS_HEIGHT
        shapes += _blanks(paper.blanks, top)
        top += _SPACE
    for line in _lines(paper.instructions, _TEXT, _INNER_WIDTH + _MARGIN):  # prose is narrower
        shapes.append(_flush_left(line, _MARGIN, top, _TEXT))
        top += _TEXT * LINE
    return shapes, top + _SPACE


def _blanks(words: Sequence[str], bottom: float) -> Iterator[Shape]:
    """Each word with a rule to write on. The first has the longest."""
    left: float = _MARGIN
    for index, word in enumerate(words):
        share = _FIRST_BLANK_SHARE if index == 0 else (1 - _FIRST_BLANK_SHARE) / (len(words) - 1)
        right = left + share * _INNER_WIDTH
        yield _flush_left(word, left, bottom - _TEXT * LINE + _TEXT / 4, _TEXT)
        start = left + (len(word) + 1) * LETTER * _TEXT
        end = right if index == len(words) - 1 else right - _SPACE
        yield Outline([(start, bottom), (end, bottom)], None, QUIET, _RULE_WIDTH, closed=False)
        left = right


def _footer(paper: Paper, number: int, count: int) -> Iterator[Shape]:
    if paper.footer:
        yield Label((_MARGIN, HEIGHT - _FOOT), paper.footer, _SMALL, QUIET, is_flush_left=True)
    if count > 1:
        yield Label((WIDTH - _MARGIN - _SPACE, HEIGHT - _FOOT), f"{number}/{count}", _SMALL, QUIET)


def _exercise_grid(paper: Paper, top: float) -> _PanelGrid:
    first = paper.panels[0]
    beside = _BOX_GAP + _BOX_WIDTH if first.box else 0
    for across, down in _EXERCISE_GRIDS:
        step = (_BOTTOM - top + _PANEL_GAP) / down
        wide = (_INNER_WIDTH / across - _PANEL_GAP - beside) / first.scene.cols
        high = (step - _HEADING_HEIGHT - _PANEL_GAP) / first.scene.rows
        grid = _PanelGrid(across, down, min(wide, high, _LARGEST_CELL), step)
        if grid.cell >= (_MARKABLE_CELL if first.scene.piece else _WRITABLE_CELL):
            break
    return grid


def _gallery_grid(paper: Paper, top: float) -> _PanelGrid:
    scene = paper.panels[0].scene
    least_cell = _GALLERY_PIECE_CELL if scene.piece else _GALLERY_NUMBER_CELL
    least_board = max(_LEAST_GALLERY_BOARD, least_cell * scene.cols)
    across = max(1, int(_INNER_WIDTH / (least_board + _PANEL_GAP)))
    around = _HEADING_HEIGHT + _PANEL_GAP / 2
    wide = (_INNER_WIDTH / across - _PANEL_GAP) / scene.cols
    cell = min(wide, (_BOTTOM - top - around) / scene.rows)
    step = cell * scene.rows + around
    return _PanelGrid(across, max(1, int((_BOTTOM - top) / step)), cell, step)


def _panels(panels: Sequence[Panel], grid: _PanelGrid, top: float) -> Iterator[Shape]:
    """One page's panels. The first column starts at the margin, and the last ends at it."""
    for index, panel in enumerate(panels):
        row, col = divmod(index, grid.across)
        width = grid.cell * panel.scene.cols + (_BOX_GAP + _BOX_WIDTH if panel.box else 0)
        share = col / (grid.across - 1) if grid.across > 1 else 1 / 2
        yield from _panel(
            panel, _MARGIN + share * (_INNER_WIDTH - width), top + row * grid.step, grid
        )


def _panel(panel: Panel, left: float, top: float, grid: _PanelGrid) -> Iterator[Shape]:
    scene = panel.scene
    is_small = grid.cell < _WRITABLE_CELL and panel.box is None
    size = _SMALL if is_small else _HEADING
    top += _HEADING_HEIGHT
    yield _flush_left(panel.heading, left, top - size * (LINE + 1 / 4), size)
    bare = diagram.bare if scene.longest_side <= diagram.MOST_SIDE else overview.bare
    shapes, (width, _) = bare(scene)
    yield from (placed(shape, left, top, grid.cell * scene.cols / width) for shape in shapes)
    if panel.box:
        box_left = left + grid.cell * scene.cols + _BOX_GAP
        box_top = top + grid.cell * scene.rows - _BOX_HEIGHT
        middle = box_left + _BOX_WIDTH / 2
        yield Label((middle, box_top - _TEXT), panel.box.label, _TEXT)
        yield Outline(box(box_left, box_top, _BOX_WIDTH, _BOX_HEIGHT), None, INK)
        if panel.box.content:
            centre = middle, box_top + _BOX_HEIGHT / 2
            yield from diagram.number(centre, panel.box.content, _BOX_TEXT)


def _working(paper: Paper) -> list[list[Shape]]:
    """The pages with each panel's steps. A panel starts a new page if little room is left."""
    sheets: list[list[Shape]] = []
    top = math.inf
    line_height = _SMALL * LINE

    def make_room(height: float) -> None:
        nonlocal top
        if top + height > _BOTTOM:
            top = _MARGIN + _TITLE * LINE
            sheets.append([Label((WIDTH / 2, _MARGIN), paper.working_title, _TITLE)])
            sheets[-1].append(_flush_left(paper.working_note, _MARGIN, top, _SMALL, QUIET))
            top += line_height + _SPACE

    for panel in filter(lambda panel: panel.working, paper.panels):
        sentences = (_HYPHEN_AS_MINUS.sub("−", step) for step in panel.working)
        steps = [_lines(step, _SMALL, _INNER_WIDTH + _STEP_INDENT) for step in sentences]
        whole = _HEADING_HEIGHT + line_height * sum(map(len, steps))
        make_room(min(whole, HEIGHT / 3))
        sheets[-1].append(_flush_left(panel.heading, _MARGIN, top, _HEADING))
        top += _HEADING_HEIGHT
        for number, lines in enumerate(steps, 1):
            make_room(line_height * len(lines))
            sheets[-1].append(_flush_left(f"{number}.", _MARGIN, top, _SMALL, QUIET))
            for line in lines:
                sheets[-1].append(_flush_left(line, _MARGIN + _STEP_INDENT, top, _SMALL))
                top += line_height
        top += _SPACE
    return sheets
