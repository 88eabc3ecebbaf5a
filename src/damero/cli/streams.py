"""The standard streams of a process: their encoding, and telling their failures from others."""

import codecs
import io
import json
import sys

_JSON_ESCAPES = "damero.json-escapes"


class OutputError(OSError):
    """Standard output could not be written."""


class _Output(io.TextIOWrapper):
    may_be_recoded = False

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


def prepare(as_json: bool) -> None:
    """Set up the standard streams. Pipes carry UTF-8, even on Windows, whose default is cp1252."""
    sys.set_int_max_str_digits(0)  # the readers bound what comes in, and counts can be long
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    if isinstance(plain := sys.stdout, io.TextIOWrapper):
        sys.stdout = output = _Output(
            plain.buffer,
            plain.encoding,
            plain.errors,
            line_buffering=plain.line_buffering,
            write_through=plain.write_through,
        )
        output.may_be_recoded = sys.platform == "win32" and not output.isatty()
        if output.may_be_recoded and as_json:
            codecs.register_error(_JSON_ESCAPES, _json_escapes)
            output.reconfigure(encoding="ascii", errors=_JSON_ESCAPES)


def may_be_recoded() -> bool:
    """Whether standard output is redirected on Windows, where PowerShell garbles all but ASCII."""
    return isinstance(sys.stdout, _Output) and sys.stdout.may_be_recoded


def _json_escapes(error: UnicodeError) -> tuple[str, int]:
    """Spell the letters that ASCII lacks as JSON does, which loses nothing."""
    assert isinstance(error, UnicodeEncodeError)
    return json.dumps(error.object[error.start : error.end]).strip('"'), error.end
