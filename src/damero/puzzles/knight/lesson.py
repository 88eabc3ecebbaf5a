"""A classic mistake: taking Warnsdorff's rule for a proof."""

from itertools import product

from damero.core.board import Board
from damero.core.budget import Budget
from damero.core.cell import Cell, as_pairs
from damero.core.outcome import Solution
from damero.core.steps import Contrast
from damero.puzzles.knight import explain, rules, tour
from damero.puzzles.knight.graph import reach
from damero.puzzles.knight.request import TourRequest

_SIDES = (8, 6, 7)  # of the boards to try, the most familiar first


def warnsdorff(side: int, start: Cell) -> list[Cell]:
    """The path that always goes where there are fewest ways onward, until it has none.

    Ties go to the first, clockwise.
    """
    path = [start]
    unvisited = set(product(range(side), repeat=2)) - {start}

    def onward(cell: Cell) -> list[Cell]:
        return [other for other in reach(cell) if other in unvisited]

    while choices := onward(path[-1]):
        path.append(min(choices, key=lambda cell: len(onward(cell))))
        unvisited.remove(path[-1])
    return path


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
    path = as_pairs(warnsdorff(side, start))
    if len(path) == side * side:
        return None
    outcome = tour.tour(board, TourRequest(start=start), random=False, seed=0, budget=Budget())
    if not isinstance(outcome, Solution):
        return None
    return Contrast(
        board,
        wrong=tuple(explain.of_tour(board, path, "warnsdorff", key="fewest")),
        faults=rules.tour_faults(board, tour.as_grid(board, path)),
        right=tuple(explain.of_tour(board, tour.as_path(outcome.value), outcome.method)),
    )
