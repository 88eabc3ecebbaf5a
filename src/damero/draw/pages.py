"""Lay a `Paper` out as pages: their titles, boards, working and numbers. Sizes are in points."""

import math
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from damero.draw import panels, typeface
from damero.draw.panels import Area, Arrangement
from damero.draw.paper import A4, Panel, Paper, PaperStyle, Part
from damero.draw.shapes import INK, QUIET, Label, Outline, Picture, Shape, in_black, placed
from damero.draw.typeface import LETTER, LINE
from damero.model.notes import Note, printable

_LEAST_SCALE = 0.72  # on a smaller page, the text would be too small to read
_LEAST_MARGIN = 22  # which any printer can reach

# These are for A4, and shrink with a smaller page.
_MARGIN, _GUTTER = 44, 22
_BOOK_TITLE, _TITLE, _SMALL_TITLE, _HEADING, _TEXT, _SMALL = 30, 19, 12, 11.5, 10.5, 9
_SPACE = 12  # between the parts of a page
_BLANKS_HEIGHT, _FIRST_BLANK_SHARE, _RULE_WIDTH = 32, 0.66, 0.6
_STEP_INDENT = 22
_PROSE = 1.08  # its letters are narrower than `LETTER`, so this much more of it fits a line
_CAPITALS = 0.9  # and less of a title does
_HYPHEN_AS_MINUS = re.compile(r"-(?=[0-9])")


class _Page(NamedTuple):
    shapes: list[Shape]
    code: str = ""
    is_numbered: bool = True


def pages(paper: Paper, cropped: bool = False) -> list[Picture]:
    """A picture of each page. With `cropped`, a gallery of one page ends below its boards."""
    layout = _Layout(paper.style)
    if cropped and (small := layout.cropped(paper)):
        return [small]
    runs = [[*layout.boards(part), *layout.working(part)] for part in paper.parts]
    if paper.style.is_book:  # else each version has its own page numbers
        runs = [[page for run in runs for page in run]]
    title = printable(paper.title)
    return [
        Picture(*paper.style.size, layout.finished(page, paper, number, len(run)), title)
        for run in runs
        for number, page in enumerate(run, 1)
    ]


def least_cell(part: Part, style: PaperStyle) -> float:
    """The side of the smallest cell on a part's pages."""
    _, _, arrangement = _Layout(style).planned(part)
    return panels.least_cell(arrangement, part.panels)


