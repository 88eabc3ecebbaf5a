"""A paper as a spreadsheet that a teacher can edit, and that prints on the paper's own pages."""

import re
from collections.abc import Sequence
from decimal import Decimal
from itertools import product
from textwrap import wrap

from openpyxl import Workbook
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.pagebreak import Break
from openpyxl.worksheet.properties import PageSetupProperties
from openpyxl.worksheet.worksheet import Worksheet

from damero.draw.paper import A4, A5, LETTER, POINTS_A_UNIT, PageSize, Panel, Paper, Part
from damero.draw.scene import Scene, contents
from damero.draw.shapes import PALE_BLUE, PALE_RED
from damero.files.write.to_text import working_lines
from damero.model.cell import Cell, as_cells
from damero.model.notes import Note, printable

EXACT_DIGITS = 15  # of a number, in a spreadsheet
_PLAIN_NUMBER = re.compile(r"-?[0-9]+([.,][0-9]+)?")
_PAPER_CODES = {
    A4: Worksheet.PAPERSIZE_A4,
    A5: Worksheet.PAPERSIZE_A5,
    LETTER: Worksheet.PAPERSIZE_LETTER,
}
_BESIDE = 3  # columns after a board: a gap, its answer box, and another gap
_CELL_WIDTH, _GAP_WIDTH, _WORKING_WIDTH = 8, 2.5, 95  # in letters
_CELL_HEIGHT, _LINE_HEIGHT, _TITLE_HEIGHT = 44, 16, 28  # in points
_SIDE_MARGINS, _END_MARGINS = 105, 152  # a spreadsheet's usual two, together
_LEAST_ROOM = 100
_POINTS_A_LETTER = 5.6
_TITLE_SIZE, _NUMBER_SIZE = 18, 16
_FONT = "Arial"
_RULE, _HOLE = "_" * 28, "#"
_THIN, _THICK = Side("thin"), Side("thick")
_RULED = Border(_THIN, _THIN, _THIN, _THIN)
_CENTRED = Alignment("center", "center", wrap_text=True)
_WRAPPED = Alignment(vertical="top", wrap_text=True)
_NUMBERS = Font(_FONT, size=_NUMBER_SIZE)


def lay_out(paper: Paper, book: Workbook) -> None:
    """Put the boards on the workbook's first sheet, and any working on a second."""
    _Handout(book.worksheets[0], paper).lay_out()
    worked = [part for part in paper.parts if any(panel.working for panel in part.panels)]
    if worked:
        _lay_out_working(book.create_sheet(Note("paper.working").message), worked, paper.style.size)


def as_number(text: str) -> Decimal | str:
    """A short decimal or whole number as a spreadsheet's own. A fraction stays text."""
    if _PLAIN_NUMBER.fullmatch(text) and len(text) <= EXACT_DIGITS:
        return Decimal(text.replace(",", "."))
    return text


def _for_printing(sheet: Worksheet, size: PageSize) -> None:
    sheet.sheet_view.showGridLines = False
    setup = sheet.page_setup
    if size in _PAPER_CODES:
        setup.paperSize = _PAPER_CODES[size]
    else:
        setup.paperWidth, setup.paperHeight = (
            f"{side / POINTS_A_UNIT['mm']:.0f}mm" for side in size
        )
    sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
    setup.fitToHeight = 0  # as many pages as it takes


def _write(sheet: Worksheet, row: int, col: int, text: str) -> None:
    """Put text in a cell. It stays text, also after `=`."""
    sheet.cell(row, col, printable(text)).data_type = "s"


