"""The turns and reflections that a board has, and the placements that they leave as they are."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from damero.core.board import Board
from damero.core.budget import Budget
from damero.core.cell import Array, distinct
from damero.engines.bits import size
from damero.engines.kernels import Kernel, integers, quick, stopped


class Turn(NamedTuple):
    transposes: bool
    flips_rows: bool
    flips_cols: bool

    def moved(self, cells: Array, board: Board) -> Array:
        cells = cells[..., ::-1] if self.transposes else cells
        return np.where(self[1:], np.array([board.rows, board.cols], np.int64) - 1 - cells, cells)


def of(board: Board) -> list[Turn]:
    """The symmetries of the board with its pins and blocks, but for doing nothing."""
    turns = [Turn(*choice) for choice in product((False, True), repeat=3) if any(choice)]
    return [
        turn
        for turn in turns
        if (board.rows == board.cols or not turn.transposes)
        and all(
            np.array_equal(distinct(turn.moved(m, board)), m) for m in (board.pins, board.blocked)
        )
    ]


def are_first(batch: Array, board: Board, turns: Sequence[Turn]) -> Array:
    """For each placement, whether it comes before all its images in reading order."""
    first, weights = np.ones(len(batch), bool), (board.cols, 1)
    for turn in turns:
        gaps = np.sort(turn.moved(batch, board) @ weights) - batch @ weights
        first &= gaps[np.arange(len(batch), dtype=np.int64), (gaps != 0).argmax(axis=1)] >= 0
    return first


def unmoved(board: Board, cells: Array, wanted: int, turn: Turn, budget: Budget) -> int:
    """How many ways to add so many queens on the open cells the turn leaves as they are."""
    images = [cells]
    for _ in range(3):
        images.append(turn.moved(images[-1], board))
    orbits = []
    for orbit in sorted({tuple(sorted(set(map(tuple, o)))) for o in np.stack(images, 1).tolist()}):
        lines = [(r, c, r - c + board.cols - 1, r + c) for r, c in orbit]
        masks = [sum(1 << line for line in set(family)) for family in zip(*lines, strict=True)]
        if all(size(mask) == len(orbit) for mask in masks):
            orbits.append(masks)
    if not orbits or not wanted:
        return int(not wanted)
    rows = sum(1 << row for row in set(cells[:, 0].tolist()))
    return _sets_of_orbits.search(budget, np.array(orbits, np.int64), rows, wanted, small=True)


@Kernel
def _sets_of_orbits(orbits: Array, rows: int, wanted: int, stop: Array) -> int:
    """An orbit is the masks of its rows, columns and diagonals. They come by their first row."""
    orbits, chosen, used = quick(orbits), integers(wanted + 1), integers(4)
    total = depth = at = 0
    while not stopped(stop):
        missing, rest = wanted - size(used[0]), 0
        if at < len(orbits):
            rest = rows & ~used[0] & -(orbits[at, 0] & -orbits[at, 0])  # rows that can still fill
        if 0 < missing <= size(rest):
            clash = used[0] & orbits[at, 0] | used[1] & orbits[at, 1]
            if clash | used[2] & orbits[at, 2] | used[3] & orbits[at, 3]:
                at += 1
                continue
            chosen[depth], depth = at, depth + 1
        else:
            total += missing == 0
            if not depth:
                break
            depth -= 1
            at = chosen[depth]
        for family in range(4):
            used[family] ^= orbits[at, family]
        at += 1
    return total
