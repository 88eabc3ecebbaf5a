"""N queens on an N×N board by formula, for every N but 2 and 3."""

import numpy as np

from damero.model.cell import Array


def covers(side: int) -> bool:
    """Whether `staircases` gives a placement on a square of this side."""
    return side not in (2, 3)


def staircases(side: int) -> Array:
    """A queen in each row, as two staircases of knight's moves: the odd columns, then the even.

    They would share a diagonal when the side leaves 2 or 3 on division by 6, and then a few
    queens change places.
    """
    odd = np.arange(1, side, 2, dtype=np.int64)
    even = np.arange(0, side, 2, dtype=np.int64)
    stairs: list[Array]
    if side % 6 == 2:  # columns 0 and 2 change places, and 4 goes last
        stairs = [odd, even[[1, 0]], even[3:], even[2:3]]
    elif side % 6 == 3:  # column 1 goes after the other odd ones, and 0 and 2 go last
        stairs = [odd[1:], odd[:1], even[2:], even[:2]]
    else:
        stairs = [odd, even]
    queens = np.empty((side, 2), np.int64)
    queens[:, 0] = np.arange(side, dtype=np.int64)
    np.concatenate(stairs, out=queens[:, 1])
    return queens
