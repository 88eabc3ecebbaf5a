"""Rows whose open cells lie in too few columns, or the other way round.

Forget the diagonals, and pair each row with a column of its own. A row that finds none, even by
moving others along, shows a set of rows that share fewer columns than they are (Hall's theorem).
"""

from typing import NamedTuple

import numpy as np

from damero.model.budget import Budget
from damero.model.cell import Array
from damero.queens.solvers.area import OpenArea
from damero.queens.solvers.families import COLUMNS, ROWS

_NONE = -1
_LOOK_COST = 2000  # of looking at a line at all, as so many cells


class Confinement(NamedTuple):
    family: int
    lines: list[int]  # of that family
    within: list[int]  # the lines of the other family, which hold all their open cells


def confinement(
    area: OpenArea, families: list[int], queens: Array, wanted: int, work: int, budget: Budget
) -> Confinement | None:
    """The fewest lines that were found to rule `wanted` queens out, within the work.

    The `queens` of a failed attempt pair most lines at once. The work is in cells looked at.
    """
    found = []
    for family in families:
        unpaired = np.setdiff1d(area.free_lines(family), queens[:, family], assume_unique=True)
        found.append(_Pairing(area, family, queens, work, budget).confinement(unpaired, wanted))
    return _smallest(found)


def confinement_by_blocks(
    area: OpenArea, families: list[int], wanted: int, work: int, budget: Budget
) -> Confinement | None:
    """A confinement among the half-blocked lines alone, which is quick on a board of any size."""
    no_queens = np.zeros((0, 2), np.int64)
    found = [
        _Pairing(area, family, no_queens, work, budget).confinement(lines, wanted)
        for family in families
        if len(lines := area.half_blocked_lines(family))
    ]
    return _smallest(found)


def _smallest(found: list[Confinement | None]) -> Confinement | None:
    return min(filter(None, found), key=lambda confined: len(confined.lines), default=None)


class _Pairing:
    """Bipartite matching, along either axis. Its names are those for matching rows to columns."""

    def __init__(
        self, area: OpenArea, family: int, queens: Array, work: int, budget: Budget
    ) -> None:
        self._area, self._family, self._budget = area, family, budget
        self._work_left = work
        rows, cols = queens[:, family], queens[:, COLUMNS if family == ROWS else ROWS]
        self._row_of = np.full(area.length(family), _NONE, np.int32)  # by column
        self._row_of[cols] = rows
        self._is_spent = np.zeros(area.length(family), bool)  # a column of rows that are stuck

    def confinement(self, unpaired: Array, wanted: int) -> Confinement | None:
        spare = len(self._area.free_lines(self._family)) - wanted
        stuck: list[int] = []
        for done, row in enumerate(unpaired.tolist()):
            if len(stuck) + len(unpaired) - done <= spare:
                break
            is_paired = self._pair(row)
            if self._work_left < 0:
                break
            if not is_paired:
                stuck.append(row)
            if len(stuck) > spare:
                within = np.flatnonzero(self._is_spent)
                rows = sorted([*stuck, *self._row_of[within].tolist()])
                return Confinement(self._family, rows, within.tolist())
        return None

    def _pair(self, row: int) -> bool:
        """Search breadth first for a free column, through columns whose rows could move on."""
        came_from: dict[int, int] = {}  # for each column that is reached, the one before it
        queue = [(row, _NONE)]  # each row, with the column that it has now
        for looking, its_col in queue:
            self._budget.check()
            self._work_left -= len(self._row_of) + _LOOK_COST
            if self._work_left < 0:
                return False
            cols = self._area.open_across(self._family, looking)
            cols = cols[~self._is_spent[cols]]
            free = cols[self._row_of[cols] == _NONE]
            if len(free):
                self._is_spent[list(came_from)] = False
                self._shift(row, int(free[0]), its_col, came_from)
                return True
            self._is_spent[cols] = True
            came_from.update(dict.fromkeys(cols.tolist(), its_col))
            queue += zip(self._row_of[cols].tolist(), cols.tolist(), strict=True)
        return False

    def _shift(self, row: int, free: int, before: int, came_from: dict[int, int]) -> None:
        """Move each row of the chain on to the next column, which makes room for the new row."""
        while before != _NONE:
            self._row_of[free] = self._row_of[before]
            free, before = before, came_from[before]
        self._row_of[free] = row
