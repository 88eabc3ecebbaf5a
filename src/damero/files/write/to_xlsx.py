"""Write a report as an xlsx workbook: its data, or an editable handout that prints on A4."""

import io
import re
import tempfile
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from decimal import Decimal
from itertools import product
from pathlib import Path
from textwrap import wrap
from typing import Any, BinaryIO
from xml.etree import ElementTree

from openpyxl import Workbook, load_workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.pagebreak import Break
from openpyxl.worksheet.properties import PageSetupProperties
from openpyxl.worksheet.worksheet import Worksheet

from damero.draw.paper import Panel, Paper
from damero.draw.scene import Scene, contents
from damero.files.report import CellList, Grid, Report, Table
from damero.files.write.to_table import CELL_HEADER, entries, table_rows
from damero.model import limits
from damero.model.cell import Cell
from damero.model.notes import InputError, printable

_SHEET_NAME = "damero"
_WIDEST_COLUMN = 80  # letters
_EXACT_DIGITS = 15  # of a number, in a spreadsheet
_EXACT_BELOW = 10**_EXACT_DIGITS
_PLAIN_NUMBER = re.compile(r"-?[0-9]+([.,][0-9]+)?")


def of_report(report: Report, file: BinaryIO) -> None:
    """Write a report's paper as a handout, or else its data as one sheet."""
    data = report.data
    if report.paper:
        _of_paper(report.paper(), file)
    elif data is None:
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


def _as_number(text: str) -> Decimal | str:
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
            yield from (list(map(_as_number, row)) for row in block.tolist())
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


_ACROSS = 2
_BESIDE = 3  # columns after a board: a gap, its answer box, and another gap
_CELL_WIDTH, _GAP_WIDTH, _WORKING_WIDTH = 8, 2.5, 95  # in letters
_CELL_HEIGHT, _LINE_HEIGHT, _TITLE_HEIGHT = 44, 16, 28  # in points
_PAGE_WIDTH, _PAGE_HEIGHT = 490, 690  # within the usual margins
_POINTS_A_LETTER = 5.6
_TITLE_SIZE, _NUMBER_SIZE = 18, 16
_FONT = "Arial"
_RULE = "_" * 28
_THIN, _THICK = Side("thin"), Side("thick")
_RULED = Border(_THIN, _THIN, _THIN, _THIN)
_CENTRED = Alignment("center", "center", wrap_text=True)
_WRAPPED = Alignment(vertical="top", wrap_text=True)


def _of_paper(paper: Paper, file: BinaryIO) -> None:
    _require_temporary_folder()
    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title = _SHEET_NAME
    _Handout(sheet, paper).lay_out()
    if any(panel.working for panel in paper.panels):
        _lay_out_working(book.create_sheet(paper.working_title), paper)
    _save(book, file)


def _for_printing(sheet: Worksheet) -> None:
    sheet.sheet_view.showGridLines = False
    sheet.page_setup.paperSize = sheet.PAPERSIZE_A4
    sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
    sheet.page_setup.fitToHeight = 0  # as many pages as it takes


def _write(sheet: Worksheet, row: int, col: int, text: str) -> None:
    """Put text in a cell. It stays text, also after `=`."""
    sheet.cell(row, col, printable(text)).data_type = "s"


