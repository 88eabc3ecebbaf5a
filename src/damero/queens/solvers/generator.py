"""Make a position that has one completion, at a level.

Some queens of a random placement are pinned, and every other cell that they leave open is blocked.
The blocks then come off one at a time, as long as the level's rules can still rule that cell out.
"""

from random import Random

from damero.model.board import Board
from damero.model.budget import Budget
from damero.model.cell import Array
from damero.model.levels import EASY, HARD, MEDIUM
from damero.solving.deduction import levels, search
from damero.solving.deduction.units import Units, members

_PINNED_SHARES = {EASY: (0.3, 0.45), MEDIUM: (0.15, 0.35), HARD: (0.1, 0.3)}  # least and most
_TRIES = 60


def puzzle(side: int, level: str, rng: Random, budget: Budget) -> tuple[Board, Array] | None:
    """A board that needs just the rules of this level, and its queens; if some tries give one."""
    units = Units.of_chess(side)
    for _ in range(_TRIES):
        budget.check()
        solution = _placement(units, units.cells, rng)
        count = max(1, round(side * rng.uniform(*_PINNED_SHARES[level])))
        pins = rng.sample(units.named(solution), count)
        others = list(members(units.open_cells(pins, ()) & ~solution))
        open_cells, blocked = solution, 0
        for cell in rng.sample(others, len(others)):
            if levels.rules_out(units, open_cells | (1 << cell), cell, level):
                open_cells |= 1 << cell
            else:
                blocked |= 1 << cell
        if open_cells != solution and not levels.is_too_easy(units, open_cells, level):
            assert search.count(units, open_cells, budget) == 1
            return Board(side, blocked=units.pairs(blocked), pins=pins), units.pairs(solution)
    return None


def _placement(units: Units, open_cells: int, rng: Random) -> int:
    """A random placement among the open cells, or `DEAD`."""
    open_cells = levels.propagate_easy(units, open_cells)
    if open_cells.bit_count() <= units.side:
        return open_cells
    choices = list(members(units.most_constrained(open_cells)))
    for cell in rng.sample(choices, len(choices)):
        if found := _placement(units, open_cells & ~units.peers[cell], rng):
            return found
    return levels.DEAD
