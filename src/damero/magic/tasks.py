"""The squares' homework: a magic square of the order that is typed, or that there is none."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress

from damero.files.read.source import of_typed
from damero.files.read.values import Numbers
from damero.judge.assignment import (
    Assignment,
    Case,
    CaseResult,
    Failure,
    FailureKind,
    Mistake,
    Output,
    of_kind,
    unreadable,
    with_fault,
)
from damero.judge.output import bare_lines, tail
from damero.magic import files, rules, scenes
from damero.model.cell import Array
from damero.model.notes import Faults, InputError, Note

_ORDERS = range(1, 21)
_IMPOSSIBLE_ORDER = 2
_WEIGHTS = {"order-1": 1, "order-2": 1, "odd": 3, "doubly-even": 2, "singly-even": 3}
_TIMES_FOR_ALL = 5
_LEAST_LARGE_ORDER = 9  # a mistake that starts here or later is one of size, not of method
_RUN_TOGETHER = re.compile(r"[0-9]{5}")  # no number or sum of these squares is so long
_READ_LETTERS = 20_000  # enough for a framed square of order 20, and its sums
_NUMBER = re.compile(r"(?:(?<![0-9])-)?[0-9]+(?:\.[0-9]+)?")
_ADDITION = re.compile(r"[0-9] *\+ *[0-9]")
_SUM_AT_THE_END = re.compile(r"(?:=|->|→) *[0-9]+ *$")
_LESSONS = {
    "odd": "magic make 5 --method siamese --steps",
    "doubly-even": "magic make 8 --method diagonal --steps",
    "singly-even": "magic make 6 --method border --steps",
}


def _cases(is_all: bool) -> list[Case]:
    times = _TIMES_FOR_ALL if is_all else 1
    return [
        Case((str(order),), _family(order), is_possible=order != _IMPOSSIBLE_ORDER)
        for order in _ORDERS
        for _ in range(times)
    ]


def _family(order: int) -> str:
    if order <= _IMPOSSIBLE_ORDER:
        return f"order-{order}"
    if order % 2 == 1:
        return "odd"
    return "doubly-even" if order % 4 == 0 else "singly-even"


def _order(case: Case) -> int:
    return int(case.input_text)


def _failures(outputs: Sequence[Output]) -> Iterator[Failure | None]:
    return map(_failure, outputs)


def _failure(output: Output) -> Failure | None:
    order = _order(output.case)
    text = tail(output.rest, _READ_LETTERS)
    squares = _read(text, order) or _read(_rows_alone(text, order), order)
    if not output.case.is_possible:
        has_one = any(len(square.grid) == order and square.grid.any() for square in squares)
        if output.says_no and not has_one:
            return None
        if squares or output.said:
            return Failure(FailureKind.WRONG_YES, [Note("wrong-yes.square")])
        return unreadable(output, Note("expected.no"))

    if output.refuses(has_answer=bool(squares)):
        return Failure(FailureKind.WRONG_NO, [Note("wrong-no.square", order=order)])
    if not squares:
        return unreadable(output, Note("expected.square", order=order))
    square = squares[-1]  # any others are stages of the work
    faults = _faults(square, order)
    if faults.total == 0:
        return None
    scene = scenes.of_check(square, rules.normal_constant(len(square.grid)), open_lines=())
    return Failure(FailureKind.WRONG_ANSWER, faults.first, scene, square.grid)


def _read(text: str, order: int) -> list[Numbers]:
    """Each square of the order that was asked for; or else whichever there are."""
    with suppress(InputError):
        every = [one.numbers for one in files.each_square(of_typed("", text), order).value]
        return [square for square in every if len(square.grid) == order] or every
    return []


def _rows_alone(text: str, order: int) -> str:
    """The square's rows alone, from an output in which a program also checks its sums."""
    lines = [
        _SUM_AT_THE_END.sub("", line) for line in bare_lines(text) if not _ADDITION.search(line)
    ]
    rows = [numbers for numbers in map(_NUMBER.findall, lines) if len(numbers) == order]
    has_one_square = len(rows) in (order, order + 1)  # the last row may be the columns' sums
    return "\n".join(map(" ".join, rows[:order])) if has_one_square else ""