class _Handout:
    def __init__(self, sheet: Worksheet, paper: Paper) -> None:
        self._sheet = sheet
        self._paper = paper
        self._scene = paper.panels[0].scene
        each = [_CELL_WIDTH] * self._scene.cols + [_GAP_WIDTH, _CELL_WIDTH, _GAP_WIDTH]
        self._widths = each * _ACROSS
        self._row = 1
        self._height = 0.0  # of the page so far

    def lay_out(self) -> None:
        paper = self._paper
        _for_printing(self._sheet)
        for col, width in enumerate(self._widths, 1):
            self._sheet.column_dimensions[get_column_letter(col)].width = width
        self._paragraph(paper.title, is_title=True)
        self._paragraph("    ".join(f"{word} {_RULE}" for word in paper.blanks))
        self._paragraph(paper.instructions)
        for first in range(0, len(paper.panels), _ACROSS):
            self._row_of_panels(paper.panels[first : first + _ACROSS])
        if paper.footer:
            self._paragraph(paper.footer)

    def _next_row(self, height: float) -> None:
        self._sheet.row_dimensions[self._row].height = height
        self._row += 1
        self._height += height

    def _paragraph(self, text: str, is_title: bool = False) -> None:
        sheet, row = self._sheet, self._row
        _write(sheet, row, 1, text)
        sheet.merge_cells(None, row, 1, row, len(self._widths))
        letters = int(sum(self._widths))
        if is_title:
            sheet.cell(row, 1).font = Font(_FONT, size=_TITLE_SIZE, bold=True)
            sheet.cell(row, 1).alignment = _CENTRED
            self._next_row(_TITLE_HEIGHT * len(wrap(text, letters // 2)) + _LINE_HEIGHT)
        else:
            sheet.cell(row, 1).alignment = _WRAPPED
            self._next_row(_LINE_HEIGHT * (len(wrap(text, letters)) + 1))

    def _row_of_panels(self, panels: Sequence[Panel]) -> None:
        height = 2 * _LINE_HEIGHT + _CELL_HEIGHT * self._scene.rows
        # A sheet that is wider than the page is shrunk, and then more of it fits.
        page = _PAGE_HEIGHT * max(1, _POINTS_A_LETTER * sum(self._widths) / _PAGE_WIDTH)
        if self._height + height > page:
            self._sheet.row_breaks.append(Break(id=self._row - 1))
            self._height = 0
        for index, panel in enumerate(panels):
            self._panel(panel, self._row, 1 + index * (self._scene.cols + _BESIDE))
        for row_height in (_LINE_HEIGHT, *[_CELL_HEIGHT] * self._scene.rows, _LINE_HEIGHT):
            self._next_row(row_height)

    def _panel(self, panel: Panel, top: int, left: int) -> None:
        scene, shown = panel.scene, contents(panel.scene)
        borders = set(map(frozenset, scene.borders))
        _write(self._sheet, top, left, panel.heading)
        self._sheet.cell(top, left).font = Font(_FONT, bold=True)
        for row, col in product(range(scene.rows), range(scene.cols)):
            cell = Cell(row, col)
            tag = scene.tags.get(cell, "") if scene.are_tags_drawn else ""
            place = top + 1 + row, left + col
            self._boxed(*place, str(shown.get(cell, tag)), scene.fills.get(cell))
            if borders:
                self._sheet.cell(*place).border = _sides_of(cell, scene, borders)
        if panel.box:
            bottom, beside = top + scene.rows, left + scene.cols + 1
            _write(self._sheet, bottom - 1, beside, panel.box.label)
            self._sheet.cell(bottom - 1, beside).alignment = Alignment("center", "bottom")
            self._boxed(bottom, beside, panel.box.content, None)

    def _boxed(self, row: int, col: int, text: str, colour: str | None) -> None:
        cell = self._sheet.cell(row, col)
        number = _as_number(text)
        if isinstance(number, Decimal):
            cell.value = number
            _, _, places = text.replace(",", ".").partition(".")
            cell.number_format = f"0.{'0' * len(places)}" if places else "General"
        elif text:
            _write(self._sheet, row, col, text)
        cell.border, cell.alignment, cell.font = _RULED, _CENTRED, Font(_FONT, size=_NUMBER_SIZE)
        if colour:
            cell.fill = PatternFill("solid", colour.removeprefix("#"))


def _sides_of(cell: Cell, scene: Scene, borders: set[frozenset[Cell]]) -> Border:
    """Thick lines on the scene's borders and round its edge, and thin ones elsewhere."""

    def side(down: int, right: int) -> Side:
        other = Cell(cell.row + down, cell.col + right)
        return _THICK if frozenset((cell, other)) in borders or not scene.has(other) else _THIN

    return Border(left=side(0, -1), right=side(0, 1), top=side(-1, 0), bottom=side(1, 0))


def _lay_out_working(sheet: Worksheet, paper: Paper) -> None:
    _for_printing(sheet)
    sheet.column_dimensions["A"].width = _WORKING_WIDTH
    lines = [paper.working_note]
    for panel in paper.panels:
        steps = [f"{number}. {step}" for number, step in enumerate(panel.working, 1)]
        lines += ["", panel.heading, *steps]
    headings = {panel.heading for panel in paper.panels}
    for row, line in enumerate(lines, 1):
        _write(sheet, row, 1, line)
        sheet.cell(row, 1).alignment = _WRAPPED
        sheet.cell(row, 1).font = Font(_FONT, bold=line in headings)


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
