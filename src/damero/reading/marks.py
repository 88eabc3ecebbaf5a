"""Cells that a file marks, in a list or on a drawn board."""

from collections.abc import Sequence

import numpy as np

from damero.core.board import Board
from damero.core.cell import Array
from damero.reading import cells, decide, drawings, values
from damero.reading.blocks import Block, Layout
from damero.reading.cells import Cells, Measure
from damero.reading.forms import Expected, Form, Reading
from damero.reading.meanings import Purpose
from damero.reading.origin import ContentError
from damero.reading.source import Source


def drawn(purpose: Purpose, on: Board | None = None) -> Form[Cells]:
    """The form of a board whose pieces are the cells."""

    def read(block: Block) -> Reading[Cells] | None:
        found = drawings.drawing(block, purpose, on)
        return found and Reading(cells.of_pins(found.value), found.notes, found.fit)

    return Form("drawing", read)


def listed(measure: Measure) -> list[Form[Cells]]:
    return [
        Form("cells", lambda block: cells.written(block, measure)),
        Form("pairs", lambda block: cells.tabled(block, measure)),
        Form("columns", _other_numbers),
    ]


def _other_numbers(block: Block) -> None:
    """Numbers in any other shape are never taken for cells, but the refusal can name the option."""
    entries = block.entries()
    is_numbers = entries and all(map(str.isdigit, entries)) and block.layout is not Layout.CELLS
    if is_numbers:
        raise ContentError("maybe-columns")


def answers(source: Source, forms: Sequence[Form[Cells]]) -> Reading[list[Cells]]:
    """Each set of cells in a file. Their numbers may still be as they were written."""
    with source.blamed():
        if arrays := source.arrays():
            return Reading([_of_table(values.grid(array)) for array in arrays])
        board = drawings.in_our_letters(source.text)
    if board is not None:
        return Reading([cells.of_pins(board)])
    return decide.answers(source, expected(forms))


def expected(forms: Sequence[Form[Cells]], lacking: str = "no-cells") -> Expected[Cells]:
    return Expected(forms, lacking, settled_by="--base", with_cells=True, retells=_retells)


def _retells(one: Cells, other: Cells) -> bool:
    return cells.are_alike(one.anywhere(), other.anywhere(), in_order=False)


def _of_table(table: Array) -> Cells:
    """The cells of an array: a row and a column on each line, or 1 among zeros."""
    height, width = table.shape
    if width > 2 and height > 1 and np.isin(table, (0, 1)).all():
        return Cells(np.argwhere(table), Board(height, width))
    if width != 2 and 1 in (height, width):
        raise ContentError("maybe-columns")
    return cells.of_table(table)
