"""The cells of an xlsx workbook, as text. What a person cannot see is never read."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction
from typing import Any, NamedTuple

import openpyxl
from openpyxl.cell.read_only import EmptyCell

from damero.files.read import signs
from damero.files.read.blocks import Block, Extent, Row, SheetCells
from damero.files.read.origin import ContentError
from damero.model import limits
from damero.model.notes import InputError, Note, quoted

_LONGEST_LABEL = 3  # characters; anything longer that has a letter in it is a word
_SUM_LABELS = ("sum", "suma", "magic sum", "suma mágica", "constant", "constante")
_SHOWN_DIGITS = 15  # a spreadsheet shows no more, so the rest is the noise of its arithmetic
_LARGEST_DENOMINATOR = 999
# Some programs store 0 as each formula's value, and ask for them all to be worked out on opening.
_RECALCULATES = re.compile(rb"fullCalcOnLoad=\"(?:1|true)\"")
_HIDDEN_LINE = re.compile(rb'<(?:\w+:)?(?:row|col) [^>]*\b(?:hidden="(?:1|true)|(?:ht|width)="0)"')
_REFERENCE = r"\$?[A-Z]+\$?\d+"
_SUM_OR_TEST = re.compile(
    rf"=(?:SUM\([^()]*\)|(?:IF|AND|OR|COUNT\w*)\(.*\)|{_REFERENCE}(?:\+{_REFERENCE}){{2,}})",
    re.IGNORECASE,
)


class _Cells(NamedTuple):
    """One worksheet as it is first read."""

    place: int  # among the workbook's worksheets
    rows: list[list[str]]
    ruled: Extent | None
    doubtful: set[tuple[int, int]]  # cells that may be formulas with no value


def data_sheet(data: bytes) -> SheetCells:
    """The one visible sheet that holds data rather than notes, or else the first with anything."""
    with opened(data):
        return _data_sheet(data)


@contextmanager
def opened(data: bytes) -> Iterator[None]:
    """Refuse a workbook that is too large, hides some of its cells, or fails inside the block."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            limits.SHEET_BYTES.enforce(sum(member.file_size for member in archive.infolist()))
            sheets = [name for name in archive.namelist() if "worksheets/" in name]
            may_hide = any(_HIDDEN_LINE.search(archive.read(name)) for name in sheets)
        with warnings.catch_warnings(action="ignore"):
            if may_hide:
                _require_nothing_hidden(data)
            yield
    except InputError:
        raise
    except Exception:  # a damaged workbook fails in the zip, the XML or the schema
        raise ContentError("no-sheet") from None


def _require_nothing_hidden(data: bytes) -> None:
    """Refuse a visible sheet with something in a hidden row or column, which may be its key."""
    book = openpyxl.load_workbook(io.BytesIO(data))  # read-only sheets do not tell what is hidden
    for sheet in book.worksheets:
        rows = {row for row, its in sheet.row_dimensions.items() if its.hidden or its.ht == 0}
        columns = [its for its in sheet.column_dimensions.values() if its.hidden or its.width == 0]
        spans = [range(its.min or 1, (its.max or 0) + 1) for its in columns]
        if sheet.sheet_state != "visible" or not (rows or spans):
            continue
        limits.SHEET_CELLS.enforce(sheet.max_row * sheet.max_column)
        for cell in (cell for row in sheet.iter_rows() for cell in row):
            if cell.value is None and not cell.fill.fill_type:
                continue
            if cell.row in rows or any(cell.column in span for span in spans):
                raise ContentError("hidden-cell", name=cell.coordinate)


def _data_sheet(data: bytes) -> SheetCells:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = [name for name in archive.namelist() if name.endswith("workbook.xml")]
        distrusts_zeros = any(_RECALCULATES.search(archive.read(name)) for name in parts)
    worksheets = worksheets_of(data, with_formulas=False)
    hidden = [sheet.title for sheet in worksheets if sheet.sheet_state != "visible"]
    visible = [
        _cells(place, sheet, distrusts_zeros)
        for place, sheet in enumerate(worksheets)
        if sheet.sheet_state == "visible"
    ]
    filled = [sheet for sheet in visible if any(map(any, sheet.rows))]
    with_data = [sheet for sheet in filled if _is_data(sheet.rows)]
    if len(with_data) > 1:
        raise ContentError("several-sheets")
    if hidden and not with_data and not any(map(_has_entries, filled)):
        raise ContentError("hidden-sheet", name=quoted(hidden[0]))
    chosen = (with_data or filled or visible)[0]
    notes = [Note("read-hidden-sheet", name=quoted(name)) for name in hidden]
    notes += _without_uncalculated_formulas(chosen, data)
    if not filled:
        raise ContentError("no-sheet")
    return SheetCells(_with_sum_boxes_below(chosen.rows), chosen.ruled, tuple(notes))


def worksheets_of(data: bytes, with_formulas: bool) -> list[Any]:
    """A workbook's sheets, read-only, with either their formulas or their values."""
    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=not with_formulas)
    return list(book.worksheets)


