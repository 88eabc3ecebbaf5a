"""The table of textbook methods, and how one of them is put to a board."""

from random import Random

from damero.core import limits
from damero.core.board import Board, free_cells
from damero.core.budget import OutOfTime
from damero.core.cell import Cell, as_pairs
from damero.core.notes import Note
from damero.core.outcome import Outcome, Refutation, Solution
from damero.core.steps import Step
from damero.core.work import Algorithm, Strategy, Work
from damero.puzzles.knight import reasons, tour
from damero.puzzles.knight.request import TourRequest
from damero.puzzles.knight.textbook import searches
from damero.puzzles.knight.textbook.walk import Walk

WARNSDORFF = Algorithm("warnsdorff", Strategy.GREEDY, searches.warnsdorff)
TABLE = (
    Algorithm("backtracking", Strategy.TREE, searches.backtracking),
    WARNSDORFF,
    Algorithm("warnsdorff-backtracking", Strategy.TREE, searches.warnsdorff_backtracking),
)
# On boards of so many cells a search ends soon, so it is shown even where a theorem would do.
_SEARCHED_CELLS = range(3, 26)
_BAD_ENDS = ("on-blocked-cell", "same-ends")  # with these there is nothing to search


def tour_by(board: Board, request: TourRequest, work: Work, chance: Random | None) -> Outcome:
    """Decide by the work's method. With `chance`, the start is drawn unless it is chosen."""
    algorithm = work.algorithm
    is_complete = algorithm.strategy is Strategy.TREE
    reason = reasons.at_a_glance(board, request)
    if reason and (reason.code in _BAD_ENDS or free_cells(board) not in _SEARCHED_CELLS):
        if not is_complete:
            raise OutOfTime(Note("cannot-refute", method=algorithm.name, why=reason))
        work.tell(Step("mark", reason, marks=reason.cells))
        return Refutation(reason)
    require_room(board, algorithm, work.has_steps)

    walk = Walk(board, request, work)
    work.tell(Step("note", Note(f"knight-step.by-{algorithm.name}")))
    for start in _starts(walk, chance):
        walk.start(start)
        if algorithm.search(walk):
            numbers = tour.as_grid(board, as_pairs(walk.path))
            tour.require_right(board, numbers, request)
            return Solution(numbers, algorithm.name)
        if not is_complete:
            raise OutOfTime(_why_stuck(walk))
        walk.leave()
    return Refutation(Note("no-tour"), algorithm.name)


def require_room(board: Board, algorithm: Algorithm, has_steps: bool = False) -> None:
    limit = limits.STEPS_SIDE if has_steps else limits.TEXTBOOK_SIDE
    limit.enforce(max(board.rows, board.cols))


def _starts(walk: Walk, chance: Random | None) -> list[Cell]:
    request = walk.request
    if request.start is not None:
        return [request.start]
    starts = [cell for cell in walk.cells if cell != request.end] or list(walk.cells)
    if chance is not None:
        chance.shuffle(starts)
    # A closed tour passes through every cell, so any one start stands for all.
    return starts[:1] if request.closed and request.end is None else starts


def _why_stuck(walk: Walk) -> Note:
    visited, cells = len(walk.path), len(walk.cells)
    key = "stuck" if visited < cells else "stuck.unclosed"
    return Note(key, walk.path[-1:], visited=visited, total=cells)
