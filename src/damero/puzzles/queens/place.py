"""The ladder for placing queens."""

from damero.core import limits
from damero.core.board import CHESS_SIDE, Board
from damero.core.cell import Cell, as_pairs
from damero.core.notes import Note
from damero.core.outcome import Outcome, Refutation, Solution, certify
from damero.core.steps import Step
from damero.puzzles.queens import construct, reasons, rules
from damero.puzzles.queens.backtrack import Backtracking


def place(board: Board, wanted: int) -> Outcome:
    outcome = _climb(board, wanted)
    if isinstance(outcome, Solution):
        certify(rules.faults(board, outcome.value, wanted))
    return outcome


def _climb(board: Board, wanted: int) -> Outcome:
    if reason := reasons.against(board, wanted):
        return Refutation(reason)
    limits.QUEENS.enforce(wanted)
    if construct.covers(wanted):
        return Solution(construct.staircases(wanted), "construction")
    corner = Board(min(board.rows, CHESS_SIDE), min(board.cols, CHESS_SIDE))
    return explain(corner, wanted, ())[0]


def explain(
    board: Board, wanted: int, given: tuple[Cell, ...], why: str = "pinned"
) -> tuple[Outcome, tuple[Step, ...]]:
    """Decide by plain backtracking from the `given` queens, and keep its steps."""
    if reason := reasons.against(board, wanted):
        return Refutation(reason), (Step("note", reason),)
    search = Backtracking(board, wanted)
    steps = tuple(search.steps(given, why))
    if not search.finished:
        return Refutation(Note("no-placement", wanted=wanted), "backtracking"), steps
    queens = as_pairs(search.queens)
    certify(rules.faults(board, queens, wanted))
    return Solution(queens, "backtracking"), steps
