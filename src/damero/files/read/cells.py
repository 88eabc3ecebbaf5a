"""Cells that are listed: written as `(3,5)` or `e4`, or as a row and a column on each line."""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from damero.files.read import boards, labels, signs, typed, values
from damero.files.read.blocks import Block, Layout, Row
from damero.files.read.forms import Fit, Reading
from damero.files.read.origin import ContentError
from damero.files.read.source import Source
from damero.model import limits
from damero.model.board import Board
from damero.model.cell import Array, as_pairs
from damero.model.notes import Note, quoted


class Counting(Enum):
    """Which numbers of an array are as they were written, and still to be counted from 0."""

    NONE = auto()
    BOTH = auto()
    COLUMNS = auto()  # the rows were not written, and are just the columns' places


class Cells(NamedTuple):
    """Some cells, and their board if whatever gave them tells it."""

    cells: Array | list[Any]  # a list may have names, since `e4` depends on the board
    board: Board | None = None
    counting: Counting = Counting.NONE

    def written(self) -> Array:
        """The numbers that are as they were written."""
        pairs = np.asarray(self.cells) if self.counting is not Counting.NONE else as_pairs(())
        return pairs[:, 1:] if self.counting is Counting.COLUMNS else pairs

    def counted_from(self, first: int) -> "Cells":
        """The cells counted from 0, given the number from which they were written."""
        if self.counting is Counting.NONE or first == 0:
            return Cells(self.cells, self.board)
        shift = (0, first) if self.counting is Counting.COLUMNS else (first, first)
        return Cells(np.subtract(self.cells, shift, dtype=np.int64), self.board)

    def anywhere(self) -> Array:
        """The cells as an array, in their right places but for a shift."""
        if isinstance(self.cells, np.ndarray):
            return self.cells
        ranks, _ = self.span()
        return as_pairs([typed.cell(name, ranks) for name in self.cells])

    def span(self) -> tuple[int, int]:
        """The rows and the columns of the least board that holds the cells."""
        if not isinstance(self.cells, np.ndarray):
            downs, acrosses = zip(*map(_reach, self.cells), strict=True)
            return max(downs), max(acrosses)
        first = 1 if self.written().min(initial=1) > 0 else 0
        pairs = np.asarray(self.counted_from(first).cells)
        rows, cols = (int(pairs[:, axis].max(initial=0)) + 1 for axis in (0, 1))
        return rows, cols


# How much of an answer some cells are, which only their puzzle knows.
Measure: TypeAlias = Callable[[Cells], Fit]


def _reach(written: Any) -> tuple[int, int]:
    if not isinstance(written, str):
        return written[0] + 1, written[1] + 1
    if name := typed.chess_name(written):
        limits.SIDE.enforce(name.rank)
        return name.rank, name.col + 1
    row, col = typed.cell(written, 1)  # only a chess name depends on the board
    limits.SIDE.enforce(max(abs(row), abs(col)))
    return row + 1, col + 1


def written(block: Block, measure: Measure) -> Reading[Cells] | None:
    """The cells of a block that has one in each entry."""
    if block.layout is not Layout.CELLS:
        return None
    entries = block.entries()
    if all("," in entry for entry in entries):
        rows = [Row(row.line, entry.split(",")) for row in block.rows for entry in row.entries]
        return _of_two_columns(block.with_rows(rows), measure)
    return Reading(Cells(entries), block.notes, measure(Cells(entries)))


def tabled(block: Block, measure: Measure) -> Reading[Cells] | None:
    """The cells of a table that has a row and a column on each line."""
    table = two_columns(block)
    return None if table is None else _of_two_columns(table, measure)


def _of_two_columns(block: Block, measure: Measure) -> Reading[Cells]:
    cells = of_table(values.parsed(block, values.ONLY_NUMBERS).grid)
    return Reading(cells, block.notes, measure(cells))


def two_columns(block: Block) -> Block | None:
    """A table cut to the row and the column on each line; None if it is no such table."""
    if block.layout is Layout.CELLS:
        return None
    table = _without_numbering(block.filled()).filled()
    pairs = [row for row in table.rows if len(row.entries) == 2 and signs.has_digit(row.text)]
    return table if 2 * len(pairs) > table.height else None


def _without_numbering(block: Block) -> Block:
    """The table without a column that numbers its lines, or the 0 and 1 that pandas puts on top."""
    if block.width == 3 and not set(block.entries()) <= {"0", "1"}:
        unlabelled = labels.without_labels(block, lambda inner: inner.width == 2)
        return unlabelled if block.height > 3 or block.header.entries else block
    return block


def of_table(table: Array) -> Cells:
    """The cells of an array that has a row and a column on each line."""
    return Cells(values.as_table_of_pairs(table), counting=Counting.BOTH)


def of_pins(board: Board) -> Cells:
    """A board's pinned cells, and the board without them."""
    return Cells(board.pins, Board(board.rows, board.cols, blocked=board.blocked))


def of_answer(source: Source, field: str) -> Cells:
    """The cells in a field of one of our JSON answers, and the board that the answer names."""
    with source.naming_errors():
        pairs = values.pairs(source.json[field])
    return Cells(pairs, boards.of_answer(source), counting=Counting.BOTH)


def in_field(source: Source, field: str) -> Array:
    """The pairs in a field of a JSON object, counted from 0, and held to no board."""
    with source.naming_content_errors():
        return values.pairs(source.json[field]) - 1


def from_zero(found: Sequence[Cells], base: int | None, usual: int) -> Reading[list[Cells]]:
    """The answers with their cells counted from 0.

    They were counted from `base`; without it, from 0 if any has a 0, and else from the `usual`.
    """
    written = [one.written() for one in found if one.counting is not Counting.NONE]
    least = min((int(numbers.min(initial=usual + 1)) for numbers in written), default=usual)
    has_a_zero = least == 0 or (least < 0 and any((numbers == 0).any() for numbers in written))
    first = base
    if first is None:
        first = 0 if has_a_zero else usual
    if written and least < first:
        raise ContentError("counted-from", first=first, given=quoted(least))
    notes = (Note("read-base", first=first),) if written and first != usual else ()
    return Reading([one.counted_from(first) for one in found], notes)


def stacked(lists: Sequence[Array]) -> Array:
    """Lists of cells that are of one length, as an M×K×2 array."""
    if len({len(cells) for cells in lists}) > 1:
        raise ContentError("several", count=len(lists))
    return np.stack(lists)


def are_alike(one: Array, other: Array, in_order: bool) -> bool:
    """Whether two lists have the same cells, wherever each counts from and whichever way."""
    if len(one) != len(other) or not len(one):
        return False

    def canonical(pairs: Array) -> list[list[int]]:
        shifted: list[list[int]] = (pairs - pairs.min(axis=0)).tolist()
        return shifted if in_order else sorted(shifted)

    return canonical(one) in map(canonical, _ways_of_counting(other))


def _ways_of_counting(pairs: Array) -> Iterator[Array]:
    """Rows first or columns first, and rows from the top or from the bottom."""
    for ordered in (pairs, pairs[:, ::-1]):
        yield ordered
        yield ordered * np.array([-1, 1], np.int64)
