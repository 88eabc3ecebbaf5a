"""A tour as callers give it: a grid of step numbers or a list of cells, in a file or as values."""

import os
from collections.abc import Sized
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from damero.api import arguments
from damero.api.answers import numbers_of
from damero.api.arguments import BoardLike
from damero.api.inputs import GivenCells, cells_of, grid_of, placed
from damero.core.board import Board
from damero.core.cell import Array
from damero.core.notes import InputError
from damero.formats import read_cells, read_grid, values
from damero.formats.read_cells import Cells
from damero.formats.source import Source, load
from damero.formats.values import HOLE, RECTANGLE_WITH_HOLES
from damero.puzzles.knight.front.results import Tour


class GivenSteps(NamedTuple):
    """A tour to check, as a grid of step numbers with 0 where the knight never is."""

    numbers: Array
    board: Board


def tour(value: Any, board: BoardLike | None) -> GivenSteps | GivenCells:
    """The tour in a file, a result, or a program's rows or cells, on `board` if that is given."""
    given = None if board is None else arguments.board(board)
    if isinstance(value, str | os.PathLike):
        return _of_file(load(Path(value)), given)
    if isinstance(value, Tour):
        return _as_grid(numbers_of(value), value.board, given)
    found = cells_of(value)
    if _starts_with_a_row(found.cells):
        return _with_holes(grid_of(found.cells, RECTANGLE_WITH_HOLES), HOLE, given)
    return placed(found, given)


def recognise(source: Source, kind: str | None) -> Board | Array | None:
    """What `damero.read` gives for the JSON of a tour, a route or distances; else None.

    In any other format these are plain grids or cells, which belong to no puzzle.
    """
    if kind is None and source.has_field("path"):
        return read_cells.in_field(source, "path")
    if kind in (None, "grid") and source.has_field("distances"):
        distances = read_grid.grid(source, RECTANGLE_WITH_HOLES, fields=["distances"])
        return values.widened(values.holes_as_zeros(distances))
    return None


def _starts_with_a_row(items: Any) -> bool:
    """Whether a program's list starts with a row of a grid. A row of two is taken for a cell."""
    if len(items) == 0:
        return False
    first = items[0]
    return isinstance(first, Sized) and not isinstance(first, str) and len(first) != 2


def _of_file(source: Source, given: Board | None) -> GivenSteps | GivenCells:
    cells = _listed_cells(source)
    if cells is None:
        numbers = read_grid.grid(source, RECTANGLE_WITH_HOLES, fields=["grid"])
        if not _is_table_of_cells(numbers, given):
            # An array has no `#`, so `--out` writes its holes as zeros.
            hole = HOLE if source.array is None else 0
            return _with_holes(numbers, hole, given)
        cells = Cells(read_cells.of_table(source, read_cells.table(source)))
    with source.blamed():
        return placed(cells, given)


def _listed_cells(source: Source) -> Cells | None:
    """The cells of one of our answers, or of a text that has only cells such as `e4`; else None."""
    if isinstance(source.json, dict) and not source.has_field("grid"):
        return read_cells.of_answer(source, "path")
    names, rest = read_cells.written(source)
    if not names or read_cells.rows_with_entries(rest):
        return None
    starts, ends = names[::2], names[1::2]
    if len(starts) == len(ends) and starts[1:] == ends[:-1]:  # moves, as in a1-b3, b3-c1
        return Cells([starts[0], *ends])
    return Cells(names)


def _is_table_of_cells(numbers: Array, given: Board | None) -> bool:
    """Whether two columns of numbers are rows and columns, rather than a tour two cells wide."""
    has_the_boards_shape = given is not None and numbers.shape == (given.rows, given.cols)
    return numbers.shape[1] == 2 and not has_the_boards_shape and not (numbers == HOLE).any()


def _with_holes(numbers: Array, hole: int, given: Board | None) -> GivenSteps:
    """A grid of steps, whose own board is blocked wherever it has the number `hole`."""
    holes = np.argwhere(numbers == hole)
    if len(holes) and hole != 0:  # a grid that needs no change is not copied
        numbers = values.holes_as_zeros(numbers)
    return _as_grid(numbers, Board(*numbers.shape, blocked=holes), given)


def _as_grid(numbers: Array, own: Board, given: Board | None) -> GivenSteps:
    board = given or own
    if numbers.shape != (board.rows, board.cols):
        raise InputError("other-board", grid=own, board=board)
    return GivenSteps(numbers, board)
