"""Read a grid of whole numbers from a file, in whichever way the file holds it."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from damero.core.cell import Array
from damero.formats import margins, read_rows, values
from damero.formats.origin import ContentError
from damero.formats.read_rows import Rows
from damero.formats.source import Source
from damero.formats.values import BLANK, HOLE, GridForm


def grid(source: Source, form: GridForm, fields: Sequence[str] = ()) -> Array:
    """The file's grid. In a JSON object it is the first of the `fields` that the object has."""
    with source.blamed():
        if source.large_table is not None:
            return _of_large_table(source.large_table, form, source.has_marks)
        if source.array is not None:
            return values.grid(source.array, form)
        if source.json is not None:
            return values.grid(_rows_in(source.json, fields), form)
        return of_rows(read_rows.rows(source), form, is_sheet=source.sheet is not None)


def of_rows(table: Rows, form: GridForm, is_sheet: bool = False) -> Array:
    """The grid among the rows of a text or a sheet, without its labels and sums."""
    if not table.rows:
        raise ContentError("no-grid")
    rows = margins.unlabelled(table, form)
    if rows is None:
        if form.is_square_with_blanks:
            rows = margins.squared(table.rows, is_sheet)
        elif form.blanks:
            rows = margins.trimmed(table.rows)
        else:
            rows = margins.filled(table.rows)
    if not rows or not all(row.entries for row in rows):
        raise ContentError("no-grid")
    if form.sums:
        rows = margins.without_sums(rows, form)
    return values.parsed(rows, form)


def _rows_in(content: Any, fields: Sequence[str]) -> Any:
    if not isinstance(content, dict):
        return content
    return next((content[field] for field in fields if field in content), None)


def _of_large_table(numbers: Array, form: GridForm, has_marks: bool) -> Array:
    """Hold a table that `bulk` has read to the rules that a small one is read by."""
    if not has_marks:
        values.require_no_false_hole(numbers, form)
    elif numbers.min() in (HOLE, BLANK):
        if not form.holes:
            _refuse_mark(numbers == HOLE, "#")
        if not form.blanks:
            _refuse_mark(numbers == BLANK, ".")
        numbers = np.where(numbers == BLANK, 0, numbers)
    values.require_shape(numbers, form)
    return numbers


def _refuse_mark(is_marked: Array, mark: str) -> None:
    """Refuse the first cell that holds the mark, if any does."""
    if is_marked.any():
        row, col = (np.argwhere(is_marked)[0] + 1).tolist()
        raise ContentError("not-a-number", row, row=row, col=col, given=mark)
