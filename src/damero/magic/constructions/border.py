"""Orders 4m+2: put a ring round the diagonal method's square of order 4m.

The ring takes the smallest and the largest numbers, so those of the core are raised to lie between.
"""

from collections.abc import Iterator

from damero.magic.constructions import diagonal, ring
from damero.magic.constructions.common import blank, block_step, with_sums
from damero.model.cell import Array, Cell
from damero.model.steps import Step

_CORE_CORNER = Cell(1, 1)


def covers(order: int) -> bool:
    return order % 4 == 2 and order > 2


def build(order: int) -> Array:
    square = blank(order)
    diagonal.fill(square[1:-1, 1:-1], raised=ring.pairs(order))
    ring.fill(square)
    return square


def steps(order: int) -> Iterator[Step]:
    return with_sums(_steps(order), order)


def _steps(order: int) -> Iterator[Step]:
    core = diagonal.build(order - 2)
    raised = ring.pairs(order)
    yield block_step("core", core, _CORE_CORNER, order=order - 2)
    yield block_step("raise", core + raised, _CORE_CORNER, raised=raised)
    yield from ring.steps(order)
