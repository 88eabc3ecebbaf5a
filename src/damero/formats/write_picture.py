"""A report as a picture: SVG, PNG, GIF or TeX."""

from typing import BinaryIO

import numpy as np

from damero.core.cell import Cell, as_cells
from damero.core.notes import Note, worded
from damero.draw import diagram, overview, page, svg, tex
from damero.draw.scene import Scene, contents, frames
from damero.draw.shapes import Picture
from damero.formats.report import Report, Table
from damero.formats.write_table import table_rows

_MOST_SENTENCES = 8
_MOST_FRAMES = 300


def _captions(report: Report) -> tuple[str, list[str]]:
    notes = [part for part in (*report.above, *report.below) if isinstance(part, Note)]
    title, *sentences = [worded(note, report.notation) for note in notes] or [""]
    if report.title:
        title = worded(report.title, report.notation)
    if len(sentences) > _MOST_SENTENCES:
        sentences[_MOST_SENTENCES - 2 : -1] = ["…"]
    if report.scene and overview.is_shaded(report.scene):
        sentences.append(Note("shading").message)
    return title[:1].upper() + title[1:], sentences


def picture(report: Report) -> Picture:
    title, sentences = _captions(report)
    if not report.scene and isinstance(report.data, Table):
        rows = table_rows(report.data, report.notation)
        return page.table(title, [list(map(str, row)) for row in rows])
    scenes = [scene for scene in (report.scene, report.beside) if scene]
    return page.compose(scenes, title, sentences)


def as_svg(report: Report) -> str:
    return svg.paint(picture(report))


def as_tex(report: Report) -> str:
    scene, (title, sentences) = report.scene, _captions(report)
    if not scene and isinstance(report.data, Table):
        rows = table_rows(report.data, report.notation)
        return tex.table(title, [[tex.escaped(str(entry)) for entry in row] for row in rows], [])
    if scene and not (scene.chequered or report.beside) and scene.board.rows <= diagram.MOST_SIDE:
        return tex.table(title, _entries(scene), sentences)
    return tex.tikz(picture(report))


def _entries(scene: Scene) -> list[list[str]]:
    shown, bold = contents(scene), {*as_cells(scene.given), *scene.faults}

    def entry(cell: Cell) -> str:
        text = str(shown.get(cell, r"\phantom{00}")).replace("-", "$-$")
        return f"\\textbf{{{text}}}" if cell in bold else text

    order = range(scene.board.rows)
    return [[entry(Cell(row, col)) for col in order] for row in order]


def png(report: Report, file: BinaryIO) -> None:
    from damero.draw import raster

    raster.png(picture(report), file)


def gif(report: Report, file: BinaryIO) -> None:
    """An animation if there are steps. Of very many steps, an even sample is shown."""
    from damero.draw import raster

    title, pictures = _captions(report)[0], []
    if report.scene and report.steps:
        chosen = set(np.linspace(0, len(report.steps) - 1, _MOST_FRAMES).round().tolist())
        for number, (step, scene) in enumerate(frames(report.scene, report.steps)):
            if number in chosen:
                said = [worded(note, report.notation) for note in (step.note, *step.facts)]
                pictures.append(
                    page.compose([scene], title, [f"{number + 1}. {said[0]}", *said[1:]])
                )
    raster.gif(pictures or [picture(report)], file)
