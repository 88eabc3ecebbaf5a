"""How long a job may run, on how many threads, and who watches it.

Each call of a public function makes one `Budget`. Its time is kept by a `WorkClock` of its own,
which stands still while that call is `loading` an engine or a kernel. The code that loads finds
the clocks to stop in a context variable. A call's worker threads inherit that, and a call on any
other thread has its own, so one call's compiling never stops another's clock.
"""

import logging
import math
import os
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from time import perf_counter
from typing import Any

from damero.model.notes import Note


class DefaultSeconds(float):
    """A time limit that nobody asked for. It ends a search, but lets a construction finish."""


class DefaultPoints(int):
    """A full mark that nobody asked for, and that a task file may therefore set."""


SEARCH_SECONDS = DefaultSeconds(60)
CASE_SECONDS = DefaultSeconds(3)  # for a student's program to answer one input
FULL_MARK = DefaultPoints(10)
ESTIMATING_SECONDS = DefaultSeconds(10)
PRECISION = 0.001  # the relative standard error at which an estimate ends sooner
YEAR_SECONDS = 365 * 86400
COMPARING_SECONDS = 5.0  # for each method at each size


class OutOfTime(TimeoutError):
    """The job ended undecided. This proves nothing about the question."""

    answer: Any  # the `Unknown` that `solving` attaches, which repeats the question

    def __init__(self, reason: Note) -> None:
        super().__init__(reason.code)
        self.reason = reason

    def __str__(self) -> str:
        return self.reason.message

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.reason,), vars(self)


class Watcher:
    """The receiver of a job's progress and warnings. This one only logs the warnings."""

    seconds_for_steps = math.inf  # how long the user will wait for steps to be drawn

    def notice(self, note: Note) -> None:
        """Something that the user may want to know while waiting."""

    def warn(self, note: Note) -> None:
        """Something that the user must know, though the work goes on."""
        logging.getLogger("damero").warning(note.message)

    def progress(self, done: float, total: float) -> None:
        """How far a long job is."""

    def so_far(self, note: Note) -> None:
        """The answer as it stands, of a job that goes on improving it."""

    def confirms(self, question: Note) -> bool:
        """Whether the user says yes. Where there is nobody to ask, the answer is no."""
        return False

    def cancelled(self) -> bool:
        """Whether the user has given up waiting. The work asks often."""
        return False


_watcher: ContextVar[Watcher | None] = ContextVar("watcher", default=None)


def watcher() -> Watcher:
    """Whoever watches the work that is done in this context."""
    return _watcher.get() or Watcher()


@contextmanager
def watched_by(new: Watcher) -> Iterator[None]:
    """Have the calls that are made inside the block report to this watcher."""
    token = _watcher.set(new)
    try:
        yield
    finally:
        _watcher.reset(token)


class _Pause:
    def __init__(self) -> None:
        self.began = perf_counter()
        self.ended = math.inf  # while it lasts


class WorkClock:
    """A stopwatch that starts when it is made, and leaves out the time spent `loading`."""

    def __init__(self) -> None:
        self._started = perf_counter()
        # Threads only append to this, so it needs no lock that a fork could leave held.
        self.pauses: list[_Pause] = []

    def seconds(self) -> float:
        """The time since it started, less the pauses. Those of several threads may overlap."""
        now = perf_counter()
        counted = 0.0
        running_since = self._started
        for pause in sorted(self.pauses, key=lambda pause: pause.began):
            counted += max(0.0, pause.began - running_since)
            running_since = max(running_since, pause.ended)
        return counted + max(0.0, now - running_since)


# The clocks of the `timed_by` blocks that are open.
_block_clocks: ContextVar[tuple[WorkClock, ...]] = ContextVar("block clocks", default=())


@contextmanager
def timed_by(clock: WorkClock) -> Iterator[None]:
    """Have this clock stand still whenever the work inside the block is `loading`."""
    token = _block_clocks.set((*_block_clocks.get(), clock))
    try:
        yield
    finally:
        _block_clocks.reset(token)


@contextmanager
def work_clock() -> Iterator[WorkClock]:
    """A clock that starts now, and leaves out what the calls inside the block spend `loading`.

    Blocks may nest. The clock runs on after the block has ended.
    """
    clock = WorkClock()
    with timed_by(clock):
        yield clock


@contextmanager
def loading() -> Iterator[None]:
    """Stop the clocks of the `timed_by` blocks round this one, for as long as it lasts."""
    pause = _Pause()
    try:
        for clock in set(_block_clocks.get()):
            clock.pauses.append(pause)
        yield
    finally:
        pause.ended = perf_counter()


def usable_cores() -> int:
    """The cores that this process may run on, which a container or a job can narrow."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Budget:
    """The time, the threads and the seed of one call. Its time runs from when it is made."""

    def __init__(
        self,
        seconds: float | None = None,
        threads: int | None = None,
        seed: int = 0,
        is_random: bool = False,
        *,
        checkpoint: Path | None = None,
        cluster: str | None = None,
    ) -> None:
        """Without `seconds` there is no time limit, and without `threads` every core is used."""
        self.seed = seed  # it fixes every random choice of a search
        self.is_random = is_random  # the answer must vary with the seed, and so tells it
        self.checkpoint = checkpoint  # the file in which a count is saved as it goes
        self.cluster = cluster  # the address of the Dask scheduler that a count runs on
        self.seconds = math.inf if seconds is None else seconds
        # Whether the caller chose a limit, which then ends even a construction.
        self.strict = self.seconds < math.inf and not isinstance(seconds, DefaultSeconds)
        self.threads = threads or usable_cores()
        self.watcher = watcher()
        # For each kernel, how long this call has run it as plain Python.
        self.plain_seconds: defaultdict[object, float] = defaultdict(float)
        self.clock = WorkClock()
        self._cancelled = False

    def cancel(self) -> None:
        """Have every later `check` raise, on any thread."""
        self._cancelled = True

    def seconds_left(self) -> float:
        return max(0.0, self.seconds - self.clock.seconds())

    def check(self) -> None:
        """Raise `OutOfTime` once the time is up, or the user has cancelled."""
        if self._cancelled or self.watcher.cancelled():
            raise OutOfTime(Note("cancelled"))
        if self.seconds_left() == 0:
            raise OutOfTime(Note("timeout", seconds=float(self.seconds)))

    def check_if_strict(self) -> None:
        """The check between the stages of a construction, which only a chosen limit ends."""
        if self.strict:
            self.check()
