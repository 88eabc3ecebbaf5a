"""A puzzle as callers give it, with the player's queens and crosses."""

import os
from typing import Any

from damero.files.read import typed
from damero.files.read.forms import Reading
from damero.files.read.origin import Origin
from damero.inputs import arguments
from damero.model.board import Board
from damero.model.cell import NUMBERS
from damero.model.notes import FileError, Note, printable, quoted
from damero.regions import files
from damero.regions.files import listed, written
from damero.regions.problem import Problem
from damero.regions.region_map import RegionMap
from damero.regions.results import OnRegions, map_of

_LEAST_TYPED_ROWS = 3
_SPARE_SIGNS = 2  # beyond one for each row, so that a slip is still told from a file's name


def regions(value: Any) -> Reading[RegionMap]:
    if isinstance(value, OnRegions | RegionMap):
        return Reading(map_of(value) if isinstance(value, OnRegions) else value)
    name = Note("the-puzzle").message
    if isinstance(value, str | os.PathLike):
        text = value if isinstance(value, str) else arguments.path(value).as_posix()
        if os.path.lexists(text) or not _is_typed_out(text):
            return _of_file(text, value)
        name, value = quoted(text), text
    with Origin(name, is_file=False).naming_errors():
        return listed.of_values(value)


def _of_file(text: str, value: Any) -> Reading[RegionMap]:
    if typed.size(text) and not os.path.lexists(text):
        raise FileError("size-for-regions", file=printable(text), given=quoted(text))
    return files.read(arguments.path(value))


def _is_typed_out(text: str) -> bool:
    """Whether it is rows, as `AAB/ABB/CCC` is. A file's name has more kinds of letter."""
    rows = written.rows_on(text)
    if "\n" in text or len(rows) < _LEAST_TYPED_ROWS:
        return "\n" in text
    side = max(len(rows), min(map(len, rows)))
    return "." not in text and len({sign for row in rows for sign in row}) <= side + _SPARE_SIGNS


def problem(value: Any, pins: Any = (), crosses: Any = (), letters: object = False) -> Problem:
    """The problem of the arguments that `place` takes."""
    found, read_as, _ = regions(value)
    board = Board(found.side)
    pins, crosses = arguments.listed(pins), arguments.listed(crosses)
    notation = NUMBERS
    if len(pins) or len(crosses):
        pinned, crossed = arguments.cells(pins, board), arguments.cells(crosses, board)
        notation = arguments.notation_of_both(pins, crosses, board)
        board = Board(found.side, blocked=crossed, pins=pinned)
    return Problem(found, board, bool(letters), notation=notation, read_as=read_as)
