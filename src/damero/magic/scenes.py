"""Squares, as scenes."""

from collections.abc import Container
from typing import TYPE_CHECKING

import numpy as np

from damero.draw.scene import READABLE_CELLS, Contents, Margins, MarginText, Scene
from damero.magic import geometry, measures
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
    margins = None
    if square.size <= READABLE_CELLS:
        margins = _margins(measures.line_sums(square).of_all_lines(), constant, scale)
    return scene.with_numbers(square, scale)._replace(margins=margins)


def of_check(
    square: "Numbers",
    totals: list[int],
    constant: int | None,
    unit: Scale,
    open_lines: Container[int],
) -> Scene:
    """A square as it was handed in, with the total of each line that is full, in that unit."""
    grid, scale, gaps = square
    scene = empty(len(grid))
    if grid.size > READABLE_CELLS:
        return scene._replace(numbers=grid)
    is_filled = np.ones(grid.shape, bool)
    is_filled[*gaps.T] = False
    margins = _margins(totals, constant, unit, open_lines)
    return scene.with_numbers(grid, scale, is_filled)._replace(margins=margins)


def _margins(
    totals: list[int], constant: int | None, scale: Scale, open_lines: Container[int] = ()
) -> Margins:
    texts = [
        MarginText("") if line in open_lines else MarginText(scale.text(total), total != constant)
        for line, total in enumerate(totals)
    ]
    return Margins.of_square(len(totals) // 2 - 1, texts)


def of_lesson(board: Board, contents: Contents, faults: Faults) -> Scene:
    """The faults are all wrong sums, which the margins show."""
    order = board.rows
    square = np.reshape([contents[cell] for cell in sorted(contents)], (order, order))
    return with_square(empty(order), square, geometry.normal_constant(order))
