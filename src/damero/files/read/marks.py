"""Cells that a file marks, in a list or on a drawn board."""

from collections.abc import Sequence

import numpy as np

from damero.files.read import cells, columns, decide, drawings, values
from damero.files.read.blocks import Block
from damero.files.read.cells import Cells, Counting, Measure
from damero.files.read.forms import Expected, Form, Reading
from damero.files.read.meanings import Purpose
from damero.files.read.origin import MaybeColumns
from damero.files.read.source import Source
from damero.model.board import Board
from damero.model.cell import Array


def drawn(purpose: Purpose, on: Board | None = None, may_be_two_wide: bool = True) -> Form[Cells]:
    """The form of a board whose pieces are the cells."""

    def read(block: Block) -> Reading[Cells] | None:
        if not may_be_two_wide and cells.two_columns(block) is not None:
            return None
        found = drawings.drawing(block, purpose, on)
        if found is None:
            return None
        return Reading(cells.of_pins(found.value.board), found.notes, found.fit)

    return Form("drawing", read)


def listed(measure: Measure, by_columns: bool = False) -> list[Form[Cells]]:
    """The forms of a list. Columns are always recognised, since they may tell a board again."""
    forms = [
        Form("cells", lambda block: cells.written(block, measure)),
        Form("columns", lambda block: columns.listed(block, measure, is_meant=by_columns)),
    ]
    if not by_columns:
        forms.insert(1, Form("pairs", lambda block: cells.tabled(block, measure)))
    return forms


def answers(
    source: Source, forms: Sequence[Form[Cells]], by_columns: bool = False
) -> Reading[list[Cells]]:
    """Each set of cells in a file. Their numbers may still be as they were written."""
    with source.blamed():
        if arrays := source.arrays():
            grids = map(values.grid, arrays)
            return Reading([one for grid in grids for one in _of_table(grid, by_columns)])
        board = drawings.in_our_letters(source.text)
    if board is not None and len(board.pins):  # with no Q, a # may stand for a queen
        return Reading([cells.of_pins(board)])
    with_cells = source.is_file or not by_columns  # a typed (2, 1) is two columns
    lacking = "no-columns" if by_columns else "no-cells"
    expected = Expected(
        forms, lacking, "--base", with_cells, _repeats, is_blank=lambda one: not len(one.cells)
    )
    found = decide.answers(source, expected)
    if not by_columns and any(one.counting is Counting.COLUMNS for one in found.value):
        with source.named():
            raise MaybeColumns
    return found


def _repeats(one: Cells, other: Cells) -> bool:
    fits = one.board is None or max(other.span()) <= max(one.board.rows, one.board.cols)
    return fits and cells.are_alike(one.anywhere(), other.anywhere(), in_order=False)


def _of_table(table: Array, by_columns: bool) -> list[Cells]:
    """The cells of an array: 1 among zeros, lists of columns, or a row and a column a line."""
    height, width = table.shape
    if drawings.may_be_bits(height, width) and np.isin(table, (0, 1)).all():
        return [Cells(np.argwhere(table), Board(height, width))]
    if by_columns:
        return columns.of_table(table)
    if width != 2 and 1 in (height, width):
        raise MaybeColumns
    return [cells.of_table(table)]
