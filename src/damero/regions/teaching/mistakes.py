"""The first of a player's own queens and crosses that is wrong."""

from bisect import bisect_left
from collections.abc import Sequence

from damero.model.board import Board
from damero.model.budget import Budget
from damero.model.cell import Cell, as_pairs
from damero.model.notes import Note
from damero.regions import rules
from damero.regions.problem import Problem
from damero.regions.region_map import RegionMap
from damero.regions.solvers import search


def first(
    regions: RegionMap, pins: Sequence[Cell], crosses: Sequence[Cell], budget: Budget
) -> Note:
    """The first mark that no solution keeps along with the earlier ones. Queens come first.

    The puzzle must have a solution, and the player's position none.
    """
    units = regions.units

    def leaves_none(last: int) -> bool:
        crossed = crosses[: max(0, last + 1 - len(pins))]
        return search.first(units, units.open_cells(pins[: last + 1], crossed), budget) is None

    place = bisect_left(range(len(pins) + len(crosses)), True, key=leaves_none)
    cell = [*pins, *crosses][place]
    is_queen = place < len(pins)
    alone = units.open_cells([cell], []) if is_queen else units.open_cells([], [cell])
    is_wrong_by_itself = search.first(units, alone, budget) is None
    if not is_queen:
        if cell in pins:
            return Note("wrong-cross.on-a-queen", [cell])
        return Note("wrong-cross" if is_wrong_by_itself else "wrong-cross.with-others", [cell])
    so_far = as_pairs(pins[: place + 1])
    clashes = rules.faults_so_far(Problem(regions, Board(regions.side)), so_far)
    if clashes.total:
        return Note("wrong-queen.clash", [cell], why=clashes.first[0])
    return Note("wrong-queen" if is_wrong_by_itself else "wrong-queen.with-others", [cell])
