"""Hold a program's tours, and its verdicts on tours, to the knight's rules."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache

import numpy as np

from damero.draw.scene import Scene, cells_at_fault
from damero.files.read.cells import Cells, Counting
from damero.files.read.source import of_typed
from damero.files.read.values import Numbers
from damero.judge.checkers import Solutions
from damero.judge.reading import boards, cells
from damero.judge.reading.outputs import has_lone_cell, tail, with_shared_start
from damero.judge.task import (
    Case,
    Failure,
    FailureKind,
    Output,
)
from damero.judge.template import Template
from damero.knight import files, forms, rules, scenes
from damero.knight.checking import numbers_and_faults
from damero.knight.definition import PUZZLE
from damero.knight.files import GivenPath, GivenSteps, GivenTour
from damero.knight.problem import Problem
from damero.knight.tasks.cases import has_ranks
from damero.model.board import Board, off_board_faults
from damero.model.cell import NUMBERS, Array, Cell, as_cells
from damero.model.notes import Faults, InputError, Note

_LETTERS_A_CELL, _LEAST_LETTERS = 60, 4000  # enough for a grid beside a sentence for each step


def _steps_of(case: Case) -> Array:
    """A case's grid, counted from 1. Each of them has its first step."""
    grid = np.array(case.given.grid, np.int64)
    return np.asarray(grid + 1 - grid.min())


def grid_faults(case: Case) -> Faults:
    return rules.faults(case.problem, _steps_of(case))


def grid_explained(case: Case) -> tuple[list[Note], Scene]:
    notes = [Note("wrong-no.tour")] if case.is_possible else [Note("wrong-yes.tour")]
    return [*notes, *case.right.first], _with_tour(case.problem, _steps_of(case), case.right)


def _with_tour(problem: Problem, numbers: Array, faults: Faults) -> Scene:
    scene = scenes.with_tour(PUZZLE.question(problem).scene, numbers)
    return scene._replace(faults=cells_at_fault(faults))


class Tours(Solutions):
    """A grid of steps from 0 or from 1, or the cells in order."""

    puzzle = PUZZLE

    def is_whole(self, problem: Problem, answer: GivenTour) -> bool:
        if isinstance(answer, GivenPath):
            return len(answer.cells) >= problem.board.rows**2
        return bool((answer.numbers > 0).all())

    def expected(self, problem: Problem) -> Note:
        return Note("expected.tour", side=problem.board.rows)

    def failure(self, problem: Problem, answer: GivenTour) -> Failure | None:
        if (
            isinstance(answer, GivenPath)
            and (outside := off_board_faults(answer.board, answer.cells)).total
        ):
            return Failure(FailureKind.WRONG_ANSWER, outside.first, None, answer.cells)
        numbers, faults = numbers_and_faults(answer)
        if [note.cells[:1] for note in faults.first] == [as_cells(np.argwhere(numbers == 1))]:
            # Only its first jump is wrong, so its 0 was no first step, but a cell that it left out.
            numbers = numbers - 1 if isinstance(answer, GivenSteps) and numbers.all() else numbers
            faults = rules.tour_faults(answer.board, numbers)
        if not faults.total:
            faults = rules.condition_faults(problem, numbers)
        if not faults.total:
            return None
        scene = _with_tour(problem, numbers, faults)
        return Failure(FailureKind.WRONG_ANSWER, faults.first, scene, numbers)

    def read(self, outputs: Sequence[Output], template: Template) -> list[list[GivenTour]]:
        written = cache(_written)
        found = [written(_texts_of(one), one.case.given.n, has_ranks(one.case)) for one in outputs]
        forms_used = [one.counting if isinstance(one, Cells) else Counting.NONE for one in found]
        counting = Counting.BOTH if Counting.BOTH in forms_used else Counting.NONE

        def seen_in(view: boards.View) -> list[list[GivenTour]]:
            pairs = zip(found, outputs, strict=True)
            return [
                [] if one is None else [_tour(one, view, out.case.given.n)] for one, out in pairs
            ]

        def agreement(read: list[list[GivenTour]]) -> int:
            pairs = zip(read, outputs, strict=True)
            return sum(_start_of(one) == out.case.given.source for own, out in pairs for one in own)

        read = max(map(seen_in, boards.views(template, counting)), key=agreement)
        for output, own in zip(outputs, read, strict=True):
            if output.case.given.n == 1:
                lone = GivenSteps(np.ones((1, 1), np.int64), Board(1))
                own[:] = [lone] if has_lone_cell(output, outputs) else []
        return read


