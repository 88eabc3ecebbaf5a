"""The rule: no two queens share a line, and none stands on a blocked cell."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np

from damero.core.board import Board, off_board_faults
from damero.core.cell import Array, among, as_cells, distinct
from damero.core.notes import LISTED_FAULTS, Faults, Note


def faults(board: Board, queens: Array, wanted: int | None = None) -> Faults:
    if (outside := off_board_faults(board, queens)).total:
        return outside
    found = Faults()
    if any(_repeats(lines) for _, lines in _families(queens)):
        found = _attacks(queens)
    found = found.plus(
        Faults.at("on-blocked-cell", queens[among(queens, board.blocked)]),
        Faults.at("missing-pin", _missing_pins(board, queens)),
    )
    if wanted is not None and len(queens) != wanted:
        found = found.plus(Faults.of([Note("wrong-number", placed=len(queens), wanted=wanted)]))
    return found


def batch_faults(board: Board, batch: Array, wanted: int) -> Faults:
    """The faults of the first wrong placement in an M×K×2 array."""
    cells = batch.reshape(-1, 2)
    if (outside := off_board_faults(board, cells)).total:
        return outside
    suspect = among(cells, board.blocked).reshape(len(batch), -1).any(axis=1)
    suspect |= among(cells, board.pins).reshape(len(batch), -1).sum(axis=1) != len(board.pins)
    for _, lines in _families(batch):
        suspect |= (np.diff(np.sort(lines)) == 0).any(axis=1)
    return faults(board, batch[suspect.argmax()], wanted)


def attacked(cells: Array, queens: Array) -> Array:
    """For each cell, whether it shares a line with a queen."""
    families = zip(_families(cells), _families(queens), strict=True)
    return np.asarray(
        np.any([np.isin(ours, theirs) for (_, ours), (_, theirs) in families], axis=0)
    )


def _families(queens: Array) -> Iterator[tuple[str, Array]]:
    """For each family of lines, the line that each queen is on."""
    rows, cols = queens[..., 0], queens[..., 1]
    yield "same-row", rows
    yield "same-column", cols
    yield "same-diagonal", rows - cols
    yield "same-diagonal", rows + cols


def _repeats(lines: Array) -> bool:
    if len(lines) < 2:
        return False
    span = int(lines.max() - lines.min()) + 1
    if span > 16 * len(lines):  # a few queens on a vast board
        return bool((np.diff(np.sort(lines)) == 0).any())
    taken = np.zeros(span, bool)
    taken[lines % span] = True
    return int(np.count_nonzero(taken)) < len(lines)


def _attacks(queens: Array) -> Faults:
    standing = distinct(queens)
    found = Faults()
    if len(standing) < len(queens):
        cells, times = np.unique(queens, axis=0, return_counts=True)
        found = Faults.at("same-cell", cells[times > 1])
    for code, lines in _families(standing):
        shared, sizes = np.unique(lines, return_counts=True)
        pairs = (
            Note(code, pair)
            for line in shared[sizes > 1]
            for pair in combinations(as_cells(standing[lines == line][: LISTED_FAULTS + 1]), 2)
        )
        sizes = sizes.astype(np.int64)
        found = found.plus(Faults.of(pairs, int((sizes * (sizes - 1) // 2).sum())))
    return found


def _missing_pins(board: Board, queens: Array) -> Array:
    return board.pins[~among(board.pins, queens)]
