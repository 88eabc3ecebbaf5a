"""A puzzle's regions, and what they are called."""

from collections.abc import Sequence
from functools import cache, cached_property
from string import ascii_uppercase

import numpy as np

from damero.model.cell import Array, Cell
from damero.model.notes import Note, named_lines, with_and
from damero.regions import colours
from damero.regions.colours import Colour
from damero.solving.deduction.units import REGIONS, Group, Units


@cache
def cells_of(side: int) -> list[Cell]:
    """The cells of a square board, in reading order."""
    return [Cell(row, col) for row in range(side) for col in range(side)]


@cache
def _side_by_side(side: int) -> list[tuple[int, int]]:
    across = [(cell, cell + 1) for cell in range(side * side) if (cell + 1) % side > 0]
    return [*across, *((cell, cell + side) for cell in range(side * (side - 1)))]


class RegionMap:
    """A square board that is divided into as many regions as it has rows."""

    def __init__(
        self, owners: Sequence[int], tags: Sequence[str] = (), own: Sequence[Colour] = ()
    ) -> None:
        """Make a map from each cell's region, in reading order and numbered as they first appear.

        A user may have given the regions their `tags`, or their `own` colours.
        """
        self.owners = owners
        self.side = max(owners) + 1
        self.numbers: Array = np.array(owners, np.int64).reshape(self.side, self.side)
        self.units = Units.of(self.numbers)
        self.tags = tags or self._usual_tags()
        self.own_tags = () if list(self.tags) == list(self._usual_tags()) else tags
        self.own_colours = own

    @classmethod
    def of(cls, owners: Sequence[object]) -> "RegionMap":
        """The map of cells that are numbered in any way."""
        number_of = {owner: number for number, owner in enumerate(dict.fromkeys(owners))}
        return cls([number_of[owner] for owner in owners])

    def _usual_tags(self) -> Sequence[str]:
        if self.side <= len(ascii_uppercase):
            return ascii_uppercase[: self.side]
        return [str(region + 1) for region in range(self.side)]

    @cached_property
    def borders(self) -> list[tuple[int, int]]:
        """Each two cells that share a side and are of different regions."""
        owners = self.owners
        return [pair for pair in _side_by_side(self.side) if owners[pair[0]] != owners[pair[1]]]

    @cached_property
    def _neighbours(self) -> list[set[int]]:
        neighbours: list[set[int]] = [set() for _ in range(self.side)]
        for one, other in self.borders:
            neighbours[self.owners[one]].add(self.owners[other])
            neighbours[self.owners[other]].add(self.owners[one])
        return neighbours

    @cached_property
    def clear_colours(self) -> Sequence[Colour] | None:
        """The user's own colours, or else ones that keep the regions apart, if there are such."""
        return self.own_colours or colours.distinct_colouring(self._neighbours)

    @cached_property
    def colours(self) -> Sequence[Colour]:
        return self.clear_colours or colours.greedy_colouring(self._neighbours)

    def colour_names(self, regions: Sequence[int]) -> object:
        """Some regions' names, such as "green (A) and blue (C)". The tags serve without colour."""
        names = [
            Note("colour-and-tag", colour=self.colours[region].in_words, tag=self.tags[region])
            for region in regions
        ]
        return with_and(names)

    def name_of(self, region: int) -> Note:
        return self.in_words(Group(REGIONS, (region,)))

    def in_words(self, group: Group) -> Note:
        """The name of some units, such as "rows 3 and 4", or "the green (A) region"."""
        if group.kind != REGIONS:
            return named_lines(group.kind, group.numbers)
        key = "the-region" if len(group.numbers) == 1 else "the-region.several"
        return Note(key, colours=self.colour_names(group.numbers))
