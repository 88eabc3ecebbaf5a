"""Count the squares of order 5 by their lines.

A *series* is five numbers that add up to 65, as a bit mask. Five disjoint series are the rows. The
*transversals*, the series that meet every row, supply both the columns (five disjoint ones) and the
diagonals (two that meet every column). Rows, columns and a pair of diagonals stand for 16 squares,
and transposing or complementing them gives the rest.
"""

from itertools import combinations, permutations

import numpy as np

from damero.core.cell import Array
from damero.engines.bits import WORD, lowest, size
from damero.engines.jobs import scattered
from damero.engines.kernels import Kernel, helper, stopped

ORDER, NUMBERS, MIDDLE = 5, 25, 12  # bit k stands for the number k + 1
EVERYTHING = 2**NUMBERS - 1
GROUP = WORD  # transversals that take the same number from the first row share a word
IMAGES = 64


class SeriesJob:
    """A piece is a first row that holds 13, and a second. Its total is four times its squares."""

    def __init__(self, grid: Array) -> None:
        sets = (s for s in combinations(range(NUMBERS), ORDER) if sum(s) == ORDER * MIDDLE)
        self.series = np.array([sum(1 << bit for bit in bits) for bits in sets], np.int64)
        self.images = _images(grid)
        self.starts: list[tuple[int, int]] = []
        for first in self.series.tolist():
            if first >> MIDDLE & 1 and first <= complement(first):
                # Each further row holds the least number that is left.
                disjoint = self.series[self.series & first == 0].tolist()
                self.starts += [(first, s) for s in disjoint if s >> lowest(~first) & 1]
        self.pieces = len(self.starts)

    def count(self, run: range, stop: Array) -> int:
        starts = np.array([self.starts[piece] for piece in scattered(run, self.pieces)], np.int64)
        return _count(self.series, starts, self.images, stop)


def _images(grid: Array) -> Array:
    """The pins (row, column, bit) under each of the 64 symmetries."""
    pins = [(row, col, grid[row, col] - 1) for row, col in np.argwhere(grid).tolist()]
    images = []
    for way in permutations(range(ORDER)):
        if all(way[k] + way[-1 - k] == ORDER - 1 for k in range(ORDER)):
            for across in (way, way[::-1]):
                moved = [(way[row], across[col], bit) for row, col, bit in pins]
                for image in (moved, [(col, row, bit) for row, col, bit in moved]):
                    images += [image, [(row, col, NUMBERS - 1 - bit) for row, col, bit in image]]
    return np.array(images, np.int64).reshape(IMAGES, len(pins), 3)


@helper
def complement(series: int) -> int:
    mirrored = 0
    while series:
        mirrored |= 1 << (NUMBERS - 1 - lowest(series))
        series &= series - 1
    return mirrored


@helper
def _weight(row: int, col: int) -> int:
    """How many pairs this row and column through 13 stand for, if they are the first of them."""
    other_row, other_col = complement(row), complement(col)
    for image in ((col, row), (other_row, other_col), (other_col, other_row)):
        if image < (row, col):
            return 0
    return 2 if (other_row, other_col) in ((row, col), (col, row)) else 4


@helper
def _meeting(series: Array, held: int, row: int, kept: Array) -> int:
    """Keep those of the first `held` series that meet the row in one number."""
    count = 0
    for k in range(held):
        kept[count] = series[k]
        count += size(series[k] & row) == 1
    return count


@helper
def _line_with(lines: Array, number: int) -> int:
    found = 0
    for k in range(ORDER):
        found = lines[k] if lines[k] & number else found
    return found


@helper
def _squares(rows: Array, cols: Array, one: int, other: int, images: Array, laid: Array) -> int:
    """How many of the 64 images keep the pins, or 0 if the two cannot be the diagonals."""
    rest = one & ~other
    for ring in range(2):
        # A corner of a ring leads to the next two along its row and column; they fix the fourth.
        corner = rest & -rest
        laid[0, ring], laid[1, ring] = _line_with(rows, corner), _line_with(cols, corner)
        laid[0, 4 - ring] = _line_with(rows, laid[1, ring] & other)
        laid[1, 4 - ring] = _line_with(cols, laid[0, ring] & other)
        opposite = laid[0, 4 - ring] & laid[1, 4 - ring]
        if not opposite & one:
            return 0
        if not images.shape[1]:
            return IMAGES
        rest ^= corner | opposite
    laid[0, 2], laid[1, 2] = _line_with(rows, one & other), _line_with(cols, one & other)
    total = 0
    for image in range(IMAGES):
        for pin in range(images.shape[1]):
            row, col = np.uint8(images[image, pin, 0]), np.uint8(images[image, pin, 1])
            if laid[0, row] & laid[1, col] != 1 << images[image, pin, 2]:
                break
        else:
            total += 1
    return total


