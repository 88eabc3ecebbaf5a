"""What is fixed in a family of solutions, and what can still move."""

from collections.abc import Mapping
from typing import NamedTuple

from damero.magic.any_numbers.algebra import Exercise, Family, Formula


class Latitude(NamedTuple):
    exercise: Exercise  # in the family's unit, with all that is fixed among its clues
    family: Family
    moving: list[Formula]  # the other cells; of those that are always equal, just one
    taken: frozenset[int]  # the numbers that are fixed

    @classmethod
    def of(cls, exercise: Exercise, family: Family) -> "Latitude":
        fixed = {cell: its.number for cell, its in family.cells.items() if not its.terms}
        clues = {**exercise.times(family.finer).clues, **fixed}
        constant = None if family.constant.terms else family.constant.number
        moving = {its.likeness(): its for its in family.cells.values() if its.terms}
        known = exercise._replace(clues=clues, constant=constant)
        return cls(known, family, list(moving.values()), frozenset(clues.values()))

    @property
    def has_ties(self) -> bool:
        """Whether some cells that can move are equal in every solution."""
        return len(self.moving) + len(self.exercise.clues) < self.exercise.order**2

    @property
    def reach(self) -> int:
        """The size of the largest number that is fixed, or else the count of the cells."""
        sizes = map(abs, [*self.taken, self.exercise.constant or 0])
        return max(self.exercise.order**2, *sizes)

    def filled(self, values: Mapping[int, int]) -> list[int]:
        """Every cell's number, given the values of the free unknowns."""
        clues, cells = self.exercise.clues, self.family.cells
        every = range(self.exercise.order**2)
        return [clues[cell] if cell in clues else cells[cell].at(values) for cell in every]
