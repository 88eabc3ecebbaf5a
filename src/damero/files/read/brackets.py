"""Lists as programs print them: nested, as in Python, C or NumPy, or as MATLAB's matrices."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from damero.files.read import signs, values
from damero.files.read.blocks import Block, Layout, Row
from damero.files.read.normalise import blanked, placeholder
from damero.files.read.origin import ContentError
from damero.model import limits
from damero.model.notes import quoted
from damero.model.widths import MOST_INT64

_INSIDE = r"[^\[\](){}]"
_ITEM = r"[^\[\](){},\n]++"
_OPENING = re.compile(
    r"(?P<nested>[\[({]\s*+[\[({])"
    # [1 2; 3 4], or a list over several lines
    rf"|(?P<matrix>[\[{{](?=[^\[\](){{}};\n|]*+[;\n|]\s*+[^\s\]}}]){_INSIDE}*+[\]}}])"
    # [1, 2, 3] [4, 5, 6]
    rf"|(?P<rows>(?:[\[({{](?:{_ITEM},){{2,}}+{_ITEM}[\])}}],? *+){{2,}}+)"
    r"|(?P<spaced>(?:\[ *+(?:\d++ *+){3,}+\] *+){2,}+)"  # [2 4 1 3 ] [3 1 4 2 ]
    # 8 1 6; 3 5 7; 4 9 2, with no brackets at all
    r"|(?P<line>(?<![^\n:=])(?:[-\d., ]++(?:;|(?<= )/(?= ))(?!$|\n)){2,}+[-\d., ]++;?(?![^\n]))"
)
_BRACKET = re.compile(r"[\[\](){}]")
_NUMPY_DETAIL = re.compile(r"dtype=\S+|shape=.*")
_NUMPY_SCALAR = re.compile(r"\b(?:np|numpy)\.\w+\(([^()]*)\)")  # np.int64(3)
_MINIZINC_ARRAY = re.compile(
    r"\barray[12]d\(\d++\.\.\d++,\s*+(?:1\.\.(?P<width>[1-9]\d{0,5}+),\s*+)?"
    r"\[(?P<items>[^\[\]]*+)\]\)"
)
_TWO_ROWS = re.compile(r"\d(?:, ?| )[-\d.]++(?:;| / )")
_PYTHON_FRACTION = re.compile(r"\bFraction\((-?\d+), ?(\d+)\)")
_ITEM_AMONG_LISTS = re.compile(r"\d|\.\.\.|\b(?:None|null|nan)\b")
_MATRIX_ROW_END = re.compile(r"[;|]| / ")
_SAMPLE_ENTRIES = 1000
_LEAST_ROW_LENGTH = 2  # characters in a string that is a whole row of a board


@dataclass
class _List:
    """A list of entries, or of more lists."""

    line: int
    entries: list[str] = field(default_factory=list)
    lists: list["_List"] = field(default_factory=list)


def extract(text: str) -> tuple[list[Block], str]:
    """The lists in a text that hold more than one row, and the text without them."""
    if not _BRACKET.search(text) and not _TWO_ROWS.search(text):
        return [], text
    if "(" in text:
        text = _MINIZINC_ARRAY.sub(_as_matrix, _NUMPY_SCALAR.sub(r"\1", text))
        text = _PYTHON_FRACTION.sub(r"\1/\2", text)
    blocks: list[Block] = []
    kept: list[str] = []
    done, line = 0, 1  # how far the text has been read
    while opening := _OPENING.search(text, done):
        start = opening.start()
        line += text.count("\n", done, start)
        found, end = _read(text, opening, line)
        written = text[start:end]
        if _hold_entries(found):
            blocks += found
            kept += [text[done:start], placeholder(written)]
        else:
            kept.append(text[done:end])
        line += written.count("\n")
        done = end
    return blocks, "".join(kept) + text[done:]


def _as_matrix(array: re.Match[str]) -> str:
    """MiniZinc's `array2d(1..2, 1..2, [1, 2, 3, 4])` as `[1, 2; 3, 4]`."""
    items = " ".join(array["items"].split()).split(",")
    width = int(array["width"] or len(items))
    rows = (",".join(items[start : start + width]) for start in range(0, len(items), width))
    return f"[{';'.join(rows)}]{blanked(array[0])}"


def of_json(content: list[Any]) -> list[Block]:
    """The blocks of a list that `json` has read."""
    return [block._replace(is_titled=True) for block in _blocks(_of_python(content, depth=1))]


