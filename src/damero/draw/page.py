"""Boards side by side, with a title above and sentences below."""

import re
from collections.abc import Sequence
from itertools import accumulate, pairwise
from textwrap import shorten, wrap

from damero.core.notes import printable
from damero.draw import diagram, overview
from damero.draw.scene import Scene
from damero.draw.shapes import INK, QUIET, Label, Outline, Picture, Shape

_LEAST_WIDTH = 440
_MOST_ROWS, _LONGEST_ENTRY = 500, 120
_TITLE, _TEXT = 16, 13
_LETTER, _LINE = 0.58, 1.45  # a letter's usual width and a line's height, in text sizes
_CHINESE = re.compile(r" ?\(?[\u4e00-\u9fff]+\)?")  # no font that is sure to be there has it


def drawable(text: str) -> str:
    return _CHINESE.sub("", printable(text))


def table(title: str, rows: Sequence[Sequence[str]]) -> Picture:
    """Rows of text under a heading, with a rule below each."""
    rows = [[shorten(drawable(text), _LONGEST_ENTRY) for text in row] for row in rows[:_MOST_ROWS]]
    widths = [_LETTER * _TEXT * max(map(len, column)) + 24 for column in zip(*rows, strict=True)]
    edges = list(accumulate(widths, initial=16.0))
    width, shapes = max(_LEAST_WIDTH, edges[-1] + 16), list[Shape]()
    shapes.append(Label((width / 2, 24), drawable(title), _TITLE))
    for number, row in enumerate(rows):
        y = 60 + 26 * number
        for text, (left, right) in zip(row, pairwise(edges), strict=True):
            shapes.append(Label(((left + right) / 2, y), text, _TEXT, INK if number else QUIET))
        shapes.append(Outline([(edges[0], y + 13), (edges[-1], y + 13)], None, QUIET, 0.5, False))
    return Picture(round(width), 64 + 26 * len(rows), shapes, printable(title))


def compose(scenes: Sequence[Scene], title: str, sentences: Sequence[str]) -> Picture:
    styles = [
        diagram if max(scene.board.rows, scene.board.cols) <= diagram.MOST_SIDE else overview
        for scene in scenes
    ]
    sizes = [style.size(scene) for style, scene in zip(styles, scenes, strict=True)]
    boards = sum(width for width, _ in sizes)
    width, shapes = max(_LEAST_WIDTH, boards), list[Shape]()

    def write(text: str, size: float, colour: str, top: float) -> float:
        for line in wrap(drawable(text), int((width - 30) / (_LETTER * size))):
            shapes.append(Label((width / 2, top + size * _LINE / 2), line, size, colour))
            top += size * _LINE
        return top

    left, top = (width - boards) / 2, write(title, _TITLE, INK, 14)
    for style, scene, (step, _) in zip(styles, scenes, sizes, strict=True):
        shapes += style.draw(scene, left, top)
        left += step
    top += max((height for _, height in sizes), default=10)
    for number, sentence in enumerate(sentences):
        top = write(sentence, _TEXT, QUIET if number else INK, top)
    return Picture(round(width), round(top + 14), shapes, printable(title))
