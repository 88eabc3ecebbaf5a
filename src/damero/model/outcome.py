"""What a solver decides. Running out of time is `budget.OutOfTime`, never one of these."""

from typing import NamedTuple, TypeAlias

from damero.model.cell import Array
from damero.model.notes import Faults, Note


class Solution(NamedTuple):
    """Cells or a grid, and the method that found them."""

    value: Array
    method: str


class Refutation(NamedTuple):
    """Why there is no solution: a theorem, or a complete search."""

    reason: Note
    method: str = "theorem"


Outcome: TypeAlias = Solution | Refutation


def certify(faults: Faults) -> None:
    """Stop a result that its puzzle's rule has not passed: it would be a bug in damero."""
    if faults.total:
        raise AssertionError(f"a result failed its own check: {faults.first[0]!r}")
