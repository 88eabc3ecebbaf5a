"""The rule: each row has a rook, no two share a column, and none stands on a blocked cell."""

from itertools import combinations

from damero.model.cell import among, as_cells
from damero.model.notes import Faults, Note


def faults(problem, rooks):
    """All that keeps the rooks from being a solution."""
    lacking = Faults.at("missing-pin", problem.pins[~among(problem.pins, rooks)])
    if len(rooks) < problem.board.rows:
        lacking = lacking.plus(Faults.of([Note("too-few-rooks", rows=problem.board.rows)]))
    return faults_so_far(problem, rooks).plus(lacking)


def faults_so_far(problem, rooks):
    """What is wrong with the rooks, however many more are to come."""
    pairs = combinations(as_cells(rooks), 2)
    attacks = [Note("rooks-attack", [a, b]) for a, b in pairs if a.row == b.row or a.col == b.col]
    on_holes = Faults.at("on-blocked-cell", rooks[among(rooks, problem.board.blocked)])
    return Faults.of(attacks).plus(on_holes)
