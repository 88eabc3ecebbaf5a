"""A genetic algorithm: breed many boards, and let those with fewer conflicts have more children."""

from typing import NamedTuple

from damero.queens.teaching.crowded import CrowdedBoard

_POPULATION = 100
_GENERATIONS = 60  # before starting again
_RIVALS = 3  # are drawn for each parent, and the fittest wins
_MUTATION = 0.8  # the chance that a child has one of its queens moved at random


class _Individual(NamedTuple):
    """The lesser of two is the fitter."""

    conflicts: int
    cols: list[int]  # a column for each row


def search(board: CrowdedBoard) -> bool:
    """One population, from its random start. An iteration is a generation."""
    population = [
        _measured(board, [board.random_col() for _ in board.rows]) for _ in range(_POPULATION)
    ]
    for generation in range(_GENERATIONS + 1):
        if generation > 0:
            board.work.iterate()
            children = [_child(board, population) for _ in range(_POPULATION - 1)]
            population = [min(population), *children]  # the fittest lives on
        board.lay_out(min(population).cols)
        board.tell("generation", generation=generation, population=_POPULATION)
        if board.conflicts == 0:
            return True
    return False


def _child(board: CrowdedBoard, population: list[_Individual]) -> _Individual:
    """The upper rows of one parent and the lower rows of another, perhaps with a mutation."""
    rng = board.rng
    mother = min(rng.choices(population, k=_RIVALS))
    father = min(rng.choices(population, k=_RIVALS))
    cut = rng.randrange(len(board.rows))
    cols = mother.cols[:cut] + father.cols[cut:]
    if rng.random() < _MUTATION:
        cols[rng.randrange(len(cols))] = board.random_col()
    return _measured(board, cols)


def _measured(board: CrowdedBoard, cols: list[int]) -> _Individual:
    board.work.budget.check()
    board.lay_out(cols)
    return _Individual(board.conflicts, cols)
