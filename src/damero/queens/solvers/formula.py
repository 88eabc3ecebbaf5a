"""A problem as a formula, whose models are exactly its placements."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from damero.model import limits
from damero.model.board import Board, free_grid
from damero.model.cell import Array
from damero.model.notes import Note
from damero.queens.problem import Problem
from damero.queens.solvers.families import COLUMNS, ROWS, lines_of
from damero.solving.cnf import Clause, Cnf, exactly


def variables_of(board: Board, cells: Array) -> Array:
    return np.asarray(cells[:, 0] * board.cols + cells[:, 1] + 1)


def formula(problem: Problem) -> tuple[Cnf, Sequence[Note]]:
    """The clauses, and sentences that explain them."""
    board, wanted = problem.board, problem.wanted
    limits.EXPORTED_SIDE.enforce(max(board.rows, board.cols))
    free = np.argwhere(free_grid(board))
    on_line: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
    for variable, lines in zip(
        variables_of(board, free).tolist(), lines_of(free).tolist(), strict=True
    ):
        for family_and_line in enumerate(lines):
            on_line[family_and_line].append(variable)
    rivals = [on_line[line] for line in sorted(on_line)]
    rows = [on_line[ROWS, row] for row in range(board.rows)]
    cols = [on_line[COLUMNS, col] for col in range(board.cols)]

    variables = board.rows * board.cols
    notes = [Note("cnf.cells", cols=board.cols, last=variables), Note("cnf.units")]
    clauses: list[Clause] = [[-one] for one in variables_of(board, board.blocked).tolist()]
    clauses += [[one] for one in variables_of(board, board.pins).tolist()]
    if wanted == board.rows:
        clauses += rows
        notes.append(Note("cnf.rows"))
    if wanted == board.cols:
        clauses += cols
        notes.append(Note("cnf.columns"))
    if wanted not in (board.rows, board.cols):
        notes.append(Note("cnf.counter", first=variables + 1, wanted=wanted))
        # One more than there are rows is as far out of reach as any larger number.
        counter, variables = exactly(rows, min(wanted, board.rows + 1), variables)
        clauses += counter
    if not all(clauses):  # some readers refuse an empty clause, so this says the same
        clauses = [*filter(None, clauses), [1], [-1]]
        notes.append(Note("cnf.shut"))
    found = Cnf(variables, clauses, rivals)
    limits.CLAUSES.enforce(found.clause_count)
    return found, [*notes, Note("cnf.rivals")]
