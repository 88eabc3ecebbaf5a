"""A report's data as aligned text, CSV or `.npy`, a block of rows at a time."""

import csv
import io
from collections.abc import Iterator
from typing import BinaryIO

import numpy as np

from damero.backends.atomic import reserve
from damero.files.report import CellList, Grid, Table
from damero.model.board import Board, free_grid
from damero.model.cell import Array, Notation
from damero.model.notes import InputError, Note, worded
from damero.model.scale import WHOLE, Scale, each

CELL_HEADER = ("row", "col")
_EMPTY, _HOLE, _PIECE = ".", "#", "Q"
_BLOCK_CELLS = 2**18
_INT64 = np.iinfo(np.int64)
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def _slices(array: Array) -> Iterator[slice]:
    """The rows of one block after another."""
    height = max(1, _BLOCK_CELLS // array.shape[1])
    return (slice(top, top + height) for top in range(0, len(array), height))


def blocks(data: CellList | Grid) -> Iterator[Array]:
    """The numbers as people read them, which for cells is counted from 1."""
    if isinstance(data, CellList):
        return (data.pairs[rows] + 1 for rows in _slices(data.pairs))
    return (data.numbers[rows] for rows in _slices(data.numbers))


def entries(data: CellList | Grid) -> Iterator[Array]:
    """Blocks of rows, with `#` on holes, `.` in empty cells, and a text for a fraction."""
    if isinstance(data, CellList) or (data.blank is None and data.scale.is_whole):
        yield from blocks(data)
        return
    free = free_grid(data.board) if data.board and len(data.board.blocked) else None
    for rows in _slices(data.numbers):
        block = data.numbers[rows].astype(object)
        if not data.scale.is_whole:
            block = each(data.scale.unmistakable().text, block)
        block[data.numbers[rows] == data.blank] = _EMPTY
        if free is not None:
            block[~free[rows]] = _HOLE
        yield block


def _formatted(data: CellList | Grid, entry: str, separator: str) -> Iterator[str]:
    """Lines of entries in the %-format `entry`. One format for a whole block is the fastest."""
    for block in entries(data):
        line = separator.join([entry] * block.shape[1]) + "\n"
        yield (line * len(block)) % tuple(block.ravel().tolist())


def aligned(data: CellList | Grid) -> Iterator[str]:
    """The text of a grid in aligned columns, or of one cell a line."""
    if isinstance(data, CellList):
        return _formatted(data, "%s", ",")
    if data.scale.is_whole:
        width = max(len(str(data.numbers.min())), len(str(data.numbers.max())))
    else:
        width = max(len(text) for block in entries(data) for text in block.flat)
    return _formatted(data, f"%{width}s", " ")


def board_file(board: Board, cells: Array, separator: str = "") -> Iterator[str]:
    """The lines of a board, with a piece on each of the cells."""
    return (separator.join(row) + "\n" for row in board_rows(board, cells))


def board_rows(board: Board, cells: Array) -> Iterator[list[str]]:
    """The signs in each row of a board, with a piece on each of the cells."""
    letters = np.where(free_grid(board), _EMPTY, _HOLE)
    letters[cells[:, 0], cells[:, 1]] = _PIECE
    return (row.tolist() for row in letters)


def table_rows(table: Table, notation: Notation) -> Iterator[list[object]]:
    """A table's header and rows, with each note put into words."""
    for row in (table.header, *table.rows):
        yield [worded(entry, notation) if isinstance(entry, Note) else entry for entry in row]


def comma_separated(data: CellList | Grid | Table, notation: Notation) -> Iterator[str]:
    """The data as CSV."""
    if isinstance(data, CellList):
        yield ",".join(CELL_HEADER) + "\n"
    if not isinstance(data, Table):
        yield from _formatted(data, "%s", ",")
        return
    text = io.StringIO()
    rows = ([_escaped_formula(entry) for entry in row] for row in table_rows(data, notation))
    csv.writer(text, lineterminator="\r\n").writerows(rows)
    # Without this mark, Excel takes the file for the system's code page, and spoils its accents.
    mark = "" if text.getvalue().isascii() else "\ufeff"
    yield mark + text.getvalue()


def _escaped_formula(entry: object) -> object:
    """A spreadsheet runs text that starts like a formula, unless an apostrophe comes first."""
    return f"'{entry}" if isinstance(entry, str) and entry.startswith(_FORMULA_STARTS) else entry


def npy_header(shape: tuple[int, ...], file: BinaryIO) -> None:
    fields = {"descr": "<i8", "fortran_order": False, "shape": shape}
    np.lib.format.write_array_header_1_0(file, fields)


def require_int64(numbers: Array, scale: Scale) -> None:
    """Refuse numbers that a .npy file of int64 cannot hold."""
    if not scale.is_whole:
        raise InputError("not-whole-for-npy")
    if numbers.dtype == object and (numbers.min() < _INT64.min or numbers.max() > _INT64.max):
        raise InputError("too-wide-for-npy")


def npy(data: CellList | Grid, file: BinaryIO) -> None:
    """Write the data as a .npy file of int64, with cells counted from 0."""
    array = data.pairs if isinstance(data, CellList) else data.numbers
    require_int64(array, WHOLE if isinstance(data, CellList) else data.scale)
    npy_header(array.shape, file)
    reserve(file, array.size * _INT64.dtype.itemsize)
    for rows in _slices(array):
        file.write(np.ascontiguousarray(array[rows], "<i8").data)
