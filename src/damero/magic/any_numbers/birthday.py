"""A magic square with a date in it: as the top row at order 4, or else at the centre.

The date's four parts are never changed, though they may repeat or be 0. The other numbers differ
from one another and from them.
"""

from collections.abc import Sequence

from damero.magic.any_numbers import choose, solve
from damero.magic.any_numbers.algebra import Exercise, ReducedExercise
from damero.model.budget import Budget
from damero.model.cell import Array, Cell
from damero.model.outcome import Solution

TOP_ROW_ORDER = 4
_QUARTER = (0, 1, 4, 5)  # the top left quarter; if it has the sum, so have the other three
_ROUNDS = 4  # the portfolio's rounds, where the date may allow a normal square
# At order 6, eight cells are in no line through the centre block, and add up to twice its sum.
_CRAMPED_ORDER, _OUTLYING = 6, 8


def cells(order: int) -> tuple[Cell, ...]:
    """The cells that hold the date's parts."""
    if order == TOP_ROW_ORDER:
        return tuple(Cell(0, col) for col in range(order))
    middle = (order // 2 - 1, order // 2)
    return tuple(Cell(row, col) for row in middle for col in middle)


def square(order: int, parts: Sequence[int], budget: Budget) -> Solution:
    """A magic square of this order, with the date's four parts in their cells."""
    places = [row * order + col for row, col in cells(order)]
    exercise = Exercise(order, dict(zip(places, parts, strict=True)))
    if order == TOP_ROW_ORDER:
        numbers = _under_the_top_row(exercise, budget)
    else:
        numbers = _round_the_centre(exercise, budget)
    others = [number for cell, number in enumerate(numbers) if cell not in places]
    assert len(set(others) - set(parts)) == len(others)
    return Solution(solve.certified(numbers, exercise), solve.METHOD)


def has_quarters(square: Array) -> bool:
    """Whether each quarter of a square of order 4 adds up to the constant too."""
    quarters = square.reshape(2, 2, 2, 2).sum(axis=(1, 3))
    return bool((quarters == square[0].sum()).all())


def _under_the_top_row(exercise: Exercise, budget: Budget) -> list[int]:
    """Fill order 4. Positive numbers matter most, and then quarters that have the constant."""
    choices = [
        ReducedExercise.of_solvable(exercise._replace(groups=(_QUARTER,))),
        ReducedExercise.of_solvable(exercise),
    ]
    choices = [reduced for reduced in choices if not reduced.has_ties]
    for reduced in choices:
        found = choose.positive(reduced, budget)
        if found is not None:
            return found
    return choose.different(choices[0], budget)


def _round_the_centre(exercise: Exercise, budget: Budget) -> list[int]:
    """Fill a larger order with the least numbers, which are 1 to order² if the date allows."""
    reduced = ReducedExercise.of_solvable(exercise)
    least = choose.consecutive(reduced)
    date_sum = sum(exercise.clues.values())
    if exercise.order == _CRAMPED_ORDER and 2 * date_sum < sum(least[:_OUTLYING]):
        return choose.different(reduced, budget)
    is_normal = sorted([*least, *exercise.clues.values()]) == list(range(1, exercise.order**2 + 1))
    rounds = _ROUNDS if is_normal else 1
    found = choose.by_portfolio(reduced, least, rounds, budget)
    return found or choose.positive(reduced, budget) or choose.different(reduced, budget)
