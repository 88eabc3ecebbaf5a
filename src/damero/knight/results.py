"""The knight's questions as their answers repeat them, and the results that answer them."""

from functools import cached_property

import numpy as np

from damero.draw.scene import READABLE_CELLS, cells_at_fault
from damero.files.report import CellList, Grid
from damero.knight import rules, scenes
from damero.knight.problem import Problem
from damero.knight.solvers.portfolio import as_path
from damero.knight.solvers.route import UNREACHABLE
from damero.model.cell import Array, Cell, as_cells
from damero.model.notes import Faults, Note
from damero.model.steps import KNIGHT, Content
from damero.results import Found, Question, Showing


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
    return question._replace(subject=subject, fields=_ends(problem), trace=scenes.with_trail)


def of_all_tours(problem: Problem) -> Question:
    """What a count and a list are about."""
    key = "subject.cycles" if problem.closed else "subject.numbered-tours"
    question = _on(problem, Note(key, board=problem.board))
    fields = {"closed": problem.closed, **_ends(problem)}
    return question._replace(subject=_with_ends(question.subject, problem), fields=fields)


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
    """A visit to every free cell, once. It converts to `grid`."""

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

    def _showing(self) -> Showing:
        return Showing(
            scenes.with_tour(self._question.scene, self._numbers)._replace(marks=self._ends),
            Grid(self._numbers, 0, self.board),
            bulk=lambda: {"path": CellList(as_path(self._numbers))},
            fields={"closed": self.closed},
            below=[Note("tour-ends.closed" if self.closed else "tour-ends", self._ends)],
        )
