"""A count cut into numbered pieces, which threads or a cluster take in runs and add up."""

from collections.abc import Callable
from contextlib import nullcontext
from math import gcd, isqrt
from typing import NamedTuple, Protocol

from damero.core.budget import CLOCK, Budget
from damero.core.cell import Array
from damero.engines.checkpoint import Checkpoint
from damero.engines.ledger import Ledger
from damero.engines.workers import supervise

_RUN_SECONDS = 0.02


class Job(Protocol):
    @property
    def pieces(self) -> int: ...

    def count(self, run: range, stop: Array) -> int:
        """The total of a run of pieces; anything at all if `stop` was raised meanwhile."""


class Setting(NamedTuple):
    """Where a job is saved, and where it runs."""

    checkpoint: Checkpoint | None = None
    cluster: str | None = None


HERE = Setting()


def scattered(run: range, pieces: int) -> list[int]:
    """The pieces behind a run of numbers, mixed so that any run is a fair sample of the work."""
    stride = (isqrt(5 * pieces * pieces) - pieces) // 2  # the golden section spreads them evenly
    while gcd(stride, pieces) != 1:
        stride += 1
    return [number * stride % pieces for number in run]


def total(job: Job, budget: Budget, setting: Setting = HERE) -> int:
    checkpoint = setting.checkpoint
    keeping = checkpoint.keeping(job, job.pieces) if checkpoint else nullcontext(Ledger(job.pieces))
    with keeping as ledger:

        def poll() -> None:
            budget.check()
            budget.watcher.progress(ledger.done, ledger.pieces)
            if checkpoint:
                checkpoint.save_if_due(ledger)

        if setting.cluster and ledger.done < ledger.pieces:
            from damero.engines.cluster import run

            run(job.count, ledger, setting.cluster, budget.threads, poll)
        elif ledger.done < ledger.pieces:
            _on_threads(job, ledger, budget.threads, poll)
    return ledger.total


def _on_threads(job: Job, ledger: Ledger, threads: int, poll: Callable[[], None]) -> None:
    def work(stop: Array) -> None:
        most = 1
        while run := ledger.take(most):
            started = CLOCK.now()
            count = job.count(run, stop)
            if stop[0]:
                return
            ledger.finish(run, count)
            most = most * 2 if CLOCK.now() - started < _RUN_SECONDS else max(1, most // 2)

    supervise([work] * min(threads, job.pieces), poll, threads=threads)
