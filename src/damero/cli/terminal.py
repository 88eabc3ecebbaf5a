"""The standard streams: what they can show, and what to do when they fail."""

import errno
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib.util import find_spec

from damero.backends.atomic import cause
from damero.cli import errors, exits, streams
from damero.cli.streams import OutputError
from damero.draw.text import SCREEN_CELLS, Style
from damero.model.cell import NUMBERS, Notation
from damero.model.notes import Note, worded

_USUAL_WIDTH = 80
_CHESS_PIECES = "♚♛♜♝♞♟"


def style() -> Style:
    """The style of drawing that standard output can show."""
    if not sys.stdout.isatty():
        return Style(ascii=streams.may_be_recoded())
    is_dumb = os.environ.get("TERM") == "dumb"
    has_pieces = bool(_CHESS_PIECES.encode(sys.stdout.encoding, "ignore"))
    try:
        width = os.get_terminal_size().columns or _USUAL_WIDTH
    except OSError:
        width = _USUAL_WIDTH
    return Style(
        colour=not is_dumb and not os.environ.get("NO_COLOR"),
        ascii=is_dumb or not has_pieces,
        width=width,
        cells=SCREEN_CELLS,
    )


def show(lines: Iterable[str]) -> None:
    if sys.platform == "win32" and sys.stdout.isatty() and find_spec("rich"):
        # Older consoles take colour only through their own calls, which rich makes.
        from rich.console import Console
        from rich.text import Text

        console = Console(soft_wrap=True)
        for line in lines:
            console.print(Text.from_ansi(line))
    else:
        sys.stdout.writelines(line + "\n" for line in lines)


def notify(*notes: Note, notation: Notation = NUMBERS) -> None:
    errors.print_to_stderr(" ".join(worded(note, notation) for note in notes))


def _is_closed_pipe(error: OSError) -> bool:
    return error.errno == errno.EPIPE or (sys.platform == "win32" and error.errno == errno.EINVAL)


@contextmanager
def until_unread() -> Iterator[None]:
    """End the block's output quietly if the pipe is closed, and leave the exit code alone."""
    try:
        yield
        sys.stdout.flush()
    except OutputError as error:
        if not _is_closed_pipe(error):
            raise
        output_failed(error)


def output_failed(error: OutputError) -> int:
    """The exit code when standard output cannot be written. A reader that left is no failure."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the exit would try again
    if _is_closed_pipe(error):
        return exits.YES
    notify(Note("output-failed", cause=cause(error)))
    return exits.BAD_INPUT
