"""The ladder for making a square."""

from damero.core import limits
from damero.core.notes import Note
from damero.core.outcome import Outcome, Refutation, Solution, certify
from damero.puzzles.magic import rules
from damero.puzzles.magic.methods import border, diagonal, siamese


def make(order: int) -> Outcome:
    limits.CELLS.enforce(order * order)
    if order == 2:
        return Refutation(Note("order-two"))
    method = next(m for m in (siamese, diagonal, border) if m.covers(order))
    square = method.build(order)
    certify(rules.normal_faults(square))
    return Solution(square, method.__name__.rpartition(".")[2])
