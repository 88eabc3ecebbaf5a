"""The score: each group of cases is worth a share of the points."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from damero.judge.assignment import Assignment
from damero.judge.task import CaseResult, Mistake, in_groups
from damero.model.notes import Note

_FAILED_GROUP_SHARE = 0.5  # a group with a failure earns this share of its passed cases' worth
_CENTS = 100
_DECIMALS = 4


class GroupScore(NamedTuple):
    """How a program did in one group of cases."""

    name: str
    passed: int
    total: int
    score: float
    points: float

    @property
    def title(self) -> str:
        return Note(f"group.{self.name}").message

    @property
    def tally(self) -> str:
        return Note("cases-passed", passed=self.passed, total=self.total).message

    def rounded(self) -> "GroupScore":
        return self._replace(score=plain(self.score), points=plain(self.points))


def group_points(assignment: Assignment) -> dict[str, float]:
    """What each group that has a case is worth."""
    present = {case.group for case in assignment.cases}
    weights = {name: weight for name, weight in assignment.task.weights.items() if name in present}
    total = sum(weights.values())
    return {name: assignment.points * weight / total for name, weight in weights.items()}


def group_scores(
    assignment: Assignment, results: Sequence[CaseResult], mistakes: Sequence[Mistake]
) -> list[GroupScore]:
    groups = []
    for name, worth in group_points(assignment).items():
        own = in_groups(results, name)
        passed = sum(one.failure is None for one in own)
        if any(mistake.is_no_attempt for mistake in mistakes):
            score = 0.0
        elif passed == len(own):
            score = worth
        else:
            score = math.floor(_CENTS * worth * _FAILED_GROUP_SHARE * passed / len(own)) / _CENTS
        groups.append(GroupScore(name, passed, len(own), score, worth))
    return groups


def plain(number: float) -> int | float:
    """A mark as people write it, with no trace of how floats add up."""
    rounded = round(number, _DECIMALS)
    return int(rounded) if rounded == int(rounded) else rounded
