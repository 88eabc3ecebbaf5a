"""Simulated annealing: try random moves, and accept a bad one less often as time goes on."""

import math

from damero.model.cell import Cell
from damero.queens.teaching.complete import CompletePlacement

_HOT, _COLD = 0.5, 0.05  # the first and the last temperature
_TRIES_A_CELL = 100  # so a larger board cools more slowly


def search(placement: CompletePlacement) -> bool:
    """Cool once from a random start. An iteration is one move that is tried, accepted or not."""
    placement.set_columns([placement.random_col() for _ in placement.rows])
    placement.tell("random-start")

    tries = _TRIES_A_CELL * len(placement.rows) * placement.width
    cooling = (_COLD / _HOT) ** (1 / tries)
    temperature = _HOT
    while placement.conflicts > 0 and temperature > _COLD:
        placement.work.iterate()
        row = placement.rng.choice(placement.rows)
        old_col, new_col = placement.lift(row), placement.random_col()
        delta = placement.conflicts_at(row, new_col) - placement.conflicts_at(row, old_col)
        is_accepted = delta <= 0 or placement.rng.random() < math.exp(-delta / temperature)
        placement.put(row, new_col if is_accepted else old_col)
        if is_accepted and new_col != old_col:
            why = "worse" if delta > 0 else "no-worse"
            placement.tell(
                why, Cell(row, old_col), Cell(row, new_col), temperature=round(temperature, 3)
            )
        temperature *= cooling
    return placement.conflicts == 0
