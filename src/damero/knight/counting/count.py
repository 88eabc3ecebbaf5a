"""Count tours by a sweep, unless there is a plain reason for none; or find just one that way."""

import numpy as np

from damero.backends import memory
from damero.knight.counting import sweep
from damero.knight.counting.sweep import order
from damero.knight.counting.sweep.advice import Adviser
from damero.knight.counting.sweep.order import HUB, Neighbours
from damero.knight.problem import Problem
from damero.knight.solvers import graph, reasons
from damero.knight.solvers.links import Links, prepared
from damero.model import limits
from damero.model.board import free_cells
from damero.model.budget import Budget
from damero.model.cell import Array, as_pairs
from damero.model.outcome import Refutation


def count(problem: Problem, budget: Budget) -> int:
    """The number of closed tours as cycles, or else of all tours as sequences of cells."""
    board = problem.board
    if reasons.at_a_glance(problem):
        return 0
    if free_cells(board) == 1:
        return 1
    limits.COUNTING_CELLS.enforce(board.rows * board.cols)
    possible = prepared(problem, budget)
    if isinstance(possible, Refutation):
        return 0

    near, ends = _as_cycles(problem, possible)
    found = sweep.count(near, set(ends), board, Adviser(problem, budget), budget)
    if problem.is_cycle or ends:
        return found
    return 2 * found  # with neither end chosen, each path can be walked both ways


def one(problem: Problem, possible: Links, most_entries: int, budget: Budget) -> Array | None:
    """The cells of a tour; an empty array if there is no tour; None if the sweep is too large."""
    near, ends = _as_cycles(problem, possible)
    chosen = order.best(near, problem.board, budget)
    if (
        chosen is None
        or chosen.all_entries > most_entries
        or not memory.has_room(chosen.all_entries)
    ):
        return None
    links = sweep.cycle(near, chosen, set(ends), budget)
    if links is None:
        return as_pairs(())
    start = problem.start and graph.place_of(problem.start, problem.board.cols)
    if start is None:
        start = min(links) if problem.is_cycle else links[HUB][0]
    path = [links[start][0] if problem.is_cycle else HUB, start]
    while len(path) <= free_cells(problem.board):
        path.append(sum(links[path[-1]]) - path[-2])  # the link that it did not come by
    return np.column_stack(np.divmod(np.array(path[1:], np.int64), problem.board.cols))


def _as_cycles(problem: Problem, possible: Links) -> tuple[Neighbours, list[int]]:
    """A graph whose cycles are the tours, and the chosen ends."""
    near = graph.neighbours(possible.free, possible.moves)
    ends = [graph.place_of(cell, problem.board.cols) for cell in problem.ends]
    if not problem.is_cycle:
        # A link from each end of a path to the hub makes it a cycle, which is what a sweep counts.
        near[HUB] = list(near) if problem.loose_ends else ends
        for cell in near[HUB]:
            near[cell].append(HUB)
    return near, ends
