"""Cells among words: `(3,5)`, `queen(3,5)`, `Reina 1: fila 3, columna 5`, `Step 3: e4`.

A line's *wording* is what is left of it when its cells and numbers are gone. Lines that list an
answer have no wording, or share one, or hold several cells. A remark that names a cell has its own.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from damero.core.notes import Note, quoted
from damero.reading import signs
from damero.reading.blocks import Block, Layout, Row
from damero.reading.origin import ContentError

_NUMBER = r"-?\d++"
_IS = r"\s*+[:=#]?\s*+"
_ROW = rf"\b(?:row|fila|rengl[oó]n|[rfy](?=\s*+[:=])){_IS}"
_COLUMN = rf"\b(?:columna?|col\.?|[cx](?=\s*+[:=])){_IS}"
_AND = r"[^\d\n]{1,24}?"
# In each way of writing a pair, the group of the row ends in `r`, and that of the column in `c`.
_PAIR = re.compile(
    rf"[(\[{{]\s*+(?P<br>{_NUMBER})\s*+[,;]\s*+(?P<bc>{_NUMBER})\s*+[)\]}}]"
    rf"|\((?P<sr>{_NUMBER}) ++(?P<sc>{_NUMBER})\)"
    rf"|(?<=\w)\[(?P<ir>\d++)\]\[(?P<ic>\d++)\](?!\[|\s*+=\s*+[0.-])"  # board[3][5]
    r"|(?<=[{,]) *+(?P<dr>\d++): *+(?P<dc>\d++)(?=[,}])"  # {3: 5, …}
    rf"|{_ROW}(?P<wr>{_NUMBER}){_AND}{_COLUMN}(?P<wc>{_NUMBER})"
    rf"|{_COLUMN}(?P<vc>{_NUMBER}){_AND}{_ROW}(?P<vr>{_NUMBER})",
    re.IGNORECASE,
)
# 1,2 2,4 3,1 or 1/2 2/4 3/1, with nothing else after them on their line
_BARE_PAIRS = re.compile(
    r"(?:^|(?<=[\w\s-][:=>]))(?=\s*+\d)(?:[\s;>→-]*+\d++[,/]\d++(?![,/.])){2,}+[\s;]*+$"
)
_BARE_PAIR = re.compile(r"(?P<r>\d+)[ ,/]+(?P<c>\d+)")
# Queen 1: 3, 5
_NUMBERED_PAIR = re.compile(
    r"^\s*+[^\W\d_]{2,}+ *+\d++ *+(?:[:=]|-+>) *+(?P<pair>\d++(?: *+[,/] *+| ++)\d++)\.?\s*+$"
)
# e4 or Ne4, alone or as in a1b3; but not the x8 of 8x8, the e5 of 1e5, or the v2 of v2.1
_NAMES = re.compile(
    r"(?<![^\W_])(?<!\d\.(?=[eE]\d\d))(?:[NCQD♞♛]?[a-zA-Z](?!00)\d++)++(?![^\W_]|\.\d++(?!\.))"
)
_NAME = re.compile(r"[NCQD♞♛]?(?P<name>[a-zA-Z]\d+)")
_NUMBERED_QUEEN = re.compile(r"[QR]\d+")
_NUMBERING = re.compile(r"\d+")
# All that may stand between cells on a line without words: arrows, punctuation, and "12." or "12:".
_PUNCTUATION = re.compile(r"(?:\d++[.:)](?!\d)|[-\s,;.>→|*\[\](){}'\"])*+")
_BROKEN_PAIR = re.compile(r"[(\[{]\s*+-?\d++\s*+[,;]|[,;]\s*+-?\d++\s*+[)\]}]")
_JOINING_WORDS = {"", "and", "y", "then", "luego", "to", "a"}
_MAY_HAVE_CELLS = re.compile(r"[^\d\s.,;#Q|-]|,\d++[ ;-]++\d++,")
_LEAST_LIST = 3  # cells that make a line a list by themselves
_UNDOING = re.compile(r"\b(?:backtrack|retroce|remov|quit[ao]|undo|deshac)")
# The words of a search's log, of a complaint, or of cells that are no pieces.
_LOG = re.compile(
    rf"{_UNDOING.pattern}|\b(?:try|tried|prob[ao]|prueb|intent|conflict|attack|atac|share|compart"
    r"|block|bloque|hole|hueco|never|nunca)"
)
_PIECE = re.compile(
    r"\b(?:queen|reina|dama|step|paso|move|movimiento)\b|\b(?:start|inici|first|primer)"
)
_SIZE = re.compile(r"\b(?:board|tablero|size|tamaño|shape)")
_OTHER_PIECE = re.compile(r"['\"][wb][KRBNP]['\"]")  # in a position of chessboard.js


class _Line(NamedTuple):
    number: int
    text: str
    cells: list[str]  # as `3,5` or `e4`
    lead: str  # what stands before the first cell
    wording: str

    @property
    def order(self) -> int | None:
        """The 3 of `Step 3: e4`."""
        numbers = _NUMBERING.findall(self.lead)
        return int(numbers[-1][:18]) if numbers and len(self.cells) == 1 else None


def lifted(text: str) -> tuple[list[Block], str]:
    """The lists of cells in a text, and the text without their lines."""
    if not _MAY_HAVE_CELLS.search(text):  # which spares a large grid the rest
        return [], text
    texts = text.split("\n")
    lines = [line for number, written in enumerate(texts, 1) if (line := _line(number, written))]
    listing = _listing(lines)
    _require_no_broken_line(listing, texts)
    taken = {line.number for line in listing}
    for number in taken:
        texts[number - 1] = "" if number - 1 in taken else signs.TAKEN_OUT
    return list(_blocks(listing, texts)), "\n".join(texts)


def _line(number: int, text: str) -> _Line | None:
    """A line's cells and the words round them, or None if it has no cells."""
    found = _cells_in(text)
    if not found:
        return None
    lead = text[: found[0].start()]
    gaps = [text[one.end() : other.start()] for one, other in pairwise(found)]
    rest = [*gaps, text[found[-1].end() :]]
    wording = signs.wording(" ".join([lead, *rest[:1], rest[-1]]))
    if wording:
        is_broken = any(map(_BROKEN_PAIR.search, [lead, *rest])) or not _are_alike(gaps)
    else:
        is_numbered = len(found) == 1 and lead.strip(" \t,;|").isdigit()
        around = rest if is_numbered else [lead, *rest]
        is_broken = not all(map(_PUNCTUATION.fullmatch, around))
    if _OTHER_PIECE.search(text):
        raise ContentError("other-piece", number, given=quoted(_OTHER_PIECE.findall(text)[0]))
    if is_broken and (not wording or len(found) >= _LEAST_LIST) and not _LOG.search(wording):
        if not wording and "name" in found[0].re.groupindex and len(found) < _LEAST_LIST:
            return None  # more likely a row of a grid, such as `R1 8 1 6`
        raise ContentError("broken-cell", number, given=quoted(text))
    return _Line(number, text, list(map(_as_cell, found)), lead, wording)


