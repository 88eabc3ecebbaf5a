"""Cut the count of an open square into pieces by the queens on its four edges.

A *frame* is four numbers: the columns of the top and bottom queens, and the rows of the left and
right ones. A queen in a corner is on two edges at once. The eight symmetries of the square turn
frames into one another, so one frame of each symmetric set is counted, and its *weight* is the size
of the set.

This serves the squares that are too small to repay compiling `colours`, and checkpoints of 1.0 and
1.1 on the largest.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import combinations

import numpy as np

from damero.backends.checkpoint import plan_name
from damero.backends.jobs import scattered
from damero.model.cell import Array
from damero.queens.counting.openings import count_boards, with_opening

_BRIEF_SIDE = 19  # each row beyond this gets its queen from the piece, to keep the piece brief
_EDGES = 4


@dataclass(frozen=True)
class EdgeJob:
    """A count whose pieces are each a frame, and on a large square an opening inside it."""

    side: int
    seconds: float

    @property
    def plan(self) -> str:
        return plan_name("EdgeJob", side=self.side)

    @property
    def pieces(self) -> int:
        return int(len(_insides(self.side)) * self._radix**self._depth)

    @property
    def _depth(self) -> int:
        """The queens in an opening."""
        return max(0, self.side - _BRIEF_SIDE)

    @property
    def _radix(self) -> int:
        """The columns that a queen of an opening may have: all but the two edges."""
        return self.side - 2

    def count(self, run: range, stop: Array) -> int:
        insides = _insides(self.side)
        boards, weights = [], []
        for piece in scattered(run, self.pieces):
            opening, frame = divmod(piece, len(insides))
            *masks, weight = insides[frame].tolist()
            board = with_opening(masks, opening, self._depth, self._radix)
            if board is not None:
                boards.append(board)
                weights.append(weight)
        counts = count_boards(boards, stop)
        return sum(count * weight for count, weight in zip(counts, weights, strict=True))


@cache
def _insides(side: int) -> Array:
    """For each frame to count, the mask of columns that it leaves in each row, then its weight.

    The rows of the frame's own queens are 0. A frame that leaves another row no cell is left out.
    """
    frames, weights = _representatives(side)
    every_row = np.arange(side, dtype=np.int64)
    attacked = np.zeros((len(frames), side), np.int64)
    has_queen = np.zeros((len(frames), side), bool)
    for row, col in _edge_queens(frames.T, side):
        queen = 1 << col[:, None]
        distance = abs(every_row - row[:, None])
        attacked |= queen | (queen << distance) | (queen >> distance)
        has_queen |= distance == 0
    full_row = (1 << side) - 1
    masks = np.where(has_queen, 0, full_row & ~attacked)
    viable = (has_queen | (masks != 0)).all(axis=1)
    return np.asarray(np.column_stack([masks, weights])[viable])


def _representatives(side: int) -> tuple[Array, Array]:
    """One frame of each symmetric set, as an M×4 array, and their weights."""
    # Each frame gets a rank, and the least of a set stands for it. The rank starts with how far
    # the top queen is from the centre, since she prunes the most when she is near it.
    rank_shape = (side,) * (1 + _EDGES)
    ranks = []
    for top, bottom, left, right in _images(_peaceful_frames(side), side):
        off_centre = abs(2 * top - (side - 1))
        ranks.append(np.ravel_multi_index((off_centre, top, bottom, left, right), rank_shape))
    least_ranks, weights = np.unique(np.min(ranks, axis=0), return_counts=True)
    _, *edges = np.unravel_index(least_ranks, rank_shape)
    return np.stack(edges, axis=1, dtype=np.int64), weights  # indices have 32 bits in a browser


def _peaceful_frames(side: int) -> Array:
    """Every frame whose queens do not attack one another, as a 4×M array."""
    frames = np.indices((side,) * _EDGES, np.int64).reshape(_EDGES, -1)
    peaceful = np.ones(frames.shape[1], bool)
    for (row, col), (other_row, other_col) in combinations(_edge_queens(frames, side), 2):
        down, across = row - other_row, col - other_col
        same_queen = (down == 0) & (across == 0)  # in a corner
        apart = (down != 0) & (across != 0) & (abs(down) != abs(across))
        peaceful &= same_queen | apart
    return frames[:, peaceful]


def _edge_queens(frames: Array, side: int) -> list[tuple[Array, Array]]:
    """For 4×M frames, the rows and the columns of the top, bottom, left and right queens."""
    top, bottom, left, right = frames
    first = np.zeros_like(top)
    last = np.full_like(top, side - 1)
    return [(first, top), (last, bottom), (left, first), (right, last)]


def _images(frames: Array, side: int) -> Iterator[tuple[Array, Array, Array, Array]]:
    """What each of the square's eight symmetries makes of 4×M frames."""
    top, bottom, left, right = frames
    last = side - 1
    for _ in range(_EDGES):
        top, bottom, left, right = last - left, last - right, bottom, top  # a quarter turn
        yield top, bottom, left, right
        yield left, right, top, bottom  # transposed
