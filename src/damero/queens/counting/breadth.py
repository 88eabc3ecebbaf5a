"""The search of a small board, row by row, with NumPy moving thousands of partial boards at once.

The search needs no compiled code, and ends before a kernel could be loaded. A board here is a mask
of open columns for each row. A *partial board* has queens in its first few rows, and is three masks
over the columns of the next row: those taken, and those attacked along each kind of diagonal.
"""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from damero.backends.bits import members
from damero.backends.policy import prefers_compiled
from damero.model.cell import Array
from damero.queens.counting.openings import choices_of_rows, open_row_count, with_rows

_BREAK_EVEN_BOARDS = 8_000_000  # partial boards that take about as long as loading a kernel
_BATCH_BOARDS = 2**13  # so few stay in the processor's cache
_SAMPLE_BOARDS = 100  # partial boards kept at each row, to estimate the work


class _Batch(NamedTuple):
    """Partial boards that have reached the same row, in reading order."""

    cols: Array
    descending: Array
    rising: Array
    above: "_Batch | None"  # the boards that they came from, a row earlier
    parents: Array  # for each board, its index there


def row_masks(cells: Array) -> tuple[int, ...]:
    """For each row down to the last that has a cell, the mask of its cells' columns."""
    last_row = int(cells[:, 0].max(initial=0))
    masks = [0] * (last_row + 1)
    for row, col in cells.tolist():
        masks[row] |= 1 << col
    return tuple(masks)


def is_quick(masks: Sequence[int], wanted: int) -> bool:
    """Whether this search would be done about as soon as a kernel was loaded."""
    choices = choices_of_rows(masks, wanted)
    if not choices:
        return True
    boards = choices * sum(level_sizes(with_rows(masks, wanted, choice=0)))
    return not prefers_compiled(boards, _BREAK_EVEN_BOARDS)


def counts(masks: Sequence[int], wanted: int) -> Iterator[int]:
    """Numbers that add up to the placements of `wanted` queens, with a brief search for each."""
    for row, batch in _batches(masks, wanted):
        if row == len(masks) - 1:
            yield int(np.bitwise_count(_choices(batch, masks, wanted, row)).sum(dtype=np.int64))
        else:
            yield 0


def placements(masks: Sequence[int], wanted: int) -> Iterator[Array]:
    """Every placement in reading order, as M×K×2 arrays. An empty one follows a brief search."""
    for row, batch in _batches((*masks, 0), wanted):
        if row == len(masks):
            yield _queens(batch, row, wanted)
        else:
            yield np.zeros((0, wanted, 2), np.int64)


def _batches(masks: Sequence[int], wanted: int) -> Iterator[tuple[int, _Batch]]:
    """Each batch of partial boards with the row that it is to fill, depth first.

    Every board has open rows left for the queens that it lacks.
    """
    if open_row_count(masks) < wanted:
        return
    zero = np.zeros(1, np.int64)
    waiting = [(0, _Batch(zero, zero, zero, None, zero))]
    while waiting:
        row, batch = waiting.pop()
        yield row, batch
        if row < len(masks) - 1:
            children = _children(batch, _choices(batch, masks, wanted, row), _width(masks))
            waiting += [(row + 1, child) for child in reversed(children)]


def _width(masks: Sequence[int]) -> int:
    return max(masks).bit_length()


def _choices(batch: _Batch, masks: Sequence[int], wanted: int, row: int) -> Array:
    """For each board, the safe columns of the row; and one bit more if it may stay empty."""
    safe: Array = masks[row] & ~(batch.cols | batch.descending | batch.rising)
    no_queen = 1 << _width(masks)
    if open_row_count(masks) == wanted:  # the usual case, in which every open row takes a queen
        return safe if masks[row] else safe | no_queen
    missing = wanted - np.bitwise_count(batch.cols).astype(np.int64)
    safe[missing == 0] = 0
    safe[missing <= open_row_count(masks[row + 1 :])] |= no_queen
    return safe


def _children(batch: _Batch, choices: Array, width: int) -> list[_Batch]:
    """The boards that each choice makes, in batches."""
    all_parents, positions = members(choices, width + 1)
    every_col = (1 << width) - 1
    children = []
    for first in range(0, len(all_parents), _BATCH_BOARDS):
        part = slice(first, first + _BATCH_BOARDS)
        parents = all_parents[part]
        queens = (1 << positions[part]) & every_col
        descending = ((batch.descending[parents] | queens) << 1) & every_col
        rising = (batch.rising[parents] | queens) >> 1
        children.append(_Batch(batch.cols[parents] | queens, descending, rising, batch, parents))
    return children


def _queens(batch: _Batch, rows: int, wanted: int) -> Array:
    """The cells of whole boards' queens, found by going back up through their rows."""
    count = len(batch.cols)
    queen_masks = np.zeros((count, rows), np.int64)
    boards = np.arange(count, dtype=np.int64)
    for row in reversed(range(rows)):
        assert batch.above is not None
        parents = batch.parents[boards]
        queen_masks[:, row] = batch.cols[boards] ^ batch.above.cols[parents]
        batch, boards = batch.above, parents
    has_queen = queen_masks != 0
    _, queen_rows = np.nonzero(has_queen)
    queen_cols = np.bitwise_count(queen_masks[has_queen] - 1)
    return np.stack([queen_rows, queen_cols], axis=1, dtype=np.int64).reshape(count, wanted, 2)


def level_sizes(masks: Sequence[int]) -> list[int]:
    """About how many partial boards have no queen, one queen, and so on, from a fixed sample."""
    rng = Random(0)
    sizes = [1]
    sample = [(0, 0, 0)]
    for mask in masks:
        if mask and sample:
            children = [
                (cols | queen, descending | queen, rising | queen)
                for cols, descending, rising in sample
                for queen in _single_bits(mask & ~(cols | descending | rising))
            ]
            sizes.append(sizes[-1] * len(children) // len(sample))
            # Unlike `sample` and `shuffle`, `random` gives the same in every version of Python.
            children.sort(key=lambda _: rng.random())
            sample = children[:_SAMPLE_BOARDS]
        sample = [(cols, descending << 1, rising >> 1) for cols, descending, rising in sample]
    return sizes


def _single_bits(mask: int) -> list[int]:
    """A mask for each of the bits that are set, from the lowest."""
    return [1 << bit for bit in range(mask.bit_length()) if mask & (1 << bit)]
