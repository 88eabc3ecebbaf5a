"""Open a file and tell what it holds: an array, JSON, or lines of text."""

import io
import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from damero.core.atomic import cause
from damero.core.cell import Array
from damero.core.notes import InputError, Note

STANDARD_INPUT = "-"


class Source(NamedTuple):
    name: str
    array: Array | None = None
    json: Any = None
    text: str = ""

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
            raise InputError("bad-file.because", file=self.name, why=error.reason) from None


def load(path: Path) -> Source:
    try:
        data = sys.stdin.buffer.read() if str(path) == STANDARD_INPUT else path.read_bytes()
    except OSError as error:
        raise InputError("cannot-read", file=path, cause=cause(error)) from None
    source = Source(str(path))
    try:
        if data.startswith(np.lib.format.MAGIC_PREFIX):
            return source._replace(array=np.load(io.BytesIO(data)))
        text = data.decode("utf-8-sig")
        if text.lstrip().startswith(("{", "[")):
            return source._replace(json=json.loads(text))
    except (ValueError, EOFError, RecursionError):
        raise source.error("damaged") from None
    if not text.strip():
        raise source.error("empty")
    return source._replace(text=text)
