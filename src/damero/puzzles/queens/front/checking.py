"""The verdict on queens that were handed in."""

from collections.abc import Iterator

import numpy as np

from damero.api.answers import Question
from damero.api.inputs import GivenCells
from damero.api.judging import Judged
from damero.core.cell import distinct
from damero.core.notes import Faults, Note
from damero.puzzles.queens import rules
from damero.puzzles.queens.front import questions, scenes


def each_judged(answers: list[GivenCells], wanted: int | None) -> Iterator[Judged]:
    are_all_right = _pass_together(answers, wanted)
    for given in answers:
        faults = Faults() if are_all_right else rules.faults(given.board, given.cells, wanted)
        yield _judged(given, faults, wanted)


def _pass_together(answers: list[GivenCells], wanted: int | None) -> bool:
    """Whether the rule passes a long list at one go, which is many times faster."""
    first = answers[0]
    count = len(first.cells)
    if len(answers) == 1 or count == 0 or len(first.board.pins):
        return False
    if any(len(one.cells) != count or one.board is not first.board for one in answers):
        return False
    batch = np.stack([one.cells for one in answers])
    return rules.batch_faults(first.board, batch, count if wanted is None else wanted).total == 0


def _judged(given: GivenCells, faults: Faults, wanted: int | None) -> Judged:
    queens, board, notation = given
    full = min(board.rows, board.cols)
    is_short = wanted is None and len(queens) < full
    remarks = [Note("not-full", placed=len(queens), full=full)] if is_short else []

    def question() -> Question:
        scene = scenes.of_check(board, queens, faults, notation)
        return questions.about(board, len(queens), notation)._replace(scene=scene)

    def identity() -> tuple[int, int, bytes]:
        return board.rows, board.cols, distinct(queens).tobytes()

    return Judged(question, faults, identity, remarks)
