"""Read a board from one of CSPLib's `.param` files.

Such a file gives values to names, as `letting n be 8` or as `n = 8`:

- `n` is the board's side;
- `blocks` lists the blocked cells, counted from 1;
- `init` lists the pinned cells, counted from 0;
- `diags` lists diagonals whose cells are all blocked, and `numdiags` says how many.
"""

import re

import numpy as np

from damero.core import limits
from damero.core.board import Board
from damero.core.cell import Array
from damero.core.notes import FileError, InputError, quoted
from damero.formats import typed
from damero.formats.source import Source

_NAMES = ("n", "blocks", "init", "diags", "numdiags")
_COMMENT = re.compile(r"(?:\$|^\s*language\b).*", re.MULTILINE)  # or the line naming the language
_ASSIGNMENT = re.compile(r"(?:\bletting\s+)?\b(?P<name>[A-Za-z]\w{0,20})\s*(?:=|\bbe\b)")
_PAIR = re.compile(r"\[\s*(-?\d{1,18})\s*,\s*(-?\d{1,18})\s*\]")  # 18 digits fit an int64
_LIST_OF_PAIRS = re.compile(r"\[(?:P,)*+P?\]")  # with a P for each pair, and no spaces


def is_param(source: Source) -> bool:
    """Whether this is a text that gives a value to `n`."""
    if "n" not in source.text:  # which spares a large board the search
        return False
    assignments = _ASSIGNMENT.finditer(_COMMENT.sub("", source.text))
    return any(assignment["name"] == "n" for assignment in assignments)


def board(source: Source, diagonals: int | None = None) -> Board:
    """The board of a `.param` file. With `diagonals`, only so many of its first are blocked."""
    side, given = _parameters(source)
    if diagonals is not None and "diags" not in given:
        raise InputError("no-diagonals")
    blocks, pins, diags = (_pairs(source, given, name) for name in ("blocks", "init", "diags"))
    if "numdiags" in given and typed.whole(given["numdiags"]) != len(diags):
        raise source.error("bad-param", name="numdiags")
    if diagonals is not None and diagonals > len(diags):
        raise FileError("too-many-diagonals", file=source.name, most=len(diags))
    blocked = [blocks - 1, *_diagonal_cells(source, side, diags[:diagonals])]
    with source.blamed():
        return Board(side, blocked=np.concatenate(blocked), pins=pins)


def _parameters(source: Source) -> tuple[int, dict[str, str]]:
    """The board's side, and the text of each name's value."""
    preamble, *parts = _ASSIGNMENT.split(_COMMENT.sub("", source.text))
    names, texts = parts[::2], parts[1::2]
    given = dict(zip(names, texts, strict=True))
    side = typed.whole(given["n"])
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
