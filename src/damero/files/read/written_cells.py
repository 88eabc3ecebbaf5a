"""Find the cells that are written in one line of text."""

import re
from typing import NamedTuple

from damero.files.read import signs

LEAST_LIST = 3  # cells that make a line a list by themselves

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
_NAME = re.compile(r"[NCQD♞♛]?(?P<name>[a-zA-Z]\d+)")
_NAME_OF_A_QUEEN = re.compile(r"[QR]\d+")


class WrittenCell(NamedTuple):
    start: int
    end: int
    text: str  # as `3,5` or `e4`

    @property
    def is_named(self) -> bool:
        return "," not in self.text


def in_line(line: str) -> list[WrittenCell]:
    """The cells of a line, from left to right."""
    pairs, names = _pairs(line), _names(line)
    if not pairs:
        return names
    # Before a pair, a name is a label or a remark, as in `p1: (3,5)`, unless the line has no words.
    if ":" in line or signs.wording(_NAMES.sub("", line)):
        names = [name for name in names if _goes_on_from(pairs, name, line)]
    return sorted(pairs + names)


def _goes_on_from(pairs: list[WrittenCell], name: WrittenCell, line: str) -> bool:
    """Whether a name stands in a list of pairs, with nothing but a comma before it."""
    before = line[max(0, name.start - 3) : name.start].rstrip(", ")
    is_a_label = line[name.end : name.end + 2].strip()[:1] in (":", "=", "(")
    return name.start >= pairs[0].end and before.endswith((")", "]")) and not is_a_label


def _pairs(line: str) -> list[WrittenCell]:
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


def _as_pair(pair: re.Match[str]) -> WrittenCell:
    return WrittenCell(pair.start(), pair.end(), f"{pair['row']},{pair['col']}")


def _names(line: str) -> list[WrittenCell]:
    found = [name for run in _NAMES.finditer(line) for name in _NAME.finditer(line, *run.span())]
    # `Q1` is the first queen, on a board or before her cell, unless many other names stand by it.
    others = [name for name in found if not _NAME_OF_A_QUEEN.fullmatch(name[0])]
    kept = found if len(others) >= LEAST_LIST and 2 * len(others) > len(found) else others
    return [WrittenCell(name.start(), name.end(), name["name"]) for name in kept]