def _faults(square: Numbers, order: int) -> Faults:
    grid, scale, _ = square
    if len(grid) != order:
        return Faults.of([Note("wrong-order.asked", order=len(grid), wanted=order)])
    lacking = set(range(1, grid.size + 1)) - set(scale.values(grid.ravel()))
    if lacking:
        return Faults.of([Note("not-normal.lacks", order=order, number=min(lacking))])
    return rules.normal_faults(grid)


def _mistakes(results: Sequence[CaseResult]) -> Iterator[Mistake]:
    possible = [result for result in results if result.case.is_possible]
    refusals = of_kind(results, FailureKind.WRONG_NO)
    if len(refusals) == len(possible):
        yield Mistake("no-square-at-all", refusals, _LESSONS["odd"], is_no_attempt=True)
    from_zero = list(filter(_starts_at_zero, possible))
    if len(from_zero) > 1:  # at order 1 alone, a 0 may be a cell that was never filled
        yield Mistake("from-zero", from_zero)
    misread = of_kind(possible, FailureKind.UNREADABLE) + with_fault(
        possible, "wrong-order", "not-normal"
    )
    yield Mistake("run-together", list(filter(_has_numbers_run_together, misread)))

    # A fault of the program as a whole, such as a crash, says nothing of a method.
    wrong = [
        result
        for result in possible
        if result.kind is FailureKind.WRONG_NO or _square_of(result) is not None
    ]
    first_failed = min((_order(result.case) for result in possible if result.failure), default=0)
    last_passed = max((_order(result.case) for result in possible if not result.failure), default=0)
    if last_passed < first_failed and first_failed >= _LEAST_LARGE_ORDER:
        yield Mistake("too-small", [*wrong, *of_kind(possible, FailureKind.CRASHED)])
    yield from _about_families(results, wrong)
    yield Mistake("order-one", [result for result in refusals if _order(result.case) == 1])
    yield Mistake("order-two", of_kind(results, FailureKind.WRONG_YES), "magic make 2")


def _about_families(results: Sequence[CaseResult], wrong: list[CaseResult]) -> Iterator[Mistake]:
    failing = {name: [result for result in wrong if result.case.group == name] for name in _LESSONS}
    sizes = Counter(result.case.group for result in results)
    lost = {name for name, failed in failing.items() if len(failed) == sizes[name]}
    if lost == {"doubly-even", "singly-even"}:
        is_refused = all(
            result.kind is FailureKind.WRONG_NO for name in lost for result in failing[name]
        )
        even = [result for result in results if _order(result.case) % 2 == 0 and result.failure]
        yield Mistake("only-odd" if is_refused else "odd-for-even", even, _LESSONS["doubly-even"])
    if "odd" in lost:
        # Order 1 is odd, and most methods for orders such as 6 start from an odd square.
        built_on_it = [result for result in wrong if result.case.group != "doubly-even"]
        if "doubly-even" in lost:
            yield Mistake("every-family", wrong, _LESSONS["odd"])
        elif not all(result.code == "diagonal-sum" for result in failing["odd"]):
            yield Mistake("family.odd", built_on_it, _LESSONS["odd"])
    built = {
        _order(result.case)
        for result in failing["doubly-even"]
        if result.kind is not FailureKind.WRONG_NO
    }
    if built == {8, 12, 16, 20}:
        yield Mistake("two-diagonals", failing["doubly-even"], "lesson magic-two-diagonals")
    for name, failed in failing.items():
        if all(result.code == "diagonal-sum" for result in failed):
            yield Mistake("diagonals-off", failed, _LESSONS[name])
        yield Mistake(f"family.{name}", failed, _LESSONS[name])


def _square_of(result: CaseResult) -> Array | None:
    """The wrong square that the program printed in a case, if it did."""
    return result.failure.answer if result.failure else None


def _starts_at_zero(result: CaseResult) -> bool:
    grid = _square_of(result)
    return grid is not None and rules.normal_faults(grid + 1).total == 0


def _has_numbers_run_together(result: CaseResult) -> bool:
    return _RUN_TOGETHER.search(result.output) is not None


ASSIGNMENT = Assignment("magic", _WEIGHTS, _cases, _failures, _mistakes)
