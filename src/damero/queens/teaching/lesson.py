"""A classic mistake: minding one family of diagonals, and never going back."""

from collections.abc import Iterator
from random import Random

from damero.model.board import CHESS_SIDE, Board
from damero.model.cell import Cell, LineName, as_cells, as_pairs
from damero.model.notes import Note
from damero.model.outcome import Solution, certify
from damero.model.steps import QUEEN, Contrast, Step, replay
from damero.queens import rules
from damero.queens.problem import Problem
from damero.queens.solvers.families import ROWS
from damero.queens.teaching import textbook


def lesson(rng: Random) -> Contrast:
    """The mistaken method beside backtracking, both from the same random first queen."""
    board = Board(CHESS_SIDE)
    problem = Problem(board, CHESS_SIDE)
    outcome, right = textbook.backtrack(problem, rng)
    assert isinstance(outcome, Solution)
    certify(rules.faults(problem, outcome.value))
    first_queen = as_cells(outcome.value)[0]
    wrong = tuple(greedy(first_queen))
    wrong_queens = as_pairs(list(replay(wrong, {})))
    return Contrast(board, wrong, rules.faults(problem, wrong_queens), right)


def greedy(first: Cell) -> Iterator[Step]:
    """The mistaken steps: after the first queen, each row takes its first cell that looks safe."""
    queens = [first]
    yield _placing(first, Note("lesson-step.greedy-first", [first]))
    for row in range(CHESS_SIDE):
        if row == first.row:
            continue
        cells = [Cell(row, col) for col in range(CHESS_SIDE)]
        candidates = [cell for cell in cells if _looks_safe(cell, queens)]
        if not candidates:
            stuck = Note("lesson-step.greedy-stuck", row=LineName(ROWS, row))
            yield Step("mark", stuck, marks=tuple(cells))
            return
        queen = candidates[0]
        queens.append(queen)
        yield _placing(queen, Note("lesson-step.greedy-next", [queen], row=LineName(ROWS, row)))


def _looks_safe(cell: Cell, queens: list[Cell]) -> bool:
    """Whether a cell's column and descending diagonal are free. The rising one is forgotten."""
    return all(
        cell.col != queen.col and cell.row - cell.col != queen.row - queen.col for queen in queens
    )


def _placing(queen: Cell, note: Note) -> Step:
    return Step("place", note, changes=((queen, QUEEN),), marks=(queen,))
