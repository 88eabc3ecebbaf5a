"""Read where queens stand, from any file that can say so: answers to check, or cells to pin.

The file may be a drawn board, a list of cells or columns, a CSPLib instance, or one of our own.
"""

import re
from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from damero.files.read import (
    boards,
    cells,
    columns,
    csplib,
    decide,
    drawings,
    sat_models,
    stacks,
    values,
)
from damero.files.read.blocks import Block
from damero.files.read.bulk import Bytes
from damero.files.read.cells import Cells, Counting, Measure
from damero.files.read.drawings import Purpose
from damero.files.read.forms import Expected, Fit, Form, Reading, two_readings
from damero.files.read.origin import MaybeColumns
from damero.files.read.source import Source
from damero.files.read.stacks import Stack
from damero.files.write import to_list
from damero.model.board import Board
from damero.model.cell import Array, as_pairs, distinct
from damero.model.notes import InputError, Note


def drawn_form(
    purpose: Purpose, on: Board | None = None, may_be_two_wide: bool = True
) -> Form[Cells]:
    """The form of a board whose pieces are the cells."""

    def read(block: Block) -> Reading[Cells] | None:
        if not may_be_two_wide and cells.two_columns(block) is not None:
            return None
        found = drawings.drawing(block, purpose, on)
        if found is None:
            return None
        return Reading(cells.of_pins(found.value.board), found.notes, found.fit)

    return Form("drawing", read)


def list_forms(measure: Measure, by_columns: bool = False) -> list[Form[Cells]]:
    """The forms of a list. Columns are always recognised, since they may tell a board again."""
    forms = [
        Form("cells", lambda block: cells.written(block, measure)),
        Form("columns", lambda block: columns.listed(block, measure, is_meant=by_columns)),
    ]
    if not by_columns:
        forms.insert(1, Form("pairs", lambda block: cells.tabled(block, measure)))
    return forms


def answers(
    source: Source, forms: Sequence[Form[Cells]], by_columns: bool = False
) -> Reading[list[Cells]]:
    """Each set of cells in a file. Their numbers may still be as they were written."""
    with source.naming_errors():
        if arrays := source.arrays():
            grids = map(values.grid, arrays)
            return Reading([one for grid in grids for one in _of_table(grid, by_columns)])
        board = drawings.in_our_letters(source.text)
    if board is not None and len(board.pins):  # with no Q, a # may stand for a queen
        return Reading([cells.of_pins(board)])
    with_cells = source.is_file or not by_columns  # a typed (2, 1) is two columns
    lacking = "no-columns" if by_columns else "no-cells"
    expected = Expected(
        forms, lacking, "--base", with_cells, _repeats, is_blank=lambda one: not len(one.cells)
    )
    found = decide.answers(source, expected)
    if not by_columns and any(one.counting is Counting.COLUMNS for one in found.value):
        with source.naming_content_errors():
            raise MaybeColumns
    return found


def _repeats(one: Cells, other: Cells) -> bool:
    fits = one.board is None or max(other.span()) <= max(one.board.rows, one.board.cols)
    return fits and cells.are_alike(one.anywhere(), other.anywhere(), in_order=False)


def _of_table(table: Array, by_columns: bool) -> list[Cells]:
    """The cells of an array: 1 among zeros, lists of columns, or a row and a column a line."""
    height, width = table.shape
    if drawings.may_be_bits(height, width) and np.isin(table, (0, 1)).all():
        return [Cells(np.argwhere(table), Board(height, width))]
    if by_columns:
        return columns.of_table(table)
    if width != 2 and 1 in (height, width):
        raise MaybeColumns
    return [cells.of_table(table)]


JSON_FIELD = "queens"
_LEAST_FULL = 4  # no smaller board holds a queen in each row, but that of one cell
_SOARING = 4  # times its size, for a count to look like no column
_PLACEMENT_LINE = re.compile(r"(?:\(\d{1,18},\d{1,18}\)(?: (?=\()|$)){2,}+")  # (1,2) (2,4) (3,1)
_OUR_CELL_LINES = re.compile(r"(?:\d++,\d++\r?\n)++")
# Queens: [0, 4, 7, 5], whose label says what `--columns` would
_NAMED_COLUMNS = re.compile(
    r"\b(?:queens|reinas|columna?s) ?[:=] *+[\[({]? *+\d++(?:[ ,]++(?:-?\d++|None)){3}",
    re.IGNORECASE,
)
_TABLE_LINE = re.compile(r"\d{1,18},\d{1,18},\d{1,18}")
_NUMBER = re.compile(r"\d+")


