"""Different numbers for any family of solutions: sketch them in floats, then make them exact.

The sketch scales each line in turn to its sum, and pushes numbers apart that are too close. It only
suggests values for the free unknowns. The formulas give the other cells exactly, and then any cell
that is too low, or equal to another, is nudged away.
"""

from collections import Counter, defaultdict
from random import Random

import numpy as np

from damero.magic import rules
from damero.magic.any_numbers.algebra import CONSTANT, PAIR_SUM
from damero.magic.any_numbers.latitude import Latitude
from damero.magic.solvers import lines
from damero.model.budget import Budget
from damero.model.cell import Array

MOST_SKETCHED = 2**40  # floats tell numbers of this size apart, and their sums too
_SKETCH_ROUNDS = 8
_SCALINGS = 4  # in a round; more where lines have few gaps, since those settle slowly
_FEW_GAPS = 16
_NUDGES_A_CELL = 6  # are tried, of which the best is made
# Work is counted in numbers changed. A thousand take about a millisecond.
_PATIENCE = 4000  # without any fewer numbers being wrong, for each few that are
_FEW_WRONG = 20
_WORK_A_LINE = 700  # more than that in all, times the order
_NUDGE_SHARE = 4  # a nudge is at most about the mean number over this
_LEAST_NUDGE = 3


def solution(
    latitude: Latitude, least: int, constant: int, rng: Random, budget: Budget
) -> list[int] | None:
    """A square of different numbers from `least` up, with about this constant, if one turns up."""
    sketch = _sketch(latitude, least, constant, rng)
    if sketch is None:
        return None
    order = latitude.exercise.order
    suggested = {**sketch, CONSTANT: constant, PAIR_SUM: 2 * constant // order}
    for stand_in, parts in latitude.family.stand_ins.items():
        suggested[stand_in] = sum(times * suggested.get(one, 0) for one, times in parts.items())
    values = {free: suggested[free] for free in latitude.family.free}
    widest = max(_LEAST_NUDGE, (sum(sketch.values()) // len(sketch) - least) // _NUDGE_SHARE)
    nudging = _Nudging(latitude, least, values)
    if not nudging.settle(_PATIENCE + _WORK_A_LINE * order, widest, rng, budget):
        return None
    return latitude.filled(values)


def anyhow(latitude: Latitude, rng: Random, budget: Budget) -> list[int]:
    """A square of different numbers of any size. With room enough, chance keeps them apart."""
    room = len(latitude.moving)
    while True:
        budget.check()
        values = {free: rng.randint(1, room) for free in latitude.family.free}
        numbers = {formula.at(values) for formula in latitude.moving}
        if len(numbers - latitude.taken) == len(latitude.moving):
            return latitude.filled(values)
        room *= 2


def _sketch(latitude: Latitude, least: int, constant: int, rng: Random) -> dict[int, int] | None:
    """Different numbers that nearly suit the lines, by cell; or None if some line has no room."""
    order, clues, _, required, _ = latitude.exercise
    empty = latitude.exercise.empty()
    floor = least - 1  # all that follows is measured from here
    needs = []
    for line, cells in latitude.exercise.lines().items():
        share = len(cells) / order if line >= rules.first_pair(order) else 1
        need = constant * share - sum(clues.get(cell, floor) for cell in cells)
        gaps = sum(cell not in clues for cell in cells)
        if gaps and need < gaps:
            return None
        needs.append(need)
    ways = lines.crossing(order, latitude.exercise.pairs(empty), required).T
    taken = np.array(sorted(one - floor for one in latitude.taken if one > floor), np.int64)
    sizes = np.array(rng.sample(range(1, len(empty) + 1), len(empty)), np.float64)
    scalings = _SCALINGS * max(1, min(_FEW_GAPS * order // len(empty), order))
    for _ in range(_SKETCH_ROUNDS):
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


class _Nudging:
    """The moving numbers, as the values of the free unknowns are changed in place."""

    def __init__(self, latitude: Latitude, least: int, values: dict[int, int]) -> None:
        self._least = least
        self._values = values
        self._formulas = latitude.moving
        self._numbers = [formula.at(values) for formula in latitude.moving]
        self._work = 0
        self._held = Counter([*self._numbers, *latitude.taken])
        self._moved_by: dict[int, list[tuple[int, int]]] = defaultdict(list)
        for index, formula in enumerate(latitude.moving):
            for free, times in formula.terms.items():
                self._moved_by[free].append((index, times))

    def settle(self, work: int, widest: int, rng: Random, budget: Budget) -> bool:
        """Nudge until no number is wrong, or the work is done or leads nowhere. True if none is."""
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
                self._nudge_away(index, widest, rng)
        return True

    def _nudge_away(self, index: int, widest: int, rng: Random) -> None:
        """Try a few nudges that move a number, and make the best unless it does harm."""
        size = widest + max(0, self._least - self._numbers[index])
        frees = rng.choices(list(self._formulas[index].terms), k=_NUDGES_A_CELL)
        # Small nudges are as likely as large ones, since some lines have little room.
        amounts = [rng.choice((1, -1)) * round(size ** rng.random()) for _ in frees]
        nudges = zip(frees, amounts, strict=True)
        harm, free, amount = min((self._harm(*nudge), *nudge) for nudge in nudges)
        if harm <= 0:
            self._nudge(free, amount)

    def _is_wrong(self, index: int) -> bool:
        number = self._numbers[index]
        return number < self._least or self._held[number] > 1

    def _harm(self, free: int, amount: int) -> int:
        """How much worse a nudge would make things."""
        harm = self._nudge(free, amount)
        self._nudge(free, -amount)
        return harm

    def _nudge(self, free: int, amount: int) -> int:
        """Change a free unknown. Each repeat does a harm of 1, and so does each step too low."""
        least, held = self._least, self._held
        self._values[free] += amount
        self._work += len(self._moved_by[free])
        harm = 0
        for index, times in self._moved_by[free]:
            old = self._numbers[index]
            new = self._numbers[index] = old + times * amount
            held[old] -= 1
            if held[old] > 0:
                harm -= 1
            if held[new] > 0:
                harm += 1
            held[new] += 1
            harm += max(0, least - new) - max(0, least - old)
        return harm
