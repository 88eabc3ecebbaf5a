"""Carry a count's tables of states through a sweep, sharing the work among threads.

For each cell that retires, the states are sorted into buckets, so that those with a successor in
common are in the same one. Each run of buckets is then a task, and gives a table of its own.
"""

from functools import partial
from itertools import pairwise
from math import comb

import numpy as np

from damero.core import memory
from damero.core.budget import Budget
from damero.core.cell import Array
from damero.core.widths import MOST_INT32, require_fit
from damero.engines.workers import share
from damero.puzzles.knight import frontier, slots
from damero.puzzles.knight.frontier import LIMB_BITS, Retirement

_PLAIN_STATES = 15_000  # until a sweep has had so many, plain Python beats loading the kernels
_BUCKET_STATES = 2**8  # aimed at, so that a bucket's index stays in the processor's cache
_MOST_BUCKET_BITS = 14  # sorting into more than 2¹⁴ buckets would not stay there
_TASK_WORDS = 2**16  # of a table, for one task

_WORD_BYTES = 8
_INDEX_WORDS_PER_ROW = 2  # at most, in the index that `frontier.advance` makes
# With a large table, each task asks for a reserve too, since other tasks are taking memory as well.
_LARGE_TABLE_BYTES = 64 * memory.MEGABYTE
_RESERVE_BYTES = 256 * memory.MEGABYTE


def total(retirements: list[Retirement], budget: Budget) -> int:
    """The number of ways to link the cells into a tour, whichever way round it is walked."""
    tables = [np.array([[slots.ALL_FULL, 1]], np.int64)]  # one way to have an empty frontier
    states_done = 0
    for done, retirement in enumerate(retirements):
        budget.check()
        states = _states_in(tables)
        if not states:
            return 0
        budget.watcher.progress(states_done, states_done + states * (len(retirements) - done))
        states_done += states
        tables = _after(retirement, tables, states_done <= _PLAIN_STATES, budget)
    return sum(_ways(row) for table in tables for row in table.tolist())


def _states_in(tables: list[Array]) -> int:
    return sum(len(table) for table in tables)


def _ways(row: list[int]) -> int:
    """The number that a row holds in its limbs."""
    return sum(limb << (LIMB_BITS * place) for place, limb in enumerate(row[1:]))


def _after(retirement: Retirement, tables: list[Array], small: bool, budget: Budget) -> list[Array]:
    """The tables once a cell has retired. It empties the list that it is given, to free memory."""
    table, bounds = _bucketed(retirement, tables, small, budget)
    rows_per_task = max(1, _TASK_WORDS // table.shape[1])
    first_buckets = np.searchsorted(bounds, np.arange(0, len(table), rows_per_task, dtype=np.int64))
    cuts = sorted({*first_buckets.tolist(), len(bounds) - 1})
    tasks = [
        partial(_advanced, retirement, table, bounds[first : last + 1], small)
        for first, last in pairwise(cuts)
    ]
    return [advanced for advanced in share(tasks, budget) if len(advanced)]


def _advanced(retirement: Retirement, table: Array, bounds: Array, small: bool) -> Array:
    """A table of the successors of the states in the buckets that lie between these bounds."""
    room = _most_successors(retirement) * int(bounds[-1] - bounds[0])
    width = table.shape[1]
    reserve = _RESERVE_BYTES if table.nbytes > _LARGE_TABLE_BYTES else 0
    memory.require(reserve + _WORD_BYTES * room * (width + _INDEX_WORDS_PER_ROW))
    require_fit(room, MOST_INT32)  # the kernel's index of rows
    out = np.empty((room, width), np.int64)
    filled = frontier.advance(table, bounds, retirement, out, small=small)
    return out[:filled].copy()


def _most_successors(retirement: Retirement) -> int:
    """The most ways in which the retiring cell can take the one or two links that it lacks."""
    choices = retirement.partners.bit_count()
    if retirement.has_heir:
        choices += 1
    return max(1, choices, comb(choices, 2))


def _bucketed(
    retirement: Retirement, tables: list[Array], small: bool, budget: Budget
) -> tuple[Array, Array]:
    """One table sorted into buckets, and the row at which each bucket begins or the last ends."""
    states = _states_in(tables)
    bits = min(_MOST_BUCKET_BITS, max(1, (states // _BUCKET_STATES).bit_length()))
    involved = retirement.partners | retirement.entering | slots.only(retirement.slot)
    bystanders = slots.EVERY_SLOT & ~involved
    width = _width_needed(tables)
    memory.require(_WORD_BYTES * states * width)
    out = np.empty((states, width), np.int64)

    threads = min(budget.threads, len(tables))
    piles = [tables[thread::threads] for thread in range(threads)]
    tables.clear()
    sizes = np.zeros((threads, 2**bits), np.int64)

    def tally(thread: int) -> None:
        for table in piles[thread]:
            frontier.tally(table, bystanders, bits, sizes[thread], small=small)

    def scatter(thread: int, next_rows: Array) -> None:
        while piles[thread]:  # each table is freed as soon as it is copied
            frontier.scatter(piles[thread].pop(), bystanders, bits, next_rows, out, small=small)

    share([partial(tally, thread) for thread in range(threads)], budget)
    first_rows = _first_rows(sizes)
    occupied = sizes.any(axis=0)
    bounds = np.append(first_rows[0][occupied], states)
    share([partial(scatter, thread, first_rows[thread]) for thread in range(threads)], budget)
    return out, bounds


def _width_needed(tables: list[Array]) -> int:
    """The columns of the next table: one limb more than now, once a last limb is half full."""
    width: int = tables[0].shape[1]
    half_full = 1 << (LIMB_BITS - 1)
    if any(table[:, -1].max() >= half_full for table in tables):
        return width + 1
    return width


def _first_rows(sizes: Array) -> Array:
    """Where each thread begins to write in each bucket, from how many rows it has for each.

    The buckets follow one another, and within a bucket the threads do.
    """
    by_bucket = sizes.T
    ends = by_bucket.cumsum(dtype=np.int64).reshape(by_bucket.shape)
    return np.ascontiguousarray((ends - by_bucket).T)
