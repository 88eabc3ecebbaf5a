"""Regions, and the queens and crosses on them, as a scene."""

from damero.draw.pieces import QUEEN
from damero.draw.scene import Scene
from damero.model.cell import NUMBERS, Notation, as_cells
from damero.model.steps import CROSS
from damero.regions import colours
from damero.regions.problem import Problem
from damero.regions.region_map import RegionMap, cells_of


def of_regions(regions: RegionMap, notation: Notation = NUMBERS, letters: bool = False) -> Scene:
    """A picture has the tags if `letters` asks for them, or if the colours are not enough."""
    cells = cells_of(regions.side)
    codes = [colours.under_ink(colour.code) for colour in regions.colours]
    return Scene(
        regions.side,
        regions.side,
        fills=dict(zip(cells, map(codes.__getitem__, regions.owners), strict=True)),
        borders=[(cells[one], cells[other]) for one, other in regions.borders],
        tags=dict(zip(cells, map(regions.tags.__getitem__, regions.owners), strict=True)),
        are_tags_drawn=letters or regions.clear_colours is None,
        labels=notation,
        piece=QUEEN,
    )


def of_problem(problem: Problem) -> Scene:
    board = problem.board
    crosses = dict.fromkeys(set(as_cells(board.blocked)) - set(as_cells(board.pins)), CROSS)
    scene = of_regions(problem.regions, problem.notation, problem.has_letters)
    return scene._replace(standing=board.pins, given=board.pins, written=crosses)
