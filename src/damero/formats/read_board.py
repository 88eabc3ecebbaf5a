"""Read a board: drawn with one line a row, named in one of our answers, or a CSPLib instance.

In a drawing, `.` is a free cell, `#` a blocked one and `Q` a queen.
"""

import re

import numpy as np

from damero.core import limits
from damero.core.board import Board
from damero.core.notes import InputError, quoted
from damero.formats import margins, read_csplib, read_rows, values
from damero.formats.read_rows import Rows
from damero.formats.source import Source
from damero.formats.values import Row

# Each way of writing a cell, and the letter that it stands for.
_LETTERS = {
    **dict.fromkeys(["", ".", "·", "_", "-"], "."),
    **dict.fromkeys(["#", "x", "X"], "#"),
    **dict.fromkeys(["Q", "q", "♛", "♕"], "Q"),
}
_ONLY_LETTERS = re.compile(r"[.#Q\r\n]+")


def board(source: Source, diagonals: int | None = None) -> Board:
    """The board of a file that must hold one. `diagonals` is as in `read_csplib.board`."""
    if read_csplib.is_param(source):
        return read_csplib.board(source, diagonals)
    if diagonals is not None:
        raise InputError("no-diagonals")
    found = drawn(source, strict=True) if source.is_written else of_answer(source)
    if found is None:
        raise source.error("no-board")
    return found


def of_answer(source: Source) -> Board | None:
    """The board that one of our JSON answers names, or None if the file names none."""
    if not source.has_field("board") or not isinstance(source.json["board"], dict):
        return None
    fields = source.json["board"]
    with source.blamed():
        marks = {
            name: values.pairs(fields[name]) - 1 for name in ("blocked", "pins") if name in fields
        }
        return Board(fields.get("rows", 0), fields.get("cols"), **marks)


def drawn(source: Source, strict: bool = False) -> Board | None:
    """The board drawn in a text or a sheet, or None if there is none.

    Rows that do not look like a board give None too, unless `strict` has them refused.
    """
    if not source.is_written:
        return None
    if _ONLY_LETTERS.fullmatch(source.text):  # the quick way, which a large board needs
        lines = source.text.split()
        if len(set(map(len, lines))) == 1:
            return _of_letters(lines)
    rows = _symbol_rows(read_rows.rows(source))
    if not rows or not (strict or _looks_drawn(rows)):
        return None
    for row in rows:
        for entry in row.entries:
            if entry not in _LETTERS:
                raise source.error("not-a-symbol", row.line, given=quoted(entry))
    with source.named():
        values.require_even(rows, "ragged-board")
    return _of_letters(["".join(_LETTERS[entry] for entry in row.entries) for row in rows])


def _written_entries(rows: list[Row]) -> set[str]:
    """The different entries of the rows, apart from the empty one."""
    return {entry for row in rows for entry in row.entries if entry}


def _looks_drawn(rows: list[Row]) -> bool:
    """Whether every entry is a single character, and one at least is a board's symbol."""
    entries = _written_entries(rows)
    return all(len(entry) == 1 for entry in entries) and any(entry in _LETTERS for entry in entries)


def _symbol_rows(table: Rows) -> list[Row]:
    """The rows without their labels, and with one symbol in each entry."""
    split = [
        Row(row.line, [symbol for entry in row.entries for symbol in _symbols(entry)])
        for row in table.rows
    ]
    rows = margins.unlabelled(Rows(split, table.header), values.ONLY_NUMBERS)
    # Where free cells are written, an empty entry is only a margin. Elsewhere it is a free cell.
    if rows is None and any(_LETTERS.get(entry) == "." for entry in _written_entries(split)):
        rows = margins.filled(split)
        if all(row.entries[0].isdigit() for row in rows):
            rows = [Row(row.line, row.entries[1:]) for row in rows]
    return [row for row in rows or split if row.entries]


def _symbols(entry: str) -> list[str]:
    """The characters of an entry such as `..Q.`. A number or a label stays whole."""
    if any(map(str.isdigit, entry)) or not any(character in _LETTERS for character in entry):
        return [entry]
    return list(entry)


def _of_letters(lines: list[str]) -> Board:
    """The board of equally long lines of `.`, `#` and `Q`."""
    letters = np.frombuffer("".join(lines).encode(), "S1").reshape(len(lines), -1)
    limits.BLOCKED.enforce(int(np.count_nonzero(letters != b".")))
    blocked, pins = np.argwhere(letters == b"#"), np.argwhere(letters == b"Q")
    return Board(*letters.shape, blocked=blocked, pins=pins)
