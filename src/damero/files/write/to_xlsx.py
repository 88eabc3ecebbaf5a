"""A report's data as an xlsx workbook."""

import io
import re
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from decimal import Decimal
from typing import Any, BinaryIO

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.utils import get_column_letter

from damero.files.report import CellList, Grid, Table
from damero.files.write.to_table import CELL_HEADER, entries, table_rows
from damero.model import limits
from damero.model.cell import Notation
from damero.model.notes import InputError, printable

SHEET_NAME = "damero"
_WIDEST_COLUMN = 80  # letters
_EXACT_DIGITS = 15  # of a number, in a spreadsheet
_EXACT_BELOW = 10**_EXACT_DIGITS
_PLAIN_NUMBER = re.compile(r"-?[0-9]+([.,][0-9]+)?")


def xlsx(data: CellList | Grid | Table, notation: Notation, file: BinaryIO) -> None:
    if isinstance(data, Table):
        rows = list(table_rows(data, notation))
        of_rows(rows, file, widths=[_width_of(column) for column in zip(*rows, strict=True)])
    else:
        _require_fit(data)
        of_rows(_rows(data), file)


def _width_of(column: Sequence[object]) -> int:
    longest = max(len(line) for entry in column for line in str(entry).split("\n"))
    return min(longest + 2, _WIDEST_COLUMN)


def of_rows(rows: Iterable[Sequence[object]], file: BinaryIO, widths: Sequence[int] = ()) -> None:
    require_temporary_folder()
    book = Workbook(write_only=True)
    sheet = book.create_sheet(SHEET_NAME)
    for number, width in enumerate(widths, 1):
        sheet.column_dimensions[get_column_letter(number)].width = width
    try:
        for row in rows:
            sheet.append([_kept_whole(entry, sheet) for entry in row])
        save(book, file)
    except BaseException:
        _abandon(sheet)
        raise


def require_temporary_folder() -> None:
    try:
        tempfile.gettempdir()  # openpyxl drafts a sheet there
    except FileNotFoundError:
        raise InputError("no-temporary-folder") from None


def save(book: Workbook, file: BinaryIO) -> None:
    # openpyxl does not clean up after a write that fails, so it gets none to the file itself.
    packed = io.BytesIO()
    book.save(packed)
    file.write(packed.getbuffer())


def as_number(text: str) -> Decimal | str:
    """A short decimal or whole number as a spreadsheet's own. A fraction stays text."""
    if _PLAIN_NUMBER.fullmatch(text) and len(text) <= _EXACT_DIGITS:
        return Decimal(text.replace(",", "."))
    return text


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
        if isinstance(data, Grid) and not data.scale.is_whole:
            yield from (list(map(as_number, row)) for row in block.tolist())
        else:
            yield from block.tolist()


def _kept_whole(entry: object, sheet: Any) -> object:
    """Text stays text, also after `=`. So do numbers too long for a spreadsheet's digits."""
    if entry is None or (isinstance(entry, int | float | Decimal) and abs(entry) < _EXACT_BELOW):
        return entry
    cell = WriteOnlyCell(sheet, "\n".join(map(printable, str(entry).split("\n"))))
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
