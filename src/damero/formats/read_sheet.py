"""The cells of an xlsx workbook, as text."""

import io
import warnings
import zipfile
from typing import Any, TypeAlias

import openpyxl

from damero.core import limits
from damero.core.notes import InputError

Sheet: TypeAlias = list[list[str]]
_LONGEST_LABEL = 3  # characters; anything longer that has a letter in it is a word


def sheets(data: bytes) -> list[Sheet]:
    """The sheets that hold data rather than notes, or else the first that holds anything.

    There are none if the file is no workbook.
    """
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            limits.SHEET_BYTES.enforce(sum(member.file_size for member in archive.infolist()))
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            filled = [sheet for sheet in map(_cells, book.worksheets) if any(map(any, sheet))]
    except InputError:
        raise
    except Exception:  # a damaged workbook fails in the zip, the XML or the schema
        return []
    with_data = [sheet for sheet in filled if _is_data(sheet)]
    return with_data or filled[:1]


def _cells(worksheet: Any) -> Sheet:
    worksheet.reset_dimensions()  # what a sheet says of its own size is often wrong
    rows: Sheet = []
    cell_count = 0
    for row in worksheet.iter_rows(values_only=True):
        rows.append(["" if value is None else str(value).strip() for value in row])
        cell_count += len(row)
        limits.SHEET_ROWS.enforce(len(rows))
        limits.SHEET_CELLS.enforce(cell_count)
    return rows


def _is_data(sheet: Sheet) -> bool:
    """Whether fewer than half of the filled cells hold words."""
    entries = [entry for row in sheet for entry in row if entry]
    words = [entry for entry in entries if _is_word(entry)]
    return 2 * len(words) < len(entries)


def _is_word(entry: str) -> bool:
    return len(entry) > _LONGEST_LABEL and any(map(str.isalpha, entry))
