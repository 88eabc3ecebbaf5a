"""What the retirement of each cell can do to a pattern.

A pattern is an integer with a *digit* of two bits for each cell of the frontier, and the next cell
to retire has the highest. A digit is known by its *shift*, the place of its lower bit. Whatever a
turn does to patterns, it keeps them in order, so they can be sorted lists and need no hashing.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from damero.knight.counting.sweep.order import HUB, MOST_FRONTIER, Neighbours
from damero.model.budget import Budget
from damero.model.cell import Array

DIGIT_BITS = 2
FULL = 2  # links
# The lower bit of each digit. A pattern has it set at its ends.
LOWER_BITS = sum(1 << (DIGIT_BITS * digit) for digit in range(MOST_FRONTIER + 1))
NO_PATTERN = -1


class Choice(NamedTuple):
    """One way for the retiring cell to take the links that it lacks."""

    change: int  # added to a widened pattern: it drops the top digit, and gives partners a link
    bridge: tuple[int, ...]  # the shifts of the two cells that the new links run between, if any


class Turn(NamedTuple):
    """One cell's retirement. Its shifts are those of *widened* patterns.

    A widened pattern has a digit for the retiring cell and for each of its neighbours, even one
    that is only now entering the frontier.
    """

    top: int  # the shift of the retiring cell
    entering: tuple[int, ...]  # the shifts of the cells that are new, lowest first
    choices: tuple[Choice, ...]
    too_many: int  # bits that no pattern has beforehand, for want of retired neighbours
    finished: int  # the pattern afterwards of a whole tour, or NO_PATTERN if it is too soon

    def widened(self, patterns: Array) -> Array:
        """The patterns with a digit 0 for each entering cell."""
        for shift in self.entering:
            below = patterns & ((1 << shift) - 1)
            patterns = ((patterns - below) << DIGIT_BITS) | below
        return patterns

    def narrowed(self, patterns: Array) -> Array:
        """The reverse of `widened`."""
        for shift in reversed(self.entering):
            below = patterns & ((1 << shift) - 1)
            patterns = ((patterns - below) >> DIGIT_BITS) | below
        return patterns


def ends_of(patterns: Array) -> Array:
    """How many ends each pattern has."""
    return np.asarray(np.bitwise_count(patterns & LOWER_BITS))


def of(near: Neighbours, order: list[int], at_hub: set[int], budget: Budget) -> list[Turn]:
    """The turn of each cell in the order. The cells `at_hub` must take a link to the hub."""
    time_of = {cell: time for time, cell in enumerate(order)}
    turns = []
    for time, (partners, frontier) in enumerate(frontiers(near, order)):
        budget.check()
        lowest_first = list(frontier)
        most_links = tuple(min(FULL, retired) for retired in frontier.values())
        digits = tuple(sorted(map(lowest_first.index, partners), reverse=True))
        required = lowest_first.index(time_of[HUB]) if order[time] in at_hub else None
        all_have_entered = time + len(lowest_first) == len(order)
        turns.append(_turn(most_links, digits, required, all_have_entered))
    return turns


def frontiers(near: Neighbours, order: list[int]) -> Iterator[tuple[list[int], dict[int, int]]]:
    """For each turn: the cell's partners, and how many retired neighbours each digit's cell has.

    A cell is known here by the time of its own turn, and the lowest digit comes first.
    """
    time_of = {cell: time for time, cell in enumerate(order)}
    retired_neighbours: dict[int, int] = {}
    for time, cell in enumerate(order):
        partners = [time_of[other] for other in near[cell] if time_of[other] > time]
        lowest_first = sorted({time, *partners, *retired_neighbours}, reverse=True)
        yield partners, {other: retired_neighbours.get(other, 0) for other in lowest_first}
        retired_neighbours.pop(time, None)
        for partner in partners:
            retired_neighbours[partner] = retired_neighbours.get(partner, 0) + 1


@cache  # a long board has the same few turns again and again
def _turn(
    most_links: tuple[int, ...], partners: tuple[int, ...], required: int | None, may_finish: bool
) -> Turn:
    """A turn, from the most links that each digit can show, and the digits of the partners."""
    shifts = range(0, DIGIT_BITS * len(most_links), DIGIT_BITS)
    top = shifts[-1]
    entering = tuple(shift for shift, most in zip(shifts, most_links, strict=True) if most == 0)
    beyond = {0: 0b11, 1: 0b10, FULL: 0}  # the bits of a digit that show more links than so many
    too_many = sum(beyond[most] << shift for shift, most in zip(shifts, most_links, strict=True))

    choices = []
    for links in range(most_links[-1] + 1):
        for taken in combinations(partners, FULL - links):
            if required is not None and required not in taken:
                continue
            bridge = [shifts[digit] for digit in taken]
            change = sum(1 << shift for shift in bridge) - (links << top)
            if links == 1:  # the cell is an end itself, and its one new link is the whole bridge
                bridge.insert(0, top)
            choices.append(Choice(change, tuple(bridge)))

    finished = sum(FULL << shift for shift in shifts[:-1]) if may_finish else NO_PATTERN
    return Turn(top, entering, tuple(choices), too_many, finished)
