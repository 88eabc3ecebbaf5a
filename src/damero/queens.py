"""Queens that do not attack one another. Cells are counted from 0, or named as in chess."""

from random import Random

from damero.api import arguments
from damero.api.answers import (
    Found,
    Impossible,
    Question,
    Unknown,
    Verdict,
    answer,
    counted,
    settled,
)
from damero.api.arguments import BoardLike, CellsLike, PathLike
from damero.core.board import CHESS_SIDE, Board
from damero.core.budget import SEARCH_SECONDS
from damero.core.cell import NUMBERS, Array, Cell, Notation
from damero.core.notes import Note
from damero.draw.scene import Scene
from damero.formats.report import CellList, Report
from damero.puzzles.queens import count as counting
from damero.puzzles.queens import place as placing
from damero.puzzles.queens import rules

__all__ = ["Placement", "ask", "check", "count", "place"]


class Placement(Found):
    """Queens on a board, no two of them on one line."""

    _bulk_name = "queens"

    @property
    def queens(self) -> Array:
        """A K×2 array of rows and columns."""
        return self._numbers

    def _report(self) -> Report:
        cells = CellList(self.queens)
        report = self._holding(cells, self._question.scene._replace(queens=self.queens))
        return report._replace(below=[cells, *report.below])


def ask(queens: int, *, seed: int | None = None) -> Placement | Impossible:
    """Can so many queens stand on the chess board? The first goes on a random cell.

    >>> bool(ask(8)), bool(ask(9))
    (True, False)
    """
    wanted, seed = arguments.whole(queens, "queens"), arguments.seed(seed)
    board = Board(CHESS_SIDE)
    first = Cell(*divmod(int(Random(seed).random() * CHESS_SIDE**2), CHESS_SIDE))
    question = _question(board, wanted)._replace(seed=seed)
    return settled(question, Placement, *placing.explain(board, wanted, (first,), "random"))


def place(
    board: BoardLike = CHESS_SIDE,
    *,
    queens: int | None = None,
    timeout: float | None = SEARCH_SECONDS,
    threads: int | None = None,
) -> Placement | Impossible | Unknown:
    """Place queens that do not attack: by default, as many as the board's shorter side."""
    on = arguments.board(board)
    arguments.budget(timeout, threads)
    wanted = min(on.rows, on.cols) if queens is None else arguments.whole(queens, "queens")
    return answer(_question(on, wanted), Placement, lambda: placing.place(on, wanted))


def count(
    board: int = CHESS_SIDE, *, timeout: float | None = None, threads: int | None = None
) -> int:
    """How many placements there are. Out of time, it raises `TimeoutError`."""
    side, budget = arguments.whole(board, "side"), arguments.budget(timeout, threads)
    return counted(_question(Board(side), side), lambda: counting.count(side, budget))


def check(
    cells: CellsLike | PathLike | Placement,
    *,
    board: BoardLike | None = None,
    queens: int | None = None,
) -> Verdict:
    """Find every pair of queens that attack, and with `queens` a wrong number of them.

    >>> check(["a1", "c3"]).faults[0].code
    'same-diagonal'
    """
    pairs, on, notation = arguments.cells_to_check(cells, board)
    wanted = None if queens is None else arguments.whole(queens, "queens")
    question = _question(on, len(pairs), notation)
    question = question._replace(scene=question.scene._replace(queens=pairs))
    return Verdict(question, rules.faults(on, pairs, wanted))


def _question(board: Board, wanted: int, notation: Notation = NUMBERS) -> Question:
    subject = Note("subject.queens", queens=wanted, board=board)
    fields = {"queen_count": wanted}
    return Question(subject, Scene(board, notation), fields, hint=_mix_up(board, wanted))


def _mix_up(board: Board, wanted: int) -> Note | None:
    """People take the board's size for the number of queens, and the other way round."""
    if len(board.blocked) or len(board.pins):
        return None
    return Note("try-queens" if wanted in (2, 3) else "try-board", queens=wanted)
