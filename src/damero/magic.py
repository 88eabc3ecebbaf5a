"""Magic squares. Cells are counted from 0."""

import numpy as np

from damero.api import arguments
from damero.api.answers import Found, Impossible, Question, Verdict, settled
from damero.api.arguments import GridLike
from damero.core.board import Board
from damero.core.cell import Array, as_pairs
from damero.core.notes import Note
from damero.draw.scene import Scene
from damero.formats.report import Grid, Report
from damero.puzzles.magic import baizi as monument
from damero.puzzles.magic import make as making
from damero.puzzles.magic import rules

__all__ = ["Square", "ask", "baizi", "check", "make"]


class Square(Found):
    """A magic square."""

    _bulk_name = "square"
    _story: tuple[Note, ...] = ()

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
        report = self._holding(Grid(self._numbers), scene, constant=self.constant)
        total = Note("constant", constant=self.constant)
        told = {"notes": self._story} if self._story else {}
        return report._replace(
            below=[total, *self._story, *report.below], fields={**report.fields, **told}
        )


def ask(order: int) -> Square | Impossible:
    """A magic square of this order, by the usual method."""
    return make(order)


def make(order: int) -> Square | Impossible:
    """A magic square of this order."""
    order = arguments.whole(order, "order")
    return settled(_question(order), Square, making.make(order))


def baizi() -> Square:
    """The Baizi square of Macao's monument, with its inscription marked."""
    scene = Scene(Board(10), chequered=False, given=as_pairs(monument.INSCRIPTION))
    fields = {"order": 10, "inscription": monument.INSCRIPTION}
    square = Square(Question(Note("subject.baizi"), scene, fields), monument.monument())
    square._story = Note("baizi-date"), Note("baizi-area"), Note("baizi-design")
    return square


def check(square: GridLike | Square) -> Verdict:
    """Do all rows, columns and both diagonals have one sum? Exact for any integers."""
    numbers = arguments.square(square)
    sums, normal = rules.line_sums(numbers), rules.is_normal(numbers)
    constant = rules.intended_constant(sums, normal)
    question = _question(len(numbers))
    question = question._replace(
        scene=question.scene._replace(numbers=numbers, constant=constant),
        fields={**question.fields, "constant": constant},
    )
    remarks = () if normal else (Note("not-normal", last=numbers.size),)
    return Verdict(question, rules.faults(sums, constant), ("normal",) * normal, remarks)


def _question(order: int) -> Question:
    scene = Scene(Board(order), chequered=False)
    return Question(Note("subject.square", order=order), scene, {"order": order})
