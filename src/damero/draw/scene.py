"""What there is to see on a board, apart from how it is painted."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

import numpy as np

from damero.core.board import Board
from damero.core.cell import NUMBERS, Array, Cell, Notation, as_cells, as_pairs
from damero.core.steps import QUEEN, Content, Step, replay

NO_CELLS = as_pairs(())


class Scene(NamedTuple):
    board: Board
    notation: Notation = NUMBERS
    chequered: bool = True  # a chess board with labels, or else a plain grid of numbers
    queens: Array = NO_CELLS
    numbers: Array | None = None
    blank: int | None = None  # the number that stands for an empty cell
    written: Mapping[Cell, Content] | None = None
    toured: bool = False  # the numbers are a tour's steps
    path: Array = NO_CELLS
    marks: tuple[Cell, ...] = ()  # cells to look at
    faults: tuple[Cell, ...] = ()  # cells that are wrong
    given: Array = NO_CELLS  # clues that were there from the start
    constant: int | None = None  # show each line's sum, and flag those that are not this


def contents(scene: Scene) -> dict[Cell, Content]:
    """What stands in each cell. Only for boards small enough to read."""
    shown: dict[Cell, Content] = {}
    if scene.numbers is not None:
        for (row, col), number in np.ndenumerate(scene.numbers):
            if number != scene.blank:
                shown[Cell(row, col)] = int(number)
    shown.update(dict.fromkeys(as_cells(scene.board.pins) + as_cells(scene.queens), QUEEN))
    shown.update(scene.written or {})
    return shown


def trail(scene: Scene) -> Array:
    """The cells that the knight goes through, in order."""
    if not scene.toured:
        return scene.path
    if scene.numbers is not None:
        cells = np.argwhere(scene.numbers > 0)
        return np.asarray(cells[np.argsort(scene.numbers[*cells.T], kind="stable")])
    # The knight itself stands on the latest cell.
    steps = {cell: n if isinstance(n, int) else np.inf for cell, n in contents(scene).items()}
    return as_pairs(sorted(steps, key=steps.__getitem__))


def frames(scene: Scene, steps: Iterable[Step]) -> Iterator[tuple[Step, Scene]]:
    """The board after each step. A frame is good only until the next is taken."""
    bare = Board(scene.board.rows, scene.board.cols, blocked=scene.board.blocked)
    position: dict[Cell, Content] = {}
    empty = Scene(bare, scene.notation, scene.chequered, toured=scene.toured, written=position)
    for step in steps:
        replay([step], position)
        yield step, empty._replace(marks=step.marks)
