"""Take off what people put round a grid: empty cells, labels and sums.

A grid in a text or a sheet may have numbers or names along its top and down its side, the sums of
its lines on its right and below it, and empty cells all round. Each function here takes rows of
entries, and gives the rows that are left when one of those margins is gone.
"""

import re
from typing import NamedTuple

from damero.formats import typed
from damero.formats.origin import ContentError
from damero.formats.read_rows import Rows, is_entry
from damero.formats.values import GridForm, Row, require_even

_TOTAL = re.compile(r"sum|total|σ", re.IGNORECASE)  # how the label of some sums starts
_LEAST_CLEAR_SIDE = 3  # a smaller grid too easily looks like labels or sums by chance


class _Extent(NamedTuple):
    """The least rectangle that holds every entry. `bottom` and `right` are just outside it."""

    top: int
    bottom: int
    left: int
    right: int

    @property
    def longer_side(self) -> int:
        return max(self.bottom - self.top, self.right - self.left)


class _SummedLine(NamedTuple):
    """A row or a column of a grid, and what is written after it, where its sum would be."""

    entries: list[str]
    stated: str


def trimmed(rows: list[Row]) -> list[Row]:
    """The rows without the empty rows and columns round their entries."""
    extent = _extent(rows)
    if extent is None:
        return []
    return _columns(rows[extent.top : extent.bottom], extent.left, extent.right)


def filled(rows: list[Row]) -> list[Row]:
    """The rows as `trimmed` gives them, and without the empty rows between them too."""
    return [row for row in trimmed(rows) if any(row.entries)]


def unlabelled(table: Rows, form: GridForm) -> list[Row] | None:
    """The rows without their labels; None if they have none."""
    rows = filled(table.rows)
    if not rows:
        return None
    is_wide = len(rows[0].entries) >= _LEAST_CLEAR_SIDE
    if form.is_square_with_blanks and is_wide and _is_square_under_numbers(table.rows):
        return table.rows[1:]
    if len(rows) < 2:
        return None
    if len(rows) > 2 and _TOTAL.match(rows[-1].entries[0]):
        above_totals = rows[:-1]
        return unlabelled(Rows(above_totals, table.header), form) or trimmed(above_totals)
    return (
        _without_top_and_side(rows)
        or _without_side(rows, table.header, form)
        or _without_top(rows, form)
    )


def _is_square_under_numbers(rows: list[Row]) -> bool:
    """Whether the first row numbers the columns, and the other rows make a square."""
    order = len(rows) - 1
    return all(len(row.entries) == order for row in rows) and _count_up(rows[0].entries)


def _without_top_and_side(rows: list[Row]) -> list[Row] | None:
    """The grid under numbered columns and beside labelled rows, if that is what these are."""
    top = rows[0].entries
    if len(top) != _width(rows) - 1:  # then the corner has an entry of its own
        if is_entry(top[0]):
            return None
        top = top[1:]
    if top and _TOTAL.match(top[-1]):
        top = top[:-1]
    side = [row.entries[0] for row in rows[1:]]
    if _count_up(top) and (_count_up_or_down(side) or _are_names(side)):
        return _columns(rows[1:], 1, len(top) + 1)
    return None


def _without_side(rows: list[Row], header: list[str], form: GridForm) -> list[Row] | None:
    """The rows without their first column, if it holds labels."""
    height, width = len(rows), _width(rows)
    side = [row.entries[0] for row in rows]
    is_named = _are_names(side)
    if not is_named and not _count_up_or_down(side):
        return None
    if form.is_square_with_blanks and height >= max(_LEAST_CLEAR_SIDE, width):
        # The last columns are empty, but the labels tell the order.
        return _columns(_padded(rows, height + 1), 1, None)
    # Numbers that count the rows could be the grid's own, so they need a second sign.
    one_too_wide = form.square and width == height + 1
    if width > 1 and (is_named or one_too_wide or _leaves_room_for_side(header, width, form)):
        return _columns(rows, 1, None)
    return None


def _leaves_room_for_side(header: list[str], width: int, form: GridForm) -> bool:
    """Whether a header names two columns or more after the first, with or without the first."""
    if width <= 2:
        return False
    headings = len([word for word in header if word])
    return headings == width - 1 or (headings == width and not form.square)


def _without_top(rows: list[Row], form: GridForm) -> list[Row] | None:
    """The rows without the first, if it numbers the columns."""
    top, width = rows[0].entries, _width(rows)
    if form.square:
        is_extra = len(rows) == width + 1
    else:
        is_extra = top[0] == "0" and width >= _LEAST_CLEAR_SIDE
    return rows[1:] if is_extra and _count_up(top) else None


def _count_up(labels: list[str]) -> bool:
    """Whether these are 0, 1, 2… or 1, 2, 3…"""
    if not labels or labels[0] not in ("0", "1"):
        return False
    return all(label == str(number) for number, label in enumerate(labels, int(labels[0])))


def _count_up_or_down(labels: list[str]) -> bool:
    return _count_up(labels) or _count_up(labels[::-1])  # the ranks of chess count down


def _are_names(labels: list[str]) -> bool:
    return all(label and not is_entry(label) for label in labels)


