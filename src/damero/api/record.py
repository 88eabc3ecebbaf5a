"""A puzzle's record: all that the command line, the page, `read` and `lesson` know of it."""

from collections.abc import Callable, Iterator, Sequence
from importlib import import_module
from importlib.util import find_spec
from random import Random
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from damero import registry
from damero.api.commands import Command, Dialogue
from damero.api.fields import Body
from damero.api.position import Position
from damero.core.board import Board
from damero.core.cell import Array
from damero.core.notes import Faults
from damero.core.steps import Contrast
from damero.draw.scene import Contents, Scene, Tracer

if TYPE_CHECKING:
    from damero.reading.source import Source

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

    commands: Sequence[Command | Dialogue]
    examples: Sequence[str]  # for its help. The first is in damero's own help too
    position: type[Position]  # its tab on the page
    lessons: Sequence[LessonPlan] = ()
    # For `damero.read`, if it has files of its own. It imports its reader only when it is called.
    recogniser: Callable[[], Recogniser] | None = None
    # Searches that the server runs as it starts, so that no click waits for their kernels.
    # `damero prepare` runs them too, with those of `rehearsals_of`.
    warm_ups: Sequence[Callable[[], object]] = ()
    # Further kinds of position, each with its own tab. They are imported only for the page.
    modes: Callable[[], Sequence[type[Position]]] = tuple

    def position_in(self, body: Body) -> Position:
        """The position that some fields hold, of whichever kind they say."""
        kinds = [kind for kind in self.modes() if body.get(str(kind.mode)) is True]
        return (kinds[0] if kinds else self.position)(body)


def record_of(puzzle: str) -> Record:
    """The record of a puzzle in the registry, which is imported only now."""
    record: Record = import_module(f"damero.puzzles.{puzzle}.front.record").RECORD
    return record


def records() -> Iterator[Record]:
    """Every puzzle's record, each imported as it is reached."""
    return map(record_of, registry.PUZZLES)


def rehearsals_of(puzzle: str) -> list[Callable[[], object]]:
    """Brief jobs that between them call each of a puzzle's kernels, with each type of argument.

    They are its record's `warm_ups`, and the `REHEARSALS` of its `rehearsals.py` if it has one.
    """
    module = f"damero.puzzles.{puzzle}.rehearsals"
    further = import_module(module).REHEARSALS if find_spec(module) else ()
    return [*record_of(puzzle).warm_ups, *further]
