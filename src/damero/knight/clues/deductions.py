"""The rules by which a person fills a grid of clues, one number at a time and without a guess.

A step's *candidates* are the empty cells that the knight could be on at that step, going through
empty cells from the written number before it to the one after. A set of cells is the bits of an
integer, with two spare columns so that no move wraps round an edge.
"""

from collections.abc import Iterable, Iterator
from copy import copy
from enum import IntEnum
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from damero.knight.problem import Clue
from damero.knight.solvers.graph import LONG_LEG
from damero.model.board import Board, free_grid
from damero.model.cell import Cell, as_cells
from damero.model.levels import EASY, HARD, LEVELS, MEDIUM

_SHORT_GAP = 2  # steps


class Rule(IntEnum):
    """The kinds of deduction, from the simplest. The first two are dead ends."""

    NO_CELL = 0  # a step has no candidate
    NO_STEP = 1  # an empty cell is no step's candidate
    ONLY_MOVE = 2  # a written number has just one empty cell a move away
    SHORT_GAP = 3  # a step has one candidate, in a gap of one or two
    TWO_WAYS = 4  # a cell has just two neighbours to be linked to, and one is written
    LONG_GAP = 5  # a step has one candidate, in any gap
    ONLY_STEP = 6  # an empty cell is the candidate of just one step


_HARDEST = {EASY: Rule.SHORT_GAP, MEDIUM: Rule.LONG_GAP, HARD: Rule.ONLY_STEP}


class Deduction(NamedTuple):
    """One use of a rule: the cell that it gives a step, and the written numbers that show it."""

    rule: Rule
    step: int
    cell: int  # as a set of one
    before: int | None = None  # a written number before the step
    after: int | None = None  # and one after it
    through: int = 0  # the two neighbours of `TWO_WAYS`


