"""Plain reasons why a board cannot hold so many queens.

Each function gives a reason, or None if it finds none, which does not mean that the queens fit.
"""

import numpy as np

from damero.core.board import Board
from damero.core.cell import Array
from damero.core.notes import Note
from damero.puzzles.queens import rules
from damero.puzzles.queens.area import OpenArea
from damero.puzzles.queens.families import COLUMNS, ROWS, lines_of

_EMPTY_LINES_CHECKED = 10  # in each family; one check reads a whole line of a large board


def against(board: Board, wanted: int) -> Note | None:
    """A reason in the pins, or in the number of rows or columns. `wanted` includes the pins."""
    pins = len(board.pins)
    if pins:
        faults = rules.faults(board, board.pins)
        if faults.total:
            return faults.first[0]
    if pins > wanted:
        return Note("too-many-pins", pins=pins, wanted=wanted)
    for name, family, lines, length in (
        ("rows", ROWS, board.rows, board.cols),
        ("columns", COLUMNS, board.cols, board.rows),
    ):
        if wanted > lines:
            return Note(f"too-many-queens.{name}", wanted=wanted, lines=lines)
        _, blocked_per_line = np.unique(board.blocked[:, family], return_counts=True)
        usable = lines - int(np.count_nonzero(blocked_per_line == length))
        if wanted > usable:
            return Note(f"too-few-lines.{name}", wanted=wanted - pins, lines=usable - pins)
    return None


def against_cells(cells: Array, wanted: int) -> Note | None:
    """A reason in the open cells: each of `wanted` more queens needs a line in every family."""
    names = ("rows", "columns", "diagonals", "diagonals")
    for name, lines in zip(names, lines_of(cells).T, strict=True):
        usable = len(set(lines.tolist()))
        if wanted > usable:
            return Note(f"too-few-lines.{name}", wanted=wanted, lines=usable)
    return None


def against_leftovers(area: OpenArea, queens: Array, wanted: int) -> Note | None:
    """A reason in the rows and columns that `queens`, a failed attempt, left empty.

    It is for an area too large to look at whole. A line with no open cell must be among those.
    """
    empty_rows = _first_empty(area.rows, queens[:, ROWS])
    shut_rows = [row for row in empty_rows if not area._replace(rows=row).has_open_cell()]
    usable_rows = len(area.rows) - len(shut_rows)
    if wanted > usable_rows:
        return Note("too-few-lines.rows", wanted=wanted, lines=usable_rows)

    empty_cols = _first_empty(area.cols, queens[:, COLUMNS])
    shut_cols = [col for col in empty_cols if not area._replace(cols=col).has_open_cell()]
    usable_cols = len(area.cols) - len(shut_cols)
    if wanted > usable_cols:
        return Note("too-few-lines.columns", wanted=wanted, lines=usable_cols)
    return None


def _first_empty(lines: Array, filled: Array) -> Array:
    """The first few of the lines that are not filled, each as an array of one."""
    empty: Array = lines[~np.isin(lines, filled)]
    return empty[:_EMPTY_LINES_CHECKED, None]
