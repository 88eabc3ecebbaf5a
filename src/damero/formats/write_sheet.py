"""A report's data as an xlsx workbook."""

import io
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, BinaryIO

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell

from damero.core import limits
from damero.core.cell import Notation
from damero.core.notes import InputError, printable
from damero.formats.report import CellList, Grid, Table
from damero.formats.write_table import CELL_HEADER, entries, table_rows

_EXACT_BELOW = 10**15  # a spreadsheet keeps fifteen digits of a number


def xlsx(data: CellList | Grid | Table, notation: Notation, file: BinaryIO) -> None:
    rows: Iterator[Sequence[object]]
    if isinstance(data, Table):
        rows = table_rows(data, notation)
    else:
        _require_fit(data)
        rows = _rows(data)
    try:
        tempfile.gettempdir()  # openpyxl drafts a sheet there
    except FileNotFoundError:
        raise InputError("no-temporary-folder") from None
    book = Workbook(write_only=True)
    sheet = book.create_sheet("damero")
    # openpyxl does not clean up after a write that fails, so it gets none to the file itself.
    packed = io.BytesIO()
    try:
        for row in rows:
            sheet.append([_kept_whole(entry, sheet) for entry in row])
        book.save(packed)
    except BaseException:
        _abandon(sheet)
        raise
    file.write(packed.getbuffer())


def _require_fit(data: CellList | Grid) -> None:
    if isinstance(data, CellList):
        height, width = data.pairs.shape
        limits.SHEET_ROWS.enforce(height + 1)  # with the header
    else:
        height, width = data.numbers.shape
        limits.SHEET_ROWS.enforce(height)
    limits.SHEET_COLUMNS.enforce(width)
    limits.SHEET_CELLS.enforce(height * width)


def _rows(data: CellList | Grid) -> Iterator[Sequence[object]]:
    if isinstance(data, CellList):
        yield CELL_HEADER
    for block in entries(data):
        yield from block.tolist()


def _kept_whole(entry: object, sheet: Any) -> object:
    """Text stays text, also after `=`. So do numbers too long for a spreadsheet's digits."""
    if entry is None or (isinstance(entry, int | float) and abs(entry) < _EXACT_BELOW):
        return entry
    cell = WriteOnlyCell(sheet, printable(str(entry)))
    cell.data_type = "s"
    return cell


def _abandon(sheet: Any) -> None:
    """End the writers of a sheet's temporary file, which would complain when they are collected."""
    with suppress(Exception):
        sheet._rows.close()
    with suppress(Exception):
        sheet._writer.close()
    with suppress(Exception):
        sheet._writer.cleanup()
