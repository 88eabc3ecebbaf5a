"""A puzzle that is painted in a spreadsheet: the colours with which its cells are filled."""

import colorsys
from collections.abc import Iterator
from typing import Any, NamedTuple
from xml.etree import ElementTree

from damero.core import limits
from damero.reading import workbook
from damero.reading.blocks import Extent
from damero.reading.origin import ContentError

_WHITE = "#ffffff"  # which a cell with no fill is too
_LEAST_SIDE = 3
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


class _Painted(NamedTuple):
    """One worksheet. Its cells are pairs of a row and a column."""

    colours: dict[tuple[int, int], str]  # all but white
    ruled: set[tuple[int, int]]  # those with borders, or with any fill

    def within(self, extent: Extent) -> list[list[str]]:
        rows, cols = range(extent.top, extent.bottom), range(extent.left, extent.right)
        return [[self.colours.get((row, col), _WHITE) for col in cols] for row in rows]


def painted_board(data: bytes) -> list[list[str]] | None:
    """The colours of what is most like a board, as #rrggbb; or None if there are too few."""
    with workbook.opened(data):
        sheets = workbook.worksheets_of(data, with_formulas=False)
        painted = [_painted(sheet) for sheet in sheets if sheet.sheet_state == "visible"]
    boards = [board for sheet in painted for board in _boards(sheet)]
    if len(boards) > 1:
        raise ContentError("several", count=len(boards))
    return boards[0] if boards else None


def _painted(sheet: Any) -> _Painted:
    theme = _theme_colours(sheet.parent)
    found = _Painted({}, set())
    for down, row in enumerate(workbook.rows_of(sheet)):
        for across, cell in enumerate(row):
            if hasattr(cell, "row") and cell.has_style and workbook.is_ruled(cell):
                found.ruled.add((down, across))
                code = _fill_of(cell.fill, theme, sheet.parent._colors)
                if code != _WHITE:
                    found.colours[down, across] = code
    return found


def _theme_colours(book: Any) -> list[str]:
    if not book.loaded_theme:
        return []
    scheme = ElementTree.fromstring(book.loaded_theme)
    slots = [scheme.find(f".//{{*}}clrScheme/{{*}}{slot}/*") for slot in _THEME_SLOTS]
    return [slot.get("lastClr") or slot.get("val", "") for slot in slots if slot is not None]


def _fill_of(fill: Any, theme: list[str], indexed: Any) -> str:
    if not fill.fill_type:
        return _WHITE
    colour = (
        fill.stop[0].color if hasattr(fill, "stop") else fill.fgColor
    )  # of a gradient, its first
    if colour.type == "rgb":
        code = colour.rgb
    elif colour.type == "theme":
        code = theme[colour.theme]
    elif colour.type == "indexed" and colour.indexed < len(indexed):
        code = indexed[colour.indexed]
    else:  # the system's own ground
        return _WHITE
    return _tinted(code[-6:], colour.tint)


def _tinted(code: str, tint: float) -> str:
    """A tint from −1 to 1 takes a colour that share of the way to black or to white."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*(part / 255 for part in bytes.fromhex(code)))
    lightness += tint * (lightness if tint < 0 else 1 - lightness)
    parts = colorsys.hls_to_rgb(hue, lightness, saturation)
    return "#" + bytes(round(255 * part) for part in parts).hex()


def _boards(sheet: _Painted) -> list[list[list[str]]]:
    """The largest squares of colours, or else the one rectangle that holds them."""
    if len(set(sheet.colours.values())) < _LEAST_SIDE - 1:
        return []
    whole = workbook.extent_of(list(sheet.colours))
    assert whole is not None
    limits.SHEET_CELLS.enforce(whole.height * whole.width)
    extents = {whole, *_patches(sheet.ruled), *_patches(set(sheet.colours))}
    squares = [extent for extent in extents if extent.height == extent.width >= _LEAST_SIDE]
    for side in sorted({square.height for square in squares}, reverse=True):
        boards = [sheet.within(square) for square in squares if square.height == side]
        coloured = sum(code != _WHITE for board in boards for row in board for code in row)
        if coloured >= _BOARD_SHARE * len(sheet.colours):
            return boards
    return [sheet.within(whole)]


def _patches(cells: set[tuple[int, int]]) -> Iterator[Extent]:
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
