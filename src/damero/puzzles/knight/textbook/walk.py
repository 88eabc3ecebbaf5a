"""A tour in the making: the knight's path so far, and the cells that it has not visited."""

from collections.abc import Sequence

import numpy as np

from damero.core.board import Board, free_grid
from damero.core.cell import Cell, as_cells
from damero.core.notes import Note
from damero.core.steps import KNIGHT, Content, Step, overlaid
from damero.core.work import Work
from damero.puzzles.knight.explain import last_of_tour
from damero.puzzles.knight.graph import reach
from damero.puzzles.knight.request import TourRequest


class Walk:
    """Each move is counted, and told as the step `knight-step.WHY` if steps are wanted."""

    def __init__(self, board: Board, request: TourRequest, work: Work) -> None:
        self.request = request
        self.work = work
        self.path: list[Cell] = []
        self.cells = as_cells(np.argwhere(free_grid(board)))  # in reading order
        self._unvisited = set(self.cells)
        self._neighbours: dict[Cell, list[Cell]] = {}  # filled as they are needed

    @property
    def is_tour(self) -> bool:
        if self._unvisited:
            return False
        first, last = self.path[0], self.path[-1]
        closes = not self.request.closed or first in reach(last)
        return closes and self.request.end in (None, last)

    def onward(self, cell: Cell) -> list[Cell]:
        """The unvisited cells one move away, from the lowest row and column."""
        if cell not in self._neighbours:
            self._neighbours[cell] = sorted(reach(cell))
        return [other for other in self._neighbours[cell] if other in self._unvisited]

    def choices(self) -> list[Cell]:
        """Where the knight may go now. A chosen end is kept for the last move."""
        cells = self.onward(self.path[-1])
        if self.request.end in cells and len(self._unvisited) > 1:
            cells.remove(self.request.end)
        return cells

    def start(self, cell: Cell) -> None:
        """Put the knight on an empty board, which is no move."""
        if self.work.tree:
            self.work.tree.enter(cell)
        self._visit(cell, "first")

    def leave(self) -> None:
        """Take the knight off its start, from which every path has failed."""
        if self.work.tree:
            self.work.tree.leave()
        cell = self.path.pop()
        self._unvisited.add(cell)
        note = Note("knight-step.no-start", [cell])
        self.work.tell(Step("remove", note, ((cell, None),), marks=(cell,)))

    def move(self, cell: Cell, why: str) -> None:
        self.work.advance(cell)
        self._visit(cell, why)

    def move_to_fewest(self, choices: list[Cell]) -> None:
        """Move to the first of the choices. The step shades the others, and has their counts."""
        self.work.advance(choices[0])
        counts = []
        if self.work.has_steps:
            counts = [Note("ways.cell", [cell], count=len(self.onward(cell))) for cell in choices]
        self._visit(choices[0], "fewest", counts)

    def go_back(self) -> None:
        self.work.retreat()
        cell = self.path[-1]
        if self.work.has_steps:
            previous = self.path[-2]
            note = Note(f"knight-step.{self._why_back()}", [cell, previous])
            changes = ((cell, None), (previous, KNIGHT))
            self.work.tell(Step("remove", note, changes, marks=(cell,)))
        self._unvisited.add(self.path.pop())

    def _why_back(self) -> str:
        if not self._unvisited:
            return "unclosed"
        return "spent" if self.choices() else "dead-end"

    def _visit(self, cell: Cell, why: str, counts: Sequence[Note] = ()) -> None:
        self.path.append(cell)
        self._unvisited.remove(cell)
        if not self.work.has_steps:
            return
        number = len(self.path)
        changes: list[tuple[Cell, Content]] = [(cell, number if self.is_tour else KNIGHT)]
        if number > 1:
            changes.append((self.path[-2], number - 1))
        if self.is_tour:
            self.work.tell(last_of_tour(self.path, tuple(changes)))
            return
        onward = tuple(self.onward(cell))
        note = Note(f"knight-step.{why}", [cell], number=number, onward=len(onward))
        step = Step("place", note, tuple(changes), onward)
        if len(counts) > 1:
            others = tuple(count.cells[0] for count in counts[1:])
            step = overlaid(step._replace(facts=(Note("ways", counts=counts),)), shaded=others)
        self.work.tell(step)
