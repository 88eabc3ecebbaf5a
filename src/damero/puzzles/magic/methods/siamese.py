"""The Siamese method: walk up and to the right, and drop a cell when the way is taken."""

from collections.abc import Iterator

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from damero.core.cell import Array, Cell
from damero.core.notes import Note
from damero.core.steps import Step
from damero.puzzles.magic.methods.common import NUMBER, writing

# How a step changes the row and the column.
DIRECTIONS = {"up-right": (-1, 1), "up-left": (-1, -1), "down-right": (1, 1), "down-left": (1, -1)}


def covers(order: int) -> bool:
    return order % 2 == 1


def build(order: int, direction: str = "up-right") -> Array:
    # A cell's run depends on row + col alone and its place in the run on row + 2·col, so both
    # are views of one short line.
    line = np.arange(3 * order, dtype=NUMBER)
    run = sliding_window_view(order * ((line + order // 2 + 1) % order), order)[:order]
    place = sliding_window_view((line + 1) % order + 1, 2 * order)[:order, ::2]
    down, right = DIRECTIONS[direction]
    square: Array = run[::-down, ::right] + place[::-down, ::right]
    return square


def steps(order: int, direction: str = "up-right") -> Iterator[Step]:
    down, right = DIRECTIONS[direction]
    way, back = (
        Note(f"direction.{direction}"),
        Note(f"direction.{'above' if down > 0 else 'below'}"),
    )
    cell = Cell(0 if down < 0 else order - 1, order // 2)
    taken = {cell}
    yield writing("siamese-start", [(cell, 1)])
    for number in range(2, order * order + 1):
        ahead = Cell(cell.row + down, cell.col + right)
        wrapped = Cell(ahead.row % order, ahead.col % order)
        if wrapped in taken:
            cell, move = Cell((cell.row - down) % order, cell.col), "drop"
        else:
            cell, move = wrapped, "move" if wrapped == ahead else "wrap"
        taken.add(cell)
        yield writing(f"siamese-{move}", [(cell, number)], number=number, way=way, back=back)
