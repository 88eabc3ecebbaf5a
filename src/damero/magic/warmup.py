"""Brief jobs that call the magic squares' kernels as large ones do, for `damero prepare`."""

import numpy as np

from damero import magic
from damero.backends.policy import always_compiling
from damero.backends.rng import seeded
from damero.backends.workers import stop_flag
from damero.magic import measures
from damero.magic.counting import series
from damero.magic.number_set import Conditions, NumberSet
from damero.magic.solvers.repair import repair
from damero.model.budget import Budget


def _count_order_five() -> None:
    series.SeriesJob(np.zeros((5, 5), np.int32)).count(range(1), stop_flag())


def _check_squares() -> None:
    """Check squares that lie in memory by rows, by columns, and neither way."""
    square = np.zeros((3, 3), np.int32)
    for view in (square, square.T, square[::-1]):
        measures.survey(view)


def _repair_with_wide_numbers() -> None:
    """Repair a square whose numbers are so far apart that they take 64 bits."""
    numbers = NumberSet.of(high * 2**32 + low for high in range(6) for low in range(6))
    repair(np.zeros((6, 6), numbers.code_type), Conditions(numbers), seeded(), 1, Budget())


def _load_the_complete_search() -> object:
    with always_compiling():
        return magic.count(3)


FOR_THE_PAGE = [lambda: magic.complete(40), _load_the_complete_search]
OTHERS = [
    _count_order_five,
    _check_squares,
    _repair_with_wide_numbers,
    lambda: magic.estimate(3, precision=0.5),
]
