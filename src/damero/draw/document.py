"""A text of headings, paragraphs, lists and code, as Markdown, PDF or the body of a TeX file.

In a paragraph or a list, backticks mark code. All else is text, whoever wrote it.
"""

import re
from collections.abc import Callable, Sequence
from enum import Enum, auto
from io import BytesIO
from typing import Any, NamedTuple
from xml.sax.saxutils import escape

from damero.draw import tex, typeface

_MARKDOWN_SIGN = re.compile(r"[\\*_<\[]")
_MARGIN, _TEXT_SIZE, _CODE_SIZE = 62, 10, 9  # in points
_CODE_FONT, _CODE_LETTER = "Courier", 0.6  # a letter's width, in text sizes
_TINT = "#f1f1ee"


class Kind(Enum):
    TITLE = auto()
    HEADING = auto()
    PARAGRAPH = auto()
    LIST = auto()  # it has an item on each line
    LABEL = auto()  # of the code that follows
    CODE = auto()


class Block(NamedTuple):
    kind: Kind
    text: str


def _inline(text: str, as_text: Callable[[str], str], as_code: Callable[[str], str]) -> str:
    parts = enumerate(text.split("`"))
    return "".join(as_code(part) if place % 2 else as_text(part) for place, part in parts)


def markdown(blocks: Sequence[Block]) -> str:
    starts = {Kind.TITLE: "# ", Kind.HEADING: "## ", Kind.LIST: "- "}
    written = []
    for kind, text in blocks:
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
    for kind, text in blocks:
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
    """The text on A4 pages. The same blocks give the same bytes."""
    from reportlab.lib.pagesizes import A4  # ReportLab is slow to import
    from reportlab.lib.styles import ParagraphStyle
    from reportlab.platypus import Paragraph, SimpleDocTemplate, XPreformatted

    from damero.draw.pdf import font

    def style(size: float, **more: Any) -> ParagraphStyle:
        fonts: dict[str, Any] = {"fontName": font(), "bulletFontName": font()}
        return ParagraphStyle("", fontSize=size, leading=1.4 * size, **(fonts | more))

    styles = {
        Kind.TITLE: style(20, spaceAfter=12),
        Kind.HEADING: style(13, spaceBefore=14, spaceAfter=5, keepWithNext=True),
        Kind.PARAGRAPH: style(_TEXT_SIZE, spaceAfter=6),
        Kind.LIST: style(_TEXT_SIZE, spaceAfter=3, leftIndent=16, bulletIndent=4),
        Kind.LABEL: style(_TEXT_SIZE, spaceAfter=2, keepWithNext=True),
    }
    tinted = {"backColor": _TINT, "borderPadding": 4, "leftIndent": 4, "rightIndent": 4}
    flow: list[Any] = []
    for kind, text in blocks:
        lines = typeface.drawn(text).split("\n")
        if kind is Kind.CODE:
            room = (A4[0] - 2 * _MARGIN - 24) / (_CODE_LETTER * max(1, *map(len, lines)))
            code = style(
                min(_CODE_SIZE, room), fontName=_CODE_FONT, spaceBefore=7, spaceAfter=12, **tinted
            )
            flow.append(XPreformatted(escape("\n".join(lines)), code))
            continue
        for line in lines:
            marked = _inline(
                line, escape, lambda part: f'<font name="{_CODE_FONT}">{escape(part)}</font>'
            )
            flow.append(Paragraph(marked, styles[kind], "•" if kind is Kind.LIST else None))
    file = BytesIO()
    sides = ("leftMargin", "rightMargin", "topMargin", "bottomMargin")
    margins: dict[str, Any] = dict.fromkeys(sides, _MARGIN)
    settings: dict[str, Any] = {
        "title": blocks[0].text,
        "author": "",
        "subject": "",
        "creator": "damero",
    }
    SimpleDocTemplate(file, pagesize=A4, invariant=True, **margins, **settings).build(flow)
    return file.getvalue()
