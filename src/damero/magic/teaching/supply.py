"""The squares behind a sheet: of one kind of number, and as varied as their limit allows."""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial
from itertools import cycle, product
from random import Random
from typing import NamedTuple

import numpy as np

from damero.magic import geometry
from damero.magic.any_numbers import local_search
from damero.magic.any_numbers.algebra import Exercise, ReducedExercise
from damero.magic.number_set import DECIMAL, FRACTION, MULTIPLICATION, NEGATIVE, NORMAL, SPOT
from damero.magic.solvers.shuffle import random_square
from damero.model.budget import Budget
from damero.model.cell import Array
from damero.model.scale import WHOLE, Scale
from damero.model.symmetry import Symmetry

TURNS = [Symmetry(*steps) for steps in product((False, True), repeat=3)]
MISS = 2  # the most by which a near miss moves a number
LEAST_PRODUCTS = {3: 216, 4: 5040}  # of different whole numbers above 0
_USUAL_PRODUCTS = {3: (2000, 8000, 27_000), 4: (10_080, 30_240)}  # as a longer sheet needs more

_DENOMINATORS = (6, 8, 10, 12)
_LARGEST_FRACTION = 1.5  # unless even the largest denominator gives more
_TENTHS = Scale(10, places=1)
_UNITS = {DECIMAL: _TENTHS.denominator, FRACTION: _DENOMINATORS[-1]}  # in 1, at the most
# The usual sums, as multiples of order³, and a square's largest number, of the mean of a line.
_LEAST_SUM, _MOST_NUMERATORS_SUM, _MOST_SUM, _LARGEST = 0.6, 1.3, 2, 1.65
# Draws in vain, after which there may be no other set. At order 3 they cost next to nothing, and
# so many are made for each set so far that none is missed.
_PATIENCE = 30

_PRIMES = (2, 3, 5, 7)  # those of the times tables
_LEAST_FACTORS = 7  # of a product at order 4, or its numbers could hardly differ
_DEALS = 500  # of a product's prime factors, which are tried at one go


class Stock(NamedTuple):
    """A square for exercises, in the units of its scale."""

    units: Array
    scale: Scale = WHOLE


def least_limit(order: int, kind: str) -> int:
    """The least limit on the sum, or on the product, that leaves any exercise of a kind."""
    if kind == MULTIPLICATION:
        return LEAST_PRODUCTS[order]
    if kind == NEGATIVE:
        return 1
    room = MISS if kind == SPOT else 0
    return math.ceil(geometry.normal_constant(order) / _UNITS.get(kind, 1)) + room


def squares(
    order: int, kind: str, limit: int | None, count: int, rng: Random, budget: Budget
) -> list[Stock]:
    """Up to so many squares, each with its own set of numbers. Any that repeat a set come last."""
    if kind == NORMAL and order > geometry.CENTRE_ORDER:
        return []  # there are so many that each exercise can draw its own
    sets: dict[Hashable, Stock] = {}
    repeats = []
    widenings = -1
    for constants, draw in _sources(order, kind, limit, rng, budget):
        in_vain, widenings = 0, widenings + 1
        # The constants take turns, so that no two on a page are the same unless they must be.
        for constant in cycle(rng.sample(constants, len(constants))):
            budget.check_if_strict()
            patience = _PATIENCE * (len(sets) + len(constants) if order == 3 else 1)
            if len(sets) == count or in_vain > patience:
                break
            in_vain += 1
            if (found := draw(constant)) is None:
                continue
            found = found._replace(units=rng.choice(TURNS).of_grid(found.units))
            numbers = found.scale.denominator, frozenset(found.units.ravel().tolist())
            if numbers not in sets:
                sets[numbers], in_vain = found, 0
            elif order > 3:  # where one set makes many squares
                repeats.append(found)
        if len(sets) == count:
            break
    different = list(sets.values())
    if widenings:  # or the last versions would have all the larger numbers
        rng.shuffle(different)
    return [*different, *repeats][:count]


