"""A grid of whole numbers."""

from typing import Any

import numpy as np

from damero.core.cell import Array
from damero.core.notes import quoted
from damero.formats import typed
from damero.formats.source import Source


def grid(source: Source) -> Array:
    if source.array is not None:
        return from_rows(source, source.array)
    if source.json is not None:
        content = source.json
        return from_rows(source, content.get("square") if isinstance(content, dict) else content)
    lines = [line.replace(",", " ").split() for line in source.text.splitlines()]
    return from_rows(source, [line for line in lines if line and line != ["row", "col"]])


def from_rows(source: Source, rows: Any) -> Array:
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
        numbers.append([typed.whole(str(entry)) for entry in row])
        if None in numbers[-1]:
            col = numbers[-1].index(None)
            raise source.error("not-a-number", row=number, col=col + 1, given=quoted(row[col]))
    try:
        return np.array(numbers, np.int64)
    except OverflowError:
        return np.array(numbers, object)
