"""A count cut into numbered pieces, which threads or a cluster take in runs and add up.

The pieces are taken in a scattered order, so that the time left can be estimated early. A
checkpoint stores their numbers and the name of the job's `plan`. So a change in how a count is cut
up needs a new name, and must keep the old plan for old files.
"""

from collections.abc import Callable, Sequence
from math import gcd, isqrt
from typing import Any, NamedTuple, Protocol

from damero.backends.checkpoint import Checkpoint, Planned, WorkQueue, next_run_length
from damero.backends.primitives import stopped
from damero.backends.workers import supervise
from damero.model.budget import YEAR_SECONDS, Budget, work_clock
from damero.model.cell import Array
from damero.model.notes import InputError

_RUN_SECONDS = 0.02  # long beside the cost of taking a run, short enough to share the work evenly
_TRIAL_SECONDS = 10  # after which a count's pace tells whether it would take over a year


class Job(Protocol):
    """A count whose pieces, numbered from 0, can be counted apart and in any order."""

    @property
    def pieces(self) -> int:
        """The number of pieces."""

    def count(self, run: range, stop: Array) -> int:
        """The total of a run of pieces; anything at all if `stop` was raised meanwhile."""


class PlannedJob(Job, Planned, Protocol):
    """A job that a checkpoint can hold."""


class Setting(NamedTuple):
    """Where a job is saved, and where it runs."""

    checkpoint: Checkpoint | None = None
    cluster: str | None = None


def scattered(run: range, pieces: int) -> list[int]:
    """The pieces behind a run of numbers, mixed so that any run is a fair sample of the work."""
    # Strides of the golden section, (√5 − 1) / 2 of the whole, spread the pieces evenly. A stride
    # that shares no factor with the number of pieces reaches each of them once.
    stride = (isqrt(5 * pieces * pieces) - pieces) // 2
    while gcd(stride, pieces) != 1:
        stride += 1
    return [(number * stride) % pieces for number in run]


def total(job: Job, budget: Budget) -> int:
    """Add up all the pieces on this machine's threads."""
    return _finish(job, WorkQueue(job.pieces), budget, Setting())


def total_in(setting: Setting, jobs: Sequence[PlannedJob], budget: Budget) -> int:
    """Add up a count's pieces, from a checkpoint and on a cluster if the setting has them.

    The jobs are ways to do the same count. The first is taken, unless the checkpoint has begun
    another. A count of over a year is refused if nothing would save it or share it.
    """
    if setting.checkpoint is None:
        if not setting.cluster:
            _require_within_a_year(jobs[0].seconds / budget.threads)
        return _finish(jobs[0], WorkQueue(jobs[0].pieces), budget, setting)
    with setting.checkpoint.opened(jobs) as (job, queue):
        return _finish(job, queue, budget, setting)


def _require_within_a_year(seconds: float) -> None:
    if seconds > YEAR_SECONDS:
        raise InputError("hopeless.years")


def _finish(job: Job, queue: WorkQueue, budget: Budget, setting: Setting) -> int:
    """Count the pieces that the queue lacks, and return the whole total."""
    if queue.is_finished:
        return queue.total

    def poll() -> None:
        budget.check()
        budget.watcher.progress(queue.done, queue.pieces)
        if setting.checkpoint:
            setting.checkpoint.save_if_due(queue)
        elif not setting.cluster and (spent := budget.clock.seconds()) > _TRIAL_SECONDS:
            # Even if each thread's piece were just about to end.
            _require_within_a_year(spent * queue.pieces / (queue.done + budget.threads))

    work_through(queue, job.count, setting.cluster, budget.threads, poll)
    return queue.total


def work_through(
    queue: WorkQueue,
    count: Callable[[range, Array], Any],
    address: str | None,
    threads: int,
    poll: Callable[[], None],
) -> None:
    """Finish the queue's runs on threads, or on the cluster at an address, and `poll` meanwhile."""
    if address:
        from damero.backends import cluster

        cluster.run(count, queue, address, threads, poll)
        return

    def work(stop: Array) -> None:
        length = 1
        while run := queue.take(length):
            with work_clock() as clock:
                counted = count(run, stop)
            if stopped(stop):
                return
            queue.finish(run, counted)
            length = next_run_length(length, clock.seconds(), _RUN_SECONDS)

    supervise([work] * min(threads, queue.pieces), poll, threads=threads)
