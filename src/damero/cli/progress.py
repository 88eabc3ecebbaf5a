"""Progress on standard error: a bar and a compile timer on a terminal, else one estimate."""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from contextvars import copy_context
from importlib.util import find_spec
from typing import TYPE_CHECKING, NamedTuple

from damero.backends import memory
from damero.backends.optional import CompileWatcher
from damero.cli import errors, terminal
from damero.locale import say
from damero.model.budget import YEAR_SECONDS, WorkClock, watched_by, work_clock
from damero.model.notes import Note

if TYPE_CHECKING:
    from rich.progress import Progress


_TICK_SECONDS = 0.25
_SPARE_BYTES = 500 * memory.MEGABYTE  # under a tighter `ulimit -v`, the compiler needs the room
_BAR_AFTER_SECONDS = 0.3  # a shorter job would only make the bar flicker
_ESTIMATE_AFTER_SECONDS = 3  # the one estimate waits for a rate that can be trusted
_WORTH_ESTIMATING_SECONDS = 10  # with less time left, nothing is said
_FIRST_LINE_SECONDS = 1.0  # with no bar, an answer so far is told then, and at each doubling
_YES = ("y", "yes", "s", "si", "sí")
_UNIT_SECONDS = {"years": YEAR_SECONDS, "days": 86400, "hours": 3600, "minutes": 60}


class Stopwatch:
    """Counts the seconds spent compiling, on a line that is then wiped. Threads may share it."""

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
            with self.line_cleared():
                ended.set()
                self._started = None
                self._earlier_seconds += time.monotonic() - started

    @contextmanager
    def line_cleared(self) -> Iterator[None]:
        """Keep the line empty during the block, so that something else can be printed."""
        with self._line:
            if self._width:
                _write("\r" + " " * self._width + "\r")
                self._width = 0
            yield

    def close(self) -> None:
        """Show nothing more, though a compile that was interrupted may still be going on."""
        with self.line_cleared():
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


def time_left(seconds: float) -> Note:
    """The time left, in the largest unit of which there are at least two."""
    for unit, length in _UNIT_SECONDS.items():
        if seconds >= 2 * length:
            return Note("time-left", time=Note(f"time.{unit}", amount=round(seconds / length)))
    return Note("time-left", time=Note("time.seconds", amount=max(1, round(seconds))))


class _Sample(NamedTuple):
    """How much of a job was done at some time."""

    seconds: float
    done: float


class _Reporter(CompileWatcher):
    """Tells the user each kind of news once, and how far a long job is."""

    def __init__(self, clock: WorkClock) -> None:
        self._clock = clock
        self._bar: Progress | None = None
        self._can_draw = sys.stderr.isatty() and find_spec("rich") is not None
        self._stopwatch = Stopwatch()
        self._told: set[str] = set()
        self._is_setting_up = True
        self._start: _Sample | None = None
        self._so_far: Note | None = None
        self._next_line_seconds = _FIRST_LINE_SECONDS

    def notice(self, note: Note) -> None:
        if note.code not in self._told:
            self._told.add(note.code)
            with self._stopwatch.line_cleared():
                terminal.notify(note)

    def warn(self, note: Note) -> None:
        self.notice(note)

    def during_compile(self, note: Note, is_saved: bool) -> AbstractContextManager[None]:
        self.notice(note)
        # A bar has the line already, and `_draw` writes the seconds beside it.
        return self._stopwatch.running(is_shown=self._bar is None)

    def so_far(self, note: Note) -> None:
        self._so_far = note
        if not self._can_draw and self._clock.seconds() >= self._next_line_seconds:
            self._next_line_seconds = 2 * self._clock.seconds()
            with self._stopwatch.line_cleared():
                terminal.notify(note)

    def confirms(self, question: Note) -> bool:
        if not (sys.stdin and sys.stdin.isatty() and sys.stderr.isatty()):
            return False
        print(question.message, end=" ", file=sys.stderr, flush=True)
        return sys.stdin.readline().strip().lower() in _YES

    def cancelled(self) -> bool:
        if errors.heard_ctrl_c():  # and whatever was running then has swallowed it
            raise KeyboardInterrupt
        return False

    def progress(self, done: float, total: float) -> None:
        now = _Sample(self._clock.seconds(), done)
        start = self._start_of_rate(now)
        elapsed = now.seconds - start.seconds
        left = None
        if done > start.done and self._so_far is None:
            left = elapsed * (total - done) / (done - start.done)
        if self._can_draw:
            if elapsed > _BAR_AFTER_SECONDS:
                self._draw(done / total, left)
        elif left and elapsed > _ESTIMATE_AFTER_SECONDS and left > _WORTH_ESTIMATING_SECONDS:
            self.notice(time_left(left))

    def _start_of_rate(self, now: _Sample) -> _Sample:
        """Where the rate is measured from: the first piece that ends, once there is one.

        A resumed count starts part way, and what comes before that piece is mostly setting up.
        """
        if self._start is None:
            self._start = now
        elif self._is_setting_up and now.done > self._start.done:
            self._start = now
            self._is_setting_up = False
        return self._start

    def _draw(self, fraction: float, seconds_left: float | None) -> None:
        compiling = self._stopwatch.reading()
        if self._bar is None:
            if compiling:
                return
            from rich.console import Console
            from rich.progress import BarColumn, Progress, TaskProgressColumn

            columns = BarColumn(), TaskProgressColumn(), "{task.description}"
            self._bar = Progress(*columns, console=Console(stderr=True), transient=True)
            self._bar.add_task("", total=1)
            self._bar.start()
        estimate = "" if seconds_left is None else time_left(seconds_left).message
        beside = compiling or (self._so_far.message if self._so_far else estimate)
        self._bar.update(self._bar.task_ids[0], completed=fraction, description=beside)

    def clear(self) -> None:
        self._stopwatch.close()
        if self._bar is not None:
            self._bar.stop()


@contextmanager
def watching() -> Iterator[None]:
    """Show the user the notices and the progress of the work inside the block."""
    with work_clock() as clock:
        reporter = _Reporter(clock)
        try:
            with watched_by(reporter):
                yield
        finally:
            reporter.clear()
