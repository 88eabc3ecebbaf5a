"""Argue by units: each needs a queen, and each of its open cells leads to a dead end."""

from collections.abc import Mapping
from typing import NamedTuple

from damero.model.argument import Split
from damero.model.cell import Cell, as_cells
from damero.model.notes import Note, with_and
from damero.model.steps import CROSS, QUEEN, Content
from damero.regions.problem import Problem
from damero.solving.deduction import matching
from damero.solving.deduction.matching import HallSet

_CELLS_A_SECOND = 150_000


class State(NamedTuple):
    """A position within the argument."""

    queens: int  # with the pins
    open_cells: int


class RegionsReasoner:
    """The `Reasoner` for regions. A split's topic is a Hall violator, or else a single unit."""

    def __init__(self, problem: Problem) -> None:
        self._regions, self._units = problem.regions, problem.regions.units
        self._given = problem.position()
        self.start = State(self._units.bits(as_cells(problem.board.pins)), problem.open_cells())
        self.nodes_a_second = _CELLS_A_SECOND // self._units.side**2

    def splits(self, position: State) -> list[Split]:
        units = self._units
        if violator := matching.smallest_violator(units, position.open_cells):
            return [Split(violator, ())]
        found = []
        for kind, number, cells in matching.each_unit(units):
            if not cells & position.queens:
                topic = HallSet.alone(kind, number)
                found.append(Split(topic, units.named(cells & position.open_cells)))
        return sorted(found, key=lambda split: len(split.cases))

    def after(self, position: State, split: Split, case: Cell) -> State:
        cell = self._units.number(case)
        return State(position.queens | (1 << cell), position.open_cells & ~self._units.peers[cell])

    def contents(self, position: State) -> Mapping[Cell, Content]:
        units = self._units
        crosses = dict.fromkeys(units.named(units.cells & ~position.open_cells), CROSS)
        return {**dict.fromkeys(units.named(position.queens), QUEEN), **crosses}

    def finding(self, position: State, split: Split) -> Note:
        if not split.cases:
            return self._given.dead_end(split.topic, position.open_cells)
        unit = self._regions.in_words(split.topic.inner)
        names, count = with_and(split.cases), len(split.cases)
        return Note("why-regions.open", split.cases, unit=unit, count=count, names=names)

    def premise(self, split: Split, case: Cell) -> Note:
        key = "why-queens.forced" if len(split.cases) == 1 else "why-queens.tried"
        return Note(key, [case], line=self._regions.in_words(split.topic.inner))
