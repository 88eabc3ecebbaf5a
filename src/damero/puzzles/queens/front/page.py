"""Queens on the page: a click puts one down, or takes it up."""

from collections.abc import Mapping

import numpy as np

from damero import queens
from damero.api import fields
from damero.api.answers import Found, Impossible, Result, Unknown
from damero.api.fields import Body, Fields
from damero.api.position import (
    BLOCKING,
    COLS,
    ROWS,
    PiecePosition,
    Play,
    Way,
    minus,
    piece_tab,
    plus,
)
from damero.api.tab import Control, ControlKind, Lighting
from damero.core.board import CHESS_SIDE, free_grid
from damero.core.cell import Array, Cell, among, as_cells
from damero.core.notes import Faults, Note
from damero.draw.scene import Scene
from damero.formats.report import CellList
from damero.puzzles.queens import rules
from damero.puzzles.queens.front import scenes

_MOST_WANTED = 9999  # four digits fit the control, and are far more than any board holds
_WANTED = Control(ControlKind.NUMBER, "wanted", "queens", field="wanted", most=_MOST_WANTED)


class QueensPosition(PiecePosition):
    tab = piece_tab(
        CHESS_SIDE,
        controls=[[ROWS, COLS, _WANTED], [BLOCKING]],
        lighting=Lighting("dots", "lit-queens"),
        piece_word="a-queen",
    )

    def __init__(self, body: Body) -> None:
        self.board = fields.board(body)
        self.queens = fields.cells(body, "queens", self.board)
        self.wanted = fields.number(body, "wanted", min(self.board.rows, self.board.cols))

    def as_fields(self) -> Fields:
        return {
            "rows": self.board.rows,
            "cols": self.board.cols,
            "wanted": self.wanted,
            "blocked": fields.of_cells(self.board.blocked),
            "queens": fields.of_cells(self.queens),
        }

    def faults(self) -> Faults:
        # Too many queens are a fault, but too few are not.
        return rules.faults(self.board, self.queens, min(self.wanted, len(self.queens)))

    def progress(self) -> tuple[int, int]:
        return len(self.queens), self.wanted

    def scene(self) -> Scene:
        return scenes.of_check(self.board, self.queens, self.faults())

    def data(self) -> CellList:
        return CellList(self.queens)

    def lit(self) -> Array:
        cells = np.argwhere(free_grid(self.board))
        return np.asarray(cells[rules.attacked(cells, self.queens)])

    def moves(self) -> Mapping[str, Play]:
        return {**super().moves(), _WANTED.name: self._want}

    def _want(self, body: Body) -> Fields:
        return self.changed(wanted=fields.number(body, "value", self.wanted))

    def choose(self, cell: Cell) -> Fields:
        if cell in as_cells(self.queens):
            return self.without(cell)
        return self.changed(queens=fields.of_cells(plus(self.queens, cell)))

    def without(self, cell: Cell) -> Fields:
        return self.changed(queens=fields.of_cells(minus(self.queens, cell)))

    def finish(self, seconds: int) -> Found | Impossible | Unknown:
        return queens.place(
            self.board, queens=self.wanted, pins=self.queens, why=True, timeout=seconds
        )

    def way_to(self, solution: Found) -> Way:
        every = np.asarray(solution)
        next_queen = as_cells(every[~among(every, self.queens)])[0]
        return Way(
            solution={"queens": fields.of_cells(every)},
            step={"queens": fields.of_cells(plus(self.queens, next_queen))},
            hint=Note("hint.queens", [next_queen]),
        )

    @classmethod
    def shows(cls) -> Mapping[str, Note]:
        return {"backtracking": Note("page.show-backtracking")}

    def watch(self, show: str, seconds: int) -> Result:
        """There is just one show."""
        return queens.place(
            self.board, queens=self.wanted, pins=self.queens, steps=True, timeout=seconds
        )
