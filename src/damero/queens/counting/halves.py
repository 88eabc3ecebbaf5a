"""The pieces in which checkpoints of 1.0 and 1.1 hold an open square of side 16 to 23.

A piece is the set of columns that the upper half takes, and the lower half takes the others.
Mirroring and swapping the halves leave a quarter of the sets to count, and a piece's *weight* says
how many it stands for.

On an odd side a piece also fixes the queen of the middle row. Mirroring then keeps her left of the
centre instead, and transposing halves the work again.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np

from damero.backends.checkpoint import plan_name
from damero.backends.jobs import scattered
from damero.model.cell import Array
from damero.queens.counting.openings import count_boards

SIDES = range(16, 24)

# Each of these symmetries doubles the weight of a piece whose image is not counted.
_SWAPPED = _MIRRORED = _TRANSPOSED = 2


@dataclass(frozen=True)
class HalvesJob:
    """A count whose pieces are each a set of columns, and on an odd side a middle queen."""

    side: int
    seconds: float

    @property
    def plan(self) -> str:
        return plan_name("HalvesJob", side=self.side)

    @property
    def pieces(self) -> int:
        column_sets, _ = _column_sets(self.side)
        if self._has_middle_row:
            return len(column_sets) * (self.side // 2 + 1)  # her columns, up to the centre
        return len(column_sets)

    @property
    def _has_middle_row(self) -> bool:
        return self.side % 2 == 1

    def count(self, run: range, stop: Array) -> int:
        height = self.side // 2
        column_sets, set_weights = _column_sets(self.side)
        pieces = np.array(scattered(run, self.pieces), np.int64)
        middle_cols, set_numbers = np.divmod(pieces, len(column_sets))
        upper = column_sets[set_numbers]
        lower = _complement(upper, width=2 * height)
        # For each piece and each half, the allowed columns of its rows, from the edge inwards.
        allowed = np.stack([upper, lower], axis=1)[:, :, None].repeat(height, axis=2)
        weights = set_weights[set_numbers]
        if self._has_middle_row:
            allowed = _around_middle_queen(allowed, middle_cols[:, None, None])
            weights = weights * np.where(middle_cols < height, _MIRRORED * _TRANSPOSED, 1)
        is_open = allowed.all(axis=(1, 2))
        middle = np.zeros((len(allowed), self.side % 2), np.int64)
        boards = np.hstack([allowed[:, 0], middle, allowed[:, 1, ::-1]])[is_open]
        counts = zip(count_boards(boards.tolist(), stop), weights[is_open].tolist(), strict=True)
        return sum(count * weight for count, weight in counts)


def _around_middle_queen(allowed: Array, middle_col: Array) -> Array:
    """Make room for the column of the middle row's queen, and keep the halves out of her reach."""
    height = centre = allowed.shape[2]
    queen = 1 << middle_col
    left_of_her = queen - 1
    allowed = (allowed & left_of_her) | ((allowed & ~left_of_her) << 1)
    distance = np.arange(height, 0, -1, dtype=np.int64)  # of each row from the middle one
    attacked = (queen << distance) | (queen >> distance)
    # The middle column's queen must be nearer the centre than she is. If not, it is a transpose.
    too_far = np.where(distance >= centre - middle_col, 1 << centre, 0)
    # If she is next to the centre no queen can be nearer, so there is nothing to search.
    return np.where(middle_col == centre - 1, 0, allowed & ~(attacked | too_far))


@cache
def _column_sets(side: int) -> tuple[Array, Array]:
    """The masks of columns to try for the upper half, and their weights.

    On an odd side they are over the columns that the middle queen leaves.
    """
    height = side // 2
    width = 2 * height
    # Swapping the halves if need be, the lower one has the last column.
    sets = np.arange(1 << (width - 1), dtype=np.int64)
    sets = sets[np.bitwise_count(sets) == height]
    if side % 2 == 1:
        return sets, np.full(len(sets), _SWAPPED, np.int64)
    images = _mirrored(sets, width)
    images = np.minimum(images, _complement(images, width))  # swapped likewise
    weights = np.where(sets == images, _SWAPPED, _SWAPPED * _MIRRORED)
    counted = sets <= images
    return sets[counted], weights[counted]


def _complement(masks: Array, width: int) -> Array:
    return masks ^ ((1 << width) - 1)


def _mirrored(masks: Array, width: int) -> Array:
    mirrored = np.zeros_like(masks)
    for col in range(width):
        has_col = (masks >> col) & 1
        mirrored |= has_col << (width - 1 - col)
    return mirrored
