"""Choose, of an exercise's many solutions, one that a person would like.

Best are small numbers above 0 that differ from one another and from those that are fixed. Next
best are numbers that only differ. Cells that are equal in every solution count as one.

| Strategy | Suits | Gives |
|---|---|---|
| `smallest` | A few free unknowns, as at order 3 | The least numbers, by a complete search |
| `by_portfolio` | Lines with room to spare | Consecutive numbers, from `solvers.portfolio` |
| `local_search` | Any other | Numbers that lie a little apart |
| CP-SAT | Small exercises on which those fail | Any positive numbers |
"""

from collections.abc import Iterator
from itertools import count, islice
from random import Random

from damero.backends import cpsat
from damero.magic import constructions
from damero.magic.any_numbers import local_search, smallest
from damero.magic.any_numbers.algebra import ReducedExercise
from damero.magic.number_set import Conditions, NumberSet
from damero.magic.solvers import portfolio, search
from damero.model import limits
from damero.model.budget import Budget
from damero.model.cell import Array
from damero.model.scale import as_array

# Where the constant is free, the numbers' mean may be so many times the least that it could be.
_SLACKS = (1.4, 2.5, 6, 20, 100)
_TRIES = 3  # the tries of the local search, where the constant is fixed
_THOROUGH_ROUNDS = 3  # the portfolio's rounds, where nothing else gives numbers above 0
_LEAST_EMPTY_SHARE = 0.4  # with fewer empty cells, the portfolio seldom completes a large square
_FIRST_DEPTH_SHARE, _DEPTH_GROWTH = 4, 4  # the first try goes below 0 by that share of the cells
_MOST_DEPTH = 256  # times the largest fixed number
_MOST_CPSAT_EMPTY = 36
_MOST_CPSAT_CONSTANT = 10_000  # a larger one leaves room enough for the other strategies
_CPSAT_SECONDS = 1.0  # measured in the solver's own deterministic time


def positive(reduced: ReducedExercise, budget: Budget) -> list[int] | None:
    """A solution whose varying numbers are different, above 0 and small, if one turns up."""
    if not reduced.varying:
        return reduced.filled({})
    if len(reduced.family.free) <= smallest.MOST_FREE:
        return smallest.solution(reduced, 1, budget)
    numbers = consecutive(reduced)
    if (numbers and numbers[0] < 1) or _overfills_a_line(reduced):
        return None  # even the least numbers above 0 come to too much
    found = _by_consecutive(reduced, numbers, 0, budget)
    is_tight = reduced.exercise.constant is not None and _is_least(reduced, numbers)
    if found is None and not (is_tight and len(numbers) > search.MOST_EMPTY):
        found = _by_local_search(reduced, 1, budget)
    if found is None and len(reduced.family.free) <= smallest.MOST_TRIED_FREE:
        found = smallest.solution(reduced, 1, budget)
    # These two are slow to load, so they are the last resort.
    found = found or _by_consecutive(reduced, numbers, _THOROUGH_ROUNDS, budget)
    return found or _by_cpsat(reduced, budget)


def _by_consecutive(
    reduced: ReducedExercise, numbers: list[int], rounds: int, budget: Budget
) -> list[int] | None:
    """A solution of these numbers, unless there is so little hope that it is not worth the time."""
    is_roomy = len(numbers) >= _LEAST_EMPTY_SHARE * reduced.exercise.order**2
    if is_roomy or len(numbers) <= search.MOST_EMPTY:
        return by_portfolio(reduced, numbers, rounds, budget)
    return None


def different(reduced: ReducedExercise, budget: Budget) -> list[int]:
    """A solution whose varying numbers are different, and not much lower than need be."""
    is_small = len(reduced.family.free) <= smallest.MOST_FREE
    found = None if is_small else _by_consecutive(reduced, consecutive(reduced), 0, budget)
    for least in _lower_bounds(reduced, is_small):
        if found is not None:
            return found
        if is_small:
            found = smallest.solution(reduced, least, budget)
        else:
            found = _by_local_search(reduced, least, budget)
    return found or local_search.random_solution(reduced, Random(0), budget)


