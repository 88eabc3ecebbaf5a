"""Cells among words: `(3,5)`, `queen(3,5)`, `Reina 1: fila 3, columna 5`, `Step 3: e4`.

A line's *wording* is what is left of it when its cells and numbers are gone. Lines that list an
answer have no wording, or share one, or hold several cells. A remark that names a cell has its own.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from damero.files.read import signs
from damero.files.read.blocks import Block, Layout, Row
from damero.files.read.origin import ContentError
from damero.files.read.values import SHORT_DIGITS
from damero.model.notes import Note, quoted

_LEAST_LIST = 3  # cells that make a line a list by themselves

_ROW, _COL = r"(?P<row>-?\d++)", r"(?P<col>-?\d++)"
_IS = r"['\"]?\s*+[:=#]?\s*+"
_ROW_WORD = rf"\b(?:row|fila|rengl[oó]n|[rfy](?=['\"]?\s*+[:=])){_IS}"
_COLUMN_WORD = rf"\b(?:columna?|col\.?|[cx](?=['\"]?\s*+[:=])){_IS}"
_AND = r"[^\d\n]{1,24}?"
# A line's pairs are those of the first of these that it has.
_PAIRS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"[(\[{{]\s*+{_ROW}\s*+[,;]\s*+{_COL}\s*+[)\]}}]",  # (3,5)
        rf"\({_ROW} ++{_COL}\)",  # (3 5)
        rf"(?<=\w)\[{_ROW}\]\[{_COL}\](?!\[|\s*+=\s*+[0.-])",  # board[3][5] = 1
        rf"(?<=[{{,]) *+{_ROW}: *+{_COL}(?=[,}}])",  # {3: 5, …}
        rf"(?<=\d[:=>])\s*+{_ROW} *+[,/] *+{_COL}\.?\s*+$",  # Queen 1: 3, 5
    )
]
_ROW_FIRST = re.compile(rf"{_ROW_WORD}{_ROW}{_AND}{_COLUMN_WORD}{_COL}", re.IGNORECASE)
_COLUMN_FIRST = re.compile(rf"{_COLUMN_WORD}{_COL}{_AND}{_ROW_WORD}{_ROW}", re.IGNORECASE)
# Queen 1: 3 5, or Queen 1 -> 3, 5
_AFTER_A_NUMBERED_WORD = re.compile(
    rf"\s*+[^\W\d_]{{2,}}+ *+\d++ *+(?:[:=]|-+>) *+(?P<cell>{_ROW}[ ,/]++{_COL})\.?\s*+"
)
# 1,2 2,4 3,1 or Prolog's [1/2, 2/4] and [1-2, 2-4], with nothing else after them on their line
_BARE_PAIR = re.compile(r"(?P<row>\d++)[,/-](?P<col>\d++)")
_BARE_PAIRS = re.compile(
    r"(?:^|(?<=[\w\s-][:=>]))\s*+\[?\s*+"
    r"(?:\d++,\d++(?:[\s;>→-]++\d++,\d++)++|\d++[/-]\d++(?:[\s,;>→]++\d++[/-]\d++)++)[\s\].;]*+$"
)
# e4 or Ne4, alone or as in a1b3; but not the x8 of 8x8, the e5 of 1e5, or the v2 of v2.1
_NAMES = re.compile(
    r"(?<![^\W_])(?<!\d\.(?=[eE]\d\d))(?:[NCQD♞♛]?[a-zA-Z](?!00)\d++)++(?![^\W_]|\.\d++(?!\.))"
)
_ONE_NAME = re.compile(r"[NCQD♞♛]?(?P<name>[a-zA-Z]\d+)")
_NAME_OF_A_QUEEN = re.compile(r"[QR]\d+")


class _WrittenCell(NamedTuple):
    start: int
    end: int
    text: str  # as `3,5` or `e4`

    @property
    def is_named(self) -> bool:
        return "," not in self.text


def _cells_in(line: str) -> list[_WrittenCell]:
    """The cells of a line, from left to right."""
    pairs, names = _pairs_in(line), _names_in(line)
    if not pairs:
        return names
    # Before a pair, a name is a label or a remark, as in `p1: (3,5)`, unless the line has no words.
    if ":" in line or signs.wording(_NAMES.sub("", line)):
        names = [name for name in names if _goes_on_from(pairs, name, line)]
    return sorted(pairs + names)


def _goes_on_from(pairs: list[_WrittenCell], name: _WrittenCell, line: str) -> bool:
    """Whether a name stands in a list of pairs, with nothing but a comma before it."""
    before = line[max(0, name.start - 3) : name.start].rstrip(", ")
    is_a_label = line[name.end : name.end + 2].strip()[:1] in (":", "=", "(")
    return name.start >= pairs[0].end and before.endswith((")", "]")) and not is_a_label


def _pairs_in(line: str) -> list[_WrittenCell]:
    for pattern in _PAIRS:
        if found := list(pattern.finditer(line)):
            return list(map(_as_pair, found))
    worded = [list(pattern.finditer(line)) for pattern in (_ROW_FIRST, _COLUMN_FIRST)]
    if any(worded):
        # In a list, each column is followed by the next cell's row, so the first word decides.
        earliest = min(filter(None, worded), key=lambda found: found[0].start())
        return list(map(_as_pair, earliest))
    numbered = _AFTER_A_NUMBERED_WORD.fullmatch(line)
    if numbered and not signs.is_title(line):
        return [_as_pair(numbered)._replace(start=numbered.start("cell"), end=numbered.end("cell"))]
    if bare := _BARE_PAIRS.search(line):
        found = list(_BARE_PAIR.finditer(line, bare.start()))
        if any(pair["col"].strip("0") for pair in found):  # 8,0 is a number
            return list(map(_as_pair, found))
    return []


def _as_pair(pair: re.Match[str]) -> _WrittenCell:
    return _WrittenCell(pair.start(), pair.end(), f"{pair['row']},{pair['col']}")


def _names_in(line: str) -> list[_WrittenCell]:
    found = [
        name for run in _NAMES.finditer(line) for name in _ONE_NAME.finditer(line, *run.span())
    ]
    # `Q1` is the first queen, on a board or before her cell, unless many other names stand by it.
    others = [name for name in found if not _NAME_OF_A_QUEEN.fullmatch(name[0])]
    kept = found if len(others) >= _LEAST_LIST and 2 * len(others) > len(found) else others
    return [_WrittenCell(name.start(), name.end(), name["name"]) for name in kept]


_NEAR_LINES = 3  # above and below a line, in which a list that it adds to may stand
_NUMBER_AND_MORE = re.compile(r"\d++\W++\S")
_NUMBERING = re.compile(r"\d+")
# All that may stand between cells on a line without words: arrows, punctuation, and "12." or "12:".
_PUNCTUATION = re.compile(r"(?:\d++[.:)](?!\d)|[-\s,;.>→|*\[\](){}'\"])*+")
_BROKEN_PAIR = re.compile(r"[(\[{]\s*+-?\d++\s*+[,;]|[,;]\s*+-?\d++\s*+[)\]}]")
_NO_COLUMN = re.compile(r"\d\W+(?:\w+ ){0,3}col\w*\W+(?:None|null)\b")  # Row 5: column None
_JOINING_WORDS = {"", "and", "y", "then", "luego", "to", "a"}
_NAME = re.compile(r"\b[a-zA-Z][0-9]+\b")
_MAY_HAVE_CELLS = re.compile(r"[^\d\s.,;#Q|-]|[,-]\d++[ ;-]++\d++[,-]\d")
_UNDOING = re.compile(r"\b(?:backtrack|retroce|remov|quit[ao]|undo|deshac)")
# The words of a search's log, or of a complaint about some cells.
_LOG = re.compile(
    rf"{_UNDOING.pattern}|\b(?:try|tried|proband|pruebo|intent|conflict|attack|atac|share|compart"
    r"|never|nunca)"
)
_NO_PIECES = re.compile(r"\b(?:block|bloque|hole|hueco)")
_PIECE = re.compile(r"\b(?:queen|reina|dama|step|paso|move|movimiento)\b")
_START = re.compile(r"\b(?:start|inici|first|primer)")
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
        return int(numbers[-1][:SHORT_DIGITS]) if numbers and len(self.cells) == 1 else None


def extract(text: str) -> tuple[list[Block], str]:
    """The lists of cells in a text, and the text without their lines."""
    if not _MAY_HAVE_CELLS.search(text):  # which spares a large grid the rest
        return [], text
    texts = text.split("\n")
    numbers = [number for number in range(1, len(texts) + 1) if not _is_header(number, texts)]
    listing = _listing([line for number in numbers if (line := _line(number, texts[number - 1]))])
    _require_no_broken_line(listing, texts)
    taken = {line.number for line in listing}
    for number in taken:
        texts[number - 1] = "" if number - 1 in taken else signs.PLACEHOLDER
    return list(_blocks(listing, texts)), "\n".join(texts)


def _line(number: int, text: str) -> _Line | None:
    """A line's cells and the words round them, or None if it has no cells."""
    found = _cells_in(text) if _MAY_HAVE_CELLS.search(text) else []
    if not found and _NO_COLUMN.search(text):
        raise ContentError("broken-cell", number, given=quoted(text))
    if not found:
        return None
    lead = text[: found[0].start]
    gaps = [text[one.end : other.start] for one, other in pairwise(found)]
    rest = [*gaps, text[found[-1].end :]]
    wording = signs.wording(" ".join([lead, *rest[:1], rest[-1]]))
    if wording:
        is_broken = any(map(_BROKEN_PAIR.search, [lead, *rest])) or not _are_alike(gaps)
    else:
        is_one_or_a_list = len(found) == 1 or len(found) >= _LEAST_LIST
        is_numbered = is_one_or_a_list and lead.strip(" \t,;|").isdigit()
        around = rest if is_numbered else [lead, *rest]
        is_broken = not all(map(_PUNCTUATION.fullmatch, around))
    if _OTHER_PIECE.search(text):
        raise ContentError("other-piece", number, given=quoted(_OTHER_PIECE.findall(text)[0]))
    if is_broken and (not wording or len(found) >= _LEAST_LIST) and not _LOG.search(wording):
        if not wording and found[0].is_named and len(found) < _LEAST_LIST:
            return None  # more likely a row of a grid, such as `R1 8 1 6`
        raise ContentError("broken-cell", number, given=quoted(text))
    return _Line(number, text, [cell.text for cell in found], lead, wording)


