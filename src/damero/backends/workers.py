"""Work on other threads, so that the main one stays free to hear Ctrl-C and watch the time.

A task takes a *stop flag*, and returns soon after it is raised. Threads are optional: the tasks go
to those that start, and with none they run in line.
"""

import atexit
import math
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextvars import ContextVar, copy_context
from functools import partial
from queue import Empty, SimpleQueue
from typing import Any, Generic, TypeAlias, TypeVar, cast
from weakref import WeakSet

import numpy as np

from damero.backends import memory
from damero.backends.primitives import stopped
from damero.model.budget import Budget, OutOfTime, timed_by
from damero.model.cell import Array
from damero.model.notes import Note

T = TypeVar("T")
Task: TypeAlias = Callable[[Array], T]

_POLL_SECONDS = 0.02  # between looks at the time
_GRACE_SECONDS = 0.3  # for tasks to end once they are told to stop
# Under `ulimit -v`, a thread's stack and heap take this much of the room at once.
_THREAD_BYTES = 80 * memory.MEGABYTE
_FIRST_THREAD_BYTES = 160 * memory.MEGABYTE  # with less it gets no heap, and then crawls
_WORK_BYTES = 512 * memory.MEGABYTE  # further threads leave this much for the work itself

_in_a_task = ContextVar("in a task", default=False)


def stop_flag() -> Array:
    """A new stop flag, which is an array so that compiled code can read it too."""
    return np.zeros(1, np.int64)


def do_nothing() -> None:
    """The `poll` or `halt` of a caller that has nothing to do there."""


class PollingFlag:
    """A stop flag for work that no other thread watches. Reading the flag calls `poll`."""

    def __init__(self, poll: Callable[[], None], interval: float = _POLL_SECONDS) -> None:
        self._poll = poll
        self._interval = interval
        self._due = 0.0

    def __getitem__(self, _: int) -> int:
        if time.perf_counter() >= self._due:
            self._poll()
            self._due = time.perf_counter() + self._interval
        return 0


def supervise(
    tasks: Sequence[Task[T]],
    poll: Callable[[], None],
    halt: Callable[[], object] = do_nothing,
    threads: int = 1,
    grace_seconds: float = _GRACE_SECONDS,
) -> list[T]:
    """Run the tasks on up to so many threads, calling `poll` meanwhile, and return their results.

    On any exception, the stop flag is raised, `halt` is called, and the tasks get `grace_seconds`
    to end.
    """
    pool = _ThreadPool(tasks, halt)
    try:
        if pool.start(min(threads, len(tasks), _affordable_threads())):
            return pool.results(poll)
    except BaseException:
        pool.shut_down(grace_seconds)
        raise
    flag = cast(Array, PollingFlag(poll))
    return [copy_context().run(_as_task, task, flag) for task in tasks]


def run_parallel(tasks: Sequence[Callable[[], T]], budget: Budget) -> list[T]:
    """Run brief tasks on the budget's threads, checking the time before each one."""
    if len(tasks) == 1:
        return [tasks[0]()]

    def unless_out_of_time(task: Callable[[], T], _: Array) -> T:
        budget.check()
        return task()

    checked = [partial(unless_out_of_time, task) for task in tasks]
    return supervise(checked, budget.check, threads=budget.threads)


def within(budget: Budget, work: Callable[[], T]) -> T:
    """Do the work and return its result, or raise `OutOfTime` at a limit that the caller chose.

    With such a limit the work goes to another thread, so that it can be left behind even in a
    step that cannot stop.
    """
    with timed_by(budget.clock):
        if not budget.strict:
            return work()
        return supervise([lambda _: work()], budget.check, budget.cancel)[0]


def run_uninterrupted(work: Callable[[], T]) -> T:
    """Run work that must not be broken off, such as an import, out of the way of Ctrl-C."""
    if _in_a_task.get():
        return work()
    return supervise([lambda _: work()], do_nothing)[0]


def _affordable_threads() -> int:
    """How many threads the address space has room for."""
    room = memory.address_room()
    if room < _FIRST_THREAD_BYTES:
        return 0
    return max(1, (room - _WORK_BYTES) // _THREAD_BYTES)


def _as_task(task: Task[T], stop: Array) -> T:
    _in_a_task.set(True)
    return task(stop)


class _ThreadPool(Generic[T]):
    """Threads that take tasks from one queue."""

    def __init__(self, tasks: Sequence[Task[T]], halt: Callable[[], object]) -> None:
        self._waiting = deque(enumerate(tasks))
        self._results: dict[int, T] = {}
        # Each thread puts one thing here as it ends: the error that ended it, or None.
        self._endings: SimpleQueue[BaseException | None] = SimpleQueue()
        self._threads: list[threading.Thread] = []
        self._stop = stop_flag()
        self._halt = halt
        _pools.add(self)

    def start(self, most: int) -> bool:
        """Start up to so many threads, and return whether any did start."""
        for _ in range(most):
            # A daemon, or Python would wait for it to end before `_shut_down_all` could stop it.
            thread = threading.Thread(target=copy_context().run, args=[self._work], daemon=True)
            self._threads.append(thread)
            try:
                thread.start()
            except RuntimeError:  # the system allows no more
                self._threads.pop()
                break
        return bool(self._threads)

    def _work(self) -> None:
        try:
            while not stopped(self._stop):
                try:
                    index, task = self._waiting.popleft()
                except IndexError:
                    break
                self._results[index] = _as_task(task, self._stop)
        except BaseException as error:
            self._endings.put(error)
        else:
            self._endings.put(None)

    def results(self, poll: Callable[[], None]) -> list[T]:
        """Wait for every task, calling `poll` meanwhile. A task's error is raised here."""
        working = len(self._threads)
        while working:
            try:
                error = self._endings.get(timeout=_POLL_SECONDS)
            except Empty:
                poll()
                continue
            if error is not None:
                raise error
            working -= 1
        if stopped(self._stop):  # Python is leaving, and what a stopped task returns means nothing
            raise OutOfTime(Note("cancelled"))
        for thread in self._threads:
            thread.join()
        return [self._results[index] for index in sorted(self._results)]

    def shut_down(self, grace_seconds: float) -> None:
        """Tell the tasks to stop, and wait up to `grace_seconds` for their threads to end."""
        self._stop.fill(1)
        deadline = time.monotonic() + grace_seconds
        for thread in self._threads:
            while thread.is_alive() and time.monotonic() < deadline:
                self._halt()  # again and again, since a solver that has not begun forgets it
                thread.join(_POLL_SECONDS)


# A pool lives for as long as one of its threads works.
_pools: WeakSet[_ThreadPool[Any]] = WeakSet()


@atexit.register
def _shut_down_all() -> None:
    """Stop every task at exit, when a thread in a solver or a compiler would crash Python."""
    for pool in list(_pools):
        pool.shut_down(math.inf)
