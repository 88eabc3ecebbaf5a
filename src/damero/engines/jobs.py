"""A count cut into numbered pieces, which threads or a cluster take in runs and add up."""

from collections.abc import Callable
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


class PlannedJob(Job, Protocol):
    """A job that a checkpoint can hold."""

    @property
    def plan(self) -> str:
        """What its pieces' numbers mean, from `checkpoint.plan_name`."""


class Setting(NamedTuple):
    """Where a job is saved, and where it runs."""

    checkpoint: Checkpoint | None = None
    cluster: str | None = None


def scattered(run: range, pieces: int) -> list[int]:
    """The pieces behind a run of numbers, mixed so that any run is a fair sample of the work."""
    stride = (isqrt(5 * pieces * pieces) - pieces) // 2  # the golden section spreads them evenly
    while gcd(stride, pieces) != 1:
        stride += 1
    return [number * stride % pieces for number in run]


def total(job: Job, budget: Budget) -> int:
    """Add up all the pieces on this machine's threads."""
    return _finish(job, Ledger(job.pieces), budget, Setting())


def total_in(setting: Setting, job: PlannedJob, budget: Budget) -> int:
    """Add up all the pieces, from a checkpoint and on a cluster if the setting has them."""
    if setting.checkpoint is None:
        return _finish(job, Ledger(job.pieces), budget, setting)
    with setting.checkpoint.keeping(job.plan, job.pieces) as ledger:
        return _finish(job, ledger, budget, setting)


def _finish(job: Job, ledger: Ledger, budget: Budget, setting: Setting) -> int:
    if ledger.done == ledger.pieces:
        return ledger.total

    def poll() -> None:
        budget.check()
        budget.watcher.progress(ledger.done, ledger.pieces)
        if setting.checkpoint:
            setting.checkpoint.save_if_due(ledger)

    if setting.cluster:
        from damero.engines import cluster

        cluster.run(job.count, ledger, setting.cluster, budget.threads, poll)
    else:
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
