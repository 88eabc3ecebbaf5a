"""Every completion, a batch at a time, from the complete search."""

from collections.abc import Iterator
from itertools import chain, count
from typing import Any

import numpy as np

from damero.backends.rng import seeded
from damero.magic.counting import breadth, hopeless
from damero.magic.number_set import Conditions
from damero.magic.problem import Problem
from damero.magic.solvers import portfolio, rearrange, search
from damero.model import limits
from damero.model.budget import Budget
from damero.model.cell import Array
from damero.model.notes import Note
from damero.model.outcome import Refutation, Solution, exhausted
from damero.solving.portfolio import in_batches

_SORTED_EMPTY = 16  # so few empty cells have few enough completions to hand over sorted, as one
_BATCH_CELLS = 2**17  # in all the squares of the largest batch


def batches(problem: Problem, budget: Budget) -> Iterator[Array | Refutation]:
    """Every solution, as stacks of squares."""
    conditions = problem.conditions
    grid = portfolio.start(conditions, problem.clues.cells, problem.clues.numbers)
    if isinstance(grid, Note):
        return iter([Refutation(grid)])
    kept = symmetries(problem)
    if hopeless.is_hopeless(grid, conditions):
        found = _drawn(grid, conditions, kept, budget)
    else:
        limits.LISTING_EMPTY.enforce(grid.size - int(np.count_nonzero(grid)))
        found = searched(grid, conditions, kept, budget)
    return chain(map(conditions.numbers.decoded, found), [exhausted("no-completion")])


def symmetries(problem: Problem) -> list[int]:
    """Which of the eight turns and reflections make squares count as one. They keep the pins."""
    if not problem.up_to_symmetry:
        return [0]
    order, cells, numbers, _ = problem.clues
    held = problem.conditions.numbers
    pinned = np.zeros((order, order), held.code_type)
    pinned[*cells.T] = held.encoded(numbers)
    images = rearrange.turns_and_reflections(pinned)
    return [index for index, image in enumerate(images) if np.array_equal(image, pinned)]


def searched(
    grid: Array, conditions: Conditions, kept: list[int], budget: Budget
) -> Iterator[Array]:
    """Each completion that comes before its images by the `kept` symmetries, in codes."""
    tables = search.describe(grid, conditions)
    every = in_batches(_Completions(grid, tables), _BATCH_CELLS // grid.size, budget)
    found: Iterator[Array] = (batch for batch in every if len(batch))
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


class _Completions:
    """The complete search of a grid, which goes on each time from where it stopped."""

    def __init__(self, grid: Array, tables: search.GridTables) -> None:
        self._grid = grid
        self._tables = tables
        self._trail: Any = None
        self.exhausted = False

    def advance(self, enough: int, nodes: int, budget: Budget) -> Array:
        found = search.explore(
            self._tables,
            seeded(),
            budget,
            enough=enough,
            nodes=nodes,
            kept=enough,
            trail=self._trail,
        )
        self._trail, self.exhausted = found.trail, found.exhausted
        return _filled(self._grid, found.numbers)


def _sorted(found: list[Array]) -> Iterator[Array]:
    """The squares as one batch, sorted by their numbers. That is Frénicle's order for the 880."""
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
    """The image of each square whose numbers come first in reading order."""
    images = rearrange.turns_and_reflections(squares)
    each = np.arange(len(squares), dtype=np.int64)
    first = squares.reshape(len(squares), -1)
    for index in kept[1:]:
        image = images[index].reshape(first.shape)
        differing = (image != first).argmax(axis=1)
        is_earlier = image[each, differing] < first[each, differing]
        first = np.where(is_earlier[:, np.newaxis], image, first)
    return first.reshape(squares.shape)
