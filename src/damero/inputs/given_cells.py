"""Queens as callers give them: in a file, typed in one string, or as a program's values."""

import json
import os
from collections import defaultdict
from contextlib import nullcontext, suppress
from itertools import pairwise
from typing import Any

import numpy as np

from damero.files.read import (
    boards,
    cells,
    columns,
    decide,
    placements,
    prose,
    sat_models,
    signs,
    typed,
    values,
)
from damero.files.read.cells import Cells, Counting
from damero.files.read.drawings import Purpose
from damero.files.read.forms import Reading
from damero.files.read.origin import MaybeColumnsError
from damero.files.read.placements import ReadOptions
from damero.files.read.source import Source, of_typed
from damero.inputs import arguments, handed_in
from damero.inputs.handed_in import THE_GRID, GivenCells, cells_of, placed, span
from damero.model import limits
from damero.model.board import Board
from damero.model.cell import Array
from damero.model.notes import InputError, Note, quoted
from damero.model.scale import as_array
from damero.results import Found


def as_source(rows: Any) -> Source | None:
    """A program's drawn board, 0/1 matrix or SAT model as a file would hold it; else None."""
    name = THE_GRID.name
    with suppress(ValueError):  # the rows differ in length, which their reader will say
        array = np.asarray(rows)
        is_matrix = array.ndim == 2 and array.shape[1] != 2 and array.dtype.kind in "iufb"
        if is_matrix and np.isin(array, (0, 1)).all():
            return Source(name, is_file=False, array=array.astype(np.int64))
        if array.ndim == 1 and array.dtype.kind == "i" and sat_models.is_model(array.tolist()):
            return Source(name, is_file=False, json=array.tolist())
    first = rows[0] if len(rows) else None
    first_row = first if isinstance(first, list | tuple | np.ndarray) else [first]
    if any(map(_is_drawn, first_row)) and all(_is_drawn(one) or _is_gap(one) for one in first_row):
        return of_typed(name, json.dumps(rows, default=_as_plain).replace("null", "0"))
    return None


def _is_drawn(item: object) -> bool:
    """Whether an item is a board's sign or a row of them, and neither a cell nor a column."""
    if not isinstance(item, str) or typed.is_cell(item):
        return False
    is_bits = len(item) > 2 and not item.strip("01 ")
    return is_bits or (not signs.has_digit(item) and all(map(signs.is_entry, item.split())))


def _is_gap(item: object) -> bool:
    return item is None or (isinstance(item, int) and item == 0)


def _as_plain(value: object) -> object:
    return value.tolist() if isinstance(value, np.ndarray | np.generic) else str(value)


_LEAST_COUNTS = 3  # sizes that a file must state, to be taken for a table of counts


def opened(value: Any, by_columns: bool) -> list[Any]:
    """What was handed in: a `Source` for a file, a text or a drawing, or else each answer."""
    if isinstance(value, str) and (arguments.is_typed_out(value) or "\n" in value):
        return [of_typed(quoted(value), value)]
    if isinstance(value, str | os.PathLike):
        arguments.require_no_stray_word(value, "bad-cell.or-file")
        return [handed_in.opened(value, placements.as_stack)]
    answers: list[Any] = []
    for item in handed_in.each_answer(value, depth=2):
        if isinstance(item, Found):
            answers.append(item)
        elif source := as_source(arguments.listed(item)):
            answers.append(source)
        else:
            answers += handed_in.each_answer(item, depth=1) if by_columns else [item]
    return answers


def own_board(answer: Any) -> Board | None:
    """The board that a result of ours, or its JSON, was asked about."""
    if isinstance(answer, Found):
        return answer.board
    return boards.of_answer(answer) if isinstance(answer, Source) else None


def placed_from(answers: list[Any], told: ReadOptions) -> Reading[list[GivenCells]]:
    """Each placement in what `opened` gave, with its board."""
    if len(answers) == 1 and isinstance(answers[0], Source):
        return _of_source(answers[0], told)
    found, notes, _ = decide.together(_of_values(answer, told) for answer in answers)
    with THE_GRID.naming_errors() if told.by_columns else nullcontext():
        given, of_boards, _ = on_their_boards(found, told, counts_from=0)
    return Reading(given, notes + of_boards)


def _of_values(answer: Any, told: ReadOptions) -> Reading[list[Cells]]:
    if isinstance(answer, Source):
        given, notes, _ = _of_source(answer, told)
        return Reading([Cells(one.cells, one.board) for one in given], notes)
    if not told.by_columns or isinstance(answer, Found):
        found, notes, _ = cells_of(answer, told.base, told.board)
        return Reading([found], notes)
    listed = _columns(arguments.listed(answer))
    with THE_GRID.naming_errors():
        return cells.from_zero([columns.of_list(listed)], told.base, usual=0)


def _columns(listed: Any) -> Array:
    """A program's column for each row, where None or -1 is a row with no queen."""
    table = values.as_table([listed.tolist() if isinstance(listed, np.ndarray) else listed])
    if table is not None and table.min() >= columns.NO_QUEEN and table.max() < limits.SIDE.most:
        return table.ravel()
    least = columns.NO_QUEEN
    return as_array([least if x is None else arguments.whole(x, "column", least) for x in listed])


