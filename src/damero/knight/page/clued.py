"""A tour with numbered clues, on the page. A click writes the number that is in the *hand*."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Self

import numpy as np

from damero import knight
from damero.draw.scene import cells_at_fault
from damero.files.report import Grid
from damero.knight import rules, scenes
from damero.knight.clues import working
from damero.knight.definition import PUZZLE
from damero.knight.problem import Clue, Problem
from damero.knight.solvers.graph import reach
from damero.knight.solvers.portfolio import as_path
from damero.model import limits
from damero.model.board import free_cells, free_grid, is_blocked
from damero.model.budget import Budget
from damero.model.cell import Array, Cell, as_cells, as_pairs
from damero.model.notes import Faults, Note, in_a_row
from damero.results import Found, Impossible, Unknown
from damero.web import fields, sheets
from damero.web.fields import Body, Fields
from damero.web.layout import Layout, Lighting
from damero.web.position import Move, Position
from damero.web.supply import Order, Supply
from damero.web.tab import CLUED, ButtonResult, Hint, Tab, View

_SIDES, _USUAL_SIDE = range(5, 11), 6
SHEETS = sheets.section(_SIDES, _USUAL_SIDE)


@dataclass(frozen=True, eq=False)
class CluedPosition(Position):
    """The steps that the puzzle gives, and those that the player has written."""

    clues: Mapping[Cell, int]
    written: Mapping[Cell, int]
    hand: int = 0  # a missing step, or 0 if there is none

    @classmethod
    def parse(cls, body: Body) -> Self:
        board = fields.board(body)
        limits.NUMBERED_CELLS.enforce(free_cells(board))

        def steps(name: str) -> dict[Cell, int]:
            rows = fields.rows(body, name, 3)
            found = {fields.cell({"cell": row[:2]}, board): row[2] for row in rows}
            if not all(1 <= step <= free_cells(board) for step in found.values()):
                raise fields.bad_field(name)
            return found

        position = cls(board, steps("clues"), steps("written"))
        if any(is_blocked(board, cell) for cell in position.numbers):
            raise fields.bad_field("blocked")
        return position.holding(fields.number(body, "hand", 0, least=0))

    def as_fields(self) -> Fields:
        return {
            "rows": self.board.rows,
            "cols": self.board.cols,
            CLUED: True,
            "blocked": fields.of_cells(self.board.blocked),
            "clues": [[row + 1, col + 1, step] for (row, col), step in self.clues.items()],
            "written": [[row + 1, col + 1, step] for (row, col), step in self.written.items()],
            "hand": self.hand,
        }

    @property
    def numbers(self) -> dict[Cell, int]:
        return {**self.written, **self.clues}

    @property
    def missing(self) -> list[int]:
        return sorted({*range(1, free_cells(self.board) + 1)} - {*self.numbers.values()})

    def grid(self) -> Array:
        """The steps, with 0 in each cell that has none."""
        grid = np.zeros((self.board.rows, self.board.cols), np.int64)
        for cell, step in self.numbers.items():
            grid[cell] = step
        return grid

    def holding(self, step: int) -> Self:
        """The position with a step in the hand. If it is on the board, the hand takes the next.

        That is one beside it, or else the first later one that follows a written number.
        """
        missing, present = self.missing, {*self.numbers.values()}
        if step not in missing:
            joined = [one for one in missing if not present.isdisjoint({one - 1, one + 1})]
            step = min(
                joined or missing,
                key=lambda one: (abs(one - step) != 1, one < step, one),
                default=0,
            )
        return replace(self, hand=step)

    def problem(self) -> Problem:
        return Problem(self.board, clues=tuple(map(Clue._make, self.numbers.items())))

    def progress(self) -> tuple[int, int]:
        return len(self.numbers), free_cells(self.board)

    def marks(self) -> Mapping[Cell, int]:
        return self.written

    def moves(self) -> Mapping[str, Move]:
        return {
            "choose": self._choose,
            "take": lambda body: self.holding(fields.number(body, "value", self.hand)),
            "later": lambda _: self._passing(1),
            "earlier": lambda _: self._passing(-1),
        }

    def _choose(self, body: Body) -> Self | Note:
        cell = fields.cell(body, self.board)
        if cell in self.clues:
            after, before = self.clues[cell] + 1, self.clues[cell] - 1
            turns_back = self.hand == after and before in self.missing
            return self.holding(before if turns_back else self.clues[cell])
        if cell in self.written:
            return self.without(cell)
        if is_blocked(self.board, cell):
            return Note("page.fixed", [cell])
        return self.with_step(cell, self.hand)

    def _passing(self, way: int) -> Self:
        """The position with the next missing step in the hand, going up or down."""
        missing = self.missing
        if not missing:
            return self
        return self.holding(missing[(missing.index(self.hand) + way) % len(missing)])

    def with_step(self, cell: Cell, step: int) -> Self:
        return replace(self, written={**self.written, cell: step}).holding(step)

    def bare(self) -> Self:
        return replace(self, written={}).holding(0)

    def removable(self, cells: Sequence[Cell]) -> Sequence[Cell]:
        return [cell for cell in self.written if cell in cells]

    def without(self, cell: Cell) -> Self:
        """The position with that cell's number back in the hand."""
        others = {other: step for other, step in self.written.items() if other != cell}
        return replace(self, written=others).holding(self.written.get(cell, self.hand))

    def solved_by(self, solution: Array) -> Self:
        steps = enumerate(as_cells(as_path(solution)), 1)
        written = {cell: step for step, cell in steps if cell not in self.clues}
        return replace(self, written=written, hand=0)


