"""Simulated annealing: try random moves, and take a bad one with a chance that falls with time."""

import math

from damero.model.cell import Cell
from damero.queens.teaching.crowded import CrowdedBoard

_HOT, _COLD = 0.5, 0.05  # the first and the last temperature
_TRIES_A_CELL = 100  # so a larger board cools more slowly


def search(board: CrowdedBoard) -> bool:
    """One cooling. An iteration is one move that is tried, be it taken or not."""
    board.lay_out([board.random_col() for _ in board.rows])
    board.tell("random-start")

    tries = _TRIES_A_CELL * len(board.rows) * board.width
    cooling = (_COLD / _HOT) ** (1 / tries)
    temperature = _HOT
    while board.conflicts > 0 and temperature > _COLD:
        board.work.iterate()
        row = board.rng.choice(board.rows)
        old_col, new_col = board.lift(row), board.random_col()
        harm = board.conflicts_at(row, new_col) - board.conflicts_at(row, old_col)
        is_taken = harm <= 0 or board.rng.random() < math.exp(-harm / temperature)
        board.put(row, new_col if is_taken else old_col)
        if is_taken and new_col != old_col:
            why = "worse" if harm > 0 else "no-worse"
            board.tell(
                why, Cell(row, old_col), Cell(row, new_col), temperature=round(temperature, 3)
            )
        temperature *= cooling
    return board.conflicts == 0