def pasted(source: Source, on: Board, may_differ: bool = False) -> Reading[GivenCells]:
    """The one placement in a text, on this board. With `may_differ`, it may bring its own.

    It does so if it shows its board, as a drawing does, or if it does not fit this one.
    """
    if not may_differ:
        return _only_one(source, ReadOptions(on, on.rows))[0]
    try:
        own, shows_board = _only_one(source, ReadOptions())
    except InputError:  # the board may settle what the text leaves open
        return _only_one(source, ReadOptions(on))[0]
    if not shows_board:
        with suppress(InputError):
            return _only_one(source, ReadOptions(on))[0]
    return own


def too_few(given: GivenCells, wanted: int) -> list[Note]:
    """The fault of an answer that stops short, which a position in play does not have."""
    placed = len(given.cells)
    return [Note("wrong-number", placed=placed, wanted=wanted)] if placed < wanted else []


def _only_one(source: Source, told: ReadOptions) -> tuple[Reading[GivenCells], bool]:
    """The one placement in a typed text, and whether it shows its board.

    Columns are taken as they come, since the page has no option to say that they are.
    """
    try:
        found = placements.placements(source, Purpose.ANSWER, told)
    except MaybeColumnsError:
        found = placements.placements(source, Purpose.ANSWER, told._replace(by_columns=True))
        found = found._replace(notes=(Note("form.columns"), *found.notes))
    written = source.only(found.value)
    shows_board = written.board is not None and written.counting is not Counting.COLUMNS
    (given,), notes, _ = _with_boards(found, source, told)
    return Reading(given, notes), shows_board


def _of_source(source: Source, told: ReadOptions) -> Reading[list[GivenCells]]:
    found = placements.placements(source, Purpose.ANSWER, told)
    if told.board is not None:
        return _with_boards(found, source, told)
    given, notes, _ = _with_boards(found, source, told)
    if len(given) == 1 and told.queens != 1:
        prose.require_more_than_a_number(source, given[0].board, "--board")
    if any(one.board is not None for one in found.value):
        return Reading(given, notes)
    stated, longest = prose.stated_sizes(source), max(len(one.cells) for one in given)
    if len(stated) >= max(longest, _LEAST_COUNTS) and longest < max(stated):  # N=4: 2, N=5: 10
        raise source.error("counts")
    if len(stated) == 1 and stated[0] > max(one.board.rows for one in given):
        given, notes, _ = _with_boards(found, source, told._replace(board=Board(*stated)))
        notes += (Note("read-size", side=stated[0]),)
    return Reading(given, notes)


def _with_boards(
    found: Reading[list[Cells]], source: Source, told: ReadOptions
) -> Reading[list[GivenCells]]:
    """A file's placements on their boards, with the reading's notes and its name in any error."""
    with source.naming_errors():
        given, notes, _ = on_their_boards(found.value, told, source.counts_from)
    return Reading(given, (*found.notes, *notes))


def on_their_boards(
    found: list[Cells], told: ReadOptions, counts_from: int
) -> Reading[list[GivenCells]]:
    """Placements counted from 0. A list of one shape is treated as one array, which is faster."""
    joined = _joined(found)
    counted, notes, _ = cells.from_zero([joined] if joined else found, told.base, counts_from)
    given, of_boards, _ = _on_boards(counted, told.board)
    if joined:
        ((every, board, notation),) = given
        given = [GivenCells(one, board, notation) for one in every.reshape(len(found), -1, 2)]
    return Reading(given, (*notes, *of_boards))


def _joined(found: list[Cells]) -> Cells | None:
    """The cells of several arrays together, if they differ in nothing but their numbers."""
    arrays = [one.cells for one in found if isinstance(one.cells, np.ndarray)]
    if not 1 < len(arrays) == len(found) or not arrays[0].size or arrays[0].shape[1:] != (2,):
        return None
    first = found[0]
    if any(one[1:] != first[1:] for one in found) or len({one.shape for one in arrays}) > 1:
        return None
    return first._replace(cells=np.concatenate(arrays, dtype=np.int64, casting="unsafe"))


def _on_boards(found: list[Cells], given: Board | None) -> Reading[list[GivenCells]]:
    """Lists share the least board that holds them all, so that one cannot pass by being short.

    Only lists that grow as they go, as a program's for one size after another, have several.
    """
    found = _with_lost_rows(found)
    lists = [one for one in found if one.board is None]
    if given is not None or len(found) == 1 or not lists:
        return Reading([placed(one, given) for one in found])
    sides: dict[int, int] = defaultdict(int)  # for each number of queens
    for one in lists:
        sides[len(one.cells)] = max(sides[len(one.cells)], *span(one.cells))
    if any(len(one.cells) > len(later.cells) for one, later in pairwise(lists)):
        sides = dict.fromkeys(sides, max(sides.values()))
    shared = {side: Board(side) for side in sides.values()}
    notes = (Note("read-sizes", count=len(shared)),) if len(shared) > 1 else ()
    return Reading(
        [placed(one, one.board or shared[sides[len(one.cells)]]) for one in found], notes
    )


def _with_lost_rows(found: list[Cells]) -> list[Cells]:
    """A drawing that is as wide as a square one of the same file, but lower, lacks some rows."""
    sides = {one.board.cols for one in found if one.board and one.board.rows == one.board.cols}

    def whole(board: Board | None) -> Board | None:
        if board is None or board.rows >= board.cols or board.cols not in sides:
            return board
        return Board(board.cols, blocked=board.blocked)

    return [one._replace(board=whole(one.board)) for one in found] if sides else found
