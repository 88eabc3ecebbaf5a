"""CSPLib's instances: `.param` files of queens, and `.dat` files of magic squares."""

import re

import numpy as np

from damero.core import limits
from damero.core.board import Board, require_inside
from damero.core.cell import Array
from damero.core.notes import InputError, quoted
from damero.formats import typed
from damero.formats.source import Source

_COMMENT = re.compile(r"(?:\$|^\s*language\b).*", re.MULTILINE)
_NAME = re.compile(r"(?:\bletting\s+)?\b([A-Za-z]\w{0,20})\s*(?:=|\bbe\b)")
_PAIR = re.compile(r"\[\s*(-?\d{1,18})\s*,\s*(-?\d{1,18})\s*\]")


def is_param(source: Source) -> bool:
    return "n" in source.text and any(
        match[1] == "n" for match in _NAME.finditer(_COMMENT.sub("", source.text))
    )


def board(source: Source, diagonals: int | None = None) -> Board:
    before, *parts = _NAME.split(_COMMENT.sub("", source.text))
    values = dict(zip(parts[::2], parts[1::2], strict=True))
    side = typed.whole(values.pop("n"))
    strange = [name for name in values if name not in ("blocks", "init", "diags", "numdiags")]
    if before.strip() or strange or not side or len(values) + 1 < len(parts) // 2:
        raise source.error("bad-param", name=quoted(strange[0] if strange else "n"))
    if diagonals is not None and "diags" not in values:
        raise InputError("no-diagonals")
    blocks, pins, diags = (_pairs(source, values, name) for name in ("blocks", "init", "diags"))
    if typed.whole(values.get("numdiags", str(len(diags)))) != len(diags):
        raise source.error("bad-param", name="numdiags")
    if diagonals is not None and diagonals > len(diags):
        raise InputError("too-many-diagonals", file=source.name, most=len(diags))
    blocked = [blocks - 1, *_diagonal_cells(source, side, diags[:diagonals])]
    with source.blamed():
        return Board(side, blocked=np.concatenate(blocked), pins=pins)


def clues(source: Source) -> tuple[int, Array, Array] | None:
    """A `.dat` file's order, cells and numbers: `n k`, then k lines of row, column and number."""
    lines = [line.split() for line in source.text.splitlines() if line.strip()]
    if not lines or len(lines[0]) != 2 or not all(len(line) == 3 for line in lines[1:]):
        return None
    if not all(
        entry.isascii() and entry.isdigit() and len(entry) < 10 for line in lines for entry in line
    ):
        return None
    (order, count), listed = map(int, lines[0]), np.array(lines[1:], np.int64).reshape(-1, 3)
    if count != len(listed):
        if len(lines) <= 3:  # more likely a grid of order 3 that lacks a number
            return None
        raise source.error("clue-count", 1, stated=count, found=len(listed))
    with source.blamed():
        require_inside(Board(order), listed[:, :2] - 1)
    return order, listed[:, :2] - 1, listed[:, 2]


def _pairs(source: Source, values: dict[str, str], name: str) -> Array:
    text = values.get(name, "[]")
    if not re.fullmatch(r"\[(?:P,)*+P?\]", "".join(_PAIR.sub("P", text).split())):
        raise source.error("bad-param", name=name)
    return np.array(_PAIR.findall(text), np.int64).reshape(-1, 2)


def _diagonal_cells(source: Source, side: int, diags: Array) -> list[Array]:
    limits.BLOCKED.enforce(side * len(diags))
    cells = []
    for line, rising in diags.tolist():
        if rising not in (0, 1) or not 0 <= line <= 2 * side - 2:
            raise source.error("bad-param", name="diags")
        rows = np.arange(max(0, line - side + 1), min(side, line + 1))
        cells.append(np.stack([rows, line - rows if rising else rows - line + side - 1], axis=1))
    return cells
