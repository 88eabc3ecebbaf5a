"""Roughly how many squares there are, to tell a count or a list that could never end.

The estimate is the ways to deal the spare numbers, times each line's chance to be right. A line's
sum is taken to follow a bell curve, with the constant at its peak.
"""

import math

import numpy as np

from damero.magic.geometry import ASSOCIATIVE, PANDIAGONAL
from damero.magic.number_set import Conditions
from damero.magic.solvers import lines
from damero.model.cell import Array

_HOPELESS_DIGITS = 12  # squares are counted one by one, so a longer count would never end
_SURELY_HOPELESS_DIGITS = 100  # the same for the estimate from the pins, which is far rougher
_MOST_ESTIMATED_LINES = 10**6  # keeps that estimate's memory small at any order
_RANGE_PER_DEVIATION = 3.5  # evenly spread numbers span about √12 standard deviations
_PANDIAGONAL_IMPLIED = 3  # lines whose sums follow from the others'; in a plain square, just one


def is_surely_hopeless(conditions: Conditions, pins: int) -> bool:
    """Whether a count could never end, judged with no grid: a pin keeps one square in order²."""
    if conditions.required or not conditions.numbers.is_progression:
        return False  # their limits keep the grid small enough to lay out
    order = conditions.order
    cells = order * order
    gaps = np.full(min(2 * order + 2, _MOST_ESTIMATED_LINES), order, np.int64)
    log_count = math.lgamma(cells + 1) - _log_odds(gaps, cells / _RANGE_PER_DEVIATION, implied=1)
    return (log_count - pins * math.log(cells)) / math.log(10) > _SURELY_HOPELESS_DIGITS


def is_hopeless(grid: Array, conditions: Conditions) -> bool:
    """Whether the grid has too many completions to count one by one."""
    spare = lines.spare(grid, conditions.numbers)
    if not len(spare):
        return False
    gaps = lines.gaps(grid, set(conditions.required) - {ASSOCIATIVE})
    implied = _PANDIAGONAL_IMPLIED if PANDIAGONAL in conditions.required else 1
    log_odds = _log_odds(gaps, float(spare.std()), implied)
    _, copies = np.unique(spare, return_counts=True)
    log_copies = sum(math.lgamma(times + 1) for times in copies[copies > 1].tolist())
    if ASSOCIATIVE in conditions.required:
        # The pairs are dealt, each either way round. Half of the lines mirror the others.
        pairs = len(spare) // 2
        log_count = math.lgamma(pairs + 1) + pairs * math.log(2) - (log_copies + log_odds) / 2
    else:
        log_count = math.lgamma(len(spare) + 1) - log_copies - log_odds
    return log_count / math.log(10) > _HOPELESS_DIGITS


def _log_odds(gaps: Array, deviation: float, implied: int) -> float:
    """The log odds against all lines being right, given the spare numbers' standard deviation."""
    each = np.sort(np.log(np.maximum(1, deviation * np.sqrt(2 * np.pi * gaps))))
    return float(each[:-implied].sum())
