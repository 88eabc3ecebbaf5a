"""Read where queens stand, from any file that can say so: answers to check, or cells to pin.

Beside the forms of `marks`, these are CSPLib's instances, and our own answers and lists.
"""

import re
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from damero.core.board import Board
from damero.core.cell import Array, as_pairs, distinct
from damero.core.notes import Note
from damero.formats import write_list
from damero.reading import boards, cells, csplib, drawings, marks, values
from damero.reading.blocks import Block
from damero.reading.cells import Cells
from damero.reading.forms import Fit, Form, Reading, two_readings
from damero.reading.meanings import Purpose
from damero.reading.source import Source

JSON_FIELD = "queens"
LEAST_FULL = 4  # no smaller board holds a queen in each row, but that of one cell
_PLACEMENT_LINE = re.compile(r"(?:\(\d{1,18},\d{1,18}\)(?: (?=\()|$)){2,}+")  # (1,2) (2,4) (3,1)
_NUMBER = re.compile(r"\d+")


class Told(NamedTuple):
    """What the options say of a file's queens."""

    board: Board | None = None
    queens: int | None = None
    base: int | None = None


def placements(source: Source, purpose: Purpose, told: Told) -> Reading[list[Cells]]:
    """Each placement in a file. Their numbers may still be as they were written."""
    own = of_own_file(source, told)
    if own is not None:
        return Reading(own)
    forms = [_drawn(purpose, told), *marks.listed(partial(fit, told=told))]
    found = marks.answers(source, forms)
    if purpose is Purpose.ANSWER and told.board is None:
        with source.named():
            _require_no_stack(found.value)
    return found


def _drawn(purpose: Purpose, told: Told) -> Form[Cells]:
    form = marks.drawn(purpose, told.board)

    def read(block: Block) -> Reading[Cells] | None:
        is_pairs = told.base is not None and cells.two_columns(block) is not None
        return None if is_pairs else form.read(block)

    return Form(form.name, read)


def fit(listed: Cells, told: Told) -> Fit:
    """A whole list has as many queens as were asked for, or else as its board has rows."""
    count = len(listed.cells)
    if told.queens is not None:
        wanted = told.queens
    elif told.board is not None:
        wanted = min(told.board.rows, told.board.cols)
    else:
        wanted = max(LEAST_FULL, *listed.span())
    if count == wanted and count > 1:
        return Fit.WHOLE
    return Fit.EXCESS if count > wanted else Fit.PART


def _require_no_stack(found: list[Cells]) -> None:
    """Refuse a drawing with a queen for each row that is as high as several square boards."""
    for queens, board, _ in found:
        if board is None or board.cols < LEAST_FULL or board.rows == board.cols:
            continue
        if len(queens) == board.rows and board.rows % board.cols == 0:
            raise drawings.one_or_several(0, board.rows, board.cols, board.cols)


def of_own_file(source: Source, told: Told) -> list[Cells] | None:
    """The placements of a file that can be of no other puzzle, or else None."""
    if csplib.is_instance(source):
        return [cells.of_pins(csplib.board(source))]
    if source.has_field(JSON_FIELD) and _is_pairs(source.json[JSON_FIELD]):
        return [cells.of_answer(source, JSON_FIELD)]
    with source.named():
        saved = _saved_list(source, told)
        if len(set(map(_size, saved))) != 1:
            return None
        tables = [values.pairs(placement) for placement in saved]
    board = boards.of_answer(source)
    return [Cells(table, board, is_as_written=True) for table in tables]


def _is_pairs(field: object) -> bool:
    if isinstance(field, list):
        return len(field) > 0 and _size(field[0]) == 2
    return isinstance(field, np.ndarray)


def _saved_list(source: Source, told: Told) -> list[Any]:
    """Each placement as `queens list` saves it in JSON, CSV or text. Other files have none."""
    if source.has_field("solutions") and source.has_field("status"):
        solutions = source.json["solutions"]
        return solutions if isinstance(solutions, list) else []
    if not source.text.startswith((write_list.CSV_HEADER, "(")):
        return []
    lines = source.text.splitlines()
    if lines[0] == write_list.CSV_HEADER:
        return _in_table(lines[1:])
    if len(lines) > 1 and all(map(_PLACEMENT_LINE.fullmatch, lines)):
        return _on_lines(lines, told)
    return []


def _in_table(lines: list[str]) -> list[Array]:
    """The placements of lines that each hold a placement's number, a row and a column."""
    table = values.grid([line.split(",") for line in lines if line])
    starts = np.flatnonzero(np.diff(table[:, 0])) + 1
    return np.split(table[:, 1:], starts)


def _on_lines(lines: list[str], told: Told) -> list[Array]:
    """A placement for each line, or none if the lines are one placement that has been wrapped."""
    listed = [as_pairs(list(map(int, _NUMBER.findall(line)))) for line in lines]
    every = np.concatenate(listed)
    first_rows = {int(placement[0, 0]) for placement in listed}
    if len(first_rows) == len(lines) or len(every) == told.queens:
        return []
    # The placements of a list nearly always share cells, or are more than one board could hold.
    if told.queens is None and len(every) <= every.max() + 1 and len(distinct(every)) == len(every):
        several = Note("form.placements", count=len(lines))
        raise two_readings(0, Note("form.one-placement"), several, "--queens")
    return listed


def _size(placement: object) -> tuple[int, ...] | int:
    """What the placements of a list have in common. It is 0 for anything that is no placement."""
    if isinstance(placement, np.ndarray):
        return tuple(placement.shape)
    return len(placement) if isinstance(placement, list) else 0
