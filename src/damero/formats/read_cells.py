"""Queens or a tour, and the board if the file tells it."""

import re
from typing import NamedTuple

import numpy as np

from damero.core.board import Board
from damero.core.cell import Array
from damero.core.notes import quoted
from damero.formats import bulk, margins, read_board, read_csplib, read_grid, read_rows
from damero.formats.read_rows import Row, Rows
from damero.formats.source import Source

_CELL = re.compile(r"\(\s*\d+\s*[,;]\s*\d+\s*\)|(?:\b[NCQD♞♛]|\b|(?<=\d))([a-zA-Z]\d+)(?![.\d]\d)")
_BETWEEN = re.compile(r"(?:\d+\.(?!\d)|[-\s,;>→\[\]'\"])*+")
_PLACEMENT = re.compile(r"\(\d+,\d+\)(?: \(\d+,\d+\))++")
_HEADINGS = ("row", "fila", "y"), ("col", "column", "columna", "x")


class Cells(NamedTuple):
    cells: Array | list[str]  # counted from 0, or as they were written
    board: Board | None = None


class Steps(NamedTuple):
    numbers: Array  # a grid, with 0 where the knight never is
    board: Board


def queens(source: Source, columns: bool = False) -> Cells:
    """With `columns`, the file gives one column for each row."""
    if columns:
        return Cells(_by_columns(source))
    if read_csplib.is_param(source):
        return _of_board(read_csplib.board(source))
    if (several := _listed(source)) is not None:
        return Cells(several, read_board.of_json(source) if source.json else None)
    if isinstance(source.json, dict):
        return _of_answer(source, "queens")
    written, rest = _written(source)
    if (rest.text or rest.sheet) and (drawn := read_board.drawn(rest)):
        if not len(drawn.pins) and re.search("[xX]", source.text) and len(drawn.blocked):
            raise source.error("x-for-queens")
        return _of_board(drawn)
    if written:
        return Cells(_only(written, rest))
    numbers = _numbers(source)
    if numbers.shape[1] > 2 and len(numbers) > 1 and np.isin(numbers, (0, 1)).all():
        return Cells(np.argwhere(numbers), Board(*numbers.shape))
    if numbers.shape[1] != 2 and 1 in numbers.shape:
        raise source.error("maybe-columns")
    return Cells(_pairs(source, numbers))


def tour(source: Source, given: Board | None) -> Cells | Steps:
    if isinstance(source.json, dict) and "grid" not in source.json:
        return _of_answer(source, "path")
    written, rest = _written(source)
    if written and not margins.trimmed(read_rows.rows(rest).rows):
        as_moves = len(written) % 2 == 0 and written[1:-1:2] == written[2::2]  # a1-b3, b3-c1…
        return Cells(written[:1] + written[1::2] if as_moves else written)
    numbers = read_grid.grid(source, read_grid.TOUR)
    holes = numbers == bulk.HOLE
    is_its_shape = given is not None and numbers.shape == (given.rows, given.cols)
    if numbers.shape[1] == 2 and not is_its_shape and not holes.any():
        return Cells(_pairs(source, _numbers(source)))
    if holes.any():
        numbers = np.where(holes, 0, numbers)
    elif source.array is not None and source.name.lower().endswith(".npy"):
        holes = numbers == 0  # as `--out` writes them
    return Steps(numbers, Board(*numbers.shape, blocked=np.argwhere(holes)))


def _listed(source: Source) -> Array | None:
    """The placements that `queens list` wrote, as an M×K×2 array; None for any other file."""
    lines, placements = source.text.splitlines(), []
    if source.array is not None and source.array.ndim == 3:
        placements = list(source.array)
    elif isinstance(source.json, dict) and isinstance(source.json.get("solutions"), list):
        placements = source.json["solutions"]
    elif lines[:1] == ["placement,row,col"]:
        table = read_grid.from_lists(
            source, [line.split(",") for line in lines[1:]], read_grid.NUMBERS
        )
        placements = np.split(table[:, 1:], np.flatnonzero(np.diff(table[:, 0])) + 1)
    elif lines[1:] and all(map(_PLACEMENT.fullmatch, lines)):
        placements = [re.findall(r"(\d+),(\d+)", line) for line in lines]
        if len({cells[0][0] for cells in placements}) == len(lines):  # one placement, wrapped
            return None
    if (
        len(
            {
                np.shape(p) if isinstance(p, np.ndarray) else isinstance(p, list) and len(p)
                for p in placements
            }
        )
        != 1
    ):
        return None
    return np.stack([_pairs(source, read_board.pairs(source, cells)) for cells in placements])


def _of_board(board: Board) -> Cells:
    return Cells(board.pins, Board(board.rows, board.cols, blocked=board.blocked))


def _of_answer(source: Source, field: str) -> Cells:
    if field not in source.json:
        raise source.error("no-cells")
    with source.blamed():
        return Cells(
            _pairs(source, read_board.pairs(source, source.json[field])), read_board.of_json(source)
        )


def _written(source: Source) -> tuple[list[str], Source]:
    """The cells on lines that hold nothing but `(3,5)` or `e4`, and the file without them."""
    if source.sheet is None:
        lines = read_rows.cleaned(source.text).split("\n")
    else:
        lines = [" ".join(row) for row in source.sheet]
    cells = list[str]()
    for number, line in enumerate(lines):
        if (found := list(_CELL.finditer(line))) and _BETWEEN.fullmatch(_CELL.sub(" ", line)):
            cells += [cell[1] or cell[0] for cell in found]
            lines[number] = ""
    return cells, Source(source.name, text="\n".join(lines)) if cells else source


def _only(written: list[str], rest: Source) -> list[str]:
    """No line may be passed over that looks like data."""
    for row in margins.trimmed(read_rows.rows(rest).rows)[:1]:
        raise rest.error("stray", row.line, given=quoted(" ".join(row.entries)))
    return written


def _numbers(source: Source) -> Array:
    if isinstance(source.json, list) and not any(isinstance(item, list) for item in source.json):
        source = source._replace(json=[source.json])
    if source.array is not None and source.array.ndim == 1:
        source = source._replace(array=source.array[None])
    if not (source.text or source.sheet):
        return read_grid.grid(source, read_grid.NUMBERS)
    with source.blamed():
        return read_grid.from_table(source, _by_headings(read_rows.rows(source)), read_grid.NUMBERS)


def _by_headings(table: Rows) -> Rows:
    """Just the row and the column, in that order, if a header names them."""
    names = [name.lower() for name in table.header]
    places = [names.index(name) for heading in _HEADINGS for name in heading if name in names]
    if len(places) != 2 or any(len(row.entries) != len(names) for row in table.rows):
        return table
    return Rows([Row(row.line, [row.entries[k] for k in places]) for row in table.rows], [])


def _pairs(source: Source, numbers: Array) -> Array:
    if numbers.shape[1] != 2 or numbers.dtype == object:
        raise source.error("no-cells")
    first = int(source.array is None)
    if numbers.min() < first:
        raise source.error("counted-from", first=first, given=quoted(numbers.min()))
    return np.subtract(numbers, first, dtype=np.int64)


def _by_columns(source: Source) -> Array:
    numbers = _numbers(source)
    if 1 not in numbers.shape:
        raise source.error("no-columns")
    rows = np.arange(numbers.size) + (source.array is None)
    return _pairs(source, np.stack([rows, numbers.ravel()], axis=1))
