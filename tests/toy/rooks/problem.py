"""One rook in each row, and no two in a column."""

from dataclasses import dataclass

from damero.model.board import Board
from damero.model.cell import Array
from damero.model.problem import BaseProblem


@dataclass(frozen=True, eq=False)
class Problem(BaseProblem):
    board: Board  # with its blocked cells
    pins: Array  # the rooks that must stay
