"""Work on other threads, so that the main one stays free to hear Ctrl-C and watch the time."""

import threading
from collections.abc import Callable, Sequence
from contextvars import copy_context
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

from damero.core.budget import Budget

T = TypeVar("T")
_POLL_SECONDS = 0.02
_GRACE_SECONDS = 0.3


def supervise(
    tasks: Sequence[Callable[[], T]], poll: Callable[[], None], halt: Callable[[], object]
) -> list[T]:
    """Run each task on a thread, calling `poll` meanwhile. If anything raises, call `halt`."""
    finished: SimpleQueue[tuple[int, Any, BaseException | None]] = SimpleQueue()

    def work(index: int) -> None:
        try:
            finished.put((index, tasks[index](), None))
        except BaseException as error:
            finished.put((index, None, error))

    # Daemons, because a compiler cannot be told to stop and must not hold up the exit.
    threads = [
        threading.Thread(target=copy_context().run, args=(work, index), daemon=True)
        for index in range(len(tasks))
    ]
    results: dict[int, T] = {}
    try:
        for thread in threads:
            thread.start()
        while len(results) < len(tasks):
            try:
                index, results[index], error = finished.get(timeout=_POLL_SECONDS)
            except Empty:
                poll()
                continue
            if error:
                raise error
    except BaseException:
        halt()
        for thread in threads:
            if thread.is_alive():
                thread.join(_GRACE_SECONDS / len(threads))
        raise
    return [results[index] for index in range(len(tasks))]


def share(tasks: Sequence[Callable[[], T]], budget: Budget) -> list[T]:
    """Run brief tasks on the budget's threads. The results come in no set order."""
    if len(tasks) == 1:
        return [tasks[0]()]
    waiting, results = list(tasks), list[T]()

    def work() -> None:
        while waiting:
            try:
                task = waiting.pop()
            except IndexError:  # another thread took the last
                return
            results.append(task())

    supervise([work] * min(budget.threads, len(tasks)), budget.check, waiting.clear)
    return results