def _cells_in(text: str) -> list[re.Match[str]]:
    """The cells of a line, in the first way of writing them that it has."""
    if pairs := list(_PAIR.finditer(text)):
        names = _names_in(text)
        if names and ":" not in text and not signs.wording(_NAMES.sub("", text)):
            return sorted(pairs + names, key=lambda cell: cell.start())
        return pairs
    if numbered := _NUMBERED_PAIR.match(text):
        return list(_BARE_PAIR.finditer(text, numbered.start("pair")))
    if bare := _BARE_PAIRS.search(text):
        pairs = list(_BARE_PAIR.finditer(text, bare.start()))
        return pairs if any(pair["c"].strip("0") for pair in pairs) else []  # 8,0 is a number
    return _names_in(text)


def _names_in(text: str) -> list[re.Match[str]]:
    names = [name for run in _NAMES.finditer(text) for name in _NAME.finditer(text, *run.span())]
    # `Q1` is the first queen, on a board or before her cell, unless many other names stand by it.
    others = [name for name in names if not _NUMBERED_QUEEN.fullmatch(name[0])]
    return names if len(others) >= _LEAST_LIST and len(others) > len(names) / 2 else others


def _as_cell(cell: re.Match[str]) -> str:
    parts = {name[-1]: value for name, value in cell.groupdict().items() if value is not None}
    return cell["name"] if "name" in cell.re.groupindex else f"{parts['r']},{parts['c']}"


def _are_alike(gaps: list[str]) -> bool:
    """Whether the same words stand between all the cells, so that none of them is a slip."""
    wordings = {signs.wording(gap) for gap in gaps}
    return len(wordings) <= 1 or wordings <= _JOINING_WORDS


