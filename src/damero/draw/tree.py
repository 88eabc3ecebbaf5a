"""A search tree as a picture, or as text for Graphviz."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from damero.draw import layout
from damero.draw.shapes import (
    BLUE,
    INK,
    PALE_BLUE,
    PALE_RED,
    PAPER,
    QUIET,
    RED,
    Label,
    Outline,
    Picture,
    Point,
    Shape,
    box,
)
from damero.draw.typeface import LETTER

# In pixels
_TEXT, _KEY_TEXT = 10, 12
_BOX_HEIGHT, _LEVEL, _PADDING, _GAP = 18, 38, 6, 5
_EDGE, _CROSS = 14, 3.5
_PALE_GREY = "#eceef2"


class NodeKind(Enum):
    """The part that a node played in the search."""

    PATH = auto()  # it leads to where the search ended
    TRIED = auto()
    DEAD_END = auto()
    FOLDED = auto()  # it stands for many


@dataclass(eq=False)
class DrawnNode:
    """A node as it is drawn."""

    text: str
    kind: NodeKind
    children: list["DrawnNode"] = field(default_factory=list)

    def each(self, depth: int = 0) -> Iterator[tuple["DrawnNode", int]]:
        """This node and those under it, each after its children and with its depth."""
        for child in self.children:
            yield from child.each(depth + 1)
        yield self, depth


class _NodeStyle(NamedTuple):
    """How a node is drawn. Lines and frames say in black and white what the colours say."""

    fill: str
    stroke: str | None
    width: float = 1


_LOOKS = {
    NodeKind.PATH: _NodeStyle(PALE_BLUE, BLUE, 2.5),
    NodeKind.TRIED: _NodeStyle(PAPER, QUIET),
    NodeKind.DEAD_END: _NodeStyle(PALE_RED, RED),
    NodeKind.FOLDED: _NodeStyle(_PALE_GREY, None),
}


def picture(
    root: DrawnNode, key: Mapping[NodeKind, str], title: str, sentences: list[str]
) -> Picture:
    """Each leaf has a column of its own, and every other node is centred over its children."""
    places: dict[DrawnNode, Point] = {}
    column = max(_width(node.text) for node, _ in root.each())
    right: float = _EDGE
    for node, depth in root.each():
        if node.children:
            x = (places[node.children[0]][0] + places[node.children[-1]][0]) / 2
        else:
            x = right + column / 2
            right += column + _GAP
        places[node] = x, _LEVEL * (depth + 0.5)

    shapes: list[Shape] = []
    for node in places:
        shapes += (_branch(places[node], places[child], child) for child in node.children)
    for node, place in places.items():
        shapes += _node(node, place)
    bottom = max(y for _, y in places.values()) + _LEVEL
    tree = Picture(round(right + _EDGE), round(bottom), shapes, title)
    shown = {node.kind for node in places}
    legend = _legend({kind: text for kind, text in key.items() if kind in shown})
    return layout.stacked([tree, legend], title, sentences)


def _width(text: str) -> float:
    return LETTER * _TEXT * max(3, len(text)) + _PADDING


def _branch(upper: Point, lower: Point, child: DrawnNode) -> Outline:
    ends = [(upper[0], upper[1] + _BOX_HEIGHT / 2), (lower[0], lower[1] - _BOX_HEIGHT / 2)]
    look = _LOOKS[NodeKind.PATH if child.kind is NodeKind.PATH else NodeKind.TRIED]
    return Outline(ends, None, look.stroke, look.width, closed=False)


def _node(node: DrawnNode, centre: Point) -> Iterator[Shape]:
    x, y = centre
    look, width = _LOOKS[node.kind], _width(node.text)
    corners = box(x - width / 2, y - _BOX_HEIGHT / 2, width, _BOX_HEIGHT)
    yield Outline(corners, look.fill, look.stroke, min(look.width, 2))
    yield Label(centre, node.text, _TEXT, INK)
    if node.kind is NodeKind.DEAD_END:
        below = y + _BOX_HEIGHT / 2 + 2 * _CROSS
        for slant in (_CROSS, -_CROSS):
            ends = [(x - slant, below - _CROSS), (x + slant, below + _CROSS)]
            yield Outline(ends, None, RED, 1.5, closed=False)


def _legend(key: Mapping[NodeKind, str]) -> Picture:
    shapes: list[Shape] = []
    left: float = _EDGE
    for kind, meaning in key.items():
        sample = DrawnNode("+N" if kind is NodeKind.FOLDED else "", kind)
        width = _width(sample.text)
        shapes += _node(sample, (left + width / 2, _BOX_HEIGHT / 2))
        left += width + _GAP
        shapes.append(Label((left, _BOX_HEIGHT / 2), meaning, _KEY_TEXT, QUIET, is_flush_left=True))
        left += LETTER * _KEY_TEXT * len(meaning) + _EDGE
    return Picture(round(left), _LEVEL, shapes, "")


def dot(root: DrawnNode, title: str) -> str:
    """The tree in Graphviz's language, whose strings are quoted as JSON's are."""
    names = {node: f"n{number}" for number, (node, _) in enumerate(root.each())}
    lines = [
        "digraph search {",
        f"  label={json.dumps(title, ensure_ascii=False)}; labelloc=t; ordering=out;",
        '  node [shape=box, style=filled, fontname="sans-serif"];',
    ]
    for node, name in names.items():
        look = _LOOKS[node.kind]
        text = f"{node.text} ×" if node.kind is NodeKind.DEAD_END else node.text
        label = json.dumps(text, ensure_ascii=False)
        colours = f'fillcolor="{look.fill}", color="{look.stroke or look.fill}"'
        lines.append(f"  {name} [label={label}, {colours}, penwidth={look.width}];")
    for node, name in names.items():
        for child in node.children:
            stress = f' [color="{BLUE}", penwidth=2.5]' if child.kind is NodeKind.PATH else ""
            lines.append(f"  {name} -> {names[child]}{stress};")
    return "\n".join([*lines, "}", ""])
