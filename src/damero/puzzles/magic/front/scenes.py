"""Squares, as scenes."""

import numpy as np

from damero.core.board import Board
from damero.core.cell import Array
from damero.core.notes import Faults
from damero.draw.scene import READABLE_CELLS, Contents, Margins, MarginText, Scene
from damero.puzzles.magic import rules


def empty(order: int) -> Scene:
    return Scene(order, order)


def with_clues(scene: Scene, grid: Array) -> Scene:
    """The scene with a grid that has 0 in its empty cells."""
    return scene._replace(numbers=grid, blank=0)


def with_square(scene: Scene, square: Array, constant: int) -> Scene:
    """The scene with a full square, and each line's sum, flagged if it is not the constant."""
    margins = _sums(square, constant) if square.size <= READABLE_CELLS else None
    return scene._replace(numbers=square, blank=None, margins=margins)


def _sums(square: Array, constant: int) -> Margins:
    def shown(total: int) -> MarginText:
        return MarginText(str(total), is_wrong=total != constant)

    sums = rules.line_sums(square)
    return Margins(
        rows=[shown(total) for total in sums.rows],
        cols=[shown(total) for total in sums.cols],
        descending=shown(sums.descending),
        rising=shown(sums.rising),
    )


def of_lesson(board: Board, contents: Contents, faults: Faults) -> Scene:
    """The faults are all wrong sums, which the margins show."""
    order = board.rows
    square = np.reshape([contents[cell] for cell in sorted(contents)], (order, order))
    return with_square(empty(order), square, rules.normal_constant(order))
