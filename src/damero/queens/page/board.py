"""A free board of queens on the page: a click puts one down, or takes it up."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from damero.draw.scene import Contents
from damero.files.report import CellList
from damero.files.write.to_text import how_read
from damero.inputs import given_cells
from damero.model.board import CHESS_SIDE, Board, free_grid
from damero.model.cell import Cell, as_cells
from damero.model.notes import Faults, Note, named_lines
from damero.queens import rules, scenes
from damero.queens.definition import PUZZLE
from damero.queens.page import clued
from damero.queens.problem import Problem
from damero.queens.solvers import reasons
from damero.queens.solvers.families import ROWS
from damero.results import Found
from damero.web import fields, layout, search, sheets
from damero.web.fields import Body, Fields
from damero.web.layout import Control, ControlKind, Lighting
from damero.web.position import Move, PiecePosition
from damero.web.tab import Hint, NewPosition, Tab, View, titled

_MOST_WANTED = 9999  # four digits fit the control, and are far more than any board holds
_WANTED = Control(ControlKind.NUMBER, "wanted", "queens", field="wanted", most=_MOST_WANTED)


@dataclass(frozen=True, eq=False)
class QueensPosition(PiecePosition):
    """The queens that are on a board, and how many there must be."""

    piece_field = "queens"
    wanted: int = CHESS_SIDE
    is_chosen: bool = False  # the user has set `wanted`, so it no longer follows the board

    @classmethod
    def parse(cls, body: Body) -> Self:
        position = super().parse(body)
        wanted = fields.number(body, "wanted", _most(position.board))
        is_chosen = body.get("chosen") is True or wanted != _most(position.board)
        return replace(position, wanted=wanted, is_chosen=is_chosen)

    def options(self) -> Fields:
        # Any other number than the board's own is plainly chosen.
        return {
            "wanted": self.wanted,
            "chosen": self.is_chosen and self.wanted == _most(self.board),
        }

    def problem(self) -> Problem:
        board = self.board
        pinned = Board(board.rows, board.cols, blocked=board.blocked, pins=self.cells)
        return Problem(pinned, self.wanted)

    def progress(self) -> tuple[int, int]:
        return len(self.cells), self.wanted

    def moves(self) -> Mapping[str, Move]:
        return {**super().moves(), _WANTED.name: self._want}

    def _want(self, body: Body) -> Self:
        return replace(self, wanted=fields.number(body, "value", self.wanted), is_chosen=True)

    def resized(self, rows: int, cols: int) -> Self:
        wanted = self.wanted if self.is_chosen else min(rows, cols)
        return replace(super().resized(rows, cols), wanted=wanted)

    def after_step(self, board: Board, contents: Contents, is_lesson: bool) -> Self:
        after = super().after_step(board, contents, is_lesson)
        return replace(after, wanted=_most(board), is_chosen=False) if is_lesson else after


def _most(board: Board) -> int:
    """The most queens that a board can hold, which is also how many it wants by default."""
    return min(board.rows, board.cols)


def _faults(position: QueensPosition) -> Faults:
    # Too many queens are a fault, but too few are not.
    so_far = replace(position.problem(), wanted=min(position.progress()))
    return rules.faults(so_far, position.pieces)


def _view(position: QueensPosition, faults: Faults) -> View:
    board, queens = position.board, position.pieces
    free = np.argwhere(free_grid(board))
    attacked = free[rules.attacked(free, queens)]
    dead_end = None
    if position.wanted > _most(board):
        dead_end = reasons.against(Problem(board, position.wanted))
    elif len(queens) < position.wanted and len(attacked) == len(free):
        dead_end = Note("no-safe-cell")
    scene = scenes.of_check(board, queens, faults)
    return View(scene, CellList(queens), lit=attacked, dead_end=dead_end)


def _hint(position: QueensPosition, solution: Found) -> Hint:
    """Where every row needs a queen, that of the row with the fewest safe cells."""
    board, placed = position.board, position.cells
    if position.wanted != board.rows:
        return search.next_piece("queens", position, solution)
    free = np.argwhere(free_grid(board))
    safe = as_cells(free[~rules.attacked(free, position.pieces)])
    choices = Counter(cell.row for cell in safe)
    new = [cell for cell in as_cells(np.asarray(solution)) if cell not in placed]
    cell = min(new, key=lambda queen: choices[queen.row])
    after, row = position.with_pieces([*placed, cell]), named_lines(ROWS, [cell.row])
    cause = [Cell(cell.row, col) for col in range(board.cols) if col != cell.col]
    if choices[cell.row] == 1:
        return Hint(after, Note("deduction.last-cell", [cell], unit=row), cause=cause)
    why = [Note("page.tightest-row", row=row, count=choices[cell.row]), Note("page.searched")]
    return Hint(after, Note("hint.queens", [cell]), why, cause)


def _paste(position: QueensPosition, body: Body) -> NewPosition:
    given, notes, _ = given_cells.pasted(fields.pasted(body), position.board, may_differ=True)
    pasted = position.with_answer(given.board, given.cells)
    if (pasted.board.rows, pasted.board.cols) != (position.board.rows, position.board.cols):
        pasted = replace(pasted, wanted=_most(pasted.board), is_chosen=False)
    too_few = given_cells.too_few(given, pasted.wanted)
    return NewPosition(pasted, how_read(notes), is_answer=True, faults=too_few)


TAB = Tab(
    PUZZLE,
    QueensPosition,
    _faults,
    _view,
    layout.piece_layout(
        CHESS_SIDE,
        controls=[[layout.ROWS, layout.COLS, _WANTED], [layout.BLOCKING]],
        piece_word="a-queen",
        lighting=Lighting("dots", "lit-queens"),
        sections=[layout.PASTING, clued.SHEETS],
    ),
    buttons={layout.PASTE.name: _paste, sheets.SHEET.name: clued.sheet},
    shows=titled(*(algorithm.name for algorithm in PUZZLE.algorithms)),
    hint=_hint,
)
