"""The ladder for completing a normal square around pinned numbers.

The plain reasons go first, and fill in the numbers that the sums force. Then three searches take
turns: the fast repair, which can only find a square, and the complete search and the exact solver,
which can also prove that there is none.
"""

from math import isqrt

import numpy as np

from damero.core import limits, memory
from damero.core.budget import Budget
from damero.core.cell import Array
from damero.core.notes import Note
from damero.core.outcome import Outcome, Refutation, Solution, certify
from damero.engines import solver
from damero.engines.chance import dice
from damero.engines.rounds import Round, Rung, climb
from damero.puzzles.magic import exact, reasons, rules, search
from damero.puzzles.magic.repair import repair

SEED_BITS = 64  # for callers that draw a seed at random
_BYTES_A_CELL = 24  # the grid, the repair's four arrays of int32, and a few masks
_LEAST_REPAIRED_ORDER = 6  # smaller squares leave the repair too few numbers to trade
_FIRST_SOLVER_ROUND = 4  # the solver is slow to load, so the other rungs get a head start

# What each rung may do at an effort of 1, which is that of the first round.
_REPAIR_ATTEMPTS = 20
_SEARCH_RESTARTS = 2
_SEARCH_NODES = 20_000  # in each restart
_SOLVER_SECONDS = 1 / 2000  # of the solver's own deterministic time


def start(order: int, cells: Array, numbers: Array) -> Array | Note:
    """The grid with the pins and the numbers they force, or a plain reason why it has no square."""
    limits.CELLS.enforce(order * order)
    fault = rules.pin_fault(order, cells, numbers)
    if fault:
        return fault
    memory.require(_BYTES_A_CELL * order * order)
    grid = np.zeros((order, order), np.int32)
    grid[*cells.T] = numbers
    reason = reasons.fill_forced(grid)
    if reason:
        return reason
    return grid


def complete(order: int, cells: Array, numbers: Array, seed: int, budget: Budget) -> Outcome:
    """A normal magic square with these numbers in these cells, or the reason why there is none."""
    grid = start(order, cells, numbers)
    if isinstance(grid, Note):
        return Refutation(grid)
    outcome = _climb(grid, seed, budget)
    if isinstance(outcome, Solution):
        square = outcome.value
        certify(rules.normal_faults(square).plus(rules.clue_faults(square, cells, numbers)))
    return outcome


def _climb(grid: Array, seed: int, budget: Budget) -> Outcome:
    empty = grid.size - int(np.count_nonzero(grid))
    if empty == 0:
        return Solution(grid, "forced")
    ladder = _CompletionLadder(grid, seed, budget)
    rungs: list[Rung] = []
    if len(grid) >= _LEAST_REPAIRED_ORDER:
        rungs.append(ladder.by_repair)
    if empty <= search.MOST_EMPTY:
        rungs.append(ladder.by_search)
    if empty <= exact.MOST_EMPTY:
        rungs.append(ladder.by_solver)
    return climb(rungs)


class _CompletionLadder:
    """The rungs for one grid. Each gives None if it has not decided in this round."""

    def __init__(self, grid: Array, seed: int, budget: Budget) -> None:
        self.grid = grid
        self.seed = seed
        self.budget = budget

    def by_repair(self, this_round: Round) -> Outcome | None:
        attempts = _REPAIR_ATTEMPTS * this_round.effort
        square = repair(self.grid, dice(self.seed, this_round.number), attempts, self.budget)
        if square is None:
            return None
        return Solution(square, "repair")

    def by_search(self, this_round: Round) -> Outcome | None:
        # The effort is shared evenly between more restarts and longer ones.
        growth = isqrt(this_round.effort)
        completions = search.explore(
            self.grid,
            dice(self.seed, this_round.number),
            enough=1,
            nodes=_SEARCH_NODES * growth,
            budget=self.budget,
            restarts=_SEARCH_RESTARTS * growth,
        )
        if completions.found:
            return Solution(completions.square, "search")
        if completions.exhausted:
            return Refutation(Note("no-completion"), "search")
        return None

    def by_solver(self, this_round: Round) -> Outcome | None:
        if this_round.number < _FIRST_SOLVER_ROUND or not solver.is_available():
            return None
        model, variables = exact.model(self.grid)
        seconds = _SOLVER_SECONDS * this_round.effort
        ruling = model.solve(variables, self.budget, self.seed + this_round.number, seconds)
        if ruling.values:
            square = self.grid.copy()
            square[square == 0] = ruling.values
            return Solution(square, "cp-sat")
        if ruling.decided:
            return Refutation(Note("no-completion"), "cp-sat")
        return None
