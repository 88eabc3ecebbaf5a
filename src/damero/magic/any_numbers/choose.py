"""The ways to choose a solution, in the order of how well a person would like what they give."""

from collections.abc import Iterator
from random import Random

from damero.magic.any_numbers import cpsat_model, run, scatter, smallest
from damero.magic.any_numbers.latitude import Latitude
from damero.magic.solvers import search
from damero.model.budget import Budget

# How many times the mean of the least run the numbers may be, where the constant is free to grow.
_ROOMS = (1.4, 2.5, 6, 20, 100)
_TRIES = 3  # at scattering, where the constant is fixed
_THOROUGH_ROUNDS = 3  # of the completion portfolio, where nothing else gives numbers above 0
_LEAST_EMPTY_SHARE = 0.4  # with fewer empty cells, the portfolio seldom completes a large square
_FIRST_DEPTH_SHARE, _DEPTH_GROWTH = 4, 4  # the first try goes below 0 by that share of the cells
_MOST_DEPTH = 256  # times the largest fixed number


def positive(latitude: Latitude, budget: Budget) -> list[int] | None:
    """A solution whose moving numbers are different, above 0 and small, if one turns up."""
    if not latitude.moving:
        return latitude.filled({})
    if len(latitude.family.free) <= smallest.MOST_FREE:
        return smallest.solution(latitude, 1, budget)
    numbers = run.numbers(latitude)
    if (numbers and numbers[0] < 1) or run.overfills_a_line(latitude):
        return None  # even the least numbers above 0 come to too much
    found = _as_a_run(latitude, numbers, 0, budget)
    is_tight = latitude.exercise.constant is not None and run.is_least(latitude, numbers)
    if found is None and not (is_tight and len(numbers) > search.MOST_EMPTY):
        found = _scattered(latitude, 1, budget)
    if found is None and len(latitude.family.free) <= smallest.MOST_TRIED_FREE:
        found = smallest.solution(latitude, 1, budget)
    # The rest is slow to load, and so is the last resort.
    found = found or _as_a_run(latitude, numbers, _THOROUGH_ROUNDS, budget)
    return found or cpsat_model.solution(latitude, budget)


def _as_a_run(
    latitude: Latitude, numbers: list[int], rounds: int, budget: Budget
) -> list[int] | None:
    """A solution of these numbers, unless there is so little hope that it is not worth the time."""
    is_roomy = len(numbers) >= _LEAST_EMPTY_SHARE * latitude.exercise.order**2
    if is_roomy or len(numbers) <= search.MOST_EMPTY:
        return run.solution(latitude, numbers, rounds, budget)
    return None


def different(latitude: Latitude, budget: Budget) -> list[int]:
    """A solution whose moving numbers are different, and not much lower than need be."""
    is_small = len(latitude.family.free) <= smallest.MOST_FREE
    found = None if is_small else _as_a_run(latitude, run.numbers(latitude), 0, budget)
    for least in _falling(latitude, is_small):
        if found is not None:
            return found
        if is_small:
            found = smallest.solution(latitude, least, budget)
        else:
            found = _scattered(latitude, least, budget)
    return found or scatter.anyhow(latitude, Random(0), budget)


def _falling(latitude: Latitude, is_small: bool) -> Iterator[int]:
    """Ever lower values for the least number. A large exercise can afford only a few."""
    order = latitude.exercise.order
    depth = 1 if is_small else max(order, order**2 // _FIRST_DEPTH_SHARE)
    while depth <= _MOST_DEPTH * latitude.reach:
        yield 1 - depth
        depth *= 2 if is_small else _DEPTH_GROWTH


def _scattered(latitude: Latitude, least: int, budget: Budget) -> list[int] | None:
    if max(latitude.reach, -least) > scatter.MOST_SKETCHED:
        return None
    rng = Random(0)
    for constant in _constants(latitude, least):
        found = scatter.solution(latitude, least, constant, rng, budget)
        if found is not None:
            return found
    return None


def _constants(latitude: Latitude, least: int) -> list[int]:
    """The constants to try: the one that is fixed, or else ever larger ones."""
    order, clues, constant, *_ = latitude.exercise
    if constant is not None:
        return [constant] * _TRIES
    empty = order * order - len(clues)
    among_the_run = sum(least <= number < least + order * order for number in latitude.taken)
    run_mean = (empty + among_the_run) / 2
    straight = [cells for cells in latitude.exercise.lines().values() if len(cells) == order]
    constants = []
    for room in _ROOMS:
        mean = least + room * run_mean
        for_all = (sum(clues.values()) + empty * mean) / order
        # The line with the largest clues may do with smaller numbers than the rest.
        low = least + room * run_mean / 2
        for_each = max(sum(clues.get(cell, low) for cell in cells) for cells in straight)
        constants.append(round(max(for_all, for_each)))
    return constants
