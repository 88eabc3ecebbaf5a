"""A grid to complete, as a model for the exact solver."""

import numpy as np

from damero.core.cell import Array
from damero.engines.solver import Model, Variable
from damero.puzzles.magic import lines

MOST_EMPTY = 600  # beyond this the model alone takes seconds, and the solver gets nowhere


def model(grid: Array) -> tuple[Model, list[Variable]]:
    """The model, and a variable for each empty cell in reading order."""
    problem, spare = Model(), lines.spare(grid).tolist()
    variables = [problem.one_of(spare) for _ in spare]
    problem.all_different(variables)
    index = np.cumsum(grid == 0, dtype=np.int64).reshape(grid.shape) - 1
    for line, need in enumerate(lines.needs(grid).tolist()):
        cells = lines.cells(len(grid), line)
        problem.add_up([variables[k] for k in index[cells][grid[cells] == 0]], need)
    return problem, variables