def without_sums(rows: list[Row], form: GridForm) -> list[Row]:
    """The rows without a last column, a last row, or both, that hold the sums of the rest."""
    for sums_below, sums_beside in ((True, True), (False, True), (True, False)):
        height = len(rows) - 1 if sums_below else len(rows)
        width = _width(rows) - 1 if sums_beside else _width(rows)
        if min(height, width) < 2 or (form.square and height != width):
            continue
        inner = _columns(rows[:height], 0, width)
        lines = []
        if sums_beside:
            lines += _summed_rows(rows[:height], width)
        if sums_below:
            lines += _summed_columns(inner, rows[-1], width)
        # Beside a line with empty cells stands the sum that 1 to n² will give it.
        target = height * (height**2 + 1) // 2 if form.is_square_with_blanks else None
        if _are_sums(lines, target):
            return inner
    return rows


def _summed_rows(rows: list[Row], width: int) -> list[_SummedLine]:
    return [_SummedLine(row.entries[:width], _entry_at(row, width)) for row in rows]


def _summed_columns(rows: list[Row], below: Row, width: int) -> list[_SummedLine]:
    lines = []
    for col in range(width):
        entries = [row.entries[col] for row in rows if col < len(row.entries)]
        lines.append(_SummedLine(entries, _entry_at(below, col)))
    return lines


def _are_sums(lines: list[_SummedLine], target: int | None) -> bool:
    """Whether each line has a number after it, and enough of those are its sum or the target."""
    correct = 0
    for line in lines:
        stated = typed.number(line.stated)
        if stated is None:
            return False
        if stated != 0 and stated in (target, sum(_numbers(line.entries))):
            correct += 1
    if correct == len(lines):
        return True
    # Most will do, since a pupil may have written the sum that a line ought to have.
    shortest = min(len(line.entries) for line in lines)
    return shortest >= _LEAST_CLEAR_SIDE and 2 * correct > len(lines)


def squared(rows: list[Row], is_sheet: bool) -> list[Row]:
    """The square among rows whose empty cells may be its own, or may only lie round it.

    Where the file leaves open which of them belong to the square, it is refused.
    """
    height, width = len(rows), _width(rows)
    if is_sheet:
        rows = _padded(rows, width)
    extent = _extent(rows)
    if extent is None:
        return rows
    inner = trimmed(rows)
    numbers = [number for row in inner for number in _numbers(row.entries)]
    could_be_whole = _is_square(inner) and max(numbers) <= len(numbers)
    # Whoever writes a dot or a 0 for an empty cell writes one for each.
    if all(all(row.entries) for row in inner) and (could_be_whole or 0 in numbers):
        return inner
    if could_be_whole and (height != width or is_sheet):
        return inner

    require_even(rows)
    order = min(height, width)
    if extent.longer_side > order:
        return rows  # no square holds it, unless it has sums round it
    top = _only_start(extent.top, extent.bottom, height, order)
    left = _only_start(extent.left, extent.right, width, order)
    if width == order + 1 and extent.right <= order:
        left = 0  # a separator ends each line
    if is_sheet and extent.longer_side < order:
        # A square may start anywhere in a sheet, so only a large number rules out a smaller one.
        could_be_smaller = max(numbers) <= (order - 1) ** 2
    else:
        in_a_corner = (extent.top, extent.left) == (0, 0)
        in_a_corner |= (extent.bottom, extent.right) == (height, width)
        could_be_smaller = could_be_whole and len(inner) < order and in_a_corner
    if top is None or left is None or could_be_smaller:
        raise ContentError("extent", rows[0].line)
    return _columns(rows[top : top + order], left, left + order)


def _is_square(rows: list[Row]) -> bool:
    return len(rows) >= _LEAST_CLEAR_SIDE and all(len(row.entries) == len(rows) for row in rows)


def _only_start(start: int, stop: int, length: int, order: int) -> int | None:
    """The first of `order` lines, out of `length`, that hold all from `start` up to `stop`.

    It is None if those lines could start in more than one place.
    """
    earliest = max(0, stop - order)
    latest = min(start, length - order)
    return earliest if earliest == latest else None


def _extent(rows: list[Row]) -> _Extent | None:
    """Where the entries lie, or None if every one is empty."""
    used_rows = [place for place, row in enumerate(rows) if any(row.entries)]
    if not used_rows:
        return None
    used_cols = {col for row in rows for col, entry in enumerate(row.entries) if entry}
    return _Extent(used_rows[0], used_rows[-1] + 1, min(used_cols), max(used_cols) + 1)


def _width(rows: list[Row]) -> int:
    return max(len(row.entries) for row in rows)


def _columns(rows: list[Row], start: int, stop: int | None) -> list[Row]:
    return [Row(row.line, row.entries[start:stop]) for row in rows]


def _padded(rows: list[Row], width: int) -> list[Row]:
    """The rows, filled out to the width with empty entries."""
    return [Row(row.line, row.entries + [""] * (width - len(row.entries))) for row in rows]


def _entry_at(row: Row, col: int) -> str:
    return row.entries[col] if col < len(row.entries) else ""


def _numbers(entries: list[str]) -> list[int]:
    """The entries as numbers, with 0 for each that is none."""
    return [typed.number(entry) or 0 for entry in entries]
