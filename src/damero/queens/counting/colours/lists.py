"""List a quarter's placements on each of some sets of rows, sorted into *bins*.

A bin is a set of columns; or a key, for a sparse join. A placement is its code and its *word*. The
word has four fields: the number of its set of columns, and an entry in each of three tables.
"""

from typing import NamedTuple

import numpy as np

from damero.backends.bits import lowest
from damero.backends.kernels import Kernel, unsigned
from damero.model.cell import Array
from damero.queens.counting.colours.quarters import Quarter

PARTS = 3
FIELDS, _FIELD_BITS = 1 + PARTS, 16
_COLS = (1 << _FIELD_BITS) - 1


class Lists(NamedTuple):
    """A quarter's placements on each of some sets of rows, one list after another."""

    codes: Array
    words: Array  # field by field
    starts: Array  # for each list, where each bin starts, and where the last ends
    diagonals: Array  # for each list, queen and column, the bits of that cell's two diagonals


def part_sizes(tabled: int) -> list[int]:
    """How many of the tabled queens each part has."""
    return [(tabled + part) // PARTS for part in range(PARTS)]


def table_sizes(tabled: int, quarter: Quarter) -> Array:
    """The entries in each part's table: one for each choice of a column in each of its rows."""
    return np.array([quarter.width**size for size in part_sizes(tabled)], np.int64)


def lists_of(
    quarter: Quarter, row_sets: Array, col_sets: Array, tabled: int, key_bins: Array, key_shift: int
) -> Lists:
    """The placements on each set of rows. With just one key, their bins are their columns."""
    width, height = quarter.width, len(quarter.open_cols)
    col_sets = col_sets & ((1 << width) - 1)
    set_numbers = np.zeros(1 << width, np.int64)
    set_numbers[col_sets] = np.arange(len(col_sets), dtype=np.int64)
    central_first = np.argsort(quarter.off_centre, kind="stable")
    has_row = (row_sets[:, np.newaxis] >> central_first) & 1
    rows = central_first[np.nonzero(has_row)[1]].reshape(len(row_sets), has_row[0].sum())
    lines = np.bitwise_or.reduce(1 << quarter.diagonals, axis=2).reshape(height, width)
    first_word, steps = _words(rows.shape[1], tabled, quarter)
    bins = len(key_bins) if len(key_bins) > 1 else len(col_sets)
    tables = first_word, steps, _next_cols(col_sets, width), set_numbers, key_bins, key_shift, bins
    found = [_placements(quarter.open_cols[own], lines[own], *tables) for own in rows]
    codes, words, starts = zip(*found, strict=True)
    offsets = np.cumsum([0, *map(len, codes[:-1])], dtype=np.int64)
    return Lists(
        np.concatenate(codes),
        np.concatenate(words).view(np.uint16),
        np.stack(starts) + offsets[:, np.newaxis],
        quarter.diagonals[rows],
    )


def _words(queens: int, tabled: int, quarter: Quarter) -> tuple[int, Array]:
    """The word of no queens, and what each queen adds to it in each column."""
    cols = np.arange(quarter.width, dtype=np.int64)
    steps = np.tile(1 << cols, (queens, 1))
    first_word = queen = table = 0
    for part, size in enumerate(part_sizes(tabled)):
        field = _FIELD_BITS * (1 + part)
        first_word += table << field
        for place in range(size):
            steps[queen] += (cols * quarter.width**place) << field
            queen += 1
        table += quarter.width**size
    return first_word, steps


def _next_cols(col_sets: Array, width: int) -> Array:
    """For each mask of columns, those that can be added to it within one of the sets."""
    reach = np.zeros(1 << width, np.int64)
    reach[col_sets] = col_sets
    for bit in range(width):
        halves = reach.reshape(-1, 2, 1 << bit)
        halves[:, 0] |= halves[:, 1]
    return np.asarray(reach & ~np.arange(1 << width, dtype=np.int64))


@Kernel
def _placements(
    open_cols: Array,
    lines: Array,
    first_word: int,
    steps: Array,
    next_cols: Array,
    set_numbers: Array,
    key_bins: Array,
    key_shift: int,
    bins: int,
) -> tuple[Array, Array, Array]:
    """The codes and the words of the placements on some rows, bin by bin, and each bin's start."""
    codes, words = np.empty(1, np.int64), np.empty(1, np.int64)
    codes[0], words[0], count = 0, first_word, 1
    for row in range(len(open_cols)):
        room = count * (lines.shape[1] - row)
        longer_codes, longer_words = np.empty(room, np.int64), np.empty(room, np.int64)
        found = 0
        for index in range(count):
            code, word = codes[index], words[index]
            free = next_cols[word & _COLS] & open_cols[row]
            while free:
                col = lowest(free)
                free &= free - 1
                # Each is written, and kept only if it fits, as a branch would be mispredicted.
                longer_codes[unsigned(found)] = code | lines[row, col]
                longer_words[unsigned(found)] = word + steps[row, col]
                found += int((code & lines[row, col]) == 0)
        codes, words, count = longer_codes, longer_words, found

    own_bins, starts = np.empty(count, np.int64), np.empty(bins + 1, np.int64)
    for place in range(bins + 1):
        starts[place] = 0
    for index in range(count):
        number = set_numbers[words[index] & _COLS]
        words[index] = (words[index] & ~_COLS) | number
        own_bins[index] = key_bins[codes[index] >> key_shift] if len(key_bins) > 1 else number
        starts[unsigned(own_bins[index])] += 1
    for place in range(bins):
        starts[place + 1] += starts[place]
    sorted_codes, sorted_words = np.empty(count, np.int64), np.empty(count, np.int64)
    for index in range(count):  # each bin fills from its end, and so is left with its start
        own = unsigned(own_bins[index])
        starts[own] -= 1
        at = unsigned(starts[own])
        sorted_codes[at], sorted_words[at] = codes[index], words[index]
    return sorted_codes, sorted_words, starts
