"""A method's work as data, which the terminal, the animation and the page all replay."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal, NamedTuple, TypeAlias

from damero.model.board import Board
from damero.model.cell import Cell
from damero.model.notes import Faults, Note

QUEEN = "♛"
KNIGHT = "♞"
Action: TypeAlias = Literal["place", "remove", "swap", "mark", "note"]
Content: TypeAlias = int | str


class Step(NamedTuple):
    """One sentence, and what it changes on the board."""

    action: Action
    note: Note
    changes: tuple[tuple[Cell, Content | None], ...] = ()  # None empties the cell
    marks: tuple[Cell, ...] = ()
    facts: tuple[Note, ...] = ()  # the state of the method after the step


class LineSums(NamedTuple):
    """What a square's lines add up to: its rows, its columns, and then its two diagonals."""

    totals: tuple[str, ...]  # "" for a line with nothing in it
    constant: str | None = None  # any other total is wrong; None while no total is aimed at


class Terraces(NamedTuple):
    """Cells that a method adds round the board. Their rows and columns may be negative."""

    cells: tuple[Cell, ...]
    contents: Mapping[Cell, Content]
    marks: tuple[Cell, ...] = ()


class Overlay(NamedTuple):
    """What a step's sentence needs drawn, besides the cells' contents and the step's marks.

    It holds for that step alone. What lasts is on each of the steps, so any may be left out.
    """

    shaded: tuple[Cell, ...] = ()
    faults: tuple[Cell, ...] = ()
    line: tuple[Cell, ...] = ()  # cells to join, in order
    tags: Mapping[Cell, str] = {}  # a small text in a cell's corner
    block: int | None = None  # the side of the blocks that the board is cut into
    side: int | None = None  # of a smaller square at the top left, which is then all that is drawn
    sums: LineSums | None = None
    terraces: Terraces | None = None


NO_OVERLAY = Overlay()


class _OverlaidStep(Step):
    """Programs unpack a step into five values, so the overlay is no field of the tuple."""

    overlay = NO_OVERLAY

    def __repr__(self) -> str:
        return repr(Step(*self))


def overlay_of(step: Step) -> Overlay:
    return step.overlay if isinstance(step, _OverlaidStep) else NO_OVERLAY


def overlaid(step: Step, overlay: Overlay | None = None, /, **parts: Any) -> Step:
    """The step with these parts of an `Overlay` set, in the one given or else in its own."""
    copy = _OverlaidStep(*step)
    copy.overlay = (overlay or overlay_of(step))._replace(**parts)
    return copy


def with_facts(step: Step, *facts: Note) -> Step:
    """The step with these facts in place of its own. Unlike `_replace`, it keeps the overlay."""
    copy = Step(step.action, step.note, step.changes, step.marks, facts)
    return overlaid(copy, step.overlay) if isinstance(step, _OverlaidStep) else copy


class Contrast(NamedTuple):
    """A mistake, what the checker finds in its result, and the right method."""

    board: Board
    wrong: tuple[Step, ...]
    faults: Faults
    right: tuple[Step, ...]


def replay(steps: Iterable[Step], position: dict[Cell, Content]) -> dict[Cell, Content]:
    """Apply the steps to a position, in place."""
    for step in steps:
        for cell, content in step.changes:
            if content is None:
                position.pop(cell, None)
            else:
                position[cell] = content
    return position
