"""Write a report as an xlsx workbook: its data, or its paper as a `handout`."""

import io
import tempfile
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from decimal import Decimal
from pathlib import Path
from typing import Any, BinaryIO
from xml.etree import ElementTree

from openpyxl import Workbook, load_workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.utils import get_column_letter

from damero.draw.paper import Paper
from damero.files.report import CellList, Grid, Report, Table
from damero.files.write import handout
from damero.files.write.handout import EXACT_DIGITS, as_number
from damero.files.write.to_table import CELL_HEADER, entries, table_rows
from damero.model import limits
from damero.model.notes import InputError, printable

_SHEET_NAME = "damero"
_WIDEST_COLUMN = 80  # letters
_EXACT_BELOW = 10**EXACT_DIGITS


def of_report(report: Report, file: BinaryIO) -> None:
    """Write a report's paper as a handout, or else its data as one sheet."""
    data = report.data
    if report.paper:
        _of_paper(report.paper(), file)
    elif not isinstance(data, CellList | Grid | Table):
        raise InputError("not-an-array")
    elif isinstance(data, Table):
        rows = list(table_rows(data, report.notation))
        of_rows(rows, file, widths=[_width_of(column) for column in zip(*rows, strict=True)])
    else:
        _require_fit(data)
        of_rows(_rows(data), file)


def _width_of(column: Sequence[object]) -> int:
    longest = max(len(line) for entry in column for line in str(entry).split("\n"))
    return min(longest + 2, _WIDEST_COLUMN)


def of_rows(rows: Iterable[Sequence[object]], file: BinaryIO, widths: Sequence[int] = ()) -> None:
    """Write rows as one sheet. `widths` are those of its columns, in letters."""
    _require_temporary_folder()
    book = Workbook(write_only=True)
    sheet = book.create_sheet(_SHEET_NAME)
    for number, width in enumerate(widths, 1):
        sheet.column_dimensions[get_column_letter(number)].width = width
    try:
        for row in rows:
            sheet.append([_exact_cell(entry, sheet) for entry in row])
        _save(book, file)
    except BaseException:
        _abandon(sheet)
        raise


def _require_temporary_folder() -> None:
    try:
        tempfile.gettempdir()  # openpyxl drafts a sheet there
    except FileNotFoundError:
        raise InputError("no-temporary-folder") from None


def _save(book: Workbook, file: BinaryIO) -> None:
    # openpyxl does not clean up after a write that fails, so it gets none to the file itself.
    packed = io.BytesIO()
    book.save(packed)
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
        if isinstance(data, Grid) and not data.scale.is_whole:
            yield from (list(map(as_number, row)) for row in block.tolist())
        else:
            yield from block.tolist()


def _exact_cell(entry: object, sheet: Any) -> object:
    """An entry as a cell. Text stays text, also after `=`, and a long number becomes text."""
    if entry is None or (isinstance(entry, int | float | Decimal) and abs(entry) < _EXACT_BELOW):
        return entry
    cell = WriteOnlyCell(sheet, "\n".join(map(printable, str(entry).split("\n"))))
    cell.data_type = "s"
    return cell


def _abandon(sheet: Any) -> None:
    """Close a half-written sheet, which would complain when collected, and delete its draft."""
    with suppress(Exception):
        sheet.close()
    # The draft may be 100 MB. openpyxl has no public way to delete it but at a normal exit, which
    # Ctrl-C skips. Should this private name go, only the draft is left behind.
    with suppress(Exception):
        sheet._writer.cleanup()


def _of_paper(paper: Paper, file: BinaryIO) -> None:
    _require_temporary_folder()
    book = Workbook()
    book.worksheets[0].title = _SHEET_NAME
    handout.lay_out(paper, book)
    _save(book, file)


# Spreadsheet programs keep a workbook's creator, but add properties of their own as they save it.
_CREATOR = "openpyxl"
_FRESH_PROPERTIES = {"creator", "created", "modified"}


def first_row_if_ours(path: Path, working_titles: Sequence[str]) -> Sequence[object] | None:
    """The first row of a workbook that damero wrote, or None for any other file."""
    try:
        if not path.is_file() or not _is_as_first_saved(path):
            return None
        with path.open("rb") as file:
            book = load_workbook(file, read_only=True)
            with_working = [[_SHEET_NAME, title] for title in working_titles]
            if book.sheetnames not in ([_SHEET_NAME], *with_working):
                return None
            return next(book[_SHEET_NAME].iter_rows(values_only=True), ())
    except Exception:  # a damaged workbook fails in the zip, the XML or the schema
        return None


def _is_as_first_saved(path: Path) -> bool:
    """Whether openpyxl wrote the workbook, and no spreadsheet program has saved it since."""
    with zipfile.ZipFile(path) as archive:
        if sum(member.file_size for member in archive.infolist()) > limits.SHEET_BYTES.most:
            return False
        listed = ElementTree.fromstring(archive.read("docProps/core.xml"))
    properties = {element.tag.rpartition("}")[2]: element.text for element in listed}
    return properties.keys() == _FRESH_PROPERTIES and properties["creator"] == _CREATOR
