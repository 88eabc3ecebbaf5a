"""Open a file and tell what it holds: an array, JSON, a sheet's cells, or text."""

import codecs
import io
import json
import math
import mmap
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

import numpy as np

from damero.core import limits, memory
from damero.core.atomic import cause
from damero.core.cell import Array
from damero.core.notes import InputError, Note, printable
from damero.formats import bulk, typed

STANDARD_INPUT = "-"
_BULK_BYTES = 2**20  # from here on, a plain table is read a block at a time
_MAPPED_BYTES = 2**26
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


class Source(NamedTuple):
    name: str
    array: Array | None = None  # of a .npy file or from Python, where cells count from 0
    json: Any = None
    sheet: list[list[str]] | None = None
    plain: Array | None = None  # a large text table; see `bulk`
    text: str = ""
    has_marks: bool = False  # whether `plain` holds stand-ins for `#` and `.`

    def error(self, key: str, line: int = 0, /, **values: object) -> InputError:
        """Bad input that names the file and, if known, the line."""
        where = "bad-file.line" if line else "bad-file"
        return InputError(where, file=self.name, line=line, problem=Note(f"file.{key}", **values))

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Put the file's name before any complaint about what it holds."""
        try:
            yield
        except InputError as error:
            if error.reason.code == "bad-file":
                raise
            raise InputError("bad-file.because", file=self.name, why=error.reason) from None


def load(path: Path) -> Source:
    source = Source(printable(str(path)))
    try:
        if str(path) == STANDARD_INPUT:
            data = _streamed(sys.stdin.buffer if sys.stdin else io.BytesIO())
        elif path.is_dir():
            raise InputError("cannot-read", file=source.name, cause=Note("cause.folder"))
        else:
            with path.open("rb") as file:
                large = path.stat().st_size > _MAPPED_BYTES
                data = (
                    mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
                    if large
                    else _streamed(file)
                )
    except OSError as error:
        raise InputError("cannot-read", file=source.name, cause=cause(error)) from None
    with source.blamed():
        return _recognised(source, data)


def _streamed(file: BinaryIO) -> bulk.Bytes:
    data = bytearray()
    while block := file.read(_BULK_BYTES):
        data += block
        limits.STREAM_BYTES.enforce(len(data))
    return data


def _recognised(source: Source, data: bulk.Bytes) -> Source:
    if data[:6] == np.lib.format.MAGIC_PREFIX:
        return source._replace(array=_array(source, data))
    if data[:2] == b"PK":
        from damero.formats import read_sheet

        limits.SHEET_BYTES.enforce(len(data))
        sheets = read_sheet.sheets(bytes(data))
        if len(sheets) != 1:
            raise source.error("several-sheets" if sheets else "no-sheet")
        return source._replace(sheet=sheets[0])
    if len(data) > _BULK_BYTES:
        if bulk.is_board(data):
            memory.require(6 * len(data))
            return source._replace(text=data[:].decode("ascii"))
        if (content := bulk.json_object(data)) is not None:
            return source._replace(json=content)
        if (numbers := bulk.table(data)) is not None:
            return source._replace(plain=numbers, has_marks=bulk.has_marks(data))
    limits.TEXT_BYTES.enforce(len(data))
    return from_text(source, _decoded(source, bytes(data)))


def from_text(source: Source, text: str) -> Source:
    if not text.strip():
        raise source.error("empty")
    if text.lstrip()[0] not in "{[":
        return source._replace(text=text)
    try:
        content = json.loads(
            text, parse_int=partial(typed.whole, digits=limits.SAVED_DIGITS), parse_float=str
        )
    except RecursionError:
        raise source.error("nested", most=limits.NESTING.most) from None
    except json.JSONDecodeError as error:
        if text.lstrip()[:1] == "{" and '"' in text:
            raise source.error("bad-json", error.lineno) from None
        return source._replace(text=text)  # it may be Python, NumPy or MATLAB
    if isinstance(content, list) and content and all(isinstance(line, str) for line in content):
        return source._replace(text="\n".join(content))
    return source._replace(json=content)


def _decoded(source: Source, data: bytes) -> str:
    encodings = [name for mark, name in _MARKS if data.startswith(mark)][:1]
    if not encodings and b"\0" in data[:2]:
        encodings = ["utf-16-le" if data[0] else "utf-16-be"]
    for encoding in encodings or ["utf-8-sig", "cp1252"]:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text
    raise source.error("damaged")


def _array(source: Source, data: bulk.Bytes) -> Array:
    """The header is not trusted: the array is only a view of bytes that are really there."""
    header, npy = io.BytesIO(data[: 2**16]), np.lib.format
    try:
        first = npy.read_magic(header)[0] == 1
        shape, by_column, kind = (
            npy.read_array_header_1_0 if first else npy.read_array_header_2_0
        )(header)
        if kind.kind not in "iufb" or min(shape, default=0) < 0:
            raise ValueError
        flat = np.frombuffer(data, kind, math.prod(shape), header.tell())
        return flat.reshape(shape, order="F" if by_column else "C")
    except Exception:  # NumPy's parser fails on a damaged header in many ways
        raise source.error("damaged") from None
