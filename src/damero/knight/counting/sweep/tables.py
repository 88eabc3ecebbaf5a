"""Fill each table from the one before, block by block, on all the threads."""

from collections import deque
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from damero.backends.kernels import Kernel, can_compile, fast_view, helper
from damero.backends.policy import prefers_compiled
from damero.backends.workers import stop_flag, supervise
from damero.knight.counting.sweep.layout import (
    LIMB_BITS,
    BlockPool,
    TableLayout,
    Width,
    blocks_read,
)
from damero.knight.counting.sweep.patterns import Stage, cached_for_small_stages
from damero.knight.counting.sweep.survey import FIRST_WIDTH, Survey
from damero.knight.counting.sweep.transitions import ALL_RANKS, Maps, TransitionFinder
from damero.model.budget import Budget
from damero.model.cell import Array

_SIGN_BIT = 31  # of a rank
_BATCH_ENTRIES = 2**13  # so that NumPy's temporary arrays stay in the processor's cache
_BREAK_EVEN_WORK = 80_000_000  # additions that NumPy does in less time than compiling takes
_CARRIED_WORDS = 2**15  # at a time, to keep the temporary array small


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
    """Add a row by its map. A `CLOSED` pairing adds 0 to the first entry, which spares an `if`."""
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
    _add_each(fast_view(source), fast_view(target), limbs, rows, fast_view(all_maps))


def add_rows_with_numpy(
    source: Array, target: Array, limbs: int, rows: Rows, all_maps: Array
) -> None:
    """`add_rows` in NumPy, which is several times slower but needs no compiling."""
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


class _Shared(NamedTuple):
    """What all the stages of a count share."""

    add_rows: Callable[[Array, Array, int, Rows, Array], None]
    maps: Maps
    pool: BlockPool


def total(stages: deque[Stage], survey: Survey, maps: Maps, budget: Budget) -> int:
    """Count the cycles, emptying `stages` on the way so that their patterns are freed."""
    all_work = sum(survey.work)
    is_compiled = prefers_compiled(all_work, _BREAK_EVEN_WORK) and can_compile()
    shared = _Shared(add_rows if is_compiled else add_rows_with_numpy, maps, BlockPool())
    filler_of = cached_for_small_stages(partial(_Filler, shared=shared))

    def poll(work_before: int, work: int, share_done: float) -> None:
        budget.check()
        budget.watcher.progress(work_before + share_done * work, all_work)

    blocks = [np.ones(1, FIRST_WIDTH.dtype)]  # there is one way to have retired no cell
    work_done = 0
    for (before, after), work in zip(pairwise(survey.widths), survey.work, strict=True):
        filler = filler_of(stages.popleft(), before.block_entries, after.block_entries)
        blocks = filler.table(blocks, before, after, partial(poll, work_done, work), budget.threads)
        work_done += work
    return sum(limb << (LIMB_BITS * place) for place, limb in enumerate(blocks[0].tolist()))


class _Filler:
    """Fills the later table of one stage. The old and the new blocks hold so many entries."""

    def __init__(self, stage: Stage, old_block: int, new_block: int, shared: _Shared) -> None:
        self._finder = TransitionFinder(stage.turn, stage.before, stage.after)
        self._earlier = TableLayout(stage.before, old_block)
        self._later = TableLayout(stage.after, new_block)
        self._shared = shared
        self._read = blocks_read(self._finder, self._earlier, self._later)
        self._kept_rows: dict[int, list[tuple[int, Rows]]] = {}
        self._keeps_rows = stage.is_small

    def table(
        self,
        blocks: list[Array],
        before: Width,
        after: Width,
        poll: Callable[[float], None],
        threads: int,
    ) -> list[Array]:
        """The later table's blocks. `poll` is told what share of them is done.

        The list `blocks` is emptied, so each block is freed when its last reader ends.
        """
        waiting = {
            block: {source: blocks[source] for source in read}
            for block, read in enumerate(self._read)
        }
        blocks.clear()

        def fill(block: int, stop: Array) -> Array:  # a block is too brief to need the stop flag
            return self._filled(block, waiting.pop(block), before, after)

        if len(waiting) == 1:  # not worth a thread
            poll(0)
            return [fill(0, stop_flag())]
        tasks = [partial(fill, block) for block in waiting]
        return supervise(tasks, lambda: poll(1 - len(waiting) / len(tasks)), threads=threads)

    def _filled(self, block: int, sources: dict[int, Array], before: Width, after: Width) -> Array:
        target = self._shared.pool.zeros(int(self._later.sizes[block]), after)
        if before.limbs != after.limbs:
            sources = {key: _rewritten(source, before, after) for key, source in sources.items()}
        runs = self._kept_rows.get(block) or self._rows_into(block)
        if self._keeps_rows:
            self._kept_rows[block] = runs
        for source, rows in runs:
            self._shared.add_rows(
                sources[source], target, after.limbs, rows, self._shared.maps.ranks
            )
        if after.limbs > 1:
            _carry(target)
        return target

    def _rows_into(self, block: int) -> list[tuple[int, Rows]]:
        """The rows to add to a block, in runs that each come from one earlier block."""
        earlier, later = self._earlier, self._later
        first, last = later.cuts[block : block + 2].tolist()
        found = self._finder.into(first, last)
        source_blocks = earlier.block_of(found.sources)
        starts = earlier.starts[found.sources]
        rows = Rows(
            sources=starts - earlier.starts[earlier.cuts[source_blocks]],
            targets=later.starts[found.targets] - later.starts[first],
            maps=self._shared.maps.start_of[found.kinds],
            lengths=earlier.starts[found.sources + 1] - starts,
        )
        changes = np.flatnonzero(np.diff(source_blocks)) + 1
        return [
            (int(source_blocks[start]), Rows(*(column[start:stop] for column in rows)))
            for start, stop in pairwise([0, *changes.tolist(), len(starts)])
        ]


def _rewritten(block: Array, old: Width, new: Width) -> Array:
    """A block's entries in another width, which holds them."""
    limbs = min(old.limbs, new.limbs)
    entries = np.zeros((len(block) // old.limbs, new.limbs), new.dtype)
    entries[:, :limbs] = block.reshape(-1, old.limbs)[:, :limbs]
    return entries.ravel()


def _carry(block: Array) -> None:
    """Move what each limb has beyond its bits to the next. The last limb of an entry has none."""
    for stop in range(len(block) - 1, 0, -_CARRIED_WORDS):
        start = max(0, stop - _CARRIED_WORDS)
        carries = block[start:stop] >> LIMB_BITS
        block[start:stop] &= (1 << LIMB_BITS) - 1
        block[start + 1 : stop + 1] += carries
