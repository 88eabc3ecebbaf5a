"""The properties that a square of integers can have, each decided exactly."""

from collections.abc import Iterable

import numpy as np

from damero.magic.rules import ASSOCIATIVE, PANDIAGONAL, Sums, blocks, line_sums
from damero.model.cell import Array
from damero.model.notes import Faults, Note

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
    """The names of the square's properties. `sums` and `normal` are what `rules.survey` gave."""
    constant = sums.rows[0]
    magic = len(set(sums.of_all_lines())) == 1
    pandiagonal = magic and is_pandiagonal(square, constant)
    rings = _magic_rings(square) if magic else 0
    rings_round_core = (len(square) - 3) // 2  # the core has order 3 or 4
    has = {
        "magic": magic,
        "normal": normal,
        "semi-magic": len({*sums.rows, *sums.cols}) == 1,
        "associative": magic and is_associative(square, constant),
        "pandiagonal": pandiagonal,
        "most-perfect": pandiagonal and _is_most_perfect(square, constant),
        "bordered": rings >= 1,
        "concentric": rings >= max(1, rings_round_core),
        "bimagic": magic and _is_bimagic(square),
    }
    return tuple(name for name in NAMES if has[name])


def faults(square: Array, required: Iterable[str]) -> Faults:
    """A fault for each that a magic square lacks, of "pandiagonal" and "associative"."""
    checks = {PANDIAGONAL: is_pandiagonal, ASSOCIATIVE: is_associative}
    constant = sum(square[0].tolist())
    lacked = [name for name in required if not checks[name](square, constant)]
    return Faults.of(Note("missing-property", name=Note(f"property.{name}")) for name in lacked)


def _always_add_up(parts: list[Array], constant: int, order: int) -> bool:
    """Whether these parts of a square, laid on one another, add up to the same in every cell.

    That sum must be their share of the constant: `constant / order` for each part.
    """
    share, remainder = divmod(len(parts) * constant, order)
    if remainder:
        return False
    matching_blocks = zip(*(blocks(part) for part in parts), strict=True)
    return all(np.all(sum(matching) == share) for matching in matching_blocks)


def is_associative(square: Array, constant: int) -> bool:
    """Whether every two cells that are opposite through the centre have the same sum."""
    return _always_add_up([square, square[::-1, ::-1]], constant, len(square))


def is_pandiagonal(square: Array, constant: int) -> bool:
    """Whether all the diagonals, with those that wrap round the edges, add up to the constant."""
    upside_down = square[::-1]
    return all(np.all(_descending_sums(way) == constant) for way in (square, upside_down))


def _descending_sums(square: Array) -> Array:
    """The sum of the diagonal that descends from each cell of the top row, wrapping round."""
    totals: Array = np.zeros(len(square), np.int64)
    rows = (row for block in blocks(square) for row in block)
    for depth, row in enumerate(rows):
        totals = totals + np.roll(row, -depth)  # not in place, as the type may have to widen
    return totals


def _is_most_perfect(square: Array, constant: int) -> bool:
    """Whether all 2×2 blocks have one sum, and so have all pairs half a diagonal apart."""
    order = len(square)
    if order % 4 != 0:
        return False
    half = order // 2
    top, bottom = square[:half], square[half:]
    descending_pairs = [top[:, :half], bottom[:, half:]]
    rising_pairs = [top[:, half:], bottom[:, :half]]
    # In a magic square of even order, the blocks that wrap round follow from the others.
    corners_of_blocks = [square[1:, 1:], square[1:, :-1], square[:-1, 1:], square[:-1, :-1]]
    return all(
        _always_add_up(parts, constant, order)
        for parts in (descending_pairs, rising_pairs, corners_of_blocks)
    )


def _magic_rings(square: Array) -> int:
    """How many rings can come off a magic square, one by one, each leaving a magic square."""
    rings = 0
    while len(square) >= 3 and _ring_is_even(square):
        square = square[1:-1, 1:-1]
        rings += 1
    return rings


def _ring_is_even(square: Array) -> bool:
    """Whether the outer ring adds the same to every line of the square inside it."""
    top, bottom = square[0].astype(object), square[-1].astype(object)
    left, right = square[:, 0].astype(object), square[:, -1].astype(object)
    to_cols = (top + bottom)[1:-1]
    to_rows = (left + right)[1:-1]
    to_diagonals = (top[0] + bottom[-1], top[-1] + bottom[0])
    return len({*to_cols, *to_rows, *to_diagonals}) == 1


def _is_bimagic(square: Array) -> bool:
    """Whether the square is still magic when each of its numbers is squared."""
    # The rows go first, one at a time, since nearly every square fails at its second.
    totals = (sum(number * number for number in row.tolist()) for row in square)
    first = next(totals)
    if any(total != first for total in totals):
        return False
    return set(line_sums(square.astype(object) ** 2).of_all_lines()) == {first}
