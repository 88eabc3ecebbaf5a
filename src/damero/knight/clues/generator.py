"""Make a grid of clues with one tour, at a level.

The numbers of a random tour are rubbed out in random order, each only if the level's rules bring
it back. The first and the last always stay.
"""

from random import Random

from damero.knight.clues.deductions import Grid
from damero.knight.counting import drawing
from damero.knight.problem import Clue, Problem
from damero.knight.solvers.portfolio import as_path
from damero.model.board import Board
from damero.model.budget import Budget
from damero.model.cell import Array, as_cells
from damero.model.levels import EASY, HARD, MEDIUM
from damero.model.outcome import Solution

# The share of the numbers that may go. With few to spare, even plain deductions are hard to see.
_MOST_GONE = {EASY: 0.56, MEDIUM: 0.72, HARD: 1}
_TRIES, _TRIES_A_TOUR = 30, 10
_SHUFFLES = 2  # of the tour's ends, each a walk of many moves


def puzzle(
    board: Board, known: Array, level: str, spare: int, rng: Random, budget: Budget
) -> tuple[Clue, ...] | None:
    """Clues that need just the rules of this level, if some tries give them.

    `known` is any tour of the board. Up to `spare` clues that could go may stay.
    """
    tour = Solution(known.copy(), "search")
    for _ in range(_SHUFFLES):
        tour = drawing.varied(Problem(board), tour, rng)
    for tried in range(1, _TRIES + 1):
        budget.check()
        if tried % _TRIES_A_TOUR == 0:
            tour = drawing.varied(Problem(board), tour, rng)
        every = [Clue(cell, step) for step, cell in enumerate(as_cells(as_path(tour.value)), 1)]
        full = Grid(board, every)
        gone = _needless(full, level, rng)
        gone = gone[rng.randint(0, spare) : round(_MOST_GONE[level] * full.last)]
        if gone and full.without(gone).level() == level:
            return tuple(clue for clue in every if clue.step not in gone)
    return None


def _needless(full: Grid, level: str, rng: Random) -> list[int]:
    """As many steps as the level's rules can do without, in random order."""
    gone: list[int] = []
    for step in rng.sample(range(2, full.last), max(0, full.last - 2)):
        if full.without([*gone, step]).fill(level, wanted=step):
            gone.append(step)
    return gone
