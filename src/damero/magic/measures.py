"""What the rule measures of a square, exactly for any integers: its sums, and its numbers."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

import numpy as np

from damero.backends.kernels import Kernel, can_compile, fast_view, read_only
from damero.backends.policy import prefers_compiled
from damero.magic.geometry import line_cells, line_numbers
from damero.model.cell import Array

_BLOCK_CELLS = 2**16  # widened at a time, so that a large square is never copied whole
_COMPILED_CELLS = 2**23  # from here on, one compiled pass is worth loading
_SAFE_IN_INT64 = 2**60  # four numbers below this size can be added without overflow
_BITS_A_WORD = 32  # in the table of the numbers seen, which is of uint32
_FULL_WORD = 2**_BITS_A_WORD - 1


class Sums(NamedTuple):
    """What each line of a square adds up to."""

    rows: list[int]
    cols: list[int]
    descending: int
    rising: int

    def of_all_lines(self) -> list[int]:
        return [*self.rows, *self.cols, self.descending, self.rising]


def blocks(square: Array) -> Iterator[Array]:
    """The square, a few rows at a time, in a type in which no sum of four lines can overflow."""
    height = max(1, _BLOCK_CELLS // len(square))
    for top in range(0, len(square), height):
        block = square[top : top + height]
        if _sums_fit_int64(block, len(square)):
            yield block.astype(np.int64, copy=False)
        else:
            yield block.astype(object)


def _sums_fit_int64(block: Array, order: int) -> bool:
    if block.dtype != object and block.itemsize <= np.dtype(np.int32).itemsize:
        return True
    largest = max(-int(block.min()), int(block.max()))
    return largest * order < _SAFE_IN_INT64


def line_sums(square: Array) -> Sums:
    rows: list[int] = []
    cols: Array = np.zeros(len(square), np.int64)
    for block in blocks(square):
        rows += block.sum(axis=1).tolist()
        cols = cols + block.sum(axis=0)  # not in place, as the type may have to widen
    return Sums(rows, cols.tolist(), *_diagonal_sums(square))


def _diagonal_sums(square: Array) -> tuple[int, int]:
    return sum(square.diagonal().tolist()), sum(square[::-1].diagonal().tolist())


def is_normal(square: Array) -> bool:
    """Whether the square holds each number from 1 to order²."""
    if square.min() != 1 or square.max() != square.size:
        return False
    seen = np.zeros(square.size + 1, bool)
    for block in blocks(square):
        seen[block] = True
    return bool(seen[1:].all())


def survey(square: Array) -> tuple[Sums, bool]:
    """The line sums, and whether the square is normal."""
    is_large = prefers_compiled(square.size, _COMPILED_CELLS)
    if not is_large or square.dtype != np.int32 or not can_compile():
        return line_sums(square), is_normal(square)
    rows, cols, normal = _tally(read_only(square))
    return Sums(rows.tolist(), cols.tolist(), *_diagonal_sums(square)), normal


@Kernel
def _tally(square: Array) -> tuple[Array, Array, bool]:
    """The sums of the rows and of the columns, and whether the square is normal."""
    order = len(square)
    last = square.size
    row_sums = np.zeros(order, np.int64)
    col_sums = np.zeros(order, np.int64)
    seen = np.zeros(last // _BITS_A_WORD + 1, np.uint32)  # bit k stands for the number k + 1
    square = fast_view(square)
    in_range = True
    for row in range(order):
        total = 0
        least = most = square[row, 0]
        for col in range(order):
            number = square[row, col]
            total += number
            col_sums[col] += number
            least = min(least, number)
            most = max(most, number)
        row_sums[row] = total
        if least < 1 or most > last:
            in_range = False
        if in_range:  # any other number has no bit in the table
            for col in range(order):
                bit = np.uint32(square[row, col] - 1)
                seen[bit // _BITS_A_WORD] |= np.uint32(1) << (bit % _BITS_A_WORD)
    last_word = (1 << (last % _BITS_A_WORD)) - 1
    all_seen = (seen[:-1] == _FULL_WORD).all() and seen[-1] == last_word
    return row_sums, col_sums, in_range and all_seen


def is_progression(square: Array, first: int, increment: int) -> bool:
    last = first + increment * (square.size - 1)
    if square.min() != min(first, last) or square.max() != max(first, last):
        return False
    beyond_int64 = max(abs(first), abs(increment)) >= _SAFE_IN_INT64
    seen = np.zeros(square.size, bool)
    for block in blocks(square):
        numbers = block.astype(object) if beyond_int64 else block
        offsets = numbers - first
        if increment == 1:  # the usual case, which is spared a slow division
            places = offsets
        else:
            places = offsets // increment
            if (places * increment != offsets).any():
                return False
        seen[places.astype(np.int64, copy=False)] = True
    return bool(seen.all())


def are_all_magic(squares: Array, required: Collection[str]) -> bool:
    """Whether each of a stack of small squares is magic, and has the required properties."""
    order = squares.shape[1]
    if not _sums_fit_int64(squares, order**2):
        squares = squares.astype(object)
    constants = squares[:, 0].sum(axis=1, dtype=object if squares.dtype == object else np.int64)
    for line in line_numbers(order, required).tolist():
        rows, cols = line_cells(order, line)
        totals = squares[:, rows, cols].sum(axis=1, dtype=constants.dtype)
        if (totals * order != constants * len(rows)).any():
            return False
    return True


def always_add_up(parts: list[Array], constant: int, order: int) -> bool:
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
    return always_add_up([square, square[::-1, ::-1]], constant, len(square))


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
