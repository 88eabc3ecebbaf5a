"""A grid of whole numbers."""

from typing import Any

import numpy as np

from damero.core.cell import Array
from damero.core.notes import quoted
from damero.formats import typed
from damero.formats.source import Source

BLANKS = ("", ".", "_", "?", "None")


def grid(source: Source, blanks: bool = False) -> Array:
    if source.array is not None:
        return from_rows(source, source.array, blanks)
    if source.json is not None:
        content = source.json
        if isinstance(content, dict):
            content = (blanks and content.get("grid")) or content.get("square")
        return from_rows(source, content, blanks)
    lines = [line.split("," if "," in line else None) for line in source.text.splitlines()]
    lines = [line for line in lines if line and line != ["row", "col"]]
    if blanks and len(lines[0]) == 2 and {len(line) for line in lines[1:]} == {3}:
        order, clues = int(lines[0][0]), from_rows(source, lines[1:])
        numbers = np.zeros((order, order), np.int64)
        numbers[*(clues[:, :2] - 1).T] = clues[:, 2]
        return numbers
    return from_rows(source, lines, blanks)


def from_rows(source: Source, rows: Any, blanks: bool = False) -> Array:
    if isinstance(rows, np.ndarray):
        if rows.ndim == 2 and rows.size and rows.dtype.kind == "i":
            return rows
        rows = rows.tolist()
    if not isinstance(rows, list | tuple) or not rows:
        raise source.error("no-grid")
    numbers = []
    for number, row in enumerate(rows, 1):
        if not isinstance(row, list | tuple) or not row:
            raise source.error("no-grid")
        if len(row) != len(rows[0]):
            raise source.error("ragged", row=number, length=len(row), others=len(rows[0]))
        numbers.append(
            [0 if blanks and str(e).strip() in BLANKS else typed.whole(str(e)) for e in row]
        )
        if None in numbers[-1]:
            col = numbers[-1].index(None)
            raise source.error("not-a-number", row=number, col=col + 1, given=quoted(row[col]))
    return narrowed(numbers)


def narrowed(numbers: Any) -> Array:
    """Whole numbers in int64 if they fit."""
    try:
        return np.array(numbers, np.int64)
    except OverflowError:
        return np.array(numbers, object)
