"""Read a board from one of CSPLib's instances.

An `.lp` file has the facts `num(K).` for each row, and `block(ROW,COL).` for each blocked cell.

A `.param` or `.dzn` file gives values to names, as `letting n be 8` or as `n = 8`:

- `n` is the board's side;
- `blocks` lists the blocked cells, counted from 1;
- `init` lists the pinned cells, counted from 0;
- `diags` lists diagonals whose cells are all blocked, and `numdiags` says how many.
"""

import re

import numpy as np

from damero.files.read import typed
from damero.files.read.source import Source
from damero.model import limits
from damero.model.board import Board
from damero.model.cell import Array
from damero.model.notes import FileError, InputError, quoted

_NAMES = ("n", "blocks", "init", "diags", "numdiags")
_COMMENT = re.compile(r"(?:[$%]|^[ \t]*language\b).*|;", re.MULTILINE)  # and what says nothing
_FACT = re.compile(r"num\((\d{1,9})(?:\.\.(\d{1,9}))?\)\.|block\((\d{1,9}), ?(\d{1,9})\)\.")
_ASSIGNMENT = re.compile(r"(?:\bletting\s+)?\b(?P<name>[A-Za-z]\w{0,20})\s*(?:=|\bbe\b)")
_PAIR = re.compile(r"\[\s*(-?\d{1,18})\s*,\s*(-?\d{1,18})\s*\]")  # 18 digits fit an int64
_LIST_OF_PAIRS = re.compile(r"\[(?:P,)*+P?\]")  # with a P for each pair, and no spaces


def is_instance(source: Source) -> bool:
    """Whether the text is a list of facts, or starts with values and gives one to `n`."""
    if "n" not in source.text:  # which spares a large board the search
        return False
    text = _COMMENT.sub("", source.text).lstrip()
    if _FACT.match(text):
        return True
    names = [assignment["name"] for assignment in _ASSIGNMENT.finditer(text)]
    return "n" in names and _ASSIGNMENT.match(text) is not None and not _has_an_answer(text)


def _has_an_answer(text: str) -> bool:
    """Whether `n = 8` is only the title of a board, or of a list such as `q = [2, 4, 1, 3]`."""
    _, *parts = _ASSIGNMENT.split(text)
    given = dict(zip(parts[::2], parts[1::2], strict=True))
    others = set(given) - set(_NAMES)
    has_one_list = len(given) == 2 and len(others) == 1 and "[[" not in text
    return has_one_list or "\n" in given["n"].strip()


def board(source: Source, diagonals: int | None = None) -> Board:
    """The board of an instance. With `diagonals`, only so many of its first are blocked."""
    text = _COMMENT.sub("", source.text)
    if _FACT.match(text.lstrip()) and diagonals is None:
        return _of_facts(source, text)
    side, given = _parameters(source, text)
    if diagonals is not None and "diags" not in given:
        raise InputError("no-diagonals")
    blocks, pins, diags = (_pairs(source, given, name) for name in ("blocks", "init", "diags"))
    if "numdiags" in given and typed.whole(given["numdiags"]) != len(diags):
        raise source.error("bad-param", name="numdiags")
    if diagonals is not None and diagonals > len(diags):
        raise FileError("too-many-diagonals", file=source.name, most=len(diags))
    blocked = [blocks - 1, *_diagonal_cells(source, side, diags[:diagonals])]
    with source.naming_errors():
        return Board(side, blocked=np.concatenate(blocked), pins=pins)


def _of_facts(source: Source, text: str) -> Board:
    if rest := _FACT.sub("", text).strip():
        raise source.error("bad-param", name=quoted(rest))
    facts = _FACT.findall(text)
    side = max((int(last or first) for first, last, _, _ in facts if first), default=0)
    blocked = [(int(row) - 1, int(col) - 1) for _, _, row, col in facts if row]
    if side == 0:
        raise source.error("bad-param", name="num")
    with source.naming_errors():
        return Board(side, blocked=blocked)


def _parameters(source: Source, text: str) -> tuple[int, dict[str, str]]:
    """The board's side, and the text of each name's value."""
    preamble, *parts = _ASSIGNMENT.split(text)
    names, texts = parts[::2], parts[1::2]
    given = dict(zip(names, texts, strict=True))
    side = typed.whole(given.get("n", ""))
    unknown = [name for name in given if name not in _NAMES]
    if unknown:
        raise source.error("bad-param", name=quoted(unknown[0]))
    has_repeats = len(given) < len(names)
    if preamble.strip() or not side or has_repeats:
        raise source.error("bad-param", name="n")
    return side, given


def _pairs(source: Source, given: dict[str, str], name: str) -> Array:
    """The list of pairs under a name, as a K×2 array. It is empty if the name has no value."""
    text = given.get(name, "[]")
    outline = "".join(_PAIR.sub("P", text).split())
    if not _LIST_OF_PAIRS.fullmatch(outline):
        raise source.error("bad-param", name=name)
    return np.array(_PAIR.findall(text), np.int64).reshape(-1, 2)


def _diagonal_cells(source: Source, side: int, diags: Array) -> list[Array]:
    """The cells of each diagonal, which is given as its number and 1 if it rises, 0 if it falls.

    The number is row + column on a rising diagonal, and row - column + side - 1 on a falling one.
    """
    limits.BLOCKED.enforce(side * len(diags))
    cells = []
    for number, rising in diags.tolist():
        if rising not in (0, 1) or not 0 <= number <= 2 * side - 2:
            raise source.error("bad-param", name="diags")
        rows = np.arange(max(0, number - side + 1), min(side, number + 1), dtype=np.int64)
        cols = number - rows if rising else rows - number + side - 1
        cells.append(np.stack([rows, cols], axis=1))
    return cells
