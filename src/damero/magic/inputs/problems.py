"""What a caller asks to have completed or solved, put together from its grid, pins and options."""

import os
import re
from typing import Any, NamedTuple

import numpy as np

from damero.inputs import arguments
from damero.magic import results
from damero.magic.any_numbers import algebra, solve
from damero.magic.any_numbers.algebra import Exercise, Family
from damero.magic.inputs import amounts
from damero.magic.inputs import clues as inputs
from damero.magic.inputs.clues import GivenClues
from damero.magic.number_set import Conditions
from damero.model.cell import NUMBERS, Array, Cell, as_cells
from damero.model.notes import InputError, Note
from damero.model.scale import Scale
from damero.results import Impossible, Question, with_hint
from damero.solving.explaining import Explainer

_MOST_ADVISED_ORDER = 100  # above it, the algebra would hold up an answer that is instant
_MOST_TYPED_PINS = 200  # in a command that is suggested
# A name that no shell needs to have quoted.
_PLAIN_FILE_NAME = re.compile(rf"(?!-)[\w./:{re.escape(os.sep)}-]+")


class Completion(NamedTuple):
    """A square of a known set of numbers, to complete, count or list."""

    question: Question
    conditions: Conditions
    clues: GivenClues  # in the units of the set
    pins: GivenClues  # those of them that are not in the grid
    file: str | None  # the grid's, if a command can name it

    @property
    def problem(self) -> tuple[Conditions, Array, Array]:
        return self.conditions, self.clues.cells, self.clues.numbers

    @property
    def question_of_a_list(self) -> Question:
        """The question with its clues in its JSON, without which no list could be checked whole."""
        pins = _pin_texts(self.clues)
        return self.question.recording(pins=pins) if pins else self.question

    def explainers(self) -> list[Explainer]:
        from damero.magic.teaching.why import CompletionExplainer

        explainer = CompletionExplainer(*self.problem)
        return [explainer.argue, explainer.blame]

    def with_advice(self, result: Impossible) -> Impossible:
        """The answer with a command that does it with other numbers, if any would do."""
        order, required = self.clues.order, self.conditions.required
        most = min(_MOST_ADVISED_ORDER, solve.limit_for(required).most)
        if order > most or len(self.clues.cells) == 0:
            return result
        if self.file and self._file_can_be_solved(self.file):
            words = [self.file, *_as_pins(self.pins)]
        elif not _can_be_solved(_exercise(self.clues, None, required)):
            return result
        elif len(self.clues.cells) > _MOST_TYPED_PINS:
            return with_hint(result, Note("try-solve.file"))
        else:
            words = [str(order), *_as_pins(self.clues)]
        command = " ".join(["damero magic solve", *words, *(f"--{name}" for name in required)])
        return with_hint(result, Note("try-solve", command=command))

    def _file_can_be_solved(self, file: str) -> bool:
        """`solve` reads a file in its own way, above all its zeros."""
        _, cells, numbers, scale = self.pins
        pins = dict(zip(as_cells(cells), scale.values(numbers), strict=True))
        try:
            question, exercise, _ = solving(file, pins, None, self.conditions.required)
        except InputError:
            return False
        return question.board == self.question.board and _can_be_solved(exercise)


class Solving(NamedTuple):
    """An exercise with any numbers."""

    question: Question
    exercise: Exercise | Note  # or the plain reason why it has no solution
    scale: Scale

    def explainers(self) -> list[Explainer]:
        from damero.magic.teaching.why import ExerciseExplainer

        explainer = ExerciseExplainer(self.exercise, self.scale)
        return [explainer.argue, explainer.blame]


def completion(
    grid: Any, pins: Any, numbers: Any, first: object, increment: object, required: tuple[str, ...]
) -> Completion:
    is_normal = numbers is None and first is None and increment is None
    given, read_as, _ = inputs.unfinished(grid, is_normal=is_normal)
    order = given.clues.order
    held, of_the_set = amounts.chosen(order, numbers, first, increment)
    zeros_held = int(held.times(np.zeros(1, np.int64))[0])
    in_grid, of_zeros, _ = given.with_zeros(zeros_held) if zeros_held else given.without_zeros()
    pinned = inputs.pinned(pins, order)
    clues = in_grid.plus(pinned)
    question = results.around(*clues).saying(*results.conditions(held, required))
    question = results.recording(question, required, held.has_repeats)
    scale = held.scale.shared_with(clues.scale)
    return Completion(
        question._replace(read_as=(*read_as, *of_zeros, *of_the_set)),
        Conditions(held.at(scale), required),
        clues.at(scale),
        pinned,
        _file_to_name(grid),
    )


def solving(grid: Any, pins: Any, total: object, required: tuple[str, ...]) -> Solving:
    given, read_as, _ = inputs.unfinished(grid, is_normal=False)
    solve.limit_for(required).enforce(given.clues.order)
    in_grid, of_zeros, _ = given.with_zeros()
    clues = in_grid.plus(inputs.pinned(pins, in_grid.order))
    conditions = results.of_properties(required)
    constant = None
    if total is None and given.stated_sum is not None:
        total = given.stated_sum
        read_as += (Note("read-sum", sum=total),)
    if total is not None:
        typed = amounts.read([total], [Note("what.sum")])
        clues = clues.at(clues.scale.shared_with(typed.scale))
        (constant,) = typed.at(clues.scale)
        conditions.append(Note("condition.sum", sum=clues.scale.text(constant)))
    question = results.around(*clues).saying(*conditions, Note("condition.any"))
    question = results.recording(question, required, has_repeats=False)
    exercise = _exercise(clues, constant, required)
    return Solving(question._replace(read_as=(*read_as, *of_zeros)), exercise, clues.scale)


def _exercise(
    clues: GivenClues, constant: int | None, required: tuple[str, ...]
) -> Exercise | Note:
    """The exercise, or the reason if some cell is given two numbers."""
    by_cell: dict[int, int] = {}
    for (row, col), number in zip(clues.cells.tolist(), clues.numbers.tolist(), strict=True):
        earlier = by_cell.setdefault(row * clues.order + col, number)
        if earlier != number:
            first, second = clues.scale.text(earlier), clues.scale.text(number)
            return Note("cell-twice", [Cell(row, col)], first=first, second=second)
    return Exercise(clues.order, by_cell, constant, required)


def _can_be_solved(exercise: Exercise | Note) -> bool:
    """One number throughout, as at order 2, is hardly what was wanted and does not count."""
    if isinstance(exercise, Note):
        return False
    family = algebra.solutions(exercise)
    if not isinstance(family, Family):
        return False
    formulas = {formula.key() for formula in family.cells.values()}
    formulas |= {(family.finer * number, frozenset()) for number in exercise.clues.values()}
    return len(formulas) > 1 or exercise.order == 1


def _file_to_name(grid: Any) -> str | None:
    is_plain = arguments.is_path(grid) and _PLAIN_FILE_NAME.fullmatch(os.fspath(grid))
    return os.fspath(grid) if is_plain and os.path.isfile(grid) else None


def _pin_texts(clues: GivenClues) -> list[str]:
    """Each clue as `--pin` takes it."""
    numbers = map(clues.scale.unmistakable().text, clues.numbers.tolist())
    cells = (NUMBERS.cell(cell).strip("()") for cell in as_cells(clues.cells))
    return [f"{cell}={number}" for cell, number in zip(cells, numbers, strict=True)]


def _as_pins(clues: GivenClues) -> list[str]:
    return [f"--pin {text}" for text in _pin_texts(clues)]
