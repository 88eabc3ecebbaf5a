"""Pandiagonal squares, associative too if asked, for odd orders from 5 and multiples of 4.

A square is pandiagonal if its *broken* diagonals, which wrap round the edges, have the constant sum
too. A number less 1 is two digits in base `order`, a high one and a low one. Each digit is laid out
by a rule that balances every line, from a sequence that can be shuffled within the rule's
conditions. A digit's *offset* is the digit less the middle one, so balanced offsets add up to 0.

Wherever `rng` is None nothing is shuffled, and the square is always the same.
"""

from math import gcd
from random import Random

import numpy as np

from damero.magic.constructions.common import by_formula
from damero.model.cell import Array


def build(order: int, associative: bool, rng: Random | None) -> Array:
    """A normal pandiagonal square. If it is to be associative too, the order may not be 4."""
    if order % 2 == 1:
        return _knights_step(order, associative, rng)
    if associative:
        return _ultramagic(order, rng)
    return _most_perfect(order, rng)


def _knights_step(order: int, associative: bool, rng: Random | None) -> Array:
    """A square of odd order, in which the two digits repeat by mirrored knight's moves."""
    high = _odd_digits(order, rng)
    low = _odd_digits(order, rng)
    high_slope, low_slope = _slopes(order, rng)
    down, right = 0, 0
    if rng and not associative:
        if order % 3 != 0:  # every line then meets every digit, so any sequence will do
            high = np.array(_shuffled(list(range(order)), rng), np.int64)
            low = np.array(_shuffled(list(range(order)), rng), np.int64)
        down, right = _roll(order, rng)

    def number(row: Array, col: Array) -> Array:
        rolled_row = row + down
        across = (col + right - order // 2) % order
        high_digit = high[(rolled_row + high_slope * across) % order]
        low_digit = low[(rolled_row + low_slope * across) % order]
        return np.asarray(order * high_digit + low_digit + 1)

    return by_formula(order, number)


def _slopes(order: int, rng: Random | None) -> tuple[int, int]:
    """For each digit, how many rows higher it repeats in the next column.

    At an order that 3 does not divide, other leaps than the knight's meet every line once too.
    """
    if rng is None or order % 3 == 0:
        return 2, -2
    while True:
        high, low = rng.randrange(order), rng.randrange(order)
        # From one column to the next, this is how far a digit's place moves along each line.
        moves = [high, high - 1, high + 1, low, low - 1, low + 1, high - low]
        if all(gcd(move, order) == 1 for move in moves):
            return high, low


def _odd_digits(order: int, rng: Random | None) -> Array:
    """A sequence of all the digits, in which those at opposite ends have opposite offsets."""
    half = order // 2
    sizes = list(range(1, half + 1))
    if order % 3 != 0:
        upper = _signed(sizes, rng)
        offsets = np.array([*_mirrored(upper), 0, *upper], np.int64)
    else:
        # A broken diagonal meets only every third digit, so each third must add up to 0.
        opening = [1, 2, -3] if order % 4 == 1 else [1, 2, 6, -4, -5]
        first_third = _shuffled(_cancelling(opening, order // 3, spacing=1), rng)
        taken = {abs(offset) for offset in first_third}
        rest = _signed([size for size in sizes if size not in taken], rng)
        thirds = [first_third, [*rest, 0, *_mirrored(rest)], _mirrored(first_third)]
        offsets = np.array(thirds, np.int64).T.ravel()  # one from each third in turn
    return np.asarray(offsets + half)


def _most_perfect(order: int, rng: Random | None) -> Array:
    """A square of order 4m, in which each digit's sequence shifts by 2m from line to line."""
    half = order // 2
    high = _most_perfect_digits(order, rng)
    low = _most_perfect_digits(order, rng)
    down, right = _roll(order, rng)

    def number(row: Array, col: Array) -> Array:
        rolled_row, rolled_col = row + down, col + right
        high_digit = high[(rolled_col + half * rolled_row) % order]
        low_digit = low[(rolled_row + half * rolled_col) % order]
        return np.asarray(order * high_digit + low_digit + 1)

    return by_formula(order, number)


def _most_perfect_digits(order: int, rng: Random | None) -> Array:
    """A sequence of all the digits, in which those half the order apart have opposite offsets."""
    # At an even order the middle lies between two digits, so the offsets are doubled to be whole.
    first_half = np.array(_signed(list(range(1 - order, 0, 2)), rng), np.int64)
    doubled_offsets = np.concatenate([first_half, -first_half])
    return np.asarray((doubled_offsets + order - 1) // 2)


def _ultramagic(order: int, rng: Random | None) -> Array:
    """A square of order 4m, from 8 up, that is both pandiagonal and associative.

    The high digits follow one sequence along every row, and the low digits another down every
    column. In the middle two of every four rows or columns, the offsets change sign.
    """
    high = _ultramagic_offsets(order, rng)
    low = _ultramagic_offsets(order, rng)
    signs = np.tile([1, -1, -1, 1], order // 4)

    def number(row: Array, col: Array) -> Array:
        doubled_offset = order * signs[row] * high[col] + signs[col] * low[row]
        return np.asarray((doubled_offset + order * order + 1) // 2)

    return by_formula(order, number)


def _ultramagic_offsets(order: int, rng: Random | None) -> Array:
    """The doubled offsets of all the digits, in a sequence that cancels along every diagonal."""
    opening = [1, 7, -3, -5] if order % 8 == 0 else [1, 3, 5, 9, -7, -11]
    offsets = _shuffled(_cancelling(opening, order // 2, spacing=2), rng)
    pairs = np.reshape(offsets, (-1, 2))
    mirrored_pairs = -pairs[::-1, ::-1]
    return np.hstack([pairs, mirrored_pairs]).ravel()  # a pair from each in turn


def _cancelling(opening: list[int], length: int, spacing: int) -> list[int]:
    """A list of `length` offsets, of different sizes, that add up to 0.

    The opening adds up to 0 itself. The next sizes, `spacing` apart, follow in fours as + − − +.
    """
    offsets = list(opening)
    while len(offsets) < length:
        largest = max(map(abs, offsets))
        offsets += [
            largest + spacing,
            -(largest + 2 * spacing),
            -(largest + 3 * spacing),
            largest + 4 * spacing,
        ]
    return offsets


def _mirrored(offsets: list[int]) -> list[int]:
    """The offsets backwards, and with the opposite signs."""
    return [-offset for offset in reversed(offsets)]


def _shuffled(items: list[int], rng: Random | None) -> list[int]:
    if rng is None:
        return items
    return rng.sample(items, len(items))


def _signed(offsets: list[int], rng: Random | None) -> list[int]:
    """The offsets shuffled, each with a random sign."""
    if rng is None:
        return offsets
    return [offset * rng.choice((1, -1)) for offset in _shuffled(offsets, rng)]


def _roll(order: int, rng: Random | None) -> tuple[int, int]:
    """The rows and columns by which to roll the square round, which leaves it pandiagonal."""
    if rng is None:
        return 0, 0
    return rng.randrange(order), rng.randrange(order)