def _sources(
    order: int, kind: str, limit: int | None, rng: Random, budget: Budget
) -> Iterator[tuple[Sequence[int], Callable[[int], Stock | None]]]:
    """Ever wider choices of constants, each with a way to draw a square that has about one."""
    if kind == MULTIPLICATION:
        for most_product in [limit] if limit else _USUAL_PRODUCTS[order]:
            yield _products(order, most_product), partial(_multiplying, order, rng)
        return
    least = geometry.normal_constant(order)
    most = math.inf if limit is None else limit * _UNITS.get(kind, 1)
    if kind == SPOT:
        most -= MISS
    elif kind == NORMAL:
        most = least
    elif kind == NEGATIVE:  # the numbers are lowered afterwards, and the sum with them
        most = max(most, _MOST_SUM * order**3)
    top = round((_MOST_NUMERATORS_SUM if kind == FRACTION else _MOST_SUM) * order**3)
    bottom = round(_LEAST_SUM * order**3)
    if most < top or (most < math.inf and kind != FRACTION):  # a teacher's limit sets the size
        bottom, top = int(most) // 2, int(most)
    reduced = ReducedExercise.of_solvable(Exercise(order, {}))
    step = 3 if order == 3 else 1  # the centre is a third of the sum

    def draw(largest: float, constant: int) -> Stock | None:
        square = _adding(reduced, constant, rng, budget)
        if square.max() > largest or square[0].sum() > most:
            return None
        return _of_kind(square, kind, limit, rng)

    while True:
        constants = range(max(least, bottom + -bottom % step), top + 1, step)
        yield constants, partial(draw, _LARGEST * top / order if limit is None else math.inf)
        if bottom <= least and top >= most:
            return
        bottom, top = (least, top) if bottom > least and limit else (0, int(min(most, 2 * top)))


def _adding(reduced: ReducedExercise, constant: int, rng: Random, budget: Budget) -> Array:
    """A random square of different numbers above 0, with this sum or one near it."""
    order = reduced.exercise.order
    if order == 3:
        return _lucas(constant // 3, rng)
    numbers = local_search.solution(reduced, 1, constant, rng, Budget())
    if numbers is not None:
        return np.array(numbers, np.int64).reshape(order, order)
    # The search fails where there is no room to spare.
    raised_by = (constant - geometry.normal_constant(order)) // order
    return random_square(order, rng, Budget()).astype(np.int64) + raised_by


def _lucas(centre: int, rng: Random) -> Array:
    """Lucas's formula, which gives every square of order 3."""
    while True:
        a, b = sorted(rng.sample(range(1, centre), 2))
        if a + b < centre and b != 2 * a:
            return centre + np.array([[-b, a + b, -a], [b - a, 0, a - b], [a, -a - b, b]], np.int64)


def _of_kind(square: Array, kind: str, limit: int | None, rng: Random) -> Stock | None:
    """A square of positive whole numbers as one of a kind, unless that breaks the limit."""
    most = math.inf if limit is None else limit
    if kind == NEGATIVE:  # from a third to two thirds of the numbers become negative
        third = square.size // 3
        lowered = square - rng.choice(sorted(square.flat)[third:-third]) - rng.randint(0, 1)
        return Stock(lowered) if abs(lowered[0].sum()) <= most else None
    if kind == FRACTION:
        allowed = [below for below in _DENOMINATORS if square[0].sum() <= most * below]
        friendly = [below for below in allowed if square.max() <= _LARGEST_FRACTION * below]
        return Stock(square, Scale(rng.choice(friendly or allowed[-1:])))
    return Stock(square, _TENTHS if kind == DECIMAL else WHOLE)


def _products(order: int, most: int) -> list[int]:
    """The products that a square might have. At order 3 that is the cube of its centre."""
    if order == 3:
        return [centre**3 for centre in range(6, round(most ** (1 / 3)) + 1) if centre**3 <= most]
    smooth = [1]
    for prime in _PRIMES:
        for number in smooth:  # which goes on over those that it adds
            if number * prime <= most:
                smooth.append(number * prime)
    least = LEAST_PRODUCTS[order]
    return [one for one in smooth if one >= least and len(_factors(one)) >= _LEAST_FACTORS]


def _factors(number: int) -> list[int]:
    """The prime factors of a number, each as often as it divides it."""
    factors, divisor = [], 2
    while number > 1:
        if number % divisor:
            divisor += 1
        else:
            factors.append(divisor)
            number //= divisor
    return factors


def _multiplying(order: int, rng: Random, constant: int) -> Stock | None:
    """A square of different numbers with this product, and the smallest that some tries give.

    The powers of each prime make a magic square, so each factor is dealt to the cells of one.
    """
    if order == 3:
        factors, first = _factors(round(constant ** (1 / 3))), [[1, 2, 0], [0, 1, 2], [2, 0, 1]]
        others = [np.ones((3, 3), np.int64)]
    else:
        factors, first = _factors(constant), np.eye(4, dtype=np.int64)[[0, 2, 3, 1]].tolist()
        others = []
    patterns = np.array(
        [*(turn.of_grid(np.array(first, np.int64)) for turn in TURNS), *others], np.int64
    )
    deals = 1 if order == 3 else _DEALS
    dealt = np.array(rng.choices(range(len(patterns)), k=deals * len(factors)), np.int64)
    powers = patterns.reshape(len(patterns), -1)[dealt.reshape(deals, -1)]
    tries = (np.array(factors, np.int64)[:, np.newaxis] ** powers).prod(axis=1)
    different = tries[(np.diff(np.sort(tries)) > 0).all(axis=1)]
    if not len(different):
        return None
    return Stock(different[different.max(axis=1).argmin()].reshape(order, order))
