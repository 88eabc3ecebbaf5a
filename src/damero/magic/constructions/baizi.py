"""The Baizi square (百子回归图) of Macao's monument. It was designed, so no formula gives it."""

import numpy as np

from damero.magic import rules
from damero.model.cell import Cell
from damero.model.outcome import Solution, certify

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


def monument() -> Solution:
    """The square, once the rule has passed it."""
    square = np.array(_ROWS, np.int64)
    certify(rules.normal_faults(square))
    return Solution(square, "monument")
