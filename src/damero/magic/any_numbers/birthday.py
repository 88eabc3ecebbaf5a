"""A magic square with a date in it: as the top row at order 4, or else at the centre.

The date's four parts are never changed, though they may repeat or be 0. The other numbers differ
from one another and from them.
"""

from collections.abc import Sequence

from damero.magic.any_numbers import algebra, choose, run, solve
from damero.magic.any_numbers.algebra import Exercise, Family
from damero.magic.any_numbers.latitude import Latitude
from damero.model.budget import Budget
from damero.model.cell import Array, Cell
from damero.model.outcome import Solution

TOP_ROW_ORDER = 4
_QUARTER = (0, 1, 4, 5)  # the top left one; if it has the sum, so have the other three
_ROUNDS = 4  # of the portfolio, where the date may allow a normal square
# At order 6, eight cells are in no line through the centre block, and add up to twice its sum.
_CRAMPED_ORDER, _OUTLYING = 6, 8


def cells(order: int) -> tuple[Cell, ...]:
    """Where the date's parts go."""
    if order == TOP_ROW_ORDER:
        return tuple(Cell(0, col) for col in range(order))
    middle = (order // 2 - 1, order // 2)
    return tuple(Cell(row, col) for row in middle for col in middle)


def square(order: int, parts: Sequence[int], budget: Budget) -> Solution:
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


def _latitude(exercise: Exercise) -> Latitude:
    family = algebra.solutions(exercise)
    assert isinstance(family, Family)
    return Latitude.of(exercise, family)


def _under_the_top_row(exercise: Exercise, budget: Budget) -> list[int]:
    """Numbers above 0 come first, and then the quarters."""
    choices = [_latitude(exercise._replace(groups=(_QUARTER,))), _latitude(exercise)]
    choices = [latitude for latitude in choices if not latitude.has_ties]
    for latitude in choices:
        found = choose.positive(latitude, budget)
        if found is not None:
            return found
    return choose.different(choices[0], budget)


def _round_the_centre(exercise: Exercise, budget: Budget) -> list[int]:
    """The least numbers that there are, which are 1 to order² if the date allows."""
    latitude = _latitude(exercise)
    least = run.numbers(latitude)
    if exercise.order == _CRAMPED_ORDER and 2 * sum(exercise.clues.values()) < sum(
        least[:_OUTLYING]
    ):
        return choose.different(latitude, budget)
    is_normal = sorted([*least, *exercise.clues.values()]) == list(range(1, exercise.order**2 + 1))
    rounds = _ROUNDS if is_normal else 1
    found = run.solution(latitude, least, rounds, budget)
    return found or choose.positive(latitude, budget) or choose.different(latitude, budget)
