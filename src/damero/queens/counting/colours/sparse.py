"""The sparse join, for a colour whose pairs seldom fit. Each that does looks up the other's count.

Both lists are sorted by key. So a register's placements have several diagonals in common, and the
walked ones that use any of those are skipped. The rest is done with few branches, which would be
mispredicted: what fits is put in a *queue* of words with a bit for each, and a tag for each word.
Each round takes the lowest bit of every word.
"""

from typing import NamedTuple

import numpy as np

from damero.backends.bits import lowest
from damero.backends.kernels import helper, stopped, unsigned
from damero.backends.lanes import LANES, compress_store, count_nonzero, load, minimum, splat, store
from damero.model.cell import Array
from damero.model.widths import LANE_BITS
from damero.queens.counting.colours.lists import FIELDS
from damero.queens.counting.colours.tables import Join, entries_of, fitting, tabulate

_MOST_MARKS = 512
_ROOM = (_MOST_MARKS + 2 * LANES) * LANE_BITS


class Queue(NamedTuple):
    words: Array
    tags: Array  # each is a walked placement × LANES + a lane


class Queues(NamedTuple):
    marks: Queue  # a bit for each walked placement, from the tag's on, that fits some of its lane
    fits: Queue  # a bit for each of the lane's placements that the tag's fits
    lanes: Array  # each lane's number


def new_queues() -> Queues:
    marks, fits = (Queue(*np.zeros((2, _ROOM), np.uint32)) for _ in range(2))
    return Queues(marks, fits, np.arange(LANES, dtype=np.uint32))


@helper
def total(
    join: Join,
    packed: int,
    walked: int,
    tables: Array,
    queues: Queues,
    light: tuple[Array, Array, int],
    stop: Array,
) -> int:
    """The sum of the light colour's counts, over the pairs of two lists that fit.

    `light` is its matrix, the column there of each c, and the length of a row.
    """
    starts, found = join.walked.starts, 0
    for register in range(join.packed.starts[packed], join.packed.starts[packed + 1]):
        if stopped(stop):
            break
        tabulate(join, register, walked, tables, 0, LANES)
        first = join.lists.starts[packed, 0] + join.packed.places[register] * LANES * LANE_BITS
        taken = _common_key(join, register) | (1 << join.key_bits)
        together = taken & -taken  # so many keys in a row are all possible
        key = possible = ((1 << join.key_bits) - together) & ~taken
        index, marks = starts[walked, key], 0
        while key >= 0:
            end = min(index + LANE_BITS, starts[walked, key + together])
            marks = _mark(join.walked.words, index, end, tables, queues, marks)
            index = end
            if end == starts[walked, key + together]:
                key = (key - 1) & possible if key else -1  # the next that has only possible bits
                index = starts[walked, key]
            if marks > _MOST_MARKS or key < 0:
                fits = _fits_of(join.walked.words, tables, queues, marks)
                found += _looked_up(join, first, queues.fits, fits, light)
                marks = 0
    return found


@helper
def _common_key(join: Join, register: int) -> int:
    """The bits of the key that every placement of a register has."""
    packed = join.packed
    key_start = register * (packed.code_bits + 1) + packed.code_bits - join.key_bits
    common = 0
    for bit in range(join.key_bits):
        common |= int(count_nonzero(load(packed.free, (key_start + bit) * LANES)) == 0) << bit
    return common


@helper
def _mark(words: Array, first: int, end: int, tables: Array, queues: Queues, length: int) -> int:
    """Take a step for each of a few walked placements, and give the new length of the marks."""
    marks = splat(0)
    for index in range(end - 1, first - 1, -1):
        fit = fitting(tables, entries_of(words, index, LANES), 0)
        marks = marks + marks + minimum(fit, splat(1))
    compress_store(queues.marks.words, length, marks, marks)
    compress_store(queues.marks.tags, length, splat(first * LANES) + load(queues.lanes, 0), marks)
    return length + count_nonzero(marks)


@helper
def _fits_of(words: Array, tables: Array, queues: Queues, length: int) -> int:
    """Empty the queue of marks into that of fits, and give its length."""
    marks, fits, found = queues.marks, queues.fits, 0
    while length:
        for at in range(length):
            tag = int(marks.tags[at]) + lowest(marks.words[at]) * LANES
            one, two, three = entries_of(words, tag // LANES, LANES)
            fit = tables[unsigned(one + tag % LANES)] & tables[unsigned(two + tag % LANES)]
            fits.words[unsigned(found + at)] = fit & tables[unsigned(three + tag % LANES)]
            fits.tags[unsigned(found + at)] = tag
        found += length
        length = _next_round(marks, length)
    return found


@helper
def _looked_up(
    join: Join, first: int, fits: Queue, length: int, light: tuple[Array, Array, int]
) -> int:
    """Empty the queue of fits, whose register starts at placement `first`, and add their counts."""
    matrix, columns, row = light
    found = 0
    while length:
        for at in range(length):
            tag = int(fits.tags[at])
            packed, walked = first + tag % LANES * LANE_BITS + lowest(fits.words[at]), tag // LANES
            # The tables may have left out some queens.
            if not join.lists.codes[unsigned(packed)] & join.walked.codes[unsigned(walked)]:
                c = join.lists.words[unsigned(packed * FIELDS)]
                d = int(join.walked.words[unsigned(walked * FIELDS)])
                found += int(matrix[unsigned(d * row + columns[c])])
        length = _next_round(fits, length)
    return found


@helper
def _next_round(queue: Queue, length: int) -> int:
    """Drop the lowest bit of each word, and the words that are left empty. Give the new length."""
    store(queue.words, length, splat(0))  # the last register may reach past the end
    kept = 0
    for at in range(0, length, LANES):
        words, tags = load(queue.words, at), load(queue.tags, at)
        words = words & (words - splat(1))
        compress_store(queue.words, kept, words, words)
        compress_store(queue.tags, kept, tags, words)
        kept += count_nonzero(words)
    return kept
