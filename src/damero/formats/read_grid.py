"""A grid of whole numbers."""

import re
from typing import Any, NamedTuple

import numpy as np

from damero.core import limits, memory
from damero.core.cell import Array
from damero.core.notes import quoted
from damero.formats import bulk, margins, read_rows, typed
from damero.formats.read_rows import Row, Rows
from damero.formats.source import Source

_BLANKS = ("", ".", "·", "_", "?", "None", "null", "nan", "NaN", "<NA>")
_HOLES = ("#", "x", "X")
_THOUSAND = re.compile(r"[-+]?[1-9]\d{0,2}[.,]000")
_EXACT_FLOATS = 2**53


class Kind(NamedTuple):
    """What a grid may be. Empty cells become 0, and holes `bulk.HOLE`."""

    square: bool = False
    blanks: bool = False
    holes: bool = False
    fields: tuple[str, ...] = ()  # where our own JSON has it


SQUARE = Kind(square=True, fields=("square",))
WORKSHEET = Kind(square=True, blanks=True, fields=("grid", "square"))
TOUR = Kind(blanks=True, holes=True, fields=("grid",))
NUMBERS = Kind()


def grid(source: Source, kind: Kind) -> Array:
    with source.blamed():
        numbers = _unchecked(source, kind)
    if kind.square and numbers.shape[0] != numbers.shape[1]:
        raise source.error("not-square", rows=numbers.shape[0], cols=numbers.shape[1])
    return numbers


def _unchecked(source: Source, kind: Kind) -> Array:
    if source.plain is not None:
        return _from_plain(source, source.plain, kind)
    if source.array is None and source.json is None:
        return from_table(source, read_rows.rows(source), kind)
    content = source.json if source.array is None else source.array
    if isinstance(content, dict):
        content = next((content[field] for field in kind.fields if field in content), None)
    return from_lists(source, content, kind)


def _from_plain(source: Source, numbers: Array, kind: Kind) -> Array:
    if not source.has_marks:
        return _without_false_holes(source, numbers, kind)
    if numbers.min() in (bulk.HOLE, bulk.BLANK):
        for mark, symbol, allowed in ((bulk.HOLE, "#", kind.holes), (bulk.BLANK, ".", kind.blanks)):
            for row, col in np.argwhere(numbers == mark)[: not allowed].tolist():
                raise source.error("not-a-number", row + 1, row=row + 1, col=col + 1, given=symbol)
        numbers = np.where(numbers == bulk.BLANK, 0, numbers)
    return numbers


def _without_false_holes(source: Source, numbers: Array, kind: Kind) -> Array:
    """The number that stands in for a hole may be a program's own, for a cell never visited."""
    if kind.holes and numbers.min() <= bulk.HOLE and (numbers == bulk.HOLE).any():
        raise source.error("not-a-step", given=bulk.HOLE)
    return numbers


def from_lists(source: Source, rows: Any, kind: Kind) -> Array:
    """Rows from JSON or from Python, which have no margins."""
    if isinstance(rows, np.ndarray):
        if rows.ndim != 2 or not rows.size:
            raise source.error("no-grid")
        limits.CELLS.enforce(rows.size)
        if (whole := _whole_array(rows)) is not None:
            return _without_false_holes(source, whole, kind)
        memory.require(100 * rows.size)
        rows = rows.tolist()
    if not isinstance(rows, list | tuple) or not rows:
        raise source.error("no-grid")
    if not all(
        isinstance(row, list | tuple | np.ndarray) and np.iterable(row) and len(row) for row in rows
    ):
        raise source.error("no-grid")
    return _parsed(source, [Row(0, list(map(_as_text, row))) for row in rows], kind)


def _whole_array(array: Array) -> Array | None:
    if array.dtype.kind not in "iuf":
        return None
    # As Python's numbers, since the bounds below do not fit a narrow type such as float16.
    number = float if array.dtype.kind == "f" else int
    least, most = number(array.min()), number(array.max())
    if array.dtype.kind == "f" and not (
        max(-least, most) < _EXACT_FLOATS and (array % 1 == 0).all()
    ):
        return None
    if most >= 2**63:
        return None
    kind = np.int32 if array.size > 2**20 and least > bulk.BLANK and most < 2**31 else np.int64
    memory.require(array.size * np.dtype(kind).itemsize * (array.dtype != kind))
    return array.astype(kind, copy=False)


def _as_text(entry: object) -> str:
    if isinstance(entry, list | dict):
        return "[…]"
    if isinstance(entry, int):
        limits.SAVED_DIGITS.enforce(entry.bit_length() * 3 // 10)
    if isinstance(entry, float | np.floating) and abs(float(entry)) >= _EXACT_FLOATS:
        return f"{entry:.6e}"  # which is refused as rounded
    return str(entry).strip()


def from_table(source: Source, table: Rows, kind: Kind) -> Array:
    if not table.rows:
        raise source.error("no-grid")
    rows = margins.unlabelled(table, kind.square, kind == WORKSHEET)
    if rows is None and kind == WORKSHEET:
        rows = margins.squared(source, table.rows)
    elif rows is None:
        rows = [row for row in margins.trimmed(table.rows) if kind.blanks or any(row.entries)]
    if not rows or not all(row.entries for row in rows):
        raise source.error("no-grid")
    if kind != NUMBERS:
        rows = margins.without_sums(rows, kind.square, kind == WORKSHEET)
    return _parsed(source, rows, kind)


def _parsed(source: Source, rows: list[Row], kind: Kind) -> Array:
    margins.require_even(source, rows)
    # 1.000 is one where every number has three decimals, and may be a thousand elsewhere.
    decimals = all(re.search(r"[.,]000$", entry) for row in rows for entry in row.entries if entry)
    numbers = []
    for down, row in enumerate(rows, 1):
        for across, entry in enumerate(row.entries, 1):
            number, problem = (
                typed.number(entry),
                "empty-cell" if entry in _BLANKS else "not-a-number",
            )
            if entry in _BLANKS and kind.blanks:
                number = 0
            elif entry in _HOLES and kind.holes:
                number = bulk.HOLE
            elif number == bulk.HOLE and kind.holes:
                number, problem = None, "not-a-step"
            elif len(entry) > 4 and not decimals and _THOUSAND.fullmatch(entry):
                number, problem = None, "thousand"
            if number is None:
                raise source.error(problem, row.line, row=down, col=across, given=quoted(entry))
            numbers.append(number)
    return narrowed(numbers).reshape(len(rows), -1)


def narrowed(numbers: list[int]) -> Array:
    """In int64 if they fit."""
    try:
        return np.array(numbers, np.int64)
    except OverflowError:
        return np.array(numbers, object)
