"""The usual mistakes of programs that place queens, told by the pattern of their failures."""

from collections.abc import Iterator, Sequence
from math import factorial

from damero.judge.task import (
    CaseResult,
    FailureKind,
    Mistake,
    failed,
    of_kind,
    possible,
    with_fault,
)
from damero.model.board import CHESS_SIDE
from damero.model.cell import Array, Cell, as_cells

_ATTACKS = ("same-row", "same-column", "same-diagonal", "same-cell")
_GREEDY, _BACKTRACKING = "lesson queens-greedy", "queens place --random --steps"
_LEAST_TO_GET_STUCK = 4  # fewer queens fit wherever the first ones stand


def _wanted(result: CaseResult) -> int:
    return result.case.given.n


def of_one(results: Sequence[CaseResult]) -> Iterator[Mistake]:
    """The mistakes of a program that places N queens on N×N."""
    yield from of_a_list(results)
    refusals = [one for one in of_kind(results, FailureKind.WRONG_NO) if _wanted(one) > 1]
    miscounted = with_fault(results, "wrong-number")
    lacking = {_wanted(result) - len(_queens_of(result)) for result in miscounted}
    if lacking == {1} and len(miscounted) >= len(possible(results)) - 1 > 1:
        yield Mistake("one-short", failed(possible(results)))
    elif lacking and min(lacking) > 0:
        yield Mistake("no-going-back", [*miscounted, *refusals], _GREEDY)
    if not any(result.case.given.source or result.case.given.grid for result in results):
        yield Mistake("no-going-back", refusals, _GREEDY)
    else:
        yield Mistake("gives-up", refusals, _BACKTRACKING)


def of_a_list(results: Sequence[CaseResult]) -> Iterator[Mistake]:
    """The mistakes that show in any one placement on N×N. They explain its false yeses too."""
    claims = of_kind(results, FailureKind.WRONG_YES)
    attacked, largest = with_fault(results, *_ATTACKS), results[-1]
    crowded = [one for one in attacked if len(_queens_of(one)) > _wanted(one)]
    yield Mistake("leftover-queens", crowded and attacked, _BACKTRACKING)
    if not largest.failure and not largest.case.given.source and not largest.case.given.grid:
        yield Mistake("some-sizes", attacked, _BACKTRACKING)
    for mistake in _about_attacks(attacked):
        yield mistake._replace(results=attacked and [*attacked, *claims])
    unpinned = with_fault(results, "missing-pin")
    printed = {_queens_of(result).tobytes() for result in unpinned}
    if len(printed) > len(set(map(_wanted, unpinned))):  # it has more than one for some size
        yield Mistake("misplaces-pin", [*unpinned, *claims])
    elif unpinned:
        yield Mistake("ignores-pin", [*unpinned, *claims], is_another_task=True)
    if on_blocks := with_fault(results, "on-blocked-cell"):
        yield Mistake("ignores-blocks", [*on_blocks, *claims], is_another_task=True)
    yield Mistake("queen-off-board.any", with_fault(results, "off-board"))


def of_a_count(results: Sequence[CaseResult]) -> Iterator[Mistake]:
    wrong = of_kind(results, FailureKind.WRONG_ANSWER)
    errors = [result.answer - result.case.right for result in wrong]
    if not wrong or (len(wrong) > 2 and {abs(error) for error in errors} == {1}):
        return
    by_size = {(_wanted(result), result.answer) for result in wrong}
    sizes = {_wanted(result) for result in wrong}
    are_even_right = any(_wanted(one) % 2 == 0 and not one.failure for one in possible(results))
    if len(by_size) == len(sizes) < len(wrong) / 2:
        name = "ignores-blocks" if wrong[0].case.given.grid else "ignores-pin"
        yield Mistake(name, wrong, is_another_task=True)
    elif are_even_right and len(sizes) > 1 and all(size % 2 == 1 for size in sizes):
        yield Mistake("middle-column", wrong)
    elif all(result.answer == factorial(_wanted(result)) for result in wrong):
        yield Mistake("no-diagonals", wrong, _GREEDY)
    elif min(errors) > 0 and any(result.answer != 2 * result.case.right for result in wrong):
        yield Mistake("counts-attacks", wrong, _BACKTRACKING)
    elif max(errors) < 0 and any(result.answer != 1 for result in wrong):
        yield Mistake("counts-too-few", wrong, _BACKTRACKING)


