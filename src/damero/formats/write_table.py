"""A report's data as aligned text, CSV, xlsx or `.npy`, a block of rows at a time."""

import csv
import io
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain
from typing import Any, BinaryIO

import numpy as np

from damero.core import limits
from damero.core.atomic import reserve
from damero.core.board import free_grid
from damero.core.cell import Array, Notation
from damero.core.notes import InputError, Note, printable, worded
from damero.draw.scene import Scene
from damero.formats.report import CellList, Grid, Table

CELL_HEADER = ("row", "col")
_BLOCK_CELLS = 2**18
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def _slices(array: Array) -> Iterator[slice]:
    height = max(1, _BLOCK_CELLS // array.shape[1])
    return (slice(top, top + height) for top in range(0, len(array), height))


def blocks(data: CellList | Grid) -> Iterator[Array]:
    """The numbers as people read them, which for cells is counted from 1."""
    if isinstance(data, CellList):
        return (data.pairs[rows] + 1 for rows in _slices(data.pairs))
    return (data.numbers[rows] for rows in _slices(data.numbers))


def entries(data: CellList | Grid, blank: str) -> Iterator[Array]:
    """Like `blocks`, with `#` on holes and `blank` in empty cells."""
    if isinstance(data, CellList) or data.blank is None:
        yield from blocks(data)
        return
    free = free_grid(data.board) if data.board and len(data.board.blocked) else None
    for rows in _slices(data.numbers):
        block = data.numbers[rows].astype(object)
        block[data.numbers[rows] == data.blank] = blank
        if free is not None:
            block[~free[rows]] = "#"
        yield block


def _formatted(data: CellList | Grid, entry: str, separator: str) -> Iterator[str]:
    for block in entries(data, "."):
        line = separator.join([entry] * block.shape[1]) + "\n"
        yield line * len(block) % tuple(block.ravel().tolist())


def aligned(data: CellList | Grid) -> Iterator[str]:
    if isinstance(data, CellList):
        return _formatted(data, "%s", ",")
    width = max(len(str(data.numbers.min())), len(str(data.numbers.max())))
    return _formatted(data, f"%{width}s", " ")


def board_file(scene: Scene) -> Iterator[str]:
    letters = np.where(free_grid(scene.board), ".", "#")
    letters[*scene.queens.T] = "Q"
    return ("".join(row) + "\n" for row in letters.tolist())


def table_rows(table: Table, notation: Notation) -> Iterator[list[object]]:
    for row in (table.header, *table.rows):
        yield [worded(entry, notation) if isinstance(entry, Note) else entry for entry in row]


def comma_separated(data: CellList | Grid | Table, notation: Notation) -> Iterator[str]:
    if isinstance(data, CellList):
        yield ",".join(CELL_HEADER) + "\n"
    if not isinstance(data, Table):
        yield from _formatted(data, "%s", ",")
        return
    text = io.StringIO()
    rows = ([_defused(entry) for entry in row] for row in table_rows(data, notation))
    csv.writer(text, lineterminator="\r\n").writerows(rows)
    yield text.getvalue()


def _defused(entry: object) -> object:
    """A spreadsheet runs text that starts like a formula, unless an apostrophe comes first."""
    return f"'{entry}" if isinstance(entry, str) and entry.startswith(_FORMULA_STARTS) else entry


def xlsx(data: CellList | Grid | Table, notation: Notation, file: BinaryIO) -> None:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell

    rows: Iterable[Sequence[object]]
    if isinstance(data, Table):
        rows = table_rows(data, notation)
    else:
        height, width = (data.pairs if isinstance(data, CellList) else data.numbers).shape
        limits.SHEET_ROWS.enforce(height + isinstance(data, CellList))
        limits.SHEET_COLUMNS.enforce(width)
        limits.SHEET_CELLS.enforce(height * width)
        body = (row for block in entries(data, ".") for row in block.tolist())
        rows = chain([CELL_HEADER] * isinstance(data, CellList), body)
    try:
        tempfile.gettempdir()  # openpyxl drafts a sheet there
    except FileNotFoundError:
        raise InputError("no-temporary-folder") from None
    book = Workbook(write_only=True)
    sheet = book.create_sheet("damero")

    def kept_whole(entry: object) -> object:
        """Text stays text, also after `=`. So do numbers too long for a spreadsheet's digits."""
        if entry is None or (isinstance(entry, int | float) and abs(entry) < 10**15):
            return entry
        cell = WriteOnlyCell(sheet, printable(str(entry)))
        cell.data_type = "s"
        return cell

    # openpyxl does not clean up after a write that fails, so it gets none to the file itself.
    packed = io.BytesIO()
    try:
        for row in rows:
            sheet.append([kept_whole(entry) for entry in row])
        book.save(packed)
    except BaseException:
        _abandon(sheet)
        raise
    file.write(packed.getbuffer())


def _abandon(sheet: Any) -> None:
    """End the writers of a sheet's temporary file, which would complain when they are collected."""
    with suppress(Exception):
        sheet._rows.close()
    with suppress(Exception):
        sheet._writer.close()
    with suppress(Exception):
        sheet._writer.cleanup()


def npy_header(shape: tuple[int, ...], file: BinaryIO) -> None:
    fields = {"descr": "<i8", "fortran_order": False, "shape": shape}
    np.lib.format.write_array_header_1_0(file, fields)


def npy(data: CellList | Grid, file: BinaryIO) -> None:
    array = data.pairs if isinstance(data, CellList) else data.numbers
    if array.dtype == object and not -(2**63) <= array.min() <= array.max() < 2**63:
        raise InputError("too-wide-for-npy")
    npy_header(array.shape, file)
    reserve(file, 8 * array.size)
    for rows in _slices(array):
        file.write(np.ascontiguousarray(array[rows], "<i8").data)
