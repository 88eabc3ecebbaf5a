"""The random numbers of each case, which are the same every time.

A program gets them through the code in `support`, which stands in for its language's generator.
"""

from random import Random

VARIABLE = "DAMERO_CHANCE"
_SIDE = 8
_MIDDLE_BITS = 0x03FF_FFC0


def of_case(number: int) -> str:
    """The variable's value: a program's first three draws of 32 bits, and a seed for the others.

    Any 64 cases in a row start once on each cell of the chess board, and any 8 in each of its rows.
    That holds whether a program scales a draw or takes its remainder, and whether it draws a row
    and a column or one cell, since the highest and the lowest bits both spell that cell. The third
    draw is for a program that throws its first away.
    """
    row, col = number % _SIDE, (number + number // _SIDE) % _SIDE
    rng = Random(number)

    def draw(one: int, other: int) -> int:
        middle = rng.getrandbits(32) & _MIDDLE_BITS
        return (one << 29) | (other << 26) | middle | (other << 3) | one

    return f"{draw(row, col)} {draw(col, row)} {draw(row, col)} {rng.getrandbits(24)}"
