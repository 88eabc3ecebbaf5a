"""Run a job's pieces on a Dask cluster. Nothing else in damero imports Dask."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from importlib import import_module
from importlib.metadata import version
from typing import Any, TypeAlias

from damero.backends.checkpoint import WorkQueue, next_run_length
from damero.backends.workers import stop_flag
from damero.model.budget import loading, watcher, work_clock
from damero.model.cell import Array
from damero.model.notes import InputError, Note, quoted

LOCAL = "local"  # in place of an address: start a cluster on this machine
_LOOPBACK = "127.0.0.1"
_CONNECT_SECONDS = 5  # to connect, to fetch a result, or to close
_ASK_SECONDS = 2  # for a scheduler to say which release it is
_POLL_SECONDS = 0.05
_RUN_SECONDS = 0.3  # long beside the scheduler's overhead, short beside a checkpoint's interval
_RUNS_PER_THREAD = 2  # so that a thread has its next run at hand when it ends one
_MOST_FAILURES = 20  # in a row

CountRun: TypeAlias = Callable[[range, Array], int]  # a job's `count`


def run(
    count: CountRun, queue: WorkQueue, address: str, workers: int, poll: Callable[[], None]
) -> None:
    """Count what the queue lacks on the cluster at this address, calling `poll` meanwhile.

    `workers` is how many processes a `LOCAL` cluster starts.
    """
    with _connected(address, workers) as client:
        runs = _RemoteRuns(client, count, queue)
        while not queue.is_finished:
            poll()
            runs.top_up(_RUNS_PER_THREAD * _threads(client, address))
            time.sleep(_POLL_SECONDS)
            runs.collect()


class _RemoteRuns:
    """The runs of pieces that are out on the cluster."""

    def __init__(self, client: Any, count: CountRun, queue: WorkQueue) -> None:
        self._client = client
        self._count = count
        self._queue = queue
        self._out: dict[Any, range] = {}  # by Dask's future
        self._length = 1
        self._failures = 0

    def top_up(self, wanted: int) -> None:
        """Send runs until so many are out, or the queue has no more."""
        while len(self._out) < wanted:
            run = self._queue.take(self._length)
            if not run:
                return
            future = self._client.submit(_timed, self._count, run, version("damero"), pure=False)
            self._out[future] = run

    def collect(self) -> None:
        """Record the runs that have ended."""
        ended = [future for future in self._out if future.done()]
        for future in ended:
            run = self._out.pop(future)
            try:
                subtotal, seconds = future.result(_CONNECT_SECONDS)
            except (Exception, CancelledError) as error:
                self._retry(run, error)
            else:
                self._queue.finish(run, subtotal)
                self._failures = 0
                self._length = next_run_length(len(run), seconds, _RUN_SECONDS)

    def _retry(self, run: range, error: Exception) -> None:
        """Queue a failed run again, as when a worker is lost. Too many in a row end the count."""
        self._queue.give_back(run)
        self._failures += 1
        if self._failures > _MOST_FAILURES:
            raise InputError("cluster.failing", cause=quoted(repr(error))) from None


def _timed(count: CountRun, run: range, release: str) -> tuple[int, float]:
    """Count a run on a worker, and return its total and the seconds that it took."""
    if release != version("damero"):  # another release may number the pieces differently
        raise ImportError(f"damero {version('damero')} ≠ {release}")
    with work_clock() as clock:
        subtotal = count(run, stop_flag())
    return subtotal, clock.seconds()


def _threads(client: Any, address: str) -> int:
    """How many threads the cluster has now, since workers come and go."""
    try:
        if client.status != "running":
            raise ConnectionError
        threads: int = sum(client.nthreads().values())
    except (OSError, RuntimeError, CancelledError):
        raise InputError("cluster.lost", address=quoted(address)) from None
    if not threads:
        watcher().notice(Note("no-workers"))
    return threads


@contextmanager
def _connected(address: str, workers: int) -> Iterator[Any]:
    with ExitStack() as stack:
        with loading():
            client = _client(address, workers, stack)
        yield client


def _client(address: str, workers: int, stack: ExitStack) -> Any:
    """Dask's client for the address. Closing the stack undoes all that is done here."""
    try:
        distributed = import_module("distributed")
    except ImportError:
        raise InputError("cluster.missing") from None
    _silence_logs(stack)
    target = address
    if address == LOCAL:
        target = _local_cluster(distributed, workers)
        stack.callback(_close, target)
    try:
        client = distributed.Client(target, timeout=_CONNECT_SECONDS, set_as_default=False)
    except Exception as error:  # releases that do not match fail in many ways
        raise _refusal(distributed, address, error) from None
    stack.callback(_close, client)
    return client


def _silence_logs(stack: ExitStack) -> None:
    """Silence Dask's tracebacks, since the same failures are reported here in a sentence."""
    for name in ("distributed", "tornado", "asyncio"):
        log = logging.getLogger(name)
        stack.callback(log.setLevel, log.level)
        log.setLevel(logging.CRITICAL)


def _local_cluster(distributed: Any, workers: int) -> Any:
    """A cluster of local worker processes, which no other machine can reach."""
    return distributed.LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        host=_LOOPBACK,
        dashboard_address=f"{_LOOPBACK}:0",
        scheduler_kwargs={"dashboard": False},
        silence_logs=logging.CRITICAL,
    )


def _refusal(distributed: Any, address: str, error: Exception) -> Exception:
    """Why there is no client: nothing answers, or a scheduler does that is not like ours."""
    if address == LOCAL:
        return error
    # On another thread, since the caller's may have an event loop already.
    with ThreadPoolExecutor(1) as pool:
        theirs = pool.submit(asyncio.run, _release_at(distributed, address)).result()
    if theirs is None:
        return InputError("cluster.unreachable", address=quoted(address))
    ours = distributed.__version__
    if theirs != ours:
        return InputError("cluster.version", address=quoted(address), theirs=theirs, ours=ours)
    return error


async def _release_at(distributed: Any, address: str) -> str | None:
    """The scheduler's release of Dask, which any release will tell. None if nothing answers."""
    with suppress(Exception):
        async with distributed.rpc(address, timeout=_ASK_SECONDS) as scheduler:
            versions = await asyncio.wait_for(scheduler.versions(), _ASK_SECONDS)
            return quoted(versions["packages"]["distributed"])
    return None


def _close(resource: Any) -> None:
    with suppress(Exception):  # the count is safe by now, whatever state the cluster is in
        resource.close(timeout=_CONNECT_SECONDS)
