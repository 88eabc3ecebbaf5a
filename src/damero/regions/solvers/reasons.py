"""Plain reasons why a position has no solution, which need no search."""

from damero.model.notes import Note
from damero.regions import rules
from damero.regions.problem import Problem
from damero.regions.region_map import RegionMap
from damero.regions.solvers import matching
from damero.regions.solvers.matching import HallSet


def against(problem: Problem) -> Note | None:
    """The first such reason."""
    regions, open_cells = problem.regions, problem.open_cells()
    clashes = rules.faults_so_far(problem, problem.board.pins)
    if clashes.total:
        return clashes.first[0]
    violator = matching.smallest_violator(regions.units, open_cells)
    return None if violator is None else dead_end(regions, violator, open_cells)


def dead_end(regions: RegionMap, violator: HallSet, open_cells: int) -> Note:
    """The reason that some units lie within too few others, or that one has no open cell."""
    cells = violator.inner.cells(regions.units)
    inner = regions.in_words(violator.inner)
    if not violator.outer.numbers:
        return Note("no-open-cell", regions.units.named(cells), unit=inner)
    return Note(
        "crowded",
        regions.units.named(cells & open_cells),
        inner=inner,
        outer=regions.in_words(violator.outer),
        queens=violator.size,
        room=len(violator.outer.numbers),
    )
