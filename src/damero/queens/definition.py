"""The queens' record."""

from damero import queens
from damero.queens import scenes
from damero.queens.teaching.lesson import lesson
from damero.solving.puzzle import LessonPlan, Recogniser, Record


def _recogniser() -> Recogniser:
    from damero.queens import files

    return files.recognise


RECORD = Record(
    lessons=[
        LessonPlan(
            "queens-greedy", lesson, scenes.of_lesson, is_random=True, trace=scenes.with_attacks
        )
    ],
    recogniser=_recogniser,
    warm_ups=[lambda: queens.place(4000, random=True), lambda: next(queens.solutions(40))],
)
