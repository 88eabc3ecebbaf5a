"""Open a file and tell what it holds: an array, JSON, a sheet's cells, a large table, or text.

The bytes decide, never the file's name. What the content means is left to the readers.
"""

import io
import json
import math
import mmap
import re
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO, TypeAlias, TypeVar

import numpy as np

from damero.backends import memory
from damero.backends.atomic import cause
from damero.files.read import bulk, encoding, typed, values
from damero.files.read.blocks import SheetCells
from damero.files.read.origin import ContentError, Origin
from damero.files.read.stacks import Stack
from damero.model import limits
from damero.model.cell import Array
from damero.model.notes import FileError, Note, printable

SAMPLE_BYTES = 2**12  # in which a format shows itself
_ONLY_NUMBERS_AND_SIGNS = b"0123456789 \t\r\n,;.-#Q"
_SOURCE_LETTERS = 2**20  # a longer text is no student's program
# The start of each format's files, and its name.
_FORMATS = [
    (rb"\x89PNG", "PNG"),
    (rb"\xff\xd8\xff", "JPEG"),
    (rb"GIF8[79]a", "GIF"),
    (rb"RIFF....WEBP", "WebP"),
    (rb"BM....\0\0\0\0", "BMP"),
    (rb"II\*\0|MM\0\*", "TIFF"),
    (rb"....ftypavi[fs]", "AVIF"),
    (rb"....ftyp(?:hei[cx]|mif1)", "HEIC"),
    (rb"%PDF-", "PDF"),
    (rb"\{\\rtf", "RTF"),
    (rb"\xd0\xcf\x11\xe0", "Office 97 (.xls, .doc)"),
    (rb"PK.*vnd\.oasis\.opendocument", "OpenDocument"),
    (rb"PK.*word/(?:_rels/)?document\.xml", "Word"),
    (rb"\x1f\x8b\x08", "gzip"),
    (rb"Rar!\x1a", "RAR"),
    (rb"MATLAB \d\.\d MAT-file", "MATLAB (.mat)"),
    (rb"\x80[\x02-\x05]", "pickle"),
    (rb".*<instance\b[^>]*XCSP3|(?:.*\n)?(?:v )?\s*<instantiation\b", "XCSP3"),
    (rb"\s*(?:<\?xml[^>]*>\s*)?<svg\b", "SVG"),
    (rb'\s*\{\s*"cells"\s*:\s*\[\s*\{.*"cell_type"', "Jupyter"),
    (rb"(?:c\b[^\n]*\n)*p cnf \d", "DIMACS CNF"),
]
_EXECUTABLE = rb"\x7fELF|MZ[^\n]*\0|\xca\xfe\xba\xbe|\xcf\xfa\xed\xfe"
# Lines that a program has, in the usual languages, and its output has not.
_CODE = (
    r'(?m)^[ \t]*+(?:#include ?[<"]|#!/|def \w+\(.*\).*:|import java\.|public (?:static|class) '
    r"|(?:int|void|fn|func) main ?\(|function \w+ ?\(.*\) ?\{|constraint [a-z].*\("
    r"|(?:print|printf|console\.log|System\.out\.print\w*)\(.*\))"
)


def require_known_format(start: bytes) -> None:
    """Refuse a file, given its first bytes, if it is in a format that can be named but not read."""
    if not start.translate(None, _ONLY_NUMBERS_AND_SIGNS):  # which spares most files the patterns
        return
    if re.match(_EXECUTABLE, start):
        raise ContentError("program")
    for pattern, name in _FORMATS:
        if re.match(pattern, start, re.DOTALL):
            raise ContentError("other-format", name=name)


def is_source_code(text: str) -> bool:
    """Whether a text is a program. A report that quotes one between fences is not."""
    may_be_code = len(text) <= _SOURCE_LETTERS and ("(" in text or "#i" in text)
    return may_be_code and "```" not in text and re.search(_CODE, text) is not None


