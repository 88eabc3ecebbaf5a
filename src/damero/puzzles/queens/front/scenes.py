"""Queens on a board, as a scene."""

from collections import defaultdict
from itertools import pairwise

import numpy as np

from damero.api.answers import cells_at_fault
from damero.core import limits
from damero.core.board import Board
from damero.core.cell import NUMBERS, Array, Cell, Notation, as_pairs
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


def with_attacks(frame: Scene) -> Scene:
    """A step's frame with its queens' clashes, and a dot on each empty cell that they attack."""
    if not frame.written or frame.longest_side > limits.STEPS_SIDE.most:
        return frame
    queens = as_pairs(list(frame.written))
    rows, cols = np.indices((frame.rows, frame.cols), np.int64)
    down = abs(rows[..., np.newaxis] - queens[:, 0])
    across = abs(cols[..., np.newaxis] - queens[:, 1])
    is_attacked = ((down == 0) | (across == 0) | (down == across)).any(axis=-1)
    is_attacked[*queens.T] = is_attacked[*frame.blocked.T] = False
    return with_clashes(frame)._replace(dotted=np.argwhere(is_attacked))


def with_clashes(frame: Scene) -> Scene:
    """A step's frame with the queens on each line joined, and at fault unless it names others."""
    on_line: defaultdict[tuple[int, int], list[Cell]] = defaultdict(list)
    for queen in sorted(frame.written):
        row, col = queen
        for line in enumerate((row, col, row - col, row + col)):
            on_line[line].append(queen)
    links = [pair for queens in on_line.values() if len(queens) > 1 for pair in pairwise(queens)]
    clashing = {queen for pair in links for queen in pair}
    # A fault would hide the mark on the queen that has just moved.
    faults = frame.faults or tuple(sorted(clashing - set(frame.marks)))
    return frame._replace(links=links, faults=faults)


def _with_faults(scene: Scene, faults: Faults) -> Scene:
    """A fault of two cells is an attack, which a line shows."""
    attacks = [(fault.cells[0], fault.cells[1]) for fault in faults.first if len(fault.cells) == 2]
    return scene._replace(faults=cells_at_fault(faults), links=attacks)
