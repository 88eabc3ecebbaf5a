"""Every way to fill an exercise, whatever the numbers: its lines as equations, solved exactly.

The *unknowns* are the empty cells, numbered in reading order, and the constant if it is not given.
Gaussian elimination leaves some *free*, and gives each other one as a *formula* in those. It only
ever divides exactly, so whole values of the free ones give every whole solution.
"""

import heapq
import math
from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from itertools import count
from typing import NamedTuple, TypeAlias

import numpy as np

from damero.magic import geometry
from damero.model.budget import Budget
from damero.model.cell import Array

CONSTANT = -1  # the unknown that is the sum of a line
PAIR_SUM = -2  # the unknown sum of an associative square's pairs; the lines tie it to the constant
Terms: TypeAlias = dict[int, int]  # unknowns, and what each is multiplied by
_Number: TypeAlias = int | Fraction


class Exercise(NamedTuple):
    """A square to finish with any numbers."""

    order: int
    clues: Mapping[int, int]  # each given cell's number
    constant: int | None = None
    required: tuple[str, ...] = ()  # "pandiagonal", "associative", both or neither
    groups: tuple[tuple[int, ...], ...] = ()  # more cells that must add up to the constant

    def lines(self) -> dict[int, list[int]]:
        """The cells of each line. The groups count as lines with numbers below 0."""
        cells_of = {-1 - index: list(cells) for index, cells in enumerate(self.groups)}
        for line in geometry.line_numbers(self.order, self.required).tolist():
            rows, cols = geometry.line_cells(self.order, line)
            cells_of[line] = (rows * self.order + cols).tolist()
        return cells_of

    def empty(self) -> list[int]:
        """The cells that have no clue."""
        return [cell for cell in range(self.order**2) if cell not in self.clues]

    def pairs(self, cells: Iterable[int]) -> Array:
        """Cells as a K×2 array of rows and columns."""
        return np.column_stack(np.divmod(np.array(list(cells), np.int64), self.order))

    def times(self, factor: int) -> "Exercise":
        """The same exercise in a unit so many times smaller."""
        clues = {cell: factor * number for cell, number in self.clues.items()}
        constant = None if self.constant is None else factor * self.constant
        return self._replace(clues=clues, constant=constant)


class Formula(NamedTuple):
    """An affine expression: a number, plus multiples of some free unknowns."""

    number: int
    terms: Terms

    def at(self, values: Mapping[int, int]) -> int:
        """The formula's value, given the values of the free unknowns."""
        return self.number + sum(times * values[free] for free, times in self.terms.items())

    def key(self) -> tuple[int, frozenset[tuple[int, int]]]:
        """A hashable value that two formulas share exactly when they are always equal."""
        return self.number, frozenset(self.terms.items())


class Family(NamedTuple):
    """All the solutions of an exercise."""

    cells: dict[int, Formula]  # the formula of each empty cell
    constant: Formula
    free: list[int]
    auxiliaries: dict[int, Terms]  # each unknown that is no cell, in terms of earlier unknowns
    finer: int  # the numbers are in a unit so many times smaller; 1 if a whole solution exists

    def times(self, factor: int) -> "Family":
        """The family in a unit so many times smaller again, which has more solutions."""
        cells = {cell: Formula(factor * its.number, its.terms) for cell, its in self.cells.items()}
        constant = Formula(factor * self.constant.number, self.constant.terms)
        return self._replace(cells=cells, constant=constant, finer=factor * self.finer)


class Contradiction(NamedTuple):
    """A certificate of infeasibility: multiples of some lines that add up to a false equation."""

    lines: dict[int, int]


