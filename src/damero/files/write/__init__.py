"""Write a report in the format that a file's extension names.

`write` checks the format, and `dump` hands the report to `to_text`, `to_json`, `to_table` (txt, csv
and npy), `to_xlsx` with its `handout`, or `to_picture`. `to_list` writes solutions as they come.
`recognise` tells whether a file that is about to be replaced is one that damero wrote.
"""

from collections.abc import Iterable
from pathlib import Path
from typing import BinaryIO

from damero.backends import memory
from damero.backends.atomic import replacing, require_writable
from damero.draw.text import Style
from damero.files.report import CellList, Grid, Report, Table
from damero.files.write import to_json, to_table, to_text
from damero.model import limits
from damero.model.board import Board
from damero.model.budget import watcher
from damero.model.notes import InputError, Note

DATA_FORMATS = ("txt", "csv", "npy", "xlsx")  # these hold a solution, so there must be one
PICTURE_FORMATS = ("tex", "svg", "png", "gif", "pdf")
SLIDES_FORMAT = "pdf"
STEP_FORMATS = ("gif", SLIDES_FORMAT)  # these show each step, if there are any
PAPER_FORMATS = ("pdf", "svg", "png", "tex", "xlsx", "txt", "json")
FORMULA_FORMATS = ("cnf", "dimacs")
PROOF_FORMATS = ("drup", "drat", "rup", "proof", "txt")
TABLE_FORMATS = ("txt", "csv", "xlsx", "json")
PLOT_FORMATS = (*TABLE_FORMATS, "svg", "png", "pdf", "tex")
FORMATS = ("json", *DATA_FORMATS, *PICTURE_FORMATS)
_BOARD_FILE_SIDE = 100
_BYTES_A_DRAWN_CELL = 8


def extension_of(path: Path) -> str:
    """A file's extension, in lower case and without its dot."""
    return path.suffix.lower().removeprefix(".")


def format_of(path: Path, allowed: Iterable[str] = FORMATS) -> str:
    """The format that a file's extension names, which must be one of those allowed."""
    extension = extension_of(path)
    if extension not in allowed:
        raise InputError("bad-format", file=path, formats=list(allowed))
    return extension


def prepare(path: Path, allowed: Iterable[str] = FORMATS) -> None:
    """Refuse a file that could not be written, before the long work."""
    format_of(path, allowed)
    require_writable(path)


def write(report: Report, path: Path) -> bool:
    """Write the file and return True, or False if its format needs a solution and there is none."""
    kind = format_of(path, PAPER_FORMATS if report.paper else FORMATS)
    if report.data is None and report.paper is None and kind in DATA_FORMATS:
        return False
    with replacing(path) as file:
        dump(report, kind, file)
    if kind == "json" and report.is_for_pupils:
        watcher().notice(Note("holds-answers", file=path))
    return True


def verbatim(text: str, path: Path) -> None:
    """Write a text just as it is."""
    with replacing(path) as file:
        _put([text], file)


def dump(report: Report, kind: str, file: BinaryIO) -> None:
    """Write a report to an open file, in one of the `FORMATS`."""
    data = report.data
    if kind in PICTURE_FORMATS:
        from damero.files.write import to_picture  # most commands draw nothing

        to_picture.WRITERS[kind](report, file)
    elif kind == "json":
        _put(to_json.chunks(report), file)
    elif isinstance(data, Board) and not report.paper:
        _draw(data, kind, file)
    elif kind == "txt":
        _put(_txt(report), file)
    elif kind == "csv" and isinstance(data, CellList | Grid | Table):
        _put(to_table.comma_separated(data, report.notation), file)
    elif kind == "xlsx":
        from damero.files.write import to_xlsx  # openpyxl is slow to import

        to_xlsx.of_report(report, file)
    elif isinstance(data, CellList | Grid):
        to_table.npy(data, file)
    else:
        raise InputError("not-an-array")


def _draw(board: Board, kind: str, file: BinaryIO) -> None:
    """Write a board with a sign for each cell, and a queen on each pin."""
    if kind == "npy":
        raise InputError("not-an-array")
    (limits.SHEET_CELLS if kind == "xlsx" else limits.CELLS).enforce(board.rows * board.cols)
    memory.require(_BYTES_A_DRAWN_CELL * board.rows * board.cols)
    if kind == "xlsx":
        from damero.files.write import to_xlsx

        limits.SHEET_ROWS.enforce(board.rows)
        limits.SHEET_COLUMNS.enforce(board.cols)
        to_xlsx.of_rows(to_table.board_rows(board, board.pins), file)
    else:
        _put(to_table.board_file(board, board.pins, "," if kind == "csv" else ""), file)


def _put(chunks: Iterable[str], file: BinaryIO) -> None:
    file.writelines(chunk.encode(errors="replace") for chunk in chunks)


def _txt(report: Report) -> Iterable[str]:
    data = report.data
    if report.paper:
        return (line + "\n" for line in to_text.paper_lines(report.paper(), Style()))
    if isinstance(data, CellList) and data.board and _fits_a_file(data.board):
        return to_table.board_file(data.board, data.pairs)
    if isinstance(data, CellList | Grid):
        return to_table.aligned(data)
    return (line + "\n" for line in to_text.lines(report, Style()))


def _fits_a_file(board: Board) -> bool:
    return max(board.rows, board.cols) <= _BOARD_FILE_SIDE
