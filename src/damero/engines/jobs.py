"""A count cut into numbered pieces, which threads take in runs and add up."""

import threading
from typing import Protocol

from damero.core.budget import CLOCK, Budget
from damero.core.cell import Array
from damero.engines.kernels import stop_flag
from damero.engines.workers import supervise

_RUN_SECONDS = 0.02


class Job(Protocol):
    @property
    def pieces(self) -> int: ...

    def count(self, run: range, stop: Array) -> int:
        """The total of a run of pieces; anything at all if `stop` was raised meanwhile."""


def scattered(run: range, pieces: int) -> list[int]:
    """The pieces behind a run of numbers, mixed so that any run is a fair sample of the work."""
    prime = 2**61 - 1  # shares no factor with any number of pieces
    return [number * prime % pieces for number in run]


class Ledger:
    """Which pieces are handed out, which are finished, and their total."""

    def __init__(self, pieces: int) -> None:
        self.pieces = pieces
        self.total = self.done = self._next = 0
        self._lock = threading.Lock()

    def take(self, most: int) -> range:
        with self._lock:
            run = range(self._next, min(self._next + most, self.pieces))
            self._next = run.stop
            return run

    def finish(self, run: range, count: int) -> None:
        with self._lock:
            self.total += count
            self.done += len(run)


def total(job: Job, budget: Budget) -> int:
    ledger, stop = Ledger(job.pieces), stop_flag()

    def work() -> None:
        most = 1
        while run := ledger.take(most):
            started = CLOCK.now()
            count = job.count(run, stop)
            if stop[0]:
                return
            ledger.finish(run, count)
            most = most * 2 if CLOCK.now() - started < _RUN_SECONDS else max(1, most // 2)

    def poll() -> None:
        budget.check()
        budget.watcher.progress(ledger.done, ledger.pieces)

    supervise([work] * min(budget.threads, job.pieces), poll, lambda: stop.fill(1))
    return ledger.total
