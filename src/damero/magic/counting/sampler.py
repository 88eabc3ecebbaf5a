"""The moves of a population of squares: whole ones, which are cooled until some are magic.

A member deals the spare numbers to the empty cells. Its *energy* is how far its lines are from
their sums, all told. At a *coldness* β, swaps of near numbers keep the members spread in proportion
to exp(−β × energy), and the factor for growing colder is the change in that. The last step keeps
only those of no energy. The coldnesses are set beforehand, which leaves the estimate unbiased.

In an associative square, opposite cells are dealt and swapped together.
"""

from math import cosh, exp, inf, lgamma, log, sinh, sqrt
from typing import NamedTuple

import numpy as np

from damero.backends.kernels import Kernel, fast_view, helper, stopped, unsigned
from damero.backends.rng import below, fraction
from damero.magic.counting import listing
from damero.magic.geometry import ASSOCIATIVE
from damero.magic.number_set import Conditions
from damero.magic.problem import Problem
from damero.magic.solvers import lines, portfolio, rearrange
from damero.model import limits
from damero.model.cell import Array
from damero.model.notes import Note
from damero.solving.population import Sampler, States

_FAMILIES = 4  # rows, columns, and the two ways of diagonals
_SWAP_SECONDS = 3e-8
_FOLDED_VARIANCE = 0.36  # of the size of a standard normal number
_COOLING = 0.3  # each step's rise in coldness, times the spread of the energies
_LAST_COLDNESS = 2.5  # by which a fair share of the members are magic
_HOT_SWAPS, _COLD_SWAPS = 1, 9  # for each spare number and step, at coldness 0, and from 1 on


class _Grid(NamedTuple):
    spare: Array  # in rising order; a number's *rank* is its place here
    crossing: Array  # each empty cell's lines. In place of none it has a last one, of weight 0
    weights: Array  # of each line in the energy
    is_paired: bool


def sampler(problem: Problem) -> Sampler | Note:
    limits.ESTIMATED_ORDER.enforce(problem.order)
    grid = portfolio.start(problem.conditions, problem.clues.cells, problem.clues.numbers)
    if isinstance(grid, Note):
        return grid
    return Squares(grid, problem.conditions, listing.symmetries(problem))


class Squares(Sampler):
    drawing_size, plain_slowdown = 50, 200

    def __init__(self, grid: Array, conditions: Conditions, symmetries: list[int]) -> None:
        self._square, self._numbers, self._symmetries = grid, conditions.numbers, symmetries
        required = tuple(set(conditions.required) - {ASSOCIATIVE})
        self._needs = lines.needs(grid, Conditions(conditions.numbers, required))
        crossing = lines.crossing(len(grid), np.argwhere(grid == 0), required).astype(np.int64)
        crossing[crossing == lines.NO_LINE] = len(self._needs)
        spare = lines.spare(grid, conditions.numbers).astype(np.int64)
        weights = np.append(np.ones(len(self._needs), np.int64), 0)
        self._grid = _Grid(spare, crossing, weights, ASSOCIATIVE in conditions.required)
        self._coldnesses = _coldnesses(lines.gaps(grid, required), spare)
        self.steps = len(self._coldnesses) - 1
        self.member_bytes = 4 * len(spare) + 8 * len(weights)
        self.member_seconds = _SWAP_SECONDS * sum(map(self._swaps, self._coldnesses[:-1]))

    def begin(self, size: int, rng: np.random.Generator, small: bool) -> tuple[States, Array]:
        """Each member has the empty cell of each rank, and each line's error."""
        spare, crossing, _, is_paired = self._grid
        dealt = len(spare) // 2 if is_paired else len(spare)
        cells = rng.permuted(np.tile(np.arange(dealt, dtype=np.int32), (size, 1)), axis=1)
        if is_paired:
            # Opposite cells, and numbers that make a pair, are as far from either end of a list.
            last = len(spare) - 1
            cells = np.where(rng.integers(2, size=cells.shape), cells, last - cells)
            cells = np.hstack([cells, last - cells[:, ::-1]])
        errors = np.tile(np.append(-self._needs, 0), (size, 1))
        members = np.arange(size, dtype=np.int64)
        for rank, number in enumerate(spare.tolist()):
            for family in range(_FAMILIES):
                errors[members, crossing[cells[:, rank], family]] += number
        return (cells, errors), np.full(size, _log_deals(spare, is_paired), np.float64)

    def _swaps(self, coldness: float) -> int:
        """How many each member tries. The colder it is, the fewer are made."""
        each = _HOT_SWAPS + (_COLD_SWAPS - _HOT_SWAPS) * min(coldness, 1)
        return int(len(self._grid.spare) * each)

    def move(self, states: States, step: int, rng: Array, small: bool, stop: Array) -> Array:
        spare, (coldness, colder) = self._grid.spare, self._coldnesses[step : step + 2]
        if coldness and len(spare) > 1:
            spacing = max(1, int(spare[-1] - spare[0])) / len(spare)
            reach = int(min(max(1 / (coldness * spacing), 1), len(spare) - 1))
            swaps = self._swaps(coldness)
            _swap_some(self._grid, *states, coldness, reach, swaps, rng, stop, small=small)
        energies = abs(states[1][:, :-1]).sum(axis=1)
        return np.where(energies, -inf, 0.0) if colder == inf else (coldness - colder) * energies

    def solutions(self, states: States) -> Array:
        numbers = np.empty(states[0].shape, np.int64)
        np.put_along_axis(numbers, states[0], self._grid.spare, axis=1)
        squares = np.repeat(self._square[np.newaxis], len(numbers), axis=0)
        squares[:, self._square == 0] = numbers
        return self._numbers.decoded(squares)

    def shares(self, solutions: Array) -> Array:
        images = rearrange.turns_and_reflections(solutions)
        unmoved = [(images[kept] == solutions).all(axis=(1, 2)) for kept in self._symmetries]
        return np.asarray(np.mean(unmoved, axis=0))


