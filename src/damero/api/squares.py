"""What the magic square functions return."""

from typing import NamedTuple

import numpy as np

from damero.api.answers import Found, Question, Reported
from damero.core.cell import Array
from damero.core.notes import Note
from damero.core.outcome import Solution
from damero.formats.report import Grid, Report, Table


class Square(Found):
    """A magic square."""

    _bulk_name = "square"

    @property
    def square(self) -> Array:
        """The numbers, as a new array."""
        return np.asarray(self)

    @property
    def constant(self) -> int:
        """The sum of every line."""
        return int(sum(self._numbers[0].tolist()))

    def _report(self) -> Report:
        scene = self._question.scene._replace(numbers=self._numbers, blank=None)
        scene = scene._replace(constant=self.constant)
        report = self._holding(Grid(self._numbers), scene, constant=self.constant)
        return report._replace(below=[Note("constant", constant=self.constant), *report.below])


class Puzzle(Found):
    """A grid with exactly one completion, its `key`. It converts to the grid."""

    _bulk_name = "grid"

    def __init__(self, question: Question, solution: Solution) -> None:
        grid, square = solution.value
        super().__init__(question, solution._replace(value=grid))
        scene = question.scene._replace(given=np.argwhere(grid))
        subject = Note("subject.key", order=len(grid))
        self.key = Square(
            question._replace(subject=subject, scene=scene), solution._replace(value=square)
        )
        self.constant = self.key.constant

    @property
    def grid(self) -> Array:
        """The clues, with 0 in the empty cells."""
        return np.asarray(self)

    @property
    def square(self) -> Array:
        """The only completion."""
        return self.key.square

    def _report(self) -> Report:
        grid, clues = Grid(self._numbers, blank=0), int(np.count_nonzero(self._numbers))
        scene = self._question.scene._replace(numbers=self._numbers, blank=0)
        report = self._holding(grid, scene, constant=self.constant, clues=clues)
        task = Note("puzzle-task", last=self._numbers.size, constant=self.constant)
        return report._replace(
            below=[task, *report.below], bulk=lambda: {"grid": grid, "square": Grid(self.square)}
        )


class Method(NamedTuple):
    """A classical construction, the orders that it covers, and its other names."""

    name: str
    orders: str
    spanish: str
    chinese: str


class Methods(tuple[Method, ...], Reported):
    def _report(self) -> Report:
        table = Table([Note(f"column.{field}") for field in Method._fields], self)
        fields = {"methods": [method._asdict() for method in self]}
        return Report("shown", [table], None, [], fields, data=table)
