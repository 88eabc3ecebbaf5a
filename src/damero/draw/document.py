"""A text of headings, paragraphs, lists and code, as Markdown, PDF or the body of a TeX file.

In a paragraph or a list, backticks mark code. All else is text, whoever wrote it.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from io import BytesIO
from typing import Any, NamedTuple
from xml.sax.saxutils import escape

from reportlab import platypus
from reportlab.lib.styles import ParagraphStyle

from damero.draw import tex, typeface
from damero.draw.paper import usual_size
from damero.draw.pdf import font

_MARKDOWN_SIGN = re.compile(r"[\\*_<\[]")
_MARGIN, _PADDING, _TEXT_SIZE, _CODE_SIZE = 50, 6, 10, 9  # in points
_LINE = 1.35  # in text sizes
_CODE_FONT, _CODE_LETTER = "Courier", 0.6  # a letter's width, in text sizes
_TINT = "#f1f1ee"


class Kind(Enum):
    TITLE = auto()
    HEADING = auto()
    PARAGRAPH = auto()
    LIST = auto()  # it has an item on each line
    LABEL = auto()  # of the code that follows
    CODE = auto()
    COLUMNS = auto()


_STYLES: dict[Kind, dict[str, Any]] = {
    Kind.TITLE: {"fontSize": 20, "spaceAfter": 8},
    Kind.HEADING: {"fontSize": 13, "spaceBefore": 10, "spaceAfter": 4, "keepWithNext": True},
    Kind.PARAGRAPH: {"spaceBefore": 3, "spaceAfter": 4},
    Kind.LIST: {"spaceAfter": 2, "leftIndent": 16, "bulletIndent": 4},
    Kind.LABEL: {"spaceAfter": 2, "keepWithNext": True},
    Kind.CODE: {
        "fontName": _CODE_FONT,
        "backColor": _TINT,
        "spaceBefore": 7,
        "spaceAfter": 10,
        **dict.fromkeys(("borderPadding", "leftIndent", "rightIndent"), 4),
    },
}
_COLUMNS: list[Any] = [("VALIGN", (0, 0), (-1, -1), "TOP"), ("LEFTPADDING", (0, 0), (0, -1), 0)]


class Block(NamedTuple):
    kind: Kind
    text: str = ""
    columns: "Sequence[Sequence[Block]]" = ()  # side by side on paper, and elsewhere in turn


def _in_turn(blocks: Sequence[Block]) -> Iterator[tuple[Kind, str]]:
    for kind, text, columns in blocks:
        if kind is Kind.COLUMNS:
            yield from _in_turn([block for column in columns for block in column])
        else:
            yield kind, text


def _inline(text: str, as_text: Callable[[str], str], as_code: Callable[[str], str]) -> str:
    parts = enumerate(text.split("`"))
    return "".join(as_code(part) if place % 2 else as_text(part) for place, part in parts)


def markdown(blocks: Sequence[Block]) -> str:
    starts = {Kind.TITLE: "# ", Kind.HEADING: "## ", Kind.LIST: "- "}
    written = []
    for kind, text in _in_turn(blocks):
        if kind is Kind.CODE:
            fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
            written.append(f"{fence}text\n{text}\n{fence}")
            continue
        text = _inline(text, lambda part: _MARKDOWN_SIGN.sub(r"\\\g<0>", part), "`{}`".format)
        written.append("\n".join(starts.get(kind, "") + line for line in text.split("\n")))
    return "\n\n".join(written) + "\n"


def in_tex(blocks: Sequence[Block]) -> str:
    """The body of a Kattis statement, whose class has `problemname`."""
    written = []
    for kind, text in _in_turn(blocks):
        lines = [
            _inline(line, tex.escaped, lambda part: f"\\texttt{{{tex.escaped(part)}}}")
            for line in text.split("\n")
        ]
        if kind is Kind.TITLE:
            written.append(f"\\problemname{{{lines[0]}}}")
        elif kind is Kind.HEADING:
            written.append(f"\\section*{{{lines[0]}}}")
        elif kind is Kind.LIST:
            items = "".join(f"\\item {line}\n" for line in lines)
            written.append(f"\\begin{{itemize}}\n{items}\\end{{itemize}}")
        elif kind is Kind.CODE:
            rows = "\\\\\n".join(f"\\texttt{{{tex.escaped(line)}~}}" for line in text.split("\n"))
            written.append(f"\\begin{{quote}}\n{rows}\n\\end{{quote}}")
        else:
            written.append(lines[0])
    return "\n\n".join(written) + "\n"


def in_pdf(blocks: Sequence[Block]) -> bytes:
    """The text on the system's usual paper. The same blocks give the same bytes."""
    file = BytesIO()
    sides = ("leftMargin", "rightMargin", "topMargin", "bottomMargin")
    settings: dict[str, Any] = dict.fromkeys(sides, _MARGIN)
    settings |= {"title": blocks[0].text, "author": "", "subject": "", "creator": "damero"}
    size = usual_size()
    pages = platypus.SimpleDocTemplate(file, pagesize=size, invariant=True, **settings)
    pages.build(_flowing(blocks, size.width - 2 * (_MARGIN + _PADDING)))
    return file.getvalue()


def _flowing(blocks: Sequence[Block], width: float) -> list[Any]:
    flow: list[Any] = []
    for kind, text, columns in blocks:
        lines = typeface.drawn(text).split("\n")
        if kind is Kind.COLUMNS:
            each = width / len(columns)
            row = [_flowing(column, each - 2 * _PADDING) for column in columns]
            flow.append(
                platypus.Table([row], [each] * len(row), style=_COLUMNS, spaceAfter=_PADDING)
            )
        elif kind is Kind.CODE:
            room = (width - 2 * _PADDING) / (_CODE_LETTER * max(1, *map(len, lines)))
            style = _style(kind, min(_CODE_SIZE, room))
            flow.append(platypus.XPreformatted(escape("\n".join(lines)), style))
        else:
            bullet = "•" if kind is Kind.LIST else None
            marked = (_inline(line, escape, _in_the_code_font) for line in lines)
            flow += [platypus.Paragraph(line, _style(kind), bullet) for line in marked]
    return flow


def _in_the_code_font(text: str) -> str:
    return f'<font name="{_CODE_FONT}">{escape(text)}</font>'


def _style(kind: Kind, size: float | None = None) -> ParagraphStyle:
    settings: dict[str, Any] = {"fontName": font(), "bulletFontName": font()}
    settings |= {"fontSize": size or _TEXT_SIZE, **_STYLES[kind]}
    return ParagraphStyle("", leading=_LINE * settings["fontSize"], **settings)