def _lower_bounds(reduced: ReducedExercise, is_small: bool) -> Iterator[int]:
    """Ever lower values for the least number. A large exercise can afford only a few."""
    order = reduced.exercise.order
    depth = 1 if is_small else max(order, order**2 // _FIRST_DEPTH_SHARE)
    while depth <= _MOST_DEPTH * reduced.magnitude:
        yield 1 - depth
        depth *= 2 if is_small else _DEPTH_GROWTH


def _by_local_search(reduced: ReducedExercise, least: int, budget: Budget) -> list[int] | None:
    if max(reduced.magnitude, -least) > local_search.MOST_MAGNITUDE:
        return None
    rng = Random(0)
    for constant in _constants(reduced, least):
        found = local_search.solution(reduced, least, constant, rng, budget)
        if found is not None:
            return found
    return None


def _constants(reduced: ReducedExercise, least: int) -> list[int]:
    """The constants to try: the one that is fixed, or else ever larger ones."""
    order, clues, constant, *_ = reduced.exercise
    if constant is not None:
        return [constant] * _TRIES
    empty = order * order - len(clues)
    among_them = sum(least <= number < least + order * order for number in reduced.taken)
    least_mean = (empty + among_them) / 2
    straight = [cells for cells in reduced.exercise.lines().values() if len(cells) == order]
    constants = []
    for slack in _SLACKS:
        mean = least + slack * least_mean
        for_all = (sum(clues.values()) + empty * mean) / order
        # The line with the largest clues may do with smaller numbers than the rest.
        low = least + slack * least_mean / 2
        for_each = max(sum(clues.get(cell, low) for cell in cells) for cells in straight)
        constants.append(round(max(for_all, for_each)))
    return constants


def consecutive(reduced: ReducedExercise) -> list[int]:
    """Consecutive untaken numbers, in rising order, that make up the constant; or [] if none do.

    One may be swapped for a larger one. With no constant, they start as near to 1 as they can.
    """
    order, clues, constant, *_ = reduced.exercise
    wanted = order * order - len(clues)
    given = sum(clues.values())

    def starting_at(first: int) -> list[int]:
        return list(islice(_untaken(reduced, first), wanted))

    if constant is None:
        constant = -(-(given + sum(starting_at(1))) // order)
    total = order * constant - given
    # Bisect for the highest first number with which the total is not exceeded.
    low = total // wanted - wanted - len(reduced.taken)
    high = total // wanted
    while low < high:
        middle = (low + high + 1) // 2
        if sum(starting_at(middle)) <= total:
            low = middle
        else:
            high = middle - 1
    return _raised(starting_at(low), total, reduced)


def _is_least(reduced: ReducedExercise, numbers: list[int]) -> bool:
    """Whether the numbers start as low as positive ones can, and so leave no slack."""
    return numbers[:1] == [next(_untaken(reduced, 1))]


def _overfills_a_line(reduced: ReducedExercise) -> bool:
    """Whether the least numbers above 0 would take some line past a constant that is fixed."""
    order, clues, constant, *_ = reduced.exercise
    if constant is None or reduced.has_ties:
        return False
    least = list(islice(_untaken(reduced, 1), order))
    for cells in reduced.exercise.lines().values():
        given = [clues[cell] for cell in cells if cell in clues]
        if order * (sum(given) + sum(least[: len(cells) - len(given)])) > constant * len(cells):
            return True
    return False


def _untaken(reduced: ReducedExercise, first: int) -> Iterator[int]:
    return (number for number in count(first) if number not in reduced.taken)


def _raised(numbers: list[int], total: int, reduced: ReducedExercise) -> list[int]:
    """The numbers with one swapped for a larger one, so that they have this total; or else []."""
    lacking = total - sum(numbers)
    if lacking == 0:
        return numbers
    for dropped in numbers:
        added = dropped + lacking
        if added > numbers[-1] and added not in reduced.taken:
            return [number for number in numbers if number != dropped] + [added]
    return []


def by_portfolio(
    reduced: ReducedExercise, numbers: list[int], rounds: int, budget: Budget
) -> list[int] | None:
    """A square of the clues and these numbers, if so many rounds of the portfolio find one."""
    order, clues, _, required, _ = reduced.exercise
    every = [*clues.values(), *numbers]
    if reduced.has_ties or not numbers or max(every) - min(every) > limits.NUMBER_SPREAD.most:
        return None
    held = NumberSet.of(every)
    square: Array | None
    if not clues and not required and held.is_progression:
        square = held.decoded(constructions.usual(order).module.build(order))
    else:
        cells = reduced.exercise.pairs(clues)
        pinned = as_array(list(clues.values()))
        square = portfolio.attempt(Conditions(held, required), cells, pinned, rounds, budget)
    return None if square is None else square.ravel().tolist()


def _by_cpsat(reduced: ReducedExercise, budget: Budget) -> list[int] | None:
    """Different numbers above 0 from CP-SAT, for a small exercise whose constant is fixed."""
    order, clues, constant, *_ = reduced.exercise
    empty = reduced.exercise.empty()
    if (
        constant is None
        or not 0 < constant <= _MOST_CPSAT_CONSTANT
        or len(empty) > _MOST_CPSAT_EMPTY
    ):
        return None
    if reduced.has_ties or reduced.magnitude > _MOST_CPSAT_CONSTANT or not cpsat.is_available():
        return None
    most = constant - order * min([0, *reduced.taken])
    model = cpsat.Model()
    allowed = [number for number in range(1, most + 1) if number not in reduced.taken]
    if len(allowed) < len(empty):
        return None
    variable_of = dict(zip(empty, model.different(len(empty), allowed), strict=True))
    for cells in reduced.exercise.lines().values():
        need = constant * len(cells) // order - sum(clues.get(cell, 0) for cell in cells)
        model.add_up([variable_of[cell] for cell in cells if cell in variable_of], need)
    ruling = model.solve(list(variable_of.values()), budget, 0, _CPSAT_SECONDS)
    if not ruling.values:
        return None
    numbers = {**clues, **dict(zip(empty, ruling.values, strict=True))}
    return [numbers[cell] for cell in range(order * order)]
