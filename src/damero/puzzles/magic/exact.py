"""A grid to complete, as a model for the exact solver."""

import numpy as np

from damero.core.cell import Array
from damero.engines.solver import Model, Variable
from damero.puzzles.magic import lines, rules

MOST_EMPTY = 600  # cells; beyond this the model alone takes seconds, and the solver gets nowhere


def model(grid: Array) -> tuple[Model, list[Variable]]:
    """The model, and a variable for each empty cell in reading order."""
    problem = Model()
    spare = lines.spare(grid).tolist()
    variables = [problem.one_of(spare) for _ in spare]
    problem.all_different(variables)
    empty = grid == 0
    variable_at = np.zeros(grid.shape, np.int64)
    variable_at[empty] = np.arange(len(variables), dtype=np.int64)
    for line, need in enumerate(lines.needs(grid).tolist()):
        cells = rules.line_cells(len(grid), line)
        in_line = variable_at[cells][empty[cells]]
        problem.add_up([variables[index] for index in in_line], need)
    return problem, variables
