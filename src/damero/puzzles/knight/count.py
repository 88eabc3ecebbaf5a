"""The ladder for counting tours."""

from functools import partial
from itertools import pairwise
from math import comb

import numpy as np

from damero.core import limits, memory
from damero.core.board import Board, free_cells
from damero.core.budget import Budget
from damero.core.cell import Array
from damero.core.notes import InputError, Note
from damero.core.widths import MOST_INT32, require_fit
from damero.engines.workers import share
from damero.puzzles.knight import frontier, reasons, search, sweep, tour
from damero.puzzles.knight.frontier import LIMB, Turn
from damero.puzzles.knight.request import TourRequest

_PLAIN_STATES = 15_000  # in all the turns so far
_BUCKET_STATES = 2**8
_TASK_WORDS = 2**16


def count(board: Board, closed: bool, budget: Budget) -> int:
    """Closed tours as cycles, or else all tours as sequences of cells."""
    request, cells = TourRequest(closed), free_cells(board)
    if reasons.at_a_glance(board, request):
        return 0
    if cells == 1:
        return 1
    limits.COUNTING_CELLS.enforce(board.rows * board.cols)
    problem = tour.prepared(board, request, budget)
    if isinstance(problem, Note):
        return 0
    free = problem.demand > 0
    if turns := sweep.turns(free, problem.moves, closed):
        return _swept(turns, budget) * (1 if closed else 2)
    if cells <= 48:  # scattered so widely, they have few tours
        findings = search.explore(free, request, search.UNLIMITED, search.UNLIMITED, budget)
        return findings.found // (2 if closed else 1)
    raise InputError("hopeless.tours", board=board)


def _swept(turns: list[Turn], budget: Budget) -> int:
    tables, work = [np.array([[frontier.ALL_FULL, 1]], np.int64)], 0
    for done, turn in enumerate(turns):
        budget.check()
        states = sum(map(len, tables))
        if not states:
            return 0
        work += states
        budget.watcher.progress(work - states, work + states * (len(turns) - done - 1))
        tables = _taken(turn, tables, work <= _PLAIN_STATES, budget)
    rows = [row for table in tables for row in table.tolist()]
    return sum(limb << LIMB * place for row in rows for place, limb in enumerate(row[1:]))


def _taken(turn: Turn, tables: list[Array], small: bool, budget: Budget) -> list[Array]:
    """The tables after one turn. It empties the list that it is given, to free the memory."""
    table, bounds = _bucketed(turn, tables, small, budget)
    choices = turn.partners.bit_count() + turn.has_heir
    fanout = max(choices, comb(choices, 2), 1)

    def advanced(buckets: Array) -> Array:
        room = fanout * int(buckets[-1] - buckets[0])
        memory.require(2**28 * (table.nbytes > 2**26) + 8 * room * (table.shape[1] + 2))
        require_fit(room, MOST_INT32)  # the kernel's index of rows
        out = np.empty((room, table.shape[1]), np.int64)
        return out[: frontier.advance(table, buckets, turn, out, small=small)].copy()

    marks = np.arange(0, len(table), max(1, _TASK_WORDS // table.shape[1]), dtype=np.int64)
    cuts = sorted({*np.searchsorted(bounds, marks).tolist(), len(bounds) - 1})
    tasks = [partial(advanced, bounds[a : b + 1]) for a, b in pairwise(cuts)]
    return [table for table in share(tasks, budget) if len(table)]


def _bucketed(turn: Turn, tables: list[Array], small: bool, budget: Budget) -> tuple[Array, Array]:
    """One table in which states that may merge are together, and where each bucket begins."""
    states = sum(map(len, tables))
    bits = min(14, max(1, (states // _BUCKET_STATES).bit_length()))
    bystanders = frontier.ONES & ~(turn.partners | turn.entering | 1 << 4 * turn.slot)
    width = tables[0].shape[1] + any(table[:, -1].max() >> LIMB - 1 for table in tables)
    memory.require(8 * states * width)
    crews = [tables[k :: budget.threads] for k in range(min(budget.threads, len(tables)))]
    tables.clear()
    sizes, out = np.zeros((len(crews), 2**bits), np.int64), np.empty((states, width), np.int64)

    def tallied(crew: int) -> None:
        for table in crews[crew]:
            frontier.tally(table, bystanders, bits, sizes[crew], small=small)

    def scattered(crew: int) -> None:
        while crews[crew]:
            frontier.scatter(crews[crew].pop(), bystanders, bits, places[crew], out, small=small)

    share([partial(tallied, crew) for crew in range(len(crews))], budget)
    places = np.ascontiguousarray(sizes.T.cumsum(dtype=np.int64).reshape(-1, len(crews)).T - sizes)
    bounds = np.append(places[0][sizes.any(axis=0)], states)
    share([partial(scattered, crew) for crew in range(len(crews))], budget)
    return out, bounds
