"""Questions about magic squares, as their answers repeat them."""

import numpy as np

from damero.api.answers import Question
from damero.core.board import Board
from damero.core.cell import Array, as_pairs
from damero.core.notes import Note
from damero.puzzles.magic import baizi
from damero.puzzles.magic.front import scenes

_DRAWN_ORDER = 100  # the clues of a larger grid are not worth the memory to draw them


def of_order(order: int) -> Question:
    subject = Note("subject.square", order=order)
    return Question(subject, Board(order), scenes.empty(order), fields={"order": order})


def around(order: int, cells: Array, numbers: Array) -> Question:
    """A square with these numbers pinned in these cells."""
    question = of_order(order)
    if not len(cells):
        return question
    scene = question.scene._replace(given=cells)
    if order <= _DRAWN_ORDER:
        grid = np.zeros((order, order), numbers.dtype)
        grid[cells[:, 0], cells[:, 1]] = numbers
        scene = scenes.with_clues(scene, grid)
    subject = Note("subject.square.pinned", order=order, pins=len(cells))
    return question._replace(subject=subject, scene=scene)


def of_baizi(seed: int | None) -> Question:
    """The monument's square; or with a seed, a random one with its inscription."""
    question = of_order(baizi.ORDER)
    return question._replace(
        subject=Note("subject.baizi" if seed is None else "subject.baizi.random"),
        scene=question.scene._replace(given=as_pairs(baizi.INSCRIPTION)),
        fields={**question.fields, "inscription": baizi.INSCRIPTION},
        seed=seed,
        story=(Note("baizi-date"), Note("baizi-area"), Note("baizi-design")),
    )
