"""Take off what people put round a grid: empty cells, labels and sums."""

import re
from collections import Counter

from damero.formats import typed
from damero.formats.read_rows import Row, Rows, is_entry
from damero.formats.source import Source

_TOTAL = re.compile(r"sum|total|σ", re.IGNORECASE)


def _columns(rows: list[Row], start: int, stop: int | None) -> list[Row]:
    return [Row(row.line, row.entries[start:stop]) for row in rows]


def _filled_span(rows: list[Row]) -> tuple[int, int]:
    used = [[k for k, entry in enumerate(row.entries) if entry] for row in rows]
    return min(u[0] for u in used if u), max(u[-1] for u in used if u) + 1


def trimmed(rows: list[Row]) -> list[Row]:
    """Without the empty rows and columns round the entries."""
    filled = [k for k, row in enumerate(rows) if any(row.entries)]
    return _columns(rows[filled[0] : filled[-1] + 1], *_filled_span(rows)) if filled else []


def _counts(labels: list[str], backwards: bool = False) -> bool:
    """Whether these are 0, 1, 2… or 1, 2, 3…"""
    ways = (labels, labels[::-1]) if backwards else (labels,)
    runs = [[str(first + k) for k in range(len(labels))] for first in (0, 1)]
    return bool(labels) and any(way in runs for way in ways)


def unlabelled(table: Rows, square: bool, blanks: bool = False) -> list[Row] | None:
    """The rows without their labels; None if they have none. `blanks` are cells of the grid."""
    rows = [row for row in trimmed(table.rows) if any(row.entries)]
    if not rows:
        return None
    head, firsts = rows[0].entries, [row.entries[0] for row in rows]
    one_too_many = {len(row.entries) + 1 for row in table.rows} == {len(table.rows)}
    if blanks and one_too_many and len(head) >= 3 and _counts(table.rows[0].entries):
        return table.rows[1:]
    if len(rows) < 2:
        return None
    if _TOTAL.match(firsts[-1]) and len(rows) > 2:
        return unlabelled(Rows(rows[:-1], table.header), square, blanks) or trimmed(rows[:-1])
    width = max(len(row.entries) for row in rows)
    named = [not is_entry(first) and bool(first) for first in firsts]
    short = len(head) == width - 1
    top = head if short else head[1:]
    top = top[:-1] if top and _TOTAL.match(top[-1]) else top
    sided = _counts(firsts[1:], backwards=True) or all(named[1:])
    if (short or not is_entry(head[0])) and _counts(top) and sided:
        return _columns(rows[1:], 1, len(top) + 1)
    if blanks and len(rows) >= max(3, width) and (all(named) or _counts(firsts, backwards=True)):
        width = len(rows) + 1  # the last columns are empty, but the labels tell the order
        rows = [Row(row.line, row.entries + [""] * (width - len(row.entries))) for row in rows]
    words = [word for word in table.header if word]
    headed = len(words) == width - 1 > 1 or (len(words) == width > 2 and not square)
    one_too_wide = square and width == len(rows) + 1
    if width > 1 and (all(named) or (_counts(firsts, True) and (one_too_wide or headed))):
        return _columns(rows, 1, None)
    one_too_tall = len(rows) == width + 1 if square else head[0] == "0" and width > 2
    return rows[1:] if one_too_tall and _counts(head) else None


def without_sums(rows: list[Row], square: bool, blanks: bool) -> list[Row]:
    height, width = len(rows), max(len(row.entries) for row in rows)
    for down, across in ((1, 1), (0, 1), (1, 0)):
        size = height - down, width - across
        if min(size) >= 2 and (size[0] == size[1] or not square):
            inner = _columns(rows[: size[0]], 0, size[1])
            grid = [row.entries for row in inner]
            lines = [(row, rows[k].entries[size[1] :]) for k, row in enumerate(grid)] * across
            below = rows[-1].entries
            lines += [
                ([r[k] for r in grid if r[k:]], below[k : k + 1]) for k in range(size[1] * down)
            ]
            if _are_sums(lines, size[0] * (size[0] ** 2 + 1) // 2 if blanks else None):
                return inner
    return rows


def _are_sums(lines: list[tuple[list[str], list[str]]], target: int | None) -> bool:
    """Most must be right: a pupil may have written the sum that a line ought to have."""
    right = 0
    for entries, stated in lines:
        total = typed.number(stated[0]) if stated else None
        if total is None:
            return False
        right += total != 0 and total in (target, sum(typed.number(e) or 0 for e in entries))
    return right == len(lines) or (
        min(len(entries) for entries, _ in lines) > 2 and 2 * right > len(lines)
    )


def squared(source: Source, rows: list[Row]) -> list[Row]:
    """A grid whose empty cells may be real. Its extent must follow from the file."""
    height, width = len(rows), max(len(row.entries) for row in rows)
    if source.sheet is not None:
        rows = [Row(row.line, row.entries + [""] * (width - len(row.entries))) for row in rows]
    inner = trimmed(rows)
    if not inner:
        return rows
    numbers = [typed.number(entry) for row in inner for entry in row.entries]
    could_be_all = len(inner) >= 3 and {len(row.entries) for row in inner} == {len(inner)}
    could_be_all = could_be_all and all((number or 0) <= len(numbers) for number in numbers)
    if all(all(row.entries) for row in inner) and (could_be_all or not all(numbers)):
        return inner  # it has no empty cells, or they are written out
    if could_be_all and (height != width or source.sheet is not None):
        return inner
    require_even(source, rows)
    order, (left, right) = min(height, width), _filled_span(rows)
    top = next(k for k, row in enumerate(rows) if any(row.entries))
    bottom = top + len(inner)
    if max(len(inner), right - left) > order:
        return rows  # no square holds it, unless it has sums round it
    down, across = _window(top, bottom, height, order), _window(left, right, width, order)
    if width == order + 1 and right <= order:
        across = 0  # a separator ends each line
    in_a_corner = (top, left) == (0, 0) or (bottom, right) == (height, width)
    padded = could_be_all and len(inner) < order and in_a_corner
    if source.sheet is not None and max(len(inner), right - left) < order:
        padded = all(
            (number or 0) <= (order - 1) ** 2 for number in numbers
        )  # it may start anywhere
    if down is None or across is None or padded:
        raise source.error("extent", rows[0].line)
    return _columns(rows[down : down + order], across, across + order)


def _window(first: int, last: int, length: int, order: int) -> int | None:
    """Where `order` lines start that hold those from `first` to `last`, if there is one way."""
    earliest, latest = max(0, last - order), min(first, length - order)
    return earliest if earliest == latest else None


def require_even(source: Source, rows: list[Row], key: str = "ragged") -> None:
    usual = Counter(len(row.entries) for row in rows).most_common(1)[0][0]
    for number, row in enumerate(rows, 1):
        if len(row.entries) != usual:
            raise source.error(key, row.line, row=number, length=len(row.entries), others=usual)
