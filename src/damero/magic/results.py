"""Questions about magic squares as their answers repeat them, and the results that answer them."""

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from damero.files.report import Grid, Report, Status, Table
from damero.magic import scenes
from damero.magic.constructions import baizi
from damero.magic.geometry import ASSOCIATIVE, PANDIAGONAL
from damero.magic.number_set import NumberSet
from damero.magic.problem import Problem
from damero.model.board import Board
from damero.model.cell import Array, as_cells, as_pairs
from damero.model.notes import Note
from damero.model.outcome import Solution
from damero.results import Found, Question, Reported, Showing, Working

if TYPE_CHECKING:
    from fractions import Fraction

    from damero.magic.teaching.worksheet import Worksheet


_DRAWN_ORDER = 100  # the clues of a larger grid are not worth the memory to draw them
_NAMED_NUMBERS = 16  # of a set, in a headline


def of_order(order: int) -> Question:
    subject = Note("subject.square", order=order)
    return Question(subject, Board(order), scenes.empty(order), fields={"order": order})


def of_problem(problem: Problem) -> Question:
    """A square to complete or to solve, with every condition stated."""
    order, cells, _, scale = problem.clues
    question, held = of_order(order), problem.numbers
    if len(cells):
        scene = question.scene._replace(given=cells)
        if order <= _DRAWN_ORDER:
            grid, is_filled = problem.clues.as_grid()
            scene = scene.with_numbers(grid, scale, is_filled)
        subject = Note("subject.square.pinned", order=order, pins=len(cells))
        question = question._replace(subject=subject, scene=scene)
    stated = of_properties(problem.required)
    if problem.constant is not None:
        stated.append(Note("condition.sum", sum=scale.text(problem.constant)))
    if held is not None:
        stated.append(Note("condition.numbers", numbers=described(held)))
    else:
        stated.append(Note("condition.any" if problem.allows_repeats else "condition.different"))
    # A check of the saved answer must know these.
    if problem.required:
        question = question.recording(require=problem.required)
    if held is not None and held.has_repeats:
        question = question.recording(repeats=True)
    return question.saying(*stated)


def of_making(problem: Problem) -> Question:
    """A square to make. The usual numbers go unsaid where nothing could be impossible."""
    is_normal = problem.numbers is not None and problem.numbers.is_normal
    if is_normal and not problem.required and problem.order != 2:
        return of_order(problem.order)
    return of_problem(problem)


def required(pandiagonal: bool, associative: bool) -> tuple[str, ...]:
    """The names of the properties that are asked for."""
    asked = {PANDIAGONAL: pandiagonal, ASSOCIATIVE: associative}
    return tuple(name for name, is_asked in asked.items() if is_asked)


def of_properties(names: tuple[str, ...]) -> list[Note]:
    return [Note(f"property.{name}") for name in names]


def _recording_repeats(question: Question, square: Array) -> Question:
    """The question of a square of any numbers, whose check must allow the repeats that it has."""
    return question.recording(repeats=True) if _has_repeats(square) else question


def _has_repeats(square: Array) -> bool:
    return len(set(square.ravel().tolist())) < square.size


def described(held: NumberSet) -> Note:
    """A set of numbers in words, such as "the numbers 1 to 9"."""
    text = held.scale.text
    ends = {"least": text(held.least), "largest": text(held.largest)}
    if held.order == 1:
        return Note("numbers.one", **ends)
    if held.uneven is None and held.step == held.scale.denominator:
        return Note("numbers.run", **ends)
    if held.uneven is None:
        return Note("numbers.progression", step=text(held.step), **ends)
    if len(held.uneven) > _NAMED_NUMBERS:
        return Note("numbers.many", count=len(held.uneven), **ends)
    between = "; " if held.scale.mark == "," else ", "
    return Note("numbers.listed", numbers=between.join(map(text, held.uneven.tolist())))


