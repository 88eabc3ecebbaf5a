"""Every completion, a batch at a time, from the complete search."""

from collections.abc import Iterator
from itertools import count

import numpy as np

from damero.backends.rng import seeded
from damero.magic import rules
from damero.magic.counting import breadth, estimate
from damero.magic.number_set import Conditions
from damero.magic.solvers import portfolio, rearrange, search
from damero.model import limits
from damero.model.budget import Budget
from damero.model.cell import Array
from damero.model.notes import Faults, Note
from damero.model.outcome import Solution, certify

_SORTED_EMPTY = 16  # so few empty cells have few enough completions to hand over sorted, as one
_BATCH_GROWTH = 4  # other batches start at one square, so that the first ones come at once
_BATCH_CELLS = 2**17  # in all the squares of the largest batch
_BATCH_NODES = 10**6  # of the search, after which a batch is handed over though it is not full


def batches(
    conditions: Conditions, cells: Array, numbers: Array, up_to_symmetry: bool, budget: Budget
) -> Iterator[Array] | Note:
    """The squares with these numbers in these cells, as stacks; or a plain reason against any.

    A grid over the limit is refused at once, not when the first batch is asked for.
    """
    grid = portfolio.start(conditions, cells, numbers)
    if isinstance(grid, Note):
        return grid
    kept = symmetries(conditions, cells, numbers) if up_to_symmetry else [0]
    if estimate.is_hopeless(grid, conditions):
        found = _drawn(grid, conditions, kept, budget)
    else:
        limits.LISTING_EMPTY.enforce(grid.size - int(np.count_nonzero(grid)))
        found = searched(grid, conditions, kept, budget)
    return (_checked(batch, conditions, cells, numbers) for batch in found)


def symmetries(conditions: Conditions, cells: Array, numbers: Array) -> list[int]:
    """Which of the eight turns and reflections leave the pins as they are."""
    pinned = np.zeros((conditions.order, conditions.order), conditions.numbers.code_type)
    pinned[*cells.T] = conditions.numbers.encoded(numbers)
    images = rearrange.turns_and_reflections(pinned)
    return [index for index, image in enumerate(images) if np.array_equal(image, pinned)]


def searched(
    grid: Array, conditions: Conditions, kept: list[int], budget: Budget
) -> Iterator[Array]:
    """In codes, each completion that comes before its images by the `kept` symmetries."""
    tables = search.describe(grid, conditions)
    found = _completions(grid, tables, budget)
    if np.count_nonzero(grid == 0) <= _SORTED_EMPTY:
        at_once = breadth.completions(tables, budget)
        found = _sorted(list(found) if at_once is None else [_filled(grid, at_once)])
    for batch in found:
        firsts = batch[(batch == _first_images(batch, kept)).all(axis=(1, 2))]
        if len(firsts):
            yield firsts


def _filled(grid: Array, numbers: Array) -> Array:
    """A square for each row of numbers, which go in the grid's empty cells."""
    batch = np.repeat(grid[np.newaxis], len(numbers), axis=0)
    batch[:, grid == 0] = numbers
    return batch


def _completions(grid: Array, tables: search.GridTables, budget: Budget) -> Iterator[Array]:
    trail = None
    size = 1
    while True:
        found = search.explore(
            tables, seeded(), budget, enough=size, nodes=_BATCH_NODES, kept=size, trail=trail
        )
        if found.found:
            yield _filled(grid, found.numbers)
        if found.exhausted:
            return
        trail = found.trail
        size = min(_BATCH_GROWTH * size, 1 + _BATCH_CELLS // grid.size)


def _sorted(found: list[Array]) -> Iterator[Array]:
    """As one batch, by their numbers in reading order. That is Frénicle's order for the 880."""
    if any(len(batch) for batch in found):
        squares = np.concatenate(found)
        yield squares[np.lexsort(squares.reshape(len(squares), -1).T[::-1])]


def _drawn(grid: Array, conditions: Conditions, kept: list[int], budget: Budget) -> Iterator[Array]:
    """Different completions from the portfolio, for a list too long ever to end."""
    seen: set[int] = set()
    for seed in count():
        outcome = portfolio.from_grid(grid, conditions, seed, budget)
        if not isinstance(outcome, Solution):
            return
        square = _first_images(outcome.value[np.newaxis].astype(grid.dtype), kept)
        mark = hash(square.tobytes())
        if mark not in seen:
            seen.add(mark)
            yield square
        budget.check()


def _first_images(squares: Array, kept: list[int]) -> Array:
    """Of each square's images, the one whose numbers come first in reading order."""
    images = rearrange.turns_and_reflections(squares)
    each = np.arange(len(squares), dtype=np.int64)
    first = squares.reshape(len(squares), -1)
    for index in kept[1:]:
        image = images[index].reshape(first.shape)
        differing = (image != first).argmax(axis=1)
        is_earlier = image[each, differing] < first[each, differing]
        first = np.where(is_earlier[:, np.newaxis], image, first)
    return first.reshape(squares.shape)


def _checked(batch: Array, conditions: Conditions, cells: Array, numbers: Array) -> Array:
    """The batch in the set's own numbers, once the rule has passed all of it."""
    squares = conditions.numbers.decoded(batch)
    portfolio.certify_completion(squares[0], conditions, cells, numbers)
    held = np.sort(squares.reshape(len(squares), -1))
    are_like_the_first = (held == held[0]).all() and (squares[:, *cells.T] == numbers).all()
    if not (are_like_the_first and rules.are_all_magic(squares, conditions.required)):
        certify(Faults.of([Note("other-numbers")]))
    return squares
