"""Queens on a board, as a scene."""

import numpy as np

from damero.api.answers import cells_at_fault
from damero.core.board import Board
from damero.core.cell import NUMBERS, Array, Notation
from damero.core.notes import Faults
from damero.draw.pieces import QUEEN
from damero.draw.scene import Contents, Scene, chess_board


def of_pins(board: Board, notation: Notation = NUMBERS) -> Scene:
    return chess_board(board, QUEEN, notation)._replace(standing=board.pins, given=board.pins)


def of_check(board: Board, queens: Array, faults: Faults, notation: Notation = NUMBERS) -> Scene:
    """Queens that may attack one another, and may lack some of the pins."""
    standing = np.concatenate([board.pins, queens]) if len(board.pins) else queens
    return _with_faults(of_pins(board, notation)._replace(standing=standing), faults)


def of_lesson(board: Board, contents: Contents, faults: Faults) -> Scene:
    return _with_faults(of_pins(board)._replace(written=contents), faults)


def _with_faults(scene: Scene, faults: Faults) -> Scene:
    """A fault of two cells is an attack, which a line shows."""
    attacks = [(fault.cells[0], fault.cells[1]) for fault in faults.first if len(fault.cells) == 2]
    return scene._replace(faults=cells_at_fault(faults), links=attacks)
