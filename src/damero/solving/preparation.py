"""`damero prepare`: compile every kernel now, and say which engines this machine has."""

from typing import Any

from damero import registry
from damero.backends import preparing
from damero.backends.preparing import Installation
from damero.files.report import Report, Status
from damero.model.notes import InputError, Note
from damero.solving.puzzle import warmup_jobs

_VECTOR_NAMES = {"avx512": "AVX-512", "avx2": "AVX2"}


def prepare() -> dict[str, Any]:
    """Compile all the fast code now, so that no large job has to wait for it later.

    That may take a minute. It raises `damero.InputError` if the cache cannot be written.

    Returns:
        The versions of `numba`, `ortools` and `dask`, each None if it cannot be used; the
        `vector_path`; the number of `threads`; the folder of the `cache`; and how many loops were
        `compiled` this time.
    """
    done = prepared()
    if done.status is Status.ERROR:
        raise InputError("prepare.unwritable")
    return dict(done.fields)


def prepared() -> Report:
    """Compile, and report on the engines even if the cache cannot be written."""
    equipment = preparing.installation()
    report = _compiled(equipment)
    report = report._replace(above=[*_described(equipment), *report.above])
    fields = {**equipment._asdict(), "cache": equipment.cache and str(equipment.cache)}
    return report.with_fields(**fields)


def _compiled(equipment: Installation) -> Report:
    """Compile whatever the cache lacks, and report how that went."""
    if equipment.numba is None:
        return Report(Status.SHOWN, above=[Note("prepare.nothing")], fields={"compiled": 0})
    jobs = (job for puzzle in registry.PUZZLES for job in warmup_jobs(puzzle))
    try:
        compiled = preparing.compile_for(jobs)
    except preparing.CacheNotWritable:
        why = Note("prepare.unwritable")
        return Report(Status.ERROR, above=[why], fields={"code": why.code, "message": why.message})
    if compiled:
        ending = Note("prepare.done", folder=equipment.cache)
    else:
        ending = Note("prepare.already", folder=equipment.cache)
    return Report(Status.SHOWN, above=[ending], fields={"compiled": compiled})


def _described(equipment: Installation) -> list[Note]:
    """A sentence for each engine."""
    numba, vector_path, ortools, dask, threads, _ = equipment
    if numba is None:
        compiler = Note("prepare.no-numba")
    elif vector_path in _VECTOR_NAMES:
        compiler = Note("prepare.numba", version=numba, vectors=_VECTOR_NAMES[vector_path])
    else:
        compiler = Note("prepare.numba-portable", version=numba)
    return [
        compiler,
        Note("prepare.ortools", version=ortools) if ortools else Note("prepare.no-ortools"),
        Note("prepare.dask", version=dask) if dask else Note("prepare.no-dask"),
        Note("prepare.threads", count=threads),
    ]
