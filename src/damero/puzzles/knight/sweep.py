"""The order in which a count retires the cells, and what each retirement does to the frontier.

A cell *enters* the frontier, and takes a vacant slot, when it or one of its neighbours is about to
retire. None of this depends on the links, so it is worked out once for all the states.
"""

from typing import NamedTuple

import numpy as np

from damero.core.cell import Array
from damero.puzzles.knight import graph, slots
from damero.puzzles.knight.frontier import NO_HUB, Retirement

_STATES_PER_SLOT = 3  # roughly: its cell has no link, one or two


class _SweepPlan(NamedTuple):
    retirements: list[Retirement]
    work: int  # an estimate of the states on the way


def plan(free: Array, moves: Array, closed: bool) -> list[Retirement] | None:
    """A sweep by rows or by columns, whichever is less work; None if neither fits the slots."""
    near = graph.neighbours(free, moves)
    by_rows = list(near)
    by_columns = sorted(near, key=lambda place: place % free.shape[1])
    plans = [_planned(near, order, closed) for order in (by_rows, by_columns)]
    fitting = [candidate for candidate in plans if candidate is not None]
    if not fitting:
        return None
    return min(fitting, key=lambda candidate: candidate.work).retirements


def _planned(near: dict[int, list[int]], order: list[int], closed: bool) -> _SweepPlan | None:
    """The plan for retiring the cells in this order, or None if the frontier outgrows the slots."""
    frontier = _Frontier(near, closed)
    retirements = []
    for cell in order:
        retirement = frontier.retire(cell)
        if retirement is None:
            return None
        retirements.append(retirement)
    return _SweepPlan(retirements, frontier.work)


class _Frontier:
    """Which cell has which slot, as a sweep goes along."""

    def __init__(self, near: dict[int, list[int]], closed: bool) -> None:
        self.work = 0
        self._near = near
        self._yet_to_enter = set(near)
        self._slot_of: dict[int, int] = {}
        self._vacant = list(range(slots.SLOTS))
        self._hub = NO_HUB if closed else self._vacant.pop()
        self._hub_set = 0 if closed else slots.only(self._hub)

    def retire(self, cell: int) -> Retirement | None:
        """Let the cell's neighbours enter, and the cell leave. None if the slots run out."""
        is_first = len(self._yet_to_enter) == len(self._near)
        newcomers = [other for other in (cell, *self._near[cell]) if other in self._yet_to_enter]
        heir = newcomers.pop() if newcomers and newcomers[-1] != cell else None
        if len(newcomers) > len(self._vacant):
            return None
        for newcomer in newcomers:
            self._enter(newcomer, self._vacant.pop())
        entering = self._slots_of(newcomers)
        if is_first:
            entering |= self._hub_set
        partners = self._slots_of(self._near[cell]) | self._hub_set
        may_close = not self._yet_to_enter
        self.work += _STATES_PER_SLOT ** len(self._slot_of)

        slot = self._slot_of.pop(cell)
        if heir is None:
            self._vacant.append(slot)
        else:
            self._enter(heir, slot)
        has_heir = heir is not None
        return Retirement(slot, entering, partners, has_heir, may_close, self._hub, self._pressed())

    def _enter(self, cell: int, slot: int) -> None:
        self._yet_to_enter.remove(cell)
        self._slot_of[cell] = slot

    def _slots_of(self, cells: list[int]) -> int:
        """The set of the slots of those cells that are in the frontier."""
        return sum(slots.only(self._slot_of[cell]) for cell in cells if cell in self._slot_of)

    def _pressed(self) -> Array:
        """The rows of `Retirement.pressed`. A cell with two neighbours to come is never short."""
        rows = []
        for cell, slot in self._slot_of.items():
            to_come = len(self._yet_to_enter.intersection(self._near[cell]))
            if to_come < 2:
                rows.append((slot, self._slots_of(self._near[cell]), to_come))
        return np.array(rows, np.int64).reshape(len(rows), 3)
