"""The usual mistakes of the knight's programs, told by the pattern of their failures."""

from collections.abc import Iterator, Sequence

import numpy as np

from damero.judge.task import (
    UNANSWERED,
    CaseResult,
    FailureKind,
    Mistake,
    failed,
    in_groups,
    of_kind,
    possible,
    with_fault,
)
from damero.knight.solvers.graph import reach
from damero.knight.tasks.cases import ends_of
from damero.model.board import CHESS_SIDE
from damero.model.cell import Cell, Notation

_CHESS = Notation(CHESS_SIDE)
_WARNSDORFF = "lesson knight-warnsdorff"


def of_a_move(results: Sequence[CaseResult]) -> Iterator[Mistake]:
    legal = possible(results)
    refusals = of_kind(results, FailureKind.WRONG_NO)
    claims = of_kind(results, FailureKind.WRONG_YES)
    misses = in_groups(results, "near-misses")
    if len(in_groups(claims, "near-misses")) == len(misses) and not in_groups(results, "off-board"):
        yield Mistake("yes-to-all", claims, is_no_attempt=True)
    yield from _about_refusals(refusals, legal)
    yield from _about_claims(claims)
    unanswered = of_kind(results, *UNANSWERED)
    if len(in_groups(unanswered, "off-board")) == len(unanswered):
        yield Mistake("no-answer-off-board", unanswered)


def _about_refusals(refusals: list[CaseResult], legal: list[CaseResult]) -> Iterator[Mistake]:
    accepted = {_offset(result) for result in legal if result.kind is not FailureKind.WRONG_NO}
    missing = [result for result in refusals if _offset(result) not in accepted]
    name = "move-missing" if len(set(map(_offset, missing))) == 1 else "moves-missing"
    yield Mistake(name, missing, _lesson(missing))
    others = [result for result in refusals if _offset(result) in accepted]
    if len(in_groups(others, "edges")) == len(others):
        yield Mistake("edge-refused", others, _lesson(others))


def _about_claims(claims: list[CaseResult]) -> Iterator[Mistake]:
    leaps_off = [result for result in claims if _is_a_leap(result)]
    sides = {side for result in leaps_off for side in _only_side_passed(result)}
    name = f"past-{sides.pop()}" if len(sides) == 1 else "off-board"
    if any(result.case.problem.notation != _CHESS for result in leaps_off):
        name = "off-board.any"  # the others name the chess board's letters and ranks
    yield Mistake(name, leaps_off, _lesson(leaps_off))
    if near_misses := in_groups(claims, "near-misses"):
        lengths = {tuple(sorted(map(abs, _offset(result)))) for result in near_misses}
        name = "three-straight" if lengths == {(0, 3)} else "other-shapes"
        yield Mistake(name, claims, _lesson(near_misses))
    staying = in_groups(claims, "staying")
    yield Mistake("stays-put", staying, _lesson(staying))


def _offset(result: CaseResult) -> tuple[int, int]:
    source, destination = ends_of(result.case)
    return destination.row - source.row, destination.col - source.col


def _is_a_leap(result: CaseResult) -> bool:
    source, destination = ends_of(result.case)
    return destination in reach(source)


def _only_side_passed(result: CaseResult) -> list[str]:
    """The edge that the destination is past; or none, if it is past a corner."""
    _, (row, col) = ends_of(result.case)
    last = result.case.given.n - 1
    passed = {"top": row < 0, "bottom": row > last, "left": col < 0, "right": col > last}
    sides = [side for side, is_passed in passed.items() if is_passed]
    return sides if len(sides) == 1 else []


def _lesson(results: Sequence[CaseResult]) -> str | None:
    """The command that works the rule out for the first of these that can be typed."""
    for result in results:
        ends = ends_of(result.case)
        if result.case.given.n == CHESS_SIDE and ends[1].col >= 0:
            return f"knight move {' '.join(map(_CHESS.cell, ends))} --steps"
    return None


