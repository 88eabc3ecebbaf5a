"""Tables in HTML, LaTeX and wiki markup, and positions in FEN.

Each function takes a text, and gives the tables in it and the text that is left.
"""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from damero.files.read.blocks import Row
from damero.files.read.normalise import blanked, placeholder, plain
from damero.files.read.origin import ContentError
from damero.model import limits
from damero.model.notes import Note, quoted

_HTML_TAG = re.compile(r"<(?:table|tr|pre|html|body|br)\b", re.IGNORECASE)

_MOST_OPEN_TAGS = 200

_TEX_COMMENT = re.compile(r"(?<!\\)%.*")
_TEX_TABLE = re.compile(
    r"\\begin\{(?P<name>tabular|array|longtable|[a-zA-Z]*matrix)\*?\}"
    r"(?P<body>(?:[^\\]++|\\(?!begin\{|end\{))*+)\\end\{(?P=name)\*?\}"
)
_TEX_COLUMNS = re.compile(r"\A\s*+(?:\[\w\]\s*+)?\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*+\})*+\})*+\}")
_TEX_ROW_END = re.compile(r"\\\\(?:\[[\d. ]+\w\w\])?|\\cr\b|\\tabularnewline\b")
_TEX_FRACTION = re.compile(r"(\d?)\\[a-z]?frac\s*(?:\{\s*(-?\d+)\s*\}\s*\{\s*(\d+)\s*\}|(\d)(\d))")
_TEX_BARE_ROWS = re.compile(r"(?m)^(?P<name>)(?P<body>(?:(?=.*&)(?=.*\\\\).*+\n)++(?:.*&.*)?)")
# Commands that show nothing, with their argument; and those that only set their argument off.
_TEX_UNSEEN = re.compile(
    r"\\(?:cline|c?midrule|[hv]?phantom|cellcolor|rowcolor|color|textcolor)(?:\[\w+\])?\{[^{}]*\}"
    r"|\\(?:hline|toprule|midrule|bottomrule|text[a-z]{0,2}|math[a-z]{2}|emph|boldsymbol|boxed"
    r"|underline|bf|bfseries|displaystyle|q?quad)\b|\\[ ,;!]|[{}$~]"
)
_TEX_SIGNS = {r"\cdot": "·", r"\square": "□", r"\symqueen": "Q", r"\#": "#", r"\_": "_"}
_TEX_ARGUMENT = r"\[[^\]\n]*+\]|\{[^{}\n]*+\}"
_TEX_COMMAND = re.compile(rf"(?m)\\(?:[a-zA-Z]++\*?(?:{_TEX_ARGUMENT})*+|.)|\$|^[ {{}}]++$")

_WIKI_TABLE = re.compile(r"\{\|.*+\n(?:(?! *\{\|| *\|\}).*\n)*+ *\|\}.*", re.MULTILINE)
_WIKI_CELL_GAP = re.compile(r"\|\||!!")
_WIKI_EMPHASIS = re.compile(r"'{2,}|</?\w+>")

_FEN_RANK = r"(?:[1-9]\d?+(?!\d)|[kqrbnpdKQRBNPD])++"
_FEN = re.compile(rf"(?<![\w/])(?:{_FEN_RANK}/){{3,}}+{_FEN_RANK}(?![\w/])")
_FEN_RUN = re.compile(r"\d+")
_NO_QUEEN = re.compile(r"[^\d/qQdD]")


class MarkupTable(NamedTuple):
    """One table that was written in some markup."""

    rows: list[Row]
    notes: tuple[Note, ...] = ()


def extract(text: str) -> tuple[list[MarkupTable], str]:
    """The tables of every markup, and the text without them."""
    tables: list[MarkupTable] = []
    for extract_tables in (_wiki, _html, _latex, _fen):
        found, text = extract_tables(text)
        tables += found
    return tables, text


def _extract_each(
    pattern: re.Pattern[str], text: str, read: Callable[[re.Match[str], int], MarkupTable]
) -> tuple[list[MarkupTable], str]:
    """Read each match, given the line on which it starts, and take it out of the text."""
    tables = []
    line, counted_to = 1, 0
    for match in pattern.finditer(text):
        line += text.count("\n", counted_to, match.start())
        counted_to = match.start()
        tables.append(read(match, line))
    return tables, pattern.sub(lambda match: placeholder(match[0]), text)


