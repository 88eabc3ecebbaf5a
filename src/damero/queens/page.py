"""Queens on the page: a click puts one down, or takes it up."""

from collections.abc import Mapping, Sequence

import numpy as np

from damero import queens
from damero.draw.scene import Scene
from damero.files.report import CellList
from damero.files.write.to_text import how_read
from damero.model.board import CHESS_SIDE, Board, free_cells, free_grid
from damero.model.cell import Array, Cell, among, as_cells, as_pairs
from damero.model.notes import Faults, Note
from damero.queens import rules, scenes
from damero.queens.problem import Problem
from damero.queens.solvers import reasons
from damero.queens.teaching import textbook
from damero.results import Found, Impossible, Result, Unknown
from damero.web import fields
from damero.web.fields import Body, Fields
from damero.web.position import (
    BLOCKING,
    COLS,
    ROWS,
    Offer,
    PiecePosition,
    Play,
    Press,
    Still,
    Watching,
    Way,
    minus,
    piece_tab,
    plus,
)
from damero.web.tab import PASTE, PASTING, Control, ControlKind, Lighting

_MOST_WANTED = 9999  # four digits fit the control, and are far more than any board holds
_WANTED = Control(ControlKind.NUMBER, "wanted", "queens", field="wanted", most=_MOST_WANTED)


class QueensPosition(PiecePosition):
    tab = piece_tab(
        CHESS_SIDE,
        controls=[[ROWS, COLS, _WANTED], [BLOCKING]],
        lighting=Lighting("dots", "lit-queens"),
        piece_word="a-queen",
        sections=[PASTING],
    )

    def __init__(self, body: Body) -> None:
        self.board = fields.board(body)
        self.queens = fields.cells(body, "queens", self.board)
        self.wanted = fields.number(body, "wanted", min(self.board.rows, self.board.cols))

    def as_fields(self) -> Fields:
        return _fields(self.board, self.wanted, self.queens)

    def faults(self) -> Faults:
        # Too many queens are a fault, but too few are not.
        return rules.faults(Problem(self.board, min(self.wanted, len(self.queens))), self.queens)

    def progress(self) -> tuple[int, int]:
        return len(self.queens), self.wanted

    def scene(self) -> Scene:
        return scenes.of_check(self.board, self.queens, self.faults())

    def data(self) -> CellList:
        return CellList(self.queens)

    def lit(self) -> Array:
        cells = np.argwhere(free_grid(self.board))
        return np.asarray(cells[rules.attacked(cells, self.queens)])

    def cleared(self) -> Fields:
        return self.changed(queens=[])

    def resized(self, rows: int, cols: int) -> Fields:
        """A full board stays a full one, and any other number of queens stays as it was."""
        is_full = self.wanted == min(self.board.rows, self.board.cols)
        wanted = min(rows, cols) if is_full else self.wanted
        return {"wanted": wanted, "queens": fields.within(self.queens, rows, cols)}

    def dead_end(self) -> Note | None:
        if self.wanted > min(self.board.rows, self.board.cols):
            return reasons.against(Problem(self.board, self.wanted))
        is_unfinished = len(self.queens) < self.wanted
        if is_unfinished and len(self.lit()) == free_cells(self.board):
            return Note("no-safe-cell")
        return None

    def suspects(self, blamed: Sequence[Cell]) -> Sequence[Cell]:
        return [queen for queen in as_cells(self.queens) if queen in blamed]

    def actions(self) -> Mapping[str, Press]:
        return {PASTE.name: self._pasted}

    def _pasted(self, body: Body) -> Offer:
        from damero.inputs import given_cells

        given, notes, _ = given_cells.pasted(fields.pasted(body), self.board, may_differ=True)
        board = self.with_own_holes(given.board)
        is_same_size = (board.rows, board.cols) == (self.board.rows, self.board.cols)
        wanted = self.wanted if is_same_size else min(board.rows, board.cols)
        position = _fields(board, wanted, given.cells)
        return Offer(
            position, how_read(notes), is_to_check=True, faults=given_cells.too_few(given, wanted)
        )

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
        return {one.name: Note(f"page.show-{one.name}") for one in textbook.TABLE}

    def watch(self, asked: Watching) -> Result:
        """From the queens that stand, unless they are all there already."""
        # Release 1.0 showed backtracking for any name, so programs may rely on that.
        method = asked.show if asked.show in self.shows() else None
        is_solved = len(self.queens) == self.wanted and not self.faults().total
        return queens.place(
            self.board,
            queens=self.wanted,
            pins=() if is_solved else self.queens,
            method=method,
            seed=asked.seed,
            steps=True,
            timeout=asked.seconds,
        )

    def showing(self, still: Still) -> Fields:
        board = still.board
        wanted = self.wanted if still.show in self.shows() else min(board.rows, board.cols)
        return _fields(board, wanted, as_pairs(list(still.contents)))


def _fields(board: Board, wanted: int, standing: Array) -> Fields:
    return {
        "rows": board.rows,
        "cols": board.cols,
        "wanted": wanted,
        "blocked": fields.of_cells(board.blocked),
        "queens": fields.of_cells(standing),
    }


POSITIONS = [QueensPosition]