def _of_python(content: list[Any], depth: int) -> _List:
    if depth > limits.NESTING.most:
        raise ContentError("nested", most=limits.NESTING.most)
    if content and all(isinstance(item, list) for item in content):
        return _List(0, lists=[_of_python(item, depth + 1) for item in content])
    if all(type(item) is int and abs(item) < MOST_INT64 for item in content):  # the quick way
        return _List(0, entries=list(map(str, content)))
    items = (int(item) if isinstance(item, bool) else item for item in content)
    return _List(0, entries=list(map(values.as_text, items)))


def _read(text: str, opening: re.Match[str], line: int) -> tuple[list[Block], int]:
    """The blocks that start at an opening, and where they end."""
    if opening["nested"]:
        tree, end = _nested(text, opening.start(), line)
        # Its brackets mark off each such list as an answer, as a title would.
        return [block._replace(is_titled=True) for block in _blocks(tree)], end
    if opening["matrix"]:
        return [Block(list(_matrix_rows(opening[0][1:-1], line)), Layout.LIST)], opening.end()
    if opening["line"]:
        square = Block(list(_matrix_rows(opening[0], line)), Layout.LIST)
        return [square] if square.is_square else [], opening.end()
    tree, _ = _nested(f"[{opening[0]}]", 0, line)
    return list(_blocks(tree)), opening.end()


def _hold_entries(blocks: list[Block]) -> bool:
    """Whether the blocks are mostly numbers or signs, and not words in brackets."""
    entries = [entry for block in blocks for entry in block.entries()][:_SAMPLE_ENTRIES]
    return 2 * sum(map(signs.is_entry, entries)) > len(entries)


def _listed(text: str) -> list[str]:
    """The entries of one row, between commas or else between spaces."""
    text = text.strip().removesuffix(",")
    entries = text.split(",") if "," in text else text.split()
    return [entry.strip(" \n\t'\"") for entry in entries]


def _matrix_rows(inside: str, first_line: int) -> Iterator[Row]:
    for number, line in enumerate(inside.split("\n"), first_line):
        yield from (Row(number, _listed(row)) for row in _MATRIX_ROW_END.split(line) if row.strip())


def _nested(text: str, start: int, line: int) -> tuple[_List, int]:
    """The list whose bracket opens at `start`, and the place after its end."""
    open_lists: list[_List] = []
    after_last = start  # where the text after the last bracket begins
    for bracket in _BRACKET.finditer(text, start):
        between = text[after_last : bracket.start()]
        line += between.count("\n")
        after_last = bracket.end()
        opens = bracket[0] in "[({"
        if not opens and not open_lists[-1].lists:
            open_lists[-1].entries = _listed(between)
        elif _ITEM_AMONG_LISTS.search(_NUMPY_DETAIL.sub("", between)):
            raise ContentError("stray", line, given=quoted(between))
        if opens:
            open_lists.append(_List(line))
            if len(open_lists) > limits.NESTING.most:
                raise ContentError("nested", line, most=limits.NESTING.most)
            continue
        closed = open_lists.pop()
        if not open_lists:
            return closed, after_last
        open_lists[-1].lists.append(closed)
    raise ContentError("unclosed", line)


def _blocks(tree: _List) -> Iterator[Block]:
    """A block for each list of rows, however deep it lies."""
    if not tree.lists:
        yield from _of_rows([tree])
    for are_rows, lists in groupby(map(_unwrapped, tree.lists), key=lambda inner: not inner.lists):
        if are_rows:
            yield from _of_rows(list(lists))
        else:
            for inner in lists:
                yield from _blocks(inner)


def _unwrapped(tree: _List) -> _List:
    """The row inside `array([1, 2, 3])`, where a list holds several such."""
    if len(tree.lists) == 1 and len(tree.lists[0].entries) > 2:
        return tree.lists[0]
    return tree


def _of_rows(rows: list[_List]) -> Iterator[Block]:
    """One block of these rows; or one for each, if each lists a board's rows as strings."""
    if not all(_are_drawn_rows(row.entries) for row in rows):
        yield Block([Row(row.line, row.entries) for row in rows], Layout.LIST)
        return
    for board in rows:
        yield Block([Row(board.line, row.split()) for row in board.entries], Layout.LIST)


def _are_drawn_rows(entries: list[str]) -> bool:
    if len(entries) < 2 or min(map(len, entries)) < _LEAST_ROW_LENGTH:
        return False
    signs_used = set("".join(entries)) - {" "}
    if signs_used == {"0", "1"}:  # as numbers they would not be as long as the list
        return len(entries) > 2 and all(len(entry) == len(entries) for entry in entries)
    return all(signs.is_entry(sign) and not sign.isdigit() for sign in signs_used)
