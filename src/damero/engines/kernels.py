"""Hot loops, written once in Python and compiled by Numba only when the input calls for it.

Importing Numba costs more than any small problem does, so a small one runs its kernel as plain
Python. A kernel therefore gives the same result either way: it keeps within int64, and draws its
random numbers from `chance`.
"""

import os
import time
from collections.abc import Callable
from typing import Any, Generic, TypeVar, cast

import numpy as np

from damero.core.budget import CLOCK, Budget
from damero.core.cell import Array
from damero.engines.workers import supervise

R = TypeVar("R")
F = TypeVar("F", bound=Callable[..., Any])

_PLAIN_SECONDS = 0.25  # about what loading compiled code costs
# To colour its messages Numba swaps sys.stdout, under the feet of threads that are printing.
os.environ.setdefault("NUMBA_DISABLE_ERROR_MESSAGE_HIGHLIGHTING", "1")
unregistered_helpers: list[Callable[..., Any]] = []


def helper(function: F) -> F:
    """Mark a function that kernels call. It may not allocate arrays, and so costs nothing."""
    unregistered_helpers.append(function)
    return function


def stopped(stop: Array) -> bool:
    """Whether the kernel should return at once. What it then returns is thrown away."""
    return bool(stop[0])


def quick(array: Array) -> Array:
    """An array as it is when compiled, and otherwise as a view that plain Python reads fast."""
    return cast(Array, array.data)


def integers(length: int) -> Array:
    """So many zeros, as a `quick` array."""
    return quick(np.zeros(length, np.int64))


def stop_flag() -> Array:
    return np.zeros(1, np.int64)


class _TooSlow(Exception):
    pass


class _Allowance:
    """Stands in for the stop flag while a kernel runs as plain Python."""

    def __init__(self, seconds: float, budget: Budget) -> None:
        self._until = time.perf_counter() + seconds
        self._budget = budget
        self._polls = 0

    def __getitem__(self, _: int) -> int:
        self._polls += 1
        if self._polls % 16 == 0:
            self._budget.check()
            if time.perf_counter() > self._until:
                raise _TooSlow
        return 0


class Kernel(Generic[R]):
    """A decorator for a hot loop."""

    def __init__(self, function: Callable[..., R]) -> None:
        self.plain = function
        self._versions: dict[tuple[object, ...], Callable[..., R]] = {}
        self._plain_seconds = 0.0

    def compiled(self, *args: Any) -> R:
        kinds = tuple(map(_kind, args))
        if kinds not in self._versions:
            with CLOCK.paused():
                self._versions[kinds] = supervise([lambda: self._build(args)], _idle, _idle)[0]
        return self._versions[kinds](*args)

    def _build(self, args: tuple[Any, ...]) -> Callable[..., R]:
        from damero.engines.compiler import build

        return build(self.plain, args)

    def __call__(self, *args: Any, small: bool) -> R:
        """Run a loop that is too brief to need stopping."""
        return self.plain(*args) if small else self.compiled(*args)

    def search(self, budget: Budget, *args: Any, small: bool) -> R:
        """Run a kernel that polls `stopped` on one more, last argument, and changes no input.

        A small search that turns out to be long starts again, compiled.
        """
        budget.check()
        if small and not self._versions:
            started = time.perf_counter()
            try:
                return self.plain(*args, _Allowance(_PLAIN_SECONDS - self._plain_seconds, budget))
            except _TooSlow:
                pass
            finally:
                self._plain_seconds += time.perf_counter() - started
        stop = stop_flag()
        task = [lambda: self.compiled(*args, stop)]
        return supervise(task, budget.check, lambda: stop.fill(1))[0]


def _kind(arg: object) -> object:
    if isinstance(arg, np.ndarray):
        return arg.dtype, arg.ndim, arg.flags.c_contiguous, arg.flags.f_contiguous, arg.flags["W"]
    return tuple(map(_kind, arg)) if isinstance(arg, tuple) else type(arg)


def _idle() -> None:
    pass
