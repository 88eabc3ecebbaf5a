"""Try every way of giving the rows different columns."""

from itertools import permutations

from damero.puzzles.rooks import rules

from damero.model.cell import among, as_cells, as_pairs
from damero.model.notes import Note
from damero.model.outcome import Refutation, Solution, certify
from damero.model.steps import Step

ROOK = "♜"


def place(board, pins, budget):
    for columns in permutations(range(board.cols), board.rows):
        budget.check()
        rooks = as_pairs(list(enumerate(columns)))
        if among(pins, rooks).all() and not among(rooks, board.blocked).any():
            certify(rules.faults(board, rooks))
            return Solution(rooks, "search")
    return Refutation(Note("no-rooks"), "search")


def explain(solution):
    for cell in as_cells(solution.value):
        yield Step("place", Note("rook-step", [cell]), ((cell, ROOK),), (cell,))
