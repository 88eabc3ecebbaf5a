"""Every placement, a batch at a time."""

from collections.abc import Iterator

import numpy as np

from damero.core import limits
from damero.core.board import Board
from damero.core.budget import Budget
from damero.core.cell import Array
from damero.core.outcome import certify
from damero.engines.chance import shuffled
from damero.puzzles.queens import reasons, rules, search, symmetry
from damero.puzzles.queens.position import Position

_ORDERED_SIDE = 20  # beyond it, reading order can take long to reach a first placement
_BATCH_QUEENS = 2**15
_BATCH_NODES = 10**6


def batches(board: Board, wanted: int, up_to_symmetry: bool, budget: Budget) -> Iterator[Array]:
    """M×K×2 arrays of checked placements, each by row."""
    if reasons.against(board, wanted):
        return iter(())
    limits.LISTING_SIDE.enforce(max(board.rows, board.cols))
    return _checked(board, wanted, up_to_symmetry, budget)


def _checked(board: Board, wanted: int, up_to_symmetry: bool, budget: Budget) -> Iterator[Array]:
    turns = symmetry.of(board) if up_to_symmetry else []
    for further in _further(board, wanted - len(board.pins), budget):
        pins = np.broadcast_to(board.pins, (len(further), *board.pins.shape))
        batch = np.concatenate([further, pins], axis=1)
        batch = np.take_along_axis(batch, np.argsort(batch[:, :, :1], axis=1), axis=1)
        batch = batch[symmetry.are_first(batch, board, turns)]
        if len(batch):
            certify(rules.batch_faults(board, batch, wanted))
            yield batch


def _further(board: Board, wanted: int, budget: Budget) -> Iterator[Array]:
    cells = Position.of(board, wanted, whole=True).open_cells(search.MOST_CELLS)
    assert cells is not None
    if not wanted:
        yield np.zeros((1, 0, 2), np.int64)
    elif not reasons.against_cells(cells, wanted):
        in_order = max(board.rows, board.cols) <= _ORDERED_SIDE
        complete = search.Search(cells if in_order else shuffled(cells, 0), wanted, in_order)
        enough = 1
        while not complete.exhausted:
            yield complete.advance(enough, _BATCH_NODES, budget)
            enough = min(4 * enough, _BATCH_QUEENS // wanted)  # the first ones come at once
