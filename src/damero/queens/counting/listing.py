"""Every placement, a batch at a time, from `breadth` or from the complete search."""

from collections.abc import Iterator

import numpy as np

from damero.backends.rng import shuffled
from damero.model import limits
from damero.model.board import Board
from damero.model.budget import Budget
from damero.model.cell import Array
from damero.model.outcome import certify
from damero.queens import rules
from damero.queens.counting import breadth, symmetry
from damero.queens.solvers import reasons
from damero.queens.solvers.area import OpenArea, all_open_cells
from damero.queens.solvers.search import Search

_ORDERED_SIDE = 20  # beyond it, reading order can take long to reach a first placement
_BATCH_GROWTH = 4  # batches start at one placement, so that the first ones come at once
_BATCH_QUEENS = 2**15  # in all the placements of the largest batch
_BATCH_NODES = 10**6  # of the search, after which a batch is handed over though it is not full


def batches(board: Board, wanted: int, up_to_symmetry: bool, budget: Budget) -> Iterator[Array]:
    """All placements of `wanted` queens, as M×K×2 arrays of M placements, each sorted by row.

    A board over the limit is refused at once, not when the first batch is asked for.
    """
    if reasons.against(board, wanted):
        return iter(())
    limits.LISTING_SIDE.enforce(max(board.rows, board.cols))
    return _checked(board, wanted, up_to_symmetry, budget)


def _checked(board: Board, wanted: int, up_to_symmetry: bool, budget: Budget) -> Iterator[Array]:
    symmetries = symmetry.of(board) if up_to_symmetry else []
    for further in _further_queens(board, wanted - len(board.pins), budget):
        batch = _with_pins(further, board.pins)
        batch = batch[symmetry.are_first(batch, board, symmetries)]
        if len(batch):
            certify(rules.batch_faults(board, batch, wanted))
            yield batch


def _further_queens(board: Board, wanted: int, budget: Budget) -> Iterator[Array]:
    """Batches, some of them empty, of the ways to add `wanted` queens to the pins."""
    if not wanted:
        yield np.zeros((1, 0, 2), np.int64)  # the one way to add none
        return
    cells = all_open_cells(board)
    if reasons.against_cells(OpenArea.corner(board, board.rows, board.cols), cells, wanted):
        return
    if max(board.rows, board.cols) > _ORDERED_SIDE:
        yield from _searched(Search(shuffled(cells, 0), wanted), wanted, budget)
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
        yield from _searched(Search(cells, wanted, in_order=True), wanted, budget)


def _searched(search: Search, wanted: int, budget: Budget) -> Iterator[Array]:
    batch_size = 1
    while not search.exhausted:
        yield search.advance(batch_size, _BATCH_NODES, budget)
        batch_size = min(_BATCH_GROWTH * batch_size, _BATCH_QUEENS // wanted)


def _with_pins(batch: Array, pins: Array) -> Array:
    """Add the pins to each placement of a batch, and sort its queens by row."""
    pins_of_each = np.broadcast_to(pins, (len(batch), *pins.shape))
    whole = np.concatenate([batch, pins_of_each], axis=1)
    by_row = np.argsort(whole[:, :, :1], axis=1)
    return np.take_along_axis(whole, by_row, axis=1)
