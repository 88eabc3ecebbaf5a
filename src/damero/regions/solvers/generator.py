"""Make a puzzle with one solution, at a level.

Regions that are drawn at random almost never give one solution. So a puzzle starts as its queens
alone, and one cell at a time is handed to a region beside it, if the level's rules can still rule
that cell out. Fewer cells are never harder, so at a dead end some are given back,
as in a large neighbourhood search.
"""

from collections.abc import Sequence
from random import Random
from typing import TypeAlias

from damero.model.budget import Budget
from damero.regions.region_map import RegionMap
from damero.solving.deduction import levels
from damero.solving.deduction.units import Units, members

_Offer: TypeAlias = tuple[int, int]  # a region, and a free cell beside it

SIDES = range(5, 15)
_LARGEST_SHARE = 3  # no region has over a third of the board
_MOST_SINGLES = 1
_LEAST_SPREAD = 2  # the largest region is so many times the smallest, or more
_GROWTH_RANGE = 6  # the fastest region grows so many times as fast as the slowest can
_COMPACTNESS = 3  # a cell is so many times likelier for each side that it shares with the region
_SINGLE_WEIGHT = 1000  # a region of one cell grows first, while there is room
_NO_REGION = -1

# The local search's constants were tuned by timing.
_PATIENCE = 30  # setbacks without progress, before a fresh start
_RADII = (1, 1, 2)  # how far round a spot the cells are given back
_AT_A_SMALL_REGION, _AT_A_SECOND_SOLUTION = 0.3, 0.5  # the probability of each kind of spot


def puzzle(side: int, level: str, rng: Random, budget: Budget) -> RegionMap:
    """A new map with exactly one solution, which needs just the rules of this level."""
    while True:
        draft = _Draft(side, level, rng, budget)
        if draft.finish():
            regions = RegionMap.of(draft.owners)
            if regions.clear_colours is not None:
                return regions


def _queens(side: int, rng: Random) -> list[int]:
    """A queen's cell in each row, no two in one column or touching."""
    while True:
        cols = rng.sample(range(side), side)
        if all(abs(cols[row] - cols[row - 1]) > 1 for row in range(1, side)):
            return [row * side + col for row, col in enumerate(cols)]


def _neighbours(side: int, cell: int) -> list[int]:
    row, col = divmod(cell, side)
    round_it = ((row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col))
    return [row * side + col for row, col in round_it if 0 <= row < side and 0 <= col < side]


class _Draft:
    """A puzzle with some cells in no region yet. The level's rules always solve the other cells."""

    def __init__(self, side: int, level: str, rng: Random, budget: Budget) -> None:
        self._side, self._level, self._rng, self._budget = side, level, rng, budget
        self._queens = _queens(side, rng)
        self._neighbours = [_neighbours(side, cell) for cell in range(side * side)]
        self._growth_rates = [_GROWTH_RANGE ** rng.random() for _ in range(side)]
        self._solution = sum(1 << queen for queen in self._queens)
        self._set_regions([1 << queen for queen in self._queens])

    def finish(self) -> bool:
        """Give cells back and grow again, undoing any change for the worse. False if stuck."""
        self._grow()
        least, patience = self._cost(), _PATIENCE
        while least > 0 and patience > 0:
            kept = self._units.regions
            self._give_back(self._trouble_spot())
            self._grow()
            cost = self._cost()
            patience = _PATIENCE if cost < least else patience - 1
            if cost <= least:
                least = cost
            else:
                self._set_regions(kept)
        return least == 0

    def _set_regions(self, regions: Sequence[int]) -> None:
        self._units = Units.of_regions(regions)
        self.owners = [_NO_REGION] * self._side**2
        for region, cells in enumerate(regions):
            for cell in members(cells):
                self.owners[cell] = region

    def _grow(self) -> None:
        """Hand out cells until no region can take another."""
        refused: set[_Offer] = set()  # more cells never make an offer better
        while offers := self._offers(refused):
            self._budget.check()
            [(region, cell)] = self._rng.choices(list(offers), list(offers.values()))
            larger = self._units.with_cell(region, cell)
            if levels.rules_out(larger, larger.cells, cell, self._level):  # and solve the rest
                self._units, self.owners[cell] = larger, region
            else:
                refused.add((region, cell))

    def _free_cells(self) -> list[int]:
        return [cell for cell, owner in enumerate(self.owners) if owner == _NO_REGION]

    def _offers(self, refused: set[_Offer]) -> dict[_Offer, float]:
        """Each free cell with a region that might take it, and how likely that is to be tried."""
        weights = [self._weight(region) for region in range(self._side)]
        offers: dict[_Offer, float] = {}
        for cell in self._free_cells():
            for neighbour in self._neighbours[cell]:
                region = self.owners[neighbour]
                offer = region, cell
                if region != _NO_REGION and weights[region] > 0 and offer not in refused:
                    offers[offer] = offers.get(offer, weights[region]) * _COMPACTNESS
        return offers

    def _weight(self, region: int) -> float:
        size = self._units.regions[region].bit_count()
        if _LARGEST_SHARE * (size + 1) > len(self.owners):
            return 0
        return _SINGLE_WEIGHT if size == 1 else self._growth_rates[region] / size

    def _cost(self) -> int:
        """How far the draft is from a puzzle. A flaw counts as half a row of free cells."""
        sizes = [region.bit_count() for region in self._units.regions]
        flaws = [
            sizes.count(1) > _MOST_SINGLES,
            max(sizes) < _LEAST_SPREAD * min(sizes),
            levels.is_too_easy(self._units, self._units.cells, self._level),
        ]
        return len(self._free_cells()) + flaws.count(True) * (self._side // 2)

    def _trouble_spot(self) -> int:
        """A free cell, a cell of a second solution that it allows, or a cell of a small region."""
        rng, free = self._rng, self._free_cells()
        if not free or rng.random() < _AT_A_SMALL_REGION:
            smaller = min(rng.sample(self._units.regions, 2), key=int.bit_count)
            return rng.choice(list(members(smaller)))
        cell = rng.choice(free)
        beside = [self.owners[other] for other in self._neighbours[cell] if other not in free]
        if not beside or rng.random() > _AT_A_SECOND_SOLUTION:
            return cell
        larger = self._units.with_cell(rng.choice(beside), cell)
        second = (
            levels.propagate_medium(larger, larger.cells & ~larger.peers[cell]) & ~self._solution
        )
        return rng.choice(list(members(second)) or [cell])

    def _give_back(self, spot: int) -> None:
        """Free the cells round a spot, and those that this cuts off from their queens."""
        row, col = divmod(spot, self._side)
        radius = self._rng.choice(_RADII)
        for cell in range(len(self.owners)):
            its_row, its_col = divmod(cell, self._side)
            if max(abs(its_row - row), abs(its_col - col)) <= radius and cell not in self._queens:
                self.owners[cell] = _NO_REGION
        self._set_regions([self._joined_to(queen) for queen in self._queens])

    def _joined_to(self, queen: int) -> int:
        """The cells of a queen's region that are still connected to her."""
        joined, waiting = 1 << queen, [queen]
        while waiting:
            for cell in self._neighbours[waiting.pop()]:
                if self.owners[cell] == self.owners[queen] and not joined & (1 << cell):
                    joined |= 1 << cell
                    waiting.append(cell)
        return joined
