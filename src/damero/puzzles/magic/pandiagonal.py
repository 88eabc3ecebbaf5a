"""Pandiagonal squares, associative too if asked, for odd orders from 5 and multiples of 4.

A number less 1 is two digits in base `order`. Each digit is laid out by a rule that balances every
line, from a sequence that can be shuffled within the rule's conditions.
"""

from random import Random

import numpy as np

from damero.core.cell import Array
from damero.puzzles.magic.methods.common import by_formula


def build(order: int, associative: bool, dice: Random | None) -> Array:
    if order % 2:
        return _knights_step(order, associative, dice)
    return _ultramagic(order, dice) if associative else _most_perfect(order, dice)


def _mixed(items: list[int], dice: Random | None) -> list[int]:
    return dice.sample(items, len(items)) if dice else items


def _signed(sizes: list[int], dice: Random | None) -> list[int]:
    return [size * dice.choice((1, -1)) if dice else size for size in _mixed(sizes, dice)]


def _cancelling(opening: list[int], length: int, gap: int) -> list[int]:
    """Numbers of different sizes that add up to 0: the opening, then groups of four."""
    numbers = list(opening)
    while len(numbers) < length:
        last = max(map(abs, numbers))
        numbers += [last + gap, -last - 2 * gap, -last - 3 * gap, last + 4 * gap]
    return numbers


def _knights_step(order: int, associative: bool, dice: Random | None) -> Array:
    half = order // 2

    def digits() -> Array:
        """Measured from the middle digit, and opposite at opposite ends."""
        if order % 3:
            sizes = _signed(list(range(1, half + 1)), dice)
            return np.asarray(
                np.array([*(-size for size in sizes[::-1]), 0, *sizes], np.int64) + half
            )
        # A broken diagonal meets only every third digit, so each third must add up to 0.
        opening = [1, 2, -3] if order % 4 == 1 else [1, 2, 6, -4, -5]
        third = _mixed(_cancelling(opening, order // 3, 1), dice)
        rest = _signed(sorted(set(range(1, half + 1)) - set(map(abs, third))), dice)
        thirds = [third, [*rest, 0, *(-size for size in rest[::-1])], [-n for n in third[::-1]]]
        return np.asarray(np.array(thirds, np.int64).T.ravel() + half)

    high, low = digits(), digits()
    if dice and not associative and order % 3:
        high, low = (np.array(_mixed(list(range(order)), dice), np.int64) for _ in range(2))
    down, right = _shift(order, None if associative else dice)

    def number(row: Array, col: Array) -> Array:
        row, across = row + down, 2 * (col + right - half)
        result: Array = order * high[(row + across) % order] + low[(row - across) % order] + 1
        return result

    return by_formula(order, number)


def _shift(order: int, dice: Random | None) -> tuple[int, int]:
    """A pandiagonal square stays so when it is rolled round."""
    return (dice.randrange(order), dice.randrange(order)) if dice else (0, 0)


def _most_perfect(order: int, dice: Random | None) -> Array:
    half = order // 2

    def digits() -> Array:
        """Digits half the order apart are complements."""
        sizes = np.array(_signed(list(range(1 - order, 0, 2)), dice), np.int64)
        return np.asarray((np.concatenate([sizes, -sizes]) + order - 1) // 2)

    high, low = digits(), digits()
    down, right = _shift(order, dice)

    def number(row: Array, col: Array) -> Array:
        row, col = row + down, col + right
        result: Array = order * high[(col + half * row) % order] + low[(row + half * col) % order]
        return result + 1

    return by_formula(order, number)


def _ultramagic(order: int, dice: Random | None) -> Array:
    """Each digit follows one line's sequence, complemented in the lines that run + − − +."""

    def sequence() -> Array:
        """Twice the distance from the middle digit. Neighbouring pairs cancel in every diagonal."""
        opening = [1, 7, -3, -5] if order % 8 == 0 else [1, 3, 5, 9, -7, -11]
        pairs = np.reshape(_mixed(_cancelling(opening, order // 2, 2), dice), (-1, 2))
        return np.hstack([pairs, -pairs[::-1, ::-1]]).ravel()

    high, low, signs = sequence(), sequence(), np.tile([1, -1, -1, 1], order // 4)

    def number(row: Array, col: Array) -> Array:
        doubled: Array = order * signs[row] * high[col] + signs[col] * low[row]
        return np.asarray((doubled + order * order + 1) // 2)

    return by_formula(order, number)
