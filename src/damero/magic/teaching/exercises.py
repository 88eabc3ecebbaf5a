"""A teacher's sheet: exercises of one kind of number, each with one solution and a known level."""

from collections.abc import Iterator
from itertools import count
from random import Random
from typing import NamedTuple

from damero.magic.any_numbers import algebra, local_search, solve
from damero.magic.any_numbers.algebra import Exercise, Family, ReducedExercise
from damero.magic.number_set import DECIMAL, FRACTION, NEGATIVE, NORMAL
from damero.magic.teaching import levels, worksheet
from damero.model.budget import Budget
from damero.model.cell import Array
from damero.model.levels import EASY
from damero.model.scale import WHOLE, Scale

_DENOMINATORS = (6, 8, 10, 12)
_LARGEST_FRACTION = 1.5  # unless even the largest denominator gives more
_TENTHS = Scale(10, places=1)
# The mean of a square's numbers, and the largest of them, as multiples of the count of its cells.
_LEAST_MEAN, _MOST_NUMERATORS_MEAN, _MOST_MEAN, _LARGEST = 0.6, 1.3, 2, 3.3
_TRIES_A_SQUARE = 10
_PATIENCE = 20  # repeats of a square or of a sum, after which there may be no other


class SetExercise(NamedTuple):
    """An exercise as it is set, with its answer."""

    exercise: Exercise
    square: Array
    scale: Scale
    level: str


def exercises(
    order: int, wanted: list[str], kind: str, seed: int, budget: Budget
) -> list[SetExercise]:
    """One exercise for each of the wanted levels."""
    rng = Random(seed)
    if kind == NORMAL:
        return list(_normal(order, wanted, rng, budget))
    return list(_of_own_numbers(order, wanted, kind, rng, budget))


def _fewest_clues(order: int, level: str) -> int:
    """The fewest clues of a level. An easy exercise has lines to spare, for several starts."""
    return order * order - (2 * order - 1) if level == EASY else 0


def _normal(order: int, wanted: list[str], rng: Random, budget: Budget) -> Iterator[SetExercise]:
    """Different exercises, and while there are enough of them, of different squares."""
    squares: set[bytes] = set()
    grids: set[frozenset[tuple[int, int]]] = set()
    for level in wanted:
        clues = _fewest_clues(order, level) or None
        for repeats in count():
            found = worksheet.of_level(order, clues, level, _TRIES_A_SQUARE, rng, budget)
            if found is None or frozenset(found.exercise.clues.items()) in grids:
                continue
            if found.square.tobytes() not in squares or repeats >= _PATIENCE:
                squares.add(found.square.tobytes())
                grids.add(frozenset(found.exercise.clues.items()))
                yield SetExercise(found.exercise, found.square, WHOLE, level)
                break


def _of_own_numbers(
    order: int, wanted: list[str], kind: str, rng: Random, budget: Budget
) -> Iterator[SetExercise]:
    reduced = ReducedExercise.of_solvable(Exercise(order, {}))
    sets: set[frozenset[object]] = set()
    constants: set[object] = set()
    for level in wanted:
        clues = _fewest_clues(order, level)
        for tries in count():
            numbers, scale = _of_kind(_small_square(reduced, kind, rng, budget), kind, rng)
            its_set = frozenset(map(scale.value, numbers))
            constant = scale.value(sum(numbers[:order]))
            if its_set in sets or (constant in constants and tries < _PATIENCE):
                continue
            exercise = levels.drawn(numbers, level, clues, rng, budget, is_normal=False)
            if exercise and _shows_its_kind(exercise, scale, kind):
                sets.add(its_set)
                constants.add(constant)
                yield SetExercise(exercise, _only_solution(exercise, numbers), scale, level)
                break


def _only_solution(exercise: Exercise, numbers: list[int]) -> Array:
    """The square, once algebra has agreed with the pupil's rules that there is no other."""
    family = algebra.solutions(exercise)
    assert isinstance(family, Family)
    assert not family.free
    return solve.certified(numbers, exercise)


def _small_square(reduced: ReducedExercise, kind: str, rng: Random, budget: Budget) -> list[int]:
    """A random square of different numbers above 0."""
    order = reduced.exercise.order
    most_mean = _MOST_NUMERATORS_MEAN if kind == FRACTION else _MOST_MEAN
    while True:
        budget.check()
        constant = round(order**3 * rng.uniform(_LEAST_MEAN, most_mean))
        numbers = local_search.solution(reduced, 1, constant, rng, budget)
        if numbers is not None and max(numbers) <= _LARGEST * order**2:
            return numbers


def _of_kind(numbers: list[int], kind: str, rng: Random) -> tuple[list[int], Scale]:
    if kind == NEGATIVE:  # from a third to two thirds of the numbers become negative
        third = len(numbers) // 3
        lowered_by = rng.choice(sorted(numbers)[third:-third]) + rng.randint(0, 1)
        return [number - lowered_by for number in numbers], WHOLE
    if kind == DECIMAL:
        return numbers, _TENTHS
    if kind == FRACTION:
        friendly = [below for below in _DENOMINATORS if max(numbers) <= _LARGEST_FRACTION * below]
        return numbers, Scale(rng.choice(friendly or _DENOMINATORS[-1:]))
    return numbers, WHOLE


def _shows_its_kind(exercise: Exercise, scale: Scale, kind: str) -> bool:
    """Whether the clues are plainly of the kind: the sheet is there to practise it."""
    clues = exercise.clues.values()
    if kind == NEGATIVE:
        return min(clues) < 0
    not_whole = sum(number % scale.denominator != 0 for number in clues)
    return scale.is_whole or 2 * not_whole > len(clues)
