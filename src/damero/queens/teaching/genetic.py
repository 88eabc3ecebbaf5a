"""A genetic algorithm: breed many boards, and let those with fewer conflicts have more children."""

from typing import NamedTuple

from damero.queens.teaching.complete import CompletePlacement
from damero.solving.settings import Setting

SETTINGS = (
    Setting("population", default=100, least=2, most=10_000),
    Setting("mutation", default=0.8, least=0.0, most=1.0),  # the chance that a child has one
)
_GENERATIONS = 60  # before starting again
_TOURNAMENT_SIZE = 3  # so many are drawn for each parent, and the fittest wins


class _Individual(NamedTuple):
    """One board of the population. The lesser of two individuals is the fitter."""

    conflicts: int
    cols: list[int]  # a column for each row


def search(placement: CompletePlacement) -> bool:
    """Evolve one population from a random start. An iteration is a generation."""
    size = placement.work.settings["population"]
    population = [
        _evaluate(placement, [placement.random_col() for _ in placement.rows]) for _ in range(size)
    ]
    for generation in range(_GENERATIONS + 1):
        if generation > 0:
            placement.work.iterate()
            children = [_child(placement, population) for _ in range(size - 1)]
            population = [min(population), *children]  # elitism: the fittest lives on
        placement.set_columns(min(population).cols)
        placement.tell("generation", generation=generation, population=size)
        if placement.conflicts == 0:
            return True
    return False


def _child(placement: CompletePlacement, population: list[_Individual]) -> _Individual:
    """A one-point crossover of two parents, perhaps with a mutation."""
    rng = placement.rng
    mother = min(rng.choices(population, k=_TOURNAMENT_SIZE))
    father = min(rng.choices(population, k=_TOURNAMENT_SIZE))
    cut = rng.randrange(len(placement.rows))
    cols = mother.cols[:cut] + father.cols[cut:]
    if rng.random() < placement.work.settings["mutation"]:
        cols[rng.randrange(len(cols))] = placement.random_col()
    return _evaluate(placement, cols)


def _evaluate(placement: CompletePlacement, cols: list[int]) -> _Individual:
    placement.work.budget.check()
    placement.work.evaluations += 1
    placement.set_columns(cols)
    return _Individual(placement.conflicts, cols)
