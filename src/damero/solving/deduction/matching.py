"""Hall's theorem on the units: n units whose open cells lie within n of another kind, or fewer.

Each queen pairs a unit of one kind with a unit of another, so a solution is a perfect bipartite
matching of the two kinds. A set of units is the bits of an integer, as a set of cells is.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from damero.solving.deduction.units import COLUMNS, REGIONS, ROWS, Group, Units, members


class HallSet(NamedTuple):
    """Some inner units whose open cells all lie within some outer units of another kind.

    With as many outer units, the inner ones need them all. With fewer, it is a *Hall violator*.
    """

    inner: Group
    outer: Group

    @classmethod
    def alone(cls, kind: int, number: int) -> "HallSet":
        """One inner unit, and no outer ones."""
        return cls(Group(kind, (number,)), Group(kind, ()))

    @property
    def size(self) -> int:
        return len(self.inner.numbers)

    @property
    def is_violator(self) -> bool:
        """Whether the outer units are too few for the queens, so that there is no solution."""
        return len(self.outer.numbers) < self.size

    def rest(self, units: Units) -> int:
        """The cells that the set rules out: the outer units' cells that are in no inner unit."""
        return self.outer.cells(units) & ~self.inner.cells(units)


def hall_sets(units: Units, open_cells: int, inner: int, outer: int) -> list[HallSet]:
    """The minimal Hall sets that rule out an open cell; or else one violator.

    Any other Hall set of these two kinds is a union of these, and rules out no more.
    """
    adjacent = _adjacency(units, open_cells, inner, outer)
    owners: dict[int, int] = {}  # for each outer unit, as a set of one, its inner unit

    def hall_set(inners: Iterable[int], outers: int) -> HallSet:
        return HallSet(Group(inner, tuple(sorted(inners))), Group(outer, tuple(members(outers))))

    def owners_of(outers: int) -> list[int]:
        return [unit for other, unit in owners.items() if other & outers]

    if unmatched := _match(adjacent, owners):
        unit, tried = unmatched
        return [hall_set([unit, *owners_of(tried)], tried)]
    leads = {other: adjacent[unit] for other, unit in owners.items()}
    return [
        hall_set(owners_of(within), within)
        for within in _closures(leads)
        if any(outers_met & within for other, outers_met in leads.items() if not other & within)
    ]


def every_hall_set(units: Units, open_cells: int) -> Iterator[HallSet]:
    """The Hall sets of each kind of unit within each other kind, starting with the regions."""
    for one, other in units.pairs_of_kinds:
        yield from hall_sets(units, open_cells, one, other)
        yield from hall_sets(units, open_cells, other, one)


def each_unit(units: Units) -> Iterator[tuple[int, int, int]]:
    """Each unit's kind, number and cells, in the order in which a player looks at them."""
    for kind in (REGIONS, ROWS, COLUMNS):
        for number, cells in enumerate(units.of_kind[kind]):
            yield kind, number, cells


def empty_unit(units: Units, open_cells: int) -> HallSet | None:
    """A unit that has no open cell, as a violator with no outer units."""
    for kind, number, cells in each_unit(units):
        if not cells & open_cells:
            return HallSet.alone(kind, number)
    return None


def smallest_violator(units: Units, open_cells: int) -> HallSet | None:
    """The smallest Hall violator that the matchings come upon, or None if there is none."""
    if empty := empty_unit(units, open_cells):
        return empty
    violators = [found for found in every_hall_set(units, open_cells) if found.is_violator]
    return min(violators, key=lambda found: found.size, default=None)


def _adjacency(units: Units, open_cells: int, inner: int, outer: int) -> dict[int, int]:
    """For each inner unit that has a choice, the outer units in which it has an open cell."""
    outers = [(1 << place, other) for place, other in enumerate(units.of_kind[outer])]
    adjacent = {}
    for number, unit in enumerate(units.of_kind[inner]):
        cells = unit & open_cells
        if cells.bit_count() == 1 and not units.peers[cells.bit_length() - 1] & open_cells:
            continue
        outers_met = 0
        for as_a_set, other in outers:
            if cells & other:
                outers_met |= as_a_set
        adjacent[number] = outers_met
    return adjacent


def _match(adjacent: dict[int, int], owners: dict[int, int]) -> tuple[int, int] | None:
    """Match by augmenting paths, and fill in `owners`.

    If an inner unit stays unmatched, return it and the outer units that its search tried.
    """
    taken = tried = 0

    def augment(unit: int) -> bool:
        nonlocal taken, tried
        if free := adjacent[unit] & ~taken:
            other = free & -free
            owners[other] = unit
            taken |= other
            return True
        while untried := adjacent[unit] & ~tried:
            other = untried & -untried
            tried |= other
            if augment(owners[other]):
                owners[other] = unit
                return True
        return False

    for unit in adjacent:
        tried = 0
        if not augment(unit):
            return unit, tried
    return None


def _closures(leads: dict[int, int]) -> Iterable[int]:
    """For each outer unit, those that its owner meets, those that theirs meet, and so on."""
    closures: dict[int, int] = {}
    for start in leads:
        within = waiting = start
        while waiting:
            other = waiting & -waiting
            if other in closures:
                within |= closures[other]
                waiting &= ~closures[other]
            else:
                waiting = (waiting ^ other) | (leads[other] & ~within)
                within |= leads[other]
        closures[start] = within
    return dict.fromkeys(closures.values())
