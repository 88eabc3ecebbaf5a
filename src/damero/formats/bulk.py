"""Large files as `--out` writes them, read a block at a time. None means that a file is not so."""

import io
import json
import mmap
import re
import warnings
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, TypeAlias

import numpy as np

from damero.core import limits, memory
from damero.core.cell import Array
from damero.core.notes import InputError

Bytes: TypeAlias = bytes | bytearray | mmap.mmap
HOLE, BLANK = -(2**31), -(2**31) + 1  # what `#` and `.` become
_BLOCK = 2**22
_HEADER = re.compile(rb"row,col\r?\n")
_MARK = re.compile(rb"(?<![^\s,])[#.](?![^\s,])")
_SHORT_JSON = 2**12
_MOST_ARRAYS = 8


def is_board(data: Bytes) -> bool:
    starts = range(0, len(data), _BLOCK)
    return not any(data[at : at + _BLOCK].translate(None, b".#Q\r\n") for at in starts)


def _blocks(data: Bytes, start: int, end: int, row_end: bytes) -> Iterator[bytes]:
    while start < end:
        cut = data.find(row_end, start + _BLOCK, min(end, start + 16 * _BLOCK))
        stop = min(end, start + 16 * _BLOCK) if cut < 0 else cut
        if cut < 0 and stop < end:
            raise ValueError("no table has such a row")
        yield bytes(data[start:stop])
        start = stop + len(row_end)


def has_marks(data: Bytes) -> bool:
    return data.find(b"#") >= 0 or data.find(b".") >= 0


def _marked(block: bytes) -> bytes:
    if not has_marks(block):
        return block
    return _MARK.sub(lambda mark: b"%d" % (HOLE if mark[0] == b"#" else BLANK), block)


def _numbers(block: bytes, separator: str | None) -> Array:
    with warnings.catch_warnings(action="error"), suppress(ValueError, Warning):
        wide = np.loadtxt(io.BytesIO(block), np.int64, None, separator, ndmin=2)
        return wide.astype(np.int32) if wide.min() >= HOLE and wide.max() < -HOLE else wide
    rows = [line.split(b"," if separator else None) for line in block.splitlines() if line]
    if b"_" in block or any(len(entry) > 2 * limits.DIGITS.most for row in rows for entry in row):
        raise ValueError
    if len(set(map(len, rows))) != 1:
        raise ValueError
    return np.array([list(map(int, row)) for row in rows], object)


def _stacked(blocks: Iterable[bytes], separator: str | None, size: int) -> Array:
    parts: list[Array] = []
    for block in filter(bytes.strip, blocks):
        parts.append(_numbers(block, separator))
        if len(parts) == 1:
            each = 60 if parts[0].dtype == object else 2 * parts[0].itemsize
            memory.require(each * parts[0].size * size // len(block))
    return np.concatenate(parts)


def table(data: Bytes) -> Array | None:
    if has_marks(data) and data.find(b"-") >= 0:  # the stand-ins could be real numbers
        return None
    header = _HEADER.match(data[:20])
    blocks = map(_marked, _blocks(data, header.end() if header else 0, len(data), b"\n"))
    try:
        return _stacked(blocks, "," if b"," in data[:_BLOCK] else None, len(data))
    except ValueError as error:
        _unless_refused(error)
        return None


def json_object(data: Bytes) -> Any:
    """The object, with each long list of rows as an array."""
    if data[:1] != b"{":
        return None
    arrays, rest, at = list[Array](), b"", 0
    try:
        for _ in range(_MOST_ARRAYS):
            start = data.find(b": [[", at)
            end = data.find(b"]]", start)
            if min(start, end) < 0:
                break
            limits.TEXT_BYTES.enforce(len(rest) + start - at)
            if end - start < _SHORT_JSON:
                rest, at = rest + data[at:end], end
                continue
            blocks = (b.replace(b"], [", b"\n") for b in _blocks(data, start + 4, end, b"], ["))
            rest, at = rest + data[at:start] + b': {"array": %d}' % len(arrays), end + 2
            arrays.append(_stacked(blocks, ",", end - start))
        limits.TEXT_BYTES.enforce(len(rest) + len(data) - at)
        if not arrays:
            return None
        return json.loads(
            rest + data[at:], object_hook=lambda o: arrays[o["array"]] if "array" in o else o
        )
    except (ValueError, TypeError, LookupError, RecursionError) as error:
        return _unless_refused(error)


def _unless_refused(error: Exception) -> Any:
    if isinstance(error, InputError):
        raise error
    return None
