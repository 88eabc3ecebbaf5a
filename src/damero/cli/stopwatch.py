"""The seconds spent compiling, counted up on one line of a terminal that is then wiped."""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import copy_context

from damero.backends import memory
from damero.locale import say

_TICK_SECONDS = 0.25
_SPARE_BYTES = 500 * memory.MEGABYTE  # under a tighter `ulimit -v`, the compiler needs the room


class Stopwatch:
    """It runs only during compiles, and adds them up. Any thread may use it."""

    def __init__(self) -> None:
        self._earlier_seconds = 0.0
        self._started: float | None = None  # while a compile is going on
        self._is_closed = False
        self._width = 0  # of what is on the line
        self._line = threading.Lock()

    def reading(self) -> str:
        """The words to show, or none between compiles."""
        started = self._started
        if started is None:
            return ""
        seconds = self._earlier_seconds + time.monotonic() - started
        return say("compiling.seconds", seconds=int(seconds))

    @contextmanager
    def running(self, is_shown: bool) -> Iterator[None]:
        """Count the time of the block. The line is wiped before the block is left."""
        started = self._started = time.monotonic()
        ended = threading.Event()
        if is_shown and sys.stderr.isatty() and memory.address_room() > _SPARE_BYTES:
            ticking = [self._tick_until, ended]
            with suppress(RuntimeError):  # no thread could start
                threading.Thread(target=copy_context().run, args=ticking, daemon=True).start()
        try:
            yield
        finally:
            with self.out_of_the_way():
                ended.set()
                self._started = None
                self._earlier_seconds += time.monotonic() - started

    @contextmanager
    def out_of_the_way(self) -> Iterator[None]:
        """Keep the line empty during the block, so that something else can be printed."""
        with self._line:
            if self._width:
                _write("\r" + " " * self._width + "\r")
                self._width = 0
            yield

    def close(self) -> None:
        """Show nothing more, though a compile that was interrupted may still be going on."""
        with self.out_of_the_way():
            self._is_closed = True

    def _tick_until(self, ended: threading.Event) -> None:
        while not ended.is_set():
            with self._line:
                if not ended.is_set() and not self._is_closed:
                    words = self.reading()
                    _write("\r" + words)
                    self._width = len(words)
            ended.wait(_TICK_SECONDS)


def _write(text: str) -> None:
    with suppress(OSError):
        print(text, end="", file=sys.stderr, flush=True)
