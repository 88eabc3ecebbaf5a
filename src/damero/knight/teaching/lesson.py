"""A classic mistake: taking Warnsdorff's rule for a proof."""

from itertools import product

from damero.knight import rules
from damero.knight.problem import Problem
from damero.knight.solvers import portfolio
from damero.knight.solvers.graph import reach
from damero.knight.teaching import explain
from damero.knight.teaching.textbook import WARNSDORFF, Walk
from damero.model.board import Board
from damero.model.budget import Budget
from damero.model.cell import Cell, as_pairs
from damero.model.notes import Note
from damero.model.outcome import Solution, certify
from damero.model.steps import Contrast, Step
from damero.solving.work import Work

_SIDES = (8, 6, 7)  # the sides of the boards to try, the most familiar first


def lesson() -> Contrast:
    """A start from which Warnsdorff's rule gets stuck, beside a tour from the same start."""
    for side in _SIDES:
        for row, col in product(range(side), repeat=2):
            contrast = _contrast(side, Cell(row, col))
            if contrast is not None:
                return contrast
    raise AssertionError("the rule fails on one of these boards")


def _contrast(side: int, start: Cell) -> Contrast | None:
    """The lesson for this start, or None if the rule finds a tour or there is none to find."""
    board = Board(side)
    problem = Problem(board, start=start)
    walk = Walk(problem, Work(WARNSDORFF, Budget()))
    walk.start(start)
    if WARNSDORFF.search(walk):
        return None
    path = as_pairs(walk.path)
    outcome = portfolio.tour(problem, Budget())
    if not isinstance(outcome, Solution):
        return None
    certify(rules.faults(problem, outcome.value))
    return Contrast(
        board,
        wrong=_getting_stuck(problem, start),
        faults=rules.tour_faults(board, portfolio.as_grid(board, path)),
        right=tuple(explain.of_tour(board, portfolio.as_path(outcome.value), outcome.method)),
    )


def _getting_stuck(problem: Problem, start: Cell) -> tuple[Step, ...]:
    work = Work(WARNSDORFF, Budget(), has_steps=True)
    walk = Walk(problem, work)
    walk.start(start)
    WARNSDORFF.search(walk)
    last = walk.path[-1]
    stuck = Note("lesson-step.stuck", [last], left=len(walk.cells) - len(walk.path))
    visited = tuple(cell for cell in reach(last) if cell in problem.board)
    rule = Step("note", Note("knight-step.by-warnsdorff"))
    return (rule, *work.steps(), Step("mark", stuck, marks=visited))
