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


class Uniqueness(NamedTuple):
    """The findings of a puzzle that is meant to have one solution, as far as there was time."""

    is_unique: bool | None = None
    other: Array | None = None  # a second solution
    level: str | None = None

    def in_words(self) -> Note:
        if self.is_unique is None:
            return Note("uniqueness.unknown")
        if not self.is_unique:
            return Note("uniqueness.several")
        if self.level is None:
            return Note("uniqueness.ungraded")
        return Note("uniqueness", level=Note(f"level.{self.level}"))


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
