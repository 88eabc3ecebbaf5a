"""Placing queens, as a model for the exact solver: a flag for each cell, at most one to a line."""

from collections import defaultdict

from damero.backends.cpsat import Model, Variable
from damero.model.cell import Array
from damero.queens.solvers.families import lines_of


def model(cells: Array, wanted: int) -> tuple[Model, list[Variable]]:
    """The model of `wanted` queens on the open cells, and each cell's flag, true for a queen."""
    problem = Model(linear=True)  # the relaxation proves what counting arguments prove
    flags = [problem.flag() for _ in cells]
    flags_on_line: dict[tuple[int, int], list[Variable]] = defaultdict(list)
    for flag, lines in zip(flags, lines_of(cells).tolist(), strict=True):
        for family, line in enumerate(lines):
            flags_on_line[family, line].append(flag)
    for rivals in flags_on_line.values():
        problem.at_most_one(rivals)
    problem.add_up(flags, wanted)
    return problem, flags
