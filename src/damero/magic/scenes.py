"""Squares, as scenes."""

from collections.abc import Container
from typing import TYPE_CHECKING

import numpy as np

from damero.draw.scene import READABLE_CELLS, Contents, Margins, MarginText, Scene
from damero.magic import rules
from damero.model.board import Board
from damero.model.cell import Array
from damero.model.notes import Faults
from damero.model.scale import WHOLE, Scale

if TYPE_CHECKING:
    from damero.files.read.values import Numbers


def empty(order: int) -> Scene:
    return Scene(order, order)


def with_square(scene: Scene, square: Array, constant: int, scale: Scale = WHOLE) -> Scene:
    """The scene with a full square, and each line's sum, flagged if it is not the constant."""
    margins = _sums(square, constant, scale) if square.size <= READABLE_CELLS else None
    return scene.with_numbers(square, scale)._replace(margins=margins)


def of_check(square: "Numbers", constant: int | None, open_lines: Container[int]) -> Scene:
    """A square as it was handed in, with the sum of each line that is full."""
    grid, scale, gaps = square
    scene = empty(len(grid))
    if grid.size > READABLE_CELLS:
        return scene._replace(numbers=grid)
    is_filled = np.ones(grid.shape, bool)
    is_filled[*gaps.T] = False
    margins = _sums(grid, constant, scale, open_lines)
    return scene.with_numbers(grid, scale, is_filled)._replace(margins=margins)


def _sums(
    square: Array, constant: int | None, scale: Scale = WHOLE, open_lines: Container[int] = ()
) -> Margins:
    texts = [
        MarginText("") if line in open_lines else MarginText(scale.text(total), total != constant)
        for line, total in enumerate(rules.line_sums(square).of_all_lines())
    ]
    return Margins.of_square(len(square), texts)


def of_lesson(board: Board, contents: Contents, faults: Faults) -> Scene:
    """The faults are all wrong sums, which the margins show."""
    order = board.rows
    square = np.reshape([contents[cell] for cell in sorted(contents)], (order, order))
    return with_square(empty(order), square, rules.normal_constant(order))
