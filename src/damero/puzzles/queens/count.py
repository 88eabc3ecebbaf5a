"""How many placements there are."""

from damero.core import limits
from damero.core.budget import Budget
from damero.engines import jobs
from damero.puzzles.queens.edges import EdgeJob

_PLAIN_SIDE = 10


def count(side: int, budget: Budget) -> int:
    limits.COUNTING_SIDE.enforce(side)
    if side <= _PLAIN_SIDE:
        return _by_rows(2**side - 1, 0, 0, 0)
    return jobs.total(EdgeJob(side), budget)


def _by_rows(full: int, cols: int, left: int, right: int) -> int:
    total = int(cols == full)
    free = full & ~(cols | left | right)
    while free:
        queen = free & -free
        free ^= queen
        total += _by_rows(full, cols | queen, (left | queen) << 1, (right | queen) >> 1)
    return total
