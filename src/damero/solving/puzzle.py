"""A puzzle's record: all that the command line, the page, `read` and `lesson` know of it."""

from collections.abc import Callable, Iterator, Sequence
from importlib import import_module
from importlib.util import find_spec
from random import Random
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from damero import registry
from damero.draw.scene import Contents, Scene, Tracer
from damero.model.board import Board
from damero.model.cell import Array
from damero.model.notes import Faults
from damero.model.steps import Contrast

if TYPE_CHECKING:
    from damero.files.read.source import Source

# Given a file and `read`'s kind: what a file of the puzzle's own holds, or None for any other.
Recogniser: TypeAlias = Callable[["Source", str | None], Board | Array | None]


class LessonPlan(NamedTuple):
    """A classic mistake, for `damero.lesson` and the page."""

    name: str
    contrast: Callable[[Random], Contrast]
    # The board at the end of the mistake or of the right method, with the faults found in it.
    scene: Callable[[Board, Contents, Faults], Scene]
    is_random: bool = False  # whether `contrast` uses its chance, so that the seed is worth showing
    trace: Tracer | None = None


class Record(NamedTuple):
    """One puzzle. Its names and its other words are in each language's folder."""

    lessons: Sequence[LessonPlan] = ()
    # For `damero.read`, if it has files of its own. It imports its reader only when it is called.
    recogniser: Callable[[], Recogniser] | None = None
    # Searches that the server runs as it starts, so that no click waits for their kernels.
    # `damero prepare` runs them too, with those of `warmup_jobs`.
    warm_ups: Sequence[Callable[[], object]] = ()


def record_of(puzzle: str) -> Record:
    """The record of a puzzle in the registry, which is imported only now."""
    record: Record = import_module(f"damero.{puzzle}.definition").RECORD
    return record


def records() -> Iterator[Record]:
    """Every puzzle's record, each imported as it is reached."""
    return map(record_of, registry.PUZZLES)


def warmup_jobs(puzzle: str) -> list[Callable[[], object]]:
    """Brief jobs that between them call each of a puzzle's kernels, with each type of argument.

    They are its record's `warm_ups`, and the `JOBS` of its `rehearsals.py` if it has one.
    """
    module = f"damero.{puzzle}.warmup"
    further = import_module(module).JOBS if find_spec(module) else ()
    return [*record_of(puzzle).warm_ups, *further]
