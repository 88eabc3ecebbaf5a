"""The rules by which a pupil fills an exercise, one number at a time and without a guess."""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from itertools import combinations
from typing import NamedTuple

from damero.magic.any_numbers.algebra import CONSTANT, Exercise
from damero.magic.geometry import CENTRE, CENTRE_ORDER

_THROUGH_THE_CENTRE = (1, 4, 6, 7)  # order 3's middle row, middle column and diagonals
_MOST_TRIED_GAPS = 3  # the gaps in a line whose unused numbers a pupil would try out


class Rule(Enum):
    """The kinds of deduction."""

    FULL_LINE = auto()  # a full line gives the sum
    ONE_GAP = auto()  # a line with one empty cell gives that cell
    TWO_LINES = auto()  # two lines share a gap, which is the only one of the first
    CENTRE = auto()  # at order 3, the centre is a third of the sum
    THREE_LINES = auto()  # three lines have two gaps each, and share them in pairs
    UNUSED = auto()  # two lines leave a cell just one of the unused numbers from 1 to order²


class Deduction(NamedTuple):
    """One use of a rule: the number that it gives a cell, and the lines that show it."""

    rule: Rule
    cell: int  # or `CONSTANT`
    number: int
    lines: tuple[int, ...] = ()


class Deducer:
    """An exercise that is being filled by the rules. A *gap* is an empty cell."""

    def __init__(self, exercise: Exercise) -> None:
        self.order = exercise.order
        self.known = dict(exercise.clues)
        self.constant = exercise.constant
        self.cells_of = exercise.lines()
        self.gaps = {line: set(cells) - self.known.keys() for line, cells in self.cells_of.items()}
        self._required = exercise.required
        self._lines_of: list[list[int]] = [[] for _ in range(self.order**2)]
        for line, cells in self.cells_of.items():
            for cell in cells:
                self._lines_of[cell].append(line)

    @property
    def is_done(self) -> bool:
        return len(self.known) == self.order**2 and self.constant is not None

    def exercise(self) -> Exercise:
        """The exercise, with all that is known so far among its clues."""
        return Exercise(self.order, dict(self.known), self.constant, self._required)

    def assign(self, cell: int, number: int) -> None:
        """Record a cell's number, or the constant."""
        if cell == CONSTANT:
            self.constant = number
            return
        self.known[cell] = number
        for line in self._lines_of[cell]:
            self.gaps[line].remove(cell)

    def deduce_all(self, allowed: Sequence[Rule]) -> None:
        """Fill in all that these rules give."""
        while deduction := self.next(allowed):
            self.assign(deduction.cell, deduction.number)

    def next(self, allowed: Sequence[Rule]) -> Deduction | None:
        """The deduction of the first of these rules that applies, or None."""
        finders: dict[Rule, Callable[[], Iterator[Deduction]]] = {
            Rule.FULL_LINE: self._full_lines,
            Rule.ONE_GAP: self._single_gaps,
            Rule.TWO_LINES: self._two_lines,
            Rule.CENTRE: self._centre,
            Rule.THREE_LINES: self._three_lines,
            Rule.UNUSED: self._by_the_unused,
        }
        return next((found for rule in allowed for found in finders[rule]()), None)

    def numbers_in(self, line: int) -> list[int]:
        return [self.known[cell] for cell in self.cells_of[line] if cell in self.known]

    def target(self, line: int) -> int | None:
        """The sum that a line must have, if that is known and whole. A pair has just its share."""
        if self.constant is None:
            return None
        share, rest = divmod(self.constant * len(self.cells_of[line]), self.order)
        return None if rest else share

    def remainder(self, line: int) -> int:
        """The sum that a line's gaps must have, once the constant is known."""
        return (self.target(line) or 0) - sum(self.numbers_in(line))

    def wrong_line(self) -> int | None:
        """A line that is full, and does not have the sum."""
        full = (line for line in self._with_gaps(0) if self.target(line) is not None)
        return next((line for line in full if self.remainder(line) != 0), None)

    def unused(self) -> list[int]:
        return sorted(set(range(1, self.order**2 + 1)) - set(self.known.values()))

    def ways(self, line: int) -> list[tuple[int, ...]]:
        """Each choice of unused numbers that makes up what a line lacks."""
        remainder = self.remainder(line)
        return [
            way
            for way in combinations(self.unused(), len(self.gaps[line]))
            if sum(way) == remainder
        ]

    def _with_gaps(self, count: int) -> list[int]:
        return [line for line, gaps in self.gaps.items() if len(gaps) == count]

    def _is_whole_line(self, line: int) -> bool:
        return len(self.cells_of[line]) == self.order

    def _full_lines(self) -> Iterator[Deduction]:
        if self.constant is not None:
            return
        for line in self._with_gaps(0):
            numbers = self.numbers_in(line)
            constant, rest = divmod(sum(numbers) * self.order, len(numbers))
            if rest == 0:
                yield Deduction(Rule.FULL_LINE, CONSTANT, constant, (line,))

    def _single_gaps(self) -> Iterator[Deduction]:
        for line in self._with_gaps(1):
            if self.target(line) is not None:
                yield Deduction(Rule.ONE_GAP, min(self.gaps[line]), self.remainder(line), (line,))

    def _two_lines(self) -> Iterator[Deduction]:
        for line in filter(self._is_whole_line, self._with_gaps(1)):
            (shared,) = self.gaps[line]
            for other in filter(self._is_whole_line, self._lines_of[shared]):
                if len(self.gaps[other]) == 2:
                    (cell,) = self.gaps[other] - {shared}
                    number = sum(self.numbers_in(line)) - sum(self.numbers_in(other))
                    yield Deduction(Rule.TWO_LINES, cell, number, (line, other))

    def _centre(self) -> Iterator[Deduction]:
        if self.order != CENTRE_ORDER:
            return
        if CENTRE in self.known:
            if self.constant is None:
                yield Deduction(Rule.CENTRE, CONSTANT, 3 * self.known[CENTRE])
        elif self.constant is not None:
            if self.constant % 3 == 0:
                yield Deduction(Rule.CENTRE, CENTRE, self.constant // 3)
        else:
            for line in _THROUGH_THE_CENTRE:
                ends = self.numbers_in(line)
                if len(ends) == 2 and sum(ends) % 2 == 0:
                    yield Deduction(Rule.CENTRE, CENTRE, sum(ends) // 2, (line,))

    def _three_lines(self) -> Iterator[Deduction]:
        known_lines = (line for line in self._with_gaps(2) if self.target(line) is not None)
        line_with = {frozenset(self.gaps[line]): line for line in known_lines}
        for one, other in combinations(line_with, 2):
            if one ^ other in line_with:
                lines = line_with[one], line_with[other], line_with[one ^ other]
                twice = (
                    self.remainder(lines[0]) + self.remainder(lines[1]) - self.remainder(lines[2])
                )
                if twice % 2 == 0:
                    yield Deduction(Rule.THREE_LINES, min(one & other), twice // 2, lines)

    def _by_the_unused(self) -> Iterator[Deduction]:
        if self.constant is None:
            return
        options: dict[int, set[int]] = {}
        for count in range(2, _MOST_TRIED_GAPS + 1):
            for line in self._with_gaps(count):
                options[line] = {number for way in self.ways(line) for number in way}
            for line, other in combinations(options, 2):
                common = options[line] & options[other]
                shared = self.gaps[line] & self.gaps[other]
                if shared and len(common) == 1:
                    yield Deduction(Rule.UNUSED, min(shared), min(common), (line, other))
