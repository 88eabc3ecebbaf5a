"""Read the queens that a program printed. It has one way of writing them, so all are read alike."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial

import numpy as np

from damero.files.read import placements, typed
from damero.files.read.cells import Cells, Counting
from damero.files.read.drawings import Purpose
from damero.files.read.placements import ReadOptions
from damero.files.read.source import of_typed
from damero.judge.checkers import Solutions
from damero.judge.reading import boards, cells
from damero.judge.reading.outputs import bare_lines, has_lone_cell, tail, with_shared_start
from damero.judge.task import Failure, FailureKind, Output
from damero.judge.template import Template
from damero.model.cell import Array, among, as_pairs
from damero.model.notes import InputError, Note
from damero.queens import rules, scenes
from damero.queens.definition import PUZZLE
from damero.queens.problem import Problem

# Ways to write a cell that are clear here, though in a file they might be something else.
_CELLS = (
    (re.compile(r"(?:^|(?<=[^\W\d] )) *(\d+) ?(?:->|-) ?(\d+) *$", re.MULTILINE), r"(\1,\2)"),
    (re.compile(r"(?<!\])\[(\d+)\]\[(\d+)\](?!\[)"), r"(\1,\2)"),
    (re.compile(r"(?:row|fila) (\d+)\W+(?:\w+ )?col\w* ([a-z])\b", re.IGNORECASE), r"\2\1"),
)
_NUMBERED_PAIR = re.compile(r"^\W*\d+\W+(\d+)\W+(\d+)\W*$")  # a queen's number, her row and column
_LIST = re.compile(
    r"(?<![\w.])\d{1,3}(?:(?:[ \t]*[,;-][ \t]*|[ \t]+)\d{1,3}(?![\w:)]|\.\d)|, ?\d+\))+"
)
_LETTERS_A_CELL, _LEAST_LETTERS = 30, 2500  # enough for a framed board beside its list
_BLOCKS = ("*", "#", "x", "X")
_LEAST_CLEAR_SIDE = 4  # on a smaller board, its dark cells can pass for queens
_LEAST_RUN, _MOST_DIGIT = 3, 9  # two numbers are rather a cell


class Placements(Solutions):
    """With `judges_each`, every placement that a program prints is a part of its answer."""

    puzzle = PUZZLE

    def __init__(self, judges_each: bool = False) -> None:
        self._judges_each = judges_each

    def is_whole(self, problem: Problem, answer: Array) -> bool:
        return len(answer) >= problem.wanted

    def expected(self, problem: Problem) -> Note:
        return Note("expected.queens")

    def failure(self, problem: Problem, answer: Array) -> Failure | None:
        faults = rules.faults(problem, answer)
        if not faults.total:
            return None
        scene = scenes.of_check(problem.board, answer, faults, problem.notation)
        return Failure(FailureKind.WRONG_ANSWER, faults.first, scene, answer)

    def read(self, outputs: Sequence[Output], template: Template) -> list[list[Array]]:
        found = _in_one_form(outputs)
        first = _counted_from(outputs, found)
        read = [
            [_on_the_board(one, first, output.case.problem) for one in own if len(one.cells)]
            for output, own in zip(outputs, found, strict=True)
        ]
        counting = next((own[0].counting for own in found if own), Counting.NONE)
        read = _upright(outputs, read, boards.views(template, counting))
        for output, own in zip(outputs, read, strict=True):
            if output.case.problem.board.rows == 1:
                is_there = has_lone_cell(output, outputs) or (own and not output.has_refusal)
                own[:] = [as_pairs([(0, 0)])] if is_there else []
            elif output.case.problem.board.rows < _LEAST_CLEAR_SIDE and output.says_no:
                own.clear()
            elif self._judges_each:  # the last is the one that is judged
                own.sort(key=lambda one: bool(rules.faults(output.case.problem, one).total))
        return read


def _in_one_form(outputs: Sequence[Output]) -> list[list[Cells]]:
    """Each output's placements, in the first form in which most of the answers are whole."""
    versions, longer = [outputs], list(map(with_shared_start, outputs))
    if any(one.rest != other.rest for one, other in zip(outputs, longer, strict=True)):
        versions = [outputs, longer] if any(one.says_no for one in outputs) else [longer]
    fills_its_board = all(one.case.problem.wanted == one.case.problem.board.rows for one in outputs)
    best: list[list[Cells]] = [[] for _ in outputs]
    most = 0.0
    for version in versions:
        for read in _forms(fills_its_board):
            known: dict[tuple[str, Problem], list[Cells]] = {}
            for output in version:
                key = _text_of(output), output.case.problem
                if key not in known:
                    known[key] = _whole_or_last(read(*key), key[1])
            found = [known[_text_of(output), output.case.problem] for output in version]
            share = _share_that_fit(version, found)
            if share == 1:
                return found
            if share > max(most, 1 / 2) or not any(best):
                best, most = found, share
    return best


def _forms(fills_its_board: bool) -> Iterator[Callable[[str, Problem], list[Cells]]]:
    """The ways to read an output. Only with a queen in each row can any N cells be a placement."""
    if not fills_its_board:
        yield from (_as_drawings, _as_in_a_file, _as_columns)
        return
    yield from (_as_drawings, _as_in_a_file, _as_lists, _as_columns)
    yield from (partial(_as_listed_cells, form) for form in range(cells.FORMS))


def _text_of(output: Output) -> str:
    """An output, or of a long trace that leads to one answer, its end."""
    if output.case.solutions > 1:
        return output.rest
    cell_count = output.case.problem.board.rows**2
    return tail(output.rest, max(_LEAST_LETTERS, _LETTERS_A_CELL * cell_count))


