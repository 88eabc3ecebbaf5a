"""Count the squares of order 5 by their lines, without placing their numbers.

A *series* is five numbers that add up to 65. Five disjoint series are the rows. The *transversals*
are the series that have one number in every row. They supply both the columns (five disjoint ones)
and the diagonals (two that meet every column, and each other). This module chooses the rows,
`transversals` lists what they allow, `diagonals` pairs those that fit, and `images` tests the pins.

Rows, columns and a pair of diagonals that fit can be laid out as 16 squares. Transposing and
complementing makes 64 *images* of those, so only one of every four such choices is visited.
"""

from itertools import combinations
from typing import NamedTuple

import numpy as np

from damero.backends.bits import size
from damero.backends.jobs import scattered
from damero.backends.kernels import Kernel, helper, stopped
from damero.magic.counting.diagonals import Paths, all_paths, pair_up, trace
from damero.magic.counting.images import Pins, pins_of
from damero.magic.counting.transversals import (
    GROUP_ROOM,
    NUMBERS,
    ORDER,
    Catalogue,
    Choices,
    Queue,
    Transversals,
    new_choices,
    new_queue,
    new_transversals,
    queue_columns,
    queue_diagonals,
    tabulate,
)
from damero.model.cell import Array

# A choice is weighted for its transposed and complemented forms, and its images include them too.
TIMES_COUNTED = 4
_ALL_NUMBERS = 2**NUMBERS - 1
_THIRTEEN = NUMBERS // 2  # the bit of the one number that is its own complement
_BIT_SUM = ORDER * _THIRTEEN  # of the five bits of a series


class _RowLists(NamedTuple):
    """What the rows so far leave, as lists of series with room to spare."""

    every: Array  # all the series
    meeting: Array  # [row]: those that have one number in each row up to this one
    apart: Array  # [row]: those that have none
    row_of: Array  # [bit]: the row that holds that number, once all are chosen


class SeriesJob:
    """The squares that keep a grid's pins, each counted `TIMES_COUNTED` times.

    A piece is a choice of the first two rows. The first holds 13, and each further row holds the
    least number that is left, so that a set of rows comes up only once.
    """

    def __init__(self, grid: Array) -> None:
        self.catalogue = _catalogue()
        self.paths = all_paths()
        self.pins = pins_of(grid)
        masks = self.catalogue.masks
        starts = []
        for first in np.flatnonzero(self.catalogue.weights.any(axis=1)):
            left = _ALL_NUMBERS ^ masks[first]
            seconds = np.flatnonzero(((masks & left) == masks) & ((masks & _least(left)) != 0))
            starts += [(first, second) for second in seconds]
        self.starts = np.array(starts, np.uint16)
        self.pieces = len(starts)

    def count(self, run: range, stop: Array) -> int:
        starts = self.starts[scattered(run, self.pieces)]
        series_count = len(self.catalogue.masks)
        lists = _RowLists(
            every=np.arange(series_count, dtype=np.uint16),
            meeting=np.zeros((ORDER - 1, series_count), np.uint16),
            apart=np.zeros((ORDER - 1, series_count), np.uint16),
            row_of=np.zeros(NUMBERS, np.uint8),
        )
        # The kernel compiles sooner if it makes no arrays itself.
        room = lists, new_transversals(), new_choices(), new_queue()
        return int(_count(starts, self.catalogue, self.paths, self.pins, *room, stop))


def _catalogue() -> Catalogue:
    series = [five for five in combinations(range(NUMBERS), ORDER) if sum(five) == _BIT_SUM]
    firsts = [five for five in series if _THIRTEEN in five]
    bits = np.array(firsts + [five for five in series if _THIRTEEN not in five], np.int64)
    masks = (1 << bits).sum(axis=1)
    complements = (1 << (NUMBERS - 1 - bits)).sum(axis=1)
    groups = np.zeros((len(firsts), len(series)), np.uint8)
    later_bits = np.zeros((len(firsts), len(series), ORDER - 1), np.uint8)
    weights = np.zeros((len(firsts), len(series)), np.uint8)
    for first, row_bits in enumerate(firsts):
        row = masks[first]
        # The group through 13 comes first, as its columns carry the weights. Then come the numbers
        # furthest from 13, since they are in the fewest series.
        others = sorted(set(row_bits) - {_THIRTEEN}, key=lambda bit: -abs(bit - _THIRTEEN))
        for group, bit in enumerate([_THIRTEEN, *others]):
            members = np.flatnonzero((masks & row) == (1 << bit))
            groups[first, members] = group
            member_bits = bits[members]
            later_bits[first, members] = member_bits[member_bits != bit].reshape(-1, ORDER - 1)
        cols = np.flatnonzero((masks & row) == (1 << _THIRTEEN))
        weights[first, cols] = _weights(row, masks[cols], complements[first], complements[cols])
    return Catalogue(masks, bits.astype(np.uint8), groups, later_bits, weights)


