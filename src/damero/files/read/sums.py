"""Take off a grid the sums of its lines, where they stand on its right or below it."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from damero.files.read import numerals
from damero.files.read.blocks import Block, Row
from damero.model.notes import Note

LEAST_CLEAR_SIDE = 3  # a smaller grid too easily looks like sums by chance
_SAMPLE_LINES = 20  # if none of so many has its sum, the rest of a large grid is not added up


class _SummedLine(NamedTuple):
    """A row or a column of a grid, and what is written after it, where its sum would be."""

    entries: Sequence[str]
    stated: str


def without_sums(block: Block, is_square: bool, may_be_unfilled: bool) -> Block:
    """The block without a last column, a last row, or both, that hold the sums of the rest."""
    for sums_below, sums_beside in ((True, True), (False, True), (True, False)):
        height = block.height - 1 if sums_below else block.height
        width = block.width - 1 if sums_beside else block.width
        if min(height, width) < 2 or (is_square and height != width):
            continue
        rows = block.rows[:height]
        if any(len(row.entries) < width for row in rows):
            continue
        lines = []
        if sums_beside:
            lines += [_SummedLine(row.entries[:width], _entry_at(row, width)) for row in rows]
        if sums_below:
            columns = zip(*(row.entries[:width] for row in rows), strict=True)
            below = block.rows[-1]
            lines += [_SummedLine(col, _entry_at(below, at)) for at, col in enumerate(columns)]
        # Beside a line with empty cells stands the sum that 1 to n² will give it.
        target = height * (height**2 + 1) // 2 if may_be_unfilled else None
        if _are_sums(lines, target):
            return block.with_rows(block.rows, Note("read-sums")).without_margin(height, width)
    return block


def numbers_in(entries: Sequence[str]) -> list[int | Fraction]:
    """The entries as numbers, with 0 for each that is none."""
    return [numerals.exact(entry) or 0 for entry in entries]


def _are_sums(lines: list[_SummedLine], target: int | None) -> bool:
    """Whether each line has a number after it, and enough of those are its sum or the target."""
    if any(numerals.exact(line.stated) is None for line in lines):
        return False

    def is_summed(line: _SummedLine) -> bool:
        stated = numerals.exact(line.stated)
        return stated != 0 and stated in (target, sum(numbers_in(line.entries)))

    if not any(map(is_summed, lines[:: 1 + len(lines) // _SAMPLE_LINES])):
        return False
    correct = sum(map(is_summed, lines))
    # Most will do, since a pupil may have written the sum that a line ought to have.
    is_clear = min(len(line.entries) for line in lines) >= LEAST_CLEAR_SIDE
    return correct == len(lines) or (is_clear and 2 * correct > len(lines))


def _entry_at(row: Row, col: int) -> str:
    return row.entries[col] if col < len(row.entries) else ""
