"""A position as a formula, whose models are exactly its solutions."""

from collections.abc import Sequence

from damero.model.cell import as_cells
from damero.model.notes import Note
from damero.regions.problem import Problem
from damero.solving.cnf import Clause, Cnf
from damero.solving.deduction.units import members


def variables_of(cells: int) -> list[int]:
    return [cell + 1 for cell in members(cells)]


def formula(problem: Problem) -> tuple[Cnf, Sequence[Note]]:
    """The clauses, and sentences that explain them."""
    units, board = problem.regions.units, problem.board
    side = units.side
    crosses, pins = (units.bits(as_cells(cells)) for cells in (board.blocked, board.pins))
    of_units = [variables_of(unit) for of_kind in units.of_kind for unit in of_kind]
    clauses: list[Clause] = [[-variable] for variable in variables_of(crosses)]
    clauses += [[variable] for variable in variables_of(pins)]
    corners = []
    for row in range(side - 1):
        for upper in range(row * side + 1, (row + 1) * side):
            corners += [[upper, upper + side + 1], [upper + 1, upper + side]]
    notes = [
        Note("cnf.cells", cols=side, last=side * side),
        Note("cnf.crosses"),
        Note("cnf.rows"),
        Note("cnf.columns"),
        Note("cnf.regions"),
    ]
    return Cnf(side * side, [*clauses, *of_units], [*of_units, *corners]), notes
