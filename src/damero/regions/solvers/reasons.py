"""Plain reasons why a position has no solution, which need no search."""

from damero.model.notes import Note
from damero.regions import rules
from damero.regions.problem import Problem
from damero.solving.deduction import matching


def against(problem: Problem) -> Note | None:
    """The first such reason."""
    regions, open_cells = problem.regions, problem.open_cells()
    clashes = rules.faults_so_far(problem, problem.board.pins)
    if clashes.total:
        return clashes.first[0]
    violator = matching.smallest_violator(regions.units, open_cells)
    return None if violator is None else problem.position().dead_end(violator, open_cells)
