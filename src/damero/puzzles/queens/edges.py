"""Cut the count of an open square into pieces by the queens on its four edges.

The eight symmetries of the square permute these edge positions, so one of each symmetric set is
counted and weighted by the size of the set.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np

from damero.core.cell import Array
from damero.engines.checkpoint import plan_name
from damero.engines.jobs import scattered
from damero.puzzles.queens.openings import opened, weighted_total

_BRIEF_SIDE = 19  # each row beyond this gets its queen from the piece, to keep the piece brief


@dataclass(frozen=True)
class EdgeJob:
    side: int

    @property
    def plan(self) -> str:
        return plan_name("EdgeJob", side=self.side)

    @property
    def _depth(self) -> int:
        return max(0, self.side - _BRIEF_SIDE)

    @property
    def pieces(self) -> int:
        return int(len(_insides(self.side)) * (self.side - 2) ** self._depth)

    def count(self, run: range, stop: Array) -> int:
        insides, boards, weights = _insides(self.side), [], []
        for piece in scattered(run, self.pieces):
            opening, inside = divmod(piece, len(insides))
            *masks, weight = insides[inside].tolist()
            boards.append(opened(masks, opening, self._depth, self.side - 2))
            weights.append(weight)
        return weighted_total(boards, weights, stop)


@cache
def _insides(side: int) -> Array:
    """For each set of edge queens, the columns that they leave in each row, and then its weight."""
    edges, weights = _representatives(side)
    attacked, pinned = np.zeros((len(edges), side), np.int64), np.zeros((len(edges), side), bool)
    for row, col in zip(*_cells(edges.T, side), strict=True):
        queen, distance = 1 << col[:, None], abs(np.arange(side, dtype=np.int64) - row[:, None])
        attacked |= queen | queen << distance | queen >> distance
        pinned |= distance == 0
    allowed = np.where(pinned, 0, ~attacked & (2**side - 1))
    return np.asarray(np.column_stack([allowed, weights])[(pinned | (allowed != 0)).all(axis=1)])


def _cells(edges: Array, side: int) -> tuple[list[Array], list[Array]]:
    """The rows and the columns of the queens on the top, bottom, left and right edges."""
    top, bottom, left, right = edges
    first, last = np.zeros_like(top), np.full_like(top, side - 1)
    return [first, last, left, right], [top, bottom, first, last]


def _representatives(side: int) -> tuple[Array, Array]:
    edges = np.indices((side,) * 4, np.int64).reshape(4, -1)
    rows, cols = _cells(edges, side)
    legal = np.ones(edges.shape[1], bool)
    for a in range(4):
        for b in range(a):
            down, across = rows[a] - rows[b], cols[a] - cols[b]
            same_queen = (down == 0) & (across == 0)  # in a corner, on two edges at once
            legal &= same_queen | ((down != 0) & (across != 0) & (abs(down) != abs(across)))
    top, bottom, left, right = edges = edges[:, legal]
    names = []
    for _ in range(2):
        for _ in range(4):
            top, bottom, left, right = side - 1 - left, side - 1 - right, bottom, top  # turn
            # The least name has its top queen nearest the centre, where it prunes the most.
            name = abs(2 * top - side + 1), top, bottom, left, right
            names.append(np.ravel_multi_index(name, (side,) * 5))
        top, bottom, left, right = left, right, top, bottom  # reflect
    least, weights = np.unique(np.min(names, axis=0), return_counts=True)
    return np.stack(np.unravel_index(least, (side,) * 5)[1:], axis=1), weights
