"""Run a job's pieces on a Dask cluster. Nothing else in damero imports Dask."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from importlib import import_module
from importlib.metadata import version
from typing import Any

from damero.core.budget import CLOCK, watcher
from damero.core.cell import Array
from damero.core.notes import InputError, Note, quoted
from damero.engines.ledger import Ledger
from damero.engines.workers import stop_flag

LOCAL = "local"
_LOOPBACK = "127.0.0.1"
_CONNECT_SECONDS = 5
_ASK_SECONDS = 2
_POLL_SECONDS = 0.05
_RUN_SECONDS = 0.3  # long beside the scheduler's overhead, short beside a checkpoint's interval
_MOST_FAILURES = 20
Counter = Callable[[range, Array], int]


def run(
    count: Counter, ledger: Ledger, address: str, workers: int, poll: Callable[[], None]
) -> None:
    with _connected(address, workers) as client:
        running: dict[Any, range] = {}
        most = failures = 0
        while ledger.done < ledger.pieces:
            poll()
            threads = _threads(client, address)
            while len(running) < 2 * threads and (run := ledger.take(max(1, most))):
                running[client.submit(_timed, count, run, version("damero"), pure=False)] = run
            time.sleep(_POLL_SECONDS)
            for future in [future for future in running if future.done()]:
                run = running.pop(future)
                try:
                    subtotal, seconds = future.result(_CONNECT_SECONDS)
                except (Exception, CancelledError) as error:
                    # A lost worker's run is simply done again. A run that keeps failing is not.
                    ledger.give_back(run)
                    if (failures := failures + 1) > _MOST_FAILURES:
                        raise InputError("cluster.failing", cause=quoted(repr(error))) from None
                    continue
                ledger.finish(run, subtotal)
                failures, most = 0, len(run) * 2 if seconds < _RUN_SECONDS else len(run) // 2


def _timed(count: Counter, run: range, release: str) -> tuple[int, float]:
    if release != version("damero"):
        raise ImportError(f"damero {version('damero')} ≠ {release}")
    started = CLOCK.now()
    return count(run, stop_flag()), CLOCK.now() - started


def _threads(client: Any, address: str) -> int:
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
        with CLOCK.paused():
            client = _client(address, workers, stack)
        yield client


def _client(address: str, workers: int, stack: ExitStack) -> Any:
    try:
        distributed = import_module("distributed")
    except ImportError:
        raise InputError("cluster.missing") from None
    # Dask logs tracebacks for what is reported here in a sentence.
    for name in ("distributed", "tornado", "asyncio"):
        log = logging.getLogger(name)
        stack.callback(log.setLevel, log.level)
        log.setLevel(logging.CRITICAL)
    target = address
    if address == LOCAL:
        target = distributed.LocalCluster(
            n_workers=workers,
            threads_per_worker=1,
            host=_LOOPBACK,
            dashboard_address=f"{_LOOPBACK}:0",
            scheduler_kwargs={"dashboard": False},
            silence_logs=logging.CRITICAL,
        )
        stack.callback(_close, target)
    try:
        client = distributed.Client(target, timeout=_CONNECT_SECONDS, set_as_default=False)
    except Exception as error:  # releases that do not match fail in many ways
        raise _refusal(distributed, address, error) from None
    stack.callback(_close, client)
    return client


def _refusal(distributed: Any, address: str, error: Exception) -> Exception:
    """Why there is no client: nothing answers, or a scheduler does that is not like ours."""
    if address == LOCAL:
        return error
    # On another thread, since the caller's may have an event loop already.
    with ThreadPoolExecutor(1) as pool:
        theirs = pool.submit(asyncio.run, _release_at(distributed, address)).result()
    if theirs is None:
        return InputError("cluster.unreachable", address=quoted(address))
    if theirs != distributed.__version__:
        ours = distributed.__version__
        return InputError("cluster.version", address=quoted(address), theirs=theirs, ours=ours)
    return error


async def _release_at(distributed: Any, address: str) -> str | None:
    """A scheduler of any release answers this one question."""
    with suppress(Exception):
        async with distributed.rpc(address, timeout=_ASK_SECONDS) as scheduler:
            versions = await asyncio.wait_for(scheduler.versions(), _ASK_SECONDS)
            return quoted(versions["packages"]["distributed"])
    return None


def _close(resource: Any) -> None:
    with suppress(Exception):  # the count is safe by now, whatever state the cluster is in
        resource.close(timeout=_CONNECT_SECONDS)
