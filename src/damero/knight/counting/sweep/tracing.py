"""Find one cycle by the sweep. Its tables then only say whether each entry can be reached.

They are all kept, so that the choices can be traced back from the whole tour to the empty board.
"""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import NamedTuple

import numpy as np

from damero.knight.counting.sweep import pairings
from damero.knight.counting.sweep.patterns import Stage, cached_for_small_stages
from damero.knight.counting.sweep.tables import Rows, add_rows_with_numpy
from damero.knight.counting.sweep.transitions import Maps, TransitionFinder
from damero.knight.counting.sweep.turns import Choice, ends_of
from damero.model.budget import Budget
from damero.model.cell import Array

_ROW_LENGTHS = np.array(list(map(pairings.how_many, range(pairings.MOST_ENDS + 1))), np.int64)


class _Passage(NamedTuple):
    """All the transitions of a stage."""

    rows: Rows
    changes: Array  # what each does to its pattern, which tells its choice
    entries: int  # in the later table


def choices(stages: Sequence[Stage], maps: Maps, budget: Budget) -> list[Choice] | None:
    """The choice at each stage on the way to some cycle, or None if there is no cycle."""
    passage_of = cached_for_small_stages(partial(_passage, maps=maps))
    tables = [np.ones(1, np.uint8).tobytes()]
    known: dict[tuple[Stage, bytes], bytes] = {}  # a long board has the same few again and again
    for stage in stages:
        budget.check()
        key = stage, tables[-1]
        if key not in known:
            rows, _, entries = passage_of(stage)
            before, after = np.frombuffer(tables[-1], np.uint8), np.zeros(entries, np.int32)
            add_rows_with_numpy(before, after, 1, rows, maps.ranks)
            known[key] = (after > 0).tobytes()
        tables.append(known[key])
    if not any(tables[-1]):
        return None

    rng, entry, chosen = Random(budget.seed), 0, []
    for stage, table in zip(reversed(stages), reversed(tables[:-1]), strict=True):
        budget.check()
        entry, change = rng.choice(_ways_into(entry, passage_of(stage), table, maps))
        chosen.append(next(choice for choice in stage.turn.choices if choice.change == change))
    return chosen[::-1]


def _passage(stage: Stage, maps: Maps) -> _Passage:
    found = TransitionFinder(stage.turn, stage.before, stage.after).into(0, len(stage.after))
    lengths, later = _ROW_LENGTHS[ends_of(stage.before)], _ROW_LENGTHS[ends_of(stage.after)]
    rows = Rows(
        sources=(lengths.cumsum(dtype=np.int64) - lengths)[found.sources],
        targets=(later.cumsum(dtype=np.int64) - later)[found.targets],
        maps=maps.start_of[found.kinds],
        lengths=lengths[found.sources],
    )
    changes = stage.after[found.targets] - stage.turn.widened(stage.before[found.sources])
    return _Passage(rows, changes, int(later.sum()))


def _ways_into(entry: int, passage: _Passage, before: bytes, maps: Maps) -> list[tuple[int, int]]:
    """Each reached entry of the earlier table that leads to this one, with its pattern's change."""
    sources, targets, starts, lengths = passage.rows
    own_row = targets[targets <= entry].max()
    ways = []
    for at in np.flatnonzero(targets == own_row).tolist():
        ranks = maps.ranks[starts[at] : starts[at] + lengths[at]]
        earlier = (sources[at] + np.flatnonzero(ranks == entry - own_row)).tolist()
        ways += [(one, int(passage.changes[at])) for one in earlier if before[one]]
    return ways
