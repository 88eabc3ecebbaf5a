"""How long a job may run, on how many threads, and who watches it."""

import logging
import math
import os
import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from damero.core.notes import Note


class DefaultSeconds(float):
    """A time limit that nobody asked for. It ends a search, but lets a construction finish."""


SEARCH_SECONDS = DefaultSeconds(60)


class OutOfTime(TimeoutError):
    """The job ended undecided. This proves nothing about the question."""

    answer: Any  # the public layer's `Unknown`, which knows what was asked

    def __init__(self, reason: Note) -> None:
        super().__init__(reason.code)
        self.reason = reason

    def __str__(self) -> str:
        return self.reason.message

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.reason,), vars(self)


class Watcher:
    """A front door's view of the work. This one logs warnings and ignores the rest."""

    def notice(self, note: Note) -> None:
        """Something that the user may want to know while waiting."""

    def warn(self, note: Note) -> None:
        """Something that the user must know, though the work goes on."""
        logging.getLogger("damero").warning(note.message)

    def progress(self, done: float, total: float) -> None:
        """How far a long job is."""

    def cancelled(self) -> bool:
        return False


_watcher: ContextVar[Watcher | None] = ContextVar("watcher", default=None)


def watcher() -> Watcher:
    return _watcher.get() or Watcher()


@contextmanager
def watched_by(new: Watcher) -> Iterator[None]:
    token = _watcher.set(new)
    try:
        yield
    finally:
        _watcher.reset(token)


class _WorkClock:
    """A clock that stands still while anything is being compiled or loaded."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._pauses: set[object] = set()
        self._paused_at = self._lost = 0.0

    def now(self) -> float:
        with self._lock:
            return (self._paused_at if self._pauses else time.perf_counter()) - self._lost

    @contextmanager
    def paused(self) -> Iterator[None]:
        pause = object()
        with self._lock:
            if not self._pauses:
                self._paused_at = time.perf_counter()
            self._pauses.add(pause)
        try:
            yield
        finally:
            with self._lock:
                if self._pauses == {pause}:
                    self._lost += time.perf_counter() - self._paused_at
                self._pauses.discard(pause)

    def restart(self) -> None:
        """In a forked child, the threads that paused the clock are gone."""
        self._lock, self._pauses = threading.Lock(), set()


CLOCK = _WorkClock()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=CLOCK.restart)


def usable_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


class Budget:
    def __init__(self, seconds: float | None = None, threads: int | None = None) -> None:
        self.seconds = math.inf if seconds is None else seconds
        self.strict = self.seconds < math.inf and not isinstance(seconds, DefaultSeconds)
        self.threads = threads or usable_cores()
        self.watcher = watcher()
        # For each kernel, how long this call has run it as plain Python.
        self.plain_seconds: defaultdict[object, float] = defaultdict(float)
        self._started = CLOCK.now()
        self._cancelled = False

    def cancel(self) -> None:
        self._cancelled = True

    def seconds_left(self) -> float:
        return max(0.0, self.seconds - (CLOCK.now() - self._started))

    def check(self) -> None:
        """Raise `OutOfTime` once the time is up, or the user has cancelled."""
        if self._cancelled or self.watcher.cancelled():
            raise OutOfTime(Note("cancelled"))
        if not self.seconds_left():
            raise OutOfTime(Note("timeout", seconds=float(self.seconds)))

    def check_if_strict(self) -> None:
        """The check between the stages of a construction, which only a chosen limit ends."""
        if self.strict:
            self.check()
