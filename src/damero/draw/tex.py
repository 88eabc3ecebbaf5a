"""A picture as TikZ, or rows as a table. The file compiles by itself, and can be `\\input` too."""

from collections.abc import Iterable, Iterator, Sequence
from unicodedata import normalize

import numpy as np

from damero.draw.layout import drawable
from damero.draw.shapes import Disc, Label, Outline, Picture, Pixels, Point, Shape, box, rgb

_OPENING = r"""% Compile this file, or \input it in a document that loads tikz.
\expandafter\ifx\csname @nodocument\endcsname\relax\let\dameroend\relax\else
\documentclass{article}\usepackage{tikz}\pagestyle{empty}
\def\dameroend{\end{document}}\begin{document}\fi
\begin{center}
"""
# Pictures of whole pages bring their own margins.
_WHOLE_PAGES = r"\documentclass{article}\usepackage[papersize={%dbp,%dbp},margin=0pt]{geometry}"
_BEGIN_PAGE, _END_PAGE = "\\resizebox{.995\\linewidth}{!}{%\n", "}\\par\n"
_CLOSING = "\\end{center}\n\\dameroend\n"
_ESCAPES = str.maketrans(
    {
        **{sign: "\\" + sign for sign in "#$%&_{}"},
        # TeX's usual font lacks these, and its typewriter font has them.
        **{sign: r"\texttt{\symbol{" + str(ord(sign)) + "}}" for sign in '\\^~<>|"'},
        # Bare, these could be read as options of the line break before them.
        **{sign: "{" + sign + "}" for sign in "[]*"},
        "×": r"$\times$",
        "−": "$-$",
        "·": r"$\cdot$",
        "²": "$^2$",
        "«": "``",
        "»": "''",
    }
)
_LATIN_1 = 256  # TeX knows the characters below this one, and of the others only these:
_BEYOND_LATIN_1 = "−…–—‘’“”"

# A table is set in a box, which is shrunk if it is wider than the line. `%d` is for its columns.
_BEGIN_TABLE = r"\renewcommand{\arraystretch}{1.8}\sbox0{\begin{tabular}{|*{%d}{c|}}\hline"
_END_TABLE = (
    r"\end{tabular}}\ifdim\wd0>\linewidth\resizebox{\linewidth}{!}{\usebox0}\else\usebox0\fi"
)

# In TeX's points.
_PAGE_WIDTH, _PAGE_HEIGHT = 340, 520  # that a picture may take
_LARGEST_PIXEL = 0.6
_TEXT_SIZE = 9  # of a label that is not scaled

# TeX's memory is small.
_MOST_DOTS = 50  # along each side of an array of pixels
_MOST_SEGMENTS = 200  # in one path


def escaped(text: str) -> str:
    """The text as TeX, with `?` for each character that TeX could not set."""
    letters = normalize("NFC", drawable(text))
    known = "".join(character if can_set(character) else "?" for character in letters)
    return known.translate(_ESCAPES)


def can_set(character: str) -> bool:
    """Whether TeX's usual font has the character."""
    return ord(character) < _LATIN_1 or character in _BEYOND_LATIN_1


def table(title: str, rows: Sequence[Sequence[str]], sentences: Iterable[str]) -> str:
    """A file with a title, a ruled table and sentences below. The rows must be TeX already."""
    lines = [" & ".join(row) + r" \\ \hline" for row in rows]
    tabular = "\n".join([_BEGIN_TABLE % len(rows[0]), *lines, _END_TABLE])
    paragraphs = [escaped(title), tabular, *map(escaped, sentences)]
    return _OPENING + "\n\n\\medskip\n".join(paragraphs) + "\n" + _CLOSING


def tikz(picture: Picture) -> str:
    """A file with the picture, made small enough for a page."""
    unit = min(_LARGEST_PIXEL, _PAGE_WIDTH / picture.width, _PAGE_HEIGHT / picture.height)
    return _OPENING + _drawing(picture.shapes, unit) + "\n" + _CLOSING


