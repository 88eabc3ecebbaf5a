"""The portfolio for placing queens.

Plain reasons come first, then the formula, and then a matching of rows with columns. What they
leave undecided goes to three searches that take turns: the fast one in `repair`, the complete one
in `search`, and the exact solver.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from damero.backends import cpsat, memory
from damero.backends.rng import seeded, shuffled
from damero.model import limits
from damero.model.board import Board
from damero.model.budget import Budget
from damero.model.cell import Array, among, as_pairs
from damero.model.outcome import Outcome, Refutation, Solution, exhausted
from damero.queens.problem import Problem
from damero.queens.solvers import construct, cpsat_model, reasons, search
from damero.queens.solvers.area import ATTACKED_PER_LINE, OpenArea
from damero.queens.solvers.families import COLUMNS, ROWS
from damero.queens.solvers.matching import Confinement, confinement, confinement_by_blocks
from damero.queens.solvers.repair import repair
from damero.solving.portfolio import Round, take_turns

_ANSWER_BYTES_PER_QUEEN = 45  # to hold a placement and check it
_SEARCH_BYTES_PER_QUEEN = 40  # to search for one and sort it
_SEARCH_BYTES_PER_LINE = 16  # for each row and each column of the area that is searched

# An area is sparse if it has at most so many open cells for each queen. There the complete search
# is quicker than repair and far ahead of the solver, so both of them join in later.
_SPARSE_CELLS_PER_QUEEN = 16
_FIRST_REPAIR_ROUND_IF_SPARSE = 2
_FIRST_SOLVER_ROUND = 4
_FIRST_SOLVER_ROUND_IF_SPARSE = 7

# The work of each strategy at an effort of 1.
_SPARE_MOVES_PER_QUEEN = 1  # of repair, beside the other searches
_LONE_SPARE_MOVES_PER_QUEEN = 10  # of repair, where no other search is waiting for its turn
_LONE_SPARE_MOVES = 1000  # on top of those, for a few queens in a large area
_SEARCH_NODES = 5000
_MATCHING_CELLS = 50_000_000

# The solver's work is in its own deterministic seconds: some for the round, some for the model.
_EFFORT_PER_SOLVER_SECOND = 20_000
_CELLS_PER_SOLVER_SECOND = 10_000


def place(problem: Problem, budget: Budget) -> Outcome:
    """A placement, with the pins among its queens, or why there is none.

    For a random answer the formula is left out, so that the answer varies with the seed.
    """
    if reason := reasons.against(problem):
        return Refutation(reason)
    limits.QUEENS.enforce(problem.wanted)
    memory.require(_ANSWER_BYTES_PER_QUEEN * problem.wanted)
    built = None if budget.is_random else _constructed(problem)
    budget.check_if_strict()
    return _searched(problem, budget) if built is None else built


def _constructed(problem: Problem) -> Solution | None:
    """The formula's placement in the top left corner, if the board allows it."""
    board, wanted = problem.board, problem.wanted
    if len(board.pins) or not construct.covers(wanted):
        return None
    queens = construct.staircases(wanted)
    if among(queens, board.blocked).any():
        return None
    return Solution(queens, "construction")


def _searched(problem: Problem, budget: Budget) -> Outcome:
    """Search for the queens that the pins leave to place. A solution has both, sorted by row."""
    board, wanted = problem.board, problem.wanted
    if problem.unpinned == 0:
        return Solution(board.pins, "pins")
    lines = sum(min(side, ATTACKED_PER_LINE * wanted) for side in (board.rows, board.cols))
    memory.require(_SEARCH_BYTES_PER_QUEEN * wanted + _SEARCH_BYTES_PER_LINE * lines)
    outcome = _by_portfolio(board, OpenArea.of(board, wanted), problem.unpinned, budget)
    if isinstance(outcome, Refutation):
        return outcome
    queens = np.concatenate([outcome.value, board.pins])
    by_row = np.argsort(queens[:, 0], kind="stable")
    return Solution(queens.take(by_row, axis=0), outcome.method)


