"""`damero.lesson`: a classic mistake beside the right method."""

from random import Random

from damero.files.report import Report, Status, Table
from damero.inputs import arguments
from damero.model.notes import Faults, Note
from damero.model.steps import Contrast, Step, replay
from damero.results import Question, Result, Working
from damero.solving.puzzle import LessonPlan, every_puzzle


class Lesson(Result):
    """A classic mistake beside the right method.

    Attributes:
        status: `"shown"`.
        name: The lesson's name.
        steps: What the mistake is, its steps, the checker's objections, and then the right method.
        faults: What the checker finds in the mistake's result, each a `Note`.
    """

    status = Status.SHOWN.value

    def __init__(self, plan: LessonPlan, seed: int) -> None:
        contrast = plan.contrast(Random(seed))
        board = contrast.board
        question = Question(
            Note(f"lesson.{plan.name}"),
            board,
            plan.scene(board, replay(contrast.wrong, {}), contrast.faults),
            seed=seed if plan.is_random else None,
            trace=plan.trace,
        )
        moral = Note(f"moral.{plan.name}")
        super().__init__(question, Working(_one_after_the_other(contrast, question.subject, moral)))
        self.name = plan.name
        self.faults = contrast.faults.first
        self._moral = moral
        self._right_scene = plan.scene(board, replay(contrast.right, {}), Faults())

    def _report(self) -> Report:
        question = self._question
        report = question.report(Status.SHOWN, question.subject)
        report = report.with_fields(lesson=self.name, faults=self.faults)
        return report._replace(
            beside=self._right_scene,
            below=[Note("lesson-sides"), *self.faults, self._moral],
            data=Table.of_faults(self.faults),
            steps=self.steps,
        ).with_seed(question.seed)


def _one_after_the_other(contrast: Contrast, mistake: Note, moral: Note) -> tuple[Step, ...]:
    ending = contrast.wrong[-1].overlay
    objections = []
    for fault in contrast.faults.first:
        objection = Note("lesson-step.fault", why=fault)
        overlay = ending._replace(faults=fault.cells)
        objections.append(Step("mark", objection, marks=fault.cells, overlay=overlay))
    emptied = tuple((cell, None) for cell in replay(contrast.wrong, {}))
    opening, turning = Step("note", mistake), Step("remove", moral, emptied)
    return (opening, *contrast.wrong, *objections, turning, *contrast.right)


def plans() -> dict[str, LessonPlan]:
    """Every puzzle's lessons, by name."""
    return {plan.name: plan for puzzle in every_puzzle() for plan in puzzle.lessons}


def lesson(name: str, *, seed: int | None = None) -> Lesson:
    """Show a classic mistake beside the right method, and what the checker says of it.

    Args:
        name: Which lesson, such as `"queens-greedy"`. `damero lesson --help` lists them.
        seed: For a lesson with a random start, the same seed gives the same start.

    Returns:
        A `Lesson`, with the `steps` of both ways and the mistake's `faults`.

    >>> lesson("magic-two-diagonals").faults[0].code
    'row-sum'
    """
    known = plans()
    chosen = arguments.choice(name, "lesson", list(known))
    return Lesson(known[chosen], arguments.budget(None, seed=seed, random=True).seed)
