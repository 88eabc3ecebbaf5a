"""Units of one kind that lie within as many of another kind, or within fewer.

Each queen pairs a unit of one kind with a unit of another, so a solution is a perfect matching of
the two kinds. Here a set of units of one kind is the bits of an integer, as a set of cells is.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from damero.regions.units import COLUMNS, REGIONS, ROWS, Units, members

PAIRS_OF_KINDS = ((REGIONS, ROWS), (REGIONS, COLUMNS), (ROWS, COLUMNS))


class Group(NamedTuple):
    """Some units of one kind."""

    kind: int
    numbers: tuple[int, ...]

    def cells(self, units: Units) -> int:
        return sum(units.of_kind[self.kind][number] for number in self.numbers)


class Enclosure(NamedTuple):
    """All the open cells of the inner units lie within the outer ones."""

    inner: Group
    outer: Group

    @property
    def size(self) -> int:
        return len(self.inner.numbers)

    @property
    def is_crowded(self) -> bool:
        """Whether the outer units are too few for the queens, so that there is no solution."""
        return len(self.outer.numbers) < self.size

    def rest(self, units: Units) -> int:
        """The cells that it rules out: those of the outer units that are not in the inner ones."""
        return self.outer.cells(units) & ~self.inner.cells(units)


def enclosures(units: Units, open_cells: int, inner: int, outer: int) -> list[Enclosure]:
    """The least enclosures that rule out an open cell; or else one that is crowded.

    Any other of these two kinds is made up of those that are given, and rules out no more.
    """
    meets = _meetings(units, open_cells, inner, outer)
    owners: dict[int, int] = {}  # for each outer unit, as a set of one, its inner unit

    def enclosure(inners: Iterable[int], outers: int) -> Enclosure:
        return Enclosure(Group(inner, tuple(sorted(inners))), Group(outer, tuple(members(outers))))

    def owners_of(outers: int) -> list[int]:
        return [unit for other, unit in owners.items() if other & outers]

    if unmatched := _match(meets, owners):
        unit, tried = unmatched
        return [enclosure([unit, *owners_of(tried)], tried)]
    leads = {other: meets[unit] for other, unit in owners.items()}
    return [
        enclosure(owners_of(within), within)
        for within in _closures(leads)
        if any(met & within for other, met in leads.items() if not other & within)
    ]


def each_way(units: Units, open_cells: int) -> Iterator[Enclosure]:
    """The enclosures of each kind within each other kind, those of regions first."""
    for one, other in PAIRS_OF_KINDS:
        yield from enclosures(units, open_cells, one, other)
        yield from enclosures(units, open_cells, other, one)


def each_unit(units: Units) -> Iterator[tuple[int, int, int]]:
    """Each unit's kind, number and cells, in the order in which a player looks at them."""
    for kind in (REGIONS, ROWS, COLUMNS):
        for number, cells in enumerate(units.of_kind[kind]):
            yield kind, number, cells


def shut_unit(units: Units, open_cells: int) -> Enclosure | None:
    """A unit that has no open cell. It lies within no others at all, and so is crowded."""
    for kind, number, cells in each_unit(units):
        if not cells & open_cells:
            return Enclosure(Group(kind, (number,)), Group(kind, ()))
    return None


def least_crowd(units: Units, open_cells: int) -> Enclosure | None:
    """The smallest of the crowded enclosures that the matchings come upon, if there is any."""
    if shut := shut_unit(units, open_cells):
        return shut
    crowded = [found for found in each_way(units, open_cells) if found.is_crowded]
    return min(crowded, key=lambda found: found.size, default=None)


def _meetings(units: Units, open_cells: int, inner: int, outer: int) -> dict[int, int]:
    """For each inner unit that has a choice, the outer units in which it has an open cell."""
    outers = [(1 << place, other) for place, other in enumerate(units.of_kind[outer])]
    meets = {}
    for number, unit in enumerate(units.of_kind[inner]):
        cells = unit & open_cells
        if cells.bit_count() == 1 and not units.rivals[cells.bit_length() - 1] & open_cells:
            continue
        met = 0
        for as_a_set, other in outers:
            if cells & other:
                met |= as_a_set
        meets[number] = met
    return meets


def _match(meets: dict[int, int], owners: dict[int, int]) -> tuple[int, int] | None:
    """Fill in the owners; or give an inner unit that finds no room, and the outer ones it tried."""
    taken = tried = 0

    def seat(unit: int) -> bool:
        nonlocal taken, tried
        if free := meets[unit] & ~taken:
            other = free & -free
            owners[other] = unit
            taken |= other
            return True
        while untried := meets[unit] & ~tried:
            other = untried & -untried
            tried |= other
            if seat(owners[other]):
                owners[other] = unit
                return True
        return False

    for unit in meets:
        tried = 0
        if not seat(unit):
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
