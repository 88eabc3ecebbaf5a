"""A classic mistake: taking Warnsdorff's rule for a proof."""

from itertools import product

import numpy as np

from damero.core.board import Board
from damero.core.budget import Budget
from damero.core.cell import Cell, as_pairs
from damero.core.outcome import Solution
from damero.core.steps import Contrast
from damero.puzzles.knight import explain, rules, tour
from damero.puzzles.knight.graph import reach
from damero.puzzles.knight.request import TourRequest


def warnsdorff(side: int, start: Cell) -> list[Cell]:
    """Always go where there are fewest ways onward. Ties go to the first, clockwise."""
    path, left = [start], set(product(range(side), repeat=2)) - {start}

    def onward(cell: Cell) -> list[Cell]:
        return [other for other in reach(cell) if other in left]

    while choices := onward(path[-1]):
        path.append(min(choices, key=lambda cell: len(onward(cell))))
        left.remove(path[-1])
    return path


def lesson() -> Contrast:
    for side in (8, 6, 7):
        for row, col in np.ndindex(side, side):
            path, board = as_pairs(warnsdorff(side, Cell(row, col))), Board(side)
            if len(path) == side * side:
                continue
            right = tour.tour(board, TourRequest(start=Cell(row, col)), False, 0, Budget())
            if isinstance(right, Solution):
                return Contrast(
                    board,
                    tuple(explain.of_tour(board, path, "warnsdorff", "fewest")),
                    rules.tour_faults(board, tour.as_grid(board, path)),
                    tuple(explain.of_tour(board, tour.as_path(right.value), right.method)),
                )
    raise AssertionError("the rule fails on one of these boards")
