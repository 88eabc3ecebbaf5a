"""Queens as callers give them: in a file, typed in one string, or as a program's values."""

import os
from collections import defaultdict
from typing import Any

import numpy as np

from damero.api import arguments
from damero.api.grids import the_grid
from damero.api.inputs import GivenCells, cells_of, placed
from damero.core.board import Board
from damero.core.cell import Array
from damero.core.notes import quoted
from damero.puzzles.queens.front import placements
from damero.puzzles.queens.front.placements import Told
from damero.reading import cells, columns, csplib, values
from damero.reading.cells import Cells
from damero.reading.forms import Reading
from damero.reading.meanings import Purpose
from damero.reading.source import Source, of_typed


def queens(value: Any, told: Told) -> Reading[list[GivenCells]]:
    """Each placement that was handed in, with its board."""
    if isinstance(value, str) and arguments.is_typed_out(value):
        return _of_source(of_typed(quoted(value), value), told)
    if isinstance(value, str | os.PathLike):
        return _of_source(arguments.existing(value, "bad-cell.or-file"), told)
    if told.by_columns:
        return _of_program_columns(value, told)
    found, notes, _ = cells_of(value, told.base)
    return Reading([placed(found, told.board)], notes)


def pins(source: Source, on: Board, base: int | None) -> Reading[Array]:
    """The cells of a file of queens that must stay."""
    found = placements.placements(source, Purpose.PINS, Told(base=base))
    written = source.only(found.value)
    with source.blamed():
        (pinned,), notes, _ = cells.from_zero([written], base, source.counts_from)
        return Reading(arguments.cells(pinned.cells, on), (*found.notes, *notes))


def recognise(source: Source, kind: str | None) -> Board | Array | None:
    """What `damero.read` gives for a file of queens, or None for any other file."""
    if kind == "cells":
        own = placements.of_own_file(source, Told())
        if own is None:
            return None
        with source.blamed():
            lists = [one.cells for one in _counted(own, source, Told()).value]
            is_one = csplib.is_instance(source) or source.has_field(placements.JSON_FIELD)
            return lists[0] if is_one else cells.stacked(lists)
    if kind in (None, "board") and csplib.is_instance(source):
        return csplib.board(source)
    if kind is None and source.has_field(placements.JSON_FIELD):
        return cells.in_field(source, placements.JSON_FIELD)
    return None


def _of_source(source: Source, told: Told) -> Reading[list[GivenCells]]:
    found = placements.placements(source, Purpose.ANSWER, told)
    with source.blamed():
        given, notes, _ = _counted(found.value, source, told)
    return Reading(given, (*found.notes, *notes))


def _counted(found: list[Cells], source: Source, told: Told) -> Reading[list[GivenCells]]:
    counted, notes, _ = cells.from_zero(found, told.base, source.counts_from)
    return Reading(_on_boards(counted, told.board), notes)


def _on_boards(found: list[Cells], given: Board | None) -> list[GivenCells]:
    """Lists of equally many queens share the least board that holds them all."""
    if given is not None or len(found) == 1:
        return [placed(one, given) for one in found]
    sides: dict[int, int] = defaultdict(int)
    for one in found:
        if one.board is None:
            sides[len(one.cells)] = max(sides[len(one.cells)], *one.span())
    shared = {count: Board(side) for count, side in sides.items()}
    return [placed(one, one.board or shared[len(one.cells)]) for one in found]


def _of_program_columns(value: Any, told: Told) -> Reading[list[GivenCells]]:
    listed = [arguments.whole(col, "column", least=0) for col in arguments.listed(value)]
    with the_grid().blamed():
        written = columns.of_list(values.grid(np.asarray([listed]))[0])
        (found,), notes, _ = cells.from_zero([written], told.base, usual=0)
        return Reading([placed(found, told.board)], notes)
