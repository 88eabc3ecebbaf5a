"""Take the labels off a grid: numbers or names along its sides.

Names, and numbers on two sides that leave the corner free, are labels by their look. A single
line of numbers that count could as well be the grid's own. It comes off only if the grid does not
have its shape with it, and has without it.
"""

import re
from collections.abc import Callable
from string import ascii_lowercase

from damero.files.read import signs
from damero.files.read.blocks import Block, Row
from damero.model.notes import Note

_LEAST_LINE = 2
_LIST_NUMBER = re.compile(r"#\d+[.:]?|\d+[.:]")


def without_labels(block: Block, has_its_shape: Callable[[Block], bool]) -> Block:
    """The block without its labels, and with a note of each line that was taken for some."""
    block = _without_totals(block)
    if framed := _without_corner(block):
        return framed
    block = _without_named_side(block) or block
    removers = (_without_side, _without_top, _without_bottom)
    candidates = [found for remove in removers if (found := remove(block))]
    if not candidates or has_its_shape(block):
        return block
    return next((found for found in candidates if has_its_shape(found)), block)


def without_list_numbers(block: Block) -> Block:
    """Lines that are each one answer, without the `1.` or `#2` before each."""
    for row in block.rows:
        is_numbered = len(row.entries) > 1 and _LIST_NUMBER.fullmatch(row.entries[0])
        if not is_numbered or row.entries[1].endswith("."):  # NumPy prints 1. 2. 3.
            return block
    return block.columns(1, None)


def _are_consecutive(labels: list[str]) -> bool:
    """Whether the labels are 0, 1, 2… or 1, 2, 3…, or the same backwards, as in chess."""
    if len(labels) < _LEAST_LINE:
        return False
    numbers = [label.rstrip(".") for label in labels[:2]]
    if numbers in (["0", "1"], ["1", "2"]):
        return signs.count_up(labels)
    return signs.count_up(labels[::-1])


def _are_names(labels: list[str]) -> bool:
    if len(labels) < _LEAST_LINE or not all(labels):
        return False
    if _are_letters(labels) or _are_letters(labels[::-1]):
        return True
    is_varied = len(set(labels)) > 1 or signs.has_word(labels[0])  # else it is a column of pieces
    return is_varied and not any(signs.is_entry(label) and label[0] != "R" for label in labels)


def _are_letters(labels: list[str]) -> bool:
    alphabet = list(ascii_lowercase[: len(labels)])
    return len(labels) >= _LEAST_LINE and [label.lower() for label in labels] == alphabet


def _without_totals(block: Block) -> Block:
    """The block without a last row that starts with a word such as `Sum`."""
    rows = block.used_rows()
    if len(rows) > 2 and signs.is_total(next(entry for entry in rows[-1].entries if entry)):
        return block.with_rows(rows[:-1], Note("read-sums"))  # which `written_sums` finds
    return block


def _without_corner(block: Block) -> Block | None:
    """The grid beside labelled rows, and under or over numbered columns."""
    inner = block.filled()
    rows = inner.rows
    if len(rows) < 2:
        return None
    top = _column_count(rows[0], inner.width)
    bottom = _column_count(rows[-1], inner.width) if len(rows) > 2 else 0
    if not top and not bottom:
        return None
    body = rows[1 if top else 0 : -1 if bottom else None]
    side = [row.entries[0] for row in body]
    if not (_are_consecutive(side) or _are_names(side) or side in (["0"], ["1"])):
        return None
    width = top or bottom
    grid = _without_right_side(inner.with_rows(body, Note("read-labels")).columns(1, None), side)
    if any(any(row.entries[width + 1 :]) for row in grid.rows):
        return grid  # more than sums stands beyond the labels, which a check of its shape will tell
    has_sums = any(signs.is_total(entry) for entry in rows[0].entries)
    return _to_width(grid, width) if has_sums or grid.width <= width else grid


def _column_count(row: Row, width: int) -> int:
    """How many columns this row numbers while it leaves the corner free, or else 0."""
    labels = list(row.entries)
    if len(labels) >= width:  # then the corner has an entry of its own
        if labels[0] and signs.is_entry(labels[0]) and labels[0] not in "+*":
            return 0
        labels = labels[1:]
    while labels and (not labels[-1] or signs.is_total(labels[-1])):
        labels.pop()
    return len(labels) if signs.count_up(labels) else 0


def _without_right_side(grid: Block, side: list[str]) -> Block:
    """Chess diagrams often name the ranks on both sides."""
    if len(side) > 2 and [row.entries[-1:] for row in grid.rows] == [[label] for label in side]:
        is_too_wide = grid.width == grid.height + 1
        return grid.columns(0, -1) if is_too_wide else grid
    return grid


def _to_width(grid: Block, width: int) -> Block:
    """Rows whose last cells were empty get them back. Other short rows stay ragged."""
    if grid.is_even:
        grid = grid.padded(width)
    return grid.without_margin(grid.height, width)


def _side(block: Block) -> tuple[list[str], Block] | None:
    """The first column that has entries, and the rows beside it."""
    extent = block.extent()
    if extent is None or extent.height < _LEAST_LINE:
        return None
    rows = block.used_rows()
    side = ["".join(row.entries[extent.left : extent.left + 1]) for row in rows]
    if not (_are_consecutive(side) or _are_names(side)):
        return None
    beside = block.with_rows(rows).columns(extent.left + 1, None)
    beside = beside.after_edge_labels(Note("read-row-labels"))
    return side, _without_right_side(beside, side)


def _without_named_side(block: Block) -> Block | None:
    """The grid beside names; or beside numbers, if its columns have letters."""
    found = _side(block)
    if found is None:
        return None
    side, grid = found
    for words in (block.header, block.footer):
        if count := _lettered_columns(words, block, grid):
            return _to_width(grid, count)
    return grid if _are_names(side) and grid.width > 0 else None


def _lettered_columns(words: Row, block: Block, grid: Block) -> int:
    """How many columns of the grid some words name a, b, c…; 0 if they name the side too."""
    letters = [word for word in words.entries if word and not signs.is_total(word)]
    if not _are_letters(letters):
        return 0
    used, has_sums = grid.extent(), any(map(signs.is_total, words.entries))
    if used is not None and used.right > len(letters) and not has_sums:
        return 0
    if len(words.entries) >= block.width:  # then each letter stands right over its column
        extent = block.extent()
        return 0 if extent and words.entries[extent.left] else len(letters)
    return len(letters) if len(letters) <= grid.width or not words.entries[0] else 0


def _without_side(block: Block) -> Block | None:
    found = _side(block)
    return found[1] if found else None


def _without_top(block: Block) -> Block | None:
    used = [place for place, row in enumerate(block.rows) if not row.is_empty]
    if not used or not _numbers_the_columns(block.rows[used[0]]):
        return None
    return block.with_rows(block.rows[used[0] + 1 :]).after_edge_labels(Note("read-column-labels"))


def _without_bottom(block: Block) -> Block | None:
    rows = block.filled().rows
    if not rows or not _numbers_the_columns(rows[-1]):
        return None
    above = block.with_rows(rows[:-1]).after_edge_labels(Note("read-column-labels"))
    # Under a grid of numbers, such a row with no other labels may as well be one row too many.
    is_drawn = all(entry in ("0", "1") or not signs.has_digit(entry) for entry in above.entries())
    return above if is_drawn else None


def _numbers_the_columns(row: Row) -> bool:
    labels = [entry for entry in row.entries if entry]
    return len(labels) >= _LEAST_LINE and signs.count_up(labels)
