"""Every placement, a batch at a time, from `breadth` or from the complete search."""

from collections.abc import Iterator

import numpy as np

from damero.backends.rng import shuffled
from damero.model import limits
from damero.model.board import Board
from damero.model.budget import Budget
from damero.model.cell import Array
from damero.model.outcome import Refutation, exhausted
from damero.model.symmetry import symmetries_of
from damero.queens.counting import breadth, symmetry
from damero.queens.problem import Problem
from damero.queens.solvers import reasons
from damero.queens.solvers.area import OpenArea, all_open_cells
from damero.queens.solvers.search import Search
from damero.solving.portfolio import in_batches

_ORDERED_SIDE = 20  # beyond it, reading order can take long to reach a first placement
_BATCH_QUEENS = 2**15  # in all the placements of the largest batch


def batches(problem: Problem, budget: Budget) -> Iterator[Array | Refutation]:
    """All placements, as M×K×2 arrays of M placements, each sorted by row."""
    if reason := reasons.against(problem):
        return iter([Refutation(reason)])
    limits.LISTING_SIDE.enforce(max(problem.board.rows, problem.board.cols))
    return _with_symmetry(problem, budget)


def _with_symmetry(problem: Problem, budget: Budget) -> Iterator[Array | Refutation]:
    board = problem.board
    symmetries = symmetries_of(board) if problem.up_to_symmetry else []
    for further in _further_queens(board, problem.unpinned, budget):
        batch = symmetry.with_pins(further, board.pins)
        yield batch[symmetry.are_first(batch, board, symmetries)]
    yield exhausted("no-placement")


def _further_queens(board: Board, wanted: int, budget: Budget) -> Iterator[Array]:
    """Batches, some of them empty, of the ways to add `wanted` queens to the pins."""
    if not wanted:
        yield np.zeros((1, 0, 2), np.int64)  # the one way to add none
        return
    cells = all_open_cells(board)
    if reasons.against_cells(OpenArea.corner(board, board.rows, board.cols), cells, wanted):
        return
    if max(board.rows, board.cols) > _ORDERED_SIDE:
        yield from in_batches(Search(shuffled(cells, 0), wanted), _BATCH_QUEENS // wanted, budget)
        return
    masks = breadth.row_masks(cells)
    # The complete search looks ahead, but that gains nothing on an open board with no spare row.
    is_plain = len(cells) == board.rows * board.cols and wanted == board.rows
    if is_plain or breadth.is_quick(masks, wanted):
        for batch in breadth.placements(masks, wanted):
            budget.check()
            if len(batch):
                yield batch
    else:
        yield from in_batches(Search(cells, wanted, in_order=True), _BATCH_QUEENS // wanted, budget)
