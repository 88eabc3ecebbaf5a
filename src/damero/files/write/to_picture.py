"""A report as a picture: SVG, PNG, GIF, PDF or TeX."""

import re
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import BinaryIO
from unicodedata import normalize

import numpy as np

from damero import locale
from damero.draw import diagram, layout, overview, pages, svg, tex, typeface
from damero.draw.scene import Scene, Tracer, contents, frames
from damero.draw.shapes import Picture, in_black
from damero.draw.text import with_carets
from damero.files.report import MARKS_STAMP, Report, Table
from damero.files.write.to_table import table_rows
from damero.files.write.to_text import step_sentences
from damero.model import limits
from damero.model.budget import watcher
from damero.model.cell import Cell, Notation, as_cells
from damero.model.notes import InputError, Note, quoted, worded

_MOST_SENTENCES = 8
_MOST_FRAMES = 300
_SLIDES_AT_EACH_END = 100
_COMMAND_LINE = re.compile(r'--[a-z]|["«:] ?damero [a-z]')
_FRACTION = re.compile(r" ?([0-9]+)/([0-9]+)")


def _for_a_picture(notes: Sequence[Note], notation: Notation) -> list[str]:
    """Sentences that name no command or option, since a picture is seen far from any terminal."""
    with locale.preferring("on-page"):
        title, *others = [worded(note, notation) for note in notes] or [""]
    return [title, *(sentence for sentence in others if not _COMMAND_LINE.search(sentence))]


def _captions(report: Report) -> tuple[str, list[str]]:
    """The title, and the sentences to go below the board."""
    notes = [part for part in (*report.above, *report.below) if isinstance(part, Note)]
    if report.is_for_pupils:
        notes = [note for note in notes if note is not report.seed_line]
    title, *sentences = _for_a_picture(notes, report.notation)
    if report.title:
        title = worded(report.title, report.notation)
    if len(sentences) > _MOST_SENTENCES:
        sentences = [*sentences[: _MOST_SENTENCES - 2], "…", sentences[-1]]
    if report.scene and overview.is_shaded(report.scene):
        sentences.append(Note("shading").message)
    sentences = list(map(with_carets, sentences))  # the font lacks most superscripts
    return title[:1].upper() + title[1:], sentences


def _table_texts(report: Report) -> list[list[str]] | None:
    """The rows of a report that is a table and has no board."""
    if report.scene or report.drawing or not isinstance(report.data, Table):
        return None
    return [list(map(str, row)) for row in table_rows(report.data, report.notation)]


def _stamp(report: Report) -> str:
    """What a picture's file says of itself, out of sight."""
    is_of_marks = isinstance(report.data, Table) and report.data.is_of_marks
    return MARKS_STAMP if is_of_marks else ""


def picture(report: Report) -> Picture:
    """The report's drawing, pages, table or boards, as shapes."""
    if report.drawing:
        return report.drawing()
    if report.paper:
        return layout.tiled(pages.pages(report.paper(), cropped=True))
    title, sentences = _captions(report)
    if rows := _table_texts(report):
        return layout.table(title, rows)
    scenes = [scene for scene in (report.scene, report.beside) if scene]
    drawn = layout.compose(scenes, title, sentences)
    if report.scene and report.scene.is_outline:
        return drawn._replace(shapes=list(filter(None, map(in_black, drawn.shapes))))
    return drawn


def as_svg(report: Report) -> str:
    """The report's picture as an SVG document."""
    return svg.paint(picture(report))


def as_tex(report: Report) -> str:
    """The report as a TeX file: a table if it is only numbers, and otherwise TikZ."""
    if report.paper:
        return tex.pages(pages.pages(report.paper()))
    title, sentences = _captions(report)
    if rows := _table_texts(report):
        return tex.table(title, [list(map(tex.escaped, row)) for row in rows], [])
    if report.scene and not report.beside and _is_a_table(report.scene):
        return tex.table(title, _entries(report.scene), sentences)
    return tex.tikz(picture(report))


def _is_a_table(scene: Scene) -> bool:
    """Whether a scene is just numbers in a grid, which are easier to edit as a table."""
    has_drawing = scene.chequered or scene.piece or scene.fills or scene.borders or len(scene.line)
    return not has_drawing and scene.longest_side <= diagram.MOST_SIDE


def _entries(scene: Scene) -> list[list[str]]:
    shown = contents(scene)
    bold = {*as_cells(scene.given), *scene.faults}

    def entry(cell: Cell) -> str:
        text = str(shown.get(cell, r"\phantom{00}")).replace("-", "$-$")
        text = _FRACTION.sub(r"$\\frac{\1}{\2}$", text).replace("$$", "")
        return f"\\textbf{{{text}}}" if cell in bold else text

    return [[entry(Cell(row, col)) for col in range(scene.cols)] for row in range(scene.rows)]