def _listing(lines: list[_Line]) -> list[_Line]:
    """The lines that list an answer, without those of a log and the remarks that name a cell."""
    undoing = [line.number for line in lines if _UNDOING.search(line.wording)]
    logged = {line.wording for line in lines if _LOG.search(line.wording)}
    if undoing:  # a log that takes pieces off the board also has lines that put them on
        earlier = [line for line in lines if line.number <= undoing[-1]]
        logged |= {line.wording for line in earlier if len(line.cells) < _LEAST_LIST} - {""}
    lines = [line for line in lines if line.wording not in logged]
    times = Counter(line.wording for line in lines)

    def is_list(line: _Line) -> bool:
        is_one_of_a_kind = times[line.wording] == 1 and len(line.cells) < _LEAST_LIST
        return not line.wording or not is_one_of_a_kind

    lists = {line.number: line for line in lines if is_list(line)}
    listed = {cell for line in lists.values() for cell in line.cells}
    return [
        line
        for line in lines
        if line.number in lists or (not listed.issuperset(line.cells) and _adds_to(lists, line))
    ]


def _adds_to(lists: dict[int, _Line], line: _Line) -> bool:
    """Whether a line of its own kind is a part of the answer, as `First queen: (3,5)` may be."""
    is_pair = "," in line.cells[0]
    announces = is_pair and (signs.is_title(line.wording) or line.number + 1 in lists)
    if _is_a_size(line) or not (announces or _PIECE.search(line.wording)):
        return False
    near = [lists[number] for number in range(line.number - 3, line.number + 4) if number in lists]
    return not lists or any(("," in other.cells[0]) == is_pair for other in near)


def _is_a_size(line: _Line) -> bool:
    row, _, col = line.cells[0].partition(",")
    is_board = row == col and row not in ("0", "1") and len(line.cells) == 1
    return is_board and bool(_SIZE.search(line.wording))


def _require_no_broken_line(listing: list[_Line], texts: list[str]) -> None:
    """Refuse `Queen 3: row 3, column ?` beside the lines of the other queens."""
    numbers = {line.number for line in listing}
    for line in listing:
        for beside in (line.number - 1, line.number + 1):
            if line.order is None or beside in numbers or not 1 <= beside <= len(texts):
                continue
            other = texts[beside - 1]
            start = _NUMBERING.split(line.lead)[0]
            is_numbered = re.match(re.escape(start) + r"\d+\W+\S", other)
            if is_numbered and (start.strip() or not signs.has_word(other)):
                raise ContentError("broken-cell", beside, given=quoted(other))


def _blocks(listing: list[_Line], texts: list[str]) -> Iterator[Block]:
    """A block for each list that a title or a fresh numbering starts."""
    groups: list[list[_Line]] = []
    titled: list[bool] = []
    for line in listing:
        last = groups[-1][-1] if groups else None
        above = texts[last.number if last else 0 : line.number - 1]
        has_title = any(map(signs.is_title, above))
        has_title |= len(line.cells) >= _LEAST_LIST and signs.is_title(line.lead)
        if last is None or has_title or _starts_again(groups[-1], line):
            groups.append([])
            titled.append(has_title)
        groups[-1].append(line)
    if len(groups) > 1 and _is_echo(groups[0], groups[1]):
        del groups[0], titled[0]
    if all(len(group) == len(group[0].cells) == 1 for group in groups):  # a title for each cell
        groups, titled = ([listing] if listing else []), titled[:1]
    for group, is_titled in zip(groups, titled, strict=True):
        yield _block(group, is_titled)


def _is_echo(first: list[_Line], second: list[_Line]) -> bool:
    """Whether a lone cell is only the start that was asked for, which the list then has too."""
    is_lone = len(first) == len(first[0].cells) == 1
    return is_lone and any(first[0].cells[0] in line.cells for line in second)


def _starts_again(group: list[_Line], line: _Line) -> bool:
    first, last = group[0].order, group[-1].order
    has_counted = first is not None and last is not None and last - first == len(group) - 1
    return has_counted and len(group) >= _LEAST_LIST and line.order == first


def _block(lines: list[_Line], is_titled: bool) -> Block:
    rows = [Row(line.number, line.cells) for line in lines]
    notes: tuple[Note, ...] = ()
    orders = [line.order for line in lines if line.order is not None]
    if len(set(orders)) == len(lines) and orders != sorted(orders):
        by_order = sorted(zip(orders, lines, strict=True))
        rows = [Row(lines[0].number, [line.cells[0] for _, line in by_order])]
        notes = (Note("read-by-number"),)
    is_worded = all(line.wording for line in lines)
    return Block(rows, Layout.CELLS, is_worded=is_worded, is_titled=is_titled, notes=notes)