class ReducedExercise(NamedTuple):
    """An exercise after elimination: what is fixed in all its solutions, and what can vary."""

    exercise: Exercise  # in the family's unit, with all that is fixed among its clues
    family: Family
    varying: list[Formula]  # the other cells; cells that are always equal count as one
    taken: frozenset[int]  # the numbers that are fixed

    @classmethod
    def of(cls, exercise: Exercise, family: Family) -> "ReducedExercise":
        fixed = {cell: its.number for cell, its in family.cells.items() if not its.terms}
        clues = {**exercise.times(family.finer).clues, **fixed}
        constant = None if family.constant.terms else family.constant.number
        varying = {its.key(): its for its in family.cells.values() if its.terms}
        known = exercise._replace(clues=clues, constant=constant)
        return cls(known, family, list(varying.values()), frozenset(clues.values()))

    @classmethod
    def of_solvable(cls, exercise: Exercise) -> "ReducedExercise":
        """Eliminate the unknowns of an exercise that is known to have a solution."""
        family = solutions(exercise)
        assert isinstance(family, Family)
        return cls.of(exercise, family)

    @property
    def has_ties(self) -> bool:
        """Whether some cells that can vary are equal in every solution."""
        return len(self.varying) + len(self.exercise.clues) < self.exercise.order**2

    @property
    def magnitude(self) -> int:
        """The size of the largest number that is fixed, or else the count of the cells."""
        sizes = map(abs, [*self.taken, self.exercise.constant or 0])
        return max(self.exercise.order**2, *sizes)

    def filled(self, values: Mapping[int, int]) -> list[int]:
        """Every cell's number, given the values of the free unknowns."""
        clues, cells = self.exercise.clues, self.family.cells
        every = range(self.exercise.order**2)
        return [clues[cell] if cell in clues else cells[cell].at(values) for cell in every]


