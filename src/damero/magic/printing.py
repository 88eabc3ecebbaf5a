"""Worksheets and sheets of exercises: from their options to their answers and keys."""

from damero import locale
from damero.inputs import arguments
from damero.magic import results, sheets
from damero.magic.number_set import NumberSet
from damero.magic.results import Puzzle
from damero.magic.sheets import Sheet, SheetContents
from damero.magic.teaching import exercises as sheet
from damero.magic.teaching import levels, working, worksheet
from damero.magic.teaching.kinds import NORMAL
from damero.magic.teaching.worksheet import Worksheet
from damero.model.budget import Budget
from damero.model.levels import HARD
from damero.model.notes import InputError, Note, quoted
from damero.model.scale import WHOLE
from damero.model.steps import Step
from damero.results import Impossible, Unknown
from damero.solving.solve import answer, answer_with_steps


def order_of(value: object) -> int:
    order = arguments.whole(value, "order")
    if order not in worksheet.ORDERS:
        raise InputError("bad-puzzle-order", order=quoted(order))
    return order


def puzzle(
    order: int, clues: int | None, level: str | None, seed: int, with_steps: bool, budget: Budget
) -> Puzzle | Impossible | Unknown:
    if clues is not None and clues > order * order:
        raise InputError("too-many-clues", order=order, cells=order * order)
    conditions = []
    if level is not None:
        conditions.append(Note("condition.level", level=Note(f"level.{level}")))
    if clues is not None:
        conditions += [
            Note("condition.clues", clues=clues),
            *results.conditions(NumberSet(order), ()),
        ]
    question = results.of_order(order)._replace(subject=Note("subject.puzzle", order=order))

    def steps(found: Worksheet) -> tuple[Step, ...]:
        allowed = levels.rules_of(found.level or HARD, is_normal=True)
        solution = found.square.ravel().tolist()
        return tuple(working.steps(found.exercise, solution, WHOLE, budget, allowed))

    result = answer(
        question.saying(*conditions)._replace(seed=seed),
        Puzzle,
        budget,
        decide=lambda: worksheet.worksheet(order, clues, level, seed, budget),
        explain=steps if with_steps else None,
    )
    if isinstance(result, Puzzle):
        result.key.steps = result.steps
    return result


def exercises(
    order: int,
    wanted: list[str],
    kind: str,
    title: str | None,
    seed: int,
    with_steps: bool,
    budget: Budget,
) -> Sheet | Impossible | Unknown:
    mark = locale.say("decimal-mark")

    def decide() -> tuple[SheetContents, tuple[Step, ...]]:
        drawn = sheet.exercises(order, wanted, kind, seed, budget)
        every = [one._replace(scale=one.scale._replace(mark=mark)) for one in drawn]
        workings = []
        if with_steps:
            for exercise, square, scale, level in every:
                allowed = levels.rules_of(level, is_normal=kind == NORMAL)
                solution = square.ravel().tolist()
                workings.append(list(working.steps(exercise, solution, scale, budget, allowed)))
        contents = SheetContents(every, kind, title, workings)
        return contents, sheets.in_one_run(contents)

    subject = Note("subject.sheet", count=len(wanted), order=order)
    question = results.of_order(order)._replace(subject=subject, seed=seed)
    return answer_with_steps(question, Sheet, budget, decide)