def _is_header(number: int, texts: list[str]) -> bool:
    """Whether `q1,q2,q3` or R's `V1 V2 V3` names the columns of the numbers below its line."""
    names = _NAME.findall(texts[number - 1])
    if len({name[0] for name in names}) != 1 or not signs.numbered_headings(names):
        return False
    rest = (texts[place] for place in range(number, len(texts)))
    below = next(filter(signs.has_digit, rest), "")
    return len(_NUMBERING.findall(below)) >= len(names) and not _cells_in(below)


def _are_alike(gaps: list[str]) -> bool:
    """Whether the same words stand between all the cells, so that none of them is a slip."""
    wordings = {signs.wording(gap) for gap in gaps}
    return len(wordings) <= 1 or wordings <= _JOINING_WORDS


def _is_titled_list(line: _Line) -> bool:
    return len(line.cells) >= _LEAST_LIST and signs.is_title(line.lead)


def _without_log(lines: list[_Line]) -> list[_Line]:
    """One long list may have any words, as `Second try:` does. Other lines may be a log."""
    times = Counter(line.wording for line in lines)
    minor = [line for line in lines if len(line.cells) < _LEAST_LIST or times[line.wording] > 1]
    logged = {line.wording for line in minor if _LOG.search(line.wording)}
    logged -= {line.wording for line in lines if _is_titled_list(line)}
    undoing = [line.number for line in minor if _UNDOING.search(line.wording)]
    if undoing:  # a log that takes pieces off the board also has lines that put them on
        earlier = [line for line in lines if line.number <= undoing[-1]]
        logged |= {line.wording for line in earlier if len(line.cells) < _LEAST_LIST} - {""}
    return [
        line for line in lines if line.wording not in logged and not _NO_PIECES.search(line.wording)
    ]


