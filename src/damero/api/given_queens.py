"""Queens as callers give them: in a file, typed in one string, or as a program's values."""

import os
from collections import defaultdict
from contextlib import suppress
from typing import Any

import numpy as np

from damero.api import arguments, placements
from damero.api.grids import the_grid
from damero.api.inputs import GivenCells, cells_of, placed
from damero.api.placements import Told
from damero.core.board import Board
from damero.core.notes import InputError, Note, quoted
from damero.reading import cells, columns, values
from damero.reading.cells import Cells
from damero.reading.forms import Reading
from damero.reading.meanings import Purpose
from damero.reading.origin import MaybeColumnsError
from damero.reading.source import Source, of_typed


def handed_in(value: Any, told: Told) -> Reading[list[GivenCells]]:
    """Each placement that was handed in, with its board."""
    if isinstance(value, str) and arguments.is_typed_out(value):
        return _of_source(of_typed(quoted(value), value), told)
    if isinstance(value, str | os.PathLike):
        return _of_source(arguments.existing(value, "bad-cell.or-file"), told)
    if told.by_columns:
        return _of_program_columns(value, told)
    found, notes, _ = cells_of(value, told.base)
    return Reading([placed(found, told.board)], notes)


def pasted(source: Source, on: Board, may_differ: bool = False) -> Reading[GivenCells]:
    """The one placement in a text, on this board. With `may_differ`, it may bring its own.

    It does so if it is drawn, if it fills the least board that holds it, or if it does not fit.
    """
    if not may_differ:
        return _only_one(source, Told(on, on.rows))[0]
    own, is_drawn = _only_one(source, Told())
    standing, board, _ = own.value
    if not is_drawn and len(standing) < board.rows:
        with suppress(InputError):
            return _only_one(source, Told(on))[0]
    return own


def _only_one(source: Source, told: Told) -> tuple[Reading[GivenCells], bool]:
    """The one placement in a typed text, and whether it shows its board.

    Columns are taken as they come, since the page has no option to say that they are.
    """
    try:
        found = placements.placements(source, Purpose.ANSWER, told)
    except MaybeColumnsError:
        found = placements.placements(source, Purpose.ANSWER, told._replace(by_columns=True))
        found = found._replace(notes=(Note("form.columns"), *found.notes))
    is_drawn = source.only(found.value).board is not None
    (given,), notes, _ = _with_boards(found, source, told)
    return Reading(given, notes), is_drawn


def _of_source(source: Source, told: Told) -> Reading[list[GivenCells]]:
    return _with_boards(placements.placements(source, Purpose.ANSWER, told), source, told)


def _with_boards(
    found: Reading[list[Cells]], source: Source, told: Told
) -> Reading[list[GivenCells]]:
    """`on_their_boards`, with the notes of the reading kept and the source named in any error."""
    with source.blamed():
        given, notes, _ = on_their_boards(found.value, source, told)
    return Reading(given, (*found.notes, *notes))


def on_their_boards(found: list[Cells], source: Source, told: Told) -> Reading[list[GivenCells]]:
    """A file's placements, counted from 0."""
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
