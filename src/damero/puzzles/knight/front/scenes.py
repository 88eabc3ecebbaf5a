"""The knight's moves, routes and tours, as scenes."""

import math

import numpy as np

from damero.api.answers import cells_at_fault
from damero.core.board import Board
from damero.core.cell import NUMBERS, Array, Notation, as_pairs
from damero.core.notes import Faults
from damero.draw.overview import TRACED_SIDE
from damero.draw.pieces import KNIGHT
from damero.draw.scene import Contents, Scene, chess_board


def empty(board: Board, notation: Notation = NUMBERS) -> Scene:
    return chess_board(board, KNIGHT, notation)


def with_tour(scene: Scene, numbers: Array) -> Scene:
    """The scene with a grid of step numbers, joined in their order if the line can be seen."""
    scene = scene._replace(numbers=numbers, blank=0)
    if scene.longest_side > TRACED_SIDE:
        return scene
    visited = np.argwhere(numbers > 0)
    in_order = np.argsort(numbers[numbers > 0], kind="stable")
    return scene._replace(line=visited[in_order])


def trail(contents: Contents) -> Array:
    """The cells of a tour so far: those that are numbered, and then the knight's own."""
    steps = {cell: held if isinstance(held, int) else math.inf for cell, held in contents.items()}
    in_order = sorted(steps, key=lambda cell: steps[cell])
    # NumPy reads plain numbers many times faster than cells, and this runs for every step.
    return as_pairs([number for cell in in_order for number in cell])


def of_walk(board: Board, contents: Contents, faults: Faults) -> Scene:
    """A tour so far, from what its cells hold."""
    return empty(board)._replace(
        written=contents, line=trail(contents), faults=cells_at_fault(faults)
    )