def pages(pictures: Sequence[Picture]) -> str:
    """A file with each picture as wide as the line, and so by itself on a page of its size."""
    drawn = []
    for picture in pictures:
        extent = Outline(box(0, 0, picture.width, picture.height))
        drawn.append(_BEGIN_PAGE + _drawing([extent, *picture.shapes], unit=1) + _END_PAGE)
    whole_pages = _WHOLE_PAGES % (pictures[0].width, pictures[0].height)
    opening = _OPENING.replace(r"\documentclass{article}", whole_pages)
    return opening + "".join(drawn) + _CLOSING


def _drawing(shapes: Iterable[Shape], unit: float) -> str:
    commands = (line + "\n" for shape in shapes for line in _commands(shape, unit))
    begin = f"\\begin{{tikzpicture}}[x={unit:.4f}pt,y=-{unit:.4f}pt,line join=round]\n"
    return begin + "".join(commands) + "\\end{tikzpicture}"


def _commands(shape: Shape, unit: float) -> Iterator[str]:
    """The TikZ commands for a shape. `unit` is the size of one of the picture's pixels, in pt."""
    if isinstance(shape, Outline):
        yield from _paths(shape, unit)
    elif isinstance(shape, Disc):
        yield _circle(shape, unit)
    elif isinstance(shape, Label):
        yield _node(shape, unit)
    else:
        for dot in _dots(shape):
            yield from _paths(dot, unit)


def _paths(outline: Outline, unit: float) -> Iterator[str]:
    """One path, or for a long line several, each from where the one before it ended."""
    options = []
    if outline.fill:
        options.append(f"fill={_colour(outline.fill)}")
    if outline.stroke:
        options.append(f"draw={_colour(outline.stroke)}")
        options.append(f"line width={unit * outline.width:.2f}pt")
    ending = " -- cycle" if outline.closed else ""
    for start in range(0, len(outline.points) - 1, _MOST_SEGMENTS):
        points = outline.points[start : start + _MOST_SEGMENTS + 1]
        path = " -- ".join(map(_coordinate, points))
        yield f"\\path[{','.join(options)}] {path}{ending};"


def _circle(disc: Disc, unit: float) -> str:
    radius = f"{unit * disc.radius:.2f}pt"
    return f"\\path[fill={_colour(disc.fill)}] {_coordinate(disc.centre)} circle ({radius});"


def _node(label: Label, unit: float) -> str:
    options = f"text={_colour(label.colour)},scale={unit * label.size / _TEXT_SIZE:.3f}"
    at = label.at
    if label.is_flush_left:
        options += ",anchor=base west,inner sep=0"
        at = label.baseline
    return f"\\node[{options}] at {_coordinate(at)} {{{escaped(label.text)}}};"


def _dots(pixels: Pixels) -> Iterator[Outline]:
    """The pixels as a coarse grid of boxes, each in the mean colour of those that it covers."""
    left, top = pixels.corner
    width, height = pixels.size
    rows = min(pixels.colours.shape[0], _MOST_DOTS)
    cols = min(pixels.colours.shape[1], _MOST_DOTS)
    dot_width, dot_height = width / cols, height / rows
    for row, band in enumerate(np.array_split(pixels.colours, rows)):
        for col, patch in enumerate(np.array_split(band, cols, axis=1)):
            mean = patch.mean(axis=(0, 1)).astype(np.uint8)
            corners = box(left + col * dot_width, top + row * dot_height, dot_width, dot_height)
            yield Outline(corners, fill="#" + mean.tobytes().hex())


def _colour(colour: str) -> str:
    red, green, blue = rgb(colour)
    return f"{{rgb,255:red,{red};green,{green};blue,{blue}}}"


def _coordinate(point: Point) -> str:
    x, y = point
    return f"({x:.1f},{y:.1f})"