def of_reach(results: Sequence[CaseResult]) -> Iterator[Mistake]:
    """The mistakes of a program that lists a cell's moves."""
    wrong = of_kind(results, FailureKind.WRONG_ANSWER)
    extra = [(one, cell) for one in wrong for cell in one.answer - one.case.right]
    if extra and all(_wraps_round(one, cell) for one, cell in extra):
        yield Mistake("wraps-round", wrong)
    elif any(cell not in reach(one.case.problem.start) for one, cell in extra):
        yield Mistake("other-shapes", wrong)
    elif extra:
        yield Mistake("lists-off-board", wrong)
    elif in_groups(wrong, "middle") and len(in_groups(wrong, "middle")) == len(
        in_groups(results, "middle")
    ):
        lacking = max(len(one.case.right - one.answer) for one in wrong)
        yield Mistake("move-missing" if lacking == 1 else "moves-missing", failed(results))
    elif wrong:
        yield Mistake("edge-refused", failed(results))


def _wraps_round(result: CaseResult, cell: Cell) -> bool:
    side = result.case.given.n
    return cell in [(row % side, col % side) for row, col in reach(result.case.problem.start)]


def of_a_distance(results: Sequence[CaseResult]) -> Iterator[Mistake]:
    wrong = of_kind(possible(results), FailureKind.WRONG_ANSWER)
    errors = {result.answer - result.case.right for result in wrong}
    is_general = 2 * len(wrong) > len(results)
    if len(in_groups(failed(results), "staying")) == len(failed(results)):
        yield Mistake("no-case-for-staying", failed(results))
    elif errors == {1} and is_general:
        yield Mistake("counts-the-start", wrong)
    elif errors == {-1} and is_general:
        yield Mistake("misses-the-last-move", wrong)
    elif errors and max(errors) < 0 and len(in_groups(wrong, "from-a-corner")) == len(wrong):
        yield Mistake("leaves-the-board", wrong, "knight path a1 b2")
    elif errors and min(errors) > 0:
        yield Mistake("not-shortest", wrong, "knight path a1 h8 --steps")


def of_a_tour(results: Sequence[CaseResult]) -> Iterator[Mistake]:
    claims = of_kind(results, FailureKind.WRONG_YES)
    elsewhere = with_fault(results, "wrong-end")
    starts = {(one.case.given.n, int(np.argmax(one.answer == 1))) for one in elsewhere}
    if len(starts) < len(elsewhere):
        yield Mistake("ignores-start", elsewhere, is_another_task=True)
    else:
        yield Mistake("misplaces-start", elsewhere)
    unfinished = with_fault(results, "missing-cell")
    if unfinished and all(np.count_nonzero(one.answer == 0) == 1 for one in unfinished):
        yield Mistake("one-step-short", [*unfinished, *claims])
    elif unfinished:
        yield Mistake("stops-at-a-dead-end", [*unfinished, *claims], _WARNSDORFF)
    refusals = [one for one in of_kind(results, FailureKind.WRONG_NO) if one.case.given.n > 1]
    is_no_attempt = len(refusals) == len(possible(results))
    yield Mistake("stops-at-a-dead-end", refusals, _WARNSDORFF, is_no_attempt)
    if jumps := with_fault(results, "illegal-step"):
        yield Mistake("bad-jump", [*jumps, *claims])
    if repeats := with_fault(results, "repeated-number", "repeated-cell", "missing-number"):
        yield Mistake("no-undoing", [*repeats, *claims])


def of_a_check(results: Sequence[CaseResult]) -> Iterator[Mistake]:
    """The part of the rule that a program leaves out, or what it demands besides."""
    claims = of_kind(results, FailureKind.WRONG_YES)
    refusals = of_kind(results, FailureKind.WRONG_NO)
    jumps = in_groups(claims, "bad-jumps")
    if len(jumps) == len(in_groups(results, "bad-jumps")):
        yield Mistake("no-jumps", in_groups(claims, "bad-jumps", "bad-ends"))
    elif jumps and all(_has_a_straight_jump(result) for result in jumps):
        yield Mistake("three-straight", claims)
    elif jumps:
        yield Mistake("forgets-a-jump", in_groups(claims, "bad-jumps", "bad-ends"))
    yield Mistake("skips-an-end", in_groups(claims, "bad-ends"))
    yield Mistake("no-repeats", in_groups(claims, "bad-numbers"))
    from_the_corner = [one for one in refusals if np.argmin(one.case.given.grid) == 0]
    yield Mistake("too-strict" if from_the_corner else "corner-only", refusals)


def _has_a_straight_jump(result: CaseResult) -> bool:
    one, other = result.case.right.first[0].cells
    return bool(one.row == other.row or one.col == other.col)
