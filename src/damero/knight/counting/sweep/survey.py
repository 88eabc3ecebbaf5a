"""All that can be known of a count before it starts: its widths, its work and its memory."""

import math
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

import numpy as np

from damero.backends import memory
from damero.backends.workers import run_parallel
from damero.knight.counting.sweep import transitions
from damero.knight.counting.sweep.layout import TableLayout, Width, blocks_read, row_lengths
from damero.knight.counting.sweep.patterns import Stage, cached_for_small_stages
from damero.knight.counting.sweep.transitions import TransitionFinder
from damero.model.budget import Budget
from damero.model.cell import Array

FIRST_WIDTH = Width.holding(1)

_TASK_PATTERNS = 2**14
_TRANSITION_ADDITIONS = 40  # finding a transition takes about as long as so many additions
_SMALL_TABLES_BYTES = 32 * memory.MEGABYTE  # two tables this small are taken to be held whole
_THREAD_BYTES = 48 * memory.MEGABYTE  # a thread's block, its transitions, and what it holds back
_ENGINE_BYTES = 128 * memory.MEGABYTE  # Numba and the kernel
_BYTES_PER_PATTERN = 64  # for the layouts and the widened patterns of a stage
_MAP_ENTRY_BYTES = 4
_ROUNDING = 1 + 2**-20  # far more than floating point loses in the longest sweep
_LEAST_SHARE = 2.0**-500  # smaller numbers are rounded up to this, never down to 0


class Survey(NamedTuple):
    widths: list[Width]  # of each table: one before the first stage, and one after every stage
    work: list[int]  # of each stage, in additions
    kinds: list[int]  # of the transitions that occur
    most_bytes: int  # held at any one time


def of(stages: Iterable[Stage], most_ends: int, budget: Budget) -> Survey:
    """Go through the stages with one number for each pattern, in place of a row of entries.

    That number is all the ways to the pattern, even those with a cycle in them. No entry of its row
    can be larger, so it says how wide the entries must be.
    """
    is_used = np.zeros(transitions.KINDS, bool)
    summary_of = cached_for_small_stages(partial(_summarise, is_used=is_used, budget=budget))
    ways, bits = np.ones(1, np.float64), 0  # the ways are shares of 2 to the power `bits`
    widths, work = [FIRST_WIDTH], []
    table_bytes = 0
    for stage in stages:
        budget.check()
        summary = summary_of(stage)
        ways = np.concatenate(
            [np.bincount(targets, ways.take(sources)) for sources, targets in summary.pieces]
        )
        _, more_bits = math.frexp(ways.max() * _ROUNDING)
        ways = np.maximum(ways * 2.0**-more_bits, _LEAST_SHARE)
        bits += more_bits
        before, after = widths[-1], Width.holding(bits)
        widths.append(after)
        work.append(summary.additions * after.limbs + summary.finding)
        table_bytes = max(table_bytes, _bytes_held(stage, summary, before, after, budget.threads))

    kinds = np.flatnonzero(is_used).tolist()
    map_bytes = _MAP_ENTRY_BYTES * transitions.map_entries(kinds, most_ends)
    return Survey(widths, work, kinds, table_bytes + map_bytes)


class _StageSummary(NamedTuple):
    """A stage without its pairings."""

    # The transitions to each stretch of targets: their sources, and their places in that stretch.
    pieces: list[tuple[Array, Array]]
    additions: int
    finding: int  # the work of finding the transitions, in additions
    entries_before: int
    entries_after: int


def _summarise(stage: Stage, is_used: Array, budget: Budget) -> _StageSummary:
    """Summarise a stage, and mark in `is_used` the kinds of its transitions."""
    finder = TransitionFinder(stage.turn, stage.before, stage.after)
    lengths = row_lengths(stage.before)

    def piece(first: int) -> tuple[tuple[Array, Array], int]:
        found = finder.into(first, min(first + _TASK_PATTERNS, len(stage.after)))
        is_used[found.kinds] = True
        return (found.sources, found.targets - first), int(lengths.take(found.sources).sum())

    firsts = range(0, len(stage.after), _TASK_PATTERNS)
    done = run_parallel([partial(piece, first) for first in firsts], budget)
    pieces = [piece for piece, _ in done]
    return _StageSummary(
        pieces,
        additions=sum(additions for _, additions in done),
        finding=_TRANSITION_ADDITIONS * sum(len(sources) for sources, _ in pieces),
        entries_before=int(lengths.sum()),
        entries_after=int(row_lengths(stage.after).sum()),
    )


def _bytes_held(
    stage: Stage, summary: _StageSummary, before: Width, after: Width, threads: int
) -> int:
    """The most memory that a stage takes, as its blocks are filled and those before are freed."""
    whole = summary.entries_before * before.entry_bytes + summary.entries_after * after.entry_bytes
    if whole <= _SMALL_TABLES_BYTES:
        return whole
    earlier = TableLayout(stage.before, before.block_entries)
    later = TableLayout(stage.after, after.block_entries)
    finder = TransitionFinder(stage.turn, stage.before, stage.after)
    last_reader = np.zeros(len(earlier.sizes), np.int64)
    for block, read in enumerate(blocks_read(finder, earlier, later)):
        last_reader[list(read)] = block
    freed = np.zeros(len(later.sizes), np.int64)  # once each later block is filled
    np.add.at(freed, last_reader, earlier.bytes_in(before))
    unread = freed[::-1].cumsum(dtype=np.int64)[::-1]
    held = unread + later.bytes_in(after).cumsum(dtype=np.int64)
    busy_threads = min(threads, len(later.sizes))
    working = _ENGINE_BYTES + busy_threads * _THREAD_BYTES + _BYTES_PER_PATTERN * len(stage.after)
    return int(held.max()) + working