def on_the_chess_board(results: Sequence[CaseResult]) -> Iterator[Mistake]:
    yield from _about_yes_and_no(results)
    yield from _about_attacks(with_fault(results, *_ATTACKS))
    yield from _about_their_number(results)
    yield Mistake("queen-off-board", with_fault(results, "off-board"))


def _about_yes_and_no(results: Sequence[CaseResult]) -> Iterator[Mistake]:
    refusals, claims = (
        of_kind(results, FailureKind.WRONG_NO),
        of_kind(results, FailureKind.WRONG_YES),
    )
    refused = {_wanted(result) for result in refusals}
    with_eight = [result for result in results if _wanted(result) == CHESS_SIDE]
    if len(refusals) == sum(result.case.is_possible for result in results):
        yield Mistake("always-no", refusals, _BACKTRACKING, is_no_attempt=True)
    elif refused - {1} == {2, 3}:
        yield Mistake(
            "board-of-n", [*refusals, *claims], "queens place --queens 3", is_another_task=True
        )
    elif refused == {CHESS_SIDE} and len(refusals) == len(with_eight):
        yield Mistake("refuses-eight", refusals, _GREEDY)
    elif refused and min(refused) >= _LEAST_TO_GET_STUCK:
        yield Mistake("no-going-back", refusals, _GREEDY)
    claimed = {_wanted(result) for result in claims}
    yield Mistake("allows-nine" if claimed == {CHESS_SIDE + 1} else "no-limit", claims)


def _about_their_number(results: Sequence[CaseResult]) -> Iterator[Mistake]:
    miscounted = with_fault(results, "wrong-number")
    if not miscounted:
        return
    lacking = {_wanted(result) - len(_queens_of(result)) for result in miscounted}
    if lacking == {1} and _wanted(miscounted[0]) < _LEAST_TO_GET_STUCK:
        # One short of one queen is none, which leaves nothing to read.
        silent = [
            result for result in of_kind(results, FailureKind.UNREADABLE) if _wanted(result) == 1
        ]
        yield Mistake("one-short", [*miscounted, *silent])
    elif min(lacking) > 0:
        yield Mistake("no-going-back", miscounted, _GREEDY)
    elif {len(_queens_of(result)) for result in miscounted} == {CHESS_SIDE}:
        yield Mistake("always-eight", miscounted)


def _about_attacks(attacked: list[CaseResult]) -> Iterator[Mistake]:
    """The check that is missing, as told by what all the attacks have in common."""
    attacks = [
        (note.cells, as_cells(_queens_of(result)))
        for result in attacked
        for note in (result.failure.notes if result.failure else ())
        if note.code in _ATTACKS and len(note.cells) == 2
    ]
    lines = {_line_through(*pair) for pair, _ in attacks}
    are_apart = all(abs(one.row - other.row) > 1 for (one, other), _ in attacks)
    pinned = [set(as_cells(result.case.problem.board.pins)) for result in attacked]
    faults = [result.failure.notes if result.failure else () for result in attacked]
    if all(
        pins & set(note.cells) for pins, notes in zip(pinned, faults, strict=True) for note in notes
    ):
        yield Mistake("pin-unchecked", attacked, _BACKTRACKING)
    elif lines in ({"descending"}, {"rising"}) and not are_apart:
        yield Mistake("one-diagonal", attacked, _GREEDY)
    elif lines in ({"column"}, {"row"}):
        yield Mistake(f"shared-{lines.pop()}", attacked, _BACKTRACKING)
    elif attacks and all(queens[0] in pair for pair, queens in attacks):
        yield Mistake("first-queen", attacked, _BACKTRACKING)
    elif attacks and are_apart and len(attacks) > len(attacked):
        yield Mistake("previous-row", attacked, _BACKTRACKING)
    elif lines == {"descending", "rising"}:
        yield Mistake("no-diagonals", attacked, _GREEDY)
    else:
        yield Mistake("attacks", attacked, _BACKTRACKING)


def _line_through(one: Cell, other: Cell) -> str:
    if one.row == other.row:
        return "row"
    if one.col == other.col:
        return "column"
    return "descending" if one.row - one.col == other.row - other.col else "rising"


def _queens_of(result: CaseResult) -> Array:
    queens: Array = result.answer
    return queens
