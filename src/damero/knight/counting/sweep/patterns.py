"""The *live* patterns of each table: those that the retired cells can leave and the rest can fill.

Patterns are found without regard to pairings, which is far quicker than the count itself. One sweep
goes forwards from the empty board and one backwards from the full board, until they meet. From
there, each drops the patterns that the other does not reach.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import pairwise
from typing import Any, TypeVar

import numpy as np

from damero.backends import memory
from damero.backends.workers import run_parallel
from damero.knight.counting.sweep.turns import DIGIT_BITS, LOWER_BITS, Turn
from damero.model.budget import Budget
from damero.model.cell import Array

T = TypeVar("T")

_CACHED_PATTERNS = 2**15  # with more, preparing a stage costs little beside counting it
_CACHED_STAGES = 32  # the stages repeat every two rows
_TASK_PATTERNS = 2**17  # looked at by one task, so that they stay in the processor's cache
_LARGE_PATTERNS = 2**19
_CHECKED_BYTES = 32 * memory.MEGABYTE  # of patterns, between two looks at the free memory
_GROWTH = 6  # a turn's work takes at most about so many times the memory of its patterns


def live(turns: list[Turn], if_large: Callable[[], None], budget: Budget) -> list[Array]:
    """A sorted list for each table: one before the first turn, and one after every turn.

    Lists that are equal are the same array, so the middle of a long board takes no memory.
    `if_large` is called whenever a list shows that the count is a large one.
    """
    sweeper = _Sweeper(if_large, budget)
    no_frontier = np.zeros(1, np.int64)
    lists = [no_frontier] * (len(turns) + 1)

    ahead, behind = 0, len(turns)  # the last table that each sweep has reached
    while ahead + 1 < behind:
        if len(lists[ahead]) <= len(lists[behind]):
            lists[ahead + 1] = sweeper.step(_after, turns[ahead], lists[ahead])
            ahead += 1
        else:
            lists[behind - 1] = sweeper.step(_before, turns[behind - 1], lists[behind])
            behind -= 1

    for time in range(ahead, len(turns)):
        lists[time + 1] = sweeper.step(_after, turns[time], lists[time], lists[time + 1])
    for time in range(ahead, -1, -1):
        lists[time] = sweeper.step(_before, turns[time], lists[time + 1], lists[time])
    return lists


class _Sweeper:
    """Steps from one list of patterns to the next, and caches the steps that a board repeats."""

    def __init__(self, if_large: Callable[[], None], budget: Budget) -> None:
        self._if_large = if_large
        self._unchecked_bytes = 0
        self._budget = budget
        self._known: dict[tuple[int, int], list[Array]] = {}  # by their length and their sum
        self._results: dict[tuple[object, ...], Array] = {}

    def step(
        self,
        neighbouring: Callable[[Turn, Array, Budget], Array],
        turn: Turn,
        patterns: Array,
        among: Array | None = None,
    ) -> Array:
        """The patterns `_after` or `_before` these, or those of them that are `among` others."""
        self._budget.check()
        key = neighbouring, turn, id(patterns), id(among)
        if key not in self._results:
            self._require_room(patterns)
            found = neighbouring(turn, patterns, self._budget)
            if among is not None:
                found = _in_both(found, among)
            self._results[key] = self._interned(found)
        return self._results[key]

    def _require_room(self, patterns: Array) -> None:
        if len(patterns) > _LARGE_PATTERNS:
            self._if_large()
        self._unchecked_bytes += patterns.nbytes
        if self._unchecked_bytes > _CHECKED_BYTES:
            memory.require(_GROWTH * self._unchecked_bytes)
            self._unchecked_bytes = 0

    def _interned(self, patterns: Array) -> Array:
        alike = self._known.setdefault((len(patterns), int(patterns.sum())), [])
        for known in alike:
            if np.array_equal(known, patterns):
                return known
        alike.append(patterns)
        return patterns


def _after(turn: Turn, patterns: Array, budget: Budget) -> Array:
    """The patterns that a turn can make of these."""

    def unless_closed_early(found: Array) -> Array:
        return found.compress(((found & LOWER_BITS) != 0) | (found == turn.finished))

    changes = [choice.change for choice in turn.choices]
    return _changed(turn.widened(patterns), changes, 1 << turn.top, unless_closed_early, budget)


def _before(turn: Turn, patterns: Array, budget: Budget) -> Array:
    """The patterns of which a turn can make these."""

    def if_possible(found: Array) -> Array:
        return turn.narrowed(found.compress((found & turn.too_many) == 0))

    changes = [-choice.change for choice in turn.choices]
    return _changed(patterns, changes, 1 << (turn.top + DIGIT_BITS), if_possible, budget)


def _changed(
    patterns: Array, changes: list[int], limit: int, keep: Callable[[Array], Array], budget: Budget
) -> Array:
    """Every pattern plus every change, if that is a pattern below the limit, and is kept."""
    if not changes:
        return patterns[:0]

    def between(low: int, high: int) -> Array:
        sums = []
        for change in changes:
            first, last = patterns.searchsorted([low - change, high - change])
            sums.append(patterns[first:last] + change)
        found = np.concatenate(sums)
        # A link more than two, or one fewer than none, leaves a digit 3.
        found = found.compress((found & (found >> 1) & LOWER_BITS) == 0)
        found.sort()
        is_new = np.ones(len(found), bool)
        is_new[1:] = found[1:] != found[:-1]
        return keep(found.compress(is_new))

    # A sample of the sums shows where to cut them into tasks of about the same size.
    stride = _TASK_PATTERNS // len(changes)
    sample = np.add.outer(patterns[stride::stride], np.array(changes, np.int64)).ravel()
    sample = np.sort(sample[(sample >= 0) & (sample < limit)])
    cuts = [0, *sample[len(changes) :: len(changes)].tolist(), limit]
    return np.concatenate(
        run_parallel([partial(between, *pair) for pair in pairwise(cuts)], budget)
    )


def _in_both(some: Array, others: Array) -> Array:
    merged = np.concatenate([some, others])
    merged.sort(kind="stable")  # which sees the two sorted runs, and only merges them
    return merged[1:].compress(merged[1:] == merged[:-1])


@dataclass(frozen=True, eq=False)
class Stage:
    """A turn, with the live patterns before and after it."""

    turn: Turn
    before: Array
    after: Array

    @property
    def is_small(self) -> bool:
        return len(self.after) <= _CACHED_PATTERNS


def stages(turns: list[Turn], patterns: list[Array]) -> list[Stage]:
    """Pair each turn with its patterns. Equal stages, as on a long board, are one object."""
    known: dict[tuple[Turn, int, int], Stage] = {}
    found = []
    for turn, before, after in zip(turns, patterns[:-1], patterns[1:], strict=True):
        found.append(known.setdefault((turn, id(before), id(after)), Stage(turn, before, after)))
    return found


def cached_for_small_stages(prepare: Callable[..., T]) -> Callable[..., T]:
    """Wrap a function of a stage so that it keeps its results for the latest small stages."""
    cached = lru_cache(_CACHED_STAGES)(prepare)

    def prepared(stage: Stage, *more: Any) -> T:
        return cached(stage, *more) if stage.is_small else prepare(stage, *more)

    return prepared
