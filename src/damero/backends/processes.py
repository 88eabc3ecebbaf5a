"""Spread plain Python over the cores, which threads cannot do.

`multiprocessing` would run the caller's script again in each process, unless that script guards
against it. So a worker is this module, fed through a pipe, and it ends when its pipe does.
"""

import os
import pickle
import subprocess
import sys
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from damero.backends.primitives import stopped
from damero.backends.workers import supervise
from damero.model.budget import Budget, WorkClock, usable_cores
from damero.model.cell import Array

T = TypeVar("T")
R = TypeVar("R")

_SAMPLED_SECONDS = 0.3  # of work on this thread, which shows how long the rest will take
_WORTHWHILE_SECONDS = 1.5  # less than this does not repay starting the workers


def mapped(function: Callable[[T], R], items: Sequence[T], budget: Budget) -> Iterator[R]:
    """The function of each item, in order. All of them must be fit for `pickle`."""
    clock = WorkClock()
    for done, item in enumerate(items):
        spent, left = clock.seconds(), len(items) - done
        is_long = spent > _SAMPLED_SECONDS and spent * left > _WORTHWHILE_SECONDS * done
        if is_long and min(budget.threads, left) > 1:
            yield from _by_workers(function, items, done, budget)
            return
        budget.check()
        budget.watcher.progress(done, len(items))
        yield function(item)


def _by_workers(
    function: Callable[[T], R], items: Sequence[T], done: int, budget: Budget
) -> list[R]:
    waiting = deque(range(done, len(items)))
    results: dict[int, R] = {}
    workers: list[_Worker] = []

    def feed(stop: Array) -> None:
        worker = _Worker(function)
        workers.append(worker)
        try:
            while not stopped(stop):
                try:
                    index = waiting.popleft()
                except IndexError:
                    return
                results[index] = worker.result(items[index], stop)
        finally:
            worker.close()

    def poll() -> None:
        budget.check()
        budget.watcher.progress(done + len(results), len(items))

    def halt() -> None:
        for worker in workers:
            worker.kill()

    count = min(budget.threads, usable_cores(), len(waiting))
    supervise([feed] * count, poll, halt, count)
    return [results[index] for index in sorted(results)]


class _Worker:
    """A process that calls one function. If it fails, the calls are made here, errors and all."""

    def __init__(self, function: Callable[[Any], Any]) -> None:
        self._function = function
        self._unsent = [function]
        self._process: subprocess.Popen[bytes] | None = None
        with suppress(OSError):
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
            )

    def result(self, item: object, stop: Array) -> Any:
        if self._process and self._process.stdin and self._process.stdout:
            try:
                self._process.stdin.write(b"".join(map(pickle.dumps, [*self._unsent, item])))
                self._process.stdin.flush()
                self._unsent.clear()
                return pickle.load(self._process.stdout)
            except (OSError, EOFError, pickle.UnpicklingError):
                self.close()
        return None if stopped(stop) else self._function(item)

    def kill(self) -> None:
        if process := self._process:
            process.kill()

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:
                process.kill()


def _serve() -> None:
    requests, replies = sys.stdin.buffer, sys.stdout.buffer
    function = pickle.load(requests)
    while True:  # until the end of the pipe raises
        replies.write(pickle.dumps(function(pickle.load(requests))))
        replies.flush()


if __name__ == "__main__":
    _serve()