@helper
def _tabulate(transversals: Array, first: int, tables: tuple[Array, Array, Array, Array]) -> None:
    """Group the transversals, and note for each which of every group it meets."""
    groups, sizes, holding, meets = tables
    sizes[:] = 0
    holding[:] = 0
    for series in transversals:
        taken = series & first
        # The group through 13 comes first, as its columns carry the weights.
        group = (size(first & taken - 1) - size(first & (1 << MIDDLE) - 1) + ORDER) % ORDER
        assert sizes[group] < GROUP  # holds for every choice of rows, as the full count shows
        groups[group, sizes[group]], rest = series, series
        for _ in range(ORDER):
            holding[lowest(rest), group] |= 1 << sizes[group]
            rest &= rest - 1
        sizes[group] += 1
    for group in range(ORDER):
        for member in range(sizes[group]):
            rest = groups[group, member]
            for other in range(ORDER):
                meets[group, member, other] = 0
            for _ in range(ORDER):
                for other in range(ORDER):
                    meets[group, member, other] |= holding[lowest(rest), other]
                rest &= rest - 1


@helper
def _with_diagonals(
    rows: Array, chosen: Array, groups: Array, meets: Array, images: Array, work: Array
) -> int:
    cols, diagonals, found, total = work[2], work[3], 0, 0
    for group in range(ORDER):
        cols[group], crossing = groups[group, chosen[group]], -1
        for col in range(ORDER):
            crossing &= meets[col, chosen[col], group]
        while crossing:
            diagonals[found] = groups[group, lowest(crossing)]
            found, crossing = found + 1, crossing & (crossing - 1)
    for one in range(found):
        for other in range(one):
            if size(diagonals[one] & diagonals[other]) == 1:
                total += _squares(rows, cols, diagonals[one], diagonals[other], images, work)
    return total


@helper
def _with_columns(
    rows: Array, tables: tuple[Array, Array, Array, Array], images: Array, work: Array
) -> int:
    """Choose a column from each group in turn, among those that no earlier column meets."""
    groups, sizes, _, meets = tables
    chosen, total = work[4], 0
    for a in range(sizes[0]):
        weight = _weight(rows[0], groups[0, a])
        seconds = (1 << sizes[1]) - 1 & ~meets[0, a, 1] if weight else 0
        while seconds:
            b, seconds = lowest(seconds), seconds & (seconds - 1)
            thirds = (1 << sizes[2]) - 1 & ~(meets[0, a, 2] | meets[1, b, 2])
            open_fourths = (1 << sizes[3]) - 1 & ~(meets[0, a, 3] | meets[1, b, 3])
            while thirds:
                c, thirds = lowest(thirds), thirds & (thirds - 1)
                fourths = open_fourths & ~meets[2, c, 3]
                while fourths:
                    d, fourths = lowest(fourths), fourths & (fourths - 1)
                    met = meets[0, a, 4] | meets[1, b, 4] | meets[2, c, 4] | meets[3, d, 4]
                    chosen[0], chosen[1], chosen[2], chosen[3] = a, b, c, d
                    chosen[4] = lowest(~met)  # the numbers left over are always a transversal
                    total += weight * _with_diagonals(rows, chosen, groups, meets, images, work)
    return total


@Kernel
def _count(series: Array, starts: Array, images: Array, stop: Array) -> int:
    rows, work = np.zeros(ORDER, np.int64), np.zeros((5, ORDER * GROUP), np.int64)
    kept = np.zeros((3, len(series)), np.int64)
    tables = (
        np.zeros((ORDER, GROUP), np.int64),
        np.zeros(ORDER, np.int64),
        np.zeros((NUMBERS, ORDER), np.int64),
        np.zeros((ORDER, GROUP, ORDER), np.int64),
    )
    total = 0
    for first, second in starts:
        if stopped(stop):
            break
        held = _meeting(kept[0], _meeting(series, len(series), first, kept[0]), second, kept[0])
        free = EVERYTHING ^ first ^ second
        disjoint = series[series & free == series]
        for third in disjoint[disjoint & free & -free != 0]:
            if stopped(stop):
                break
            left, rest = _meeting(kept[0], held, third, kept[1]), free ^ third
            for fourth in disjoint:
                if fourth & rest == fourth and fourth & rest & -rest:
                    rows[0], rows[1], rows[2] = first, second, third
                    rows[3], rows[4] = fourth, rest ^ fourth
                    _tabulate(kept[2, : _meeting(kept[1], left, fourth, kept[2])], first, tables)
                    total += _with_columns(rows, tables, images, work)
    return total