def _html(text: str) -> tuple[list[MarkupTable], str]:
    if not _HTML_TAG.search(text):
        return [], text
    from damero.files.read.html_tables import TableParser  # its parser is slow to import

    if text.count("<") > text.count(">") + _MOST_OPEN_TAGS:  # the parser would seek each one's end
        raise ContentError("damaged")
    page = TableParser()
    try:
        page.feed(text)
        page.close()
    except AssertionError:  # which is how the parser refuses a broken declaration
        raise ContentError("damaged") from None
    tables = [MarkupTable([_tidied(row) for row in rows]) for rows in page.tables]
    return tables, plain("".join(page.outside))


def _tidied(row: Row) -> Row:
    return Row(row.line, [" ".join(plain(entry).split()) for entry in row.entries])


def _latex(text: str) -> tuple[list[MarkupTable], str]:
    if "\\" not in text:
        return [], text
    pattern = _TEX_TABLE if "\\begin{" in text else _TEX_BARE_ROWS
    tables, rest = _extract_each(pattern, _TEX_COMMENT.sub("", text), _latex_table)
    if not tables and pattern is _TEX_BARE_ROWS:
        return [], text
    return tables, _TEX_COMMAND.sub("", rest)


def _latex_table(table: re.Match[str], line: int) -> MarkupTable:
    body = table["body"]
    if table["name"] in ("tabular", "array", "longtable"):
        body = _TEX_COLUMNS.sub(lambda columns: blanked(columns[0]), body)
    rows = []
    for written in _TEX_ROW_END.split(body):
        entries = [_latex_entry(cell) for cell in written.split("&")]
        if entries != [""]:
            above = written.partition("&")[0].rstrip()  # a rule may stand on a line before it
            rows.append(Row(line + above.count("\n"), entries))
        line += written.count("\n")
    return MarkupTable(rows)


def _latex_entry(cell: str) -> str:
    cell = _TEX_UNSEEN.sub("", _TEX_FRACTION.sub(r"\1 \2\4/\3\5", cell))
    cell = " ".join(cell.split()).replace("- ", "-")
    return _TEX_SIGNS.get(cell, cell)


def _wiki(text: str) -> tuple[list[MarkupTable], str]:
    if "{|" not in text:
        return [], text
    return _extract_each(_WIKI_TABLE, text, _wiki_table)


def _wiki_table(table: re.Match[str], first_line: int) -> MarkupTable:
    rows = [Row(first_line + 1, [])]
    for number, written in enumerate(table[0].split("\n")[1:-1], first_line + 1):
        line = written.strip()
        if line.startswith("|-"):
            rows.append(Row(number + 1, []))
        elif line and not line.startswith("|+"):  # which is a caption
            rows[-1].entries.extend(_wiki_entries(line))
    return MarkupTable([_tidied(row) for row in rows if row.entries])


def _wiki_entries(line: str) -> Iterator[str]:
    cells = line[1:] if line[0] in "|!" else line
    for cell in _WIKI_CELL_GAP.split(cells):
        _, _, content = cell.rpartition("|")  # a cell's style stands before a single bar
        yield _WIKI_EMPHASIS.sub("", content).replace("&nbsp;", "")


def _fen(text: str) -> tuple[list[MarkupTable], str]:
    if "/" not in text:
        return [], text
    spelled_out = 0

    def read(position: re.Match[str], line: int) -> MarkupTable:
        nonlocal spelled_out
        ranks = position[0]
        if other := _NO_QUEEN.search(ranks):
            raise ContentError("other-piece", line, given=quoted(other[0]))
        spelled_out += sum(map(int, _FEN_RUN.findall(ranks)))
        limits.TEXT_BYTES.enforce(spelled_out)
        dotted = _FEN_RUN.sub(lambda run: "." * int(run[0]), ranks.upper().replace("D", "Q"))
        return MarkupTable([Row(line, [rank]) for rank in dotted.split("/")], (Note("read-fen"),))

    return _extract_each(_FEN, text, read)