def _whole_or_last(found: list[Cells], problem: Problem) -> list[Cells]:
    return [one for one in found if len(one.cells) == problem.wanted] or found[-1:]


def _fits(found: Cells, problem: Problem) -> bool:
    """Whether there are as many cells as queens, and none is far off the board."""
    return len(found.cells) == problem.wanted and max(found.span()) <= problem.board.rows + 1


def _share_that_fit(outputs: Sequence[Output], found: list[list[Cells]]) -> float:
    """The share of the answers that have the number of queens that was asked for."""
    fits = [
        bool(read) and _fits(read[0], output.case.problem)
        for output, read in zip(outputs, found, strict=True)
        if (read or not output.says_no)
        and output.case.is_possible
        and output.case.problem.board.rows > 1
    ]
    return sum(fits) / len(fits) if fits else 0


def _as_drawings(text: str, problem: Problem) -> list[Cells]:
    """The boards of the right side, with the queens in any signs that are rare there."""
    side, found = problem.board.rows, []
    for board in boards.drawn(text, side, bool(problem.notation.ranks)) if side > 1 else []:
        for row, col in problem.board.blocked.tolist():
            if board[row][col] in _BLOCKS:
                board[row][col] = "."
        queens = boards.marked(board, most=side)
        has_ground = all(len(set(row)) < side for row in board) or side == 2
        if len(queens) <= side and has_ground:  # or else it is some table of numbers
            found.append(Cells(queens))
    return [one for one in found if len(one.cells)]


def _as_in_a_file(text: str, problem: Problem) -> list[Cells]:
    told = ReadOptions(queens=problem.wanted)
    for written, plain in _CELLS:
        text = written.sub(plain, text)
    bare = (_NUMBERED_PAIR.sub(r"(\1,\2)", line) for line in bare_lines(text))
    return _read(text, told) or _read("\n".join(bare), told)


def _as_columns(text: str, problem: Problem) -> list[Cells]:
    # Any base spares the reader its doubt, which `_counted_from` settles for the whole program.
    told = ReadOptions(queens=problem.wanted, base=0, by_columns=True)
    return _read(text, told) or _read("\n".join(bare_lines(text)), told)


def _read(text: str, told: ReadOptions) -> list[Cells]:
    with suppress(InputError):
        every = placements.placements(of_typed("", text), Purpose.ANSWER, told).value
        if told.by_columns:
            return every
        # Whether numbers are columns is settled for the whole program, and by no one label.
        return [one for one in every if one.counting is not Counting.COLUMNS]
    return []


def _as_lists(text: str, problem: Problem) -> list[Cells]:
    """The runs of as many small numbers as there are queens: a column for each row."""
    wanted, side = problem.wanted, problem.board.cols
    runs = [list(map(int, re.findall(r"\d+", run))) for run in _LIST.findall(text)]
    if not any(len(run) >= wanted for run in runs) and _LEAST_RUN <= wanted <= _MOST_DIGIT:
        runs = [
            list(map(int, run)) for run in re.findall(rf"(?<![\w.])\d{{{wanted}}}(?![\w.])", text)
        ]
    numbered = [run for run in runs if len(run) == wanted + 1]
    if numbered and [run[0] for run in numbered] == list(range(1, len(numbered) + 1)):
        runs = [run[1:] for run in numbered]
    runs = [run for run in runs if len(run) == wanted >= _LEAST_RUN and max(run) <= side]
    headings = (list(range(wanted)), list(range(1, wanted + 1)))
    if len(runs) > 1 and runs[0] in headings and runs[1][:2] != runs[0][:2]:
        runs = runs[1:]
    return [Cells(as_pairs(list(enumerate(run))), counting=Counting.COLUMNS) for run in runs]


def _as_listed_cells(form: int, text: str, problem: Problem) -> list[Cells]:
    """The cells of one form, cut into placements from the end, as a pin's echo may come first."""
    listed, wanted = cells.listed(text, problem.board.rows, form), problem.wanted
    starts = range(len(listed.cells) % wanted, len(listed.cells), wanted)
    return [listed._replace(cells=listed.cells[start : start + wanted]) for start in starts]


def _counted_from(outputs: Sequence[Output], found: list[list[Cells]]) -> int:
    written = [
        (one.written(), output.case.problem.board.rows)
        for output, own in zip(outputs, found, strict=True)
        for one in own
        if one.counting is not Counting.NONE and output.case.is_possible
    ]
    with_zero = sum(0 in numbers for numbers, _ in written)
    with_side = sum(side in numbers for numbers, side in written)
    return 0 if with_zero > with_side else 1


def _on_the_board(found: Cells, first: int, problem: Problem) -> Array:
    listed = found.counted_from(first).cells
    if isinstance(listed, np.ndarray):
        return listed
    return as_pairs([typed.cell(name, problem.board.rows) for name in listed])


def _upright(
    outputs: Sequence[Output], read: list[list[Array]], views: list[boards.View]
) -> list[list[Array]]:
    """The placements in the view in which they most often keep to their boards' pins and blocks."""
    posed = [output.case.problem.board for output in outputs]
    if not any(len(board.pins) or len(board.blocked) for board in posed):
        return read

    def seen_in(view: boards.View) -> list[list[Array]]:
        pairs = zip(posed, read, strict=True)
        return [[view.upright(one, board.rows) for one in own] for board, own in pairs]

    def agreement(placed: list[list[Array]]) -> int:
        return sum(
            int(among(board.pins, one).sum() - among(board.blocked, one).sum())
            for board, own in zip(posed, placed, strict=True)
            for one in own[-1:]
            if one.min() >= 0
        )

    return max(map(seen_in, views), key=agreement)
