"""Check an argument against the rule alone, sharing no code with the search that made it."""

from collections.abc import Iterator

import numpy as np

from damero.model.argument import Branching
from damero.model.board import Board
from damero.model.cell import Array, Cell, as_cells
from damero.model.notes import Faults, Note


def faults(numbers: Array, board: Board, tree: Branching) -> Faults:
    """A fault for each point at which the argument does not hold."""
    # For each kind of unit, the one that each cell is in.
    unit_of = np.stack([*np.indices(numbers.shape, np.int64), numbers])
    is_open = np.ones(numbers.shape, bool)
    is_open[*board.blocked.T] = False
    for pin in as_cells(board.pins):
        is_open = _with_queen(unit_of, is_open, pin)
    return Faults.of(_faults(unit_of, is_open, tree))


def _with_queen(unit_of: Array, is_open: Array, queen: Cell) -> Array:
    rows, cols, _ = unit_of
    clashes = (abs(rows - queen.row) <= 1) & (abs(cols - queen.col) <= 1)
    for units in unit_of:
        clashes |= units == units[queen]
    clashes[queen] = False
    return np.asarray(is_open & ~clashes)


def _faults(unit_of: Array, is_open: Array, tree: Branching) -> Iterator[Note]:
    (inner_kind, inner), (outer_kind, outer) = tree.split.topic
    in_inner = is_open & np.isin(unit_of[inner_kind], inner)
    if tree.split.cases:
        holds = set(as_cells(np.argwhere(in_inner))) == set(tree.split.cases)
    else:
        met = set(unit_of[outer_kind][in_inner].tolist())
        holds = met <= set(outer) and len(outer) < len(set(inner))
    if not holds:
        yield Note("flawed-argument")
    for case, branch in tree.each_case():
        yield from _faults(unit_of, _with_queen(unit_of, is_open, case), branch)
