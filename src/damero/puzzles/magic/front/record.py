"""The magic squares' record."""

from damero import magic
from damero.api.position import Position
from damero.api.record import LessonPlan, Recogniser, Record
from damero.engines.kernels import always_compiling
from damero.puzzles.magic.front import scenes
from damero.puzzles.magic.front.commands import COMMANDS
from damero.puzzles.magic.front.page import SquarePosition
from damero.puzzles.magic.lesson import lesson


def _recogniser() -> Recogniser:
    from damero.puzzles.magic.front import inputs

    return inputs.recognise


def _modes() -> list[type[Position]]:
    from damero.puzzles.magic.front.page_exercise import ExercisePosition

    return [ExercisePosition]


def _load_the_complete_search() -> object:
    with always_compiling():
        return magic.count(3)


RECORD = Record(
    commands=COMMANDS,
    examples=[
        "magic make 5",
        "magic solve 3 --pin 1,1=7 --pin 2,2=6 --pin 3,2=10",
        "magic sheet --out sheet.pdf --key key.pdf",
        "magic birthday 22/12/1887",
    ],
    position=SquarePosition,
    modes=_modes,
    lessons=[LessonPlan("magic-two-diagonals", lambda _: lesson(), scenes.of_lesson)],
    recogniser=_recogniser,
    warm_ups=[lambda: magic.complete(40), _load_the_complete_search],
)
