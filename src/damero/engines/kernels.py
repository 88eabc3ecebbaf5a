"""Hot loops, written once in Python and compiled by Numba only when the input calls for it.

Importing Numba costs more than any small problem does, so a small one runs its kernel as plain
Python, and so does any problem where there is no Numba. A kernel therefore gives the same result
either way: it keeps within int64, and draws its random numbers from `chance`.
"""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Generic, TypeVar, cast

import numpy as np

from damero.core.budget import Budget
from damero.core.cell import Array
from damero.engines.optional import COMPILER, loaded
from damero.engines.workers import Lookout, stop_flag, supervise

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


def can_compile() -> bool:
    return COMPILER.load() is not None


class _TooSlow(Exception):
    pass


class Kernel(Generic[R]):
    """A decorator for a hot loop."""

    def __init__(self, function: Callable[..., R]) -> None:
        self.plain = function
        self._versions: dict[tuple[object, ...], Callable[..., R]] = {}
        self._plain_seconds = 0.0

    def __call__(self, *args: Any, small: bool = False) -> R:
        """Run the loop here and now: compiled, unless it is small or there is no compiler."""
        if small or not can_compile():
            return self.plain(*args)
        return self.compiled(*args)

    def compiled(self, *args: Any) -> R:
        if isinstance(args[-1], Lookout):  # machine code cannot call it, and so runs to its end
            args = *args[:-1], stop_flag()
        kinds = tuple(map(_kind, args))
        if kinds not in self._versions:
            loaded(lambda: self._build(kinds, args))
        return self._versions[kinds](*args)

    def _build(self, kinds: tuple[object, ...], args: tuple[Any, ...]) -> None:
        from damero.engines.compiler import build

        if kinds not in self._versions:  # another thread may have been first
            self._versions[kinds] = build(self.plain, args)

    def search(self, budget: Budget, *args: Any, small: bool) -> R:
        """Run a kernel that polls `stopped` on one more, last argument, and changes no input.

        A small search that turns out to be long starts again, compiled.
        """
        budget.check()
        if small and not self._versions:
            with suppress(_TooSlow):
                return self._while_brief(budget, args)
        return supervise([lambda stop: self(*args, stop)], budget.check)[0]

    def _while_brief(self, budget: Budget, args: tuple[Any, ...]) -> R:
        started = time.perf_counter()

        def poll() -> None:
            budget.check()
            spent = self._plain_seconds + time.perf_counter() - started
            if spent > _PLAIN_SECONDS and can_compile():
                raise _TooSlow

        try:
            return self.plain(*args, Lookout(poll))
        finally:
            self._plain_seconds += time.perf_counter() - started


def _kind(arg: object) -> object:
    if isinstance(arg, np.ndarray):
        return arg.dtype, arg.ndim, arg.flags.c_contiguous, arg.flags.f_contiguous, arg.flags["W"]
    return tuple(map(_kind, arg)) if isinstance(arg, tuple) else type(arg)
