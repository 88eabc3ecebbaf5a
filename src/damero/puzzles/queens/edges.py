"""Cut the count of an open square into pieces by the queens on its four edges.

The eight symmetries of the square permute these edge positions, so one of each symmetric set is
counted and weighted by the size of the set.
"""

import numpy as np

from damero.core.cell import Array
from damero.engines.jobs import scattered


class EdgeJob:
    def __init__(self, side: int) -> None:
        self.side = side
        self.edges, self.weights = _representatives(side)
        self.pieces = len(self.edges)

    def count(self, run: range, stop: Array) -> int:
        from damero.puzzles.queens.pools import count_each

        chosen = scattered(run, self.pieces)
        rows, cols = _cells(self.edges[chosen].T, self.side)
        lines = np.arange(self.side)
        attacked = np.zeros((len(chosen), self.side), np.int64)
        pinned = np.zeros(attacked.shape, bool)
        for row, col in zip(rows, cols, strict=True):
            queen, distance = 1 << col[:, None], abs(lines - row[:, None])
            attacked |= queen | queen << distance | queen >> distance
            pinned |= distance == 0
        allowed = np.where(pinned, 0, ~attacked & (2**self.side - 1))
        possible = (pinned | (allowed != 0)).all(axis=1)
        counts = count_each.compiled(allowed[possible], stop)
        weights = self.weights[chosen][possible]
        return sum(c * w for c, w in zip(counts.tolist(), weights.tolist(), strict=True))


def _cells(edges: Array, side: int) -> tuple[list[Array], list[Array]]:
    """The rows and the columns of the queens on the top, bottom, left and right edges."""
    top, bottom, left, right = edges
    first, last = np.zeros_like(top), np.full_like(top, side - 1)
    return [first, last, left, right], [top, bottom, first, last]


def _representatives(side: int) -> tuple[Array, Array]:
    edges = np.indices((side,) * 4).reshape(4, -1)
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