class ReadOptions(NamedTuple):
    """What the options say of a file's queens."""

    board: Board | None = None
    queens: int | None = None
    base: int | None = None
    by_columns: bool = False


def placements(source: Source, purpose: Purpose, options: ReadOptions) -> Reading[list[Cells]]:
    """Each placement in a file. Their numbers may still be as they were written."""
    own = of_own_file(source, options)
    if own is not None:
        return Reading(own)
    if models := sat_models.models(source, options.board):
        return models
    try:
        return _in_any_form(source, purpose, options)
    except InputError:
        if options.by_columns or not _NAMED_COLUMNS.search(source.text):
            raise
    found = _in_any_form(source, purpose, options._replace(by_columns=True))
    return found._replace(notes=(Note("form.columns"), *found.notes))


def _in_any_form(source: Source, purpose: Purpose, options: ReadOptions) -> Reading[list[Cells]]:
    may_be_two_wide = options.base is None and not options.by_columns
    drawn = drawn_form(purpose, options.board, may_be_two_wide)
    listed = list_forms(partial(_fit, options=options), options.by_columns)
    # Of two forms that each find a slip, the first is heard.
    forms = [*listed, drawn] if options.by_columns else [drawn, *listed]
    found = answers(source, forms, options.by_columns)
    if purpose is Purpose.ANSWER:
        found = _unfolded(found, options.board)
    if purpose is Purpose.ANSWER and options.board is None:
        with source.naming_content_errors():
            _require_no_stack(found.value)
            if not _OUR_CELL_LINES.fullmatch(source.text):
                _require_no_counts(found.value)
            if options.base is None and source.counts_from == 1:
                _require_clear_base(found.value, options)
    return found


def _fit(listed: Cells, options: ReadOptions) -> Fit:
    """A whole list has as many queens as were asked for, or else as its board has rows."""
    count = len(listed.cells)
    if options.queens is not None:
        wanted = options.queens
    elif options.board is not None:
        wanted = min(options.board.rows, options.board.cols)
    else:
        rows, cols = listed.span()
        # A list of columns has as many rows as it likes, so they tell nothing.
        wanted = max(_LEAST_FULL, cols, 0 if listed.counting is Counting.COLUMNS else rows)
    if count == wanted and count > 1:
        return Fit.WHOLE
    return Fit.EXCESS if count > wanted else Fit.PART


def _unfolded(found: Reading[list[Cells]], on: Board | None) -> Reading[list[Cells]]:
    """The placements, with a square board for each line of a drawing that is one written flat."""
    sides = [_flat_side(one, on) for one in found.value]
    if not any(sides):
        return found
    answers = []
    for one, side in zip(found.value, sides, strict=True):
        if side is None or one.board is None:
            answers.append(one)
            continue
        lines, places = np.asarray(one.cells).T
        square = Board(side)
        in_lines = np.split(places, np.searchsorted(lines, range(1, one.board.rows)))
        answers += [Cells(np.stack(np.divmod(line, side), axis=1), square) for line in in_lines]
    return Reading(answers, (*found.notes, Note("read-flat")))


def _flat_side(drawn: Cells, on: Board | None) -> int | None:
    """A line of N² cells with more than N/2 queens is a whole board, and no row of a wide one."""
    board = drawn.board
    if board is None or len(board.blocked) or (on is not None and on.cols == board.cols):
        return None
    side = drawings.flat_side(board.cols)
    return side if side and 2 * len(drawn.cells) > side * board.rows else None


def _require_no_stack(found: list[Cells]) -> None:
    """Refuse a drawing with a queen for each row that is as high as several square boards."""
    for queens, board, _ in found:
        if board is None or board.cols < _LEAST_FULL or board.rows == board.cols:
            continue
        if len(queens) == board.rows and board.rows % board.cols == 0:
            raise drawings.one_or_several(0, board.rows, board.cols, board.cols)