def _weights(row: int, cols: Array, row_complement: int, col_complements: Array) -> Array:
    """How many choices a row through 13 stands for, with each of these columns through 13.

    Transposing and complementing turn the pair into up to three others. The least of the pairs
    stands for them all, and the rest weigh 0.
    """
    pair = (row << NUMBERS) | cols
    transposed = (cols << NUMBERS) | row
    complemented = (row_complement << NUMBERS) | col_complements
    both = (col_complements << NUMBERS) | row_complement
    is_least = (pair <= transposed) & (pair <= complemented) & (pair <= both)
    is_own_image = (pair == complemented) | (pair == both)
    return np.where(is_least, np.where(is_own_image, 2, 4), 0)


@Kernel
def _count(
    starts: Array,
    catalogue: Catalogue,
    paths: Paths,
    pins: Pins,
    lists: _RowLists,
    transversals: Transversals,
    choices: Choices,
    queue: Queue,
    stop: Array,
) -> int:
    """The job's total for some choices of the first two rows."""
    masks, bits = catalogue.masks, catalogue.bits
    every, meeting, apart, row_of = lists
    # ReadOptions these shapes, the compiled code finds the rows of its tables without multiplying.
    assert bits.shape[1] == choices.cols.shape[1] == transversals.holding.shape[1] == ORDER
    assert catalogue.later_bits.shape[2] == ORDER - 1
    assert transversals.meets.shape == (ORDER, GROUP_ROOM, ORDER)
    total = 0
    for piece in range(len(starts)):
        first, second = starts[piece, 0], starts[piece, 1]
        weights = catalogue.weights[first]
        left = _ALL_NUMBERS ^ masks[first] ^ masks[second]
        meet_one = _keep(every, len(every), masks, masks[first], 1, meeting[0])
        meet_two = _keep(meeting[0], meet_one, masks, masks[second], 1, meeting[1])
        miss_two = _keep(every, len(every), masks, ~left, 0, apart[1])
        for third_at in range(miss_two):
            third = apart[1, third_at]
            if stopped(stop):
                return total
            if not (masks[third] & _least(left)):
                continue
            last_ten = left ^ masks[third]
            meet_three = _keep(meeting[1], meet_two, masks, masks[third], 1, meeting[2])
            for fourth_at in range(_keep(apart[1], miss_two, masks, masks[third], 0, apart[2])):
                fourth = apart[2, fourth_at]
                if not (masks[fourth] & _least(last_ten)):
                    continue
                _note_rows((first, second, third, fourth), bits, row_of)
                # A series that meets four rows once has its fifth number in the last.
                meet_all = _keep(meeting[2], meet_three, masks, masks[fourth], 1, meeting[3])
                tabulate(meeting[3], meet_all, first, catalogue, transversals)
                # The queue gets the columns up to `middle`, and the diagonals from there on.
                start, middle = queue_columns(transversals, weights, queue)
                end = queue_diagonals(transversals, weights, queue, start, middle, choices)
                trace(queue, middle, end, transversals.masks, row_of, choices.cols)
                total += pair_up(queue, middle, end, row_of, choices, paths, pins)
    return total


@helper
def _least(numbers: int) -> int:
    """The least of a set of numbers, as a set of one."""
    return numbers & -numbers


@helper
def _note_rows(four_rows: tuple[int, ...], bits: Array, row_of: Array) -> None:
    """Fill in which row holds each number. Those that these four lack are in the last."""
    for bit in range(NUMBERS):
        row_of[bit] = ORDER - 1
    for row in range(ORDER - 1):
        for number in range(ORDER):
            row_of[bits[four_rows[row], number]] = row


@helper
def _keep(among: Array, count: int, masks: Array, numbers: int, shared: int, kept: Array) -> int:
    """Copy those of the first `count` series that have `shared` of the numbers. Say how many."""
    end = 0
    for index in range(count):
        series = among[index]
        kept[np.uint32(end)] = series
        end += size(masks[series] & numbers) == shared  # a branch would be unpredictable
    return end
