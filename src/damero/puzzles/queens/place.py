"""The ladder for placing queens."""

from itertools import count
from random import Random

import numpy as np

from damero.core import limits, memory
from damero.core.board import Board
from damero.core.budget import Budget
from damero.core.cell import among, as_pairs
from damero.core.notes import Note
from damero.core.outcome import Outcome, Refutation, Solution, certify
from damero.core.steps import Step
from damero.engines import solver
from damero.engines.chance import dice, shuffled
from damero.puzzles.queens import construct, exact, reasons, rules, search
from damero.puzzles.queens.backtrack import Backtracking
from damero.puzzles.queens.position import Position
from damero.puzzles.queens.repair import repair

_FIRST_SOLVER_ROUND = 4
_ROOMY = 16  # open cells for each queen; with fewer, the complete search is the quicker


def place(board: Board, wanted: int, random: bool, seed: int, budget: Budget) -> Outcome:
    if reason := reasons.against(board, wanted):
        return Refutation(reason)
    limits.QUEENS.enforce(wanted)
    memory.require(45 * wanted)
    built = None if random else _constructed(board, wanted)
    budget.check_if_strict()
    outcome = built or _searched(board, wanted, seed, budget)
    if isinstance(outcome, Solution):
        certify(rules.faults(board, outcome.value, wanted))
    return outcome


def _constructed(board: Board, wanted: int) -> Solution | None:
    if len(board.pins) or not construct.covers(wanted):
        return None
    queens = construct.staircases(wanted)
    return None if among(queens, board.blocked).any() else Solution(queens, "construction")


def _searched(board: Board, wanted: int, seed: int, budget: Budget) -> Outcome:
    if wanted == len(board.pins):
        return Solution(board.pins, "pins")
    memory.require(
        40 * wanted + 16 * sum(min(side, 3 * wanted) for side in (board.rows, board.cols))
    )
    outcome = _climb(Position.of(board, wanted), wanted - len(board.pins), seed, budget)
    if isinstance(outcome, Refutation):
        return outcome
    queens = np.concatenate([outcome.value, board.pins])
    return outcome._replace(value=queens.take(np.argsort(queens[:, 0], kind="stable"), axis=0))


def _climb(position: Position, wanted: int, seed: int, budget: Budget) -> Outcome:
    """Each round gives every rung four times the work: not time, so a seed fixes the answer."""
    cells, complete = position.open_cells(search.MOST_CELLS), None
    if cells is not None and (reason := reasons.against_cells(cells, wanted)):
        return Refutation(reason)
    for turn in count():
        effort = 4**turn
        if turn >= 2 or cells is None or len(cells) > _ROOMY * wanted:
            spare = (1000 + 10 * wanted if cells is None else wanted) * effort
            queens = repair(position, wanted, dice(seed, turn), spare, budget)
            if len(queens) == wanted:
                return Solution(queens, "repair")
            if cells is None and (reason := reasons.against_leftovers(position, queens, wanted)):
                return Refutation(reason)
        if cells is None:
            continue
        complete = complete or search.Search(shuffled(cells, seed), wanted)
        if len(found := complete.advance(1, 5000 * effort, budget)):
            return Solution(found[0], "search")
        if complete.exhausted:
            return Refutation(Note("no-placement"), "search")
        # On sparse boards the search is far ahead of the solver, so it gets longer by itself.
        first_round = _FIRST_SOLVER_ROUND + 3 * (len(cells) <= _ROOMY * wanted)
        if turn >= first_round and solver.is_available():
            model, variables = exact.model(cells, wanted)
            ruling = model.solve(variables, budget, seed + turn, effort / 20_000 + len(cells) / 1e4)
            if ruling.values:
                return Solution(cells[np.flatnonzero(ruling.values)], "cp-sat")
            if ruling.decided:
                return Refutation(Note("no-placement"), "cp-sat")
    raise AssertionError("the rounds never run out")


def explain(
    board: Board, wanted: int, chance: Random | None = None, budget: Budget | None = None
) -> tuple[Outcome, tuple[Step, ...]]:
    """Decide by plain backtracking, and keep its steps. `chance` draws the first queen."""
    if reason := reasons.against(board, wanted):
        return Refutation(reason), (Step("note", reason),)
    limits.STEPS_SIDE.enforce(max(board.rows, board.cols))
    walk, taken = Backtracking(board, wanted), list[Step]()
    for step in walk.steps(chance):
        taken.append(step)
        limits.STEPS.enforce(len(taken))
        if budget:
            budget.check()
    steps = tuple(taken)
    if not walk.finished:
        return Refutation(Note("no-placement"), "backtracking"), steps
    queens = as_pairs(walk.queens)
    certify(rules.faults(board, queens, wanted))
    return Solution(queens, "backtracking"), steps
