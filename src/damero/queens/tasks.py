"""The queens' homework: can N queens stand on the chess board, and where?"""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

import numpy as np

from damero.files.read import placements, typed
from damero.files.read.cells import Cells, Counting
from damero.files.read.drawings import Purpose
from damero.files.read.placements import ReadOptions
from damero.files.read.source import of_typed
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
from damero.model.board import CHESS_SIDE, Board
from damero.model.cell import Array, Cell, as_cells, as_pairs
from damero.model.notes import InputError, Note
from damero.queens import rules, scenes
from damero.queens.problem import Problem

_BOARD = Board(CHESS_SIDE)
# For each group, its numbers of queens and how often each is tried, as the first queen is random.
# Eight queens are the hardest, and get one case for each cell that she may start on.
_GROUPS = {
    "few-queens": (range(1, 4), 4),
    "more-queens": (range(4, 8), 5),
    "eight-queens": (range(8, 9), 64),
    "too-many-queens": (range(9, 11), 2),
}
_WEIGHTS = {"few-queens": 2, "more-queens": 3, "eight-queens": 3, "too-many-queens": 2}
_TIMES_FOR_ALL = 16  # that makes 64 or more for each number that fits
_ATTACKS = ("same-row", "same-column", "same-diagonal", "same-cell")
_GREEDY, _BACKTRACKING = "lesson queens-greedy", "queens place --random --steps"
# Ways to write a cell that are clear here, though in a file they might be something else.
_CELLS = (
    (re.compile(r"(?:^|(?<=[^\W\d] )) *(\d) ?(?:->|-) ?(\d) *$", re.MULTILINE), r"(\1,\2)"),
    (re.compile(r"(?<!\])\[(\d)\]\[(\d)\](?!\[)"), r"(\1,\2)"),
    (re.compile(r"(?:row|fila) (\d)\W+(?:\w+ )?col\w* ([a-h])\b", re.IGNORECASE), r"\2\1"),
)
_NUMBERED_PAIR = re.compile(r"^\W*\d\W+(\d)\W+(\d)\W*$")  # a queen's number, her row and column
# A row of a board of zeros, on which each queen is her own number.
_NUMBERED_ROW = re.compile(r"^(?=(?:[^0\n]*0){7})(?:[^\w\n]*\d\b){8}[^\w\n]*$", re.MULTILINE)
_PROMPT = re.compile(r"[^:?>]*[:?>]")
_READ_LETTERS = 2500  # enough for a framed board beside its list
_LEAST_TO_GET_STUCK = 4  # fewer queens fit wherever the first ones stand


def _cases(is_all: bool) -> list[Case]:
    return [
        Case((str(wanted),), group, is_possible=wanted <= CHESS_SIDE)
        for group, (numbers, times) in _GROUPS.items()
        for wanted in numbers
        for _ in range(times * _TIMES_FOR_ALL if is_all else times)
    ]


def _wanted(case: Case) -> int:
    return int(case.input_text)


def _failures(outputs: Sequence[Output]) -> Iterator[Failure | None]:
    """Check each output. A program has one way of writing queens, so all are read alike."""
    if not any(output.says_no for output in outputs):
        # Then what its outputs open with may be more than prompts: it may be their first queen.
        outputs = [output._replace(rest=_after_one_prompt(output)) for output in outputs]
    found = _each_read(outputs, _as_cells)
    if not _mostly_fit(outputs, found):
        by_columns = _each_read(outputs, _as_columns)
        found = by_columns if _mostly_fit(outputs, by_columns) else found
    possible = [read for one, read in zip(outputs, found, strict=True) if one.case.is_possible]
    first = _counted_from([cells for read in possible for cells in read])
    for output, read in zip(outputs, found, strict=True):
        failure = _failure(output, [_on_the_board(cells, first) for cells in read])
        if failure and failure.scene and first == 0:
            failure = failure._replace(hint=Note("shown-from-one"))
        yield failure


def _after_one_prompt(output: Output) -> str:
    prompt = _PROMPT.match(output.opening)
    return output.whole[prompt.end() :] if prompt else output.whole


def _each_read(
    outputs: Sequence[Output], read: Callable[[Output], list[Cells]]
) -> list[list[Cells]]:
    known = {output: read(output) for output in set(outputs)}
    return [known[output] for output in outputs]


def _as_cells(output: Output) -> list[Cells]:
    told = ReadOptions(queens=_wanted(output.case))
    text = tail(output.rest, _READ_LETTERS)
    for written, plain in _CELLS:
        text = written.sub(plain, text)
    text = _NUMBERED_ROW.sub(lambda row: re.sub("[2-8]", "1", row[0]), text)
    bare = (_NUMBERED_PAIR.sub(r"(\1,\2)", line) for line in bare_lines(text))
    return _read(text, told) or _read("\n".join(bare), told)


def _as_columns(output: Output) -> list[Cells]:
    # Any base spares the reader its doubt, which `_counted_from` settles for the whole program.
    told = ReadOptions(queens=_wanted(output.case), base=0, by_columns=True)
    text = tail(output.rest, _READ_LETTERS)
    return _read(text, told) or _read("\n".join(bare_lines(text)), told)


