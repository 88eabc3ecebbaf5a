"""Queens to finish, on the page. A click puts a queen down, and crosses rule cells out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from damero import queens
from damero.files.report import CellList
from damero.model.board import CHESS_SIDE, Board, free_grid
from damero.model.budget import Budget
from damero.model.cell import Array, Cell, as_cells, as_pairs
from damero.model.notes import Faults, Note
from damero.model.steps import CROSS
from damero.queens import hints, rules, scenes
from damero.queens.definition import PUZZLE
from damero.queens.problem import Problem
from damero.results import Found, Unknown
from damero.web import deducing, fields, sheets
from damero.web.deducing import CrossedPosition
from damero.web.fields import Body, Fields
from damero.web.layout import Control, ControlKind, Layout, Lighting
from damero.web.position import Position
from damero.web.supply import Order, Supply
from damero.web.tab import CLUED, ButtonResult, Hint, Tab, View

_SIDES = range(6, 15)  # smaller boards have easy puzzles alone
SHEETS = sheets.section(_SIDES, CHESS_SIDE)


@dataclass(frozen=True, eq=False)
class CluedPosition(CrossedPosition):
    """A square board with its given queens, and the player's marks."""

    given: tuple[Cell, ...] = ()

    @classmethod
    def parse(cls, body: Body) -> Self:
        board = fields.board({**body, "cols": None})
        return cls(board, fields.cells(body, "given", board)).with_marks_of(body)

    def as_fields(self) -> Fields:
        return {
            "rows": self.board.rows,
            "cols": self.board.cols,
            CLUED: True,
            "blocked": fields.of_cells(self.board.blocked),
            "given": fields.of_cells(self.given),
            **self.marks_as_fields(),
        }

    @property
    def standing(self) -> Array:
        """The given queens and the player's."""
        return as_pairs([*self.given, *self.queens])

    def fixed(self) -> Sequence[Cell]:
        return [*self.given, *as_cells(self.board.blocked)]

    def problem(self) -> Problem:
        side, out = self.board.rows, [*as_cells(self.board.blocked), *self.crosses]
        return Problem(Board(side, blocked=out, pins=self.standing), side)

    def progress(self) -> tuple[int, int]:
        return len(self.standing), self.board.rows


def _faults(position: CluedPosition) -> Faults:
    return rules.faults_so_far(position.board, position.standing)


def _view(position: CluedPosition, faults: Faults) -> View:
    board, standing = position.board, position.standing
    free = np.argwhere(free_grid(board))
    attacked = free[rules.attacked(free, standing)]
    is_stuck = len(standing) < board.rows and len(attacked) == len(free)
    scene = scenes.of_check(board, standing, faults)._replace(
        given=as_pairs(position.given), written=dict.fromkeys(position.crosses, CROSS)
    )
    dead_end = Note("no-safe-cell") if is_stuck else None
    return View(scene, CellList(standing), lit=attacked, dead_end=dead_end)


def _hint(position: CluedPosition, solution: Found) -> Hint:
    puzzle, budget = position.bare().problem(), Budget(deducing.HINT_SECONDS)
    deduced = hints.hint(puzzle, position.queens, position.crosses, budget)
    return deducing.hint(position, solution, deduced)


def _made(order: Order) -> Position | Unknown:
    made = queens.puzzle(order.side, level=order.level, seed=order.seed, timeout=order.timeout)
    if isinstance(made, Unknown):
        return made
    return replace(
        CluedPosition(Board(order.side, blocked=made.blocked)), given=as_cells(made.pins)
    )


def sheet(_: Position, body: Body) -> ButtonResult:
    return queens.sheet(sheets.size(body), **sheets.options(body))


TAB = Tab(
    PUZZLE,
    CluedPosition,
    _faults,
    _view,
    Layout(
        CHESS_SIDE,
        controls=[[Control(ControlKind.MODE, "crossing", "crossing")]],
        sections=[SHEETS],
        lighting=Lighting("dots", "lit-queens"),
        piece_word="a-queen",
        keys_word="keys-queens",
        mode_word="puzzle-mode",
        click="queen",
        shift_click="cross",
        right_click="cross",
        drag="sweep",
        keys={"Enter": "queen", " ": "queen", "q": "queen", "x": "cross"},
    ),
    mode=CLUED,
    supply=Supply(_made, _SIDES, CHESS_SIDE),
    buttons={sheets.SHEET.name: sheet},
    hint=_hint,
)
