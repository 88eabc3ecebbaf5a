"""Fill each table from the one before, block by block, on all the threads."""

from collections import deque
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from damero.backends.kernels import can_compile
from damero.backends.policy import prefers_compiled
from damero.backends.workers import stop_flag, supervise
from damero.knight.counting.sweep import adding
from damero.knight.counting.sweep.adding import Rows
from damero.knight.counting.sweep.layout import LIMB_BITS, TableLayout, Width, blocks_read
from damero.knight.counting.sweep.stages import Stage, remembering
from damero.knight.counting.sweep.store import Store
from damero.knight.counting.sweep.survey import FIRST_WIDTH, Survey
from damero.knight.counting.sweep.transitions import Crossing, Maps
from damero.model.budget import Budget
from damero.model.cell import Array

_BREAK_EVEN_WORK = 80_000_000  # additions that NumPy does in less time than compiling takes
_CARRIED_WORDS = 2**15  # at a time, to keep the temporary array small


class _Shared(NamedTuple):
    """What all the stages of a count share."""

    add_rows: Callable[[Array, Array, int, Rows, Array], None]
    maps: Maps
    store: Store


def total(stages: deque[Stage], survey: Survey, maps: Maps, budget: Budget) -> int:
    """The number of cycles. It empties `stages` as it goes, to free their patterns."""
    all_work = sum(survey.work)
    is_compiled = prefers_compiled(all_work, _BREAK_EVEN_WORK) and can_compile()
    shared = _Shared(adding.add_rows if is_compiled else adding.add_rows_plainly, maps, Store())
    filler_of = remembering(partial(_Filler, shared=shared))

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
        self._crossing = Crossing(stage.turn, stage.before, stage.after)
        self._earlier = TableLayout(stage.before, old_block)
        self._later = TableLayout(stage.after, new_block)
        self._shared = shared
        self._read = blocks_read(self._crossing, self._earlier, self._later)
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

        It empties the list that it is given, so each block is freed when its last reader ends.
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
        target = self._shared.store.zeros(int(self._later.sizes[block]), after)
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
        found = self._crossing.into(first, last)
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
