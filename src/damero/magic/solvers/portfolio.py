"""The portfolio for completing a square of a known set of numbers, around pinned ones.

The plain reasons go first, and fill in the numbers that the sums force. Then the searches take
turns. Some can only find a square: the fast repair, a beam search, or for a pandiagonal square, a
relabelled construction. The complete search and the exact solver can also prove that there is none.
"""

from math import isqrt
from random import Random

import numpy as np

from damero.backends import cpsat, memory
from damero.backends.rng import seeded
from damero.magic import unfinished
from damero.magic.geometry import ASSOCIATIVE, PANDIAGONAL
from damero.magic.number_set import Conditions
from damero.magic.problem import Problem
from damero.magic.solvers import beam, cpsat_model, rearrange, reasons, relabel, search
from damero.magic.solvers.repair import repair
from damero.model import limits
from damero.model.budget import Budget, OutOfTime
from damero.model.cell import Array
from damero.model.notes import Note
from damero.model.outcome import Outcome, Refutation, Solution, exhausted
from damero.solving.portfolio import Round, Strategy, take_turns

_BYTES_A_CELL = 24  # the grid, the repair's four arrays of int32, and a few masks
_BYTES_A_CELL_OF_OTHERS = 100  # numbers that are not their own codes may be Python's integers
_LEAST_REPAIRED_ORDER = 6  # smaller squares leave the repair too few numbers to trade
_LEAST_PAIRED_ORDER = 6  # the complete search is quick enough with smaller pandiagonal squares
_LEAST_BEAM_ORDER = 10  # smaller squares are left to the other searches
_MOST_BEAM_WIDTH = 160_000  # to bound its memory
_FIRST_SOLVER_ROUND = 4  # the solver is slow to load, so the other strategies get a head start

# What each strategy may do at an effort of 1, which is that of the first round.
_REPAIR_ATTEMPTS = 20
_RELABELLINGS = 40
_BEAM_WIDTH, _ALL_BEAMS_WIDTH = 10_000, 5_000  # of one restart, and of a round's together
_SEARCH_RESTARTS = 2
_SEARCH_NODES = 20_000  # in each restart
_FIRST_RESTARTS, _FIRST_NODES_A_CELL = 20, 6  # shorter ones, in the first round alone
_SOLVER_SECONDS = 1 / 2000  # of the solver's own deterministic time
# What a glance may do: about a thirtieth of a second of plain Python.
_GLANCE_DEALS = 200  # the repair's attempts times the cells, after a first attempt
_GLANCE_CELLS = 6000  # the search's nodes times the empty cells


def start(conditions: Conditions, cells: Array, numbers: Array) -> Array | Note:
    """The grid with the pins and the numbers they force, or a plain reason why it has no square."""
    order, held = conditions.order, conditions.numbers
    limits.CELLS.enforce(order * order)
    reason = reasons.against(conditions) or unfinished.pin_fault(held, cells, numbers)
    if reason:
        return reason
    if conditions.required:
        limits.PROPERTY_ORDER.enforce(order)
    memory.require(order * order * (_BYTES_A_CELL if held.is_normal else _BYTES_A_CELL_OF_OTHERS))
    grid = np.zeros((order, order), held.code_type)
    grid[*cells.T] = held.encoded(numbers)
    reason = reasons.fill_forced(grid, conditions)
    return grid if reason is None else reason


def complete(problem: Problem, budget: Budget) -> Outcome:
    """A magic square of the problem's numbers that keeps its clues, or the reason for none."""
    _, cells, numbers, scale = problem.clues
    outcome = around(problem.conditions, cells, numbers, budget.seed, budget)
    return outcome._replace(scale=scale) if isinstance(outcome, Solution) else outcome


def around(
    conditions: Conditions, cells: Array, numbers: Array, seed: int, budget: Budget
) -> Outcome:
    """A square round some pins, for a construction that draws a seed for each one it needs."""
    grid = start(conditions, cells, numbers)
    if isinstance(grid, Note):
        return Refutation(grid)
    outcome = from_grid(grid, conditions, seed, budget)
    if isinstance(outcome, Refutation):
        return outcome
    return Solution(conditions.numbers.decoded(outcome.value), outcome.method)


