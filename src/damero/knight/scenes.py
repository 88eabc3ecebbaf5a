"""The knight's moves, routes and tours, as scenes."""

import math

import numpy as np

from damero.draw.overview import TRACED_SIDE
from damero.draw.pieces import KNIGHT
from damero.draw.scene import Contents, Scene, cells_at_fault, chess_board
from damero.knight.solvers.graph import reach
from damero.model.board import Board
from damero.model.cell import NUMBERS, Array, Notation, as_cells, as_pairs
from damero.model.notes import Faults


def empty(board: Board, notation: Notation = NUMBERS) -> Scene:
    return chess_board(board, KNIGHT, notation)


def with_tour(scene: Scene, numbers: Array) -> Scene:
    """The scene with a grid of step numbers, joined in their order if the line can be seen."""
    scene = scene._replace(numbers=numbers, blank=0)
    if scene.longest_side > TRACED_SIDE:
        return scene
    visited = np.argwhere(numbers > 0)
    in_order = np.argsort(numbers[numbers > 0], kind="stable")
    return scene._replace(line=_closed_if_it_can_be(scene, visited[in_order]))


def with_trail(frame: Scene) -> Scene:
    """A step's frame, with the line of the tour so far."""
    return frame._replace(line=_closed_if_it_can_be(frame, trail(frame.written)))


def _closed_if_it_can_be(scene: Scene, line: Array) -> Array:
    """A line through every free cell goes back to its start, if that is one move away."""
    if len(line) <= 2 or len(line) < scene.rows * scene.cols - len(scene.blocked):
        return line
    first, last = as_cells(line[[0, -1]])
    return np.concatenate([line, line[:1]]) if first in reach(last) else line


def trail(contents: Contents) -> Array:
    """The cells of a tour so far: those that are numbered, and then the knight's own."""
    steps = {cell: held if isinstance(held, int) else math.inf for cell, held in contents.items()}
    in_order = sorted(steps, key=lambda cell: steps[cell])
    # NumPy reads plain numbers many times faster than cells, and this runs for every step.
    return as_pairs([number for cell in in_order for number in cell])


def of_walk(board: Board, contents: Contents, faults: Faults) -> Scene:
    """A tour so far, from what its cells hold."""
    return with_trail(empty(board)._replace(written=contents, faults=cells_at_fault(faults)))
