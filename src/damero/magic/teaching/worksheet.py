"""A normal square with some numbers taken out, which has exactly one completion."""

from functools import partial
from itertools import combinations
from random import Random
from typing import NamedTuple

import numpy as np

from damero.backends.rng import seeded
from damero.magic import geometry, rules
from damero.magic.any_numbers.algebra import Exercise
from damero.magic.counting import listing
from damero.magic.number_set import NORMAL, Conditions
from damero.magic.solvers import search
from damero.magic.solvers.shuffle import random_square
from damero.magic.teaching import levels
from damero.model.budget import Budget, OutOfTime
from damero.model.cell import Array
from damero.model.levels import EASY, HARD
from damero.model.notes import Note
from damero.model.outcome import Refutation, certify
from damero.solving.thinning import thin

_FEWEST_CLUES = 2  # one clue never singles a square out
_LISTED_ORDER = 4  # all its squares can be gone through, to see that two clues never do
_NODES = 100_000  # the limit of the search that proves a worksheet to have one completion
_TRIES_A_SQUARE = 30
_TRIES_FOR_A_LEVEL = 300  # where a level is asked for
_TRIES_WITHOUT_A_GUESS = 3  # at each level, where only a number of clues is asked for


class Worksheet(NamedTuple):
    """An exercise of the numbers 1 to order², with its answer and its level."""

    exercise: Exercise
    square: Array  # the only completion
    level: str | None  # None if it needs a guess


def worksheet(
    order: int, clues: int | None, level: str | None, seed: int, budget: Budget
) -> Worksheet | Refutation:
    """A worksheet of a level, with so many clues, or both. The default is an easy one."""
    if clues is not None and clues < _FEWEST_CLUES:
        return Refutation(Note("too-few-clues"))
    if clues is not None and level not in (None, HARD) and clues < levels.fewest_plain_clues(order):
        return Refutation(Note("too-few-clues.level", least=levels.fewest_plain_clues(order)))
    if (order, clues) == (_LISTED_ORDER, _FEWEST_CLUES):
        squares = _every_square(order, budget)
        if not _has_a_telling_pair(squares):
            return Refutation(Note("too-few-clues.two", count=len(squares)), "search")
    rng = Random(seed)
    found = None
    if clues is None or level is not None:
        found = _of_level(order, clues, level or EASY, _TRIES_FOR_A_LEVEL, rng, budget)
        if found is None:
            raise OutOfTime(Note("no-such-worksheet", tries=_TRIES_FOR_A_LEVEL))
        return found
    for tried in (EASY, HARD):
        found = found or _of_level(order, clues, tried, _TRIES_WITHOUT_A_GUESS, rng, budget)
    return found or _by_search(order, clues, rng, budget)


def _every_square(order: int, budget: Budget) -> Array:
    """Every normal square of an order, each flattened into one row."""
    empty = np.zeros((order, order), np.int32)
    batches = listing.searched(empty, Conditions.normal(order), kept=[0], budget=budget)
    return np.concatenate(list(batches)).reshape(-1, order * order)


def _has_a_telling_pair(squares: Array) -> bool:
    """Whether some two numbers in some two cells are those of just one of the squares."""
    base = squares.shape[1] + 1
    return any(1 in np.bincount(base * one + other) for one, other in combinations(squares.T, 2))


def _of_level(
    order: int, clues: int | None, level: str, tries: int, rng: Random, budget: Budget
) -> Worksheet | None:
    """A worksheet that needs just this level's rules, if one of so many tries gives one."""
    for attempt in range(tries):
        if attempt % _TRIES_A_SQUARE == 0:
            square = random_square(order, rng, budget)
        exercise = levels.drawn(square.ravel().tolist(), level, clues or 0, NORMAL, rng, budget)
        if exercise is not None and clues in (None, len(exercise.clues)):
            return certified(Worksheet(exercise, square, level), budget)
    return None


def _by_search(order: int, clues: int, rng: Random, budget: Budget) -> Worksheet:
    """Take clues out of a square, for as long as a search proves that it has one completion."""
    every = range(order * order)
    while True:
        square = random_square(order, rng, budget)
        kept = set(every)
        for _ in range(_TRIES_A_SQUARE):
            thin(kept, clues, partial(_has_one_completion, square, budget=budget), rng)
            if len(kept) == clues:
                given = {cell: int(square.flat[cell]) for cell in sorted(kept)}
                exercise = Exercise(order, given, geometry.normal_constant(order))
                level = levels.level_of(exercise, NORMAL)
                return certified(Worksheet(exercise, square, level), budget)
            # No clue can go. One put back may let two others go.
            kept.add(rng.choice([cell for cell in every if cell not in kept]))


def certified(found: Worksheet, budget: Budget) -> Worksheet:
    """The worksheet, once the rule has passed its square and a search has found no other."""
    certify(rules.normal_faults(found.square))
    assert _has_one_completion(found.square, set(found.exercise.clues), budget)
    return found


def _has_one_completion(square: Array, kept: set[int], budget: Budget) -> bool:
    """Whether a short search proves that the kept clues have just one completion."""
    grid = np.zeros_like(square)
    grid.flat[list(kept)] = square.flat[list(kept)]
    tables = search.describe(grid, Conditions.normal(len(grid)))
    completions = search.explore(tables, seeded(), budget, enough=2, nodes=_NODES)
    return completions.exhausted and completions.found == 1
