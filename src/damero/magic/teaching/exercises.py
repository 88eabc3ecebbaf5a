"""Choose the clues of one exercise for a sheet, so that it has one solution and a known level."""

from random import Random
from typing import NamedTuple

from damero.magic import multiplication
from damero.magic.any_numbers import algebra, solve
from damero.magic.any_numbers.algebra import Exercise, Family
from damero.magic.number_set import MULTIPLICATION, NEGATIVE, NORMAL
from damero.magic.teaching import levels, worksheet
from damero.magic.teaching.supply import Stock
from damero.model.budget import Budget
from damero.model.cell import Array
from damero.model.levels import EASY, HARD
from damero.model.outcome import certify
from damero.model.scale import Scale

_EASY_SPARE = 2  # clues, so that an easy exercise has several starts
_TRIES = 20  # at the clues of one square


class SetExercise(NamedTuple):
    """An exercise as it is set, with its answer."""

    exercise: Exercise
    square: Array
    scale: Scale
    level: str


def drawn(
    stock: Stock, kind: str, level: str, clues: int | None, spare: int, rng: Random, budget: Budget
) -> SetExercise | None:
    """An exercise of a square, if some tries give one.

    It has so many `clues`; or else the fewest that suit its level, and up to `spare` more.
    """
    square, scale = stock
    order, numbers = len(square), square.ravel().tolist()
    if kind == MULTIPLICATION:  # what the rules give depends only on where the clues are
        numbers = [0] * len(numbers)
    fewest = levels.fewest_plain_clues(order)
    if clues and clues < fewest and level != HARD:
        return None
    fewest += _EASY_SPARE if level == EASY else 0
    for _ in range(_TRIES):
        wanted = clues or (fewest + rng.randint(0, spare) if spare or level == EASY else 0)
        found = levels.drawn(numbers, level, min(wanted, len(numbers) - 1), kind, rng, budget)
        if found and clues in (None, len(found.clues)) and _shows_its_kind(found, scale, kind):
            _certify(found, square, kind, budget)
            return SetExercise(found, square, scale, level)
    return None


def _certify(exercise: Exercise, square: Array, kind: str, budget: Budget) -> None:
    """Have the rule pass the square, and algebra or a search agree that there is no other."""
    if kind == NORMAL:
        worksheet.certified(worksheet.Worksheet(exercise, square, None), budget)
        return
    if kind == MULTIPLICATION:
        products = multiplication.products(square)
        certify(multiplication.faults(products, products[0]))
    else:
        solve.certified(square.ravel().tolist(), exercise)
    family = algebra.solutions(exercise)
    assert isinstance(family, Family)
    assert not family.free


def _shows_its_kind(exercise: Exercise, scale: Scale, kind: str) -> bool:
    """Whether the clues are plainly of the kind: the sheet is there to practise it."""
    clues = exercise.clues.values()
    if kind == NEGATIVE:
        return min(clues) < 0
    not_whole = sum(number % scale.denominator != 0 for number in clues)
    return scale.is_whole or 2 * not_whole > len(clues)
