"""Plain reasons why a board cannot hold so many queens."""

from damero.core.board import Board
from damero.core.notes import Note


def against(board: Board, wanted: int) -> Note | None:
    if wanted > board.rows:
        return Note("too-many-queens.rows", wanted=wanted, lines=board.rows)
    if wanted > board.cols:
        return Note("too-many-queens.columns", wanted=wanted, lines=board.cols)
    return None
