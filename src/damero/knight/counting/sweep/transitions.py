"""Which pattern of one table leads to which of the next, and by which map of their pairings.

A transition lays a bridge of one or two links between two cells. Its *kind* is a small integer
that holds all that its map depends on: the number of ends, and for each of the two cells whether
it is an end and how many ends come before it.
"""

from typing import NamedTuple

import numpy as np

from damero.knight.counting.sweep import pairings
from damero.knight.counting.sweep.turns import LOWER_BITS, Choice, Turn, ends_of
from damero.model.budget import Budget
from damero.model.cell import Array

_END_COUNTS = pairings.MOST_ENDS + 1
_CELL_SHAPE = (_END_COUNTS, 2)  # how many ends come before a cell, and whether it is one itself
_KIND_SHAPE = (_END_COUNTS, *_CELL_SHAPE, *_CELL_SHAPE)
KINDS = int(np.prod(_KIND_SHAPE))
UNCHANGED = KINDS - 1  # for a choice that lays no bridge. No bridge can be of this kind
ALL_RANKS = 0  # where the map that changes nothing lies among the `Maps`


class Transitions(NamedTuple):
    """Some transitions, with each pattern given by its place in its table."""

    sources: Array
    targets: Array
    kinds: Array


class TransitionFinder:
    """Finds the transitions from one table's patterns to the next one's."""

    def __init__(self, turn: Turn, before: Array, after: Array) -> None:
        self._after = after
        self._choices = turn.choices
        self._widened = turn.widened(before)

    def earlier_cuts(self, cuts: Array) -> list[Array]:
        """For each choice, the places in the earlier table that match these in the later one.

        A choice keeps patterns in order, so a stretch of targets comes from a stretch of sources.
        """
        bounds = np.append(self._after[cuts[:-1]], self._after[cuts[-1] - 1] + 1)
        return [self._widened.searchsorted(bounds - choice.change) for choice in self._choices]

    def into(self, first: int, last: int) -> Transitions:
        """The transitions to the targets from `first` until `last`, choice by choice."""
        after = self._after[first:last]
        stretches = self.earlier_cuts(np.array([first, last], np.int64))
        sources, targets, kinds = [], [], []
        for choice, (start, stop) in zip(self._choices, stretches, strict=True):
            before = self._widened[start:stop]
            made = before + choice.change
            places = after.searchsorted(made)
            arriving = np.flatnonzero(after.take(places) == made)
            sources.append(arriving + start)
            targets.append(places.take(arriving) + first)
            kinds.append(_kinds(before.take(arriving), choice))
        return Transitions(*map(np.concatenate, (sources, targets, kinds)))


def _kinds(patterns: Array, choice: Choice) -> Array:
    if not choice.bridge:
        return np.full(len(patterns), UNCHANGED, np.int64)
    ends = patterns & LOWER_BITS
    kinds = ends_of(ends).astype(np.int64)
    for shift in choice.bridge:
        from_here_up = ends >> shift
        kinds = kinds * _END_COUNTS + np.bitwise_count(from_here_up >> 1)
        kinds = kinds * 2 + (from_here_up & 1)
    return kinds


class Maps(NamedTuple):
    """The maps of the kinds that a count needs, one after another in one array."""

    ranks: Array
    start_of: Array  # for each kind, where its map begins


def map_entries(kinds: list[int], most_ends: int) -> int:
    """The length that the `Maps` of these kinds have at most."""
    ends = [_unpacked(kind)[0] for kind in kinds if kind != UNCHANGED]
    return sum(map(pairings.how_many, [most_ends, *ends]))


def maps_of(kinds: list[int], most_ends: int, budget: Budget) -> Maps:
    ranks = np.empty(map_entries(kinds, most_ends), np.int32)
    filled = pairings.how_many(most_ends)
    ranks[:filled] = np.arange(filled, dtype=np.int32)
    start_of = np.full(KINDS, ALL_RANKS, np.int64)
    maker = pairings.MapMaker()
    for kind in kinds:
        budget.check()
        made = None if kind == UNCHANGED else _map_of(kind, maker)
        if made is not None:
            start_of[kind] = filled
            ranks[filled : filled + len(made)] = made
            filled += len(made)
    return Maps(ranks, start_of)


def _unpacked(kind: int) -> tuple[int, ...]:
    return tuple(map(int, np.unravel_index(kind, _KIND_SHAPE)))


def _map_of(kind: int, maker: pairings.MapMaker) -> Array | None:
    """The map of a kind, or None if every pairing keeps its rank."""
    ends, first, first_is_end, second, second_is_end = _unpacked(kind)
    if first_is_end and second_is_end:
        if ends == 2:  # only a whole tour has a live pattern with no ends
            return None
        return maker.joined(ends, first, second)
    if not first_is_end and not second_is_end:
        return maker.inserted(ends + 2, first, second + 1)
    old, new = (first, second - 1) if first_is_end else (second, first)
    return None if old == new else maker.moved(ends, old, new)
