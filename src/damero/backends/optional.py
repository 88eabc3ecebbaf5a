"""The engines that damero can do without. Each is loaded when it is first wanted.

Without Numba, kernels run as plain Python. Without CP-SAT, a portfolio has one strategy fewer.
"""

import logging  # noqa: F401 (for the order of the fork hooks below)
import os
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import TypeVar

from damero.backends import memory
from damero.backends.workers import run_uninterrupted
from damero.model.budget import Watcher, loading, watcher
from damero.model.notes import Note, failure, missing_package

T = TypeVar("T")

# The address space that each library takes, measured on Linux and with a margin. Short of room,
# they abort rather than raise.
_NUMBA_BYTES = 300 * memory.MEGABYTE
_SCIPY_BYTES = 150 * memory.MEGABYTE  # Numba loads SciPy if it is there
_SOLVER_BYTES = 200 * memory.MEGABYTE
_IN_USE_BYTES = 200 * memory.MEGABYTE  # the memory that either engine uses, in a control group

_loader_lock = threading.RLock()  # held by the one thread that is importing or compiling

# A child forked in mid-compile would inherit locks that nobody is left to release, so a fork waits.
# Numba logs as it works, so the fork must take our lock before that of `logging`. The hook
# that was registered last runs first, and `logging` registers its own when it is imported.
if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=_loader_lock.acquire,
        after_in_parent=_loader_lock.release,
        after_in_child=_loader_lock.release,
    )


def run_loader(load: Callable[[], T]) -> T:
    """Import or compile something, with no other thread doing so, and return what `load` does.

    The present call's clock stands still meanwhile, and also while it waits for its turn.
    """

    def locked_load() -> T:
        with _loader_lock:
            return load()

    with loading():
        return run_uninterrupted(locked_load)


@cache
def lazy_import(name: str) -> ModuleType:
    """Import a module that is slow to import, by way of `run_loader`.

    Examples are filelock, and the modules with vector kernels, which load Numba.
    """
    return run_loader(lambda: import_module(name))


class _Unusable(Exception):
    """An engine cannot be used here, though it may be installed."""

    def __init__(self, why: Note) -> None:
        self.why = why


class Engine:
    """A package that may be missing or broken. Its import is tried once, when first wanted."""

    def __init__(self, package: str, start: Callable[[], ModuleType]) -> None:
        """`package` is the name that pip knows, and `start` imports the module to use."""
        self._package = package
        self._start = start
        self._module: ModuleType | None = None
        self._tried = False

    def load(self) -> ModuleType | None:
        """The engine's module. If there is none, the user is told once how to get it."""
        if not self._tried:
            run_loader(self._try)
        return self._module

    def _try(self) -> None:
        if self._tried:  # another thread was first
            return
        try:
            self._module = self._start()
        except Exception as error:  # a library that is broken fails in any way
            watcher().warn(Note(f"without-{self._package}", why=self._why(error)))
        self._tried = True

    def _why(self, error: Exception) -> Note:
        if isinstance(error, _Unusable):
            return error.why
        if isinstance(error, ModuleNotFoundError) and missing_package(error) in (self._package, ""):
            return Note("engine.missing", package=self._package)
        if "dll" in str(error).lower():  # Windows without its C++ runtime
            return Note("engine.runtime")
        return failure("engine.broken", error, package=self._package)


def _require_room_for_engine(addresses: int) -> None:
    if memory.address_room() < addresses or memory.group_room() < _IN_USE_BYTES:
        raise _Unusable(Note("engine.memory"))


def _numba() -> ModuleType:
    scipy_bytes = _SCIPY_BYTES if find_spec("scipy") else 0
    _require_room_for_engine(_NUMBA_BYTES + scipy_bytes)
    if import_module("numba").config.DISABLE_JIT:
        raise _Unusable(Note("engine.disabled"))
    return import_module("damero.backends.compiler")


def _cp_sat() -> ModuleType:
    _require_room_for_engine(_SOLVER_BYTES)
    return import_module("ortools.sat.python.cp_model")


NUMBA = Engine("numba", _numba)
CP_SAT = Engine("ortools", _cp_sat)


class CompileWatcher(Watcher):
    """A watcher that also wants to know when each compile ends."""

    def during_compile(self, note: Note, is_saved: bool) -> AbstractContextManager[None]:
        """A block round one compile, on its thread. `is_saved` says if it goes in the cache."""
        self.notice(note)
        return nullcontext()


def announced(note: Note, to: Watcher, is_saved: bool = True) -> AbstractContextManager[None]:
    """Tell a watcher of the compile inside the block."""
    if isinstance(to, CompileWatcher):
        return to.during_compile(note, is_saved)
    to.notice(note)
    return nullcontext()
