"""How a random tour is drawn."""

from random import Random

import numpy as np

from damero.backends import memory
from damero.knight.problem import Problem
from damero.knight.solvers import graph, portfolio
from damero.model.board import free_cells
from damero.model.cell import Array, Cell
from damero.model.outcome import Solution
from damero.model.symmetry import symmetries_of
from damero.solving.puzzle import Draw

_LISTED_CELLS, _LISTED_CYCLE_CELLS = 30, 36
_POPULATION_CELLS = 100
_MOST_MOVED_CELLS = 10**7  # in all the changes of one tour's ends
_MOST_REROUTINGS = 200


def way(problem: Problem) -> Draw | None:
    cells = free_cells(problem.board)
    if len(problem.played) > 1 or problem.board.rows * problem.board.cols > 2 * _POPULATION_CELLS:
        return None
    if cells <= (_LISTED_CYCLE_CELLS if problem.closed else _LISTED_CELLS):
        return Draw.EVENLY
    return Draw.FROM_POPULATION if cells <= _POPULATION_CELLS else None


def varied(problem: Problem, solution: Solution, rng: Random) -> Solution:
    """The tour with random ends, either way round, and turned or reflected, as far as allowed."""
    board, numbers = problem.board, solution.value
    cells = free_cells(board)
    if len(problem.played) > 1 or cells == 1:
        return solution
    memory.require(2 * numbers.nbytes)  # for a turned copy, and some masks
    is_searched = solution.method not in set(Draw)
    if problem.is_cycle or (is_searched and not problem.chosen and _is_closed(numbers, cells)):
        if rng.getrandbits(1):
            portfolio.reverse(numbers)
        _roll(numbers, _first_step(problem, numbers, cells, rng), cells)
    if is_searched and not problem.is_cycle:
        for _ in range(min(_MOST_REROUTINGS, _MOST_MOVED_CELLS // numbers.size)):
            _reroute(problem, numbers, cells, rng)
    if not problem.chosen and rng.getrandbits(1):
        portfolio.reverse(numbers)
    chosen = np.array(problem.chosen, np.int64).reshape(-1, 2)
    kept = [one for one in symmetries_of(board) if (one.moved(chosen, board) == chosen).all()]
    if turn := rng.choice([None, *kept]):
        numbers = np.ascontiguousarray(turn.of_grid(numbers))
    return solution._replace(value=numbers)


def _cell_of(numbers: Array, step: int) -> Cell:
    return graph.cell_at(int((numbers == step).argmax()), numbers.shape[1])


def _is_closed(numbers: Array, cells: int) -> bool:
    return _cell_of(numbers, 1) in graph.reach(_cell_of(numbers, cells))


def _first_step(problem: Problem, numbers: Array, cells: int, rng: Random) -> int:
    """The step of a cycle that is to be its first."""
    if problem.start is not None:
        return int(numbers[problem.start])
    if problem.end is not None:
        return int(numbers[problem.end]) % cells + 1
    return rng.randint(1, cells)


def _roll(numbers: Array, first: int, cells: int) -> None:
    """Number a cycle from another of its steps, in place."""
    np.add(numbers, cells, out=numbers, where=(numbers > 0) & (numbers < first))
    np.subtract(numbers, first - 1, out=numbers, where=numbers > 0)


def _reroute(problem: Problem, numbers: Array, cells: int, rng: Random) -> None:
    """Move a loose end by Pósa's rotation: link it to a neighbour, and reverse what lay between."""
    loose = [step for step, cell in ((1, problem.start), (cells, problem.end)) if cell is None]
    if not loose:
        return
    end = rng.choice(loose)
    near = [cell for cell in graph.reach(_cell_of(numbers, end)) if cell in problem.board]
    joined = int(numbers[rng.choice([cell for cell in near if numbers[cell]])])
    low, high = (1, joined - 1) if end == 1 else (joined + 1, cells)
    np.subtract(low + high, numbers, out=numbers, where=(numbers >= low) & (numbers <= high))
