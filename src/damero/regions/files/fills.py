"""A puzzle that is painted in a spreadsheet: the colours with which its cells are filled."""

import colorsys
import io
import zipfile
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, TypeAlias
from xml.etree import ElementTree

from openpyxl.styles.colors import COLOR_INDEX

from damero.files.read import signs, workbook
from damero.files.read.blocks import Extent
from damero.files.read.forms import Reading
from damero.files.read.origin import ContentError
from damero.model import limits
from damero.model.notes import Note
from damero.regions.files.signs import count_off

_WHITE = "#ffffff"  # which a cell with no fill is too
_LEAST_SIDE = 3
_STYLES = "xl/styles.xml"
_BOARD_SHARE = 0.75  # of a sheet's coloured cells; the rest may be a title or a legend
# A theme's colours, in the order in which cells number them.
_THEME_SLOTS = (
    "lt1",
    "dk1",
    "lt2",
    "dk2",
    *(f"accent{n}" for n in range(1, 7)),
    "hlink",
    "folHlink",
)


_Place: TypeAlias = tuple[int, int]  # a cell's row and column
_Colours: TypeAlias = list[list[str]]  # as #rrggbb


class _Painted(NamedTuple):
    """One worksheet."""

    colours: dict[_Place, str]  # all but white
    ruled: set[_Place]  # the cells with borders, or with any fill
    bordered: set[_Place]
    texts: dict[_Place, str]

    def within(self, extent: Extent) -> _Colours:
        rows, cols = range(extent.top, extent.bottom), range(extent.left, extent.right)
        return [[self.colours.get((row, col), _WHITE) for col in cols] for row in rows]

    def without_headings(self, extent: Extent) -> Extent:
        """The extent without a title in its top row, or labels along its top and its left."""
        top, bottom, left, right = extent

        def along(row: int, first: int) -> list[str]:
            return [self.texts.get((row, col), "") for col in range(first, right)]

        if extent.height > extent.width and signs.has_word(" ".join(along(top, left))):
            top += 1
        if count_off(along(top, left)) or count_off(along(top, left + 1)):
            below = [self.texts.get((row, left), "") for row in range(top + 1, bottom)]
            if count_off(below):
                return Extent(top + 1, bottom, left + 1, right)
            if bottom - top > extent.width:
                top += 1
        return Extent(top, bottom, left, right)


def painted_board(data: bytes) -> tuple[Reading[_Colours] | None, bool]:
    """The fills that are most like a board, if any are; and whether anything is written."""
    with workbook.opened(data):
        sheets = workbook.worksheets_of(data, with_formulas=False)
        palette = _indexed_colours(data)
        painted = [_painted(sheet, palette) for sheet in sheets if sheet.sheet_state == "visible"]
    boards = [board for sheet in painted for board in _boards(sheet)]
    if len(boards) > 1:
        raise ContentError("several", count=len(boards))
    return boards[0] if boards else None, any(sheet.texts for sheet in painted)


def _painted(sheet: Any, palette: Sequence[str]) -> _Painted:
    theme = _theme_colours(sheet.parent)
    found = _Painted({}, set(), set(), {})
    for down, row in enumerate(workbook.rows_of(sheet)):
        for across, cell in enumerate(row):
            if cell.value is not None:
                found.texts[down, across] = str(cell.value).strip()
            if workbook.is_ruled(cell):
                found.ruled.add((down, across))
                if workbook.has_border(cell):
                    found.bordered.add((down, across))
                code = _fill_of(cell.fill, theme, palette)
                if code != _WHITE:
                    found.colours[down, across] = code
    return found


def _indexed_colours(data: bytes) -> Sequence[str]:
    """The palette of the colours that cells give by number: the workbook's own, or Excel's."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if _STYLES not in archive.namelist():
            return COLOR_INDEX
        styles = ElementTree.fromstring(archive.read(_STYLES))
    own = [colour.attrib["rgb"] for colour in styles.iterfind("{*}colors/{*}indexedColors/*")]
    return own or COLOR_INDEX


def _theme_colours(book: Any) -> list[str]:
    if not book.loaded_theme:
        return []
    scheme = ElementTree.fromstring(book.loaded_theme)
    slots = [scheme.find(f".//{{*}}clrScheme/{{*}}{slot}/*") for slot in _THEME_SLOTS]
    return [slot.get("lastClr") or slot.get("val", "") for slot in slots if slot is not None]


def _fill_of(fill: Any, theme: list[str], palette: Sequence[str]) -> str:
    if not fill.fill_type:
        return _WHITE
    is_gradient = hasattr(fill, "stop")
    colour = fill.stop[-1].color if is_gradient else fill.fgColor
    if colour.type == "rgb":
        code = colour.rgb
    elif colour.type == "theme":
        code = theme[colour.theme]
    elif colour.type == "indexed" and colour.indexed < len(palette):
        code = palette[colour.indexed]
    else:  # the system's own background
        return _WHITE
    return _tinted(code[-6:], colour.tint)


def _tinted(code: str, tint: float) -> str:
    """A tint from −1 to 1 takes a colour that share of the way to black or to white."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*(part / 255 for part in bytes.fromhex(code)))
    lightness += tint * (lightness if tint < 0 else 1 - lightness)
    parts = colorsys.hls_to_rgb(hue, lightness, saturation)
    return "#" + bytes(round(255 * part) for part in parts).hex()


def _boards(sheet: _Painted) -> list[Reading[_Colours]]:
    """The largest squares of colours, or else the one rectangle that holds them."""
    if len(set(sheet.colours.values())) < _LEAST_SIDE - 1:
        return []
    whole = workbook.extent_of(list(sheet.colours))
    assert whole is not None
    limits.SHEET_CELLS.enforce(whole.height * whole.width)
    extents = {*_connected_extents(sheet.bordered), *_connected_extents(set(sheet.colours))}
    # White fills count only as a region, since a whole sheet may be painted to hide its lines.
    for extent in _connected_extents(sheet.ruled):
        if len({code for row in sheet.within(extent) for code in row}) >= extent.height:
            extents.add(extent)
    outer_of = {sheet.without_headings(extent): extent for extent in sorted(extents, reverse=True)}
    squares = [extent for extent in outer_of if extent.height == extent.width >= _LEAST_SIDE]
    for side in sorted({square.height for square in squares}, reverse=True):
        chosen = {square: outer_of[square] for square in squares if square.height == side}
        held = [code for outer in chosen.values() for row in sheet.within(outer) for code in row]
        if len(held) - held.count(_WHITE) >= _BOARD_SHARE * len(sheet.colours):
            return [
                Reading(sheet.within(inner), () if inner == outer else (Note("read-headings"),))
                for inner, outer in chosen.items()
            ]
    return [Reading(sheet.within(whole))]


def _connected_extents(cells: set[_Place]) -> Iterator[Extent]:
    """The extent of each group of cells that are joined by their sides."""
    left = set(cells)
    while left:
        patch = [left.pop()]
        for row, col in patch:  # which grows as it is gone through
            beside = left & {(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)}
            left -= beside
            patch += beside
        extent = workbook.extent_of(patch)
        assert extent is not None
        yield extent
