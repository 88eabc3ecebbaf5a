"""What a solver decides. Running out of time is `budget.OutOfTime`, never one of these."""

from typing import Any, NamedTuple, TypeAlias

from damero.model.cell import Array
from damero.model.notes import Faults, Note
from damero.model.scale import WHOLE, Scale

THEOREM = "theorem"  # the method of a refutation that took no search


class Solution(NamedTuple):
    """Cells or a grid, and the method that found them."""

    value: Array
    method: str
    scale: Scale = WHOLE  # the unit of a grid's numbers
    findings: Any = None  # what else the solver found out, for its puzzle's result to tell


class Refutation(NamedTuple):
    """Why there is no solution: a theorem, or a complete search."""

    reason: Note
    method: str = THEOREM
    is_terse: bool = False  # the reason sums up work that it does not show, and `--why` would


def exhausted(key: str, method: str = "search") -> Refutation:
    """The refutation of a complete search that has found nothing."""
    return Refutation(Note(key), method, is_terse=True)


Outcome: TypeAlias = Solution | Refutation


def certify(faults: Faults) -> None:
    """Stop a result that its puzzle's rule has not passed: it would be a bug in damero."""
    if faults.total:
        raise AssertionError(f"a result failed its own check: {faults.first[0]!r}")
