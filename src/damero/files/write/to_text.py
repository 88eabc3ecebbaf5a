"""A report as people read it."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from textwrap import wrap
from typing import TYPE_CHECKING

from damero.draw import text
from damero.draw.scene import Scene, frames
from damero.draw.text import Style
from damero.files.report import CellList, Passage, Report, Status, Table, Verbatim
from damero.files.write.to_table import table_rows
from damero.model import limits
from damero.model.cell import Notation, as_cells
from damero.model.notes import Note, printable, worded
from damero.model.steps import Step

if TYPE_CHECKING:
    from damero.draw.paper import Panel, Paper, Part

_SAMPLE_CELLS = 10  # of a list that is too long to print
_NARROWEST_SENTENCE = 30
_WIDEST_STEP = 130  # a board and the sentences beside it
_WIDEST_PAPER, _MOST_ACROSS = 80, 3
_RULE = "_" * 24
_WITHOUT_A_BOARD = (Status.IMPOSSIBLE, Status.UNKNOWN, Status.COUNTED, Status.ESTIMATED)


def lines(report: Report, style: Style, brief: bool = False) -> Iterator[str]:
    """The whole answer. With `brief`, the board and the lists of cells are left to a file."""
    yield from passages(report.above, report.notation, style, brief)
    if report.paper and not brief:
        for part in report.paper().parts:
            heading = [part.title] if part.is_gallery else [part.code] if part.code else []
            yield from ["", *heading, *_exercises(part, style)]
        yield ""
    elif not brief and (report.shows_board or report.status not in _WITHOUT_A_BOARD):
        yield from _boards(report, style)
    yield from passages([*report.below, *how_read(report.read_as)], report.notation, style, brief)
    if not brief:
        yield from passages(report.details, report.notation, style)


def paper_lines(paper: "Paper", style: Style) -> Iterator[str]:
    """The text of all that a paper's pages would show."""
    for number, part in enumerate(paper.parts):
        yield from ["", ""] if number else []
        yield "   ".join(filter(None, (printable(part.title), part.code)))
        if part.blanks:
            yield from ["", "   ".join(f"{word} {_RULE}" for word in part.blanks)]
        yield from ["", *_exercises(part, style)]
        if any(panel.working for panel in part.panels):
            yield from ["", Note("paper.working").message, *working_lines(part)]
    if paper.footer:
        yield from ["", paper.footer]


def working_lines(part: "Part") -> Iterator[str]:
    """The steps of each of a part's panels, under its heading."""
    yield Note("paper.cells").message
    for panel in part.panels:
        if panel.working:
            yield from ["", panel.heading]
            yield from (f"{number}. {step}" for number, step in enumerate(panel.working, 1))


def _exercises(part: "Part", style: Style) -> Iterator[str]:
    """The instructions, and then the panels in rows."""
    width = min(style.width, _WIDEST_PAPER)
    yield from wrap(text.plain(part.instructions, style), width)
    blocks = [_panel(panel, style) for panel in part.panels]
    each = max(map(text.width_of, blocks), default=0) + 2 * text.GUTTER
    across = max(1, min(_MOST_ACROSS, width // each))
    for first in range(0, len(blocks), across):
        yield ""
        for parts in zip_longest(*blocks[first : first + across], fillvalue=""):
            yield "".join(part.ljust(each) for part in parts).rstrip()


def _panel(panel: "Panel", style: Style) -> list[str]:
    scene = panel.scene._replace(fills={})
    has_sums = scene.margins is not None and any(one.text for one in scene.margins.every())
    board = text.paint(scene, Style(ascii=style.ascii), roomy=has_sums) or []
    box = []
    if panel.box:
        label, content = panel.box
        box = [
            f"{label} {content or '___'}" if label.endswith("?") else f"{label}: {content or '?'}"
        ]
    heading = [panel.heading] if panel.heading else []
    return [text.plain(line, style) for line in (*heading, *board, *box)]


def how_read(read_as: Sequence[Note]) -> list[Note]:
    """The sentence on what was assumed of the input, if anything was."""
    return [Note("read-as", notes=joined(read_as))] if read_as else []


def joined(notes: Sequence[Note]) -> str:
    """Several notes as the clauses of one sentence."""
    return "; ".join(note.message for note in notes)


def _boards(report: Report, style: Style) -> Iterator[str]:
    if report.scene is None:
        return
    board = text.paint(report.scene, style)
    if board is None:
        if report.status is Status.FOUND:
            yield text.plain(Note("too-big-to-print").message, style)
        return
    if report.beside:
        board = text.side_by_side(board, text.paint(report.beside, style) or [], style)
    yield ""
    yield from board
    if report.below or report.read_as:
        yield ""


def step_blocks(report: Report, style: Style) -> Iterator[list[str]]:
    """The lines of each step: its sentence and facts, beside the board as it then stands."""
    start = report.scene or Scene(0, 0)  # a sheet's exercises may be on different boards
    is_drawn = 0 < start.longest_side <= limits.STEPS_SIDE.most
    for number, (step, scene) in enumerate(frames(start, report.steps, report.trace), 1):
        board = (text.paint(scene, style, roomy=True) if is_drawn else None) or []
        room = min(style.width, _WIDEST_STEP) - text.width_of(board) - text.GUTTER
        width = max(_NARROWEST_SENTENCE, room)
        wrapped = []
        for sentence in step_sentences(number, step, report.notation):
            wrapped += wrap(text.plain(sentence, style), width, subsequent_indent="  ")
        yield [*text.side_by_side(board, wrapped, style), ""]


def step_sentences(number: int, step: Step, notation: Notation) -> list[str]:
    """A step's own sentence after its number, and then its facts."""
    facts = [worded(fact, notation) for fact in step.facts]
    return [f"{number}. {worded(step.note, notation)}", *facts]


def passages(
    parts: Sequence[Passage], notation: Notation, style: Style, brief: bool = False
) -> Iterator[str]:
    """The lines of some sentences, tables, boards and lists of cells."""
    for part in parts:
        if isinstance(part, Note):
            yield text.plain(worded(part, notation), style)
        elif isinstance(part, Table):
            yield from (text.plain(line, style) for line in _columns(part, notation))
        elif isinstance(part, Verbatim):
            yield from part.lines
        elif isinstance(part, Scene):
            yield from [] if brief else text.paint(part, style) or []
        elif not brief:
            yield text.plain(_cell_line(part, notation, style.cells), style)


def _columns(table: Table, notation: Notation) -> Iterator[str]:
    rows = [[printable(str(entry)) for entry in row] for row in table_rows(table, notation)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def _cell_line(cells: CellList, notation: Notation, most: int) -> str:
    if len(cells.pairs) <= most:
        return " ".join(map(notation.cell, as_cells(cells.pairs)))
    return " ".join(map(notation.cell, as_cells(cells.pairs[:_SAMPLE_CELLS]))) + " …"
