"""Worksheets and sheets of exercises: from their options to their answers and keys."""

from damero import language
from damero.api import arguments
from damero.api.answers import Impossible, Unknown
from damero.api.asking import answer, answer_with_steps
from damero.core.budget import Budget
from damero.core.exact import WHOLE
from damero.core.levels import HARD
from damero.core.notes import InputError, Note, quoted
from damero.core.steps import Step
from damero.puzzles.magic import levels, sheet, working, worksheet
from damero.puzzles.magic.front import questions, sheets
from damero.puzzles.magic.front.results import Puzzle
from damero.puzzles.magic.front.sheets import Sheet, SheetContents
from damero.puzzles.magic.kinds import NORMAL
from damero.puzzles.magic.number_set import NumberSet
from damero.puzzles.magic.worksheet import Worksheet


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
            *questions.conditions(NumberSet(order), ()),
        ]
    question = questions.of_order(order)._replace(subject=Note("subject.puzzle", order=order))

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
    mark = language.say("decimal-mark")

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
    question = questions.of_order(order)._replace(subject=subject, seed=seed)
    return answer_with_steps(question, Sheet, budget, decide)
