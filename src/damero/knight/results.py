"""The knight's questions as their answers repeat them, and the results that answer them."""

from functools import cached_property
from pathlib import Path

import numpy as np

from damero.draw.scene import READABLE_CELLS, cells_at_fault
from damero.files import write
from damero.files.report import CellList, Grid
from damero.knight import rules, scenes
from damero.knight.problem import Problem
from damero.knight.solvers.portfolio import as_path
from damero.knight.solvers.route import UNREACHABLE
from damero.model.cell import Array, Cell, as_cells, as_pairs
from damero.model.notes import Faults, InputError, Note
from damero.model.outcome import Solution, Uniqueness
from damero.model.steps import KNIGHT, Content
from damero.results import Found, Question, Showing, Summary, Working, summary_of_uniqueness


def of_move(problem: Problem, end: Cell, faults: Faults) -> Question:
    """The move from the problem's start to a cell, which may be off the board."""
    board, notation, (start,) = problem.board, problem.notation, problem.chosen
    subject = Note("subject.move", [start, end], board=board)
    scene = scenes.empty(board, notation)
    scene = scene._replace(written={start: KNIGHT}, marks=(end,), faults=cells_at_fault(faults))
    fields = {"from": start, "to": end}
    return Question(subject, board, scene, notation, fields, read_as=problem.read_as)


def of_route(problem: Problem) -> Question:
    """The shortest route between the problem's ends; or with no end, those to every cell."""
    key = "subject.distances" if problem.end is None else "subject.route"
    question = _on(problem, Note(key, problem.chosen, board=problem.board))
    return question._replace(fields=dict(zip(("from", "to"), problem.chosen, strict=False)))


def of_tour(problem: Problem) -> Question:
    key = "subject.closed-tour" if problem.closed else "subject.tour"
    question, played = _on(problem, Note(key, board=problem.board)), problem.played
    subject = _with_ends(question.subject, problem)
    if len(played) > 1:
        subject = Note("subject.played", played[-1:], subject=subject, count=len(played) - 1)
        written: dict[Cell, Content] = {cell: number for number, cell in enumerate(played, 1)}
        question = question._replace(scene=question.scene._replace(written=written))
    trace = None if problem.clues else scenes.with_trail
    return _with_clues(
        question._replace(subject=subject, fields=_ends(problem), trace=trace), problem
    )


def of_all_tours(problem: Problem) -> Question:
    """What a count and a list are about."""
    key = "subject.cycles" if problem.closed else "subject.numbered-tours"
    if problem.closed and problem.clues:
        key = "subject.numbered-tours.closed"
    question = _on(problem, Note(key, board=problem.board))
    fields = {"closed": problem.closed, **_ends(problem)}
    question = question._replace(subject=_with_ends(question.subject, problem), fields=fields)
    return _with_clues(question, problem)


def _with_clues(question: Question, problem: Problem) -> Question:
    if not problem.clues:
        return question
    subject = Note("subject.clues", subject=question.subject, count=len(problem.clues))
    written: dict[Cell, Content] = dict(problem.clues)
    scene = question.scene._replace(written=written, given=as_pairs(list(written)))
    listed = [{"cell": cell, "step": step} for cell, step in problem.clues]
    return question._replace(subject=subject, scene=scene).recording(clues=listed)


def grid_of_clues(problem: Problem) -> Array:
    """The board with each clue's step, and 0 in its other cells."""
    grid = np.zeros((problem.board.rows, problem.board.cols), np.int64)
    for cell, step in problem.clues:
        grid[cell] = step
    return grid


def with_nulls(grid: Array) -> list[list[int | None]]:
    return [[step or None for step in row] for row in grid.tolist()]


def instructions(has_holes: bool) -> list[Note]:
    """What a pupil is told to do with a grid of clues."""
    return [Note("tours-rule"), *([Note("tours-rule.holes")] if has_holes else [])]


def _ends(problem: Problem) -> dict[str, Cell]:
    """The JSON fields of the ends that were chosen."""
    ends = {"start": problem.start, "end": problem.end}
    return {name: cell for name, cell in ends.items() if cell is not None}


def _with_ends(subject: Note, problem: Problem) -> Note:
    if problem.start is not None:
        subject = Note("subject.from", [problem.start], subject=subject)
    if problem.end is not None:
        subject = Note("subject.to", [problem.end], subject=subject)
    return subject


def _on(problem: Problem, subject: Note) -> Question:
    """The subject with the board's holes, and the board with the subject's cells marked."""
    board, notation = problem.board, problem.notation
    scene = scenes.empty(board, notation)._replace(marks=subject.cells)
    if len(board.blocked):
        subject = Note("subject.blocked", subject=subject, count=len(board.blocked))
    return Question(subject, board, scene, notation, read_as=problem.read_as)


