"""What a turn does to the pairings of a pattern's ends.

The ends are numbered from 0, in the order in which they will retire. The pairings of k ends are
*ranked* in k − 1 runs, by the mate of end 0. Within a run, they are ranked as pairings of the
other k − 2 ends. So with four ends, the ranks 0, 1 and 2 are 01 23, 02 13 and 03 12.

A *map* has, for each rank before a turn, the rank after it. Each is made run by run, from maps of
two ends fewer.
"""

from collections.abc import Callable
from functools import cache
from math import prod

import numpy as np

from damero.model.cell import Array

MOST_ENDS = 20  # the ranks of their pairings fit an int32
CLOSED = -(2**30)  # in a map: the path became a cycle. It stays negative when a rank is added


@cache
def how_many(ends: int) -> int:
    """The number of pairings of so many ends."""
    return prod(range(1, ends, 2))


def _all_ranks(ends: int) -> Array:
    return np.arange(how_many(ends), dtype=np.int32)


def _run_of(mate: int, ends: int) -> int:
    """The first rank at which end 0 has this mate."""
    return (mate - 1) * how_many(ends - 2)


def _without(end: int, *gone: int) -> int:
    """The number of an end, once some others are gone."""
    return end - sum(1 for other in gone if other < end)


def _making_room(end: int, *new: int) -> int:
    """The number of an end, once others have come in with these numbers, lowest first."""
    for other in new:
        if end >= other:
            end += 1
    return end


class MapMaker:
    """Makes maps, and keeps the smaller ones that they are made from."""

    def __init__(self) -> None:
        self._made: dict[tuple[object, ...], Array] = {}

    def _part(self, make: Callable[[int, int, int], Array], *arguments: int) -> Array:
        key = make.__name__, *arguments
        if key not in self._made:
            self._made[key] = make(*arguments)
        return self._made[key]

    def inserted(self, ends: int, one: int, other: int) -> Array:
        """The map for a new path, whose ends are `one` < `other` of the `ends` that result."""
        if one == 0:
            return _run_of(other, ends) + _all_ranks(ends - 2)
        runs = []
        for old_mate in range(1, ends - 2):
            mate = _making_room(old_mate, one, other)
            rest = ends - 2, _without(one, 0, mate), _without(other, 0, mate)
            runs.append(_run_of(mate, ends) + self._part(self.inserted, *rest))
        return np.concatenate(runs)

    def moved(self, ends: int, old: int, new: int) -> Array:
        """The map for a path that grows, so that its end `old` becomes number `new`."""
        if old == new:
            return _all_ranks(ends)
        if new == 0:
            ranks = np.empty(how_many(ends), np.int32)
            ranks[self.moved(ends, 0, old)] = _all_ranks(ends)  # the opposite move, undone
            return ranks
        runs = []
        for old_mate in range(1, ends):
            mate = _making_room(_without(old_mate, old), new)
            if old == 0:  # the others keep their order, and this path comes in among them
                runs.append(self._part(self.inserted, ends, min(mate, new), max(mate, new)))
            elif old_mate == old:
                runs.append(_run_of(new, ends) + _all_ranks(ends - 2))
            else:
                rest = ends - 2, _without(old, 0, old_mate), _without(new, 0, mate)
                runs.append(_run_of(mate, ends) + self._part(self.moved, *rest))
        return np.concatenate(runs)

    def joined(self, ends: int, one: int, other: int) -> Array:
        """The map for joining the ends `one` < `other`, whose mates become each other's."""
        runs = []
        for mate in range(1, ends):
            if (one, other) == (0, mate):
                runs.append(np.full(how_many(ends - 2), CLOSED, np.int32))
            elif one == 0:  # the mate of end 0 takes the place of `other` on its path
                rest = ends - 2, _without(other, 0, mate), _without(mate, 0, other)
                runs.append(self._part(self.moved, *rest))
            elif mate in (one, other):  # end 0 takes the place of the one that is not its mate
                far = other if mate == one else one
                runs.append(self._part(self.moved, ends - 2, _without(far, 0, mate), 0))
            else:
                rest = ends - 2, _without(one, 0, mate), _without(other, 0, mate)
                first = _run_of(_without(mate, one, other), ends - 2)
                runs.append(first + self._part(self.joined, *rest))
        return np.concatenate(runs)