def _listing(lines: list[_Line]) -> list[_Line]:
    """The lines that list an answer, without those of a log and the remarks that name a cell."""
    lines = _without_log(lines)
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
    if _is_a_size(line):
        return False
    is_a_piece = bool(_PIECE.search(line.wording)) or (is_pair and signs.is_title(line.wording))
    if not lists:  # a start alone, as before "No solution", is no answer
        return is_a_piece and not _START.search(line.wording)
    round_it = range(line.number - _NEAR_LINES, line.number + _NEAR_LINES + 1)
    near = [lists[number] for number in round_it if number in lists]
    if not any(("," in other.cells[0]) == is_pair for other in near):
        return False
    leads_the_list = is_pair and line.number + 1 in lists
    starts_like_it = line.order is not None or not line.lead.strip()
    goes_on_with_it = starts_like_it and line.number - 1 in lists
    return is_a_piece or leads_the_list or goes_on_with_it or bool(_START.search(line.wording))


def _is_a_size(line: _Line) -> bool:
    row, _, col = line.cells[0].partition(",")
    is_board = row == col and row not in ("0", "1") and len(line.cells) == 1
    return is_board and bool(_SIZE.search(line.wording))


def _require_no_broken_line(listing: list[_Line], texts: list[str]) -> None:
    """Refuse `Queen 3: row 3, column ?` beside the lines of the other queens."""
    orders = {line.number: line.order for line in listing}
    for line in listing:
        if line.order is None:
            continue
        start = _NUMBERING.split(line.lead)[0]
        for step in (-1, 1):
            beside = line.number + step
            if beside in orders or not 1 <= beside <= len(texts) or not texts[beside - 1].strip():
                continue
            other = texts[beside - 1]
            stands_for_a_number = orders.get(beside + step) == line.order + 2 * step
            starts_alike = other.startswith(start) and _NUMBER_AND_MORE.match(other, len(start))
            is_a_title = not start.strip() and signs.has_word(other)
            if stands_for_a_number or (starts_alike and not is_a_title):
                raise ContentError("broken-cell", beside, given=quoted(other))


