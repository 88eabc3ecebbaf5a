"""A sheet of exercises, and its key."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from damero.files.report import Grid, Report
from damero.magic import scenes
from damero.model.cell import Array, Cell
from damero.model.notes import Note
from damero.model.outcome import Solution
from damero.model.scale import each
from damero.model.steps import Step
from damero.results import Found, Question, Showing

if TYPE_CHECKING:
    from fractions import Fraction

    from damero.draw.paper import Panel, Paper
    from damero.magic.teaching.exercises import SetExercise

_CLUE_GROUND = "#e9ebef"  # pale enough to photocopy


class SheetExercise(NamedTuple):
    """One exercise of a sheet. A number that is not whole is a `Fraction`.

    Attributes:
        grid: Its rows, with None in each empty cell, as `solve` takes them.
        square: The only solution.
        constant: The sum of every line.
        sum_given: Whether the pupil is told that sum.
        level: `"easy"`, `"medium"` or `"hard"`.
    """

    grid: list[list[Any]]
    square: Array
    constant: "int | Fraction"
    sum_given: bool
    level: str


class SheetContents(NamedTuple):
    exercises: Sequence["SetExercise"]
    kind: str
    title: str | None
    workings: Sequence[Sequence[Step]] = ()  # for each exercise, if they were asked for


class _Pages(Found):
    """What a sheet and its key have in common."""

    def __init__(self, question: Question, contents: SheetContents) -> None:
        squares = np.stack([one.scale.values(one.square) for one in contents.exercises])
        super().__init__(question, Solution(squares, "algebra"))
        self._contents = contents

    def _showing(self) -> Showing:
        every = self._contents.exercises
        return Showing(
            self._question.scene,
            Grid(every[0].square),
            bulk=lambda: {"exercises": list(map(_in_json, every))},
            fields={"kind": self._contents.kind},
        )

    def _report(self) -> Report:
        return super()._report()._replace(data=None, paper=self._paper)

    def _paper(self) -> "Paper":
        """The page for pupils."""
        from damero.draw.paper import Paper

        every, kind, title, _ = self._contents
        rule = Note(f"sheet.rule.{kind}", last=every[0].square.size)
        has_hidden_sum = any(one.exercise.constant is None for one in every)
        instructions = [rule, Note("sheet.find-the-sum")] if has_hidden_sum else [rule]
        return Paper(
            title or Note("sheet.title").message,
            [_panel(number, one) for number, one in enumerate(every, 1)],
            blanks=[Note("paper.name").message, Note("paper.date").message],
            instructions=" ".join(note.message for note in instructions),
        )


class SheetKey(_Pages):
    """The same pages filled in, with the seed and any working."""

    def _paper(self) -> "Paper":
        from damero.draw.paper import AnswerBox

        blank = super()._paper()
        every, _, _, workings = self._contents
        panels = []
        for index, (panel, one) in enumerate(zip(blank.panels, every, strict=True)):
            steps = workings[index][1:] if workings else ()  # the first only lays out the clues
            box = AnswerBox(Note("sheet.sum").message, one.scale.text(_constant(one)))
            scene = panel.scene.with_numbers(one.square, one.scale)
            working = [step.note.message for step in steps]
            panels.append(panel._replace(scene=scene, box=box, working=working))
        return blank.as_key(panels, self.seed)._replace(
            working_title=Note("paper.working").message,
            working_note=Note("paper.cells").message,
        )


class Sheet(_Pages):
    """A page of exercises to print. It converts to the stack of their solutions.

    Attributes:
        exercises: A `SheetExercise` for each.
        key: The same page filled in, which `damero.write` saves too.
    """

    _is_for_pupils = True

    def __init__(self, question: Question, contents: SheetContents) -> None:
        super().__init__(question, contents)
        self.exercises = tuple(map(_for_a_program, contents.exercises))
        self.key: Found = SheetKey(question, contents)


def in_one_run(contents: SheetContents) -> tuple[Step, ...]:
    """The steps of one exercise after another. The first of each clears the board."""
    steps: list[Step] = []
    for number, (opening, *later) in enumerate(contents.workings, 1):
        order = contents.exercises[0].exercise.order
        board = dict.fromkeys(Cell(*cell) for cell in np.ndindex(order, order))
        changes = tuple({**board, **dict(opening.changes)}.items())
        heading = _heading(number, contents.exercises[number - 1])
        steps += [opening._replace(note=heading, changes=changes), *later]
    return tuple(steps)


def _constant(one: "SetExercise") -> int:
    return int(one.square[0].sum())


def _is_clue(one: "SetExercise") -> Array:
    is_clue = np.zeros(one.square.shape, bool)
    is_clue.flat[list(one.exercise.clues)] = True
    return is_clue


def _heading(number: int, one: "SetExercise") -> Note:
    return Note("paper.heading", number=number, level=Note(f"level.{one.level}"))


def _panel(number: int, one: "SetExercise") -> "Panel":
    from damero.draw.paper import AnswerBox, Panel

    is_clue = _is_clue(one)
    fills = {Cell(*cell): _CLUE_GROUND for cell in np.argwhere(is_clue).tolist()}
    scene = scenes.empty(len(one.square))._replace(fills=fills)
    given_sum = "" if one.exercise.constant is None else one.scale.text(_constant(one))
    box = AnswerBox(Note("sheet.sum").message, given_sum)
    return Panel(
        scene.with_numbers(one.square, one.scale, is_clue), _heading(number, one).message, box
    )


def _for_a_program(one: "SetExercise") -> SheetExercise:
    square = one.scale.values(one.square.astype(np.int64))
    grid = np.where(_is_clue(one), square.astype(object), np.array(None, object)).tolist()
    is_sum_given = one.exercise.constant is not None
    return SheetExercise(grid, square, one.scale.value(_constant(one)), is_sum_given, one.level)


def _in_json(one: "SetExercise") -> dict[str, object]:
    square = each(one.scale.in_json, one.square)
    return {
        "grid": np.where(_is_clue(one), square, np.array(None, object)).tolist(),
        "square": square.tolist(),
        "constant": one.scale.in_json(_constant(one)),
        "sum_given": one.exercise.constant is not None,
        "level": one.level,
    }
