"""Rooks that do not attack one another: a toy puzzle, laid over a copy of damero by the tests."""

from damero.puzzles.rooks import place as placing
from damero.puzzles.rooks import rules
from damero.puzzles.rooks.front.results import RookPlacement, question_about

from damero.inputs import arguments
from damero.results import Verdict, cells_at_fault
from damero.solving.solve import answer

__all__ = ["RookPlacement", "check", "place"]


def place(board=4, *, pins=(), steps=False, timeout=None):
    on = arguments.board(board)
    pinned = arguments.cells(pins, on)
    budget = arguments.budget(timeout, None)
    return answer(
        question_about(on),
        RookPlacement,
        budget,
        decide=lambda: placing.place(on, pinned, budget),
        explain=placing.explain if steps else None,
    )


def check(board=4, *, rooks=()):
    on = arguments.board(board)
    cells = arguments.cells(rooks, on)
    faults = rules.faults(on, cells)
    question = question_about(on)
    scene = question.scene._replace(standing=cells, faults=cells_at_fault(faults))
    return Verdict(question._replace(scene=scene), faults)
