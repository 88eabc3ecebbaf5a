"""Constraint propagation by each level's rules, and the level that a position needs.

Propagation runs to a fixed point, which the order of the rules does not affect. It returns the
cells that are still open, or `DEAD` if some unit can have no queen.
"""

from collections.abc import Iterator

from damero.model.budget import Budget
from damero.model.levels import EASY, EXPERT, HARD, MEDIUM
from damero.solving.deduction import matching
from damero.solving.deduction.units import Units, members

DEAD = 0
EVERY_CELL = -1  # all of its bits are set


def blockers(units: Units, cells: int, open_cells: int) -> int:
    """The open cells on which a queen would rule out every one of these cells."""
    peers = units.peers
    # Start with the first and the last, since cells far apart have the fewest peers in common.
    found = open_cells & peers[(cells & -cells).bit_length() - 1]
    while found and cells:
        last = cells.bit_length() - 1
        found &= peers[last]
        cells ^= 1 << last
    return found


def propagate_easy(units: Units, open_cells: int, changed: int = EVERY_CELL) -> int:
    """Rule out each cell on which a queen would leave some unit with no open cell.

    If the position was a fixed point before the `changed` cells went, only their units matter.
    """
    while changed:
        before = open_cells
        for unit in units.every:
            if unit & changed:
                cells = unit & open_cells
                if not cells:
                    return DEAD
                open_cells ^= blockers(units, cells, open_cells)
        changed = before ^ open_cells
    return open_cells


def propagate_medium(units: Units, open_cells: int, changed: int = EVERY_CELL) -> int:
    """Apply the easy rule, and also rule out the other cells of each Hall set's outer units."""
    while True:
        open_cells = propagate_easy(units, open_cells, changed)
        if open_cells.bit_count() <= units.side:
            return open_cells
        fewer = _prune_by_hall_sets(units, open_cells)
        if fewer in (open_cells, DEAD):
            return fewer
        open_cells, changed = fewer, open_cells ^ fewer


def _prune_by_hall_sets(units: Units, open_cells: int) -> int:
    """The cells left open by the first pair of kinds whose Hall sets rule anything out."""
    for inner, outer in units.pairs_of_kinds:
        out = 0
        for found in matching.hall_sets(units, open_cells, inner, outer):
            if found.is_violator:
                return DEAD
            out |= found.rest(units)
        if out:
            return open_cells & ~out
    return open_cells


def propagate_trial(units: Units, open_cells: int, cell: int) -> int:
    """The cells that the medium rules leave open, once a queen is added to their fixed point."""
    out = open_cells & units.peers[cell]
    return propagate_medium(units, open_cells ^ out, out)


def rules_out(units: Units, open_cells: int, cell: int, level: str) -> bool:
    """Whether a level's rules rule one cell out. The hard rule is tried on that cell alone."""
    if level == HARD:
        return propagate_medium(units, open_cells & ~units.peers[cell]) == DEAD
    rules = propagate_easy if level == EASY else propagate_medium
    return not rules(units, open_cells) & (1 << cell)


def is_too_easy(units: Units, open_cells: int, level: str) -> bool:
    """Whether the rules of a lower level solve a position."""
    if level == EASY:
        return False
    rules = propagate_medium if level == HARD else propagate_easy
    return rules(units, open_cells).bit_count() == units.side


def plain_level(units: Units, open_cells: int) -> tuple[int, str | None]:
    """The cells that the easy and medium rules leave open, and the level that solves it, if any."""
    open_cells = propagate_easy(units, open_cells)
    if open_cells.bit_count() == units.side:
        return open_cells, EASY
    open_cells = propagate_medium(units, open_cells, changed=0)
    return open_cells, MEDIUM if open_cells.bit_count() == units.side else None


def higher_level(units: Units, open_cells: int, solution: int, budget: Budget) -> str:
    """The level of a position that the medium rules leave unsolved, given its only solution.

    The hard rule is failed-literal probing: a cell is out if a queen there leads to a dead end.
    """
    before = DEAD
    while open_cells != before:
        before = open_cells
        for cell in _most_constrained_first(units, open_cells, solution):
            budget.check()
            if open_cells & (1 << cell) and propagate_trial(units, open_cells, cell) == DEAD:
                open_cells = propagate_medium(units, open_cells ^ (1 << cell), 1 << cell)
                if open_cells == solution:
                    return HARD
    return EXPERT


def _most_constrained_first(units: Units, open_cells: int, solution: int) -> Iterator[int]:
    """The cells to try, each once. To rule one out of a unit that has few goes furthest."""
    untried = open_cells & ~solution
    for cells in sorted((unit & open_cells for unit in units.every), key=int.bit_count):
        yield from members(cells & untried)
        untried &= ~cells
