"""A progress bar on a terminal; elsewhere, one estimate of the time left."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from typing import TYPE_CHECKING

from damero.cli import mishaps, terminal
from damero.core.budget import CLOCK, Watcher, watched_by
from damero.core.notes import Note

if TYPE_CHECKING:
    from rich.progress import Progress

_BAR_AFTER_SECONDS = 0.3
_ESTIMATE_AFTER_SECONDS = 3
_WORTH_ESTIMATING_SECONDS = 10
_UNITS = (("years", 365 * 86400), ("days", 86400), ("hours", 3600), ("minutes", 60))


def time_left(seconds: float) -> Note:
    unit, length = next((u for u in _UNITS if seconds >= 2 * u[1]), ("seconds", 1))
    return Note("time-left", time=Note(f"time.{unit}", amount=max(1, round(seconds / length))))


class _Reporter(Watcher):
    def __init__(self) -> None:
        self.bar: Progress | None = None
        self._has_bar = sys.stderr.isatty() and find_spec("rich") is not None
        self._told: set[str] = set()
        self._is_setting_up = True
        self._start: tuple[float, float] | None = None

    def notice(self, note: Note) -> None:
        if note.code not in self._told:
            self._told.add(note.code)
            terminal.notify(note)

    def warn(self, note: Note) -> None:
        self.notice(note)

    def cancelled(self) -> bool:
        if mishaps.heard_ctrl_c():  # and whatever was running then has swallowed it
            raise KeyboardInterrupt
        return False

    def progress(self, done: float, total: float) -> None:
        # The rate is taken from the first piece that ends: a resumed count starts part way, and
        # what comes before that piece is mostly setting up.
        if self._start is None:
            self._start = CLOCK.now(), done
        elif self._is_setting_up and done > self._start[1]:
            self._start, self._is_setting_up = (CLOCK.now(), done), False
        started, done_before = self._start
        elapsed = CLOCK.now() - started
        left = elapsed * (total - done) / (done - done_before) if done > done_before else None
        if self._has_bar:
            if elapsed > _BAR_AFTER_SECONDS:
                self._draw(done / total, "" if left is None else time_left(left).message)
        elif left and elapsed > _ESTIMATE_AFTER_SECONDS and left > _WORTH_ESTIMATING_SECONDS:
            self.notice(time_left(left))

    def _draw(self, fraction: float, left: str) -> None:
        if self.bar is None:
            from rich.console import Console
            from rich.progress import BarColumn, Progress, TaskProgressColumn

            columns = BarColumn(), TaskProgressColumn(), "{task.description}"
            self.bar = Progress(*columns, console=Console(stderr=True), transient=True)
            self.bar.add_task("", total=1)
            self.bar.start()
        self.bar.update(self.bar.task_ids[0], completed=fraction, description=left)


@contextmanager
def watching() -> Iterator[None]:
    reporter = _Reporter()
    try:
        with watched_by(reporter):
            yield
    finally:
        if reporter.bar:
            reporter.bar.stop()
