"""A picture as TikZ, or rows as a table. The file compiles by itself, and can be `\\input` too."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from damero.draw.page import drawable
from damero.draw.shapes import Disc, Label, Outline, Picture, Pixels, Point, Shape, box, rgb

_OPENING = r"""% Compile this file, or \input it in a document that loads tikz.
\expandafter\ifx\csname @nodocument\endcsname\relax\let\dameroend\relax\else
\documentclass{article}\usepackage{tikz}\pagestyle{empty}
\def\dameroend{\end{document}}\begin{document}\fi
\begin{center}
"""
_CLOSING = "\\end{center}\n\\dameroend\n"
_ESCAPES = str.maketrans(
    {
        **{c: "\\" + c for c in "#$%&_{}"},
        **{c: f"\\texttt{{\\symbol{{{ord(c)}}}}}" for c in '\\^~<>|"'},
        **{c: f"{{{c}}}" for c in "[]*"},
        "×": r"$\times$",
        "−": "$-$",
        "·": r"$\cdot$",
        "²": "$^2$",
        "«": "``",
        "»": "''",
    }
)
_PAGE = 340, 520  # points that a picture may take
_MOST_DOTS, _RUN = 50, 200  # TeX's memory is small


def escaped(text: str) -> str:
    known = "".join(c if ord(c) < 256 or c in "−…" else "?" for c in drawable(text))
    return known.translate(_ESCAPES)


def table(title: str, rows: Sequence[Sequence[str]], sentences: Iterable[str]) -> str:
    """The rows are TeX already."""
    lines = [" & ".join(row) + r" \\ \hline" for row in rows]
    layout = r"\renewcommand{\arraystretch}{1.8}\sbox0{\begin{tabular}{|*{%d}{c|}}\hline"
    fitted = (
        r"\end{tabular}}\ifdim\wd0>\linewidth\resizebox{\linewidth}{!}{\usebox0}\else\usebox0\fi"
    )
    parts = [escaped(title), "\n".join([layout % len(rows[0]), *lines, fitted])]
    return _OPENING + "\n\n\\medskip\n".join([*parts, *map(escaped, sentences)]) + "\n" + _CLOSING


def tikz(picture: Picture) -> str:
    unit = min(0.6, _PAGE[0] / picture.width, _PAGE[1] / picture.height)
    commands = (line + "\n" for shape in picture.shapes for line in _commands(shape, unit))
    begin = f"\\begin{{tikzpicture}}[x={unit:.4f}pt,y=-{unit:.4f}pt,line join=round]\n"
    return _OPENING + begin + "".join(commands) + "\\end{tikzpicture}\n" + _CLOSING


def _colour(colour: str) -> str:
    return "{{rgb,255:red,{};green,{};blue,{}}}".format(*rgb(colour))


def _at(point: Point) -> str:
    return f"({point[0]:.1f},{point[1]:.1f})"


def _commands(shape: Shape, unit: float) -> Iterator[str]:
    if isinstance(shape, Outline):
        style = [f"fill={_colour(shape.fill)}"] if shape.fill else []
        if shape.stroke:
            style += [f"draw={_colour(shape.stroke)}", f"line width={unit * shape.width:.2f}pt"]
        for start in range(0, len(shape.points) - 1, _RUN):
            path = " -- ".join(map(_at, shape.points[start : start + _RUN + 1]))
            yield f"\\path[{','.join(style)}] {path}{' -- cycle' * shape.closed};"
    elif isinstance(shape, Disc):
        radius = f"{unit * shape.radius:.2f}pt"
        yield f"\\path[fill={_colour(shape.fill)}] {_at(shape.centre)} circle ({radius});"
    elif isinstance(shape, Label):
        style = [f"text={_colour(shape.colour)}", f"scale={unit * shape.size / 9:.3f}"]
        yield f"\\node[{','.join(style)}] at {_at(shape.centre)} {{{escaped(shape.text)}}};"
    else:
        for dot in _dots(shape):
            yield from _commands(dot, unit)


def _dots(pixels: Pixels) -> Iterator[Outline]:
    (left, top), (width, height), colours = pixels
    bands = np.array_split(colours, min(len(colours), _MOST_DOTS))
    for row, band in enumerate(bands):
        patches = np.array_split(band, min(band.shape[1], _MOST_DOTS), axis=1)
        across, down = width / len(patches), height / len(bands)
        for col, patch in enumerate(patches):
            mean = bytes(patch.mean(axis=(0, 1)).astype(np.uint8).tolist())
            yield Outline(
                box(left + col * across, top + row * down, across, down), "#" + mean.hex()
            )