def of_baizi(is_random: bool) -> Question:
    """The monument's square; or a random one with its inscription."""
    question = of_order(baizi.ORDER)
    return question._replace(
        subject=Note("subject.baizi.random" if is_random else "subject.baizi"),
        scene=question.scene._replace(given=as_pairs(baizi.INSCRIPTION)),
        fields={**question.fields, "inscription": baizi.INSCRIPTION},
        story=(Note("baizi-date"), Note("baizi-area"), Note("baizi-design")),
    )


class Square(Found):
    """A magic square. It converts to `square`."""

    @property
    def square(self) -> Array:
        """The numbers, as a new array. One that is not whole is a `Fraction`."""
        return np.asarray(self)

    @property
    def constant(self) -> "int | Fraction":
        """The sum of every line."""
        return self._solution.scale.value(sum(self._solution.value[0].tolist()))

    def _showing(self) -> Showing:
        units, _, scale, _ = self._solution
        grid, constant = Grid(units, scale=scale), sum(units[0].tolist())
        return Showing(
            scenes.with_square(self._question.scene, units, constant, scale),
            grid,
            bulk=lambda: {"square": grid},
            fields={"constant": scale.in_json(constant)},
            below=[Note("constant", constant=scale.text(constant))],
        )


class Solved(Square):
    """The answer to an exercise with any numbers.

    Attributes:
        unique: Whether it is the only solution.
    """

    def __init__(self, question: Question, solution: Solution, working: Working) -> None:
        super().__init__(_recording_repeats(question, solution.value), solution, working)
        self.unique: bool = solution.findings.is_unique

    def _showing(self) -> Showing:
        showing = super()._showing()
        remarks = [Note("solutions.one" if self.unique else "solutions.many")]
        if _has_repeats(self._solution.value):
            remarks.append(Note("solutions.repeats"))
        fields = {**showing.fields, "unique": self.unique}
        return showing._replace(fields=fields, below=[*showing.below, *remarks])


class Birthday(Square):
    """A magic square with a date in it.

    Attributes:
        date: The four cells that hold the date, in the order in which it is read.
    """

    def __init__(self, question: Question, solution: Solution) -> None:
        super().__init__(_recording_repeats(question, solution.value), solution)
        self.date = as_cells(question.scene.given)


class Puzzle(Found):
    """A worksheet with exactly one completion. It converts to `grid`.

    Attributes:
        key: That completion, as a `Square` with the clues marked.
        constant: The sum that every line must have.
        level: `"easy"`, `"medium"` or `"hard"`; or None if it needs a guess.
    """

    _is_for_pupils = True

    def __init__(
        self,
        question: Question,
        of_key: Question,
        worksheet: "Worksheet",
        working: Working,
        key_working: Working,
    ) -> None:
        exercise, square, self.level = worksheet
        grid = np.zeros_like(square)
        grid.flat[list(exercise.clues)] = list(exercise.clues.values())
        super().__init__(question, Solution(grid, "search"), working)
        key_question = of_key._replace(scene=of_key.scene._replace(given=np.argwhere(grid)))
        self.key = Square(key_question, Solution(square, "search"), key_working)
        self.constant = int(self.key.constant)
        self._is_sum_given = exercise.constant is not None

    @property
    def grid(self) -> Array:
        """The clues, as a new array with 0 in the empty cells."""
        return np.asarray(self)

    @property
    def square(self) -> Array:
        """The only completion, as a new array."""
        return self.key.square

    def _showing(self) -> Showing:
        clues = self._numbers
        grid = Grid(clues, blank=0)
        task = "puzzle-task" if self._is_sum_given else "puzzle-task.no-sum"
        return Showing(
            self._question.scene.with_numbers(clues, is_filled=clues != 0),
            grid,
            bulk=lambda: {"grid": grid, "square": Grid(self.square)},
            fields={
                "constant": self.constant,
                "clues": int(np.count_nonzero(clues)),
                "sum_given": self._is_sum_given,
                "level": self.level,
            },
            below=[Note(task, last=clues.size, constant=self.constant)],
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
