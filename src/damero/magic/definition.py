"""The magic squares' record."""

from damero import magic
from damero.backends.kernels import always_compiling
from damero.magic import scenes
from damero.magic.teaching.lesson import lesson
from damero.solving.puzzle import LessonPlan, Recogniser, Record


def _recogniser() -> Recogniser:
    from damero.magic.inputs import clues

    return clues.recognise


def _load_the_complete_search() -> object:
    with always_compiling():
        return magic.count(3)


RECORD = Record(
    lessons=[LessonPlan("magic-two-diagonals", lambda _: lesson(), scenes.of_lesson)],
    recogniser=_recogniser,
    warm_ups=[lambda: magic.complete(40), _load_the_complete_search],
)
