"""A method's work as data, which the terminal, the animation and the page all replay."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal, NamedTuple, TypeAlias

from damero.model.board import Board
from damero.model.cell import Cell
from damero.model.notes import Faults, Note

QUEEN = "♛"
KNIGHT = "♞"
CROSS = "×"
Action: TypeAlias = Literal["place", "remove", "swap", "mark", "note"]
Content: TypeAlias = int | str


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


class Step(NamedTuple):
    """One sentence, and what it changes on the board."""

    action: Action
    note: Note
    changes: tuple[tuple[Cell, Content | None], ...] = ()  # None empties the cell
    marks: tuple[Cell, ...] = ()
    facts: tuple[Note, ...] = ()  # the state of the method after the step
    overlay: Overlay = NO_OVERLAY  # what pictures draw besides


def overlaid(step: Step, **parts: Any) -> Step:
    """The step with these parts of its `Overlay` set."""
    return step._replace(overlay=step.overlay._replace(**parts))


def stating(reason: Note) -> tuple[Step, ...]:
    """The steps of an answer that is just a reason: one, which marks that reason's cells."""
    return (Step("mark", reason, marks=reason.cells),)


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
