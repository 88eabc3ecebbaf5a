"""What the queens functions return."""

from damero.files.report import CellList
from damero.model.board import Board
from damero.model.cell import NUMBERS, Array, Notation
from damero.model.notes import Note
from damero.queens import scenes
from damero.queens.solvers import construct
from damero.results import Found, Question, Showing


def about(board: Board, wanted: int, notation: Notation = NUMBERS) -> Question:
    return of_check(board, wanted, notation)._replace(
        fields={"queen_count": wanted}, hint=_mix_up(board, wanted), trace=scenes.with_attacks
    )


def of_check(board: Board, wanted: int | None, notation: Notation) -> Question:
    """The question that a placement is held to. With `wanted` None, any number of queens do."""
    if wanted is None:
        subject = Note("subject.queens.any", board=board)
    else:
        subject = Note("subject.queens", queens=wanted, board=board)
    if len(board.pins):
        subject = Note("subject.pins", subject=subject, count=len(board.pins))
    if len(board.blocked):
        subject = Note("subject.blocked", subject=subject, count=len(board.blocked))
    return Question(subject, board, scenes.of_pins(board, notation), notation)


def _mix_up(board: Board, wanted: int) -> Note | None:
    """People take the board's size for the number of queens, and the other way round."""
    if len(board.blocked) or len(board.pins):
        return None
    key = "try-board" if construct.covers(wanted) else "try-queens"
    return Note(key, queens=wanted)


class Placement(Found):
    """Queens on a board, no two of them on one line. It converts to `queens`."""

    @property
    def queens(self) -> Array:
        """A K×2 array of rows and columns, counted from 0."""
        return self._numbers

    def _showing(self) -> Showing:
        cells = CellList(self.queens, self.board)
        scene = self._question.scene._replace(standing=self.queens)
        return Showing(scene, cells, lambda: {"queens": cells}, below=[cells])
