"""A puzzle as callers give it, with the player's queens and crosses."""

import os
import re
from typing import Any

import numpy as np

from damero.api import arguments
from damero.api.answers import Question
from damero.core.board import Board
from damero.core.cell import NUMBERS
from damero.core.notes import FileError, Note, printable, quoted
from damero.puzzles.regions.front import files, questions, written
from damero.puzzles.regions.front.results import OnRegions, map_of
from damero.puzzles.regions.place import RegionsPosition
from damero.puzzles.regions.region_map import RegionMap
from damero.reading import typed
from damero.reading.forms import Reading
from damero.reading.origin import ContentError, Origin

_BETWEEN_ROWS = re.compile(r"[/\s]+")


def regions(value: Any) -> Reading[RegionMap]:
    if isinstance(value, OnRegions | RegionMap):
        return Reading(map_of(value) if isinstance(value, OnRegions) else value)
    is_typed = isinstance(value, str) and is_typed_out(value)
    if isinstance(value, str | os.PathLike) and not is_typed:
        if isinstance(value, str) and typed.size(value) and not os.path.lexists(value):
            raise FileError("size-for-regions", file=printable(value), given=quoted(value))
        return files.read(arguments.path(value))
    name = quoted(value) if is_typed else Note("the-puzzle").message
    with Origin(name, is_file=False).blamed():
        if is_typed:
            return written.of_text(value)
        if isinstance(value, np.ndarray):
            return written.of_array(value)
        if not isinstance(value, list | tuple):
            raise ContentError("no-regions")
        return written.of_lists(value)


def is_typed_out(text: str) -> bool:
    """Whether it is rows, as `AAB/ABB/CCC` is, rather than a file's name, which comes first."""
    if "\n" in text:
        return True
    rows = _BETWEEN_ROWS.split(text.strip())
    are_rows = len(rows) > 2 and all(abs(len(row) - len(rows)) <= 2 and row for row in rows)
    return are_rows and "." not in text and not os.path.lexists(text)


def position(
    value: Any, pins: Any = (), crosses: Any = (), letters: bool = False
) -> tuple[RegionsPosition, Question]:
    """The position, and the question about it."""
    found, read_as, _ = regions(value)
    board = Board(found.side)
    pins, crosses = arguments.listed(pins), arguments.listed(crosses)
    notation = NUMBERS
    if len(pins) or len(crosses):
        pinned, crossed = arguments.cells(pins, board), arguments.cells(crosses, board)
        notation = max(arguments.notation(pins, board), arguments.notation(crosses, board))
        board = Board(found.side, blocked=crossed, pins=pinned)
    asked = RegionsPosition(found, board)
    return asked, questions.about(asked, notation, letters)._replace(read_as=read_as)
