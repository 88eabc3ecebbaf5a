"""Boards side by side, with a title above and sentences below."""

import re
from collections.abc import Sequence
from textwrap import wrap

from damero.core.notes import printable
from damero.draw import diagram, overview
from damero.draw.scene import Scene
from damero.draw.shapes import INK, QUIET, Label, Picture, Shape

_LEAST_WIDTH = 440
_TITLE, _TEXT = 16, 13
_LETTER, _LINE = 0.58, 1.45  # a letter's usual width and a line's height, in text sizes
_CHINESE = re.compile(r" ?\(?[\u4e00-\u9fff]+\)?")  # no font that is sure to be there has it


def drawable(text: str) -> str:
    return _CHINESE.sub("", printable(text))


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
