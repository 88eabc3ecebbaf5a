"""Queens as callers give them: in a file, typed in one string, or as a program's values."""

import os
from typing import Any

import numpy as np

from damero.api import arguments
from damero.api.arguments import BoardLike
from damero.api.inputs import GivenCells, cells_of, placed, the_grid
from damero.core.board import Board
from damero.core.cell import Array
from damero.core.notes import quoted
from damero.formats import read_cells, read_csplib, values
from damero.formats.origin import ContentError
from damero.formats.read_cells import Cells
from damero.formats.source import Source, of_typed
from damero.puzzles.queens.front import placements


def queens(value: Any, board: BoardLike | None, columns: bool) -> GivenCells:
    """The queens as a K×2 array, with their board. A saved list of placements is M×K×2.

    With `columns`, what is given is one column for each row.
    """
    given = None if board is None else arguments.board(board)
    if isinstance(value, str) and arguments.is_typed_out(value):
        return _of_source(of_typed(quoted(value), value), given, columns)
    if isinstance(value, str | os.PathLike):
        return _of_source(arguments.existing(value, "bad-cell.or-file"), given, columns)
    if columns:
        return _of_program_columns(value, given)
    return placed(cells_of(value), given)


def recognise(source: Source, kind: str | None) -> Board | Array | None:
    """What `damero.read` gives for a file of queens, or None for any other file."""
    if kind == "cells":
        found = placements.of_own_file(source)
        return None if found is None else _on_a_board(found, source, None).cells
    if kind in (None, "board") and read_csplib.is_param(source):
        return read_csplib.board(source)
    if kind is None and source.has_field(placements.JSON_FIELD):
        return read_cells.in_field(source, placements.JSON_FIELD)
    return None


def _of_source(source: Source, given: Board | None, columns: bool) -> GivenCells:
    if columns:
        with source.blamed():
            return placed(_by_columns(read_cells.table(source), source.counts_from), given)
    return _on_a_board(placements.placement(source), source, given)


def _on_a_board(found: Cells, source: Source, given: Board | None) -> GivenCells:
    with source.blamed():
        if isinstance(found.cells, np.ndarray) and found.cells.ndim == 3:
            together = placed(Cells(found.cells.reshape(-1, 2), found.board), given)
            return together._replace(cells=together.cells.reshape(found.cells.shape))
        return placed(found, given)


def _of_program_columns(value: Any, given: Board | None) -> GivenCells:
    cols = [arguments.whole(col, "column", least=0) for col in arguments.listed(value)]
    with the_grid().blamed():
        numbers = values.grid(np.asarray([cols]))
        return placed(_by_columns(numbers, counted_from=0), given)


def _by_columns(numbers: Array, counted_from: int) -> Cells:
    """The queens of a table of one line, across or down, that gives the column for each row."""
    if 1 not in numbers.shape:
        raise ContentError("no-columns")
    rows = np.arange(numbers.size, dtype=np.int64) + counted_from
    return Cells(values.cells(np.stack([rows, numbers.ravel()], axis=1), counted_from))
