"""Why a position has no solution, as data: a tree of cases, in which every branch dies.

Each puzzle has its own kinds of topic and case. Its search makes the tree, its audit replays it,
and `solving/arguing.py` turns it into steps.
"""

from typing import Any, NamedTuple

from damero.model.cell import Cell
from damero.model.notes import Note
from damero.model.steps import Step


class Split(NamedTuple):
    """Every solution has one of these cases. With none, the position is dead."""

    topic: Any  # what is looked at, such as a row
    cases: tuple[Any, ...]


class Branching(NamedTuple):
    split: Split
    branches: tuple["Branching", ...]  # one for each case
    size: int  # all the cases from here down

    @classmethod
    def of(cls, split: Split, branches: "list[Branching]") -> "Branching":
        return cls(split, tuple(branches), sum(1 + branch.size for branch in branches))

    def each_case(self) -> "list[tuple[Any, Branching]]":
        return list(zip(self.split.cases, self.branches, strict=True))


class Explanation(NamedTuple):
    """What `--why` adds to an impossible answer."""

    steps: tuple[Step, ...]  # the argument, unless it is too long to read
    core: tuple[Cell, ...]  # the pins that are to blame
    notes: tuple[Note, ...]  # on what the argument lacks, and then the blame in words
