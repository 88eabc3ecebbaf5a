"""`damero.lesson`."""

from random import Random

import numpy as np

from damero.api import arguments
from damero.api.answers import Question, Result
from damero.core.notes import Note
from damero.core.steps import Contrast, Step, replay
from damero.draw.scene import Scene
from damero.formats.report import Report, Table
from damero.puzzles.knight import lesson as knight
from damero.puzzles.magic import lesson as magic
from damero.puzzles.magic.rules import normal_constant
from damero.puzzles.queens import lesson as queens

NAMES = ("queens-greedy", "magic-two-diagonals", "knight-warnsdorff")


class Lesson(Result):
    """The `steps` of a mistake and then of the right method, and the mistake's `faults`."""

    status = "shown"

    def __init__(self, name: str, contrast: Contrast, seed: int | None) -> None:
        board, wrong, faults, right = contrast
        scene = Scene(
            board, chequered=not name.startswith("magic"), toured=name.startswith("knight")
        )
        super().__init__(Question(Note(f"lesson.{name}"), scene, {"lesson": name}, seed))
        self.name, self.faults, self._contrast = name, faults.first, contrast
        checks = (
            Step("mark", Note("lesson-step.fault", why=f), marks=f.cells) for f in self.faults
        )
        cleared = tuple((cell, None) for cell in replay(wrong, {}))
        self.steps = (*wrong, *checks, Step("remove", Note(f"moral.{name}"), cleared), *right)

    def _after(self, steps: tuple[Step, ...]) -> Scene:
        scene, position = self._question.scene, replay(steps, {})
        if scene.chequered:
            return scene._replace(written=position)
        numbers = np.reshape([position[cell] for cell in sorted(position)], (-1, self.board.cols))
        return scene._replace(numbers=numbers, constant=normal_constant(len(numbers)))

    def _report(self) -> Report:
        question, wrong = self._question, self._after(self._contrast.wrong)
        faulty = tuple(cell for fault in self.faults for cell in fault.cells if wrong.chequered)
        seeded = {} if question.seed is None else {"seed": question.seed}
        below = [Note("lesson-sides"), *self.faults, Note(f"moral.{self.name}")]
        return Report(
            self.status,
            [question.subject],
            wrong._replace(faults=faulty),
            below + [Note("seed", **seeded)] * bool(seeded),
            {**question.fields, "faults": self.faults, **seeded},
            data=Table.of_faults(self.faults),
            steps=self.steps,
            beside=self._after(self._contrast.right),
        )


def lesson(name: str, *, seed: int | None = None) -> Lesson:
    """A classic mistake beside the right method, and what the checker says of it."""
    name, seed = arguments.choice(name, "lesson", NAMES), arguments.seed(seed)
    if name == "queens-greedy":
        return Lesson(name, queens.lesson(Random(seed)), seed)
    return Lesson(name, magic.lesson() if name.startswith("magic") else knight.lesson(), None)
