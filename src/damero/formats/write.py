"""Write a report in the format that a file's extension names."""

from collections.abc import Iterable
from pathlib import Path
from typing import BinaryIO

from damero.core.atomic import replacing, require_writable
from damero.core.notes import InputError
from damero.draw.text import Style
from damero.formats import write_json, write_table, write_text
from damero.formats.report import CellList, Grid, Report

DATA_FORMATS = ("txt", "csv", "npy", "xlsx")  # these hold a solution, so there must be one
PICTURE_FORMATS = ("tex", "svg", "png", "gif")
FORMATS = ("json", *DATA_FORMATS, *PICTURE_FORMATS)
_BOARD_FILE_SIDE = 100


def format_of(path: Path, allowed: Iterable[str] = FORMATS) -> str:
    extension = path.suffix.lower().removeprefix(".")
    if extension not in allowed:
        raise InputError("bad-format", file=path, formats=list(allowed))
    return extension


def prepare(path: Path, allowed: Iterable[str] = FORMATS) -> None:
    """Refuse a file that could not be written, before the long work."""
    format_of(path, allowed)
    require_writable(path)


def write(report: Report, path: Path) -> bool:
    """False, with any old file left as it was, if there is nothing that the format can hold."""
    kind = format_of(path)
    if report.data is None and kind in DATA_FORMATS:
        return False
    with replacing(path) as file:
        dump(report, kind, file)
    return True


def dump(report: Report, kind: str, file: BinaryIO) -> None:
    chunks: Iterable[str] = ()
    if kind in PICTURE_FORMATS:
        from damero.formats import write_picture

        if kind in ("png", "gif"):
            return (write_picture.png if kind == "png" else write_picture.gif)(report, file)
        chunks = [(write_picture.as_svg if kind == "svg" else write_picture.as_tex)(report)]
    elif kind == "json":
        chunks = write_json.chunks(report)
    elif kind == "txt":
        chunks = _txt(report)
    elif kind == "csv" and report.data is not None:
        chunks = write_table.comma_separated(report.data, report.notation)
    elif kind == "xlsx" and report.data is not None:
        return write_table.xlsx(report.data, report.notation, file)
    elif isinstance(report.data, CellList | Grid):
        return write_table.npy(report.data, file)
    else:
        raise InputError("not-an-array")
    return file.writelines(chunk.encode(errors="replace") for chunk in chunks)


def _txt(report: Report) -> Iterable[str]:
    scene, data = report.scene, report.data
    if isinstance(data, CellList) and scene and len(scene.queens):
        small = max(scene.board.rows, scene.board.cols) <= _BOARD_FILE_SIDE
        return write_table.board_file(scene) if small else write_table.aligned(data)
    if isinstance(data, CellList | Grid):
        return write_table.aligned(data)
    return (line + "\n" for line in write_text.lines(report, Style()))
