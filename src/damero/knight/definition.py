"""The knight's record."""

from damero import knight
from damero.knight import scenes
from damero.knight.teaching.lesson import lesson
from damero.solving.puzzle import LessonPlan, Recogniser, Record


def _recogniser() -> Recogniser:
    from damero.knight import files

    return files.recognise


RECORD = Record(
    lessons=[
        LessonPlan("knight-warnsdorff", lambda _: lesson(), scenes.of_walk, trace=scenes.with_trail)
    ],
    recogniser=_recogniser,
    warm_ups=[lambda: knight.tour(30, random=True)],
)
