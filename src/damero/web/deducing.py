"""A puzzle that is played with queens and crosses, and whose hints are a player's deductions."""

from abc import ABC
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Self

import numpy as np

from damero import results
from damero.draw.scene import Contents
from damero.model.board import Board
from damero.model.cell import Array, Cell, as_cells
from damero.model.notes import Note, in_a_row
from damero.model.steps import CROSS, QUEEN
from damero.web import fields
from damero.web.fields import Body, Fields
from damero.web.position import Move, Position
from damero.web.tab import Hint

HINT_SECONDS = 3  # after which a hint is just a queen of the solution
# For each move, the mark that a cell gets in place of the one that it has.
_CHANGES: Mapping[str, Mapping[str | None, str | None]] = {
    "cycle": {None: CROSS, CROSS: QUEEN, QUEEN: None},
    "cross": {None: CROSS, CROSS: None, QUEEN: CROSS},
    "queen": {None: QUEEN, CROSS: QUEEN, QUEEN: None},
}


@dataclass(frozen=True, eq=False)
class CrossedPosition(Position, ABC):
    """A position with the player's queens and crosses, each in the order played."""

    queens: tuple[Cell, ...] = field(default=(), kw_only=True)
    crosses: tuple[Cell, ...] = field(default=(), kw_only=True)

    def with_marks_of(self, body: Body) -> Self:
        """The position with the queens and the crosses of a request."""
        queens, crosses = (fields.cells(body, name, self.board) for name in ("queens", "crosses"))
        return replace(self, queens=queens, crosses=crosses)

    def marks_as_fields(self) -> Fields:
        return {"queens": fields.of_cells(self.queens), "crosses": fields.of_cells(self.crosses)}

    def fixed(self) -> Sequence[Cell]:
        """The cells that are part of the puzzle, and so take no mark."""
        return ()

    def marks(self) -> Mapping[Cell, str]:
        return dict.fromkeys(self.crosses, CROSS) | dict.fromkeys(self.queens, QUEEN)

    def moves(self) -> Mapping[str, Move]:
        clicks = {name: partial(self._change, change) for name, change in _CHANGES.items()}
        return {**clicks, "sweep": self._sweep}

    def _change(self, change: Mapping[str | None, str | None], body: Body) -> Self | Note:
        cell = fields.cell(body, self.board)
        if cell in self.fixed():
            return Note("page.fixed", [cell])
        return self.with_mark([cell], change[self.marks().get(cell)])

    def _sweep(self, body: Body) -> Self:
        """A drag crosses the empty cells that it passes. One from a cross rubs crosses out."""
        passed = fields.cells(body, "cells", self.board)
        if passed and passed[0] in self.crosses:
            return self.with_mark([cell for cell in passed if cell in self.crosses], None)
        taken = {*self.marks(), *self.fixed()}
        return self.with_mark([cell for cell in dict.fromkeys(passed) if cell not in taken], CROSS)

    def with_mark(self, cells: Sequence[Cell], mark: str | None) -> Self:
        """The position with a queen, a cross or nothing on each of some cells."""
        queens = tuple(other for other in self.queens if other not in cells)
        crosses = tuple(other for other in self.crosses if other not in cells)
        return replace(
            self,
            queens=(*queens, *cells) if mark == QUEEN else queens,
            crosses=(*crosses, *cells) if mark == CROSS else crosses,
        )

    def bare(self) -> Self:
        return replace(self, queens=(), crosses=())

    def removable(self, cells: Sequence[Cell]) -> Sequence[Cell]:
        return [cell for cell in self.marks() if cell in cells]

    def without(self, cell: Cell) -> Self:
        return self.with_mark([cell], None)

    def solved_by(self, solution: Array) -> Self:
        fixed = self.fixed()
        return replace(self, queens=tuple(one for one in as_cells(solution) if one not in fixed))

    def after_step(self, board: Board, contents: Contents, is_lesson: bool) -> Self:
        queens = tuple(cell for cell, mark in contents.items() if mark == QUEEN)
        crosses = tuple(cell for cell, mark in contents.items() if mark != QUEEN)
        return replace(self, queens=queens, crosses=crosses)


def hint(position: CrossedPosition, solution: results.Found, deduced: results.Result) -> Hint:
    """The deduction that a puzzle's `hint` has made; or if it ran out of time, a queen."""
    if not isinstance(deduced, results.Hint):
        queens = position.solved_by(np.asarray(solution)).queens
        queen = next(cell for cell in queens if cell not in position.queens)
        note = Note("page.hint-queen", [queen])
        return Hint(position.with_mark([queen], QUEEN), note, [Note("page.searched")])
    (step,) = deduced.steps
    # A new queen needs no crosses, since dots show what she rules out.
    mark = QUEEN if step.action == "place" else CROSS
    cells = [cell for cell, held in step.changes if held == mark]
    after = position.with_mark(cells, mark)
    return Hint(after, in_a_row([step.note], cells), step.facts, step.overlay.shaded)
