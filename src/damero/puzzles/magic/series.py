"""Count the squares of order 5 by their lines, without placing their numbers.

A *series* is five numbers that add up to 65, as a bit mask. Five disjoint series are the rows. The
*transversals* are the series that have one number in every row. They supply both the columns (five
disjoint ones) and the diagonals (two that meet every column, and each other).

Rows, columns and a pair of diagonals that fit can be laid out as 16 squares. Transposing and
complementing makes 64 *images* of those, so only one of every four such choices is visited.
"""

from collections.abc import Iterator
from itertools import combinations, permutations
from typing import NamedTuple, TypeAlias

import numpy as np

from damero.core.cell import Array
from damero.engines.bits import WORD, lowest, size
from damero.engines.jobs import scattered
from damero.engines.kernels import Kernel, helper, stopped

ORDER = 5
CENTRE = ORDER // 2  # the middle row, and the middle column
NUMBERS = ORDER * ORDER  # bit k stands for the number k + 1
ALL_NUMBERS = 2**NUMBERS - 1
THIRTEEN = 1 << (NUMBERS // 2)  # the one number that is its own complement
GROUP_ROOM = WORD  # so that any set of a group's transversals is one bit mask
IMAGES = 64
# A choice is weighted for its transposed and complemented forms, and its images include them too.
TIMES_COUNTED = 4

_Pins: TypeAlias = list[tuple[int, int, int]]  # for each, its row, its column and its number's bit


class _Transversals(NamedTuple):
    """The transversals of five rows, in five groups by the number they have in the first row.

    The columns are one member of each group. A set of a group's members is a bit mask.
    """

    groups: Array  # [group, member]: the series
    sizes: Array  # [group]: how many members it has
    holding: Array  # [bit, group]: the set of members that hold that number
    meets: Array  # [group, member, other group]: the set of members that share a number with it


class _SeriesChoice(NamedTuple):
    """The lines that have been chosen so far, as series unless it says otherwise."""

    rows: Array
    members: Array  # for each group, which member is a column
    cols: Array
    diagonals: Array  # all the transversals that meet every column
    laid_rows: Array  # the rows from top to bottom, once two diagonals have fixed their places
    laid_cols: Array  # the columns from left to right


class SeriesJob:
    """The squares that keep a grid's pins, each counted `TIMES_COUNTED` times.

    A piece is a choice of the first two rows. The first holds 13, and each further row holds the
    least number that is left, so that a set of rows comes up only once.
    """

    def __init__(self, grid: Array) -> None:
        self.series = _all_series()
        self.images = _images(grid)
        self.starts: list[tuple[int, int]] = []
        for first in self.series.tolist():
            if (first & THIRTEEN) and first <= complement(first):
                left = ALL_NUMBERS ^ first
                disjoint = self.series[(self.series & first) == 0]
                seconds = disjoint[(disjoint & _least(left)) != 0]
                self.starts += [(first, second) for second in seconds.tolist()]
        self.pieces = len(self.starts)

    def count(self, run: range, stop: Array) -> int:
        starts = np.array([self.starts[piece] for piece in scattered(run, self.pieces)], np.int64)
        return _count(self.series, starts, self.images, stop)


def _all_series() -> Array:
    middle_bit = lowest(THIRTEEN)
    series = [
        sum(1 << bit for bit in bits)
        for bits in combinations(range(NUMBERS), ORDER)
        if sum(bits) == ORDER * middle_bit
    ]
    return np.array(series, np.int64)


def _images(grid: Array) -> Array:
    """Where the grid's pins are in each of the 64 images: [image, pin] is a row, column and bit."""
    pins = [(row, col, grid[row, col] - 1) for row, col in np.argwhere(grid).tolist()]
    images: list[_Pins] = []
    for new_row, new_col in _rearrangements():
        moved = [(new_row[row], new_col[col], bit) for row, col, bit in pins]
        transposed = [(col, row, bit) for row, col, bit in moved]
        for image in (moved, transposed):
            complemented = [(row, col, NUMBERS - 1 - bit) for row, col, bit in image]
            images += [image, complemented]
    return np.array(images, np.int64).reshape(IMAGES, len(pins), 3)


def _rearrangements() -> Iterator[tuple[tuple[int, ...], tuple[int, ...]]]:
    """The 16 ways to move the rows and the columns that keep the pair of diagonals."""
    for places in permutations(range(ORDER)):
        still_facing = all(places[line] + places[-1 - line] == ORDER - 1 for line in range(ORDER))
        if still_facing:
            yield places, places
            yield places, places[::-1]


@helper
def _least(numbers: int) -> int:
    """The least of a set of numbers, as a set of one."""
    return numbers & -numbers


@helper
def complement(series: int) -> int:
    """The series of the complements of a series' numbers."""
    mirrored = 0
    while series:
        mirrored |= 1 << (NUMBERS - 1 - lowest(series))
        series &= series - 1
    return mirrored


@Kernel
def _count(series: Array, starts: Array, images: Array, stop: Array) -> int:
    """The job's total for some choices of the first two rows."""
    transversals = _Transversals(
        groups=np.zeros((ORDER, GROUP_ROOM), np.int64),
        sizes=np.zeros(ORDER, np.int64),
        holding=np.zeros((NUMBERS, ORDER), np.int64),
        meets=np.zeros((ORDER, GROUP_ROOM, ORDER), np.int64),
    )
    choice = _SeriesChoice(
        rows=np.zeros(ORDER, np.int64),
        members=np.zeros(ORDER, np.int64),
        cols=np.zeros(ORDER, np.int64),
        diagonals=np.zeros(ORDER * GROUP_ROOM, np.int64),
        laid_rows=np.zeros(ORDER, np.int64),
        laid_cols=np.zeros(ORDER, np.int64),
    )
    # kept[k] starts with the series that meet each of the rows up to row k in one number.
    kept = np.zeros((ORDER - 1, len(series)), np.int64)
    total = 0
    for first, second in starts:
        if stopped(stop):
            break
        choice.rows[0] = first
        choice.rows[1] = second
        meet_one = _keep_meeting(series, first, kept[0])
        meet_two = _keep_meeting(kept[0, :meet_one], second, kept[1])
        left = ALL_NUMBERS ^ first ^ second
        disjoint = series[(series & left) == series]
        for third in disjoint[(disjoint & _least(left)) != 0]:
            if stopped(stop):
                break
            choice.rows[2] = third
            meet_three = _keep_meeting(kept[1, :meet_two], third, kept[2])
            last_ten = left ^ third
            for fourth in disjoint:
                if (fourth & last_ten) == fourth and (fourth & _least(last_ten)):
                    choice.rows[3] = fourth
                    choice.rows[4] = last_ten ^ fourth
                    # A series that meets four rows once has its fifth number in the last.
                    meet_all = _keep_meeting(kept[2, :meet_three], fourth, kept[3])
                    _group(kept[3, :meet_all], first, transversals)
                    _note_meetings(transversals)
                    total += _with_rows(transversals, choice, images)
    return total


@helper
def _keep_meeting(series: Array, row: int, kept: Array) -> int:
    """Copy to `kept` the series that have just one number in the row, and return how many."""
    count = 0
    for candidate in series:
        # Without a branch, which would be unpredictable: an `if` slows the count by a tenth.
        kept[count] = candidate
        count += size(candidate & row) == 1
    return count


@helper
def _group(found: Array, first_row: int, transversals: _Transversals) -> None:
    """Sort the transversals found into their groups, and note which numbers each holds."""
    groups, sizes, holding, _ = transversals
    sizes[:] = 0
    holding[:] = 0
    place_of_thirteen = size(first_row & (THIRTEEN - 1))
    for series in found:
        shared = series & first_row
        place = size(first_row & (shared - 1))
        # The group through 13 comes first, as its columns carry the weights.
        group = (place - place_of_thirteen + ORDER) % ORDER
        member = sizes[group]
        assert member < GROUP_ROOM  # holds for every choice of rows, as the full count shows
        groups[group, member] = series
        sizes[group] += 1
        rest = series
        for _ in range(ORDER):
            holding[lowest(rest), group] |= 1 << member
            rest &= rest - 1


@helper
def _note_meetings(transversals: _Transversals) -> None:
    """Fill in `meets`, from which numbers each transversal holds."""
    groups, sizes, holding, meets = transversals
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
def _with_rows(transversals: _Transversals, choice: _SeriesChoice, images: Array) -> int:
    """The total for the chosen rows, over every column through 13."""
    total = 0
    for first in range(transversals.sizes[0]):
        weight = _weight(choice.rows[0], transversals.groups[0, first])
        if weight:
            total += weight * _with_first_column(transversals, first, choice, images)
    return total


@helper
def _weight(row: int, col: int) -> int:
    """How many choices this row and column through 13 stand for.

    Transposing and complementing turn the pair into up to three others. The least of the pairs
    stands for them all, and the rest weigh 0.
    """
    pair = (row, col)
    transposed = (col, row)
    complemented = (complement(row), complement(col))
    both = (complemented[1], complemented[0])
    if transposed < pair or complemented < pair or both < pair:
        return 0
    if complemented in (pair, transposed):
        return 2
    return 4


@helper
def _with_first_column(
    transversals: _Transversals, first: int, choice: _SeriesChoice, images: Array
) -> int:
    """The total over the other columns: from each group, a member that no earlier column meets."""
    _, sizes, _, meets = transversals
    members = choice.members
    total = 0
    seconds = _all_of(sizes[1]) & ~meets[0, first, 1]
    while seconds:
        second = lowest(seconds)
        seconds &= seconds - 1
        thirds = _all_of(sizes[2]) & ~(meets[0, first, 2] | meets[1, second, 2])
        open_fourths = _all_of(sizes[3]) & ~(meets[0, first, 3] | meets[1, second, 3])
        while thirds:
            third = lowest(thirds)
            thirds &= thirds - 1
            fourths = open_fourths & ~meets[2, third, 3]
            while fourths:
                fourth = lowest(fourths)
                fourths &= fourths - 1
                met = meets[0, first, 4] | meets[1, second, 4]
                met |= meets[2, third, 4] | meets[3, fourth, 4]
                members[0], members[1], members[2], members[3] = first, second, third, fourth
                members[4] = lowest(~met)  # the numbers left over are always a transversal
                total += _with_columns(transversals, choice, images)
    return total


@helper
def _all_of(count: int) -> int:
    """The set of all the members of a group that has so many."""
    return (1 << count) - 1


@helper
def _with_columns(transversals: _Transversals, choice: _SeriesChoice, images: Array) -> int:
    """The total for the chosen rows and columns, over every pair of diagonals."""
    groups, _, _, meets = transversals
    members, diagonals = choice.members, choice.diagonals
    found = 0
    for group in range(ORDER):
        choice.cols[group] = groups[group, members[group]]
        meeting_all = _all_of(GROUP_ROOM)
        for col in range(ORDER):
            meeting_all &= meets[col, members[col], group]
        while meeting_all:
            diagonals[found] = groups[group, lowest(meeting_all)]
            found += 1
            meeting_all &= meeting_all - 1
    total = 0
    for one in range(found):
        for other in range(one):
            if size(diagonals[one] & diagonals[other]) == 1:
                total += _with_diagonals(choice, diagonals[one], diagonals[other], images)
    return total


@helper
def _with_diagonals(choice: _SeriesChoice, descending: int, rising: int, images: Array) -> int:
    """How many of the 64 images keep the pins, or 0 if these two cannot be the diagonals."""
    centre = descending & rising
    corners = descending ^ centre
    top_left = _least(corners)
    bottom_right = _lay_ring(choice, 0, top_left, rising)
    if not (bottom_right & descending):
        return 0
    # The inner ring is left with two rows and two columns, and so it always fits.
    pin_count = images.shape[1]
    if pin_count == 0:
        return IMAGES
    _lay_ring(choice, 1, _least(corners ^ top_left ^ bottom_right), rising)
    choice.laid_rows[CENTRE] = _line_with(choice.rows, centre)
    choice.laid_cols[CENTRE] = _line_with(choice.cols, centre)
    total = 0
    for image in range(IMAGES):
        if _keeps_pins(choice, images, image):
            total += 1
    return total


@helper
def _lay_ring(choice: _SeriesChoice, ring: int, top_left: int, rising: int) -> int:
    """Place the rows and columns that form a ring's sides, and return its bottom right number.

    The outer ring is 0. The row and the column of its top left number meet the rising diagonal at
    two more corners, which fix the other two sides.
    """
    top = _line_with(choice.rows, top_left)
    left = _line_with(choice.cols, top_left)
    bottom = _line_with(choice.rows, left & rising)
    right = _line_with(choice.cols, top & rising)
    choice.laid_rows[ring] = top
    choice.laid_cols[ring] = left
    choice.laid_rows[ORDER - 1 - ring] = bottom
    choice.laid_cols[ORDER - 1 - ring] = right
    return bottom & right


@helper
def _line_with(lines: Array, number: int) -> int:
    """The one of five disjoint series that holds a number, given as a set of one."""
    found = 0
    for index in range(ORDER):
        if lines[index] & number:
            found = lines[index]
    return found


@helper
def _keeps_pins(choice: _SeriesChoice, images: Array, image: int) -> bool:
    """Whether the square, as it is laid out, holds the pins of one image."""
    for pin in range(images.shape[1]):
        # Unsigned, so that the compiled code need not allow for a negative index.
        row = np.uint8(images[image, pin, 0])
        col = np.uint8(images[image, pin, 1])
        number = 1 << images[image, pin, 2]
        if (choice.laid_rows[row] & choice.laid_cols[col]) != number:
            return False
    return True
