"""What the magic square functions return."""

from typing import NamedTuple

import numpy as np

from damero.api.answers import Found, Question, Reported, Showing
from damero.core.cell import Array
from damero.core.notes import Note
from damero.core.outcome import Solution
from damero.formats.report import Grid, Report, Status, Table
from damero.puzzles.magic.front import scenes
from damero.puzzles.magic.worksheet import Worksheet


class Square(Found):
    """A magic square. It converts to `square`."""

    @property
    def square(self) -> Array:
        """The numbers, as a new array."""
        return np.asarray(self)

    @property
    def constant(self) -> int:
        """The sum of every line."""
        return int(sum(self._numbers[0].tolist()))

    def _showing(self) -> Showing:
        grid, constant = Grid(self._numbers), self.constant
        return Showing(
            scenes.with_square(self._question.scene, self._numbers, constant),
            grid,
            bulk=lambda: {"square": grid},
            fields={"constant": constant},
            below=[Note("constant", constant=constant)],
        )


class Puzzle(Found):
    """A worksheet with exactly one completion. It converts to `grid`.

    Attributes:
        key: That completion, as a `Square` with the clues marked.
        constant: The sum that every line must have.
    """

    def __init__(self, question: Question, worksheet: Worksheet) -> None:
        super().__init__(question, Solution(worksheet.grid, "search"))
        key_question = question._replace(
            subject=Note("subject.key", order=len(worksheet.grid)),
            scene=question.scene._replace(given=np.argwhere(worksheet.grid)),
        )
        self.key = Square(key_question, Solution(worksheet.square, "search"))
        self.constant = self.key.constant

    @property
    def grid(self) -> Array:
        """The clues, as a new array with 0 in the empty cells."""
        return np.asarray(self)

    @property
    def square(self) -> Array:
        """The only completion, as a new array."""
        return self.key.square

    def _showing(self) -> Showing:
        grid = Grid(self._numbers, blank=0)
        return Showing(
            scenes.with_clues(self._question.scene, self._numbers),
            grid,
            bulk=lambda: {"grid": grid, "square": Grid(self.square)},
            fields={"constant": self.constant, "clues": int(np.count_nonzero(self._numbers))},
            below=[Note("puzzle-task", last=self._numbers.size, constant=self.constant)],
        )


class Method(NamedTuple):
    """A classical construction.

    Attributes:
        name: What `make` takes as its `method`.
        orders: The orders that it covers, in words.
        spanish: Its name in Spanish, which `make` takes too.
        chinese: Its name in Chinese, which `make` takes too.
    """

    name: str
    orders: str
    spanish: str
    chinese: str


class Methods(tuple[Method, ...], Reported):
    """A plain tuple that can also be shown as a table."""

    def _report(self) -> Report:
        table = Table([Note(f"column.{field}") for field in Method._fields], self)
        fields = {"methods": [method._asdict() for method in self]}
        return Report(Status.SHOWN, above=[table], fields=fields, data=table)
