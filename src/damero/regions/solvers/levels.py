"""Each level's rules, taken as far as they go, and the level that a position needs.

The rules give the cells that are still open, or `DEAD` if some unit can have no queen. The
order in which the rules are used makes no difference to that.
"""

from collections.abc import Iterator

from damero.model.budget import Budget
from damero.model.levels import EASY, HARD, MEDIUM
from damero.regions.solvers import matching
from damero.regions.units import Units, members

EXPERT = "expert"
DEAD = 0
EVERY_CELL = -1  # all of its bits are set


def blockers(units: Units, cells: int, open_cells: int) -> int:
    """The open cells on which a queen would rule out every one of these cells."""
    rivals = units.rivals
    # From both ends, since cells that are far apart have the fewest rivals in common.
    found = open_cells & rivals[(cells & -cells).bit_length() - 1]
    while found and cells:
        last = cells.bit_length() - 1
        found &= rivals[last]
        cells ^= 1 << last
    return found


def after_easy(units: Units, open_cells: int, changed: int = EVERY_CELL) -> int:
    """A cell is out if a queen there would leave some unit with no open cell.

    If the rule had nothing more to say before the `changed` cells went, only their units matter.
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


def after_medium(units: Units, open_cells: int, changed: int = EVERY_CELL) -> int:
    """Also, if some units lie within as many of another kind, the rest of those is out."""
    while True:
        open_cells = after_easy(units, open_cells, changed)
        if open_cells.bit_count() <= units.side:
            return open_cells
        fewer = _after_enclosures(units, open_cells)
        if fewer in (open_cells, DEAD):
            return fewer
        open_cells, changed = fewer, open_cells ^ fewer


def _after_enclosures(units: Units, open_cells: int) -> int:
    """What is left by the first two kinds of unit that rule anything out."""
    for inner, outer in matching.PAIRS_OF_KINDS:
        out = 0
        for found in matching.enclosures(units, open_cells, inner, outer):
            if found.is_crowded:
                return DEAD
            out |= found.rest(units)
        if out:
            return open_cells & ~out
    return open_cells


def after_trial(units: Units, open_cells: int, cell: int) -> int:
    """What the medium rules leave with a queen on the cell, if they had no more to say before."""
    out = open_cells & units.rivals[cell]
    return after_medium(units, open_cells ^ out, out)


def plain_level(units: Units, open_cells: int) -> tuple[int, str | None]:
    """What the easy and the medium rules leave open, and their level if that is a solution."""
    open_cells = after_easy(units, open_cells)
    if open_cells.bit_count() == units.side:
        return open_cells, EASY
    open_cells = after_medium(units, open_cells, changed=0)
    return open_cells, MEDIUM if open_cells.bit_count() == units.side else None


def higher_level(units: Units, open_cells: int, solution: int, budget: Budget) -> str:
    """The level of what the medium rules have left open, given its only solution.

    The hard rule is that a cell is out if a queen there leads to a dead end.
    """
    before = DEAD
    while open_cells != before:
        before = open_cells
        for cell in _tightest_first(units, open_cells, solution):
            budget.check()
            if open_cells & (1 << cell) and after_trial(units, open_cells, cell) == DEAD:
                open_cells = after_medium(units, open_cells ^ (1 << cell), 1 << cell)
                if open_cells == solution:
                    return HARD
    return EXPERT


def _tightest_first(units: Units, open_cells: int, solution: int) -> Iterator[int]:
    """The cells to try, each once. To rule one out of a unit that has few goes furthest."""
    untried = open_cells & ~solution
    for cells in sorted((unit & open_cells for unit in units.every), key=int.bit_count):
        yield from members(cells & untried)
        untried &= ~cells