class Route(Found):
    """A shortest route. It converts to `path`."""

    @property
    def path(self) -> Array:
        """A K×2 array of rows and columns, both ends included."""
        return self._numbers

    @property
    def moves(self) -> int:
        """How many moves it takes."""
        return len(self._numbers) - 1

    def _showing(self) -> Showing:
        cells = CellList(self.path)
        scene = self._question.scene._replace(line=self.path)
        if self.board.rows * self.board.cols <= READABLE_CELLS:
            moves_so_far = {cell: moves for moves, cell in enumerate(as_cells(self.path))}
            scene = scene._replace(written=moves_so_far)
        below = Note("route-length", moves=self.moves), cells
        return Showing(scene, cells, lambda: {"path": cells}, {"moves": self.moves}, below)


class Distances(Found):
    """The fewest moves to every cell. It converts to `distances`."""

    @property
    def distances(self) -> Array:
        """The board as a new array, with -1 where the knight cannot go."""
        return np.asarray(self)

    def _showing(self) -> Showing:
        grid = Grid(self._numbers, UNREACHABLE, self.board)
        scene = self._question.scene._replace(numbers=self._numbers, blank=UNREACHABLE)
        farthest = Note("farthest", moves=int(self._numbers.max()))
        return Showing(scene, grid, lambda: {"distances": grid}, below=[farthest])


class Tour(Found):
    """A visit to every free cell, once. It converts to `grid`.

    Attributes:
        unique: With numbered cells, whether it is the only tour through them. It is None without
            them, in a list, and if time ran out first.
        other: If it is not, the `grid` of another such tour; otherwise None.
        level: If it is, `"easy"`, `"medium"`, `"hard"` or `"expert"`; otherwise None.
    """

    def __init__(self, question: Question, solution: Solution, working: Working) -> None:
        super().__init__(question, solution, working)
        findings: Uniqueness = solution.findings or Uniqueness()
        self.unique, other, self.level = findings
        self.other: Array | None = None if other is None else other.astype(np.int64)

    @property
    def grid(self) -> Array:
        """The board as a new array of step numbers from 1, with 0 on holes."""
        return np.asarray(self)

    @property
    def path(self) -> Array:
        """A K×2 array of rows and columns, in the order visited."""
        return as_path(self._numbers).astype(np.int64)

    @cached_property
    def _ends(self) -> tuple[Cell, Cell]:
        return rules.ends(self._numbers)

    @property
    def closed(self) -> bool:
        """Whether it ends one move from its start."""
        return rules.is_closed(self._numbers, *self._ends)

    def _summary(self) -> Summary:
        if self._solution.findings is None:
            return super()._summary()
        return summary_of_uniqueness(self.method, self._solution.findings)

    def _showing(self) -> Showing:
        scene = scenes.with_tour(self._question.scene, self._numbers)
        _, _, fields, notes, *_ = self._summary()
        ends = Note("tour-ends.closed" if self.closed else "tour-ends", self._ends)
        if self._solution.findings is None:
            scene = scene._replace(marks=self._ends)
        if self.other is not None:
            other = as_path(self.other)
            differ = np.flatnonzero((other != self.path).any(axis=1))
            first = as_cells(other[differ[:1]])
            notes = [*notes, Note("other-tour", first, step=differ[0] + 1, count=len(differ))]
            fields = {**fields, "other": CellList(other)}
        return Showing(
            scene,
            Grid(self._numbers, 0, self.board),
            bulk=lambda: {"path": CellList(as_path(self._numbers))},
            fields={"closed": self.closed, **fields},
            below=[ends, *notes],
        )


class TourPuzzle(Found):
    """A board with some steps numbered, through which just one tour runs. It converts to `grid`.

    Attributes:
        key: That tour, as a `Tour`.
        level: `"easy"`, `"medium"` or `"hard"`.
    """

    _is_for_pupils = True

    def __init__(self, question: Question, problem: Problem, key: Tour, working: Working) -> None:
        super().__init__(question, Solution(grid_of_clues(problem), key.method), working)
        self.key, self.level = key, key.level

    @property
    def grid(self) -> Array:
        """The clues, as a new array with 0 in the empty cells and on holes."""
        return np.asarray(self)

    @property
    def path(self) -> Array:
        """The solution, as a K×2 array of rows and columns in the order visited."""
        return self.key.path

    def _showing(self) -> Showing:
        clues, scene = self._numbers, self._question.scene
        filled = scene.with_numbers(clues, is_filled=clues > 0)
        return Showing(
            filled,
            Grid(clues, 0, self.board),
            bulk=lambda: {"grid": with_nulls(clues), "path": CellList(self.path)},
            fields={"level": self.level},
            below=instructions(len(self.board.blocked) > 0),
        )

    def _save(self, path: Path) -> bool:
        if len(self.board.blocked) and write.format_of(path) == "npy":
            raise InputError("holes-in-npy")
        return super()._save(path)
