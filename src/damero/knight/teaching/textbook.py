"""The table of textbook methods, and how one of them is put to a board."""

from collections.abc import Callable, Sequence
from random import Random

import numpy as np

from damero.knight import rules
from damero.knight.problem import Problem
from damero.knight.solvers import portfolio, reasons
from damero.knight.solvers.graph import DIRECTION_COUNT, reach
from damero.knight.teaching.explain import last_of_tour
from damero.model import limits
from damero.model.board import Board, free_cells, free_grid
from damero.model.budget import OutOfTime
from damero.model.cell import Cell, as_cells, as_pairs
from damero.model.notes import Note
from damero.model.outcome import Outcome, Refutation, Solution, exhausted
from damero.model.steps import KNIGHT, Content, Step, overlaid, stating
from damero.solving.work import Algorithm, SearchKind, Work


class Walk:
    """Each move is counted, and told as the step `knight-step.WHY` if steps are wanted."""

    def __init__(self, problem: Problem, work: Work) -> None:
        self.problem = problem
        self.work = work
        self.path: list[Cell] = []
        self.cells = as_cells(np.argwhere(free_grid(problem.board)))  # in reading order
        self._unvisited = set(self.cells)
        self._neighbours: dict[Cell, list[Cell]] = {}  # filled as they are needed

    @property
    def is_tour(self) -> bool:
        if self._unvisited:
            return False
        first, last = self.path[0], self.path[-1]
        closes = not self.problem.closed or first in reach(last)
        return closes and self.problem.end in (None, last)

    def onward(self, cell: Cell) -> list[Cell]:
        """The unvisited cells one move away, from the lowest row and column."""
        if cell not in self._neighbours:
            self._neighbours[cell] = sorted(reach(cell))
        return [other for other in self._neighbours[cell] if other in self._unvisited]

    def tested(self, cell: Cell) -> list[Cell]:
        """`onward`, for the method itself: it tests each of the knight's eight moves."""
        self.work.evaluations += DIRECTION_COUNT
        return self.onward(cell)

    def choices(self) -> list[Cell]:
        """The cells that the knight may go to now. A chosen end is kept for the last move."""
        kept = self._kept_for_last()
        return [cell for cell in self.tested(self.path[-1]) if cell not in kept]

    def _kept_for_last(self) -> set[Cell | None]:
        return {self.problem.end} if len(self._unvisited) > 1 else set()

    def start(self, cell: Cell) -> None:
        """Put the knight on an empty board, and make the moves that are played. None counts."""
        if self.work.tree:
            self.work.tree.enter(cell)
        self._visit(cell, "first")
        for visited in self.problem.played[1:]:
            self._visit(visited, "played")

    def leave(self) -> None:
        """Take the knight off its start, from which every path has failed."""
        if self.work.tree:
            self.work.tree.leave()
        cell = self.path.pop()
        self._unvisited.add(cell)
        note = Note("knight-step.no-start", [cell])
        self.work.tell(Step("remove", note, ((cell, None),), marks=(cell,)))

    def move(self, cell: Cell, why: str) -> None:
        self.work.advance(cell)
        self._visit(cell, why)

    def move_to_fewest(self, choices: list[Cell]) -> None:
        """Move to the first of the choices. The step shades the others, and has their counts."""
        self.work.advance(choices[0])
        counts = []
        if self.work.has_steps:
            counts = [Note("ways.cell", [cell], count=len(self.onward(cell))) for cell in choices]
        self._visit(choices[0], "fewest", counts)

    def go_back(self) -> None:
        self.work.retreat()
        cell = self.path[-1]
        if self.work.has_steps:
            previous = self.path[-2]
            note = Note(f"knight-step.{self._why_back()}", [cell, previous])
            changes = ((cell, None), (previous, KNIGHT))
            self.work.tell(Step("remove", note, changes, marks=(cell,)))
        self._unvisited.add(self.path.pop())

    def _why_back(self) -> str:
        if not self._unvisited:
            return "unclosed"
        return "spent" if set(self.onward(self.path[-1])) - self._kept_for_last() else "dead-end"

    def _visit(self, cell: Cell, why: str, counts: Sequence[Note] = ()) -> None:
        self.path.append(cell)
        self._unvisited.remove(cell)
        if not self.work.has_steps:
            return
        number = len(self.path)
        changes: list[tuple[Cell, Content]] = [(cell, number if self.is_tour else KNIGHT)]
        if number > 1:
            changes.append((self.path[-2], number - 1))
        if self.is_tour:
            self.work.tell(last_of_tour(self.path, tuple(changes)))
            return
        onward = tuple(self.onward(cell))
        note = Note(f"knight-step.{why}", [cell], number=number, onward=len(onward))
        step = Step("place", note, tuple(changes), onward)
        if len(counts) > 1:
            others = tuple(count.cells[0] for count in counts[1:])
            step = overlaid(step._replace(facts=(Note("ways", counts=counts),)), shaded=others)
        self.work.tell(step)


