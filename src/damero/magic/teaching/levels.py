"""How hard an exercise is: the rules that a pupil needs for it."""

from math import isqrt
from random import Random

from damero.magic.any_numbers.algebra import Exercise
from damero.magic.number_set import MULTIPLICATION, NORMAL
from damero.magic.teaching.deductions import Deducer, Rule
from damero.model.budget import Budget
from damero.model.levels import EASY, HARD, MEDIUM
from damero.solving.thinning import thin

_PLAIN_RULES = (Rule.FULL_LINE, Rule.ONE_GAP)


def rules_of(level: str, kind: str) -> tuple[Rule, ...]:
    """The deduction rules that an exercise of this level and kind may need."""
    if level != HARD:
        return _PLAIN_RULES
    if kind == MULTIPLICATION:  # three lines would take a square root
        return (*_PLAIN_RULES, Rule.TWO_LINES)
    comparing = (*_PLAIN_RULES, Rule.TWO_LINES, Rule.THREE_LINES)
    return (*comparing, Rule.UNUSED) if kind == NORMAL else comparing


def fewest_plain_clues(order: int) -> int:
    """The fewest clues for the plain rules: a line fills one gap at most, and the last none."""
    return order * order - (2 * order + 1)


def level_of(exercise: Exercise, kind: str) -> str | None:
    """The first level whose rules fill the exercise, or None if it needs more."""
    deducer = Deducer(exercise)
    deducer.deduce_all(_PLAIN_RULES)
    if deducer.is_done:
        return MEDIUM if exercise.constant is None else EASY
    deducer.deduce_all(rules_of(HARD, kind))
    return HARD if deducer.is_done else None


def drawn(
    square: list[int], level: str, clues: int, kind: str, rng: Random, budget: Budget
) -> Exercise | None:
    """Try once to make an exercise of this level from a square, with at least so many `clues`."""
    order = isqrt(len(square))
    has_sum = level == EASY or (level == HARD and kind == NORMAL)
    constant = sum(square[:order]) if has_sum else None

    def yields(kept: set[int]) -> bool:
        budget.check()
        deducer = Deducer(Exercise(order, {cell: square[cell] for cell in kept}, constant))
        deducer.deduce_all(rules_of(level, kind))
        return deducer.is_done

    kept = set(range(order * order))
    thin(kept, clues, yields, rng)
    exercise = Exercise(order, {cell: square[cell] for cell in sorted(kept)}, constant)
    return exercise if level_of(exercise, kind) == level else None