def _faults(position: CluedPosition) -> Faults:
    notes = []
    for (cell, step), (other, later) in pairwise(position.problem().numbered()):
        if later == step:
            notes.append(Note("repeated-number", [cell, other], number=step))
        elif later == step + 1 and other not in reach(cell):
            notes.append(Note("illegal-step", [cell, other], step=step, next=later))
    if notes or position.missing:
        return Faults.of(notes)
    return rules.faults(position.problem(), position.grid())


def _view(position: CluedPosition, faults: Faults) -> View:
    board, grid = position.board, position.grid()
    scene = scenes.empty(board)._replace(given=as_pairs(list(position.clues)), piece=None)
    if position.missing or faults.total:
        scene = scene.with_numbers(grid, is_filled=grid > 0)
    else:
        scene = scenes.with_tour(scene, grid)
    beside = [cell for cell, step in position.numbers.items() if abs(step - position.hand) == 1]
    empty = as_cells(np.argwhere(free_grid(board) & (grid == 0))) if beside else ()
    return View(
        scene._replace(faults=cells_at_fault(faults)),
        Grid(grid, 0, board),
        lit=as_pairs([cell for cell in empty if all(cell in reach(one) for one in beside)]),
        pad=position.missing,
        facts={"hand": position.hand},
    )


def _hint(position: CluedPosition, solution: Found) -> Hint:
    assert isinstance(solution, knight.Tour)
    if not position.numbers:
        (cell,) = as_cells(solution.path[:1])
        return Hint(position.with_step(cell, 1), Note("hint.knight", [cell]))
    steps = working.steps(position.problem(), solution.path, bool(solution.unique), Budget())
    next(steps)  # it only lays out the numbers
    step = next(steps)
    ((cell, number),) = step.changes
    after = position.with_step(cell, int(number or 0))
    return Hint(after, in_a_row([step.note], [cell]), step.facts, step.overlay.shaded)


def _made(order: Order) -> Position | Impossible | Unknown:
    made = knight.puzzle(order.side, level=order.level, seed=order.seed, timeout=order.timeout)
    if isinstance(made, Impossible | Unknown):
        return made
    clues = {Cell(*cell): int(step) for cell, step in np.ndenumerate(np.asarray(made)) if step}
    return CluedPosition(made.board, clues, {}).bare()


def sheet(_: Position, body: Body) -> ButtonResult:
    return knight.sheet(sheets.size(body), **sheets.options(body))


TAB = Tab(
    PUZZLE,
    CluedPosition,
    _faults,
    _view,
    Layout(
        _USUAL_SIDE,
        controls=[],
        sections=[SHEETS],
        lighting=Lighting("rings", "lit-knight"),
        keys_word="keys-numbers",
        mode_word="puzzle-mode",
        click="choose",
        keys={"Enter": "choose", " ": "choose", "+": "later", "-": "earlier"},
        pad="take",
        cursor="hand",
    ),
    mode=CLUED,
    supply=Supply(_made, _SIDES, _USUAL_SIDE),
    buttons={sheets.SHEET.name: sheet},
    hint=_hint,
)
