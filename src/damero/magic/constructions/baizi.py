"""The Baizi square (百子回归图) of Macao's monument. It was designed, so no formula gives it."""

import numpy as np

from damero.magic.number_set import NumberSet
from damero.magic.problem import Clues, Problem
from damero.model.budget import Budget
from damero.model.cell import Array, Cell, as_pairs
from damero.model.outcome import Solution
from damero.solving.puzzle import Solver

_ROWS = (
    (82, 25, 29, 89, 100, 13, 52, 70, 10, 35),
    (84, 75, 41, 17, 18, 87, 40, 48, 57, 38),
    (81, 93, 53, 24, 86, 26, 85, 39, 3, 15),
    (33, 76, 9, 54, 16, 14, 61, 59, 92, 91),
    (45, 64, 1, 78, 19, 99, 22, 60, 43, 74),
    (67, 63, 96, 47, 12, 20, 27, 42, 73, 58),
    (5, 66, 55, 11, 97, 49, 98, 62, 30, 32),
    (8, 34, 90, 83, 46, 68, 56, 4, 95, 21),
    (6, 7, 80, 37, 88, 79, 28, 77, 31, 72),
    (94, 2, 51, 65, 23, 50, 36, 44, 71, 69),
)
ORDER = len(_ROWS)

# 1999, 12, 20: the date of Macao's handover
DATE = (Cell(4, 4), Cell(4, 5), Cell(5, 4), Cell(5, 5))
# 23.50: Macao's area in km²
AREA = (Cell(9, 4), Cell(9, 5))
INSCRIPTION = DATE + AREA


def monument() -> Array:
    return np.array(_ROWS, np.int64)


def problem() -> Problem:
    """A normal square of order 10 that keeps the inscription."""
    cells = as_pairs(INSCRIPTION)
    return Problem(Clues(ORDER, cells, monument()[*cells.T]), NumberSet(ORDER))


class Monument(Solver[Problem]):
    """The solver of that problem which gives the monument's own square."""

    def solve(self, problem: Problem, budget: Budget) -> Solution:
        return Solution(monument(), "monument")
