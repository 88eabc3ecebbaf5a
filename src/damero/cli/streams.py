"""The standard streams of a process: their encoding, and telling their failures from others."""

import io
import sys


class OutputError(OSError):
    """Standard output could not be written."""


class _Output(io.TextIOWrapper):
    def write(self, text: str, /) -> int:
        try:
            return super().write(text)
        except OSError as error:
            raise OutputError(*error.args) from None

    def flush(self) -> None:
        try:
            super().flush()
        except OSError as error:
            raise OutputError(*error.args) from None


def prepare() -> None:
    """Pipes carry UTF-8 everywhere; on Windows they would be cp1252."""
    sys.set_int_max_str_digits(0)  # the readers bound what comes in, and counts can be long
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    if isinstance(plain := sys.stdout, io.TextIOWrapper):
        sys.stdout = _Output(
            plain.buffer,
            plain.encoding,
            plain.errors,
            line_buffering=plain.line_buffering,
            write_through=plain.write_through,
        )
