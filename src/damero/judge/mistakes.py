"""The mistakes that a program for any puzzle can make, told by the pattern of its failures."""

from collections.abc import Iterator, Sequence

import numpy as np

from damero.judge.task import (
    CaseResult,
    FailureKind,
    Mistake,
    failed,
    of_kind,
    possible,
    with_fault,
)

_LEAST_LARGE_SIZE = 6  # a failure that starts here or later may be one of size, not of method


def about_no_attempt(results: Sequence[CaseResult]) -> Iterator[Mistake]:
    """The mistakes of a program that has one answer for every input, be it a no or a solution."""
    solvable, refusals = possible(results), of_kind(results, FailureKind.WRONG_NO)
    if len(refusals) == len(solvable) > 0:
        yield Mistake("never-finds", refusals, is_no_attempt=True)
    wrong = failed(solvable)
    answers = [result.answer for result in wrong]
    sizes_passed = {result.case.given.n for result in solvable if not result.failure} - {1}
    if len({result.case.given.n for result in wrong}) < 2 or len(sizes_passed) > 1:
        return
    is_a_list = with_fault(wrong, "missing-answer", "repeated-answer")
    is_constant = answers[0] is not None and all(np.array_equal(answers[0], one) for one in answers)
    if is_constant and not is_a_list and not np.array_equal(answers[0], 1):  # which stops at one
        yield Mistake("same-answer", failed(results), is_no_attempt=True, is_another_task=True)


def about_size(results: Sequence[CaseResult]) -> Iterator[Mistake]:
    """The mistakes of a program that is right up to some size, or right but for the least."""
    wrong = failed(results)
    least_failed = min((result.case.given.n for result in wrong), default=0)
    passed = {result.case.given.n for result in possible(results) if not result.failure}
    if {result.case.given.n for result in wrong} == {1} and passed:
        yield Mistake("size-one", wrong, is_certain=True)
    if passed and max(passed) <= least_failed:
        yield Mistake("too-slow", [result for result in wrong if result.code == "loops"])
    if passed and max(passed) < least_failed >= _LEAST_LARGE_SIZE:
        yield Mistake("array-too-small", of_kind(wrong, FailureKind.CRASHED))
