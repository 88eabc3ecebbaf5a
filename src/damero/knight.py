"""The knight. Cells are counted from 0, or named as in chess."""

from damero.api import arguments
from damero.api.answers import Question, Verdict
from damero.api.arguments import BoardLike, CellLike
from damero.core.board import CHESS_SIDE, Board
from damero.core.cell import FILES, Cell
from damero.core.notes import InputError, Note, quoted
from damero.core.steps import KNIGHT
from damero.draw.scene import Scene
from damero.puzzles.knight import move as moving
from damero.puzzles.knight import rules

__all__ = ["ask", "move"]


def ask(source_col: str, source_row: int, dest_col: str, dest_row: int) -> bool:
    """Is this a knight's move on the chess board? Cells off the board make it no.

    >>> ask("f", 1, "e", 3), ask("f", 1, "e", 1), ask("h", 1, "i", 3)
    (True, False, False)
    """
    source, destination = _named(source_col, source_row), _named(dest_col, dest_row)
    return moving.move(source, destination, Board(CHESS_SIDE)).legal


def _named(col: str, row: int) -> Cell:
    letter = str(col).strip().lower()
    if len(letter) != 1 or letter not in FILES:
        raise InputError("bad-file-letter", given=quoted(col))
    return Cell(CHESS_SIDE - arguments.whole(row, "row", least=None), FILES.index(letter))


def move(source: CellLike, destination: CellLike, *, board: BoardLike = CHESS_SIDE) -> Verdict:
    """Is this a legal move? If not, the verdict's faults say why.

    >>> bool(move("f1", "e3"))
    True
    """
    on = arguments.board(board)
    start, end = arguments.cell_on(source, on), arguments.cell(destination, on)
    notation = arguments.notation([source, destination], on)
    scene = Scene(on, notation, written={start: KNIGHT}, marks=(end,))
    subject = Note("subject.move", [start, end], board=on)
    question = Question(subject, scene, {"from": start, "to": end})
    return Verdict(question, rules.move_faults(on, start, end))
