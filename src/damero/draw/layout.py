"""A whole picture: boards side by side or a table, with a title above and sentences below."""

import math
import re
from collections.abc import Sequence
from itertools import accumulate, pairwise
from textwrap import shorten
from types import ModuleType

from damero.draw import diagram, overview, typeface
from damero.draw.scene import Scene
from damero.draw.shapes import INK, QUIET, Label, Outline, Picture, Shape, placed
from damero.draw.typeface import LETTER, LINE
from damero.model.notes import printable

# In pixels
_LEAST_WIDTH = 440
_TITLE, _TEXT = 16, 13
_EDGE, _TEXT_INSET, _GAP = 14, 15, 10
_TABLE_EDGE, _COLUMN_GAP, _ROW_HEIGHT = 16.0, 24, 26
_TABLE_TITLE_Y, _FIRST_ROW_Y, _BELOW_TABLE = 24, 60, 4
_RULE_WIDTH = 0.5

_BETWEEN_PAGES = 12

_MOST_ROWS, _LONGEST_ENTRY = 500, 120
_CHINESE = re.compile(r" ?\(?[\u4e00-\u9fff]+\)?")


def drawable(text: str) -> str:
    """A text without control characters or Chinese, which no font that is sure to be there has."""
    return _CHINESE.sub("", printable(text))


def table(title: str, rows: Sequence[Sequence[str]]) -> Picture:
    """Rows of text, the first of them a heading, with a rule below each."""
    rows = [[shorten(drawable(text), _LONGEST_ENTRY) for text in row] for row in rows[:_MOST_ROWS]]
    longest = [max(map(len, column)) for column in zip(*rows, strict=True)]
    widths = [LETTER * _TEXT * letters + _COLUMN_GAP for letters in longest]
    edges = list(accumulate(widths, initial=_TABLE_EDGE))
    width = max(_LEAST_WIDTH, edges[-1] + _TABLE_EDGE)
    shapes: list[Shape] = [Label((width / 2, _TABLE_TITLE_Y), drawable(title), _TITLE)]
    for number, row in enumerate(rows):
        y = _FIRST_ROW_Y + _ROW_HEIGHT * number
        colour = QUIET if number == 0 else INK
        for text, (left, right) in zip(row, pairwise(edges), strict=True):
            shapes.append(Label(((left + right) / 2, y), text, _TEXT, colour))
        rule = [(edges[0], y + _ROW_HEIGHT / 2), (edges[-1], y + _ROW_HEIGHT / 2)]
        shapes.append(Outline(rule, None, QUIET, _RULE_WIDTH, closed=False))
    height = _FIRST_ROW_Y + _ROW_HEIGHT * len(rows) + _BELOW_TABLE
    return Picture(round(width), height, shapes, printable(title))


def tiled(pages: Sequence[Picture]) -> Picture:
    """Pages of one size as one picture, in about as many rows as columns."""
    first = pages[0]
    if len(pages) == 1:
        return first
    across = math.ceil(math.sqrt(len(pages)))
    step_x, step_y = first.width + _BETWEEN_PAGES, first.height + _BETWEEN_PAGES
    shapes: list[Shape] = []
    for number, page in enumerate(pages):
        row, col = divmod(number, across)
        shapes += (placed(shape, col * step_x, row * step_y) for shape in page.shapes)
    down = math.ceil(len(pages) / across)
    return Picture(across * step_x, down * step_y, shapes, first.title)


def compose(
    scenes: Sequence[Scene], title: str, sentences: Sequence[str], least: tuple[int, int] = (0, 0)
) -> Picture:
    """The scenes in a row with their words, at the top of a picture of at `least` some size."""
    width, height = _size_of(scenes)
    room = Picture(max(width, least[0]), height, [], title)
    words, top = _with_words([room], title, sentences)
    shapes, left = list[Shape](), (words.width - width) / 2
    for scene in scenes:
        shapes += _painter_of(scene).draw(scene, left, top)
        left += _painter_of(scene).size(scene)[0]
    return words._replace(height=max(words.height, least[1]), shapes=words.shapes + shapes)


def room_for(scene: Scene, title: str, sentences: Sequence[str]) -> tuple[int, int]:
    """The size of the picture that `compose` would make, which takes no drawing."""
    words = stacked([Picture(*_size_of([scene]), [], title)], title, sentences)
    return words.width, words.height


def _painter_of(scene: Scene) -> ModuleType:
    first, last = scene.board_corners()
    side = max(last.row - first.row, last.col - first.col) + 1
    return diagram if side <= diagram.MOST_SIDE else overview


def _size_of(scenes: Sequence[Scene]) -> tuple[int, int]:
    sizes = [_painter_of(scene).size(scene) for scene in scenes] or [(0, _GAP)]
    return round(sum(width for width, _ in sizes)), round(max(height for _, height in sizes))


def stacked(parts: Sequence[Picture], title: str, sentences: Sequence[str]) -> Picture:
    """Pictures one below another, and their words. Of the sentences, the first stands out."""
    return _with_words(parts, title, sentences)[0]


def _with_words(
    parts: Sequence[Picture], title: str, sentences: Sequence[str]
) -> tuple[Picture, float]:
    """What `stacked` gives, and the height at which its first part starts."""
    width = max(_LEAST_WIDTH, *(part.width for part in parts))
    shapes: list[Shape] = []

    def write(text: str, size: float, colour: str, top: float) -> float:
        """Add a paragraph at this height, and return the height below it."""
        for line in typeface.lines(drawable(text), size, width - 2 * _TEXT_INSET):
            shapes.append(Label((width / 2, top + size * LINE / 2), line, size, colour))
            top += size * LINE
        return top

    top = below_title = write(title, _TITLE, INK, _EDGE)
    for part in parts:
        shapes += (placed(shape, (width - part.width) / 2, top) for shape in part.shapes)
        top += part.height
    for number, sentence in enumerate(sentences):
        top = write(sentence, _TEXT, INK if number == 0 else QUIET, top)
    return Picture(width, round(top + _EDGE), shapes, printable(title)), below_title
