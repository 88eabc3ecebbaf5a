"""The standard streams: their encoding, what they can show, and their failures."""

import errno
import io
import os
import sys
from collections.abc import Iterable
from contextlib import suppress

from damero.core.atomic import cause
from damero.core.notes import Note
from damero.core.steps import QUEEN
from damero.draw.text import Style

_TERMINAL_CELLS = 2500


def prepare_streams() -> None:
    """Pipes carry UTF-8 everywhere; on Windows they would be cp1252."""
    sys.set_int_max_str_digits(0)  # the readers bound what comes in, and counts can be long
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


def style() -> Style:
    if not sys.stdout.isatty():
        return Style()
    dumb = os.environ.get("TERM") == "dumb"
    has_pieces = bool(QUEEN.encode(sys.stdout.encoding, "ignore"))
    try:
        width = os.get_terminal_size().columns or 80
    except OSError:
        width = 80
    colour = not dumb and not os.environ.get("NO_COLOR")
    return Style(colour, dumb or not has_pieces, width, _TERMINAL_CELLS)


def show(lines: Iterable[str]) -> None:
    if sys.platform == "win32" and sys.stdout.isatty():
        # Older consoles take colour only through their own calls, which rich makes.
        from rich.console import Console
        from rich.text import Text

        console = Console(soft_wrap=True)
        for line in lines:
            console.print(Text.from_ansi(line))
    else:
        sys.stdout.writelines(line + "\n" for line in lines)


def notify(note: Note) -> None:
    with suppress(OSError):
        print(note.message, file=sys.stderr, flush=True)


def output_failed(error: OSError) -> int:
    """The exit code when standard output cannot be written. A reader that left is no failure."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the exit would try again
    if error.errno == errno.EPIPE or (sys.platform == "win32" and error.errno == errno.EINVAL):
        return 0
    notify(Note("output-failed", cause=cause(error)))
    return 2
