"""Adding rows of one block to rows of another, which is nearly all the work of a count."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from damero.backends.kernels import Kernel, helper, quick
from damero.knight.counting.sweep.transitions import ALL_RANKS
from damero.model.cell import Array

_SIGN_BIT = 31  # of a rank
_BATCH_ENTRIES = 2**13  # so that NumPy's temporary arrays stay in the processor's cache


class Rows(NamedTuple):
    """For each of some transitions: where its two rows and its map begin, and the map's length."""

    sources: Array
    targets: Array
    maps: Array
    lengths: Array


@helper
def _add_in_order(source: Array, target: Array) -> None:
    for word in range(len(source)):
        target[word] += source[word]


@helper
def _add_by_map(source: Array, target: Array, ranks: Array) -> None:
    """A pairing whose rank is `CLOSED` adds 0 to the first entry, which spares the loop an `if`."""
    for old_rank in range(len(ranks)):
        rank = ranks[old_rank]
        unless_closed = ~(rank >> _SIGN_BIT)  # a mask of all ones, or of all zeros
        # An unsigned index spares the test for a negative one.
        target[np.uint32(rank & unless_closed)] += source[old_rank] & unless_closed


@helper
def _add_limbs_by_map(source: Array, target: Array, ranks: Array, limbs: int) -> None:
    for old_rank in range(len(ranks)):
        rank = ranks[old_rank]
        if rank >= 0:
            entry = source[old_rank * limbs : (old_rank + 1) * limbs]
            _add_in_order(entry, target[rank * limbs :])


@helper
def _add_each(source: Array, target: Array, limbs: int, rows: Rows, all_maps: Array) -> None:
    for row in range(len(rows.lengths)):
        first, length = rows.sources[row], rows.lengths[row]
        source_row = source[first * limbs : (first + length) * limbs]
        target_row = target[rows.targets[row] * limbs :]
        ranks = all_maps[rows.maps[row] : rows.maps[row] + length]
        if rows.maps[row] == ALL_RANKS:
            _add_in_order(source_row, target_row)
        elif limbs == 1:
            _add_by_map(source_row, target_row, ranks)
        else:
            _add_limbs_by_map(source_row, target_row, ranks, limbs)


@Kernel
def add_rows(source: Array, target: Array, limbs: int, rows: Rows, all_maps: Array) -> None:
    """Add each entry of each source row to the entry of the target row that its map names."""
    # A kernel counts the references to its slices, and threads would fight over those counts.
    _add_each(quick(source), quick(target), limbs, rows, quick(all_maps))


def add_rows_plainly(source: Array, target: Array, limbs: int, rows: Rows, all_maps: Array) -> None:
    """The same in NumPy, which is several times slower than the kernel but needs no compiling."""
    ends = rows.lengths.cumsum(dtype=np.int64)
    firsts = ends - rows.lengths
    # The entries of all the source rows are numbered one after another, and taken in batches.
    cuts = np.flatnonzero(np.diff(firsts // _BATCH_ENTRIES)) + 1
    for start, stop in pairwise([0, *cuts.tolist(), len(ends)]):
        batch = slice(start, stop)
        lengths = rows.lengths[batch].astype(np.int32)  # a browser's NumPy takes no more
        entries = np.arange(firsts[start], ends[stop - 1], dtype=np.int64)
        ranks = all_maps[entries + np.repeat(rows.maps[batch] - firsts[batch], lengths)]
        sources = entries + np.repeat(rows.sources[batch] - firsts[batch], lengths)
        targets = np.maximum(ranks, 0) + np.repeat(rows.targets[batch], lengths)
        ways = source.reshape(-1, limbs)[sources]
        ways *= (ranks >= 0)[:, None]
        if limbs > 1:
            targets = np.add.outer(targets * limbs, np.arange(limbs, dtype=np.int64)).ravel()
        np.add.at(target, targets, ways.ravel().astype(target.dtype, copy=False))
