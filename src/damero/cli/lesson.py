"""`damero lesson`."""

from typing import Any

from damero.api import lessons
from damero.cli.commands import SEED, STEPS, argument, choosing, command


def _lesson(steps: bool = False, **given: Any) -> lessons.Lesson:
    return lessons.lesson(**given)


lesson = command(
    "lesson",
    _lesson,
    choosing(lessons.NAMES, argument("name", "name")),
    STEPS,
    SEED,
    examples=[f"lesson {name}" for name in lessons.NAMES],
)