def _require_no_counts(found: list[Cells]) -> None:
    """Refuse pairs of which the first numbers count and the second soar, as sizes and counts do."""
    for pairs, board, counting in found[:1]:
        if board is not None or counting is not Counting.BOTH or len(pairs) < _LEAST_FULL:
            continue
        sizes, counts = np.asarray(pairs).T
        if counts[-1] == counts.max() > _SOARING * sizes[-1] and (np.diff(sizes) == 1).all():
            raise two_readings(0, Note("form.counts"), Note("form.pairs"), "--board")


def _require_clear_base(found: list[Cells], options: ReadOptions) -> None:
    """Refuse N columns that have both 0 and N. One of the two is a slip, but which?"""
    lists = [one.written() for one in found if one.counting is Counting.COLUMNS and not one.board]
    from_zero = [(int(cols.max()), len(cols)) for cols in lists if cols.min() == 0]
    is_shown = any(most + 1 in (count, options.queens) for most, count in from_zero)
    if not is_shown and any(most == count > 2 for most, count in from_zero):
        raise two_readings(0, Note("form.from-0"), Note("form.slip-of-0"), "--base")


def as_stack(data: Bytes) -> Stack | None:
    """A long list as `queens list` writes it, with far more cells than one board could hold."""
    found = stacks.of_cells(data)
    if found is None or found.answers.shape[1] < 2:
        return None
    return found if len(found.answers) > found.answers.max() else None


def of_own_file(source: Source, options: ReadOptions) -> list[Cells] | None:
    """The placements of a file that can be of no other puzzle, or else None."""
    if source.stack is not None:
        board = boards.of_answer(source)
        return [Cells(table, board, Counting.BOTH) for table in source.stack]
    if csplib.is_instance(source):
        return [cells.of_pins(csplib.board(source))]
    if source.has_field(JSON_FIELD) and values.is_pairs(source.json[JSON_FIELD]):
        return [cells.of_answer(source, JSON_FIELD)]
    with source.naming_content_errors():
        tables = [values.pairs(placement) for placement in _saved_list(source, options)]
    if not tables:
        return None
    board = boards.of_answer(source)
    return [Cells(table, board, counting=Counting.BOTH) for table in tables]


def _saved_list(source: Source, options: ReadOptions) -> list[Any]:
    """Each placement as `queens list` saves it in JSON, CSV or text. Other files have none."""
    if source.has_field("solutions") and isinstance(source.json["solutions"], list):
        solutions: list[Any] = source.json["solutions"]
        is_own = boards.is_laid_out_as_answer(source) or any(map(values.is_pairs, solutions[:1]))
        return solutions if is_own else []
    if not source.text.startswith((to_list.CSV_HEADER, "(")):
        return []
    lines = source.text.splitlines()
    if lines[0] == to_list.CSV_HEADER and all(map(_TABLE_LINE.fullmatch, lines[1:])):
        return _in_table(lines[1:])
    if len(lines) > 1 and all(map(_PLACEMENT_LINE.fullmatch, lines)):
        return _on_lines(lines, options)
    return []


def _in_table(lines: list[str]) -> list[Array]:
    """The placements of lines that each hold a placement's number, a row and a column."""
    table = values.grid([line.split(",") for line in lines])
    table = table[np.argsort(table[:, 0], kind="stable")]  # a spreadsheet may have sorted it
    starts = np.flatnonzero(np.diff(table[:, 0])) + 1
    return np.split(table[:, 1:], starts)


def _on_lines(lines: list[str], options: ReadOptions) -> list[Array]:
    """A placement for each line, or none if the lines are one placement that has been wrapped."""
    listed = [as_pairs(list(map(int, _NUMBER.findall(line)))) for line in lines]
    every = np.concatenate(listed)
    first_rows = {int(placement[0, 0]) for placement in listed}
    are_even = len(set(map(len, listed))) == 1
    if not are_even or len(first_rows) == len(lines) or len(every) == options.queens:
        return []
    # The placements of a list nearly always share cells, or are more than one board could hold.
    if options.queens is None and len(every) <= every.max() and len(distinct(every)) == len(every):
        several = Note("form.placements", count=len(lines))
        raise two_readings(0, Note("form.one-placement"), several, "--queens")
    return listed
