"""A grid to complete, as a model for the exact solver."""

import numpy as np

from damero.backends.cpsat import Model, Variable
from damero.magic import geometry
from damero.magic.number_set import Conditions
from damero.magic.solvers import lines
from damero.model.cell import Array

MOST_EMPTY = 600  # cells; beyond this the model alone takes seconds, and the solver gets nowhere


def model(grid: Array, conditions: Conditions) -> tuple[Model, list[Variable]]:
    """The model, and a variable for each empty cell in reading order."""
    problem = Model()
    spare = lines.spare(grid, conditions.numbers).tolist()
    variables = problem.arrangement(spare)
    empty = grid == 0
    variable_at = np.zeros(grid.shape, np.int64)
    variable_at[empty] = np.arange(len(variables), dtype=np.int64)
    numbered = geometry.line_numbers(len(grid), conditions.required)
    needs = lines.needs(grid, conditions)
    matters = (lines.gaps(grid, conditions.required) > 0) | (needs != 0)
    for line, need in zip(numbered[matters].tolist(), needs[matters].tolist(), strict=True):
        cells = geometry.line_cells(len(grid), line)
        in_line = variable_at[cells][empty[cells]]
        problem.add_up([variables[index] for index in in_line], need)
    return problem, variables
