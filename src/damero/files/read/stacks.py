"""Fast readers for the long lists that `list` writes, in which every answer has one shape.

A text's *outline* is its bytes with a 0 for each number, and without spaces. A file is read here
only if its outline is that of one answer, over and over. For any other these give None.
"""

import json
import re
from typing import Any, NamedTuple

import numpy as np

from damero.files.read.bulk import Bytes
from damero.model.cell import Array

_BLOCK_BYTES = 2**20
_MOST_DIGITS = 9  # which fit an int32
_ZERO = ord("0")
_JSON_START, _JSON_END, _JSON_BETWEEN = b'{"solutions": [', b"]]]", b"]], "
_NUMBERED_CELLS = re.compile(rb"[a-z]+,row,col\r?\n")


class Stack(NamedTuple):
    """Answers of one shape, and the other fields of their JSON if they were in any."""

    answers: Array
    fields: dict[str, Any] | None = None


def of_cells(data: Bytes) -> Stack | None:
    """M lists of K cells as an M×K×2 array, counted as they are written."""
    if header := _NUMBERED_CELLS.match(data[:64]):
        return _of_numbered_rows(_records(data, header.end(), len(data), b"\n", rb"0,0,0"))
    if data[:1] == b"{":
        found = _of_json(data)
        return found if found and found.answers.shape[2] == 2 else None
    lines = _records(data, 0, len(data), b"\n", rb"(?:\(0,0\))+")
    return None if lines is None else Stack(lines.reshape(len(lines), -1, 2))


def of_squares(data: Bytes) -> Stack | None:
    """M squares as an M×N×N array. In text, a blank line comes between each two."""
    if data[:1] == b"{":
        found = _of_json(data)
        return found if found and found.answers.shape[1] == found.answers.shape[2] else None
    line_end = b"\r\n" if b"\r\n" in data[:_BLOCK_BYTES] else b"\n"
    order = data[: data.find(2 * line_end)].count(line_end) + 1
    row = rb"0(?:,?0){%d}" % (order - 1)
    flat = _records(data, 0, len(data), 2 * line_end, rb"%s(?:\n%s){%d}" % (row, row, order - 1))
    return None if flat is None else Stack(flat.reshape(-1, order, order))


def _of_numbered_rows(rows: Array | None) -> Stack | None:
    """The lists of a table whose first column numbers them from 1."""
    count = 0 if rows is None else int(rows[-1, 0])
    if rows is None or count == 0 or len(rows) % count:
        return None
    lists = rows.reshape(count, -1, 3)
    is_in_order = (lists[:, :, 0] == np.arange(1, count + 1, dtype=np.int64)[:, None]).all()
    return Stack(np.ascontiguousarray(lists[:, :, 1:])) if is_in_order else None


def _of_json(data: Bytes) -> Stack | None:
    start, end = len(_JSON_START), data.find(_JSON_END)
    if data[:start] != _JSON_START or end < 0:
        return None
    # Each answer is cut off at its closing brackets, and so is the last.
    flat = _records(data, start, end, _JSON_BETWEEN, rb"\[\[0(?:,0)*(?:\],\[0(?:,0)*)*")
    first = bytes(data[start : data.find(b"]]") + 2])
    try:
        shape = np.array(json.loads(first), np.int64).shape
        fields = json.loads(b'{"solutions": null' + data[end + len(_JSON_END) :])
    except (ValueError, OverflowError, RecursionError):
        return None
    return None if flat is None else Stack(flat.reshape(-1, *shape), fields)


def _records(data: Bytes, start: int, end: int, between: bytes, form: bytes) -> Array | None:
    """A row of numbers for each record, if all have one outline that fits the pattern `form`."""
    while end > start and data[end - 1] in b"\r\n":
        end -= 1
    first_end = data.find(between, start, min(end, start + _BLOCK_BYTES))
    if first_end < 0:
        return None
    first, _ = _outline_and_numbers(data[start:first_end])
    if not re.fullmatch(form, first):
        return None
    record, width = first + _outline_and_numbers(between)[0], first.count(b"0")
    parts = []
    while start < end:
        stop = data.find(between, start + _BLOCK_BYTES, end)
        stop = end if stop < 0 else stop
        outline, numbers = _outline_and_numbers(bytes(data[start:stop]) + between)
        if numbers is None or outline != record * (len(numbers) // width):
            return None
        parts.append(numbers)
        start = stop + len(between)
    return np.concatenate(parts).reshape(-1, width)


def _outline_and_numbers(text: Bytes) -> tuple[bytes, Array | None]:
    """A text's outline; and its numbers, unless one is too long."""
    letters = np.frombuffer(b" " + bytes(text) + b" ", np.uint8)
    digits = letters - _ZERO  # any other byte wraps round to more than 9
    is_digit = digits <= 9
    is_last = is_digit[:-1] & ~is_digit[1:]
    kept = np.where(is_digit, _ZERO, letters)[:-1].compress(is_last | ~is_digit[:-1])
    outline = kept.tobytes().translate(None, b" \r")

    places = np.flatnonzero(is_last)
    numbers = digits[places].astype(np.int32)
    longer = np.flatnonzero(is_digit[places - 1])  # the numbers that have another digit
    for power in range(1, _MOST_DIGITS):
        at = places[longer] - power
        numbers[longer] += digits[at] * np.int32(10**power)
        longer = longer[is_digit[at - 1]]
    return outline, None if len(longer) else numbers
