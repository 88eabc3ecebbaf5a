"""How a random placement is drawn."""

from random import Random

import numpy as np

from damero.model.outcome import Solution
from damero.model.symmetry import symmetries_of
from damero.queens.counting import breadth
from damero.queens.counting.openings import choices_of_rows, with_rows
from damero.queens.problem import Problem
from damero.queens.solvers import reasons
from damero.queens.solvers.area import all_open_cells
from damero.solving.puzzle import Draw

_LISTED_SIDE = 20
_LISTED_BOARDS = 1_500_000  # partial ones, which is an open square of side 12
_LISTED_PLACEMENTS = 200_000
_POPULATION_SIDE = 100


def way(problem: Problem) -> Draw | None:
    side, wanted = max(problem.board.rows, problem.board.cols), problem.unpinned
    if side > _POPULATION_SIDE or reasons.against(problem):
        return None
    if side <= _LISTED_SIDE:
        masks = breadth.row_masks(all_open_cells(problem.board))
        choices = choices_of_rows(masks, wanted)
        levels = breadth.level_sizes(with_rows(masks, wanted, choice=0)) if choices else [0]
        if choices * sum(levels) <= _LISTED_BOARDS and choices * levels[-1] <= _LISTED_PLACEMENTS:
            return Draw.EVENLY
    return Draw.FROM_POPULATION


def varied(problem: Problem, solution: Solution, rng: Random) -> Solution:
    board, queens = problem.board, solution.value
    if solution.method in set(Draw):
        return solution
    if not len(board.pins) and not len(board.blocked):
        # The search keeps a few queens to a corner of a large board.
        spare = np.array([board.rows, board.cols], np.int64) - queens.max(axis=0)
        queens = queens + np.array([rng.randrange(room) for room in spare.tolist()], np.int64)
    if chosen := rng.choice([None, *symmetries_of(board)]):
        queens = chosen.moved(queens, board)
        queens = queens.take(np.argsort(queens[:, 0]), axis=0)
    return solution._replace(value=queens)
