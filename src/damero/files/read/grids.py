"""Grids of numbers, in whichever way a file holds them."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from damero.files.read import decide, labels, squares, values, written_sums
from damero.files.read.blocks import Block, Layout
from damero.files.read.forms import Expected, Fit, Form, Reading
from damero.files.read.origin import ContentError
from damero.files.read.source import Source
from damero.files.read.values import BLANK, HOLE, SHORT_DIGITS, GridForm, Numbers
from damero.model.cell import Array

_LEAST_SHARE_DIFFERENT = 0.75  # of a whole grid's numbers; the rest may be slips


def laid_out(source: Source, form: GridForm, fields: Sequence[str] = ()) -> list[Numbers] | None:
    """The grids of a file in which a program has laid them out; None for any other file.

    That is an array, a large table, or the first of the `fields` that a JSON object has.
    """
    with source.naming_errors():
        if source.large_table is not None:
            return [_of_large_table(source.large_table, form, source.has_marks)]
        if source.array is not None:
            return [values.numbers(array, form) for array in source.arrays()]
        field = next((name for name in fields if source.has_field(name)), None)
        return None if field is None else [values.numbers(source.json[field], form)]


def only_grid(source: Source, form: GridForm, fields: Sequence[str] = ()) -> Reading[Numbers]:
    """The one grid that a file holds. A square one may be a worksheet, with few of its numbers."""
    found = laid_out(source, form, fields)
    if found is None:
        read = partial(squares.to_complete if form.square else rectangle, form=form)
        return decide.only_one(source, Expected([Form("grid", read)], "no-grid"))
    return Reading(source.only(found))


def rectangle(block: Block, form: GridForm) -> Reading[Numbers] | None:
    """A grid of any shape that numbers its cells, without its labels and sums."""
    if block.layout is Layout.CELLS:
        return None
    inner = labels.without_labels(block, _numbers_each_cell_once).trimmed()
    if not inner.rows:
        return None
    if _is_double_spaced(inner):
        inner = inner.filled()
    inner = inner.padded(inner.width) if inner.layout is Layout.SHEET else inner
    inner = written_sums.without_sums(inner, is_square=False, may_be_unfilled=False)
    found = values.parsed(inner, form)
    return Reading(found, inner.notes, _fit_of_numbering(found.grid))


def _is_double_spaced(block: Block) -> bool:
    is_empty = [row.is_empty for row in block.rows]
    return len(is_empty) > 3 and all(is_empty[1::2]) and not any(is_empty[::2])


def _numbers_each_cell_once(block: Block) -> bool:
    """Labels repeat the grid's own numbers. One repeat may be a slip, and is left to be found."""
    if block.width <= 2:  # a table of cells, whose rows may well count up
        return True
    numbers = filter(str.isdecimal, block.entries())
    counted = [entry for entry in numbers if int(entry[:SHORT_DIGITS]) > 0]
    return len(counted) - len(set(counted)) < 2


def _fit_of_numbering(grid: Array) -> Fit:
    """A whole grid has different numbers, most of them no larger than its count of cells."""
    counted = grid[grid > 0]
    different = np.unique(counted[counted <= grid.size])
    if min(grid.shape) > 1 and len(different) >= _LEAST_SHARE_DIFFERENT * len(counted):
        return Fit.WHOLE if min(grid.shape) >= written_sums.LEAST_CLEAR_SIDE else Fit.PART
    return Fit.EXCESS


def _of_large_table(table: Array, form: GridForm, has_marks: bool) -> Numbers:
    """Hold a table that `bulk` has read to the rules that a small one is read by."""
    values.require_shape(table, form)
    if not has_marks:
        values.require_no_false_hole(table, form)
    elif table.min() in (HOLE, BLANK):
        if not form.holes:
            _refuse_mark(table == HOLE, "#")
        is_blank = table == BLANK
        if not form.blanks:
            _refuse_mark(is_blank, ".")
        return Numbers(np.where(is_blank, 0, table), empty=np.argwhere(is_blank))
    return Numbers(table)


def _refuse_mark(is_marked: Array, mark: str) -> None:
    """Refuse the first cell that holds the mark, if any does."""
    if is_marked.any():
        row, col = (np.argwhere(is_marked)[0] + 1).tolist()
        raise ContentError("not-a-number", row, row=row, col=col, given=mark)
