"""Cut the count of any board into pieces, by the rows that it uses and its first few queens."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import comb

import numpy as np

from damero.core.cell import Array
from damero.engines.checkpoint import plan_name
from damero.engines.jobs import scattered
from damero.engines.optional import imported


def opened(masks: Sequence[int], number: int, depth: int, radix: int) -> list[int] | None:
    """The masks with one column left in each of the first rows, picked by the digits of `number`.

    Rows whose mask is 0 take no queen. None if the digits name no such columns.
    """
    narrowed, cols, left, right = [], 0, 0, 0
    for mask in masks:
        if mask and depth:
            (number, digit), depth = divmod(number, radix), depth - 1
            mask &= ~(cols | left | right)
            for _ in range(digit):
                mask &= mask - 1
            if not mask:
                return None
            mask &= -mask
            cols, left, right = cols | mask, left | mask, right | mask
        narrowed.append(mask)
        left, right = left << 1, right >> 1
    return narrowed


def weighted_total(
    boards: Sequence[Sequence[int] | None], weights: Sequence[int], stop: Array
) -> int:
    real = [(board, weight) for board, weight in zip(boards, weights, strict=True) if board]
    if not real:
        return 0
    masks = np.array([board for board, _ in real], np.int64)
    counts = imported("damero.puzzles.queens.pools").count_each(masks, stop).tolist()
    return sum(count * weight for count, (_, weight) in zip(counts, real, strict=True))


@dataclass(frozen=True)
class RowsJob:
    """A piece is a choice of `wanted` rows and an opening in them. `masks` has each row's cells."""

    masks: tuple[int, ...]
    wanted: int
    depth: int

    @property
    def plan(self) -> str:
        return plan_name("RowsJob", masks=self.masks, wanted=self.wanted, depth=self.depth)

    @property
    def _choices(self) -> int:
        return comb(sum(map(bool, self.masks)), self.wanted)

    @property
    def _radix(self) -> int:
        return max(mask.bit_count() for mask in self.masks)

    @property
    def pieces(self) -> int:
        return int(self._choices * self._radix**self.depth)

    def count(self, run: range, stop: Array) -> int:
        choices, radix, boards = self._choices, self._radix, []
        for piece in scattered(run, self.pieces):
            opening, choice = divmod(piece, choices)
            boards.append(
                opened(chosen(self.masks, self.wanted, choice), opening, self.depth, radix)
            )
        return weighted_total(boards, [1] * len(boards), stop)


def chosen(masks: Sequence[int], wanted: int, choice: int) -> list[int]:
    """The masks with all but `wanted` rows shut, by the combinatorial number system."""
    kept, later = [], sum(map(bool, masks))
    for mask in masks:
        later -= bool(mask)
        take = bool(mask) and choice >= comb(later, wanted)
        if take:
            choice, wanted = choice - comb(later, wanted), wanted - 1
        kept.append(mask * take)
    return kept
