"""The rule: no two rooks share a row or a column, and none stands on a blocked cell."""

from itertools import combinations

from damero.model.cell import among, as_cells
from damero.model.notes import Faults, Note


def faults(board, rooks):
    pairs = combinations(as_cells(rooks), 2)
    attacks = [Note("rooks-attack", [a, b]) for a, b in pairs if a.row == b.row or a.col == b.col]
    on_holes = Faults.at("on-blocked-cell", rooks[among(rooks, board.blocked)])
    return Faults.of(attacks).plus(on_holes)
