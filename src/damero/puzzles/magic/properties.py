"""The properties that a square of integers can have, each decided exactly."""

import numpy as np

from damero.core.cell import Array
from damero.puzzles.magic.rules import Sums, blocks, line_sums

NAMES = (
    "magic",
    "normal",
    "semi-magic",
    "associative",
    "pandiagonal",
    "most-perfect",
    "bordered",
    "concentric",
    "bimagic",
)


def of(square: Array, sums: Sums, normal: bool) -> tuple[str, ...]:
    constant, order = sums.rows[0], len(square)
    magic = len(set(sums.of_all_lines())) == 1
    pandiagonal = magic and is_pandiagonal(square, constant)
    rings = _magic_rings(square) if magic else 0
    has = {
        "magic": magic,
        "normal": normal,
        "semi-magic": len({*sums.rows, *sums.cols}) == 1,
        "associative": magic and is_associative(square, constant),
        "pandiagonal": pandiagonal,
        "most-perfect": pandiagonal and _is_most_perfect(square, constant),
        "bordered": rings >= 1,
        "concentric": rings >= max(1, (order - 3) // 2),
        "bimagic": magic and _is_bimagic(square),
    }
    return tuple(name for name in NAMES if has[name])


def _always_add_up(parts: list[Array], constant: int, order: int) -> bool:
    """Whether cells at the same place in each part always make their share of the constant."""
    share, rest = divmod(len(parts) * constant, order)
    together = zip(*map(blocks, parts), strict=True)
    return not rest and all(np.all(sum(rows) == share) for rows in together)


def is_associative(square: Array, constant: int) -> bool:
    return _always_add_up([square, square[::-1, ::-1]], constant, len(square))


def is_pandiagonal(square: Array, constant: int) -> bool:
    for way in (square, square[::-1]):
        totals: Array = np.zeros(len(square), np.int64)
        for shift, row in enumerate(row for block in blocks(way) for row in block):
            totals = totals + np.roll(row, -shift)
        if np.any(totals != constant):
            return False
    return True


def _is_most_perfect(square: Array, constant: int) -> bool:
    order, half = len(square), len(square) // 2
    if order % 4:
        return False
    top, bottom = square[:half], square[half:]
    # In a magic square of even order, the blocks that wrap round follow from the others.
    groups = (
        [top[:, :half], bottom[:, half:]],
        [top[:, half:], bottom[:, :half]],
        [square[1:, 1:], square[1:, :-1], square[:-1, 1:], square[:-1, :-1]],
    )
    return all(_always_add_up(parts, constant, order) for parts in groups)


def _magic_rings(square: Array) -> int:
    """How many rings can come off a magic square, one by one, each leaving a magic square."""
    rings = 0
    while len(square) >= 3:
        top, bottom, left, right = (
            side.astype(object) for side in (square[0], square[-1], square[:, 0], square[:, -1])
        )
        facing = {*(top + bottom)[1:-1], *(left + right)[1:-1]}
        if len(facing | {top[0] + bottom[-1], top[-1] + bottom[0]}) > 1:
            break
        square, rings = square[1:-1, 1:-1], rings + 1
    return rings


def _is_bimagic(square: Array) -> bool:
    # The rows go first, one at a time, since nearly every square fails at its second.
    totals = (sum(number * number for number in row.tolist()) for row in square)
    first = next(totals)
    if any(total != first for total in totals):
        return False
    return set(line_sums(square.astype(object) ** 2).of_all_lines()) == {first}
