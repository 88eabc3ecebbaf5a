"""Cut the count of any board into pieces, by the rows that it uses and its first few queens.

A board here is a mask of open columns for each row, and a row whose mask is 0 takes no queen. An
*opening* fixes the queens of the first few rows. So each piece is a narrower board, in which every
row that is left takes a queen, and the vector search in `pools` counts it.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import comb

import numpy as np

from damero.backends.checkpoint import plan_name
from damero.backends.jobs import scattered
from damero.backends.optional import lazy_import
from damero.model.cell import Array


@dataclass(frozen=True)
class RowsJob:
    """A count whose pieces are each a choice of `wanted` rows, and an opening in them."""

    masks: tuple[int, ...]  # the open columns of each row
    wanted: int
    depth: int  # the queens in an opening
    seconds: float

    @property
    def plan(self) -> str:
        return plan_name("RowsJob", masks=self.masks, wanted=self.wanted, depth=self.depth)

    @property
    def pieces(self) -> int:
        return int(choices_of_rows(self.masks, self.wanted) * self._radix**self.depth)

    @property
    def _radix(self) -> int:
        """The most columns that a queen of an opening can have to choose from."""
        return max(mask.bit_count() for mask in self.masks)

    def count(self, run: range, stop: Array) -> int:
        choices = choices_of_rows(self.masks, self.wanted)
        radix = self._radix
        boards = []
        for piece in scattered(run, self.pieces):
            opening, choice = divmod(piece, choices)
            masks = with_rows(self.masks, self.wanted, choice)
            board = with_opening(masks, opening, self.depth, radix)
            if board is not None:
                boards.append(board)
        return sum(count_boards(boards, stop))


def open_row_count(masks: Sequence[int]) -> int:
    return len(masks) - masks.count(0)


def is_open_square(masks: Sequence[int]) -> bool:
    return all(mask == (1 << len(masks)) - 1 for mask in masks)


def open_lines(masks: Sequence[int]) -> tuple[list[int], list[int]]:
    """The rows and the columns that have an open cell."""
    cols = [col for col in range(max(masks).bit_length()) if any((m >> col) & 1 for m in masks)]
    return [row for row, mask in enumerate(masks) if mask], cols


def choices_of_rows(masks: Sequence[int], wanted: int) -> int:
    """The number of ways to choose `wanted` of the open rows."""
    return comb(open_row_count(masks), wanted)


def with_rows(masks: Sequence[int], wanted: int, choice: int) -> list[int]:
    """The board with all but `wanted` rows shut. `choice` is below `choices_of_rows`.

    Choices are numbered so that those which leave a row out come before those which use it.
    """
    kept = [0] * len(masks)
    rows_below = open_row_count(masks)
    for row, mask in enumerate(masks):
        if not mask:
            continue
        rows_below -= 1
        choices_without = comb(rows_below, wanted)
        if choice >= choices_without:
            kept[row] = mask
            choice -= choices_without
            wanted -= 1
    return kept


def with_opening(masks: Sequence[int], opening: int, depth: int, radix: int) -> list[int] | None:
    """The board with one column left in each of its first `depth` open rows.

    Each digit of `opening` in base `radix`, from the lowest, says which of its row's safe columns
    is left. Gives None if a row has too few safe columns for its digit.
    """
    narrowed = list(masks)
    cols = descending = rising = 0
    for row, mask in enumerate(masks):
        if not depth:
            break
        if mask:
            opening, digit = divmod(opening, radix)
            safe = mask & ~(cols | descending | rising)
            if digit >= safe.bit_count():
                return None
            for _ in range(digit):
                safe &= safe - 1  # drop the lowest bit
            queen = safe & -safe  # the lowest that is left
            narrowed[row] = queen
            cols, descending, rising = cols | queen, descending | queen, rising | queen
            depth -= 1
        descending, rising = descending << 1, rising >> 1
    return narrowed


def count_boards(boards: Sequence[Sequence[int]], stop: Array) -> list[int]:
    """For each board, the ways to put a queen in every open row."""
    if not boards:
        return []
    # Only now, as importing it loads the compiler.
    pools = lazy_import("damero.queens.counting.pools")
    counts: list[int] = pools.count_each(np.array(boards, np.int64), stop).tolist()
    return counts