def rows_of(worksheet: Any) -> Iterator[tuple[Any, ...]]:
    """A sheet's rows of cells, within the limits."""
    worksheet.reset_dimensions()  # what a sheet says of its own size is often wrong
    cell_count = 0
    for number, row in enumerate(worksheet.iter_rows(), 1):
        cell_count += len(row)
        limits.SHEET_ROWS.enforce(number)
        limits.SHEET_CELLS.enforce(cell_count)
        yield row


def _cells(place: int, worksheet: Any, distrusts_zeros: bool) -> _Cells:
    rows, ruled, doubtful = [], [], set()
    for down, row in enumerate(rows_of(worksheet)):
        rows.append([_as_shown(cell) for cell in row])
        for across, cell in enumerate(row):
            if isinstance(cell, EmptyCell):  # the file has nothing at all for it
                continue
            if is_ruled(cell):
                ruled.append((down, across))
            lacks_value = cell.value is None or (distrusts_zeros and cell.value == 0)
            if lacks_value and cell.data_type == "n":
                doubtful.add((down, across))
    return _Cells(place, rows, extent_of(_without_lone_boxes(ruled)), doubtful)


def _without_lone_boxes(ruled: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """A ruled cell that touches no other, as the box for a sum, is no part of a ruled grid."""
    every = set(ruled)
    steps = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]
    joined = [
        (r, c) for r, c in ruled if any((r + down, c + right) in every for down, right in steps)
    ]
    return joined or ruled


def _with_sum_boxes_below(rows: list[list[str]]) -> list[list[str]]:
    """The rows with a `Sum` beside a grid, and the number below or after it, as a line of words."""

    def entry(down: int, across: int) -> str:
        return "".join(rows[down][across : across + 1]) if down < len(rows) else ""

    labels = [
        (down, across)
        for down, row in enumerate(rows)
        for across in range(1, len(row))
        if row[across].lower().rstrip(" :=") in _SUM_LABELS and not row[across - 1]
    ]
    if len(labels) != 1:
        return rows
    ((down, across),) = labels
    if entry(down + 2, across) or entry(down, across + 2):
        return rows  # it heads a margin of sums
    box = (down, across + 1) if entry(down, across + 1) else (down + 1, across)
    words = f"{entry(down, across).rstrip(' :=')}: {entry(*box)}"
    rows = [
        ["" if (top, left) in ((down, across), box) else cell for left, cell in enumerate(row)]
        for top, row in enumerate(rows)
    ]
    return [*rows, [words]]


def _as_shown(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, float) and not value.is_integer():
        written = f"{value:.{_SHOWN_DIGITS}g}"
        # A fraction such as =8/3 fills all the digits, and is known by them.
        simplest = Fraction(value).limit_denominator(_LARGEST_DENOMINATOR)
        is_fraction = "?/" in cell.number_format or len(written) > _SHOWN_DIGITS - 2
        if is_fraction and f"{float(simplest):.12g}" == f"{value:.12g}":
            return str(simplest)
        return written
    return str(value).strip()


def is_ruled(cell: Any) -> bool:
    """Whether a cell has a border or a fill."""
    if isinstance(cell, EmptyCell) or not cell.has_style:
        return False
    return has_border(cell) or bool(cell.fill.fill_type)


def has_border(cell: Any) -> bool:
    border = cell.border
    sides = (border.left, border.right, border.top, border.bottom)
    return any(side and side.style for side in sides)


def extent_of(cells: list[tuple[int, int]]) -> Extent | None:
    """The least rectangle that holds the cells, or None if there are none."""
    if not cells:
        return None
    rows, cols = zip(*cells, strict=True)
    return Extent(min(rows), max(rows) + 1, min(cols), max(cols) + 1)


def _without_uncalculated_formulas(sheet: _Cells, data: bytes) -> list[Note]:
    """Pass over sums in the margins that were never calculated, and refuse other such formulas."""
    if not sheet.doubtful:
        return []
    formulas = {
        (down, across): cell
        for down, row in enumerate(rows_of(worksheets_of(data, with_formulas=True)[sheet.place]))
        for across, cell in enumerate(row)
        if cell.data_type == "f" and (down, across) in sheet.doubtful
    }
    for down, across in formulas:
        sheet.rows[down][across] = ""
    entries = [[entry if signs.is_entry(entry) else "" for entry in row] for row in sheet.rows]
    grid = Block([Row(0, row) for row in entries]).extent()
    for (down, across), cell in formulas.items():
        is_outside = grid is not None and not grid.holds(Extent(down, down + 1, across, across + 1))
        if not is_outside or not _SUM_OR_TEST.fullmatch(str(cell.value)):
            raise ContentError("formula", name=cell.coordinate)
    return [Note("read-formulas", count=len(formulas))] if formulas else []


def _has_entries(sheet: _Cells) -> bool:
    return any(signs.is_entry(entry) for row in sheet.rows for entry in row)


def _is_data(rows: list[list[str]]) -> bool:
    """Whether fewer than half of the filled cells hold words."""
    entries = [entry for row in rows for entry in row if entry]
    words = [entry for entry in entries if _is_word(entry)]
    return 2 * len(words) < len(entries)


def _is_word(entry: str) -> bool:
    return len(entry) > _LONGEST_LABEL and any(map(str.isalpha, entry))