def backtracking(walk: Walk) -> bool:
    return _depth_first(walk, Walk.choices)


def warnsdorff(walk: Walk) -> bool:
    """Always move to the cell with the fewest ways onward, and never go back."""
    while choices := _fewest_onward_first(walk):
        walk.move_to_fewest(choices)
    return walk.is_tour


def warnsdorff_backtracking(walk: Walk) -> bool:
    return _depth_first(walk, _fewest_onward_first)


def _fewest_onward_first(walk: Walk) -> list[Cell]:
    return sorted(walk.choices(), key=lambda cell: len(walk.tested(cell)))


def _depth_first(walk: Walk, choices: Callable[[Walk], list[Cell]]) -> bool:
    """Try each choice in turn. A list stands in for recursion, which a long tour would exhaust."""
    untried = [choices(walk)]  # for each cell of the path
    while not walk.is_tour:
        if untried[-1]:
            walk.move(untried[-1].pop(0), "move")
            untried.append(choices(walk))
        elif len(untried) > 1:
            walk.go_back()
            untried.pop()
        else:
            return False
    return True


WARNSDORFF = Algorithm("warnsdorff", SearchKind.GREEDY, warnsdorff)
TABLE = (
    Algorithm("backtracking", SearchKind.TREE, backtracking),
    WARNSDORFF,
    Algorithm("warnsdorff-backtracking", SearchKind.TREE, warnsdorff_backtracking),
)
# On boards of so many cells a search ends soon, so it is shown even where a theorem would do.
_SEARCHED_CELLS = range(3, 26)


def tour_by(problem: Problem, work: Work) -> Outcome:
    """Decide by the work's method. For a random answer, the start is drawn unless it is chosen."""
    board, algorithm = problem.board, work.algorithm
    rng = Random(work.budget.seed) if work.budget.is_random else None
    is_complete = algorithm.kind is SearchKind.TREE
    if fault := rules.played_fault(problem):
        work.tell(*stating(fault))
        return Refutation(fault)
    reason = reasons.at_a_glance(problem)
    has_same_ends = problem.start is not None and problem.start == problem.end
    has_nothing_to_search = has_same_ends or reasons.on_a_hole(problem) is not None
    if reason and (has_nothing_to_search or free_cells(board) not in _SEARCHED_CELLS):
        if not is_complete:
            raise OutOfTime(Note("cannot-refute", method=algorithm.name, why=reason))
        work.tell(*stating(reason))
        return Refutation(reason)
    require_room(board, algorithm, work.has_steps)

    walk = Walk(problem, work)
    work.tell(Step("note", Note(f"knight-step.by-{algorithm.name}")))
    for start in _starts(walk, rng):
        walk.start(start)
        if algorithm.search(walk):
            return Solution(portfolio.as_grid(board, as_pairs(walk.path)), algorithm.name)
        if not is_complete:
            raise OutOfTime(_why_stuck(walk))
        if len(problem.played) > 1:
            work.tell(*stating(reasons.no_way_on(problem)))
            return Refutation(reasons.no_way_on(problem), algorithm.name)
        walk.leave()
    return exhausted("no-tour", algorithm.name)


def require_room(board: Board, algorithm: Algorithm, has_steps: bool = False) -> None:
    limit = limits.STEPS_SIDE if has_steps else limits.TEXTBOOK_SIDE
    limit.enforce(max(board.rows, board.cols))


def _starts(walk: Walk, rng: Random | None) -> list[Cell]:
    problem = walk.problem
    if problem.start is not None:
        return [problem.start]
    starts = [cell for cell in walk.cells if cell != problem.end] or list(walk.cells)
    if rng is not None:
        rng.shuffle(starts)
    # A closed tour passes through every cell, so any one start stands for all.
    return starts[:1] if problem.closed and problem.end is None else starts


def _why_stuck(walk: Walk) -> Note:
    visited, cells = len(walk.path), len(walk.cells)
    key = "stuck" if visited < cells else "stuck.unclosed"
    return Note(key, walk.path[-1:], visited=visited, total=cells)
