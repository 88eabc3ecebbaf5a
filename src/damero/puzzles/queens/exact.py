"""Open cells, as a model for the exact solver."""

from collections import defaultdict

from damero.core.cell import Array
from damero.engines.solver import Model, Variable


def model(cells: Array, wanted: int) -> tuple[Model, list[Variable]]:
    """The model, and for each cell whether it has a queen."""
    problem = Model(linear=True)  # the relaxation proves what counting arguments prove
    queens = [problem.flag() for _ in cells]
    lines: dict[tuple[int, int], list[Variable]] = defaultdict(list)
    for queen, (row, col) in zip(queens, cells.tolist(), strict=True):
        for line in enumerate((row, col, row - col, row + col)):
            lines[line].append(queen)
    for members in lines.values():
        problem.at_most_one(members)
    problem.add_up(queens, wanted)
    return problem, queens