def _read(text: str, told: ReadOptions) -> list[Cells]:
    """Each placement with as many queens as were asked for; or else the last, as of a trace."""
    with suppress(InputError):
        every = placements.placements(of_typed("", text), Purpose.ANSWER, told).value
        if not told.by_columns:  # that is settled for the whole program, and by no one label
            every = [one for one in every if one.counting is not Counting.COLUMNS]
        return [one for one in every if len(one.cells) == told.queens] or every[-1:]
    return []


def _mostly_fit(outputs: Sequence[Output], found: list[list[Cells]]) -> bool:
    """Whether most answers have the number of queens that was asked for."""
    fits = [
        bool(read) and len(read[0].cells) == _wanted(output.case)
        for output, read in zip(outputs, found, strict=True)
        if read or not output.says_no
    ]
    return 2 * sum(fits) > len(fits)


def _counted_from(found: list[Cells]) -> int:
    written = [one.written() for one in found if one.counting is not Counting.NONE]
    with_zero = sum(0 in numbers for numbers in written)
    with_eight = sum(CHESS_SIDE in numbers for numbers in written)
    return 0 if with_zero > with_eight else 1


def _on_the_board(found: Cells, first: int) -> Array:
    cells = found.counted_from(first).cells
    if isinstance(cells, np.ndarray):
        return cells
    return as_pairs([typed.cell(name, CHESS_SIDE) for name in cells])


def _failure(output: Output, read: list[Array]) -> Failure | None:
    wanted, said = _wanted(output.case), output.said
    read = [queens for queens in read if len(queens)]
    if not output.case.is_possible:
        has_them_all = any(len(queens) >= wanted for queens in read)
        if output.says_no and not has_them_all:
            return None
        if read or said:
            return Failure(FailureKind.WRONG_YES, [Note("wrong-yes.queens", wanted=wanted)])
        return unreadable(output, Note("expected.no"))

    if output.refuses(has_answer=bool(read)):
        return Failure(FailureKind.WRONG_NO, [Note("wrong-no.queens", wanted=wanted)])
    if not read:
        return unreadable(output, Note("expected.queens"))
    for queens in read:
        faults = rules.faults(Problem(_BOARD, wanted), queens)
        if faults.total:
            scene = scenes.of_check(_BOARD, queens, faults)
            return Failure(FailureKind.WRONG_ANSWER, faults.first, scene, queens)
    return None


def _mistakes(results: Sequence[CaseResult]) -> Iterator[Mistake]:
    yield from _about_yes_and_no(results)
    yield from _about_attacks(with_fault(results, *_ATTACKS))
    yield from _about_their_number(results)
    yield Mistake("queen-off-board", with_fault(results, "off-board"))


def _about_yes_and_no(results: Sequence[CaseResult]) -> Iterator[Mistake]:
    refusals, claims = (
        of_kind(results, FailureKind.WRONG_NO),
        of_kind(results, FailureKind.WRONG_YES),
    )
    refused = {_wanted(result.case) for result in refusals}
    with_eight = [result for result in results if _wanted(result.case) == CHESS_SIDE]
    if len(refusals) == sum(result.case.is_possible for result in results):
        yield Mistake("always-no", refusals, _BACKTRACKING, is_no_attempt=True)
    elif refused - {1} == {2, 3}:
        yield Mistake("board-of-n", [*refusals, *claims], "queens place --queens 3")
    elif refused == {CHESS_SIDE} and len(refusals) == len(with_eight):
        yield Mistake("refuses-eight", refusals, _GREEDY)
    elif refused and min(refused) >= _LEAST_TO_GET_STUCK:
        yield Mistake("no-going-back", refusals, _GREEDY)
    claimed = {_wanted(result.case) for result in claims}
    yield Mistake("allows-nine" if claimed == {CHESS_SIDE + 1} else "no-limit", claims)


def _about_their_number(results: Sequence[CaseResult]) -> Iterator[Mistake]:
    miscounted = with_fault(results, "wrong-number")
    if not miscounted:
        return
    lacking = {_wanted(result.case) - len(_queens_of(result)) for result in miscounted}
    if lacking == {1} and _wanted(miscounted[0].case) < _LEAST_TO_GET_STUCK:
        # One short of one queen is none, which leaves nothing to read.
        silent = [
            result
            for result in of_kind(results, FailureKind.UNREADABLE)
            if _wanted(result.case) == 1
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
    if lines in ({"descending"}, {"rising"}):
        yield Mistake("one-diagonal", attacked, _GREEDY)
    elif lines in ({"column"}, {"row"}):
        yield Mistake(f"shared-{lines.pop()}", attacked, _BACKTRACKING)
    elif attacks and all(queens[0] in pair for pair, queens in attacks):
        yield Mistake("first-queen", attacked, _BACKTRACKING)
    elif attacks and all(abs(one.row - other.row) > 1 for (one, other), _ in attacks):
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
    assert result.failure is not None
    queens: Array = result.failure.answer
    return queens


ASSIGNMENT = Assignment("queens", _WEIGHTS, _cases, _failures, _mistakes)
