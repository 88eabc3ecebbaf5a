"""The solution whose largest number is least, by trying the values of a few free unknowns.

That every number lies between a least and a most is a set of *bounds* on the unknowns. Eliminating
the later unknowns from them (Fourier and Motzkin's method) leaves the range of each earlier one.
"""

import math
from collections.abc import Iterator
from typing import TypeAlias

from damero.magic.any_numbers.algebra import ReducedExercise
from damero.model.budget import Budget

MOST_FREE = 4  # with so many free unknowns, the search is quick and thorough
MOST_TRIED_FREE = 8  # and with so many it is still worth a try
_MOST_BOUNDS = 60  # only the simplest of the bounds that elimination gives are kept
_QUICK_NODES = 400  # for a try that only seeks smaller numbers
_THOROUGH_NODES = 20_000
_FREE_CONSTANT_ROOM = 16  # times the largest fixed number: no more is ever of use

# For each row of factors, a number: the unknowns by those factors, plus it, come to 0 or more.
_Bounds: TypeAlias = dict[tuple[int, ...], int]


def solution(reduced: ReducedExercise, least: int, budget: Budget) -> list[int] | None:
    """A square whose varying numbers are all different, and `least` or more, if one turns up."""
    order, _, constant, *_ = reduced.exercise
    if constant is None:
        most = _FREE_CONSTANT_ROOM * max(reduced.magnitude, -least)
    else:
        most = constant - (order - 1) * min([least, *reduced.taken])
    search = _RangeSearch(reduced, least, budget)
    best = search.up_to(most, _THOROUGH_NODES)
    if best is None:
        return None
    too_small = least + len(reduced.varying) - 2
    while (largest := max(formula.at(best) for formula in reduced.varying)) > too_small + 1:
        middle = (too_small + largest) // 2
        better = search.up_to(middle, _QUICK_NODES)
        if better is None:
            too_small = middle
        else:
            best = better
    return reduced.filled(best)


class _RangeSearch:
    """Backtracking over the free unknowns, each within the range that the bounds leave it."""

    def __init__(self, reduced: ReducedExercise, least: int, budget: Budget) -> None:
        self._least = least
        self._budget = budget
        self._taken = reduced.taken
        self._free = reduced.family.free
        self._formulas = [
            (tuple(formula.terms.get(free, 0) for free in self._free), formula.number)
            for formula in reduced.varying
        ]
        # For each unknown, the formulas that are known once it and the earlier ones are.
        self._ending_at: list[list[tuple[tuple[int, ...], int]]] = [[] for _ in self._free]
        for factors, number in self._formulas:
            last = max(index for index, factor in enumerate(factors) if factor)
            self._ending_at[last].append((factors, number))
        self._bounds: list[_Bounds] = []
        self._nodes_left = 0

    def up_to(self, most: int, nodes: int) -> dict[int, int] | None:
        """Values of the free unknowns that keep every number within range, if so many nodes do."""
        self._budget.check()
        bounds: _Bounds = {}
        for factors, number in self._formulas:
            _add(bounds, factors, number - self._least)
            _add(bounds, tuple(-factor for factor in factors), most - number)
        self._bounds = [bounds]
        while len(self._bounds) < len(self._free):
            self._bounds.insert(0, _without_the_last(self._bounds[0]))
        self._nodes_left = nodes
        values = self._extended([], self._taken)
        return None if values is None else dict(zip(self._free, values, strict=True))

    def _extended(self, values: list[int], used: frozenset[int]) -> list[int] | None:
        depth = len(values)
        if depth == len(self._free):
            return values
        ending = [
            (factors[depth], number + _weighted(factors, values))
            for factors, number in self._ending_at[depth]
        ]
        for value in _from_the_middle(_range_of_next(self._bounds[depth], values)):
            self._nodes_left -= 1
            if self._nodes_left < 0:
                return None
            numbers = {factor * value + rest for factor, rest in ending}
            if len(numbers) == len(ending) and used.isdisjoint(numbers):
                found = self._extended([*values, value], used | numbers)
                if found is not None:
                    return found
        return None


def _weighted(factors: tuple[int, ...], values: list[int]) -> int:
    return sum(factor * value for factor, value in zip(factors, values, strict=False))


def _add(bounds: _Bounds, factors: tuple[int, ...], number: int) -> None:
    """Add a bound in its lowest terms, unless a tighter one is there."""
    divisor = math.gcd(*factors) or 1
    lowest = tuple(factor // divisor for factor in factors)
    bounds[lowest] = min(number // divisor, bounds.get(lowest, number // divisor))


def _without_the_last(bounds: _Bounds) -> _Bounds:
    """The bounds that leave the last unknown some value: each lower one against each upper one."""
    fewer: _Bounds = {}
    uppers = [(factors, number) for factors, number in bounds.items() if factors[-1] < 0]
    for factors, number in bounds.items():
        *earlier, last = factors
        if last == 0:
            _add(fewer, tuple(earlier), number)
        elif last > 0:
            for (*its_earlier, its_last), its_number in uppers:
                both = zip(earlier, its_earlier, strict=True)
                combined = tuple(last * other - its_last * one for one, other in both)
                _add(fewer, combined, last * its_number - its_last * number)
    simplest = sorted(fewer, key=lambda factors: sum(map(abs, factors)))[:_MOST_BOUNDS]
    return {factors: fewer[factors] for factors in simplest}


def _range_of_next(bounds: _Bounds, values: list[int]) -> range:
    lows, highs = [], []
    for factors, number in bounds.items():
        rest, factor = number + _weighted(factors, values), factors[-1]
        if factor > 0:
            lows.append(-(rest // factor))
        elif factor < 0:
            highs.append(rest // -factor)
        elif rest < 0:
            return range(0)
    return range(max(lows), min(highs) + 1) if lows and highs else range(0)


def _from_the_middle(values: range) -> Iterator[int]:
    """A range's values from its middle outwards, which leaves later unknowns the most room."""
    middle = (values.start + values.stop) // 2
    for distance in range(middle - values.start + 1):
        if middle + distance < values.stop:
            yield middle + distance
        if distance > 0:
            yield middle - distance