def _by_portfolio(board: Board, area: OpenArea, wanted: int, budget: Budget) -> Outcome:
    """Place `wanted` queens on the area's open cells, by every search that can take so many."""
    # Lines can be counted only in a family of which the area has them all.
    sides = {ROWS: (area.height, board.rows), COLUMNS: (area.width, board.cols)}
    whole_families = [family for family, (kept, every) in sides.items() if kept == every]

    def refutation_of(confined: Confinement | None) -> Outcome | None:
        return Refutation(reasons.of_confinement(area, confined, wanted)) if confined else None

    def by_matching(queens: Array, this_round: Round) -> Outcome | None:
        work = _MATCHING_CELLS * this_round.effort
        return refutation_of(confinement(area, whole_families, queens, wanted, work, budget))

    cells = area.open_cells(search.MOST_CELLS)
    if cells is None:
        if reason := reasons.against_blocks(area, wanted):
            return Refutation(reason)
        confined = confinement_by_blocks(area, whole_families, wanted, _MATCHING_CELLS, budget)
        if refutation := refutation_of(confined):
            return refutation
        return take_turns([partial(_by_repair_alone, area, wanted, by_matching, budget)])
    if reason := reasons.against_cells(area, cells, wanted):
        return Refutation(reason)
    if refutation := by_matching(_rooks_among(cells), Round(0)):
        return refutation
    strategies = _PlacingPortfolio(area, cells, wanted, budget)
    return take_turns([strategies.by_repair, strategies.by_search, strategies.by_solver])


def _rooks_among(cells: Array) -> Array:
    """Cells of which no two share a row or a column, to start a matching from."""
    row_of: dict[int, int] = {}
    last_row = None
    for row, col in cells.tolist():
        if row != last_row and col not in row_of:
            row_of[col] = last_row = row
    return as_pairs([(row, col) for col, row in row_of.items()])


def _by_repair_alone(
    area: OpenArea,
    wanted: int,
    by_matching: Callable[[Array, Round], Outcome | None],
    budget: Budget,
    this_round: Round,
) -> Outcome | None:
    """The only strategy for an area with more open cells than the other searches take."""
    spare_moves = (_LONE_SPARE_MOVES + _LONE_SPARE_MOVES_PER_QUEEN * wanted) * this_round.effort
    queens = repair(area, wanted, seeded(budget.seed, this_round.number), spare_moves, budget)
    if len(queens) == wanted:
        return Solution(queens, "repair")
    if reason := reasons.against_leftovers(area, queens, wanted):
        return Refutation(reason)
    return by_matching(queens, this_round)


@dataclass
class _PlacingPortfolio:
    """The strategies for an area whose open `cells` are few enough to list."""

    area: OpenArea
    cells: Array
    wanted: int
    budget: Budget
    complete_search: search.Search | None = None  # made when first needed, and then carried on

    @property
    def is_sparse(self) -> bool:
        return len(self.cells) <= _SPARSE_CELLS_PER_QUEEN * self.wanted

    def by_repair(self, this_round: Round) -> Outcome | None:
        if self.is_sparse and this_round.number < _FIRST_REPAIR_ROUND_IF_SPARSE:
            return None
        spare_moves = _SPARE_MOVES_PER_QUEEN * self.wanted * this_round.effort
        rng = seeded(self.budget.seed, this_round.number)
        queens = repair(self.area, self.wanted, rng, spare_moves, self.budget)
        return Solution(queens, "repair") if len(queens) == self.wanted else None

    def by_search(self, this_round: Round) -> Outcome | None:
        if self.complete_search is None:
            self.complete_search = search.Search(
                shuffled(self.cells, self.budget.seed), self.wanted
            )
        found = self.complete_search.advance(1, _SEARCH_NODES * this_round.effort, self.budget)
        if len(found):
            return Solution(found[0], "search")
        if self.complete_search.exhausted:
            return exhausted("no-placement")
        return None

    def by_solver(self, this_round: Round) -> Outcome | None:
        first_round = _FIRST_SOLVER_ROUND_IF_SPARSE if self.is_sparse else _FIRST_SOLVER_ROUND
        if this_round.number < first_round or not cpsat.is_available():
            return None
        model, flags = cpsat_model.model(self.cells, self.wanted)
        seconds = this_round.effort / _EFFORT_PER_SOLVER_SECOND
        seconds += len(self.cells) / _CELLS_PER_SOLVER_SECOND
        ruling = model.solve(flags, self.budget, self.budget.seed + this_round.number, seconds)
        if ruling.values:
            return Solution(self.cells[np.flatnonzero(ruling.values)], "cp-sat")
        if ruling.decided:
            return exhausted("no-placement", "cp-sat")
        return None
