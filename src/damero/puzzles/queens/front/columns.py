"""Queens that are given as one column for each row: `2 4 1 3`, `[1, 3, 0, 2]` or `2413`."""

import numpy as np

from damero.core.cell import Array
from damero.core.notes import Note, quoted
from damero.puzzles.queens.front.placements import LEAST_FULL, Told, fit
from damero.reading import cells, cuts, decide, labels, marks, signs, values
from damero.reading.blocks import Block, Layout, Row
from damero.reading.cells import Cells
from damero.reading.forms import Fit, Form, Reading, two_readings
from damero.reading.meanings import Purpose
from damero.reading.origin import ContentError
from damero.reading.source import Source

_MOST_DIGITS = 10  # in a string of them; a longer one must hold columns of two digits


def placements(source: Source, told: Told) -> Reading[list[Cells]]:
    """Each placement in a file, with its rows and its columns counted from 0."""
    if arrays := source.arrays():
        with source.blamed():
            found = Reading([one for array in arrays for one in _of_table(values.grid(array))])
    else:
        drawn = marks.drawn(Purpose.ANSWER, told.board)
        forms = [
            Form("columns", lambda block: _listed(block, told)),
            Form("drawing", lambda block: None if block.width == 2 else drawn.read(block)),
        ]
        expected = marks.expected(forms, lacking="no-columns")._replace(with_cells=False)
        found = decide.answers(source, expected)
    with source.named():
        counted, notes, _ = from_zero(found.value, told, source.counts_from)
    return Reading(counted, (*found.notes, *notes))


def of_list(columns: Array) -> Cells:
    """The queens of a list of columns, which are as they were written."""
    if columns.dtype == object:
        raise ContentError("no-columns")
    # The rows have no numbers of their own, so they are given none that would tell the base.
    rows = np.arange(1, len(columns) + 1, dtype=np.int64)
    return Cells(np.stack([rows, columns], axis=1), is_as_written=True)


def from_zero(found: list[Cells], told: Told, usual: int) -> Reading[list[Cells]]:
    """As `cells.from_zero`, where only the columns were written, and the rows are their places."""
    lists = [np.asarray(one.cells) for one in found if one.is_as_written]
    if told.base is None and told.board is None and usual == 1:
        for queens in lists:
            if queens[:, 1].min() == 0 and queens[:, 1].max() == len(queens) > 2:
                one, other = Note("form.from-0"), Note("form.slip-of-0")
                raise two_readings(0, one, other, "--base")
    counted = cells.from_zero(found, told.base, usual)
    for before, after in zip(found, counted.value, strict=True):
        if before.is_as_written and isinstance(after.cells, np.ndarray):
            after.cells[:, 0] = np.arange(len(after.cells), dtype=np.int64)
    return counted


def _of_table(table: Array) -> list[Cells]:
    """One placement across or down, or one in each row."""
    if 1 in table.shape:
        return [of_list(table.ravel())]
    if table.shape[1] == 2:
        raise ContentError("no-columns")
    return [of_list(row) for row in table]


def _listed(block: Block, told: Told) -> Reading[Cells] | None:
    """A block's numbers as one list, which may run across, down, or over several lines."""
    block = labels.without_list_numbers(block.filled())
    entries = block.entries()
    if 2 * sum(map(signs.has_digit, entries)) <= len(entries) or _is_bits(block):
        return None
    if _are_digit_strings(entries):
        return _of_digit_strings(block, told)
    is_one_line = 1 in (block.height, block.width)
    if not is_one_line and not _is_wrapped(block):
        return None
    queens = of_list(_numbers(block))
    measured = _fit(queens, told)
    if not is_one_line and measured is Fit.PART:
        return None
    if block.height > 1 and measured is Fit.PART and max(map(len, entries)) >= LEAST_FULL:
        return None  # more likely a size and some strings of digits than a few far columns
    return Reading(queens, block.notes, measured)


def _fit(queens: Cells, told: Told) -> Fit:
    """A list has a queen in each of its rows, so only its columns tell if it is a whole one."""
    columns = np.asarray(queens.cells)[:, 1:]
    return fit(Cells(np.hstack([columns, columns]), is_as_written=True), told)


def _numbers(block: Block) -> Array:
    """All the numbers of a block, in reading order."""
    if block.is_even:
        return values.parsed(block, values.ONLY_NUMBERS).grid.ravel()
    rows = (block.with_rows([row]) for row in block.rows)
    return np.concatenate([values.parsed(row, values.ONLY_NUMBERS).grid[0] for row in rows])


def _is_bits(block: Block) -> bool:
    """Whether this is a board that is drawn with 0 and 1."""
    is_square = block.height == cuts.width_in_cells(block.rows[0])
    return is_square and block.height > 2 and set("".join(block.entries())) == {"0", "1"}


def _is_wrapped(block: Block) -> bool:
    """Whether the rows could be one long list: none is short but the last, and none is a pair."""
    *full, _ = (len(row.entries) for row in block.rows)
    return min(full) > 2 and (block.layout is Layout.LIST or 2 * min(full) > block.width)


def _are_digit_strings(entries: list[str]) -> bool:
    """Whether each entry is a whole placement, as `2413` is. No board has so many rows as that."""
    if not all(map(str.isdigit, entries)):
        return False
    if len(entries) == 1:
        return len(entries[0]) > 1
    shortest = min(map(len, entries))
    return shortest >= LEAST_FULL or (shortest > 2 and len(entries) < 10)


def _of_digit_strings(block: Block, told: Told) -> Reading[Cells]:
    first, *others = block.entries()
    if len(first) > _MOST_DIGITS:
        raise ContentError("long-digits", block.line, given=quoted(first))
    if others:  # the block is then cut into its rows, unless they share one
        raise ContentError("digit-strings", block.line)
    queens = of_list(_numbers(block.with_rows([Row(block.line, list(first))])))
    return Reading(queens, (*block.notes, Note("read-digits")), _fit(queens, told))
