"""Cells that are given as one column for each row: `2 4 1 3`, `[1, 3, 0, 2]` or `2413`."""

import numpy as np

from damero.files.read import cells, cuts, drawings, labels, signs, values
from damero.files.read.blocks import Block, Layout, Row
from damero.files.read.cells import Cells, Counting, Measure
from damero.files.read.forms import Fit, Reading
from damero.files.read.origin import ContentError, MaybeColumns
from damero.model.board import Board
from damero.model.cell import Array
from damero.model.notes import Note, quoted

NO_QUEEN = -1  # as programs mark a row that they never filled
_NONE = ("None", "null", "nil")
_LEAST_DIGITS = 4  # in a string that is sure to be one, since no board is so wide
_LEAST_WRAPPED = 8  # numbers on a line that was too short for them all
_MOST_DIGITS = 10  # a longer string must hold columns of two digits


def of_list(columns: Array) -> Cells:
    """The cells of a list of columns, which are as they were written."""
    if columns.dtype == object:
        raise ContentError("no-columns")
    rows = np.flatnonzero(columns != NO_QUEEN).astype(np.int64)
    found = Cells(np.stack([rows, columns[rows]], axis=1), counting=Counting.COLUMNS)
    if len(rows) == len(columns):
        return found
    # Its empty rows are rows of its board, which its cells alone would not show.
    return found._replace(board=Board(max(len(columns), *found.span())))


def of_table(table: Array) -> list[Cells]:
    """One list across or down an array, or one in each of its rows."""
    if 1 in table.shape:
        return [of_list(table.ravel())]
    if table.shape[1] == 2:
        raise ContentError("no-columns")
    return [of_list(row) for row in table]


def listed(block: Block, measure: Measure, is_meant: bool) -> Reading[Cells] | None:
    """A block's numbers as one list, which may run across, down, or over several lines.

    Unless columns are what `is_meant`, two numbers on a line are a row and a column instead.
    """
    if block.layout is Layout.CELLS or (not is_meant and block.width == 2):
        return None
    block = _with_numbers_for_none(labels.without_list_numbers(block.filled()))
    entries = block.entries()
    if not _are_numbers(entries, is_meant) or _is_bits(block):
        return None
    if block.is_worded and not block.is_titled and not is_meant and len(entries) == 1:
        return None  # such as a student's number
    if _are_digit_strings(entries):
        return _of_digit_strings(block, measure, is_meant)
    if block.height == 1:
        found = of_list(_numbers(block))
        return Reading(found, block.notes, _fit_of_one_line(found, measure))
    if block.width > 1 and not (is_meant and _is_wrapped(block)):
        if not is_meant and cells.two_columns(block) is None:
            raise MaybeColumns
        return None
    found = of_list(_numbers(block))
    fit = measure(found)
    # Several lines that fall short of one list are more likely something else, such as a size.
    is_doubtful = block.width > 1 or max(map(len, entries)) >= _LEAST_DIGITS
    return None if is_doubtful and fit is Fit.PART else Reading(found, block.notes, fit)


def _with_numbers_for_none(block: Block) -> Block:
    if not any(word in row.entries for row in block.rows for word in _NONE):
        return block
    return block.with_rows(
        [
            Row(line, [str(NO_QUEEN) if entry in _NONE else entry for entry in entries])
            for line, entries in block.rows
        ]
    )


def _fit_of_one_line(found: Cells, measure: Measure) -> Fit:
    """One line is never several answers, and is a whole one even with a column or two too few."""
    rows, cols = found.span()
    if rows > 2 >= cols:  # it is more likely one row of a board in 0 and 1
        return Fit.PART
    is_near = found.board is not None or (rows > 2 and cols <= rows + 2)
    return Fit.WHOLE if is_near or measure(found) is Fit.WHOLE else Fit.PART


def _are_numbers(entries: list[str], may_have_a_slip: bool) -> bool:
    if may_have_a_slip:
        numbers = [entry for entry in entries if signs.has_digit(entry) and entry[0] not in "._*"]
        return 2 * len(numbers) > len(entries) and not any(map(signs.QUEENS.intersection, entries))
    return bool(entries) and all(entry.isdecimal() or entry == str(NO_QUEEN) for entry in entries)


def _numbers(block: Block) -> Array:
    """All the numbers of a block, in reading order."""
    if block.is_even:
        return values.parsed(block, values.ONLY_NUMBERS).grid.ravel()
    rows = (block.with_rows([row]) for row in block.rows)
    return np.concatenate([values.parsed(row, values.ONLY_NUMBERS).grid[0] for row in rows])


def _is_bits(block: Block) -> bool:
    """Whether the block is a board drawn with 0 and 1."""
    width = cuts.width_in_cells(block.rows[0])
    is_a_board = min(block.height, width) > 2 or drawings.flat_side(width) is not None
    return is_a_board and set("".join(block.entries())) <= {"0", "1"}


def _is_wrapped(block: Block) -> bool:
    """Whether the rows could be one list that ran over: long, and with few numbers twice."""
    *full, _ = (len(row.entries) for row in block.rows)
    entries = block.entries()
    are_long = min(full) >= _LEAST_WRAPPED and not block.is_worded
    return are_long and 4 * len(set(entries)) > 3 * len(entries)


def _are_digit_strings(entries: list[str]) -> bool:
    """Whether each entry is a whole list, as `2413` is."""
    if not all(map(str.isdecimal, entries)):
        return False
    return min(map(len, entries)) >= (2 if len(entries) == 1 else _LEAST_DIGITS)


def _of_digit_strings(block: Block, measure: Measure, is_meant: bool) -> Reading[Cells]:
    first, *others = block.entries()
    if not is_meant and (others or len(first) > _MOST_DIGITS):
        raise MaybeColumns
    if len(first) > _MOST_DIGITS:
        raise ContentError("long-digits", block.line, given=quoted(first))
    if others:  # the block is then cut into its rows, unless they share one
        raise ContentError("digit-strings", block.line)
    found = of_list(_numbers(block.with_rows([Row(block.line, list(first))])))
    return Reading(found, (*block.notes, Note("read-digits")), _fit_of_one_line(found, measure))
