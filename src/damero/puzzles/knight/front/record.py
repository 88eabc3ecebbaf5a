"""The knight's record."""

from damero import knight
from damero.api.record import LessonPlan, Recogniser, Record
from damero.puzzles.knight.front import scenes
from damero.puzzles.knight.front.commands import COMMANDS
from damero.puzzles.knight.front.page import KnightPosition
from damero.puzzles.knight.front.page_move import TwoCells
from damero.puzzles.knight.lesson import lesson


def _recogniser() -> Recogniser:
    from damero.puzzles.knight.front import inputs

    return inputs.recognise


RECORD = Record(
    commands=COMMANDS,
    examples=["knight move f1 e3", "knight path a1 h8", "knight tour", "knight count 5"],
    position=KnightPosition,
    modes=lambda: [TwoCells],
    lessons=[
        LessonPlan("knight-warnsdorff", lambda _: lesson(), scenes.of_walk, trace=scenes.with_trail)
    ],
    recogniser=_recogniser,
    warm_ups=[lambda: knight.tour(30, random=True)],
)
