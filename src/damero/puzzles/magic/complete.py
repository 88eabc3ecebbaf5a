"""The ladder for completing a normal square around pinned numbers."""

from itertools import count

import numpy as np

from damero.core import limits, memory
from damero.core.budget import Budget
from damero.core.cell import Array
from damero.core.notes import Note
from damero.core.outcome import Outcome, Refutation, Solution, certify
from damero.engines import solver
from damero.engines.chance import dice
from damero.puzzles.magic import exact, reasons, rules, search
from damero.puzzles.magic.repair import repair

_FIRST_SOLVER_ROUND = 4


def start(order: int, cells: Array, numbers: Array) -> Array | Note:
    """The grid that the pins give and force, or the plain reason why it has no completion."""
    limits.CELLS.enforce(order * order)
    if reason := reasons.against_pins(order, cells, numbers):
        return reason
    memory.require(24 * order * order)
    grid = np.zeros((order, order), np.int32)
    grid[*cells.T] = numbers
    return reasons.fill_forced(grid) or grid


def complete(order: int, cells: Array, numbers: Array, seed: int, budget: Budget) -> Outcome:
    grid = start(order, cells, numbers)
    if isinstance(grid, Note):
        return Refutation(grid)
    outcome = _climb(grid, seed, budget)
    if isinstance(outcome, Solution):
        square = outcome.value
        certify(rules.normal_faults(square).plus(rules.clue_faults(square, cells, numbers)))
    return outcome


def _climb(grid: Array, seed: int, budget: Budget) -> Outcome:
    """Each round gives every rung four times the work: not time, so a seed fixes the answer."""
    empty = grid.size - int(np.count_nonzero(grid))
    if not empty:
        return Solution(grid, "forced")
    for turn in count():
        effort = 4**turn
        square = repair(grid, dice(seed, turn), 20 * effort, budget) if len(grid) > 5 else None
        if square is not None:
            return Solution(square, "repair")
        if empty <= search.MOST_EMPTY:
            nodes, restarts = 20_000 * 2**turn, 2 ** (turn + 1)
            findings = search.explore(grid, dice(seed, turn), 1, nodes, budget, restarts)
            if findings.found:
                return Solution(findings.square, "search")
            if findings.exhausted:
                return Refutation(Note("no-completion"), "search")
        if empty <= exact.MOST_EMPTY and turn >= _FIRST_SOLVER_ROUND and solver.is_available():
            model, variables = exact.model(grid)
            ruling = model.solve(variables, budget, seed + turn, effort / 2000)
            if ruling.values:
                grid[grid == 0] = ruling.values
                return Solution(grid, "cp-sat")
            if ruling.decided:
                return Refutation(Note("no-completion"), "cp-sat")
    raise AssertionError("the rounds never run out")
