"""Ways to move a square's rows and columns that keep it magic."""

from random import Random

import numpy as np

from damero.model.cell import Array


def at_random(square: Array, rng: Random) -> Array:
    """The rows and the columns moved alike, which keeps each diagonal's numbers on it."""
    places = _symmetric_shuffle(len(square), rng)
    return square[np.ix_(places, places)]


def turns_and_reflections(squares: Array) -> list[Array]:
    """The eight images of a square, or of each in a stack. The first is the square itself."""
    images = []
    for turned in (squares, squares.swapaxes(-1, -2)):
        for flipped in (turned, turned[..., ::-1, :]):
            images += [flipped, flipped[..., ::-1]]
    return images


def for_pairing(order: int, rng: Random) -> tuple[Array, Array]:
    """An index that moves the rows and the columns, so that a pandiagonal square may be paired.

    At an odd order it rolls the square round, which keeps it pandiagonal. At an even one it
    reverses the later half of the rows and of the columns. Cells half a diagonal apart end up
    opposite, so any associative square is pandiagonal once it is moved back (Planck's method).
    """
    along = np.arange(order, dtype=np.int64)
    if order % 2 == 1:
        rows, cols = (np.roll(along, rng.randrange(order)) for _ in range(2))
    else:
        rows = cols = np.concatenate([along[: order // 2], along[order // 2 :][::-1]])
    return rows[:, np.newaxis], cols


def associative_at_random(square: Array, rng: Random) -> Array:
    """A random associative square, made from the given one.

    Opposite cells stay opposite, so the rows and the columns may move independently.
    """
    rows = _symmetric_shuffle(len(square), rng)
    cols = _symmetric_shuffle(len(square), rng)
    return square[np.ix_(rows, cols)]


def _symmetric_shuffle(order: int, rng: Random) -> list[int]:
    """The rows, or the columns, in a random sequence in which facing ones still face each other."""
    half = order // 2
    pairs = [(line, order - 1 - line) for line in rng.sample(range(half), half)]
    first_half = [rng.choice(pair) for pair in pairs]
    middle = [half] if order % 2 == 1 else []
    second_half = [order - 1 - line for line in reversed(first_half)]
    return first_half + middle + second_half
