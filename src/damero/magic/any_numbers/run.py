"""Fill an exercise with a *run*: numbers that follow one another, but for those that are taken."""

from collections.abc import Iterator
from itertools import count, islice

from damero.magic import constructions
from damero.magic.any_numbers.latitude import Latitude
from damero.magic.number_set import Conditions, NumberSet
from damero.magic.solvers import portfolio
from damero.model import limits
from damero.model.budget import Budget
from damero.model.cell import Array
from damero.model.scale import as_array


def numbers(latitude: Latitude) -> list[int]:
    """The run that makes up the constant, in rising order; or else the least one above 0."""
    order, clues, constant, *_ = latitude.exercise
    wanted = order * order - len(clues)
    given = sum(clues.values())

    def run_from(first: int) -> list[int]:
        return list(islice(_untaken(latitude, first), wanted))

    if constant is None:
        constant = -(-(given + sum(run_from(1))) // order)
    total = order * constant - given
    # Halve the range of first numbers, to the highest from which the run is not too much.
    low = total // wanted - wanted - len(latitude.taken)
    high = total // wanted
    while low < high:
        middle = (low + high + 1) // 2
        if sum(run_from(middle)) <= total:
            low = middle
        else:
            high = middle - 1
    return _raised(run_from(low), total, latitude)


def is_least(latitude: Latitude, run: list[int]) -> bool:
    """Whether it starts as low as any run above 0 can, so that it leaves no room to spare."""
    return run[:1] == [next(_untaken(latitude, 1))]


def overfills_a_line(latitude: Latitude) -> bool:
    """Whether the least numbers above 0 would take some line past a constant that is fixed."""
    order, clues, constant, *_ = latitude.exercise
    if constant is None or latitude.has_ties:
        return False
    least = list(islice(_untaken(latitude, 1), order))
    for cells in latitude.exercise.lines().values():
        given = [clues[cell] for cell in cells if cell in clues]
        if order * (sum(given) + sum(least[: len(cells) - len(given)])) > constant * len(cells):
            return True
    return False


def _untaken(latitude: Latitude, first: int) -> Iterator[int]:
    return (number for number in count(first) if number not in latitude.taken)


def _raised(run: list[int], total: int, latitude: Latitude) -> list[int]:
    """The run with one number left out for a later one, so that it has this total; or none."""
    lacking = total - sum(run)
    if lacking == 0:
        return run
    for dropped in run:
        added = dropped + lacking
        if added > run[-1] and added not in latitude.taken:
            return [number for number in run if number != dropped] + [added]
    return []


def solution(latitude: Latitude, run: list[int], rounds: int, budget: Budget) -> list[int] | None:
    """A square of the clues and the run, if so many rounds of the portfolio find one."""
    order, clues, _, required, _ = latitude.exercise
    every = [*clues.values(), *run]
    if latitude.has_ties or not run or max(every) - min(every) > limits.NUMBER_SPREAD.most:
        return None
    held = NumberSet.of(every)
    square: Array | None
    if not clues and not required and held.is_progression:
        square = held.decoded(constructions.usual(order).module.build(order))
    else:
        cells = latitude.exercise.pairs(clues)
        pinned = as_array(list(clues.values()))
        square = portfolio.attempt(Conditions(held, required), cells, pinned, rounds, budget)
    return None if square is None else square.ravel().tolist()