def from_grid(grid: Array, conditions: Conditions, seed: int, budget: Budget) -> Outcome:
    """The outcome for a grid that `start` gave. A solution is in codes, and is not yet checked."""
    strategies = _CompletionPortfolio(grid, conditions, seed, budget).strategies()
    if not strategies:
        raise OutOfTime(Note("beyond-the-searches", most=cpsat_model.MOST_EMPTY))
    return take_turns(strategies)


def attempt(
    conditions: Conditions, cells: Array, numbers: Array, rounds: int, budget: Budget
) -> Array | None:
    """A completion, if one turns up in so many rounds; or with 0, at a glance.

    It is for callers that have other ways to go on, and that check the square themselves.
    """
    grid = start(conditions, cells, numbers)
    if isinstance(grid, Note):
        return None
    portfolio = _CompletionPortfolio(grid, conditions, 0, budget)
    outcome = portfolio.at_a_glance()
    for number in range(rounds):
        for strategy in portfolio.strategies():
            outcome = outcome or strategy(Round(number))
    return conditions.numbers.decoded(outcome.value) if isinstance(outcome, Solution) else None


class _CompletionPortfolio:
    """The strategies for one grid. Each gives None if it has not decided in this round."""

    def __init__(self, grid: Array, conditions: Conditions, seed: int, budget: Budget) -> None:
        self.grid = grid
        self.conditions = conditions
        self.seed = seed
        self.budget = budget
        self._empty = grid.size - int(np.count_nonzero(grid))
        is_pandiagonal = PANDIAGONAL in conditions.required
        self._can_repair = not is_pandiagonal and len(grid) >= _LEAST_REPAIRED_ORDER
        self._can_relabel = (
            is_pandiagonal
            and conditions.numbers.is_progression
            and len(grid) >= relabel.LEAST_ORDER
        )
        self._has_only_the_solver = False

    def strategies(self) -> list[Strategy]:
        empty = self._empty
        if empty == 0:
            return [lambda _: Solution(self.grid, "forced")]
        strategies: list[Strategy] = []
        if self._can_repair:
            strategies.append(self.by_repair)
        if self._can_relabel:
            strategies.append(self.by_relabelling)
        if self._can_pair():
            strategies.append(self.by_pairing)
        if empty <= search.MOST_EMPTY:
            strategies.append(self.by_search)
        if self._suits_beam():
            strategies.append(self.by_beam)
        if empty <= cpsat_model.MOST_EMPTY:
            self._has_only_the_solver = not strategies
            strategies.append(self.by_solver)
        return strategies

    def at_a_glance(self) -> Outcome | None:
        """What the first of the strategies finds with far less work than a round's."""
        empty = self._empty
        outcome = None
        if self._can_relabel:
            outcome = self.by_relabelling(Round(0))
        elif self._can_repair and empty > 0:
            outcome = self._repaired(seeded(self.seed), 1 + _GLANCE_DEALS // self.grid.size)
        if outcome is None and empty <= search.MOST_EMPTY:
            tables = search.describe(self.grid, self.conditions)
            outcome = self._searched(
                tables, seeded(self.seed), _GLANCE_CELLS // (empty + 1) + empty
            )
        return outcome

    def by_repair(self, this_round: Round) -> Outcome | None:
        attempts = _REPAIR_ATTEMPTS * this_round.effort
        return self._repaired(seeded(self.seed, this_round.number), attempts)

    def _repaired(self, rng: Array, attempts: int) -> Outcome | None:
        square = repair(self.grid, self.conditions, rng, attempts, self.budget)
        if square is None:
            return None
        return Solution(square, "repair")

    def _suits_beam(self) -> bool:
        is_plain = self.conditions.numbers.is_progression and not self.conditions.required
        return is_plain and len(self.grid) >= _LEAST_BEAM_ORDER and self._empty <= beam.MOST_EMPTY

    def by_beam(self, this_round: Round) -> Outcome | None:
        if this_round.number == 0:  # a loose grid is repaired far sooner
            return None
        width = min(_BEAM_WIDTH * isqrt(this_round.effort), _MOST_BEAM_WIDTH)
        for restart in range(_ALL_BEAMS_WIDTH * this_round.effort // width):
            rng = np.random.default_rng(seeded(self.seed, this_round.number, restart))
            square = beam.search(self.grid, self.conditions, rng, width, self.budget)
            if square is not None:
                return Solution(square, "beam")
        return None

    def by_relabelling(self, this_round: Round) -> Outcome | None:
        rng = self._rng(this_round)
        # It draws from few enough squares that its share of the work need not grow as fast.
        for _ in range(_RELABELLINGS * isqrt(this_round.effort)):
            self.budget.check()
            square = relabel.around(self.grid, self.conditions.required, rng, self.budget)
            if square is not None:
                return Solution(square, "relabelling")
        return None

    def _can_pair(self) -> bool:
        order = len(self.grid)
        if self.conditions.required != (PANDIAGONAL,) or order < _LEAST_PAIRED_ORDER:
            return False
        if order % 2 == 1 and self.grid.size > search.MOST_EMPTY:
            return False  # it stays pandiagonal, which only the complete search is good at
        return reasons.against(self._paired_conditions()) is None

    def _paired_conditions(self) -> Conditions:
        is_odd = len(self.grid) % 2 == 1
        required = (PANDIAGONAL, ASSOCIATIVE) if is_odd else (ASSOCIATIVE,)
        return self.conditions._replace(required=required)

    def by_pairing(self, this_round: Round) -> Outcome | None:
        """Look among the pandiagonal squares that are associative ones moved: far easier."""
        self.budget.check()
        moved = rearrange.for_pairing(len(self.grid), self._rng(this_round))
        grid, paired = self.grid[moved], self._paired_conditions()
        if reasons.fill_forced(grid, paired):
            return None
        for strategy in _CompletionPortfolio(grid, paired, self.seed, self.budget).strategies():
            outcome = strategy(this_round)
            if isinstance(outcome, Refutation):  # other pandiagonal squares may still exist
                return None
            if outcome is not None:
                square = np.empty_like(grid)
                square[moved] = outcome.value
                return Solution(square, outcome.method)
        return None

    def by_search(self, this_round: Round) -> Outcome | None:
        # The effort is shared evenly between more restarts and longer ones.
        growth = isqrt(this_round.effort)
        tables = search.describe(self.grid, self.conditions)
        lengths = [_SEARCH_NODES * growth] * (_SEARCH_RESTARTS * growth)
        if this_round.number == 0:  # a loose grid is soon completed, unless it starts badly
            lengths = [_FIRST_NODES_A_CELL * self._empty] * _FIRST_RESTARTS + lengths
        for restart, nodes in enumerate(lengths):
            outcome = self._searched(tables, seeded(self.seed, this_round.number, restart), nodes)
            if outcome is not None:
                return outcome
        return None

    def _searched(self, tables: search.GridTables, rng: Array, nodes: int) -> Outcome | None:
        completions = search.explore(tables, rng, self.budget, enough=1, nodes=nodes)
        if completions.found:
            return Solution(self._filled(completions.numbers[0]), "search")
        if completions.exhausted:
            return exhausted("no-completion")
        return None

    def by_solver(self, this_round: Round) -> Outcome | None:
        if this_round.number < _FIRST_SOLVER_ROUND:
            return None
        if not cpsat.is_available():
            if self._has_only_the_solver:
                raise OutOfTime(Note("needs-solver", most=search.MOST_EMPTY))
            return None
        model, variables = cpsat_model.model(self.grid, self.conditions)
        seconds = _SOLVER_SECONDS * this_round.effort
        ruling = model.solve(variables, self.budget, self.seed + this_round.number, seconds)
        if ruling.values:
            return Solution(self._filled(ruling.values), "cp-sat")
        if ruling.decided:
            return exhausted("no-completion", "cp-sat")
        return None

    def _rng(self, this_round: Round) -> Random:
        return Random(int(seeded(self.seed, this_round.number)[0]))

    def _filled(self, codes: Array | list[int]) -> Array:
        square = self.grid.copy()
        square[square == 0] = codes
        return square
