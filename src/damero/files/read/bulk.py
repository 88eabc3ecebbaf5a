"""Fast readers for large files that are laid out as `--out` writes them.

They cut the bytes into blocks at the ends of rows and give each block to NumPy, so that there is
never a Python object for every number. They know one layout each, and give None for any other
file, which the slower readers of text then take.
"""

import io
import json
import mmap
import re
import warnings
from collections.abc import Iterable, Iterator
from typing import Any, TypeAlias

import numpy as np

from damero.backends import memory
from damero.files.read.values import BLANK, HOLE
from damero.model import limits
from damero.model.cell import Array
from damero.model.notes import InputError

Bytes: TypeAlias = bytes | bytearray | mmap.mmap

_BLOCK_BYTES = 2**22  # a block goes on from here to the end of its last row
_LONGEST_BLOCK_BYTES = 16 * _BLOCK_BYTES  # a file with no end of a row in so many is no table
_LONGEST_NUMBER = 2 * limits.DIGITS.most  # characters; `int` takes quadratic time in them
_BYTES_PER_LONG_NUMBER = 60  # a Python integer, and the pointers to it in a block and the whole
_INT32 = np.iinfo(np.int32)

_CELLS_HEADERS = (b"row,col\n", b"row,col\r\n")
_LONE_MARK = re.compile(rb"(?<![^\s,])[#.](?![^\s,])")  # a `#` or `.` that is a whole entry

# A list of rows in our JSON looks like this:  "name": [[1, 2], [3, 4]]
_ROWS_OPEN, _BETWEEN_ROWS, _ROWS_CLOSE = b": [[", b"], [", b"]]"
_SHORT_ROWS_BYTES = 2**12  # a shorter list is left to `json`
_MOST_LISTS = 8  # more than any answer has


def is_board(data: Bytes) -> bool:
    """Whether the file holds nothing but lines of `.`, `#` and `Q`."""
    for start in range(0, len(data), _BLOCK_BYTES):
        other_bytes = data[start : start + _BLOCK_BYTES].translate(None, b".#Q\r\n")
        if other_bytes:
            return False
    return True


def has_marks(data: Bytes) -> bool:
    """Whether there is a `#` for a hole or a `.` for an empty cell."""
    return _contains(data, b"#") or _contains(data, b".")


def table(data: Bytes) -> Array | None:
    """The rows of a text or CSV file of whole numbers, with `HOLE` for `#` and `BLANK` for `.`."""
    if b"Q" in data[:_BLOCK_BYTES]:  # a board, which would fail only after much work
        return None
    if has_marks(data) and _contains(data, b"-"):  # the stand-ins could be real numbers
        return None
    separator = "," if b"," in data[:_BLOCK_BYTES] else None
    blocks = _blocks(data, _header_length(data), len(data), b"\n")
    try:
        return _stacked(map(_with_stand_ins, blocks), separator, len(data))
    except InputError:  # a limit holds for the slower readers too
        raise
    except ValueError:
        return None


def json_object(data: Bytes) -> Any:
    """A JSON object, with each long list of rows as an array. None if it has no such list."""
    if data[:1] != b"{":
        return None
    try:
        outline, arrays = _outline_and_arrays(data)
        if not arrays:
            return None

        def put_back(fields: dict[str, Any]) -> Any:
            return arrays[fields["array"]] if "array" in fields else fields

        return json.loads(outline, object_hook=put_back)
    except InputError:  # a limit holds for the slower readers too
        raise
    except (ValueError, TypeError, LookupError, RecursionError):
        return None


def _outline_and_arrays(data: Bytes) -> tuple[bytes, list[Array]]:
    """The JSON with `{"array": K}` in place of its Kth long list of rows, and those lists."""
    arrays: list[Array] = []
    outline = b""
    done = 0  # bytes of the file
    for _ in range(_MOST_LISTS):
        start = data.find(_ROWS_OPEN, done)
        end = data.find(_ROWS_CLOSE, start)
        if start < 0 or end < 0:
            break
        limits.TEXT_BYTES.enforce(len(outline) + start - done)
        if end - start < _SHORT_ROWS_BYTES:
            outline += data[done:end]
            done = end
        else:
            outline += data[done:start] + b': {"array": %d}' % len(arrays)
            done = end + len(_ROWS_CLOSE)
            blocks = _blocks(data, start + len(_ROWS_OPEN), end, _BETWEEN_ROWS)
            as_csv = (block.replace(_BETWEEN_ROWS, b"\n") for block in blocks)
            arrays.append(_stacked(as_csv, ",", end - start))
    limits.TEXT_BYTES.enforce(len(outline) + len(data) - done)
    return outline + data[done:], arrays


def _contains(data: Bytes, part: bytes) -> bool:
    return data.find(part) >= 0  # `in` would go through a mapped file byte by byte


def _header_length(data: Bytes) -> int:
    """The bytes of the line that names the columns of a list of cells, or 0 if there is none."""
    return next((len(header) for header in _CELLS_HEADERS if data[: len(header)] == header), 0)


def _blocks(data: Bytes, start: int, end: int, row_end: bytes) -> Iterator[bytes]:
    """The bytes from `start` to `end`, in blocks of whole rows."""
    while start < end:
        latest = min(end, start + _LONGEST_BLOCK_BYTES)
        stop = data.find(row_end, start + _BLOCK_BYTES, latest)
        if stop < 0:
            if latest < end:
                raise ValueError("no table has such a long row")
            stop = end
        yield bytes(data[start:stop])
        start = stop + len(row_end)


def _with_stand_ins(block: bytes) -> bytes:
    if not has_marks(block):
        return block
    return _LONE_MARK.sub(lambda mark: b"%d" % (HOLE if mark[0] == b"#" else BLANK), block)


def _stacked(blocks: Iterable[bytes], separator: str | None, total_bytes: int) -> Array:
    """The rows of all the blocks. The first block tells how much memory the whole will need."""
    parts: list[Array] = []
    for block in blocks:
        if not block.strip():
            continue
        numbers = _numbers(block, separator)
        if not parts:
            memory.require(_bytes_to_stack(numbers) * total_bytes // len(block))
        parts.append(numbers)
    return np.concatenate(parts)


def _bytes_to_stack(numbers: Array) -> int:
    if numbers.dtype == object:
        return _BYTES_PER_LONG_NUMBER * numbers.size
    return 2 * numbers.nbytes  # once as a block, and once in the whole


def _numbers(block: bytes, separator: str | None) -> Array:
    """A block's rows in int32, int64 or Python's integers, as they need. Else `ValueError`."""
    try:
        # Some releases of NumPy only warn when they read a decimal as an integer.
        with warnings.catch_warnings(action="error"):
            wide = np.loadtxt(
                io.BytesIO(block), np.int64, comments=None, delimiter=separator, ndmin=2
            )
        fits_int32 = wide.min() >= _INT32.min and wide.max() <= _INT32.max
    except (ValueError, Warning):
        return _long_numbers(block, separator)
    return wide.astype(np.int32) if fits_int32 else wide


def _long_numbers(block: bytes, separator: str | None) -> Array:
    rows = [line.split(b"," if separator else None) for line in block.splitlines() if line]
    if b"_" in block:  # which `int` would accept between digits
        raise ValueError("not a number")
    if any(len(entry) > _LONGEST_NUMBER for row in rows for entry in row):
        raise ValueError("too long a number")
    if len(set(map(len, rows))) != 1:
        raise ValueError("the rows differ in length")
    return np.array([list(map(int, row)) for row in rows], object)