def _texts_of(output: Output) -> tuple[str, ...]:
    """The end of an output, without and with what all of the program's outputs start with."""
    letters = max(_LEAST_LETTERS, _LETTERS_A_CELL * output.case.given.n**2)
    return tuple(
        dict.fromkeys(tail(one.rest, letters) for one in (output, with_shared_start(output)))
    )


def _written(texts: tuple[str, ...], side: int, with_ranks: bool) -> Cells | Array | None:
    """The fullest tour in a text, and of several the last: its cells, or its grid as written."""
    best: Cells | Array | None = None
    most = 1  # a lone cell is an echo of the start
    for found in (one for text in texts for one in _in_each_form(text, side, with_ranks)):
        steps = len(found.cells) if isinstance(found, Cells) else len(np.unique(found[found >= 0]))
        if steps == side * side:
            return found
        if side * side + side > steps > most:
            best, most = found, steps
    return best


def _in_each_form(text: str, side: int, with_ranks: bool) -> Iterator[Cells | Array]:
    """The tours that a text may hold, the last first."""
    for board in reversed(boards.numbered(text, side, with_ranks)):
        with suppress(ValueError, OverflowError):
            yield np.array([[int(one.partition(".")[0]) for one in row] for row in board], np.int64)
    with suppress(InputError):
        for one in reversed(forms.tours(of_typed("", text), Board(side)).value):
            if (
                isinstance(one, Numbers)
                and one.grid.shape == (side, side)
                and one.grid.dtype != object
            ):
                yield np.where(one.grid < 0, -1, one.grid)
    for form in range(cells.FORMS):
        # A path on one line stands apart from any cells that are named round it.
        listed = cells.listed(max(text.split("\n"), key=len), side, form)
        if len(listed.cells) < side * side:
            listed = cells.listed(text, side, form)
        if form >= cells.FIRST_BARE_FORM and np.max(listed.cells, initial=0) > side + 1:
            continue
        yield listed._replace(cells=_as_a_path(np.asarray(listed.cells), side * side))


def _as_a_path(listed: Array, steps: int) -> Array:
    """The cells less those that are told again: the start, each move's source, and the end."""
    is_new = np.ones(len(listed), bool)
    is_new[1:] = (listed[1:] != listed[:-1]).any(axis=1)
    path = listed[is_new]
    is_summed_up = steps < len(path) <= steps + 2 and (path[steps] == path[0]).all()
    return path[:steps] if is_summed_up else path


def _tour(written: Cells | Array, view: boards.View, side: int) -> GivenTour:
    board = Board(side)
    if isinstance(written, Cells):
        first = 0 if (written.written() == 0).any() else 1
        path = np.asarray(written.counted_from(first).cells)
        if written.counting is Counting.BOTH:
            path = view.upright(path, side)
        return GivenPath(path, board, NUMBERS, returns=False)
    steps = files.of_steps(Numbers(written), board, None).value
    assert isinstance(steps, GivenSteps)
    return steps._replace(numbers=np.maximum(steps.numbers, 0))


def _start_of(tour: GivenTour) -> Cell:
    pairs = tour.cells if isinstance(tour, GivenPath) else np.argwhere(tour.numbers == 1)
    return as_cells(pairs[:1])[0] if len(pairs) else Cell(-1, -1)
