"""The forms in which a file may hold a square to check, or a set of numbers."""

import math
from typing import Any

import numpy as np

from damero.files.read import (
    decide,
    grids,
    labels,
    prose,
    split,
    squares,
    stacks,
    values,
    written_sums,
)
from damero.files.read.blocks import Block, Layout, Row, WrittenSum
from damero.files.read.bulk import Bytes
from damero.files.read.forms import Expected, Fit, Form, Reading
from damero.files.read.origin import ContentError
from damero.files.read.source import Source
from damero.files.read.stacks import Stack
from damero.files.read.values import ANY_SQUARE, GridForm, Numbers
from damero.files.read.written_sums import WrittenSquare
from damero.magic import measures
from damero.model import limits
from damero.model.board import Board
from damero.model.notes import Note, quoted

_LEAST_ORDER = 3  # four numbers on a line are more likely a row than a square
_NINE_DIGITS = "123456789"
_SUM_FIELDS = ("constant", "sum", "magic_constant", "magic_sum", "constante", "suma")
_ANY_NUMBERS = GridForm(fractions=True)


def as_stack(data: Bytes) -> Stack | None:
    """A long list as `magic list` writes it. A first square that is magic has no margins."""
    found = stacks.of_squares(data)
    if found is None or found.answers.shape[1] < _LEAST_ORDER:
        return None
    is_ours = found.fields is None or "order" in found.fields
    return found if is_ours and measures.are_all_magic(found.answers[:1], ()) else None


def each_square(source: Source, order: int | None) -> Reading[list[WrittenSquare]]:
    """Each square in a file. `order` is the one that they should have, if that is known."""
    if source.stack is not None:
        sums = _sums_in_json(source)
        return Reading([WrittenSquare(Numbers(square), sums) for square in source.stack])
    laid_out = grids.laid_out(source, ANY_SQUARE, fields=["square"])
    if laid_out is None and (listed := _listed_in_json(source)):
        with source.naming_errors():
            laid_out = [values.numbers(rows, ANY_SQUARE) for rows in listed]
    if laid_out is not None:
        return Reading([WrittenSquare(square, _sums_in_json(source)) for square in laid_out])
    forms = [
        Form("line", lambda block: _on_one_line(block, order)),
        Form("digits", lambda block: _of_digits(block, order)),
        Form("grid", lambda block: _in_rows(block, order)),
    ]
    expected = Expected(
        forms, "no-grid", "--order", is_blank=lambda one: not one.numbers.grid.any()
    )
    found, notes, _ = decide.answers(source, expected)
    if len(found) == 1 and order is None:
        prose.require_more_than_a_number(source, Board(len(found[0].numbers.grid)), "--order")
    if source.json is not None:
        return Reading(
            [one._replace(sums=one.sums + _sums_in_json(source)) for one in found], notes
        )
    return Reading(written_sums.with_claims(found, source), notes)


def _sums_in_json(source: Source) -> tuple[WrittenSum, ...]:
    stated = (source.json[name] for name in _SUM_FIELDS if source.has_field(name))
    return tuple(WrittenSum(0, str(one)) for one in stated if isinstance(one, int | str))


def _listed_in_json(source: Source) -> list[Any]:
    """The squares in the JSON of `magic list` or of `magic sheet`. Any other file has none."""
    if source.has_field("solutions") and source.has_field("order"):
        solutions = source.json["solutions"]
        if isinstance(solutions, list) and solutions:
            return solutions
    listed = source.json["exercises"] if source.has_field("exercises") else None
    if not isinstance(listed, list) or not all(isinstance(one, dict) for one in listed):
        return []
    return [one.get("square") for one in listed]


def every_number(source: Source) -> Reading[Numbers]:
    """All the numbers in a file, as one row. They may be in a line, a column or a grid."""
    entries: list[str] = []
    layout = Layout.LIST
    with source.naming_errors():
        if tables := source.arrays():
            limits.LISTED_NUMBERS.enforce(sum(table.size for table in tables))
            if source.has_marks:
                raise ContentError("no-numbers")
            return Reading(values.numbers(np.concatenate(tables).reshape(1, -1), _ANY_NUMBERS))
        if source.has_field("square"):
            return Reading(values.numbers(source.json["square"], _ANY_NUMBERS))
        blocks, notes, _ = split.parts(source, with_cells=False)
        for block in blocks:
            layout = block.layout
            entries += block.entries()
        entries = [entry for entry in entries if entry]
        if not entries:
            raise ContentError("no-numbers")
        for entry in entries:
            if values.exact(entry) is None:
                raise ContentError("stray", given=quoted(entry))
        in_one_row = Block([Row(0, entries)], layout)
        values.require_no_doubt(in_one_row)
        return Reading(values.parsed(in_one_row, _ANY_NUMBERS), notes)


def _in_rows(block: Block, order: int | None) -> Reading[WrittenSquare] | None:
    is_digits = order not in (None, 1) and _of_digits(block, order) is not None
    if is_digits:
        return None
    as_it_stands = block.filled()
    has_the_order = as_it_stands.is_square and as_it_stands.height == order
    if has_the_order and all(values.are_short_digits(row.entries) for row in as_it_stands.rows):
        square = values.parsed(as_it_stands, ANY_SQUARE)  # so it can have no margins
        return Reading(WrittenSquare.of(square, as_it_stands))
    return squares.to_check(block, ANY_SQUARE)


def _on_one_line(block: Block, wanted: int | None) -> Reading[WrittenSquare] | None:
    """A square's numbers in reading order, across or down."""
    block = labels.without_list_numbers(block.filled())
    entries = [entry for row in block.rows for entry in row.entries]
    order = math.isqrt(len(entries))
    is_a_line = 1 in (block.height, block.width) or _is_wrapped_list(block)
    if not is_a_line or order < _LEAST_ORDER or order**2 != len(entries):
        return None
    found = _folded(block, entries, order)
    # One row of a larger square has numbers further apart than it is long.
    numbers = found.numbers.grid.ravel().tolist()
    least = min(numbers)
    step = math.gcd(*(number - least for number in numbers)) or 1
    is_whole = max(numbers) - least < 2 * step * len(numbers) or block.is_titled or order == wanted
    return Reading(found, (Note("read-one-line"),), Fit.WHOLE if is_whole else Fit.PART)


def _is_wrapped_list(block: Block) -> bool:
    """Whether a program's one list runs on over lines that are longer than a row would be."""
    return block.layout is Layout.LIST and block.width > block.height and not block.is_even


def _of_digits(block: Block, order: int | None) -> Reading[WrittenSquare] | None:
    """A square of order 3 with no spaces, as `816357492` or as `816`, `357` and `492`."""
    entries = block.entries()
    digits = "".join(entries)
    if len(entries) not in (1, 3) or len(set(map(len, entries))) != 1 or order == 1:
        return None
    if len(digits) != len(_NINE_DIGITS) or not digits.isdecimal():
        return None
    if len(entries) == 1 and order is None and set(digits) != set(_NINE_DIGITS):
        return None
    if len(entries) == 3 and block.filled().width != 1:
        return None
    return Reading(_folded(block, list(digits), 3), (Note("read-digits"),))


def _folded(block: Block, entries: list[str], order: int) -> WrittenSquare:
    rows = [Row(block.line, entries[start : start + order]) for start in range(0, order**2, order)]
    return WrittenSquare.of(values.parsed(block.with_rows(rows), ANY_SQUARE), block)
