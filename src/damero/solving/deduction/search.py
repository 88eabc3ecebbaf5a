"""The complete search: backtracking on the unit that has the fewest open cells.

Constraints are propagated after each queen, so that a hopeless position is seen at once.
"""

from collections.abc import Iterator

from damero.model.budget import Budget
from damero.solving.deduction import levels
from damero.solving.deduction.levels import EVERY_CELL
from damero.solving.deduction.units import ROWS, Units, members

# With few cells to spare, trying them is quicker than matching the units.
_FEW_SPARE_CELLS = 60
_REMEMBERED_POSITIONS = 500_000


def _propagate(units: Units, open_cells: int, changed: int) -> int:
    if open_cells.bit_count() - units.side <= _FEW_SPARE_CELLS:
        return levels.propagate_easy(units, open_cells, changed)
    return levels.propagate_medium(units, open_cells, changed)


def solutions(
    units: Units, open_cells: int, budget: Budget, changed: int = EVERY_CELL
) -> Iterator[int]:
    """Every solution once, as the set of its queens."""
    budget.check()
    open_cells = _propagate(units, open_cells, changed)
    if open_cells.bit_count() == units.side:
        yield open_cells
        return
    for cell in members(units.most_constrained(open_cells)):
        out = open_cells & units.peers[cell]
        yield from solutions(units, open_cells ^ out, budget, out)


def first(units: Units, open_cells: int, budget: Budget) -> int | None:
    """The first solution, or None if there is none."""
    return next(solutions(units, open_cells, budget), None)


def count(units: Units, open_cells: int, budget: Budget) -> int:
    """The number of solutions. Counts are memoised by the cells that are still undecided."""
    known: dict[int, int] = {}

    def ways(open_cells: int, changed: int) -> int:
        budget.check()
        open_cells = _propagate(units, open_cells, changed)
        if open_cells.bit_count() == units.side:
            return 1
        undecided = _undecided(units, open_cells)
        if undecided not in known:
            total = 0
            for cell in members(units.most_constrained(open_cells)):
                out = open_cells & units.peers[cell]
                total += ways(open_cells ^ out, out)
            if len(known) >= _REMEMBERED_POSITIONS:
                known.clear()
            known[undecided] = total
        return known[undecided]

    return ways(open_cells, EVERY_CELL)


def _undecided(units: Units, open_cells: int) -> int:
    """The open cells but for the queens."""
    in_rows = (row & open_cells for row in units.of_kind[ROWS])
    return sum(cells for cells in in_rows if cells.bit_count() > 1)
