"""Read a map of regions from text, JSON, an array, a workbook or a screenshot.

1. `read` tells by the bytes which kind a file is.
2. `written` finds the rows in a text or a sheet, `listed` in lists and JSON,
   `fills` in a sheet's colours, and `damero.files.screenshot` in a picture.
3. `signs` turns the square of letters, numbers or colours into regions.

`lettered` is for answers: it redraws a map with queens on it as a board of `.` and `Q`.
"""

from pathlib import Path

from damero.files.read import bulk, source
from damero.files.read.forms import Reading
from damero.files.read.origin import ContentError, Origin
from damero.model import limits
from damero.model.cell import Array
from damero.model.notes import InputError, Note, printable
from damero.regions.files import listed, signs, written
from damero.regions.region_map import RegionMap


def read(path: Path) -> Reading[RegionMap]:
    """The map of regions in a file of any kind."""
    name = printable(str(path))
    data = source.bytes_of(path)
    with Origin(name).naming_errors():
        if source.is_workbook(data):
            return _of_workbook(name, data)
        if source.is_binary(data) and (pixels := _decoded(data)) is not None:
            return of_pixels(pixels)
        limits.REGIONS_BYTES.enforce(len(data))
        return of_values(source.of_bytes(name, data))


def of_values(content: source.Source) -> Reading[RegionMap]:
    """The map of regions in a text, a sheet's values, JSON or an array."""
    if content.sheet is not None:
        found = written.of_sheet(content.sheet.rows)
        return Reading(found.value, (*content.sheet.notes, *found.notes))
    if arrays := content.arrays():
        return listed.of_values(content.only(arrays))
    return listed.of_values(content.text if content.json is None else content.json)


def _decoded(data: bulk.Bytes) -> Array | None:
    from damero.files.screenshot import decode  # Pillow is slow to import

    return decode.decoded(bytes(data))


def of_pixels(pixels: Array) -> Reading[RegionMap]:
    """The map of regions in a screenshot, given as RGB pixels."""
    from damero.files.screenshot import detect  # most puzzles come as text

    seen = detect.colours_in(pixels)
    codes = [[f"#{bytes(cell).hex()}" for cell in row] for row in seen.value.tolist()]
    regions = signs.regions_of(codes).value
    return Reading(regions, (Note("read-colours.picture", side=regions.side), *seen.notes))


def _of_workbook(name: str, data: bulk.Bytes) -> Reading[RegionMap]:
    """The map in a workbook's fills, or else in its text. If each is a map, they must agree."""
    from damero.regions.files import fills  # openpyxl is slow to import

    painted, has_writing = fills.painted_board(bytes(data))
    if painted is None:
        if not has_writing:
            raise ContentError("no-regions.painted")
        return of_values(source.of_bytes(name, data))
    try:
        by_signs = of_values(source.of_bytes(name, data))
    except InputError:  # then what is written is a title, or the player's marks
        by_signs = None
    try:
        regions = signs.regions_of(painted.value).value
    except ContentError:
        if by_signs is None:
            raise
        return Reading(by_signs.value, (*by_signs.notes, Note("read-no-fills")))
    if by_signs is not None:
        if by_signs.value.owners != regions.owners:
            raise ContentError("fills-and-signs")
        regions = RegionMap(regions.owners, by_signs.value.tags, regions.colours)
    return Reading(regions, (Note("read-colours.fills", side=regions.side), *painted.notes))