class Grid:
    """A board that is being filled by the rules."""

    def __init__(self, board: Board, clues: Iterable[Clue], closed: bool = False) -> None:
        self._width, self._closed = board.cols + LONG_LEG, closed
        self._free = sum(map(self.bit, as_cells(np.argwhere(free_grid(board)))))
        self.last = self._free.bit_count()
        self.written: dict[int, int] = {}  # each step's cell
        self.empty = self._free
        for cell, step in clues:
            self.write(step, self.bit(cell))

    def bit(self, cell: tuple[int, int]) -> int:
        return 1 << (cell[0] * self._width + cell[1])

    def named(self, cells: int) -> tuple[Cell, ...]:
        return tuple(Cell(*divmod(one.bit_length() - 1, self._width)) for one in each(cells))

    def write(self, step: int, cell: int) -> None:
        self.written[step] = cell
        self.empty &= ~cell

    def without(self, steps: Iterable[int] = ()) -> "Grid":
        """A copy, with these steps rubbed out."""
        other = copy(self)
        other.written = self.written.copy()
        for step in steps:
            other.empty |= other.written.pop(step)
        return other

    def reach(self, cells: int) -> int:
        """The free cells that are one move from any of these."""
        one, two, width = (cells << 1) | (cells >> 1), (cells << 2) | (cells >> 2), self._width
        moved = (one << (2 * width)) | (one >> (2 * width)) | (two << width) | (two >> width)
        return moved & self._free

    def moves(self, first: int, second: int) -> int:
        """How many moves lead from one step to a later one, which may be round a closed tour."""
        return (second - first) % self.last or self.last

    def fill(self, level: str, wanted: int | None = None) -> bool:
        """Write all that a level's rules give, and say whether that is every step.

        With a `wanted` step, that one is enough. The grid must have a solution.
        """
        while self.empty and wanted not in self.written:
            found = self.deductions(_HARDEST[level])
            if not found:
                return False
            for deduction in found:
                self.write(deduction.step, deduction.cell)
        return True

    def level(self) -> str | None:
        """The first level whose rules fill the grid, if any does."""
        filled = self.without()
        return next((level for level in LEVELS if filled.fill(level)), None)

    def candidates(self) -> dict[int, int]:
        """Each step that is not written, and its candidates."""
        return {step: cells for gap in self._gaps() for step, cells in self._in_gap(*gap)}

    def deductions(self, hardest: Rule = Rule.ONLY_STEP) -> list[Deduction]:
        """All that the rules up to this one give at once."""
        found, candidates = [], {}
        once = twice = 0
        for before, after, steps in self._gaps():
            for step, cells in self._in_gap(before, after, steps):
                candidates[step] = cells
                twice |= once & cells
                once |= cells
                if not cells & (cells - 1):
                    found.append(self._of_one_candidate(step, cells, before, after, len(steps)))
        found += (Deduction(Rule.NO_STEP, 0, cell) for cell in each(self.empty & ~once))
        if hardest >= Rule.TWO_WAYS:
            found += self._two_ways(candidates)
        if hardest >= Rule.ONLY_STEP:
            for step, cells in candidates.items():
                found += (Deduction(Rule.ONLY_STEP, step, cell) for cell in each(cells & ~twice))
        return [deduction for deduction in found if deduction.rule <= hardest]

    def _gaps(self) -> Iterator[tuple[int | None, int | None, list[int]]]:
        """Each gap's steps, after the written numbers before it and after it, if it has them."""
        numbers = sorted(self.written)
        for before, after in pairwise(numbers):
            if after > before + 1:
                yield before, after, list(range(before + 1, after))
        opening, ending = list(range(1, numbers[0])), list(range(numbers[-1] + 1, self.last + 1))
        if self._closed:
            yield numbers[-1], numbers[0], ending + opening
        else:
            yield from ((None, numbers[0], opening), (numbers[-1], None, ending))

    def _in_gap(
        self, before: int | None, after: int | None, steps: list[int]
    ) -> Iterator[tuple[int, int]]:
        forwards, backwards = self._waves(before, len(steps)), self._waves(after, len(steps))
        return zip(steps, map(int.__and__, forwards, reversed(backwards)), strict=True)

    def _waves(self, step: int | None, count: int) -> list[int]:
        """The empty cells that the knight can be on after each of so many moves from a step."""
        if step is None:
            return [self.empty] * count
        waves, cells = [], self.written[step]
        for _ in range(count):
            cells = self.reach(cells) & self.empty
            waves.append(cells)
        return waves

    def _of_one_candidate(
        self, step: int, cell: int, before: int | None, after: int | None, length: int
    ) -> Deduction:
        if not cell:
            return Deduction(Rule.NO_CELL, step, 0, before, after)
        if before and self.moves(before, step) == 1 and self._waves(before, 1) == [cell]:
            return Deduction(Rule.ONLY_MOVE, step, cell, before=before)
        if after and self.moves(step, after) == 1 and self._waves(after, 1) == [cell]:
            return Deduction(Rule.ONLY_MOVE, step, cell, after=after)
        rule = Rule.SHORT_GAP if length <= _SHORT_GAP else Rule.LONG_GAP
        return Deduction(rule, step, cell, before, after)

    def _two_ways(self, candidates: dict[int, int]) -> Iterator[Deduction]:
        """A cell that is no end of the tour is linked to both of its last two neighbours."""
        # For each written number, the missing steps beside it, and whether each comes after it.
        lacking: dict[int, list[tuple[int, bool]]] = {}
        for step in candidates:
            for beside in (step - 1, step + 1):
                number = (beside - 1) % self.last + 1 if self._closed else beside
                if number in self.written:
                    lacking.setdefault(number, []).append((step, beside < step))
        usable = self.empty | sum(self.written[number] for number in lacking)
        ends = 0 if self._closed else candidates.get(1, 0) | candidates.get(self.last, 0)
        for number, wanted in lacking.items():
            if len(wanted) == 1:
                ((step, is_after),) = wanted
                for cell in each(candidates[step] & ~ends):
                    through = self.reach(cell) & usable
                    if through.bit_count() == 2:
                        before, after = (number, None) if is_after else (None, number)
                        yield Deduction(Rule.TWO_WAYS, step, cell, before, after, through)


def each(cells: int) -> Iterator[int]:
    """Each cell of a set, as a set of one."""
    while cells:
        yield cells & -cells
        cells &= cells - 1
