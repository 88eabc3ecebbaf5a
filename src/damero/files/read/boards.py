"""Read a board: drawn, named in one of our answers, or as one of CSPLib's instances."""

from typing import Any

from damero.files.read import csplib, decide, drawings, values
from damero.files.read.drawings import Drawing, Purpose
from damero.files.read.forms import Expected, Form, Reading
from damero.files.read.source import Source
from damero.model.board import Board
from damero.model.notes import InputError

_DRAWING = Form("drawing", lambda block: drawings.drawing(block, Purpose.BOARD))


def board(source: Source, diagonals: int | None = None) -> Reading[Board]:
    """The board of a file that must hold one. `diagonals` is as in `csplib.board`."""
    found, notes, _ = drawing(source, diagonals)
    return Reading(found.board, notes)


def drawing(source: Source, diagonals: int | None = None) -> Reading[Drawing]:
    """The board of a file that must hold one, and whether labels were taken off its edge."""
    if csplib.is_instance(source):
        return Reading(Drawing(csplib.board(source, diagonals)))
    if diagonals is not None:
        raise InputError("no-diagonals")
    with source.naming_errors():
        found = of_answer(source) or drawings.in_our_letters(source.text)
    if found is not None:
        return Reading(Drawing(found))
    if source.array is not None or source.large_table is not None:
        raise source.error("no-board")
    return decide.only_one(source, Expected([_DRAWING], "no-board"))


def is_laid_out_as_answer(source: Source) -> bool:
    """Whether JSON has the status or the board of our answers. A program may write only one."""
    return source.has_field("status") or _names_a_board(source)


def _names_a_board(source: Source) -> bool:
    return source.has_field("board") and isinstance(source.json["board"], dict)


def of_answer(source: Source) -> Board | None:
    """The board that one of our JSON answers names, or None if the file names none."""
    if not _names_a_board(source):
        return None
    fields = source.json["board"]
    with source.naming_errors():
        marks = {
            name: values.pairs(fields[name]) - 1 for name in ("blocked", "pins") if name in fields
        }
        return Board(_side(fields.get("rows", 0)), _side(fields.get("cols")), **marks)


def _side(written: Any) -> Any:
    """Another program may have saved 6 again as `6.0` or `"6"`."""
    return (values.number(written) or written) if isinstance(written, str) else written
