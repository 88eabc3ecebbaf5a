"""Kernels: hot loops that are written once, and run as plain Python or compiled by Numba.

`policy` chooses between the two. A kernel gives the same result either way: it keeps within int64,
and draws its random numbers from `rng`. It changes none of its input, since a long plain run starts
again compiled.

Compiling is a cost too. A `@helper` is compiled only as part of the kernels that call it, and each
call must give all its arguments. Whole-array NumPy calls and slice assignments are slow to compile,
so a kernel uses loops, or is handed its arrays.
"""

import math
import os
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Generic, TypeVar

import numpy as np

from damero.backends import policy
from damero.backends.optional import NUMBA, run_loader
from damero.backends.primitives import fast_view, helper, int_zeros, stopped, unsigned
from damero.backends.workers import PollingFlag, stop_flag, supervise
from damero.model.budget import Budget, timed_by
from damero.model.cell import Array

__all__ = [
    "Kernel",
    "can_compile",
    "fast_view",
    "helper",
    "int_zeros",
    "read_only",
    "stopped",
    "unsigned",
]

R = TypeVar("R")

_POLL_SECONDS = 0.002  # between looks at the time that a search has taken as plain Python

# To colour its messages Numba swaps sys.stdout, under the feet of threads that are printing.
os.environ.setdefault("NUMBA_DISABLE_ERROR_MESSAGE_HIGHLIGHTING", "1")


def can_compile() -> bool:
    """Whether Numba works here. Ask only when it is needed, since asking loads it."""
    return NUMBA.load() is not None


def read_only(array: Array) -> Array:
    """A view that cannot be written, so that one compile serves a user's arrays of both kinds."""
    view = array.view()
    view.flags.writeable = False
    return view


class _TooSlow(Exception):
    """A search has used up its time as plain Python, and should start again compiled."""


class Kernel(Generic[R]):
    """A decorator for a hot loop, which can then run as plain Python or compiled."""

    def __init__(self, function: Callable[..., R]) -> None:
        self.plain = function
        # The compiled code, by the types of the arguments that it was compiled for.
        self._versions: dict[object, Callable[..., R]] = {}

    def __call__(self, *args: Any, small: bool = False) -> R:
        """Run the loop here and now: compiled, unless it is small or there is no compiler."""
        if _prefers_compiled(small) and can_compile():
            return self.compiled(*args)
        return self.plain(*args)

    def compiled(self, *args: Any) -> R:
        """Run the compiled loop, after compiling or loading it if these types are new to it."""
        if isinstance(args[-1], PollingFlag):  # machine code cannot call it, and so runs to its end
            args = (*args[:-1], stop_flag())
        types = _type_of(args)
        if types not in self._versions:
            run_loader(lambda: self._build(types, args))
        return self._versions[types](*args)

    def _build(self, types: object, args: tuple[Any, ...]) -> None:
        from damero.backends.compiler import build

        if types not in self._versions:  # another thread may have been first
            self._versions[types] = build(self.plain, args)

    def search(self, budget: Budget, *args: Any, small: bool, brief: bool = False) -> R:
        """Run a loop that may be long, and raise `OutOfTime` if the budget ends first.

        The kernel takes a stop flag after `args`, and polls it with `stopped`. A `small` search
        begins as plain Python. If the call's searches with this kernel turn out to be long, it
        starts again compiled, so the kernel must change none of its input.

        A `brief` search is sure to take only milliseconds once compiled. It then runs on this
        thread, since starting another would cost as much as the search.
        """
        budget.check()
        # An iterator searches long after its budget was made, and perhaps on another thread.
        with timed_by(budget.clock):
            if not _prefers_compiled(small, budget.plain_seconds[self]):
                with suppress(_TooSlow):
                    return self._search_plainly(budget, args)
            if brief and can_compile():
                return self(*args, stop_flag())
            return supervise([lambda stop: self(*args, stop)], budget.check)[0]

    def _search_plainly(self, budget: Budget, args: tuple[Any, ...]) -> R:
        """Raise `_TooSlow` once this search and the call's earlier ones have taken too long."""
        started = time.perf_counter()

        def poll() -> None:
            budget.check()
            spent = budget.plain_seconds[self] + (time.perf_counter() - started)
            if _prefers_compiled(True, spent) and can_compile():
                raise _TooSlow

        try:
            return self.plain(*args, PollingFlag(poll, _POLL_SECONDS))
        finally:
            budget.plain_seconds[self] += time.perf_counter() - started


def _prefers_compiled(small: bool, plain_seconds: float = 0.0) -> bool:
    """Ask the policy about a job that has run plainly for so long. A large one is not tried."""
    return policy.prefers_compiled(plain_seconds if small else math.inf, policy.PLAIN_SECONDS)


def _type_of(value: object) -> object:
    """A value's type, as far as compiled code depends on it. `numba.typeof` would be slower."""
    if isinstance(value, np.ndarray):
        flags = value.flags
        layout = "C" if flags.c_contiguous else "F" if flags.f_contiguous else "any"
        return value.dtype, value.ndim, layout, flags.writeable
    if isinstance(value, tuple):
        return tuple(map(_type_of, value))
    return type(value)