T = TypeVar("T")
StackReader: TypeAlias = Callable[[bulk.Bytes], Stack | None]
_READ_BYTES = 2**20  # taken from a stream at a time
_STACK_BYTES = 2**16  # a larger file may be a long list
_BULK_BYTES = 2**20  # a larger file is tried with the fast readers of `bulk` first
_MAPPED_BYTES = 2**26  # a larger file is mapped into memory, not copied
_NPY_HEADER_BYTES = 2**16  # more than NumPy accepts in a header
_BYTES_PER_DRAWN_CELL = 6  # the copies of a board's text that are made on the way to a `Board`
_ZIP_PREFIX = b"PK"  # an xlsx workbook is a zip archive
_UTF_16_MARKS = (b"\xff\xfe", b"\xfe\xff")
_JSON_OBJECT = re.compile(r'\s*\{\s*"[^"]*"\s*:')
_BLANK_LINE = re.compile(rb"\n[ \t\r]*+\n\s*+\S")  # with something after it


@dataclass(frozen=True, eq=False)
class Source(Origin):
    """What a file, or a text that was typed, holds. Only one form of content is set."""

    array: Array | None = None  # of a .npy file
    json: Any = None
    sheet: SheetCells | None = None
    large_table: Array | None = None  # the numbers of a text that `bulk` has read
    stack: Array | None = None  # the answers of a long list; `json` then has its other fields
    has_marks: bool = False  # whether `large_table` holds stand-ins for `#` and `.`
    text: str = ""

    @property
    def counts_from(self) -> int:
        """The usual number of the first row and column: 0 in an array, and 1 in anything else."""
        return 1 if self.array is None else 0

    def arrays(self) -> list[Array]:
        """The table of a .npy file or a large text, or each of a stack. A flat array is one row."""
        array = self.large_table if self.array is None else self.array
        if array is None:
            return []
        if array.ndim == 3 and array.size > 0:
            return list(array)
        return [array[np.newaxis] if array.ndim == 1 else array]

    def only(self, found: Sequence[T]) -> T:
        """The one thing that was found here, where several would not do."""
        if len(found) > 1:
            raise self.error("several", count=len(found))
        return found[0]

    def has_field(self, name: str) -> bool:
        """Whether the content is a JSON object with that field."""
        return isinstance(self.json, dict) and name in self.json


def load(path: Path, as_stack: StackReader | None = None) -> Source:
    """The content of a file, or of standard input if the path is `-`.

    A large file is first offered to `as_stack`, by a caller that can take a stack of answers.
    """
    name, data = printable(str(path)), bytes_of(path)
    if as_stack and len(data) > _STACK_BYTES and (found := as_stack(data)):
        return Source(name, stack=found.answers, json=found.fields)
    return of_bytes(name, data)


def bytes_of(path: Path) -> bulk.Bytes:
    """A file as it is, for a reader that looks at more than its text and its numbers."""
    name = printable(str(path))
    try:
        if str(path) == typed.STANDARD_INPUT:
            return _streamed(sys.stdin.buffer if sys.stdin else io.BytesIO())
        if path.is_dir():
            raise FileError("cannot-read", file=name, cause=Note("cause.folder"))
        return _mapped_or_read(path)
    except OSError as error:
        raise FileError("cannot-read", file=name, cause=cause(error)) from None


def of_bytes(name: str, data: bulk.Bytes) -> Source:
    """The content of a file that has been read already."""
    source = Source(name)
    with source.naming_errors():
        return _with_content(source, data)


def is_workbook(data: bulk.Bytes) -> bool:
    """Whether a file starts as an xlsx workbook does."""
    return _starts_with(data, _ZIP_PREFIX)


def is_binary(data: bulk.Bytes) -> bool:
    """Whether a file has a zero byte near its start, as every picture has, and is not UTF-16."""
    return b"\0" in data[:SAMPLE_BYTES] and data[:2] not in _UTF_16_MARKS


def of_typed(name: str | Note, text: str) -> Source:
    """A text that was typed. It is read as a file's text is, but its faults are the caller's."""
    return _with_text(Source(name, is_file=False), text)


def _mapped_or_read(path: Path) -> bulk.Bytes:
    with path.open("rb") as file:
        if path.stat().st_size > _MAPPED_BYTES:
            return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        return _streamed(file)