class _Layout:
    """The measures of one style of page. A book's gutter is added as each page is finished."""

    def __init__(self, style: PaperStyle) -> None:
        self._style = style
        share = min(style.size) / A4.width
        self._scale = max(_LEAST_SCALE, share)
        self._margin = margin = max(_LEAST_MARGIN, _MARGIN * share)
        self._gutter = _GUTTER * self._scale if style.is_book else 0
        self._width = style.size.width - 2 * margin - self._gutter
        self._middle = margin + self._width / 2
        self._top = margin - self._scale * _SPACE / 2
        self._foot = style.size.height - margin + self._scale * _SMALL
        self._bottom = self._foot - self._scale * (_SMALL + _SPACE)

    def planned(self, part: Part) -> tuple[list[Shape], Area, Arrangement]:
        """What each of a part's pages starts with, the room below that, and its places."""
        header, top = self._header(part)
        area = Area(self._margin, top, self._width, self._bottom - top, self._scale)
        if part.is_gallery:
            return header, area, panels.for_a_gallery(part.panels, area)
        return header, area, panels.for_exercises(part.panels, area, self._style.per_page)

    def boards(self, part: Part) -> Iterator[_Page]:
        if not part.panels:
            yield _Page(self._title_page(part), is_numbered=False)
            return
        header, area, arrangement = self.planned(part)
        for first in range(0, len(part.panels), arrangement.per_page):
            some = part.panels[first : first + arrangement.per_page]
            yield _Page([*header, *panels.drawn(some, arrangement, area)], part.code)

    def cropped(self, paper: Paper) -> Picture | None:
        """A gallery that fits one page, without the empty rest of that page."""
        part = paper.parts[0]
        if self._style.is_book or not part.is_gallery:
            return None
        header, area, arrangement = self.planned(part)
        if len(part.panels) > arrangement.per_page:
            return None
        bottom = round(area.top + panels.height_of(len(part.panels), arrangement))
        shapes = [*header, *panels.drawn(part.panels, arrangement, area)]
        return Picture(self._style.size.width, bottom, shapes, printable(paper.title))

    def finished(self, page: _Page, paper: Paper, number: int, count: int) -> list[Shape]:
        """A page's shapes with its footer, clear of the binding, and in the style's inks."""
        shapes, size = [*page.shapes], self._scale * _SMALL
        is_left_hand = self._style.is_book and number % 2 == 0
        if page.code:
            at, larger = (self._margin, self._foot), self._scale * _HEADING
            shapes.append(Label(at, page.code, larger, is_flush_left=True))
        if paper.footer:
            shapes.append(Label((self._middle, self._foot), paper.footer, size))
        if page.is_numbered and count > 1:
            text = str(number) if self._style.is_book else f"{number}/{count}"
            half = LETTER * size * len(text) / 2
            x = self._margin + (half if is_left_hand else self._width - half)
            shapes.append(Label((x, self._foot), text, size))
        if self._gutter and not is_left_hand:
            shapes = [placed(shape, self._gutter, 0) for shape in shapes]
        return list(filter(None, map(in_black, shapes))) if self._style.is_outline else shapes

    def _title_page(self, part: Part) -> list[Shape]:
        shapes: list[Shape] = []
        top = self._title(shapes, part.title, _BOOK_TITLE, self._style.size.height / 4)
        top += 3 * self._scale * _SPACE
        for line in self._lines(part.instructions, _HEADING, _CAPITALS * self._width):
            shapes.append(Label((self._middle, top), line, self._scale * _HEADING))
            top += self._scale * _HEADING * LINE
        return shapes

    def _header(self, part: Part) -> tuple[list[Shape], float]:
        """What each of a part's pages starts with, and the height below it."""
        shapes: list[Shape] = []
        size = _SMALL_TITLE if part.is_gallery or self._style.is_book else _TITLE
        top = self._title(shapes, part.title, size, self._top)
        if part.blanks:
            top += self._scale * _BLANKS_HEIGHT
            shapes += self._blanks(part.blanks, top)
        if part.instructions:
            top = self._prose(shapes, part.instructions, _TEXT, top + self._scale * _SPACE)
        return shapes, top + self._scale * _SPACE

    def _lines(self, text: str, size: float, width: float) -> list[str]:
        return typeface.lines(printable(text), self._scale * size, width)

    def _title(self, shapes: list[Shape], text: str, size: float, top: float) -> float:
        """Add centred lines at this height, and return the height below them."""
        height = self._scale * size * LINE
        for line in self._lines(text, size, _CAPITALS * self._width):
            shapes.append(Label((self._middle, top + height / 2), line, self._scale * size))
            top += height
        return top

    def _prose(
        self, shapes: list[Shape], text: str, size: float, top: float, indent: float = 0
    ) -> float:
        """Add a paragraph at this height, and return the height below it."""
        for line in self._lines(text, size, _PROSE * (self._width - indent)):
            shapes.append(self._flush_left(line, self._margin + indent, top, size))
            top += self._scale * size * LINE
        return top

    def _flush_left(self, text: str, x: float, top: float, size: float, ink: str = INK) -> Label:
        size *= self._scale
        return Label((x, top + size * LINE / 2), text, size, ink, is_flush_left=True)

    def _blanks(self, words: Sequence[str], bottom: float) -> Iterator[Shape]:
        """Each word with a rule to write on. The first has the longest."""
        left, size = self._margin, self._scale * _TEXT
        for index, word in enumerate(words):
            share = (1 - _FIRST_BLANK_SHARE) / (len(words) - 1) if index else _FIRST_BLANK_SHARE
            right = left + share * self._width
            yield self._flush_left(word, left, bottom - size * (LINE - 1 / 4), _TEXT)
            start = left + (len(word) + 1) * LETTER * size
            end = right if index == len(words) - 1 else right - size
            yield Outline([(start, bottom), (end, bottom)], None, QUIET, _RULE_WIDTH, closed=False)
            left = right

    def working(self, part: Part) -> list[_Page]:
        """The pages with each panel's steps. A panel starts a new page if little room is left."""
        made: list[_Page] = []
        top, scale = math.inf, self._scale
        indent = scale * _STEP_INDENT

        def make_room(height: float) -> list[Shape]:
            nonlocal top
            if top + height > self._bottom:
                made.append(_Page([], part.code))
                shapes = made[-1].shapes
                top = self._title(shapes, Note("paper.working").message, _TITLE, self._top)
                top = self._prose(shapes, Note("paper.cells").message, _SMALL, top) + scale * _SPACE
            return made[-1].shapes

        for panel in filter(lambda panel: panel.working, part.panels):
            steps = self._steps(panel, indent)
            whole = scale * _HEADING * LINE + sum(height for _, height in steps)
            shapes = make_room(min(whole, self._style.size.height / 3))
            top = self._prose(shapes, panel.heading, _HEADING, top)
            for number, (sentence, height) in enumerate(steps, 1):
                shapes = make_room(height)
                shapes.append(self._flush_left(f"{number}.", self._margin, top, _SMALL, QUIET))
                top = self._prose(shapes, sentence, _SMALL, top, indent)
            top += scale * _SPACE
        return made

    def _steps(self, panel: Panel, indent: float) -> list[tuple[str, float]]:
        """Each of a panel's steps, with the height that it takes."""
        sentences = [_HYPHEN_AS_MINUS.sub("−", step) for step in panel.working]
        return [(one, self._prose([], one, _SMALL, 0, indent)) for one in sentences]
