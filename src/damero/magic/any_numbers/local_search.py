"""Different numbers for any family of solutions: approximate them in floats, then repair them.

Iterative proportional fitting scales each line in turn to its sum, and numbers that are too close
are pushed apart. That only suggests values for the free unknowns. The formulas give the other cells
exactly, and a min-conflicts search then moves any cell that is too low, or equal to another.
"""

from collections import Counter, defaultdict
from random import Random

import numpy as np

from damero.magic import geometry
from damero.magic.any_numbers.algebra import CONSTANT, PAIR_SUM, ReducedExercise
from damero.magic.solvers import lines
from damero.model.budget import Budget
from damero.model.cell import Array

MOST_MAGNITUDE = 2**40  # floats tell numbers of this size apart, and their sums too
_FITTING_ROUNDS = 8
_SCALINGS = 4  # the scalings in a round; more where lines have few gaps, since those settle slowly
_FEW_GAPS = 16
_MOVES_A_CELL = 6  # so many moves are tried, and the best is made
# Work is counted in numbers changed. A thousand take about a millisecond.
_PATIENCE = 4000  # the work allowed without progress, for each `_FEW_WRONG` wrong numbers
_FEW_WRONG = 20
_WORK_A_LINE = 700  # the further work allowed in all, times the order
_MOVE_SHARE = 4  # a move is at most about the mean number over this
_LEAST_MOVE = 3