class _Equation:
    """The equation `number + terms = 0`, and the multiples of the lines that add up to it."""

    __slots__ = ("lines", "number", "terms")

    def __init__(self, number: _Number, terms: Terms, lines: dict[int, _Number]) -> None:
        self.number = number
        self.terms = terms
        self.lines = lines

    def subtract(self, times: int, other: "_Equation") -> None:
        self.number -= times * other.number
        terms = self.terms
        for unknown, factor in other.terms.items():
            total = terms.get(unknown, 0) - times * factor
            if total:
                terms[unknown] = total
            else:
                del terms[unknown]
        for line, share in other.lines.items():
            self.lines[line] = self.lines.get(line, 0) - times * share

    def divide(self, divisor: int) -> None:
        """Divide the equation by a common divisor of its terms."""
        if divisor == 1:
            return
        # Integers are many times faster than fractions, and nearly every divisor is -1.
        inverse = -1 if divisor == -1 else Fraction(1, divisor)
        self.number *= inverse
        self.terms = {unknown: factor // divisor for unknown, factor in self.terms.items()}
        self.lines = {line: share * inverse for line, share in self.lines.items()}


def solutions(exercise: Exercise, budget: Budget | None = None) -> Family | Contradiction:
    """The exercise's family of solutions, or some lines that contradict, none of them needless."""
    equations = _equations(exercise)
    elimination = _Elimination(exercise.order**2, equations)
    for equation in sorted(equations, key=lambda equation: len(equation.terms)):
        if budget:
            budget.check()
        elimination.add(equation)
        if not equation.terms and equation.number != 0:
            return Contradiction(_whole_shares(equation.lines))
    return elimination.family(exercise)


def _equations(exercise: Exercise) -> list[_Equation]:
    """One equation for each line: its cells less its sum."""
    order, clues, constant = exercise.order, exercise.clues, exercise.constant
    equations = []
    for line, cells in exercise.lines().items():
        times = 2 if line >= geometry.first_pair(order) and len(cells) == 1 else 1  # the centre
        number = times * sum(clues[cell] for cell in cells if cell in clues)
        terms = {cell: times for cell in cells if cell not in clues}
        if line >= geometry.first_pair(order):
            terms[PAIR_SUM] = -1
        elif constant is None:
            terms[CONSTANT] = -1
        else:
            number -= constant
        equations.append(_Equation(number, terms, {line: 1}))
    return equations


def _whole_shares(lines: dict[int, _Number]) -> dict[int, int]:
    """The shares of the lines that have any, as the least whole numbers in the same proportion."""
    common = math.lcm(*(share.denominator for share in lines.values()))
    whole = {line: int(share * common) for line, share in sorted(lines.items()) if share}
    divisor = math.gcd(*whole.values())
    return {line: share // divisor for line, share in whole.items()}


class _Elimination:
    """Integer Gaussian elimination. Each equation that says something new gets a pivot unknown."""

    def __init__(self, cells: int, equations: list[_Equation]) -> None:
        self._pivots: dict[int, _Equation] = {}  # each pivot's equation, where its factor is 1
        self._turn: dict[int, int] = {}
        self._auxiliaries: dict[int, Terms] = {}
        self._new_unknowns = count(cells)
        self._still_in = Counter(unknown for equation in equations for unknown in equation.terms)

    def add(self, equation: _Equation) -> None:
        """Reduce the equation in place. If it has no terms left, it said nothing new."""
        self._still_in.subtract(equation.terms.keys())
        self._reduce(equation)
        while equation.terms:
            equation.divide(math.gcd(*equation.terms.values()))
            unknown = min(equation.terms, key=lambda one: self._cost(one, equation.terms[one]))
            factor = equation.terms[unknown]
            if abs(factor) == 1:
                equation.divide(factor)
                self._pivot_on(unknown, equation)
                return
            equation.subtract(factor, self._auxiliary_for(unknown, equation.terms))

    def _cost(self, unknown: int, factor: int) -> tuple[int, bool, int, int]:
        """The cost of a pivot. Prefer a cell to a sum, and one that few later equations have."""
        return abs(factor), unknown < 0, self._still_in[unknown], unknown

    def _reduce(self, equation: _Equation) -> None:
        """Substitute for the pivots, earliest first, since each brings in only later ones."""
        waiting = [(self._turn[one], one) for one in equation.terms.keys() & self._turn.keys()]
        heapq.heapify(waiting)
        while waiting:
            _, unknown = heapq.heappop(waiting)
            if unknown in equation.terms:
                its_own = self._pivots[unknown]
                for later in (its_own.terms.keys() & self._turn.keys()) - equation.terms.keys():
                    heapq.heappush(waiting, (self._turn[later], later))
                equation.subtract(equation.terms[unknown], its_own)

    def _pivot_on(self, unknown: int, equation: _Equation) -> None:
        self._turn[unknown] = len(self._turn)
        self._pivots[unknown] = equation

    def _auxiliary_for(self, unknown: int, terms: Terms) -> _Equation:
        """A step of Euclid's algorithm: a new unknown that leaves the others smaller factors."""
        factor = terms[unknown]
        nearest = {one: (2 * times + factor) // (2 * factor) for one, times in terms.items()}
        parts = {one: times for one, times in nearest.items() if times}
        auxiliary = next(self._new_unknowns)
        self._auxiliaries[auxiliary] = parts
        equation = _Equation(0, {**parts, auxiliary: -1}, {})
        self._pivot_on(unknown, equation)
        return equation

    def family(self, exercise: Exercise) -> Family:
        for unknown, equation in reversed(self._pivots.items()):
            equation.lines = {}
            for later in (equation.terms.keys() & self._pivots.keys()) - {unknown}:
                equation.subtract(equation.terms[later], self._pivots[later])
        finer = math.lcm(*(equation.number.denominator for equation in self._pivots.values()))

        def formula(unknown: int) -> Formula:
            if unknown not in self._pivots:
                return Formula(0, {unknown: 1})
            equation = self._pivots[unknown]
            terms = {one: -times for one, times in equation.terms.items() if one != unknown}
            return Formula(int(-equation.number * finer), terms)

        given = exercise.constant
        constant = formula(CONSTANT) if given is None else Formula(given * finer, {})
        cells = {cell: formula(cell) for cell in exercise.empty()}
        free = sorted({unknown for its in cells.values() for unknown in its.terms})
        return Family(cells, constant, free, self._auxiliaries, finer)
