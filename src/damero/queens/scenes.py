"""Queens on a board, as a scene."""

from collections import defaultdict
from itertools import pairwise

import numpy as np

from damero.draw.pieces import QUEEN
from damero.draw.scene import Contents, Scene, chess_board, with_faults
from damero.model import limits
from damero.model.board import Board
from damero.model.cell import NUMBERS, Array, Cell, Notation, among, as_pairs
from damero.model.notes import Faults
from damero.queens import rules
from damero.queens.solvers.families import lines_of


def of_pins(board: Board, notation: Notation = NUMBERS) -> Scene:
    return chess_board(board, QUEEN, notation)._replace(standing=board.pins, given=board.pins)


def of_check(board: Board, queens: Array, faults: Faults, notation: Notation = NUMBERS) -> Scene:
    """Queens that may attack one another, and may lack some of the pins."""
    kept = board.pins[among(board.pins, queens)]
    return with_faults(of_pins(board, notation)._replace(standing=queens, given=kept), faults)


def of_lesson(board: Board, contents: Contents, faults: Faults) -> Scene:
    return with_faults(of_pins(board)._replace(written=contents), faults)


def with_attacks(frame: Scene) -> Scene:
    """A step's frame with its queens' clashes, and a dot on each empty cell that they attack."""
    if not frame.written or frame.longest_side > limits.STEPS_SIDE.most:
        return frame
    queens = as_pairs(list(frame.written))
    is_empty = np.ones((frame.rows, frame.cols), bool)
    is_empty[*queens.T] = is_empty[*frame.blocked.T] = False
    empty = np.argwhere(is_empty)
    return with_clashes(frame)._replace(dotted=empty[rules.attacked(empty, queens)])


def with_clashes(frame: Scene) -> Scene:
    """A step's frame with the queens on each line joined, and at fault unless it names others."""
    on_line: defaultdict[tuple[int, int], list[Cell]] = defaultdict(list)
    standing = sorted(frame.written)
    for queen, lines in zip(standing, lines_of(as_pairs(standing)).tolist(), strict=True):
        for family, line in enumerate(lines):
            on_line[family, line].append(queen)
    links = [pair for queens in on_line.values() if len(queens) > 1 for pair in pairwise(queens)]
    clashing = {queen for pair in links for queen in pair}
    # A fault would hide the mark on the queen that has just moved.
    faults = frame.faults or tuple(sorted(clashing - set(frame.marks)))
    return frame._replace(links=links, faults=faults)
