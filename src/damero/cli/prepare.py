"""`damero prepare`: compile every kernel now, and say which engines this machine has."""

from damero import registry
from damero.api.record import rehearsals_of
from damero.cli import output, terminal
from damero.cli.failures import exit_code
from damero.cli.progress import watching
from damero.core.notes import Note
from damero.engines import preparing
from damero.engines.preparing import Equipment
from damero.formats.report import Report, Status

_VECTOR_NAMES = {"avx512": "AVX-512", "avx2": "AVX2"}


def run(as_json: bool) -> int:
    """Return the exit code, which is that of bad input if the cache cannot be written."""
    with watching():
        equipment = preparing.equipment()
        report = _compiled(equipment)
    report = report._replace(above=[*_described(equipment), *report.above])
    fields = {**equipment._asdict(), "cache": equipment.cache and str(equipment.cache)}
    with terminal.until_unread():
        output.show(report.with_fields(**fields), as_json)
    return exit_code(report.status)


def _compiled(equipment: Equipment) -> Report:
    """Compile whatever the cache lacks, and report how that went."""
    if equipment.numba is None:
        return Report(Status.SHOWN, above=[Note("prepare.nothing")], fields={"compiled": 0})
    jobs = (job for puzzle in registry.PUZZLES for job in rehearsals_of(puzzle))
    try:
        compiled = preparing.compile_for(jobs)
    except preparing.NowhereToKeep:
        why = Note("prepare.unwritable")
        return Report(Status.ERROR, above=[why], fields={"code": why.code, "message": why.message})
    if compiled:
        ending = Note("prepare.done", folder=equipment.cache)
    else:
        ending = Note("prepare.already", folder=equipment.cache)
    return Report(Status.SHOWN, above=[ending], fields={"compiled": compiled})


def _described(equipment: Equipment) -> list[Note]:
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