def _blocks(listing: list[_Line], texts: list[str]) -> Iterator[Block]:
    """A block for each list that a title or a fresh numbering starts."""
    groups: list[list[_Line]] = []
    titled: list[bool] = []
    titles = {line.wording for line in listing if _is_titled_list(line)}
    for line in listing:
        last = groups[-1][-1] if groups else None
        above = texts[last.number if last else 0 : line.number - 1]
        has_title = any(map(signs.is_title, above))
        has_title |= line.wording in titles
        if last and _numbers_again(groups[-1], line):  # which marks both off, as titles would
            has_title = titled[-1] = True
        if last is None or has_title or _is_another_list(last, line):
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


def _is_another_list(before: _Line, line: _Line) -> bool:
    """Whether two long lists each have words, and not the same."""
    has_other_words = "" not in (before.wording, line.wording) and before.wording != line.wording
    return has_other_words and min(len(line.cells), len(before.cells)) > _LEAST_LIST


def _numbers_again(group: list[_Line], line: _Line) -> bool:
    """Whether a line is `Queen 1` again, after some that counted up."""
    first, last = group[0].order, group[-1].order
    if line.order is None or first is None or last is None or len(group) < _LEAST_LIST:
        return False
    has_counted = len(group) - 1 <= last - first <= len(group)  # but for one that was dropped
    return has_counted and line.order in (first, group[1].order)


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