def solution(
    reduced: ReducedExercise, least: int, constant: int, rng: Random, budget: Budget
) -> list[int] | None:
    """A square of different numbers from `least` up, with about this constant, if one turns up."""
    approximate = _approximate(reduced, least, constant, rng)
    if approximate is None:
        return None
    order = reduced.exercise.order
    suggested = {**approximate, CONSTANT: constant, PAIR_SUM: 2 * constant // order}
    for auxiliary, parts in reduced.family.auxiliaries.items():
        suggested[auxiliary] = sum(times * suggested.get(one, 0) for one, times in parts.items())
    values = {free: suggested[free] for free in reduced.family.free}
    widest = max(
        _LEAST_MOVE, (sum(approximate.values()) // len(approximate) - least) // _MOVE_SHARE
    )
    search = _MinConflicts(reduced, least, values)
    if not search.solve(_PATIENCE + _WORK_A_LINE * order, widest, rng, budget):
        return None
    return reduced.filled(values)


def random_solution(reduced: ReducedExercise, rng: Random, budget: Budget) -> list[int]:
    """A square of different numbers of any size. In a wide enough range, random ones differ."""
    room = len(reduced.varying)
    while True:
        budget.check()
        values = {free: rng.randint(1, room) for free in reduced.family.free}
        numbers = {formula.at(values) for formula in reduced.varying}
        if len(numbers - reduced.taken) == len(reduced.varying):
            return reduced.filled(values)
        room *= 2


def _approximate(
    reduced: ReducedExercise, least: int, constant: int, rng: Random
) -> dict[int, int] | None:
    """Different numbers that nearly suit the lines, by cell; or None if some line has no room."""
    order, clues, _, required, _ = reduced.exercise
    empty = reduced.exercise.empty()
    floor = least - 1  # all that follows is measured from here
    needs = []
    for line, cells in reduced.exercise.lines().items():
        share = len(cells) / order if line >= geometry.first_pair(order) else 1
        need = constant * share - sum(clues.get(cell, floor) for cell in cells)
        gaps = sum(cell not in clues for cell in cells)
        if gaps and need < gaps:
            return None
        needs.append(need)
    ways = lines.crossing(order, reduced.exercise.pairs(empty), required).T
    taken = np.array(sorted(one - floor for one in reduced.taken if one > floor), np.int64)
    sizes = np.array(rng.sample(range(1, len(empty) + 1), len(empty)), np.float64)
    scalings = _SCALINGS * max(1, min(_FEW_GAPS * order // len(empty), order))
    for _ in range(_FITTING_ROUNDS):
        for _ in range(scalings):
            _scale(sizes, ways, np.array(needs, np.float64))
        numbers = _apart(sizes, taken)
        sizes = numbers.astype(np.float64)
    return {cell: floor + number for cell, number in zip(empty, numbers.tolist(), strict=True)}


def _scale(sizes: Array, ways: Array, needs: Array) -> None:
    """Scale each line's cells in place to its need: all the rows, then the columns, and so on."""
    for way in ways:
        crossed = way != lines.NO_LINE
        its_lines = way[crossed]
        totals = np.bincount(its_lines, sizes[crossed], len(needs))
        sizes[crossed] *= needs[its_lines] / totals[its_lines]


def _apart(sizes: Array, taken: Array) -> Array:
    """The nearest whole numbers above 0 that differ from each other and from those taken."""
    rising = np.argsort(sizes, kind="stable")
    # A slot is a place among the numbers that are not taken.
    slots = sizes[rising].round().astype(np.int64)
    slots -= np.searchsorted(taken, slots)
    steps = np.arange(len(slots), dtype=np.int64)
    pushed_up = np.maximum.accumulate(slots - steps)
    pushed_down = np.minimum.accumulate((slots - steps)[::-1])[::-1]
    slots = np.maximum((pushed_up + pushed_down) // 2, 1) + steps
    slots_below_taken = taken - 1 - np.arange(len(taken), dtype=np.int64)
    numbers = np.empty(len(slots), np.int64)
    numbers[rising] = slots + np.searchsorted(slots_below_taken, slots)
    return numbers


class _MinConflicts:
    """A local search that changes the free unknowns' values in place."""

    def __init__(self, reduced: ReducedExercise, least: int, values: dict[int, int]) -> None:
        self._least = least
        self._values = values
        self._formulas = reduced.varying
        self._numbers = [formula.at(values) for formula in reduced.varying]
        self._work = 0
        self._held = Counter([*self._numbers, *reduced.taken])
        self._moved_by: dict[int, list[tuple[int, int]]] = defaultdict(list)
        for index, formula in enumerate(reduced.varying):
            for free, times in formula.terms.items():
                self._moved_by[free].append((index, times))

    def solve(self, work: int, widest: int, rng: Random, budget: Budget) -> bool:
        """Move until no number is wrong, and return True; or give up when the work runs out."""
        fewest = len(self._numbers) + 1
        give_up_at = 0
        while wrong := list(filter(self._is_wrong, range(len(self._numbers)))):
            budget.check()
            if len(wrong) < fewest:
                fewest = len(wrong)
                give_up_at = min(work, self._work + _PATIENCE * max(1, len(wrong) // _FEW_WRONG))
            for index in filter(self._is_wrong, wrong):
                if self._work > give_up_at:
                    return False
                self._repair(index, widest, rng)
        return True

    def _repair(self, index: int, widest: int, rng: Random) -> None:
        """Try a few moves that change a number, and make the best unless it raises the cost."""
        size = widest + max(0, self._least - self._numbers[index])
        frees = rng.choices(list(self._formulas[index].terms), k=_MOVES_A_CELL)
        # Small moves are as likely as large ones, since some lines have little room.
        amounts = [rng.choice((1, -1)) * round(size ** rng.random()) for _ in frees]
        moves = zip(frees, amounts, strict=True)
        delta, free, amount = min((self._delta(*move), *move) for move in moves)
        if delta <= 0:
            self._move(free, amount)

    def _is_wrong(self, index: int) -> bool:
        number = self._numbers[index]
        return number < self._least or self._held[number] > 1

    def _delta(self, free: int, amount: int) -> int:
        """The change in cost that a move would make."""
        delta = self._move(free, amount)
        self._move(free, -amount)
        return delta

    def _move(self, free: int, amount: int) -> int:
        """Change a free unknown, and return the change in cost.

        Each repeated number costs 1, and so does each unit by which a number is too low.
        """
        least, held = self._least, self._held
        self._values[free] += amount
        self._work += len(self._moved_by[free])
        delta = 0
        for index, times in self._moved_by[free]:
            old = self._numbers[index]
            new = self._numbers[index] = old + times * amount
            held[old] -= 1
            if held[old] > 0:
                delta -= 1
            if held[new] > 0:
                delta += 1
            held[new] += 1
            delta += max(0, least - new) - max(0, least - old)
        return delta