class _Handout:
    def __init__(self, sheet: Worksheet, paper: Paper) -> None:
        self._sheet, self._paper = sheet, paper
        self._cols = max(panel.scene.cols for part in paper.parts for panel in part.panels)
        self._across = min(2, paper.style.per_page or 2)
        each = [_CELL_WIDTH] * self._cols + [_GAP_WIDTH, _CELL_WIDTH, _GAP_WIDTH]
        self._widths = each * self._across
        # A sheet that is wider than the page is shrunk, and then more of it fits.
        width, height = paper.style.size
        shrinking = _POINTS_A_LETTER * sum(self._widths) / max(_LEAST_ROOM, width - _SIDE_MARGINS)
        self._page_height = max(_LEAST_ROOM, height - _END_MARGINS) * max(1, shrinking)
        self._row = 1
        self._height = 0.0  # of the page so far
        self._boards = 0  # on it

    def lay_out(self) -> None:
        _for_printing(self._sheet, self._paper.style.size)
        for col, width in enumerate(self._widths, 1):
            self._sheet.column_dimensions[get_column_letter(col)].width = width
        for part in self._paper.parts:
            if self._boards:
                self._new_page()
            self._paragraph(part.title, is_title=True)
            self._paragraph("    ".join([*(f"{word} {_RULE}" for word in part.blanks), part.code]))
            self._paragraph(part.instructions)
            for first in range(0, len(part.panels), self._across):
                self._row_of_panels(part.panels[first : first + self._across], part)
        if self._paper.footer:
            self._paragraph(self._paper.footer)

    def _new_page(self) -> None:
        self._sheet.row_breaks.append(Break(id=self._row - 1))
        self._height = self._boards = 0

    def _next_row(self, height: float) -> None:
        self._sheet.row_dimensions[self._row].height = height
        self._row += 1
        self._height += height

    def _paragraph(self, text: str, is_title: bool = False) -> None:
        sheet, row = self._sheet, self._row
        _write(sheet, row, 1, text.strip())
        sheet.merge_cells(None, row, 1, row, len(self._widths))
        letters = int(sum(self._widths))
        if is_title:
            sheet.cell(row, 1).font = Font(_FONT, size=_TITLE_SIZE, bold=True)
            sheet.cell(row, 1).alignment = _CENTRED
            self._next_row(_TITLE_HEIGHT * len(wrap(text, letters // 2)) + _LINE_HEIGHT)
        else:
            sheet.cell(row, 1).alignment = _WRAPPED
            self._next_row(_LINE_HEIGHT * (len(wrap(text, letters)) + 1))

    def _row_of_panels(self, panels: Sequence[Panel], part: Part) -> None:
        rows = max(panel.scene.rows for panel in panels)
        most = None if part.is_gallery else self._paper.style.per_page
        is_full = self._height + 2 * _LINE_HEIGHT + _CELL_HEIGHT * rows > self._page_height
        if self._boards and (is_full or (most and self._boards + len(panels) > most)):
            self._new_page()
        for index, panel in enumerate(panels):
            self._panel(panel, self._row, 1 + index * (self._cols + _BESIDE))
        self._boards += len(panels)
        for row_height in (_LINE_HEIGHT, *[_CELL_HEIGHT] * rows, _LINE_HEIGHT):
            self._next_row(row_height)

    def _panel(self, panel: Panel, top: int, left: int) -> None:
        scene = panel.scene
        tags = scene.tags if scene.are_tags_drawn else {}
        shown = {**tags, **dict.fromkeys(as_cells(scene.blocked), _HOLE), **contents(scene)}
        fills = {
            **dict.fromkeys(as_cells(scene.given), PALE_BLUE),
            **scene.fills,
            **dict.fromkeys(scene.faults, PALE_RED),
        }
        borders = set(map(frozenset, scene.borders))
        _write(self._sheet, top, left, panel.heading)
        self._sheet.cell(top, left).font = Font(_FONT, bold=True)
        for row, col in product(range(scene.rows), range(scene.cols)):
            cell = Cell(row, col)
            place = top + 1 + row, left + col
            self._boxed(
                *place, str(shown.get(cell, "")), None if scene.is_outline else fills.get(cell)
            )
            if borders:
                self._sheet.cell(*place).border = _sides_of(cell, scene, borders)
            elif cell in scene.faults:
                self._sheet.cell(*place).border = Border(_THICK, _THICK, _THICK, _THICK)
        if panel.box:
            bottom, beside = top + scene.rows, left + self._cols + 1
            _write(self._sheet, bottom - 1, beside, panel.box.label)
            self._sheet.cell(bottom - 1, beside).alignment = Alignment("center", "bottom")
            self._boxed(bottom, beside, panel.box.content, None)

    def _boxed(self, row: int, col: int, text: str, colour: str | None) -> None:
        cell = self._sheet.cell(row, col)
        number = as_number(text)
        if isinstance(number, Decimal):
            cell.value = number
            _, _, places = text.replace(",", ".").partition(".")
            cell.number_format = f"0.{'0' * len(places)}" if places else "General"
        elif text:
            _write(self._sheet, row, col, text)
        cell.border, cell.alignment, cell.font = _RULED, _CENTRED, _NUMBERS
        if colour:
            cell.fill = PatternFill("solid", colour.removeprefix("#"))


def _sides_of(cell: Cell, scene: Scene, borders: set[frozenset[Cell]]) -> Border:
    """Thick lines on the scene's borders and round its edge, and thin ones elsewhere."""

    def side(down: int, right: int) -> Side:
        other = Cell(cell.row + down, cell.col + right)
        return _THICK if frozenset((cell, other)) in borders or not scene.has(other) else _THIN

    return Border(left=side(0, -1), right=side(0, 1), top=side(-1, 0), bottom=side(1, 0))


def _lay_out_working(sheet: Worksheet, parts: Sequence[Part], size: PageSize) -> None:
    _for_printing(sheet, size)
    sheet.column_dimensions["A"].width = _WORKING_WIDTH
    headings = {
        *(part.code for part in parts),
        *(one.heading for part in parts for one in part.panels),
    }
    lines = [
        line for part in parts for line in (*filter(None, [part.code]), *working_lines(part), "")
    ]
    for row, line in enumerate(lines, 1):
        _write(sheet, row, 1, line)
        sheet.cell(row, 1).alignment = _WRAPPED
        sheet.cell(row, 1).font = Font(_FONT, bold=line in headings)
