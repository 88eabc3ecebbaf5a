"""Compile kernels ahead of time, and find out which engines this machine has."""

from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, suppress
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import NamedTuple

from damero.backends import cache, cpsat
from damero.backends.kernels import can_compile
from damero.backends.optional import CompileWatcher, announced, lazy_import
from damero.backends.policy import always_compiling
from damero.model.budget import Watcher, usable_cores, watched_by, watcher
from damero.model.notes import Note


class Installation(NamedTuple):
    """The engines and resources here. An engine's field is its version, or None if unusable."""

    numba: str | None
    vector_path: str  # as `lanes.PATH`
    ortools: str | None
    dask: str | None
    threads: int
    cache: Path | None  # None if there is no folder to name


class CacheNotWritable(Exception):
    """A kernel is not in the cache, and cannot be written there."""


def installation() -> Installation:
    """Load each engine and describe the installation. The watcher hears why any is unusable."""
    folder = None
    with suppress(FileNotFoundError):
        folder = cache.home()
    return Installation(
        numba=_version_of("numba") if can_compile() else None,
        vector_path=lazy_import("damero.backends.lanes").PATH,
        ortools=_version_of("ortools") if cpsat.is_available() else None,
        dask=_version_of("distributed"),
        threads=usable_cores(),
        cache=folder,
    )


def _version_of(package: str) -> str | None:
    try:
        return version(package)
    except PackageNotFoundError:
        return None


def compile_for(jobs: Iterable[Callable[[], object]]) -> int:
    """Run the jobs with every kernel compiled, and return how many were not in the cache.

    Raises `CacheNotWritable` rather than compile something that would be lost.
    """
    counter = _CompileCounter(watcher())
    with watched_by(counter), always_compiling():
        for job in jobs:
            job()
    return counter.compiled


class _CompileCounter(CompileWatcher):
    """Counts the compiles. The jobs are not the user's, so their other news is left out."""

    def __init__(self, outer: Watcher) -> None:
        self._outer = outer
        self.compiled = 0

    def during_compile(self, note: Note, is_saved: bool) -> AbstractContextManager[None]:
        if not is_saved:
            raise CacheNotWritable
        self.compiled += 1
        return announced(Note("prepare.compiling"), self._outer)

    def cancelled(self) -> bool:
        return self._outer.cancelled()
