"""Marking a class, and how far the local searches reach."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import damero as library
from benchmarks.measure import Cost, Row, damero, in_t
from damero.judge.assignment import tasks_of

PROGRAMS = Path(__file__).parent.parent / "tests" / "data" / "programs"
PUZZLES = ("queens", "knight", "magic")
SEEDS = range(5)
STUDENTS = 30


def _thirty(puzzle: str, task: str, written_for: str, code: int = 0) -> Cost:
    source = getattr(library, puzzle).example(task=written_for).source
    with TemporaryDirectory() as folder:
        for student in range(STUDENTS):
            Path(folder, f"student{student}.py").write_text(source, "utf-8")
        return damero(f"{puzzle} judge {folder} --task {task}", 1, code=code)


def rows() -> Iterator[Row]:
    for puzzle in PUZZLES:
        for task in tasks_of(puzzle):
            job = f"`{puzzle} judge --task {task}`, thirty Python programs"
            yield in_t(job, _thirty(puzzle, task, task), 5)
    cost = _thirty("knight", "move", "distance", code=1)
    yield in_t("`knight judge`, thirty that were written for `distance`", cost, 5)
    for puzzle in PUZZLES:
        cost = damero(f"{puzzle} judge {PROGRAMS / puzzle}", 2, code=1)  # some are wrong
        yield in_t(f"`{puzzle} judge`, ten mixed programs", cost, 15)
    for method, side in (("min-conflicts", 1000), ("annealing", 50), ("genetic", 10)):
        line = f"queens place {side} --method {method}"
        worst = max(damero(f"{line} --seed {seed}", 1) for seed in SEEDS)
        yield in_t(f"`{line}`, the worst of five seeds", worst, most=0)
