"""The cells of an xlsx workbook, as text."""

import io
import warnings
import zipfile
from typing import Any

import openpyxl

from damero.core import limits
from damero.core.notes import InputError


def sheets(data: bytes) -> list[list[list[str]]]:
    """The sheets that hold data rather than notes. There are none if the file is no workbook."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            limits.SHEET_BYTES.enforce(sum(member.file_size for member in archive.infolist()))
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            filled = [rows for sheet in book.worksheets if any(map(any, rows := _rows(sheet)))]
    except InputError:
        raise
    except Exception:  # a damaged workbook fails in the zip, the XML or the schema
        return []
    with_data = [rows for rows in filled if _is_data(rows)]
    return with_data or filled[:1]


def _rows(sheet: Any) -> list[list[str]]:
    sheet.reset_dimensions()  # what a sheet says of its own size is often wrong
    rows, cells = list[list[str]](), 0
    for row in sheet.iter_rows(values_only=True):
        rows.append(["" if value is None else str(value).strip() for value in row])
        cells += len(row)
        limits.SHEET_ROWS.enforce(len(rows))
        limits.SHEET_CELLS.enforce(cells)
    return rows


def _is_data(rows: list[list[str]]) -> bool:
    entries = [entry for row in rows for entry in row if entry]
    return 2 * sum(len(entry) <= 3 or not any(map(str.isalpha, entry)) for entry in entries) > len(
        entries
    )
