"""What the free tour and the question of a move share: their board, and its cells' names."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile
from typing import Self

from damero.knight import rules
from damero.knight.solvers.graph import reach
from damero.model.board import CHESS_SIDE, Board
from damero.model.cell import FILES, NUMBERS, Cell, Notation
from damero.web import layout
from damero.web.fields import Body
from damero.web.layout import Control, ControlKind, Lighting
from damero.web.position import Move, PiecePosition

NUMBERED = Control(ControlKind.TICK, "numbered", "numbered", field="numbered")
knight_layout = partial(
    layout.piece_layout, CHESS_SIDE, piece_word="a-knight", lighting=Lighting("rings", "lit-knight")
)


@dataclass(frozen=True, eq=False)
class KnightPosition(PiecePosition):
    """A position of either tab, whose cells have chess names unless they are `numbered`."""

    numbered: bool = False

    @classmethod
    def parse(cls, body: Body) -> Self:
        return replace(super().parse(body), numbered=body.get("numbered") is True)

    @property
    def notation(self) -> Notation:
        has_names = not self.numbered and self.board.cols <= len(FILES)
        return Notation(self.board.rows) if has_names else NUMBERS

    def moved(self, cell: Cell, rows: int) -> Cell:
        """Chess names count from the bottom row, so a cell that has one moves with that row."""
        return (
            cell if self.notation == NUMBERS else Cell(cell.row + rows - self.board.rows, cell.col)
        )

    def resized(self, rows: int, cols: int) -> Self:
        """The cells are in order, so those after one that no longer fits go too."""
        resized, cells = super().resized(rows, cols), [self.moved(one, rows) for one in self.cells]
        return resized.with_pieces(takewhile(lambda cell: cell in resized.board, cells))

    def moves(self) -> Mapping[str, Move]:
        return {**super().moves(), NUMBERED.name: self._number}

    def _number(self, body: Body) -> Self:
        return replace(self, numbered=body.get("value") is True)


def legal_moves(board: Board, cell: Cell) -> list[Cell]:
    return [to for to in reach(cell) if not rules.move_faults(board, cell, to).total]
