"""The files that only this puzzle reads: its pins, and its own for `damero.read`."""

from damero.files.read import cells, csplib, placements
from damero.files.read.drawings import Purpose
from damero.files.read.forms import Reading
from damero.files.read.placements import ReadOptions
from damero.files.read.source import Source
from damero.inputs import arguments, given_cells
from damero.model.board import Board
from damero.model.cell import Array


def pins(source: Source, on: Board, base: int | None) -> Reading[Array]:
    """The cells of a file of queens that must stay."""
    found = placements.placements(source, Purpose.PINS, ReadOptions(base=base))
    written = source.only(found.value)
    with source.naming_errors():
        (pinned,), notes, _ = cells.from_zero([written], base, source.counts_from)
        return Reading(arguments.cells(pinned.cells, on), (*found.notes, *notes))


def board_of_pins(source: Source, base: int | None) -> Board | None:
    """The board that a file of pins draws, if it draws one."""
    return source.only(
        placements.placements(source, Purpose.PINS, ReadOptions(base=base)).value
    ).board


def recognise(source: Source, kind: str | None) -> Board | Array | None:
    """What `damero.read` gives for a file of queens, or None for any other file."""
    if kind == "cells":
        own = placements.of_own_file(source, ReadOptions())
        if own is None:
            return None
        with source.naming_errors():
            given = given_cells.on_their_boards(own, ReadOptions(), source.counts_from).value
            lists = [one.cells for one in given]
            is_one = csplib.is_instance(source) or source.has_field(placements.JSON_FIELD)
            return lists[0] if is_one else cells.stacked(lists)
    if kind in (None, "board") and csplib.is_instance(source):
        return csplib.board(source)
    if kind is None and source.has_field(placements.JSON_FIELD):
        return cells.in_field(source, placements.JSON_FIELD)
    return None
