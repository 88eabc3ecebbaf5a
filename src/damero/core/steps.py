"""A method's work as data, which the terminal, the animation and the page all replay."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

from damero.core.board import Board
from damero.core.cell import Cell
from damero.core.notes import Faults, Note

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