def _streamed(file: BinaryIO) -> bulk.Bytes:
    """All the bytes of a stream, which may be a pipe that never ends."""
    data = bytearray()
    while block := file.read(_READ_BYTES):
        data += block
        limits.STREAM_BYTES.enforce(len(data))
    return data


def _starts_with(data: bulk.Bytes, prefix: bytes) -> bool:
    return data[: len(prefix)] == prefix  # a mapped file has no `startswith`


def _with_content(source: Source, data: bulk.Bytes) -> Source:
    if _starts_with(data, np.lib.format.MAGIC_PREFIX):
        return replace(source, array=_array(source, data))
    require_known_format(bytes(data[:SAMPLE_BYTES]))
    if is_workbook(data):
        from damero.files.read import workbook  # openpyxl is slow to import

        limits.SHEET_BYTES.enforce(len(data))
        return replace(source, sheet=workbook.data_sheet(bytes(data)))
    if len(data) > _BULK_BYTES:
        read_in_bulk = _with_bulk(source, data)
        if read_in_bulk is not None:
            return read_in_bulk
    limits.TEXT_BYTES.enforce(len(data))
    return _with_text(source, encoding.decoded(bytes(data)))


def _with_bulk(source: Source, data: bulk.Bytes) -> Source | None:
    """The content of a large file, or None unless it is laid out as `--out` writes it."""
    if bulk.is_board(data):
        memory.require(_BYTES_PER_DRAWN_CELL * len(data))
        return replace(source, text=data[:].decode("ascii"))
    content = bulk.json_object(data)
    if content is not None:
        return replace(source, json=content)
    numbers = bulk.table(data)
    if numbers is None or _may_be_several(data, numbers):
        return None
    return replace(source, large_table=numbers, has_marks=bulk.has_marks(data))


def _may_be_several(data: bulk.Bytes, table: Array) -> bool:
    """Whether blank lines part some rows of a table and not others, in a text that can be split."""
    rows, cols = table.shape
    if rows == cols or len(data) > limits.TEXT_BYTES.most:
        return False
    return 0 < len(_BLANK_LINE.findall(data)) < rows - 1


def _with_text(source: Source, text: str) -> Source:
    """The text as JSON if it is JSON, and otherwise as it stands."""
    opening = text.lstrip()[:1]
    if not opening:
        raise source.error("empty")
    if opening not in "{[":
        return replace(source, text=text)
    try:
        # Decimals stay text, since a float could round them to a whole number.
        content = json.loads(
            text, parse_int=partial(typed.whole, digits=limits.SAVED_DIGITS), parse_float=str
        )
    except RecursionError:
        raise source.error("nested", most=limits.NESTING.most) from None
    except json.JSONDecodeError as error:
        if _JSON_OBJECT.match(text) and error.msg != "Extra data":
            raise source.error("bad-json", error.lineno) from None
        return replace(source, text=text)  # it may be Python, NumPy or MATLAB
    if isinstance(content, list) and content and all(map(_is_line, content)):
        return replace(source, text="\n".join(content))
    return replace(source, json=content)


def _is_line(item: object) -> bool:
    """Whether an item of a JSON list is a line of text, and not a decimal that was kept as text."""
    return isinstance(item, str) and (item.isdigit() or values.exact(item) is None)


def _array(source: Source, data: bulk.Bytes) -> Array:
    """The array of a .npy file. Its header is not trusted, so it is a view of the bytes there."""
    npy = np.lib.format
    header = io.BytesIO(data[:_NPY_HEADER_BYTES])
    try:
        version, _ = npy.read_magic(header)
        read_header = npy.read_array_header_1_0 if version == 1 else npy.read_array_header_2_0
        shape, by_column, dtype = read_header(header)
        if dtype.kind not in "iufb" or min(shape, default=0) < 0:
            raise ValueError("not an array of numbers")
        flat = np.frombuffer(data, dtype, math.prod(shape), header.tell())
        return flat.reshape(shape, order="F" if by_column else "C")
    except Exception:  # NumPy's parser fails on a damaged header in many ways
        raise source.error("damaged") from None
