"""A report as people read it."""

from collections.abc import Iterator, Sequence
from textwrap import wrap

from damero.core.cell import Notation, as_cells
from damero.core.notes import Note, printable, worded
from damero.draw import text
from damero.draw.scene import frames
from damero.draw.text import Style
from damero.formats.report import CellList, Report, Table
from damero.formats.write_table import table_rows

_SAMPLE_CELLS = 10
_NARROWEST, _WIDEST = 30, 130  # of a step's sentences, and of its whole line


def lines(report: Report, style: Style, brief: bool = False) -> Iterator[str]:
    """With `brief`, the board and the lists of cells are left to a file."""
    yield from _sentences(report, report.above, style, brief)
    if report.scene and not brief and report.status not in ("impossible", "unknown", "counted"):
        board = text.paint(report.scene, style)
        if board and report.beside:
            board = text.side_by_side(board, text.paint(report.beside, style) or [], style)
        if board:
            yield from ["", *board, *[""] * bool(report.below)]
        elif report.status == "found":
            yield text.plain(Note("too-big-to-print").message, style)
    yield from _sentences(report, report.below, style, brief)


def step_blocks(report: Report, style: Style) -> Iterator[list[str]]:
    """For each step, the lines of its sentence and facts beside the board as it then stands."""
    for number, (step, scene) in enumerate(
        frames(report.scene, report.steps) if report.scene else ()
    ):
        board = text.paint(scene, style, roomy=True) or []
        width = max(_NARROWEST, min(style.width, _WIDEST) - text.width_of(board) - 4)
        said = [
            text.plain(worded(note, report.notation), style) for note in (step.note, *step.facts)
        ]
        said[0] = f"{number + 1}. {said[0]}"
        wrapped = [
            line for sentence in said for line in wrap(sentence, width, subsequent_indent="  ")
        ]
        yield [*text.side_by_side(board, wrapped, style), ""]


def _sentences(
    report: Report, parts: Sequence[Note | CellList | Table], style: Style, brief: bool
) -> Iterator[str]:
    for part in parts:
        if isinstance(part, Note):
            yield text.plain(worded(part, report.notation), style)
        elif isinstance(part, Table):
            yield from (text.plain(line, style) for line in _columns(part, report.notation))
        elif not brief:
            yield text.plain(cell_line(part, report.notation, style.cells), style)


def _columns(table: Table, notation: Notation) -> Iterator[str]:
    rows = [[printable(str(entry)) for entry in row] for row in table_rows(table, notation)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def cell_line(cells: CellList, notation: Notation, most: int) -> str:
    shown = cells.pairs if len(cells.pairs) <= most else cells.pairs[:_SAMPLE_CELLS]
    return " ".join(map(notation.cell, as_cells(shown))) + " …" * (len(shown) < len(cells.pairs))
