"""The forms in which a file may hold a tour: its cells in order, or a grid of step numbers."""

from typing import TypeAlias

import numpy as np

from damero.files.read import boards, cells, decide, grids, signs, values
from damero.files.read.blocks import Block, Layout, Row
from damero.files.read.cells import Cells, Counting
from damero.files.read.forms import Expected, Fit, Form, Reading
from damero.files.read.origin import ContentError
from damero.files.read.source import Source
from damero.files.read.values import HOLE, RECTANGLE_WITH_HOLES, Numbers
from damero.model.board import Board
from damero.model.notes import quoted

WrittenTour: TypeAlias = Cells | Numbers
_MOST_STEPS_A_CELL = 1.5  # a list with more is several tours, not one with some slips
_LEAST_TOUR = 8  # cells, as round the middle of a 3×3 board


def tours(source: Source, given: Board | None) -> Reading[list[WrittenTour]]:
    """Each tour in a file, with its numbers as they were written."""
    if _has_our_path(source):
        return Reading([cells.of_answer(source, "path")])
    if _is_our_list(source):
        board = boards.of_answer(source)
        with source.naming_errors():
            paths = [values.pairs(path) for path in source.json["solutions"]]
        return Reading([Cells(path, board, counting=Counting.BOTH) for path in paths])
    laid_out = grids.laid_out(source, RECTANGLE_WITH_HOLES, fields=["grid"])
    if laid_out is not None:
        with source.naming_content_errors():
            return Reading([_cells_or_steps(numbers, given) for numbers in laid_out])
    forms: list[Form[WrittenTour]] = [
        Form("cells", lambda block: _written(block, given)),
        Form("pairs", lambda block: _tabled(block, given)),
        Form("grid", lambda block: _numbered(block, given)),
    ]
    expected = Expected(
        forms, "no-tour", "--board", with_cells=True, is_repeat=_retells, is_blank=_is_blank
    )
    return decide.answers(source, expected)


def _has_our_path(source: Source) -> bool:
    """Whether JSON has its tour in `path` as our answers do, whatever else it has."""
    if not source.has_field("path") or source.has_field("grid"):
        return False
    return boards.is_laid_out_as_answer(source) or values.is_pairs(source.json["path"])


def _is_our_list(source: Source) -> bool:
    """Whether it is the JSON of `knight list`, with a tour or more in it."""
    if not (source.has_field("solutions") and source.has_field("closed")):
        return False
    return isinstance(source.json["solutions"], list) and len(source.json["solutions"]) > 0


def _cells_or_steps(numbers: Numbers, given: Board | None) -> WrittenTour:
    """Two columns of numbers are rows and columns, unless they are of a board two cells wide."""
    grid = numbers.grid
    if grid.shape[1] != 2 or _has_shape(given, *grid.shape) or (grid == HOLE).any():
        return numbers
    if len(numbers.empty):
        raise ContentError("no-cells")
    return cells.of_table(grid)


def _has_shape(board: Board | None, rows: int, cols: int) -> bool:
    return board is not None and (rows, cols) == (board.rows, board.cols)


def _fit(path: Cells) -> Fit:
    """A whole list covers most of the least board that holds it, and that just once."""
    rows, cols = path.span()
    count = len(path.cells)
    if count > _MOST_STEPS_A_CELL * rows * cols:
        return Fit.EXCESS
    return Fit.WHOLE if 2 * count > rows * cols and count >= _LEAST_TOUR else Fit.PART


def _written(block: Block, given: Board | None) -> Reading[WrittenTour] | None:
    if block.layout is not Layout.CELLS:
        return None
    listed = block.entries()
    if block.is_worded and len(listed) == 1 and given is None:
        return None  # a start that nothing follows is not meant as a tour of one cell
    starts, ends = listed[::2], listed[1::2]
    if len(starts) == len(ends) and starts[1:] == ends[:-1]:  # moves, as in a1-b3, b3-c1
        block = block.with_rows([Row(block.line, [starts[0], *ends])])
    return cells.written(block, _fit)


def _is_table_of_cells(block: Block, given: Board | None) -> bool:
    table = cells.two_columns(block)
    if table is None or not signs.BLOCKED.isdisjoint(table.entries()):
        return False
    filled = block.filled()
    return not _has_shape(given, filled.height, filled.width)


def _tabled(block: Block, given: Board | None) -> Reading[WrittenTour] | None:
    return cells.tabled(block, _fit) if _is_table_of_cells(block, given) else None


def _numbered(block: Block, given: Board | None) -> Reading[WrittenTour] | None:
    if _is_table_of_cells(block, given):
        return None
    found = grids.rectangle(block, RECTANGLE_WITH_HOLES)
    if found is None:
        return None
    grid = found.value.grid
    # A knight cannot move on a board of one line, so such numbers are something else.
    if 1 in grid.shape and np.count_nonzero(grid > 0) > 1 and not _has_shape(given, *grid.shape):
        raise ContentError("one-line", block.line, given=quoted(block.filled().rows[0].text))
    return found


def _is_blank(tour: WrittenTour) -> bool:
    return isinstance(tour, Numbers) and not (tour.grid > 0).any()


def _retells(one: WrittenTour, other: WrittenTour) -> bool:
    if not isinstance(one, Numbers) or not isinstance(other, Cells):
        return False
    visited = np.argwhere(one.grid >= 0)
    in_order = visited[np.argsort(one.grid[one.grid >= 0], kind="stable")]
    return cells.are_alike(in_order, other.anywhere()[: len(in_order)], in_order=True)
