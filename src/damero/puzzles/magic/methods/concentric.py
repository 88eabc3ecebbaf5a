"""Start from a core of order 1 or 4, and add ring after ring."""

from collections.abc import Iterator

from damero.core.cell import Array
from damero.core.steps import Step
from damero.puzzles.magic.methods import diagonal, ring
from damero.puzzles.magic.methods.common import blank, laying


def covers(order: int) -> bool:
    return order not in (2, 4)


def _core(order: int) -> int:
    return 1 if order % 2 else 4


def build(order: int) -> Array:
    square = blank(order)
    for inner in range(_core(order), order + 1, 2):
        # Each ring goes straight to its place, raised by all that the rings outside it would add.
        margin, raised = (order - inner) // 2, (order * order - inner * inner) // 2
        part = square[margin : order - margin, margin : order - margin]
        if inner == 1:
            part[:] = 1 + raised
        elif inner == 4:
            diagonal.fill(part, raised)
        else:
            ring.fill(part, raised)
    return square


def steps(order: int) -> Iterator[Step]:
    core = _core(order)
    yield laying("core", build(core), (order - core) // 2, (order - core) // 2, order=core)
    for outer in range(core + 2, order + 1, 2):
        margin, raised = (order - outer) // 2, 2 * outer - 2
        yield laying("raise", build(outer - 2) + raised, margin + 1, margin + 1, raised=raised)
        yield from ring.steps(outer, margin)
