"""The knight's move, as one expression made of named parts."""

from typing import NamedTuple

from damero.core.board import Board
from damero.core.cell import Cell

FIRST = 0  # the number of the first row, and of the first column
SHORT_LEG = 1
LONG_LEG = 2


class Move(NamedTuple):
    two_up: bool
    two_down: bool
    two_left: bool
    two_right: bool
    on_the_board: bool
    legal: bool


def move(source: Cell, destination: Cell, board: Board) -> Move:
    rows_down = destination.row - source.row
    cols_right = destination.col - source.col
    one_sideways = abs(cols_right) == SHORT_LEG
    one_up_or_down = abs(rows_down) == SHORT_LEG

    two_up = rows_down == -LONG_LEG and one_sideways
    two_down = rows_down == LONG_LEG and one_sideways
    two_left = cols_right == -LONG_LEG and one_up_or_down
    two_right = cols_right == LONG_LEG and one_up_or_down
    on_the_board = _is_on(source, board) and _is_on(destination, board)

    legal = (two_up or two_down or two_left or two_right) and on_the_board
    return Move(two_up, two_down, two_left, two_right, on_the_board, legal)


def _is_on(cell: Cell, board: Board) -> bool:
    return FIRST <= cell.row < board.rows and FIRST <= cell.col < board.cols
