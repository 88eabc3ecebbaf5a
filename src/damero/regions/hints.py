"""The next deduction from a player's queens and crosses, or the first of those that is wrong."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace

from damero.draw.scene import NO_CELLS
from damero.model.board import Board
from damero.model.budget import Budget, OutOfTime
from damero.model.cell import Cell, as_pairs
from damero.model.notes import Faults, Note
from damero.model.outcome import Refutation
from damero.regions import results, rules
from damero.regions.problem import Problem
from damero.regions.region_map import RegionMap
from damero.regions.results import Hint
from damero.regions.solvers import portfolio, search
from damero.regions.teaching import working
from damero.results import Impossible, Unknown, Verdict


def _first_mistake(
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


def hint(
    problem: Problem, pins: Sequence[Cell], crosses: Sequence[Cell], budget: Budget
) -> Hint | Verdict | Impossible | Unknown:
    """Give the hint. `pins` and `crosses` are the problem's own, in the order of their giving."""
    question = results.question_about(problem)
    try:
        solution = portfolio.decide(problem, budget)
        if not isinstance(solution, Refutation):
            step = working.Player(problem, solution, budget).step()
            scene = question.scene._replace(written=working.contents(problem), given=NO_CELLS)
            return Hint(question._replace(scene=scene), step)
        bare = replace(problem, board=Board(problem.regions.side))
        of_the_puzzle = portfolio.decide(bare, budget)
        if isinstance(of_the_puzzle, Refutation):
            return Impossible(results.question_about(bare), of_the_puzzle)
        mistake = _first_mistake(problem.regions, pins, crosses, budget)
    except OutOfTime as error:
        return Unknown(question, error.reason)
    scene = question.scene._replace(faults=mistake.cells, given=NO_CELLS)
    return Verdict(question._replace(scene=scene), Faults.of([mistake]))
