"""The deduction that a good player would see next, which is always the simplest one.

From the simplest: a unit with one open cell; a unit within another; cells that would empty a unit;
the smallest Hall set; and the trial of a queen that soon leads to a dead end.
"""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from damero.model.budget import Budget
from damero.solving.deduction import levels, matching
from damero.solving.deduction.matching import HallSet
from damero.solving.deduction.units import KINDS, Group, Units, members

_SHORT_ENOUGH = 2  # one deduction, and then the dead end
_QUICK_STEPS = 4
_IDLE_STEPS = 6  # that a trial may take beyond the shortest so far, since some may prove needless


class Rule(Enum):
    """The kinds of deduction."""

    LAST_CELL = auto()
    WITHIN = auto()
    BLOCKERS = auto()
    TRIAL = auto()
    DEAD_END = auto()


class Deduction(NamedTuple):
    """One use of a rule: what shows it, and what it rules out."""

    rule: Rule
    about: HallSet  # only `WITHIN` and `DEAD_END` have outer units
    cause: int  # the open cells that show it; for a last cell or a trial, the queen
    out: int  # the open cells that it rules out
    chain: tuple["Deduction", ...] = ()  # a trial's deductions, up to its dead end

    def premise(self, units: Units) -> int:
        """The cells that had to be out for the deduction to hold."""
        return self.about.inner.cells(units) & ~self.about.outer.cells(units) & ~self.cause


def deduction(units: Units, open_cells: int, queens: int) -> Deduction | None:
    """The simplest deduction that needs no trial. `queens` are the ones that have been placed."""
    if empty := matching.empty_unit(units, open_cells):
        return Deduction(Rule.DEAD_END, empty, 0, 0)
    waiting = [
        (kind, number, cells & open_cells)
        for kind, number, cells in matching.each_unit(units)
        if not cells & queens
    ]
    waiting.sort(key=lambda unit: unit[2].bit_count())
    blocking = []
    for kind, number, cells in waiting:
        out = levels.blockers(units, cells, open_cells)
        if cells.bit_count() == 1:
            return Deduction(Rule.LAST_CELL, HallSet.alone(kind, number), cells, out)
        if out:
            blocking.append(Deduction(Rule.BLOCKERS, HallSet.alone(kind, number), cells, out))
    for found in blocking:
        if within := _within_one(units, open_cells, found):
            return within
    return blocking[0] if blocking else _within_several(units, open_cells)


def _from_hall_set(units: Units, open_cells: int, found: HallSet) -> Deduction:
    cause = found.inner.cells(units) & open_cells
    if found.is_violator:
        return Deduction(Rule.DEAD_END, found, cause, 0)
    return Deduction(Rule.WITHIN, found, cause, found.rest(units) & open_cells)


def _within_one(units: Units, open_cells: int, blocking: Deduction) -> Deduction | None:
    for kind in KINDS:
        for number, cells in enumerate(units.of_kind[kind]):
            holds_it = not blocking.cause & ~cells
            if holds_it and cells & blocking.out:
                outer = Group(kind, (number,))
                return _from_hall_set(units, open_cells, blocking.about._replace(outer=outer))
    return None


def _within_several(units: Units, open_cells: int) -> Deduction | None:
    least = min(
        matching.every_hall_set(units, open_cells), key=lambda found: found.size, default=None
    )
    return None if least is None else _from_hall_set(units, open_cells, least)


class Trials:
    """Failed-literal probing, in a position and then in each that follows from it."""

    def __init__(self, units: Units, budget: Budget) -> None:
        self._units, self._budget = units, budget
        self._solutions: list[int] = []  # a trial of one of their cells cannot fail

    def shortest(self, open_cells: int, queens: int) -> Deduction | None:
        """A short trial that fails, in a position that has no simpler deduction."""
        self._solutions = [found for found in self._solutions if not found & ~open_cells]
        cells = list(members(open_cells & ~queens))
        # Nearly always some trial fails at once, and the rest need not be followed far.
        quick = self._shortest_of(cells, open_cells, queens, _QUICK_STEPS)
        doomed = (cell for cell in cells if not self._survives(open_cells, cell))
        return quick or self._shortest_of(doomed, open_cells, queens, len(cells))

    def _shortest_of(
        self, cells: Iterable[int], open_cells: int, queens: int, most: int
    ) -> Deduction | None:
        best = None
        for cell in cells:
            chain = self._chain(open_cells, queens, cell, most)
            if chain and (best is None or len(chain) < len(best.chain)):
                best = Deduction(Rule.TRIAL, chain[-1].about, 1 << cell, 1 << cell, chain)
                most = min(most, len(chain) + _IDLE_STEPS)
                if len(chain) <= _SHORT_ENOUGH:
                    break
        return best

    def _survives(self, open_cells: int, cell: int) -> bool:
        self._budget.check()
        if any(found & (1 << cell) for found in self._solutions):
            return True
        left = levels.propagate_trial(self._units, open_cells, cell)
        if left.bit_count() == self._units.side:
            self._solutions.append(left)
        return left != levels.DEAD

    def _chain(self, open_cells: int, queens: int, cell: int, most: int) -> tuple[Deduction, ...]:
        """The deductions from a queen on the cell, if they reach a dead end within `most` steps."""
        open_cells &= ~self._units.peers[cell]
        queens |= 1 << cell
        chain: list[Deduction] = []
        while len(chain) < most:
            self._budget.check()
            found = deduction(self._units, open_cells, queens)
            if found is None:
                break
            chain.append(found)
            if found.rule is Rule.DEAD_END:
                return _needed(self._units, chain)
            open_cells &= ~found.out
            if found.rule is Rule.LAST_CELL:
                queens |= found.cause
        return ()


def _needed(units: Units, chain: list[Deduction]) -> tuple[Deduction, ...]:
    """A chain without the deductions, or the cells of them, that its dead end does not rest on."""
    kept = chain[-1:]
    needed = chain[-1].premise(units)
    for found in reversed(chain[:-1]):
        if found.out & needed:
            kept.append(found._replace(out=found.out & needed))
            needed |= found.premise(units)
    return tuple(reversed(kept))
