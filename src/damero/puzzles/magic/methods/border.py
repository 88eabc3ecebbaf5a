"""Orders 4m+2: raise the diagonal square of order 4m, and put a ring round it."""

from collections.abc import Iterator

from damero.core.cell import Array
from damero.core.steps import Step
from damero.puzzles.magic.methods import diagonal, ring
from damero.puzzles.magic.methods.common import blank, laying


def covers(order: int) -> bool:
    return order % 4 == 2 and order > 2


def build(order: int) -> Array:
    square = blank(order)
    diagonal.fill(square[1:-1, 1:-1], raised=2 * order - 2)
    ring.fill(square)
    return square


def steps(order: int) -> Iterator[Step]:
    core, raised = diagonal.build(order - 2), 2 * order - 2
    yield laying("core", core, 1, 1, order=order - 2)
    yield laying("raise", core + raised, 1, 1, raised=raised)
    yield from ring.steps(order)
