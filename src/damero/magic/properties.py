"""The properties that a square of integers can have, each decided exactly."""

from damero.magic.measures import Sums, always_add_up, is_associative, is_pandiagonal, line_sums
from damero.model.cell import Array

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
    """The names of the square's properties. `sums` and `normal` are what `measures.survey` gave."""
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
        always_add_up(parts, constant, order)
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