def _of_steps(
    report: Report, start: Scene, chosen: Collection[int]
) -> Iterator[tuple[int, Picture]]:
    """Pictures of one size for the chosen steps, which are counted from 0, each after its step.

    If the time that the user allowed runs out, only the last step follows, with a warning.
    """
    title, _ = _captions(report)

    deadline, last, shown = time.monotonic() + watcher().seconds_for_steps, max(chosen), 0
    with locale.preferring("on-page"):
        told = {at: step_sentences(at + 1, report.steps[at], report.notation) for at in chosen}

    def scenes(trace: Tracer | None) -> Iterator[tuple[int, Scene]]:
        every = enumerate(frames(start, report.steps, trace))
        return ((index, scene) for index, (_, scene) in every if index in told)

    sizes = [layout.room_for(scene, title, told[index]) for index, scene in scenes(None)]
    room = max(width for width, _ in sizes), max(height for _, height in sizes)
    for index, scene in scenes(report.trace):
        if time.monotonic() < deadline or index == last:
            watcher().progress(shown, len(chosen))
            shown += 1
            yield index, layout.compose([scene], title, told[index], room)
    if shown < len(chosen):
        watcher().warn(Note("pictures-cut", count=len(chosen) - shown))


def _write_svg(report: Report, file: BinaryIO) -> None:
    drawn = picture(report)
    _warn_of_several_pages(report, drawn)
    file.write(svg.paint(drawn).encode(errors="replace"))
    if stamp := _stamp(report):
        file.write(f"<!-- {stamp} -->\n".encode())


def _write_tex(report: Report, file: BinaryIO) -> None:
    _warn_of_lost_letters(report, tex.can_set)
    if stamp := _stamp(report):
        file.write(f"% {stamp}\n".encode())
    file.write(as_tex(report).encode(errors="replace"))


def _write_png(report: Report, file: BinaryIO) -> None:
    from damero.draw import raster  # Pillow is slow to import

    _warn_of_lost_letters(report, typeface.has)
    drawn = picture(report)
    if report.paper and drawn.width * drawn.height > limits.PICTURE_PIXELS.most:
        raise InputError("too-many-pages")
    _warn_of_several_pages(report, drawn)
    raster.png(drawn, file, _stamp(report))


def _write_gif(report: Report, file: BinaryIO) -> None:
    from damero.draw import raster  # Pillow is slow to import

    if not report.scene or not report.steps:
        raster.gif([(picture(report), 0)], file, comment=_stamp(report))
        return
    # Of very many steps, an even sample is shown.
    chosen = set(
        np.linspace(0, len(report.steps) - 1, _MOST_FRAMES).round().astype(np.int64).tolist()
    )
    pictures = _of_steps(report, report.scene, chosen)
    raster.gif(((one, len(report.steps[at].note.message)) for at, one in pictures), file)


def _write_pdf(report: Report, file: BinaryIO) -> None:
    from damero.draw import pdf  # ReportLab is slow to import

    _warn_of_lost_letters(report, typeface.has)
    if report.paper:
        pdf.pages(pages.pages(report.paper()), file)
    elif report.scene and report.steps:
        slides = _of_steps(report, report.scene, _slides_of(len(report.steps)))
        pdf.pages((slide for _, slide in slides), file)
    else:
        pdf.pages([picture(report)], file, _stamp(report))


def _slides_of(count: int) -> Collection[int]:
    """Every step; or past the limit, the first and the last, with a warning."""
    if count <= limits.SLIDES.most:
        return range(count)
    watcher().warn(Note("slides-left-out", total=count, shown=_SLIDES_AT_EACH_END))
    return {*range(_SLIDES_AT_EACH_END), *range(count - _SLIDES_AT_EACH_END, count)}


def _warn_of_several_pages(report: Report, drawn: Picture) -> None:
    """A picture has all the pages side by side, which is no way to print a sheet."""
    printed = report.paper() if report.paper else None
    if printed and not printed.parts[0].is_gallery and drawn.width > printed.style.size.width:
        watcher().warn(Note("several-pages"))


def _warn_of_lost_letters(report: Report, can_draw: Callable[[str], bool]) -> None:
    """A paper's title is the user's own, and may be in any alphabet."""
    title = normalize("NFC", report.paper().title) if report.paper else ""
    lost = [letter for letter in dict.fromkeys(title) if not can_draw(letter)]
    if lost:
        watcher().warn(Note("lost-letters", letters=quoted("".join(lost))))


WRITERS: dict[str, Callable[[Report, BinaryIO], None]] = {
    "svg": _write_svg,
    "tex": _write_tex,
    "png": _write_png,
    "gif": _write_gif,
    "pdf": _write_pdf,
}
