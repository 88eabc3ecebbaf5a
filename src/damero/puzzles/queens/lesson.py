"""A classic mistake: minding one family of diagonals, and never going back."""

from collections.abc import Iterator
from random import Random

from damero.core.board import CHESS_SIDE, Board
from damero.core.cell import Cell, as_cells, as_pairs
from damero.core.notes import Note
from damero.core.outcome import Solution
from damero.core.steps import QUEEN, Contrast, Step, replay
from damero.puzzles.queens import place, rules


def greedy(first: Cell) -> Iterator[Step]:
    queens = [first]
    yield Step("place", Note("lesson-step.greedy-first", [first]), ((first, QUEEN),), (first,))
    for row in sorted(set(range(CHESS_SIDE)) - {first.row}):
        cells = (Cell(row, col) for col in range(CHESS_SIDE))
        unseen = [
            c for c in cells if all(c.col != q.col and row - c.col != q.row - q.col for q in queens)
        ]
        if not unseen:
            yield Step("note", Note("lesson-step.greedy-stuck", row=row + 1))
            return
        queens.append(unseen[0])
        note = Note("lesson-step.greedy-next", unseen[:1], row=row + 1)
        yield Step("place", note, ((unseen[0], QUEEN),), (unseen[0],))


def lesson(chance: Random) -> Contrast:
    board = Board(CHESS_SIDE)
    outcome, right = place.explain(board, CHESS_SIDE, chance)
    assert isinstance(outcome, Solution)
    wrong = tuple(greedy(as_cells(outcome.value)[0]))
    faults = rules.faults(board, as_pairs(list(replay(wrong, {}))), CHESS_SIDE)
    return Contrast(board, wrong, faults, right)
