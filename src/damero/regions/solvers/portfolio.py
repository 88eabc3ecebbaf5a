"""Find a solution or the reason for none, then whether it is the only one, and the level."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from damero.model.board import Board
from damero.model.budget import Budget, OutOfTime
from damero.model.cell import Array, as_cells
from damero.model.notes import Note
from damero.model.outcome import Refutation, certify
from damero.regions import rules
from damero.regions.region_map import RegionMap
from damero.regions.solvers import levels, reasons, search


class RegionsPosition(NamedTuple):
    regions: RegionMap
    board: Board  # with the pins, and with the crosses as its blocked cells

    def open_cells(self) -> int:
        return self.regions.units.open_cells(
            as_cells(self.board.pins), as_cells(self.board.blocked)
        )

    def certified(self, solution: int) -> Array:
        """A solution's queens, once the rule has passed them."""
        queens = self.regions.units.pairs(solution)
        self.require_right(queens)
        return queens

    def require_right(self, queens: Array) -> None:
        certify(rules.faults(self.regions.numbers, self.board, queens, self.regions.name_of))

    def solutions(self, budget: Budget) -> Iterator[int]:
        return search.solutions(self.regions.units, self.open_cells(), budget)

    def refutation(self) -> Refutation:
        """Why there is no solution, given that the search has found none."""
        reason = reasons.against(self.regions, self.board, self.open_cells())
        return Refutation(reason) if reason else Refutation(Note("no-placement"), "search")


class Findings(NamedTuple):
    """A solution, and what more there was time to find out."""

    queens: Array
    is_unique: bool | None = None
    other: Array | None = None  # a second solution
    level: str | None = None


def place(position: RegionsPosition, budget: Budget) -> Findings | Refutation:
    units = position.regions.units
    open_cells, level = levels.plain_level(units, position.open_cells())
    if level is not None:
        return Findings(position.certified(open_cells), is_unique=True, level=level)
    solutions = search.solutions(units, open_cells, budget, changed=0)
    first = next(solutions, None)
    if first is None:
        return position.refutation()
    found = Findings(position.certified(first))
    with suppress(OutOfTime):
        second = next(solutions, None)
        if second is not None:
            return found._replace(is_unique=False, other=position.certified(second))
        found = found._replace(is_unique=True)
        return found._replace(level=levels.higher_level(units, open_cells, first, budget))
    return found


def decide(position: RegionsPosition, budget: Budget) -> int | Refutation:
    """Any solution, as a set of cells."""
    first = next(position.solutions(budget), None)
    if first is None:
        return position.refutation()
    position.require_right(position.regions.units.pairs(first))
    return first
