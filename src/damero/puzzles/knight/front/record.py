"""The knight's record."""

from damero import knight
from damero.api.record import LessonPlan, Record
from damero.puzzles.knight.front import inputs, scenes
from damero.puzzles.knight.front.commands import COMMANDS
from damero.puzzles.knight.front.page import KnightPosition
from damero.puzzles.knight.lesson import lesson

RECORD = Record(
    commands=COMMANDS,
    examples=["knight move f1 e3"],
    position=KnightPosition,
    lessons=[
        LessonPlan("knight-warnsdorff", lambda _: lesson(), scenes.of_walk, trace=scenes.trail)
    ],
    recognise=inputs.recognise,
    warm_ups=[lambda: knight.tour(30, random=True)],
)
