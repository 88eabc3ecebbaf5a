"""The dense join, which tries every pair, and counts those that fit in a *matrix*, by d and c."""

from damero.backends.kernels import helper, stopped, unsigned
from damero.backends.lanes import LANES, Lanes, byte_counts, load, minimum, splat, store
from damero.model.cell import Array
from damero.queens.counting.colours.packing import WIDE
from damero.queens.counting.colours.tables import Join, entries_of, fitting, tabulate

_RUN = 31  # steps, after which a byte's count could overflow


@helper
def fill(
    join: Join, lists: tuple[int, int], d_factors: Array, tables: Array, matrix: Array, stop: Array
) -> None:
    """Fill a matrix with the counts of a packed and a walked list, but for rows of factor 0."""
    packed, walked = lists
    words, starts, places = join.walked.words, join.walked.starts, join.packed.places
    row = len(matrix) // len(d_factors)
    for at in range(0, len(matrix), LANES):
        store(matrix, at, splat(0))
    for first in range(join.packed.starts[packed], join.packed.starts[packed + 1], WIDE):
        if stopped(stop):
            return
        for register in range(WIDE):
            tabulate(join, first + register, walked, tables, register * LANES, WIDE * LANES)
        targets = places[first], places[first + 1], places[first + 2], places[first + 3]
        for d in range(len(d_factors)):
            end = starts[walked, d + 1] if d_factors[d] else 0
            for run in range(starts[walked, d], end, _RUN):
                one = two = three = four = splat(0)
                for index in range(run, min(run + _RUN, end)):
                    entries = entries_of(words, index, WIDE * LANES)
                    one = one + byte_counts(fitting(tables, entries, 0))
                    two = two + byte_counts(fitting(tables, entries, LANES))
                    three = three + byte_counts(fitting(tables, entries, 2 * LANES))
                    four = four + byte_counts(fitting(tables, entries, 3 * LANES))
                _add_bytes(matrix, d * row + targets[0] * LANES, one)
                _add_bytes(matrix, d * row + targets[1] * LANES, two)
                _add_bytes(matrix, d * row + targets[2] * LANES, three)
                _add_bytes(matrix, d * row + targets[3] * LANES, four)


@helper
def _add_bytes(words: Array, at: int, counts: Lanes) -> None:
    """Add the four bytes of each lane to its word."""
    halves = (counts & splat(0x00FF00FF)) + ((counts >> splat(8)) & splat(0x00FF00FF))
    store(words, at, load(words, at) + (halves & splat(0xFFFF)) + (halves >> splat(16)))


@helper
def weigh(matrix: Array, factors: Array, d_factors: Array) -> None:
    """Multiply each count by the lesser of its column's factor and its row's."""
    for d in range(len(d_factors)):
        for at in range(0, len(factors), LANES):
            factor = minimum(load(factors, at), splat(d_factors[d]))
            store(matrix, d * len(factors) + at, load(matrix, d * len(factors) + at) * factor)


@helper
def product(one: Array, other: Array, columns: Array, row: int) -> int:
    """The sum of two matrices' products. `columns` has the other's for each of the one's."""
    total = 0
    for start in range(0, len(one), row):
        for at in range(len(columns)):
            total += int(one[unsigned(start + at)]) * int(other[unsigned(start + columns[at])])
    return total
