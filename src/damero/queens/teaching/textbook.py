"""The table of textbook methods, and how one of them is put to a problem."""

from collections.abc import Iterable, Iterator
from functools import cache
from random import Random

from damero.model import limits
from damero.model.board import Board
from damero.model.budget import Budget, OutOfTime
from damero.model.cell import Cell, as_pairs
from damero.model.notes import Note, named_lines
from damero.model.outcome import Outcome, Refutation, Solution, exhausted
from damero.model.steps import Content, Step, replay
from damero.queens.problem import Problem
from damero.queens.solvers import reasons
from damero.queens.solvers.families import ROWS
from damero.queens.teaching import (
    annealing,
    backtracking,
    forward_checking,
    genetic,
    hill_climbing,
    min_conflicts,
)
from damero.queens.teaching.complete import CompletePlacement
from damero.queens.teaching.partial import PartialPlacement
from damero.solving.settings import RESTARTS
from damero.solving.work import Algorithm, SearchKind, Work

BACKTRACKING = Algorithm("backtracking", SearchKind.TREE, backtracking.search)
TABLE = (
    BACKTRACKING,
    Algorithm("forward-checking", SearchKind.TREE, forward_checking.search),
    Algorithm("fewest-first", SearchKind.TREE, forward_checking.fewest_first),
    Algorithm(
        "hill-climbing", SearchKind.LOCAL, hill_climbing.search, (*hill_climbing.SETTINGS, RESTARTS)
    ),
    Algorithm("min-conflicts", SearchKind.LOCAL, min_conflicts.search, (RESTARTS,)),
    Algorithm("annealing", SearchKind.LOCAL, annealing.search, (*annealing.SETTINGS, RESTARTS)),
    Algorithm("genetic", SearchKind.LOCAL, genetic.search, (*genetic.SETTINGS, RESTARTS)),
)


def place(problem: Problem, work: Work, rng: Random) -> Outcome:
    """Decide by the work's method. For a random answer, a tree search draws its first queen."""
    board, wanted = problem.board, problem.wanted
    algorithm = work.algorithm
    is_local = algorithm.kind is SearchKind.LOCAL
    if reason := reasons.against(problem):
        if is_local:
            raise OutOfTime(Note("cannot-refute", method=algorithm.name, why=reason))
        work.tell(Step("note", reason))
        return Refutation(reason)
    require_room(board, algorithm, work.has_steps)
    if is_local:
        queens = _by_local_search(CompletePlacement(board, wanted, work, rng))
    else:
        placement = PartialPlacement(board, wanted, work)
        if not _by_tree_search(placement, rng if work.budget.is_random else None):
            return exhausted("no-placement", algorithm.name)
        # The dialogue lists its queens in the order placed.
        queens = placement.queens if algorithm is BACKTRACKING else sorted(placement.queens)
    work.tell(Step("note", Note("queens-step.done", wanted=wanted)))
    return Solution(as_pairs(queens), algorithm.name)


def require_room(board: Board, algorithm: Algorithm, has_steps: bool = False) -> None:
    limit = limits.LOCAL_SIDE if algorithm.kind is SearchKind.LOCAL else limits.TEXTBOOK_SIDE
    (limits.STEPS_SIDE if has_steps else limit).enforce(max(board.rows, board.cols))


def backtrack(problem: Problem, rng: Random) -> tuple[Outcome, tuple[Step, ...]]:
    """Backtracking from a random first queen, with its steps and no time limit."""
    work = Work(BACKTRACKING, Budget(is_random=True), has_steps=True)
    outcome = place(problem, work, rng)
    return outcome, tuple(with_state(problem, BACKTRACKING, work.steps()))


def _by_local_search(placement: CompletePlacement) -> list[Cell]:
    """Start again and again, until the method succeeds, or its time or its restarts are up."""
    work, restarts = placement.work, 0
    placement.begin()
    while placement.missing > 0 and not work.algorithm.search(placement):
        if restarts == work.settings[RESTARTS.name]:
            raise OutOfTime(Note("stuck.local", method=work.algorithm.name, count=restarts + 1))
        restarts += 1
        placement.begin_again()
    return sorted(placement.queens())


def _by_tree_search(placement: PartialPlacement, rng: Random | None) -> bool:
    search = placement.work.algorithm.search
    placement.begin()
    if rng is None or placement.is_full:
        is_solved = search(placement)
    else:
        is_solved = _from_a_random_cell(placement, rng)
    if not is_solved:
        pins = len(placement.board.pins)
        key = "queens-step.exhausted.pinned" if pins else "queens-step.exhausted"
        placement.work.tell(Step("note", Note(key, wanted=placement.wanted, pins=pins)))
    return is_solved


def _from_a_random_cell(placement: PartialPlacement, rng: Random) -> bool:
    """Draw one safe cell after another, until the other queens fit round one of them."""
    cells = [cell for row in sorted(placement.free_rows) for cell in placement.safe_cells(row)]
    while cells:
        placement.put(cells.pop(int(rng.random() * len(cells))), "random")
        if placement.work.algorithm.search(placement):
            return True
        placement.take_back()
    return False


def with_state(problem: Problem, algorithm: Algorithm, steps: Iterable[Step]) -> Iterator[Step]:
    """The steps, each with what a tree search knows of the board after it.

    This is worked out afterwards, since a long search shows few of its steps.
    """
    if algorithm.kind is SearchKind.LOCAL or reasons.against(problem):
        yield from steps
        return
    wanted = problem.wanted
    placement = PartialPlacement(problem.board, wanted, Work(algorithm, Budget()))
    position: dict[Cell, Content] = {}

    @cache  # a search comes back to each position several times
    def state(queens: tuple[Cell, ...], shaded: tuple[Cell, ...]) -> list[Note]:
        placement.set_up(list(queens))
        facts = [Note("queens-placed", placed=len(queens), wanted=wanted)]
        left_empty = {cell.row for cell in shaded}
        if left_empty:
            facts.append(Note("left-empty", lines=named_lines(ROWS, sorted(left_empty))))
        if algorithm is BACKTRACKING:
            return [*facts, *placement.free_lines(left_empty)]
        return [*facts, placement.safe_counts(left_empty)]

    for step in steps:
        facts = state(tuple(replay([step], position)), step.overlay.shaded)
        yield step._replace(facts=(*facts, *step.facts))