def _log_deals(spare: Array, is_paired: bool) -> float:
    """The logarithm of the different ways to deal the spare numbers, which may repeat."""
    dealt = spare[: len(spare) // 2] if is_paired else spare
    _, copies = np.unique(dealt, return_counts=True)
    # A pair of two different numbers can go either way round.
    turnable = np.count_nonzero(dealt != spare[::-1][: len(dealt)]) if is_paired else 0
    log_orders = lgamma(len(dealt) + 1) - sum(lgamma(times + 1) for times in copies.tolist())
    return float(log_orders + turnable * log(2))


def _coldnesses(gaps: Array, spare: Array) -> list[float]:
    """From 0 to ∞, by steps that change the members' weights about equally.

    A line's error starts on a bell curve, and ends falling off as exp(−β × its size).
    """
    open_lines = int(np.count_nonzero(gaps))
    variance = _FOLDED_VARIANCE * float(spare.var()) * gaps.sum() / open_lines if open_lines else 0
    found = [0.0]
    while variance and found[-1] < _LAST_COLDNESS:
        coldness = found[-1]
        precision = 1 / variance + sinh(coldness) ** 2 / cosh(coldness)
        found.append(coldness + _COOLING * sqrt(precision / open_lines))
    return [*found, inf]


@Kernel
def _swap_some(
    grid: _Grid,
    cells: Array,
    errors: Array,
    coldness: float,
    reach: int,
    swaps: int,
    rng: Array,
    stop: Array,
) -> None:
    """Try so many swaps on each member, by Metropolis's rule, of ranks at most `reach` apart."""
    cells, errors = fast_view(cells), fast_view(errors)
    last = len(grid.spare) - 1
    for member in range(len(cells)):
        if stopped(stop):
            return
        for _ in range(swaps):
            one = below(rng, last + 1)
            other = one + 1 + below(rng, reach)
            other -= (last + 1) * int(other > last)
            change = _change(grid, cells, errors, member, one, other)
            is_double = grid.is_paired and one + other != last
            if is_double:
                _swap(grid, cells, errors, member, one, other)
                one, other = last - one, last - other
                change += _change(grid, cells, errors, member, one, other)
            drawn, cost = fraction(rng), coldness * change
            if drawn * (1 + cost) < 1 and (cost <= 0 or drawn < exp(-cost)):  # most need no `exp`
                _swap(grid, cells, errors, member, one, other)
            elif is_double:
                _swap(grid, cells, errors, member, last - one, last - other)


@helper
def _change(grid: _Grid, cells: Array, errors: Array, member: int, one: int, other: int) -> int:
    """What swapping two ranks would add to a member's energy."""
    gain = grid.spare[unsigned(other)] - grid.spare[unsigned(one)]
    here = unsigned(cells[member, unsigned(one)])
    there = unsigned(cells[member, unsigned(other)])
    change = 0
    for family in range(_FAMILIES):
        gains = unsigned(grid.crossing[here, family])
        loses = unsigned(grid.crossing[there, family])
        moved = gain * int(gains != loses)
        low, high = errors[member, gains], errors[member, loses]
        change += grid.weights[gains] * (abs(low + moved) - abs(low))
        change += grid.weights[loses] * (abs(high - moved) - abs(high))
    return int(change)


@helper
def _swap(grid: _Grid, cells: Array, errors: Array, member: int, one: int, other: int) -> None:
    gain = int(grid.spare[unsigned(other)] - grid.spare[unsigned(one)])
    here, there = cells[member, unsigned(one)], cells[member, unsigned(other)]
    cells[member, unsigned(one)], cells[member, unsigned(other)] = there, here
    for family in range(_FAMILIES):
        errors[member, unsigned(grid.crossing[unsigned(here), family])] += gain
        errors[member, unsigned(grid.crossing[unsigned(there), family])] -= gain
