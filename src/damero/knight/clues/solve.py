"""Find a tour through numbered cells and whether it is the only one; or list them all."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain, pairwise

import numpy as np

from damero.knight.clues.deductions import Grid
from damero.knight.clues.search import ClueSearch
from damero.knight.problem import Clue, Problem
from damero.knight.solvers import reasons
from damero.knight.solvers.graph import reach
from damero.knight.solvers.portfolio import as_grid
from damero.model import limits
from damero.model.board import free_cells, free_grid, is_blocked
from damero.model.budget import Budget, OutOfTime
from damero.model.cell import Array, Cell
from damero.model.levels import EXPERT
from damero.model.notes import Note
from damero.model.outcome import Outcome, Refutation, Solution, Uniqueness, exhausted
from damero.solving.portfolio import in_batches

_LARGEST_BATCH = 1024


def tour(problem: Problem, budget: Budget) -> Outcome:
    """A tour, with as much of its `Uniqueness` as time allows; or the reason for none."""
    if reason := against(problem):
        return Refutation(reason)
    search = _search(problem, budget)
    tours = (one for batch in in_batches(search, 1, budget) for one in batch)
    first = next(tours, None)
    if first is None:
        return exhausted("no-tour")
    findings = Uniqueness()
    with suppress(OutOfTime):
        second = next(tours, None)
        if second is None:
            level = Grid(problem.board, problem.numbered(), problem.closed).level()
            findings = Uniqueness(is_unique=True, level=level or EXPERT)
        else:
            findings = Uniqueness(is_unique=False, other=as_grid(problem.board, second))
    return Solution(as_grid(problem.board, first), "search", findings=findings)


def batches(problem: Problem, budget: Budget) -> Iterator[Array | Refutation]:
    """Every such tour, in M×K×2 arrays."""
    if reason := against(problem):
        return iter([Refutation(reason)])
    return chain(
        in_batches(_search(problem, budget), _LARGEST_BATCH, budget), [exhausted("no-tour")]
    )


def as_ends(problem: Problem) -> Problem | None:
    """The same problem with no clues, if they only choose the ends of a tour that may be open."""
    numbered, last = problem.numbered(), free_cells(problem.board)
    cell_of = {step: cell for cell, step in numbered}
    if problem.closed or len(cell_of) < len(numbered) or not cell_of.keys() <= {1, last}:
        return None
    return replace(problem, start=cell_of.get(1), end=cell_of.get(last), played=(), clues=())


def against(problem: Problem) -> Note | None:
    """A plain reason why no tour keeps the clues. A board that is too large is refused."""
    board, numbered = problem.board, problem.numbered()
    limits.NUMBERED_CELLS.enforce(free_cells(board))
    held: dict[Cell, int] = {}
    for cell, step in numbered:
        if is_blocked(board, cell):
            return Note("on-blocked-cell", [cell])
        if held.setdefault(cell, step) != step:
            return Note("cell-twice", [cell], first=held[cell], second=step)
    neighbours = list(pairwise(numbered))
    if problem.closed and len(numbered) > 1:
        neighbours.append((numbered[-1], numbered[0]))
    whole = Problem(board, problem.closed)
    found = (_against_pair(*pair, free_cells(board)) for pair in neighbours)
    return reasons.at_a_glance(whole) or next(filter(None, found), None) or _against_colour(problem)


def _against_pair(earlier: Clue, later: Clue, last: int) -> Note | None:
    """Why the knight cannot get from one clue to the next in just so many moves."""
    (source, step), (goal, next_step) = earlier, later
    moves, cells = (next_step - step) % last, [source, goal]
    if moves == 0:
        return Note("repeated-number", cells, number=step)
    if moves == 1 and goal not in reach(source):
        return Note("illegal-step", cells, step=step, next=next_step)
    if (sum(source) + sum(goal) + moves) % 2:
        key = "clue-colours.odd" if moves % 2 else "clue-colours.even"
        return Note(key, cells, step=step, next=next_step, count=moves)
    return None


def _against_colour(problem: Problem) -> Note | None:
    """With an odd number of cells, the odd steps must have the colour that there is more of."""
    board, (cell, step) = problem.board, problem.numbered()[0]
    same = int(((np.argwhere(free_grid(board)).sum(axis=1) - sum(cell)) % 2 == 0).sum())
    wanted = (free_cells(board) + step % 2) // 2
    if same == wanted:
        return None
    return Note("clue-colours.all", [cell], step=step, cells=same, wanted=wanted)


def _search(problem: Problem, budget: Budget) -> ClueSearch:
    return ClueSearch(problem.board, problem.numbered(), problem.closed, budget.seed)
