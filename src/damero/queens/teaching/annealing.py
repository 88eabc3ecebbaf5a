"""Simulated annealing: try random moves, and accept a bad one less often as time goes on."""

import math

from damero.model.cell import Cell
from damero.queens.teaching.complete import CompletePlacement
from damero.solving.settings import Setting

SETTINGS = (
    Setting("temperature", default=0.5, least=0.001, most=1000.0),  # at the start
    Setting("cooling", default=None, least=0.001, most=0.999999999),  # its factor after each try
)
_COLD = 0.05  # the last temperature, unless a tenth of the first is lower
_TRIES_A_CELL = 100  # with the usual cooling, so a larger board cools more slowly


def search(placement: CompletePlacement) -> bool:
    """Cool once from a random start. An iteration is one move that is tried, accepted or not."""
    placement.start_at_random()
    settings = placement.work.settings
    temperature = settings["temperature"]
    cold = min(_COLD, temperature / 10)
    tries = _TRIES_A_CELL * len(placement.rows) * placement.width
    cooling = settings["cooling"] or (cold / temperature) ** (1 / tries)
    while placement.conflicts > 0 and temperature > cold:
        placement.work.iterate()
        placement.work.evaluations += 1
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
