"""What the knight's two tabs have in common: a board with holes, and chess names or numbers."""

from collections.abc import Mapping

from damero.knight import rules
from damero.knight.solvers.graph import reach
from damero.model.board import Board
from damero.model.cell import FILES, NUMBERS, Cell, Notation
from damero.web import fields
from damero.web.fields import Body, Fields
from damero.web.position import PiecePosition, Play
from damero.web.tab import Control, ControlKind

NUMBERED = Control(ControlKind.TICK, "numbered", "numbered", field="numbered")


class OnAKnightsBoard(PiecePosition):
    def __init__(self, body: Body) -> None:
        self.board = fields.board(body)
        self.is_numbered = body.get(NUMBERED.name) is True

    def notation_on(self, board: Board) -> Notation:
        return NUMBERS if self.is_numbered or board.cols > len(FILES) else Notation(board.rows)

    def moves_from(self, cell: Cell) -> list[Cell]:
        return [to for to in reach(cell) if rules.move_faults(self.board, cell, to).total == 0]

    def moves(self) -> Mapping[str, Play]:
        return {**super().moves(), NUMBERED.name: self._number}

    def _number(self, body: Body) -> Fields:
        return self.changed(numbered=body.get("value") is True)
