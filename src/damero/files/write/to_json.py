"""A report as one JSON object, in chunks, so that a big one is never whole in memory."""

import json
from collections.abc import Iterable, Iterator, Mapping

from damero.files.report import CellList, Grid, Report
from damero.files.write.to_table import blocks
from damero.model.board import Board
from damero.model.cell import NUMBERS, Array, Cell, Notation
from damero.model.notes import Note, worded
from damero.model.scale import each
from damero.model.steps import Content, Overlay, Step


class Encoded(str):
    """A value that is JSON already."""

    @classmethod
    def of(cls, value: object, notation: Notation) -> "Encoded":
        return cls("".join(encode(value, notation)))


def chunks(report: Report, brief: bool = False) -> Iterator[str]:
    """The report's JSON in pieces. With `brief`, the bulky fields are left to a file."""
    fields: dict[str, object] = {"status": report.status}
    if report.board:
        fields["board"] = _board_fields(report.board, brief)
    fields.update(report.fields)
    if report.read_as:
        fields["read_as"] = report.read_as
    if not brief:
        fields.update(report.bulk())
    if report.steps:
        fields["steps"] = report.steps
    yield from encode(fields, report.notation)
    yield "\n"


def _board_fields(board: Board, brief: bool) -> dict[str, object]:
    fields: dict[str, object] = {"rows": board.rows, "cols": board.cols}
    if len(board.blocked) and not brief:
        fields["blocked"] = CellList(board.blocked)
    if len(board.pins) and not brief:
        fields["pins"] = CellList(board.pins)
    return fields


def encode(value: object, notation: Notation = NUMBERS) -> Iterator[str]:
    """Any value of a report as chunks of JSON, with cells counted from 1."""
    match value:
        case Encoded():
            yield value
        case CellList() | Grid():
            yield from _rows(value)
        case Cell(row, col):
            yield f"[{row + 1}, {col + 1}]"
        case Note():
            yield from encode(_note_fields(value, notation))
        case Step():
            yield from encode(_step_fields(value, notation), notation)
        case Mapping():
            yield "{"
            for position, (name, item) in enumerate(value.items()):
                yield f"{_comma_before(position)}{json.dumps(name)}: "
                yield from encode(item, notation)
            yield "}"
        case list() | tuple() | Iterator():
            yield "["
            for position, item in enumerate(value):
                yield _comma_before(position)
                yield from encode(item, notation)
            yield "]"
        case _:
            yield json.dumps(value, ensure_ascii=False)


def _comma_before(position: int) -> str:
    return ", " if position > 0 else ""


def _rows(data: CellList | Grid) -> Iterator[str]:
    yield "["
    for position, block in enumerate(blocks(data)):
        listed = _of_grid(block, data) if isinstance(data, Grid) else block
        yield _comma_before(position) + json.dumps(listed.tolist())[1:-1]
    yield "]"


def _of_grid(block: Array, grid: Grid) -> Array:
    """Some of a grid's rows as JSON has them. A blank of 0 stays 0."""
    listed = block
    if not grid.scale.is_whole:
        listed = each(grid.scale.in_json, block)
    if grid.blank not in (None, 0):
        listed = listed.astype(object)
        listed[block == grid.blank] = None
    return listed


def _note_fields(note: Note, notation: Notation) -> dict[str, object]:
    cells = {"cells": note.cells} if note.cells else {}
    answer = {} if note.answer is None else {"answer": note.answer}
    return {"code": note.code, "message": worded(note, notation), **cells, **answer}


def _step_fields(step: Step, notation: Notation) -> dict[str, object]:
    return {
        "action": step.action,
        "message": worded(step.note, notation),
        "changes": _cell_values(step.changes),
        "marks": step.marks,
        "facts": step.facts,
        **_overlay_fields(step.overlay),
    }


def _overlay_fields(overlay: Overlay) -> dict[str, object]:
    """The fields of a step's overlay that are not empty."""
    fields = {
        "shaded": overlay.shaded,
        "faults": overlay.faults,
        "line": overlay.line,
        "tags": _cell_values(overlay.tags.items()),
        "outside": overlay.terraces and _cell_values(overlay.terraces.contents.items()),
        "sums": overlay.sums and overlay.sums.totals,
    }
    return {name: value for name, value in fields.items() if value}


def _cell_values(contents: Iterable[tuple[Cell, Content | None]]) -> list[dict[str, object]]:
    return [{"cell": cell, "value": content} for cell, content in contents]
