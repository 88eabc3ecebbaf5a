"""Whether some squares are all that can be made of their numbers."""

from collections.abc import Container, Hashable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from damero.files.read.values import Numbers
from damero.magic import properties, rules
from damero.magic.counting import listing
from damero.magic.inputs import clues as inputs
from damero.magic.inputs.clues import GivenClues
from damero.magic.number_set import Conditions, NumberSet
from damero.model.budget import Budget
from damero.model.cell import Array, as_pairs
from damero.model.notes import Note
from damero.model.scale import Scale

_SEARCHED_PROPERTIES = (rules.PANDIAGONAL, rules.ASSOCIATIVE)  # any others are tested afterwards
_NAMED_ROWS = 10  # of a missing square, in its sentence


class Wanted(NamedTuple):
    """Every magic square with some properties and clues, of the numbers of any of these squares."""

    squares: Sequence[Numbers]
    required: Sequence[str]
    clues: GivenClues | None

    def missing(self, handed_in: Container[Hashable], budget: Budget) -> Note | None:
        """The fault that one of them was not handed in, if so."""
        for held in self._sets():
            for square in self._of(held, budget):
                if inputs.identity(square, held.scale) in handed_in:
                    continue
                sums, is_normal = rules.survey(square)
                has = properties.of(square, sums, is_normal and held.scale.is_whole)
                if set(self.required) <= set(has):
                    return Note("missing-answer", solution=_in_one_line(square, held.scale))
                budget.check()
        return None

    def _sets(self) -> Iterator[NumberSet]:
        """The numbers of each square that is magic. Those of a wrong one are no one's question."""
        known = set()
        for grid, scale, empty in self.squares:
            numbers = inputs.identity(np.sort(grid, axis=None), scale)
            if (
                numbers not in known
                and not len(empty)
                and rules.are_all_magic(grid[np.newaxis], ())
            ):
                known.add(numbers)
                yield NumberSet.of(grid.ravel().tolist(), scale)

    def _of(self, held: NumberSet, budget: Budget) -> Iterator[Array]:
        cells, numbers = as_pairs(()), np.zeros(0, np.int64)
        if self.clues is not None:
            is_in_their_units = held.scale.denominator % self.clues.scale.denominator == 0
            if self.clues.order != held.order or not is_in_their_units:
                return  # which is a fault of each of its squares already
            _, cells, numbers, _ = self.clues.at(held.scale)
        searched = tuple(name for name in _SEARCHED_PROPERTIES if name in self.required)
        batches = listing.batches(Conditions(held, searched), cells, numbers, False, budget)
        if not isinstance(batches, Note):
            yield from (square for batch in batches for square in batch)


def _in_one_line(square: Array, scale: Scale) -> str:
    rows = [" ".join(map(scale.text, row)) for row in square[:_NAMED_ROWS].tolist()]
    return " / ".join(rows if len(square) <= _NAMED_ROWS else [*rows, "…"])
