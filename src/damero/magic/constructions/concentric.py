"""Start from a core of order 1 or 4, and add ring after ring.

Each ring takes the smallest and the largest numbers, so all those inside it are raised to lie
between. Every square on the way is magic, and stays so within the finished one.
"""

from collections.abc import Iterator

from damero.magic.constructions import diagonal, ring
from damero.magic.constructions.common import blank, block_step, with_sums
from damero.model.cell import Array, Cell
from damero.model.steps import Step


def covers(order: int) -> bool:
    return order not in (2, 4)


def _core_order(order: int) -> int:
    return 1 if order % 2 == 1 else 4


def build(order: int) -> Array:
    square = blank(order)
    for inner in range(_core_order(order), order + 1, 2):
        margin = (order - inner) // 2
        part = square[margin : order - margin, margin : order - margin]
        # Each ring goes straight to its place, raised by all that the rings outside it would add.
        raised = (order * order - inner * inner) // 2
        if inner == 1:
            part[:] = 1 + raised
        elif inner == 4:
            diagonal.fill(part, raised)
        else:
            ring.fill(part, raised)
    return square


def steps(order: int) -> Iterator[Step]:
    return with_sums(_steps(order), order)


def _steps(order: int) -> Iterator[Step]:
    core = _core_order(order)
    margin = (order - core) // 2
    yield block_step("core", build(core), Cell(margin, margin), order=core)
    for outer in range(core + 2, order + 1, 2):
        raised = ring.pairs(outer)
        yield block_step("raise", build(outer - 2) + raised, Cell(margin, margin), raised=raised)
        margin -= 1
        yield from ring.steps(outer, margin)
