"""The standard streams: their encoding, what they can show, and their failures."""

import errno
import io
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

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


def notify(*notes: Note) -> None:
    with suppress(OSError):
        print(*(note.message for note in notes), file=sys.stderr, flush=True)


def _is_closed_pipe(error: OSError) -> bool:
    return error.errno == errno.EPIPE or (sys.platform == "win32" and error.errno == errno.EINVAL)


@contextmanager
def until_unread() -> Iterator[None]:
    """A reader that leaves ends the output, and changes nothing about the answer."""
    try:
        yield
        sys.stdout.flush()
    except OSError as error:
        if not _is_closed_pipe(error):
            raise
        output_failed(error)


def output_failed(error: OSError) -> int:
    """The exit code when standard output cannot be written. A reader that left is no failure."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the exit would try again
    if _is_closed_pipe(error):
        return 0
    notify(Note("output-failed", cause=cause(error)))
    return 2
