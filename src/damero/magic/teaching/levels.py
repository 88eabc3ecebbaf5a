"""How hard an exercise is: the rules that a pupil needs for it."""

from collections.abc import Callable
from math import isqrt
from random import Random

from damero.magic.any_numbers.algebra import Exercise
from damero.magic.teaching.deductions import Deducer, Rule
from damero.model.budget import Budget
from damero.model.levels import EASY, HARD, MEDIUM

_PLAIN_RULES = (Rule.FULL_LINE, Rule.ONE_GAP)


def rules_of(level: str, is_normal: bool) -> tuple[Rule, ...]:
    """The deduction rules that an exercise of this level may need."""
    if level != HARD:
        return _PLAIN_RULES
    comparing = (*_PLAIN_RULES, Rule.TWO_LINES, Rule.THREE_LINES)
    return (*comparing, Rule.UNUSED) if is_normal else comparing


def level_of(exercise: Exercise, is_normal: bool) -> str | None:
    """The first level whose rules fill the exercise, or None if it needs more."""
    deducer = Deducer(exercise)
    deducer.deduce_all(_PLAIN_RULES)
    if deducer.is_done:
        return MEDIUM if exercise.constant is None else EASY
    deducer.deduce_all(rules_of(HARD, is_normal))
    return HARD if deducer.is_done else None


def drawn(
    square: list[int], level: str, clues: int, rng: Random, budget: Budget, *, is_normal: bool
) -> Exercise | None:
    """Try once to make an exercise of this level from a square, with at least so many `clues`."""
    order = isqrt(len(square))
    has_sum = level == EASY or (level == HARD and is_normal)
    constant = sum(square[:order]) if has_sum else None

    def yields(kept: set[int]) -> bool:
        budget.check()
        deducer = Deducer(Exercise(order, {cell: square[cell] for cell in kept}, constant))
        deducer.deduce_all(rules_of(level, is_normal))
        return deducer.is_done

    kept = set(range(order * order))
    thin(kept, clues, yields, rng)
    exercise = Exercise(order, {cell: square[cell] for cell in sorted(kept)}, constant)
    return exercise if level_of(exercise, is_normal) == level else None


def thin(kept: set[int], wanted: int, is_enough: Callable[[set[int]], bool], rng: Random) -> None:
    """Take clues away in place, in random order, until no more can go or `wanted` are left."""
    for cell in rng.sample(sorted(kept), len(kept)):
        if len(kept) <= wanted:
            return
        if is_enough(kept - {cell}):
            kept.remove(cell)
