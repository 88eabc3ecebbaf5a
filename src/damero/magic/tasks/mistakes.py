"""The usual mistakes of programs about magic squares, told by the pattern of their failures."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from damero.judge.task import (
    CaseResult,
    FailureKind,
    Mistake,
    failed,
    in_groups,
    of_kind,
    possible,
    with_fault,
)
from damero.magic import rules

_LEAST_LARGE_ORDER = 9  # a mistake that starts here or later is one of size, not of method
_RUN_TOGETHER = re.compile(r"[0-9]{5}")
_MOST_ORDER_IN_FOUR_DIGITS = 27  # up to here, no number or sum of a square has five
_LESSONS = {
    "odd": "magic make 5 --method siamese --steps",
    "doubly-even": "magic make 8 --method diagonal --steps",
    "singly-even": "magic make 6 --method border --steps",
}


def _order(result: CaseResult) -> int:
    return result.case.given.n


def of_any_order(results: Sequence[CaseResult]) -> Iterator[Mistake]:
    solvable, refusals = possible(results), of_kind(results, FailureKind.WRONG_NO)
    if len(refusals) == len(solvable):
        yield Mistake("no-square-at-all", refusals, _LESSONS["odd"], is_no_attempt=True)
    yield from _about_printing(solvable)
    # A fault of the program as a whole, such as a crash, says nothing of a method.
    wrong = [one for one in solvable if one.kind is FailureKind.WRONG_NO or one.answer is not None]
    first_failed = min((_order(result) for result in solvable if result.failure), default=0)
    last_passed = max((_order(result) for result in solvable if not result.failure), default=0)
    if 0 < last_passed < first_failed >= _LEAST_LARGE_ORDER:
        yield Mistake("too-small", [*wrong, *of_kind(solvable, FailureKind.CRASHED)])
    yield from _about_families(results, wrong)
    yield Mistake("order-one", [result for result in refusals if _order(result) == 1])
    yield Mistake("order-two", of_kind(results, FailureKind.WRONG_YES), "magic make 2")


def of_odd_orders(results: Sequence[CaseResult]) -> Iterator[Mistake]:
    yield from _about_printing(results)
    wrong = of_kind(results, FailureKind.WRONG_ANSWER)
    if all(result.code == "diagonal-sum" for result in wrong):
        yield Mistake("diagonals-off", wrong, _LESSONS["odd"])
    yield Mistake("overwrites", with_fault(results, "not-normal"), _LESSONS["odd"])
    yield Mistake("wrong-steps", with_fault(results, "row-sum", "column-sum"), _LESSONS["odd"])


def _about_printing(results: Sequence[CaseResult]) -> Iterator[Mistake]:
    from_zero = list(filter(_starts_at_zero, results))
    if any(_order(result) > 1 for result in from_zero):  # a lone 0 may be a cell never filled
        yield Mistake("from-zero", from_zero)
    misread = of_kind(results, FailureKind.UNREADABLE)
    misread += with_fault(results, "wrong-order", "not-normal")
    yield Mistake("run-together", list(filter(_has_numbers_run_together, misread)))


def _about_families(results: Sequence[CaseResult], wrong: list[CaseResult]) -> Iterator[Mistake]:
    failing = {name: [result for result in wrong if result.case.group == name] for name in _LESSONS}
    sizes = Counter(result.case.group for result in results)
    lost = {name for name, own in failing.items() if len(own) == sizes[name] > 0}
    if lost == {"doubly-even", "singly-even"}:
        is_refused = all(
            result.kind is FailureKind.WRONG_NO for name in lost for result in failing[name]
        )
        even = [result for result in results if _order(result) % 2 == 0 and result.failure]
        name = "only-odd" if is_refused else "odd-for-even"
        yield Mistake(name, even, _LESSONS["doubly-even"], is_another_task=True)
    if "odd" in lost:
        # Order 1 is odd, and most methods for orders such as 6 start from an odd square.
        built_on_it = [result for result in wrong if result.case.group != "doubly-even"]
        if "doubly-even" in lost:
            yield Mistake("every-family", wrong, _LESSONS["odd"])
        elif not all(result.code == "diagonal-sum" for result in failing["odd"]):
            yield Mistake("family.odd", built_on_it, _LESSONS["odd"])
    built = {
        _order(result)
        for result in failing["doubly-even"]
        if result.kind is not FailureKind.WRONG_NO
    }
    if built and built == {_order(one) for one in in_groups(results, "doubly-even")} - {4}:
        yield Mistake("two-diagonals", failing["doubly-even"], "lesson magic-two-diagonals")
    for name, own in failing.items():
        if all(result.code == "diagonal-sum" for result in own):
            yield Mistake("diagonals-off", own, _LESSONS[name])
        yield Mistake(f"family.{name}", own, _LESSONS[name])


def _starts_at_zero(result: CaseResult) -> bool:
    return result.answer is not None and rules.normal_faults(result.answer + 1).total == 0


def _has_numbers_run_together(result: CaseResult) -> bool:
    lines = (line for line in result.output.splitlines() if not re.search(r"[a-z.]", line))
    return _order(result) <= _MOST_ORDER_IN_FOUR_DIGITS and any(map(_RUN_TOGETHER.search, lines))


def of_a_check(results: Sequence[CaseResult]) -> Iterator[Mistake]:
    """The lines that a program leaves out, or what it demands besides."""
    claims = of_kind(results, FailureKind.WRONG_YES)
    if in_groups(claims, "both-diagonals"):
        diagonals = in_groups(claims, "both-diagonals", "descending-diagonal", "rising-diagonal")
        yield Mistake("skips.diagonals", diagonals)
    elif in_groups(claims, "descending-diagonal") and in_groups(claims, "rising-diagonal"):
        yield Mistake(
            "skips.either-diagonal", in_groups(claims, "descending-diagonal", "rising-diagonal")
        )
    for group in ("rows", "columns", "descending-diagonal", "rising-diagonal", "not-normal"):
        yield Mistake(f"skips.{group}", in_groups(claims, group))
    yield Mistake("refuses-magic", of_kind(failed(results), FailureKind.WRONG_NO))
