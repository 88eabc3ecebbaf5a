"""Cut the count of an open square into pieces by the columns that its upper half takes.

Mirroring and swapping the halves leave a quarter of the column sets to count. On an odd side a
piece also fixes the middle row's queen, and transposing halves the work again.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np

from damero.core.cell import Array
from damero.engines.checkpoint import plan_name
from damero.engines.jobs import scattered
from damero.engines.optional import imported

SIDES = range(16, 24)  # on larger boards one piece would take minutes and gigabytes


@dataclass(frozen=True)
class HalvesJob:
    side: int

    @property
    def plan(self) -> str:
        return plan_name("HalvesJob", side=self.side)

    @property
    def pieces(self) -> int:
        return len(_column_sets(self.side)[0]) * (self.side // 2 + 1 if self.side % 2 else 1)

    def count(self, run: range, stop: Array) -> int:
        side, height, (sets, weights) = self.side, self.side // 2, _column_sets(self.side)
        middle, chosen = np.divmod(np.array(scattered(run, self.pieces), np.int64), len(sets))
        columns = np.stack([sets[chosen], sets[chosen] ^ (4**height - 1)], axis=1)
        allowed, weights = columns[:, :, None].repeat(height, axis=2), weights[chosen]
        if side % 2:
            allowed = _around(allowed, middle[:, None, None])
            weights = weights * np.where(middle < height, 4, 1)
        counts = imported("damero.puzzles.queens.join").join_each(allowed, side, stop)
        return sum(c * w for c, w in zip(counts.tolist(), weights.tolist(), strict=True))


def _around(allowed: Array, middle: Array) -> Array:
    """Make room for the middle row's queen, and keep the halves out of her reach."""
    height = allowed.shape[2]
    queen, distance = 1 << middle, np.arange(height, 0, -1, dtype=np.int64)
    allowed = allowed & (queen - 1) | (allowed & -queen) << 1
    # The middle column's queen is nearer the centre than she is, or else in the transpose.
    too_far = np.where(distance >= height - middle, 1 << height, 0)
    return np.asarray(allowed & ~(queen << distance | queen >> distance | too_far))


@cache
def _column_sets(side: int) -> tuple[Array, Array]:
    """One of each symmetric family of column sets, and the size of the family."""
    width = side - side % 2
    sets = np.arange(2 ** (width - 1), dtype=np.int64)  # the other half has the last column
    sets = sets[np.bitwise_count(sets) == width // 2]
    if side % 2:
        return sets, np.full(len(sets), 2, np.int64)
    mirrored = np.sum([(sets >> col & 1) << (width - 1 - col) for col in range(width)], axis=0)
    mirrored = np.minimum(mirrored, mirrored ^ (2**width - 1))
    first = sets <= mirrored
    return sets[first], np.where(sets == mirrored, 2, 4)[first]
