"""Every solution, in batches that the rule has passed."""

from collections.abc import Iterator

import numpy as np

from damero.model.budget import Budget, OutOfTime
from damero.model.cell import Array
from damero.regions.solvers.portfolio import RegionsPosition

_LARGEST_BATCH = 256


def batches(position: RegionsPosition, budget: Budget) -> Iterator[Array]:
    """They start small, so that the first solutions come at once."""
    batch: list[Array] = []
    size = 1
    try:
        for solution in position.solutions(budget):
            batch.append(position.certified(solution))
            if len(batch) == size:
                yield np.stack(batch)
                batch, size = [], min(2 * size, _LARGEST_BATCH)
    except OutOfTime:
        if batch:
            yield np.stack(batch)
        raise
    if batch:
        yield np.stack(batch)
