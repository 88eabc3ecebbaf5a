"""The rules: what is wrong with a move."""

from collections.abc import Iterator

from damero.core.board import Board, is_blocked
from damero.core.cell import Cell
from damero.core.notes import Faults, Note
from damero.puzzles.knight.move import move


def move_faults(board: Board, source: Cell, destination: Cell) -> Faults:
    return Faults.of(_against(board, source, destination))


def _against(board: Board, source: Cell, destination: Cell) -> Iterator[Note]:
    parts = move(source, destination, board)
    if not parts.on_the_board:
        yield Note("off-board", [destination if source in board else source], board=board)
    if source == destination:
        yield Note("not-a-move.still", [source, destination])
    elif not (parts.two_up or parts.two_down or parts.two_left or parts.two_right):
        rows, cols = abs(destination.row - source.row), abs(destination.col - source.col)
        yield Note("not-a-move", [source, destination], rows=rows, cols=cols)
    for cell in dict.fromkeys((source, destination)):
        if is_blocked(board, cell):
            yield Note("on-blocked-cell", [cell])
