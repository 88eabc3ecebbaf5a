"""The Siamese method: walk up and to the right, and drop a cell if the way is taken.

The walk starts in the middle of the top row and wraps round the edges. It drops after each *run*
of `order` numbers. The other three directions give mirror images of the same square.
"""

from collections.abc import Iterator

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from damero.magic.constructions.common import NUMBER, write_step
from damero.model.cell import Array, Cell
from damero.model.notes import Note
from damero.model.steps import Step, overlaid

# How a step changes the row and the column.
DIRECTIONS = {"up-right": (-1, 1), "up-left": (-1, -1), "down-right": (1, 1), "down-left": (1, -1)}


def covers(order: int) -> bool:
    return order % 2 == 1


def build(order: int, direction: str = "up-right") -> Array:
    # Walking up and to the right, a cell's run depends on row + col alone, and its place in the run
    # on row + 2·col. So each is worked out once along a short line, and a row is a window on that.
    sums = np.arange(3 * order, dtype=NUMBER)
    before_run = order * ((sums + order // 2 + 1) % order)
    place_in_run = (sums + 1) % order + 1
    befores = sliding_window_view(before_run, order)[:order]
    places = sliding_window_view(place_in_run, 2 * order)[:order, ::2]
    down, right = DIRECTIONS[direction]
    mirrored = np.s_[::-down, ::right]  # reverses the rows to walk down, the columns to walk left
    square: Array = befores[mirrored] + places[mirrored]
    return square


def steps(order: int, direction: str = "up-right") -> Iterator[Step]:
    down, right = DIRECTIONS[direction]
    walks_up = down < 0
    way = Note(f"direction.{direction}")
    back = Note("direction.below" if walks_up else "direction.above")
    cell = Cell(0 if walks_up else order - 1, order // 2)
    taken = {cell}
    yield write_step("siamese-start", [(cell, 1)])
    for number in range(2, order * order + 1):
        ahead = Cell(cell.row + down, cell.col + right)
        wrapped = Cell(ahead.row % order, ahead.col % order)
        if wrapped in taken:
            cell = Cell((cell.row - down) % order, cell.col)
            drop = write_step(
                "siamese-drop", [(cell, number)], number=number, way=way, back=back, taken=wrapped
            )
            yield overlaid(drop, shaded=(wrapped,))
        else:
            cell = wrapped
            key = "siamese-move" if wrapped == ahead else "siamese-wrap"
            yield write_step(key, [(cell, number)], number=number, way=way)
        taken.add(cell)
