"""A board: one line a row, with `.` free, `#` blocked and `Q` a queen."""

import re

import numpy as np

from damero.core import limits
from damero.core.board import Board
from damero.core.cell import Array
from damero.core.notes import InputError, quoted
from damero.formats import margins, read_csplib, read_grid, read_rows
from damero.formats.read_rows import Row, Rows
from damero.formats.source import Source

_SYMBOLS = {**dict.fromkeys(["", *".·_-"], "."), **dict.fromkeys("#xX", "#")}
_SYMBOLS |= dict.fromkeys("Qq♛♕", "Q")
_PLAIN = re.compile(r"[.#Q\r\n]+")


def board(source: Source, diagonals: int | None = None) -> Board:
    if read_csplib.is_param(source):
        return read_csplib.board(source, diagonals)
    if diagonals is not None:
        raise InputError("no-diagonals")
    if isinstance(source.json, dict) and (own := of_json(source)):
        return own
    if (source.text or source.sheet) and (found := drawn(source, strict=True)):
        return found
    raise source.error("no-board")


def of_json(source: Source) -> Board | None:
    """The board that one of our own answers names."""
    fields = source.json.get("board")
    if not isinstance(fields, dict):
        return None
    with source.blamed():
        marks = {
            name: pairs(source, fields[name]) - 1 for name in ("blocked", "pins") if name in fields
        }
        return Board(fields.get("rows", 0), fields.get("cols"), **marks)


def pairs(source: Source, rows: object) -> Array:
    """Cells as JSON or an array has them."""
    numbers = read_grid.from_lists(source, rows, read_grid.NUMBERS)
    if numbers.shape[1] != 2 or numbers.dtype == object:
        raise source.error("no-cells")
    return numbers.astype(np.int64, copy=False)


def drawn(source: Source, strict: bool = False) -> Board | None:
    """Unless `strict`, None where the text is something other than a board."""
    if _PLAIN.fullmatch(source.text):
        lines = source.text.split()
        if len(set(map(len, lines))) == 1:
            return _of_letters(lines)
    table = read_rows.rows(source)
    rows = _rows(table)
    if not rows or not (strict or any(_SYMBOLS.get(e) for row in rows for e in row.entries if e)):
        return None
    if not strict and any(len(entry) > 1 for row in rows for entry in row.entries):
        return None
    for row in rows:
        for entry in row.entries:
            if entry not in _SYMBOLS:
                raise source.error("not-a-symbol", row.line, given=quoted(entry))
    margins.require_even(source, rows, "ragged-board")
    return _of_letters(["".join(map(_SYMBOLS.__getitem__, row.entries)) for row in rows])


def _rows(table: Rows) -> list[Row]:
    """One symbol an entry. Where no dot is written, empty entries are the free cells."""
    exploded = [
        Row(row.line, [part for entry in row.entries for part in _exploded(entry)])
        for row in table.rows
    ]
    rows = margins.unlabelled(Rows(exploded, table.header), square=False)
    if rows is None and any(_SYMBOLS.get(e) == "." for row in exploded for e in row.entries if e):
        rows = [row for row in margins.trimmed(exploded) if any(row.entries)]
        if all(row.entries[0].isdigit() for row in rows):
            rows = [Row(row.line, row.entries[1:]) for row in rows]
    return [row for row in rows or exploded if row.entries]


def _exploded(entry: str) -> list[str]:
    return (
        list(entry)
        if entry and not any(map(str.isdigit, entry)) and any(c in _SYMBOLS for c in entry)
        else [entry]
    )


def _of_letters(lines: list[str]) -> Board:
    letters = np.frombuffer("".join(lines).encode(), "S1").reshape(len(lines), -1)
    limits.BLOCKED.enforce(int(np.count_nonzero(letters != b".")))
    blocked, pins = np.argwhere(letters == b"#"), np.argwhere(letters == b"Q")
    return Board(*letters.shape, blocked=blocked, pins=pins)
