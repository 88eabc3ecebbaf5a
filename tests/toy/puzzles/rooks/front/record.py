"""The rooks' record."""

from damero.puzzles.rooks import place, rules
from damero.puzzles.rooks.front.page import RooksPosition
from damero.puzzles.rooks.front.results import question_about

from damero import rooks
from damero.cli.commands import BOARD, CELL, STEPS, TIMEOUT, Argument, Command, Files, Option
from damero.model.board import Board
from damero.model.cell import as_pairs
from damero.model.outcome import Solution
from damero.model.steps import Contrast
from damero.results import cells_at_fault
from damero.solving.puzzle import LessonPlan, Record


def one_column(rng):
    board, wrong, right = Board(2), as_pairs([(0, 0), (1, 0)]), as_pairs([(0, 0), (1, 1)])
    mistake, method = (tuple(place.explain(Solution(way, "search"))) for way in (wrong, right))
    return Contrast(board, mistake, rules.faults(board, wrong), method)


def lesson_scene(board, contents, faults):
    return question_about(board).scene._replace(written=contents, faults=cells_at_fault(faults))


def recognise(source, kind):
    if isinstance(source.json, dict) and "rooks" in source.json:
        return as_pairs(source.json["rooks"]) - 1
    return None


RECORD = Record(
    commands=[
        Command(
            "place",
            rooks.place,
            [Files("board", BOARD, required=False), STEPS, TIMEOUT],
            examples=["rooks place 5"],
        ),
        Command(
            "check",
            rooks.check,
            [Argument("board", BOARD), Option("--rook", CELL, repeats_as="rooks")],
            examples=["rooks check 4 --rook 1,1 --rook 1,3"],
        ),
    ],
    examples=["rooks place 5"],
    position=RooksPosition,
    lessons=[LessonPlan("one-column", one_column, lesson_scene)],
    recogniser=lambda: recognise,
)
