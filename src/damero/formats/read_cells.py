"""Read cells from a file: written as `(3,5)` or `e4`, in a table, or marked on a board."""

import re
from typing import NamedTuple

import numpy as np

from damero.core.board import Board
from damero.core.cell import Array
from damero.core.notes import quoted
from damero.formats import margins, read_board, read_grid, read_rows, values
from damero.formats.read_rows import Rows
from damero.formats.source import Source
from damero.formats.values import ONLY_NUMBERS, Row

_WRITTEN_CELL = re.compile(
    r"\(\s*\d+\s*[,;]\s*\d+\s*\)"  # (3,5)
    r"|(?:\b[NCQD♞♛]|\b|(?<=\d))"  # or, after a piece's letter, a gap or another name,
    r"(?P<name>[a-zA-Z]\d+)(?![.\d]\d)"  # e4, unless it goes on as a decimal
)
# All that may stand between cells: the numbers of moves, as in "12.", arrows and punctuation.
_BETWEEN_CELLS = re.compile(r"(?:\d+\.(?!\d)|[-\s,;>→\[\]'\"])*+")
_ROW_HEADINGS = ("row", "fila", "y")
_COLUMN_HEADINGS = ("col", "column", "columna", "x")


class Cells(NamedTuple):
    """Some cells, and their board if whatever gave them tells it."""

    cells: Array | list[str]  # counted from 0; or as written, since `e4` depends on the board
    board: Board | None = None


def marked(source: Source) -> Cells:
    """The cells that a file lists, or marks with `Q` on a board or with 1 among zeros."""
    if isinstance(source.json, dict):  # its cells would be in a field that only a puzzle knows
        raise source.error("no-cells")
    names, rest = written(source)
    drawn = read_board.drawn(rest)
    if drawn is not None:
        if len(drawn.blocked) and not len(drawn.pins) and re.search("[xX]", source.text):
            raise source.error("x-for-queens")
        return of_pins(drawn)
    if names:
        strays = rows_with_entries(rest)
        if strays:  # no line may be passed over that looks like data
            raise rest.error("stray", strays[0].line, given=quoted(" ".join(strays[0].entries)))
        return Cells(names)
    numbers = table(source)
    height, width = numbers.shape
    if width > 2 and height > 1 and np.isin(numbers, (0, 1)).all():
        return Cells(np.argwhere(numbers), Board(height, width))
    if width != 2 and 1 in (height, width):
        raise source.error("maybe-columns")
    return Cells(of_table(source, numbers))


def of_pins(board: Board) -> Cells:
    """A board's pinned cells, and the board without them."""
    return Cells(board.pins, Board(board.rows, board.cols, blocked=board.blocked))


def of_answer(source: Source, field: str) -> Cells:
    """The cells in a field of one of our JSON answers, and the board that the answer names."""
    if not source.has_field(field):
        raise source.error("no-cells")
    with source.blamed():
        cells = of_table(source, values.pairs(source.json[field]))
    return Cells(cells, read_board.of_answer(source))


def in_field(source: Source, field: str) -> Array:
    """The pairs in a field of a JSON object, counted from 0, and held to no board."""
    with source.named():
        return values.pairs(source.json[field]) - 1


def of_table(source: Source, numbers: Array) -> Array:
    """The cells, counted from 0, of a file's table that has a row and a column on each line."""
    with source.named():
        return values.cells(numbers, source.counts_from)


def written(source: Source) -> tuple[list[str], Source]:
    """The cells on lines that hold nothing but `(3,5)` or `e4`, and the file without them."""
    if source.sheet is None:
        lines = read_rows.cleaned(source.text).split("\n")
    else:
        lines = [" ".join(row) for row in source.sheet]
    cells: list[str] = []
    for place, line in enumerate(lines):
        found = list(_WRITTEN_CELL.finditer(line))
        if found and _BETWEEN_CELLS.fullmatch(_WRITTEN_CELL.sub(" ", line)):
            cells += [cell["name"] or cell[0] for cell in found]
            lines[place] = ""  # the other lines keep their numbers
    if not cells:
        return [], source
    return cells, Source(source.name, source.is_file, text="\n".join(lines))


def rows_with_entries(source: Source) -> list[Row]:
    """The rows of a text that are neither prose nor empty."""
    return margins.filled(read_rows.rows(source).rows)


def table(source: Source) -> Array:
    """A file's whole numbers, in rows. A flat list or array is one row."""
    with source.blamed():
        if source.is_written:
            return read_grid.of_rows(_by_headings(read_rows.rows(source)), ONLY_NUMBERS)
        if source.array is not None and source.array.ndim == 1:
            return values.grid(source.array[np.newaxis])
        if _is_flat_list(source.json):
            return values.grid([source.json])
        return read_grid.grid(source, ONLY_NUMBERS)


def _is_flat_list(content: object) -> bool:
    return isinstance(content, list) and not any(isinstance(item, list) for item in content)


def _by_headings(found: Rows) -> Rows:
    """Just the row and the column, in that order, if a header names them."""
    names = [name.lower() for name in found.header]
    places = [names.index(name) for name in _ROW_HEADINGS + _COLUMN_HEADINGS if name in names]
    if len(places) != 2 or any(len(row.entries) != len(names) for row in found.rows):
        return found
    return Rows([Row(row.line, [row.entries[place] for place in places]) for row in found.rows], [])
