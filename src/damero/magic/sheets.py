"""Worksheets and sheets of exercises: from their options to their results."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from damero import locale
from damero.files import write
from damero.inputs import arguments
from damero.magic import results, scenes
from damero.magic.number_set import NORMAL, NumberSet
from damero.magic.results import Puzzle
from damero.model.budget import Budget
from damero.model.cell import Array, as_cells
from damero.model.levels import HARD
from damero.model.notes import InputError, Note, quoted
from damero.model.outcome import Refutation
from damero.model.scale import WHOLE, each
from damero.model.steps import Step
from damero.results import NO_WORKING, Impossible, Unknown, Working
from damero.solving import sheets
from damero.solving.sheets import BaseSheet, Blank, Entry, SheetContents, SheetOptions
from damero.solving.solve import answer

if TYPE_CHECKING:
    from fractions import Fraction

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


class Sheet(BaseSheet):
    """A page of exercises to print. It converts to the stack of their solutions.

    Attributes:
        exercises: A `SheetExercise` for each.
        key: The same page filled in, which `damero.write` saves too.
    """

    exercises: tuple[SheetExercise, ...]


def order_of(value: object) -> int:
    from damero.magic.teaching.worksheet import ORDERS

    order = arguments.whole(value, "order")
    if order not in ORDERS:
        raise InputError("bad-puzzle-order", order=quoted(order))
    return order


def puzzle(
    order: int,
    clues: int | None,
    level: str | None,
    key_file: Path | None,
    with_steps: bool,
    budget: Budget,
) -> Puzzle | Impossible | Unknown:
    """Make one worksheet, and save its key if a file is named."""
    from damero.magic.teaching import levels, working, worksheet

    if clues is not None and clues > order * order:
        raise InputError("too-many-clues", order=order, cells=order * order)
    conditions = []
    if level is not None:
        conditions.append(Note("condition.level", level=Note(f"level.{level}")))
    if clues is not None:
        numbers = Note("condition.numbers", numbers=results.described(NumberSet(order)))
        conditions += [Note("condition.clues", clues=clues), numbers]
    subject = Note("subject.puzzle", order=order)
    question = results.of_order(order)._replace(subject=subject, seed=budget.seed)
    question = question.saying(*conditions)
    # Steps that are saved on the key would give the worksheet away.
    hides_steps = key_file is not None and write.format_of(key_file) in write.STEP_FORMATS

    def made() -> Puzzle | Refutation:
        found = worksheet.worksheet(order, clues, level, budget.seed, budget)
        if isinstance(found, Refutation):
            return found
        told = NO_WORKING
        if with_steps:
            allowed = levels.rules_of(found.level or HARD, is_normal=True)
            solution = found.square.ravel().tolist()
            told = Working(tuple(working.steps(found.exercise, solution, WHOLE, budget, allowed)))
        return Puzzle(question, found, NO_WORKING if hides_steps else told, told)

    result = answer(question, budget, made, with_steps)
    if isinstance(result, Puzzle):
        sheets.save_key(result.key, key_file)
    return result


def sheet(
    order: int, kind: str, options: SheetOptions, with_steps: bool, budget: Budget
) -> Sheet | Unknown:
    from damero.magic.teaching import exercises, levels, working

    mark = locale.say("decimal-mark")

    def contents() -> SheetContents:
        entries = []
        for one in exercises.exercises(order, options.levels, kind, budget.seed, budget):
            one = one._replace(scale=one.scale._replace(mark=mark))
            steps: Iterable[Step] = ()
            if with_steps:
                allowed = levels.rules_of(one.level, is_normal=kind == NORMAL)
                solution = one.square.ravel().tolist()
                steps = working.steps(one.exercise, solution, one.scale, budget, allowed)
            entries.append(_entry(one, tuple(steps)))
        instructions = [Note(f"sheet.rule.{kind}", last=order * order)]
        if not all(entry.fields["sum_given"] for entry in entries):
            instructions.append(Note("sheet.find-the-sum"))
        return SheetContents(entries, Note("sheet.title"), instructions, "algebra", {"kind": kind})

    subject = Note("subject.sheet", count=len(options.levels), order=order)
    question = results.of_order(order)._replace(subject=subject)
    return sheets.sheet(Sheet, question, options, budget, contents)


def _entry(one: "SetExercise", steps: tuple[Step, ...]) -> Entry:
    exercise, units, scale, level = one
    constant, is_sum_given = int(units[0].sum()), exercise.constant is not None
    is_clue = np.zeros(units.shape, bool)
    is_clue.flat[list(exercise.clues)] = True

    def clues_of(numbers: Array) -> Any:
        return np.where(is_clue, numbers.astype(object), np.array(None, object)).tolist()

    fills = dict.fromkeys(as_cells(np.argwhere(is_clue)), _CLUE_GROUND)
    scene = scenes.empty(len(units))._replace(fills=fills).with_numbers(units, scale, is_clue)
    square, in_json = scale.values(units.astype(np.int64)), each(scale.in_json, units)
    return Entry(
        level,
        scene,
        scene.with_numbers(units, scale),
        square,
        SheetExercise(clues_of(square), square, scale.value(constant), is_sum_given, level),
        {
            "grid": clues_of(in_json),
            "square": in_json.tolist(),
            "constant": scale.in_json(constant),
            "sum_given": is_sum_given,
            "level": level,
        },
        Blank(Note("sheet.sum"), scale.text(constant), is_sum_given),
        steps,
    )
