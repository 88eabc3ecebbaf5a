"""Read the answers of the knight's tasks, and hold them to its rules."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import product

import numpy as np

from damero.draw.scene import Scene, cells_at_fault
from damero.files.read.cells import Cells, Counting
from damero.files.read.source import of_typed
from damero.files.read.values import Numbers
from damero.judge.checkers import Solutions, has_lone_cell, number_in, solution
from damero.judge.reading import boards, cells
from damero.judge.reading.numbers import Nouns
from damero.judge.reading.outputs import tail, with_its_label, with_shared_start
from damero.judge.task import (
    Case,
    CaseResult,
    Checker,
    Failure,
    FailureKind,
    Mistake,
    Output,
    unreadable,
)
from damero.judge.template import Template
from damero.knight import files, forms, rules, scenes
from damero.knight.checking import numbers_and_faults
from damero.knight.definition import PUZZLE, ROUTES
from damero.knight.files import GivenPath, GivenSteps, GivenTour
from damero.knight.problem import Problem
from damero.knight.results import Route, of_move
from damero.knight.solvers.route import UNREACHABLE
from damero.model.board import Board, off_board_faults
from damero.model.cell import NUMBERS, Array, Cell, as_cells, as_pairs
from damero.model.notes import Faults, InputError, Note
from damero.model.steps import KNIGHT
from damero.results import report_of

_LETTERS_A_CELL, _LEAST_LETTERS = 60, 4000  # enough for a grid beside a sentence for each step
_MOST_MOVES = 8


def ends_of(case: Case) -> tuple[Cell, Cell]:
    _, source, destination, _ = case.given
    assert source is not None
    assert destination is not None
    return source, destination


def move_faults(case: Case) -> Faults:
    return rules.move_faults(case.problem.board, *ends_of(case))


def move_explained(case: Case) -> tuple[list[Note], Scene]:
    """Why the other answer is the right one."""
    problem, (source, destination), faults = case.problem, ends_of(case), case.right
    if case.is_possible:
        notes = [Note("wrong-no.move", [source, destination])]
    elif destination in problem.board:
        notes = [Note("wrong-yes.move"), *faults.first]
    else:
        name = _name_of(destination, problem)
        notes = [Note("wrong-yes.off-board", destination=name, board=problem.board)]
    return notes, of_move(problem, destination, faults).scene


def _name_of(cell: Cell, problem: Problem) -> str:
    """A cell's name as it is typed, even if it is left of the board."""
    if problem.notation.ranks:
        return f"{chr(ord('a') + cell.col)}{problem.notation.row(cell.row)}"
    return NUMBERS.cell(cell)


def _steps_of(case: Case) -> Array:
    """A case's grid, counted from 1. Each of them has its first step."""
    grid = np.array(case.given.grid)
    return np.asarray(grid + 1 - grid.min())


def grid_faults(case: Case) -> Faults:
    return rules.faults(case.problem, _steps_of(case))


def grid_explained(case: Case) -> tuple[list[Note], Scene]:
    notes = [Note("wrong-no.tour")] if case.is_possible else [Note("wrong-yes.tour")]
    return [*notes, *case.right.first], _with_tour(case.problem, _steps_of(case), case.right)


def _with_tour(problem: Problem, numbers: Array, faults: Faults) -> Scene:
    scene = scenes.with_tour(PUZZLE.question(problem).scene, numbers)
    return scene._replace(faults=cells_at_fault(faults))


class Reach(Checker):
    """The cells that are one move away, in any order, listed or marked on a board."""

    def solved(self, case: Case) -> Case:
        board, source = case.problem.board, case.problem.start
        near = product(*(range(at - rules.LONG_LEG, at + rules.LONG_LEG + 1) for at in source))
        right = {cell for cell in map(Cell._make, near) if rules.move(source, cell, board).legal}
        return replace(case, right=right, is_possible=bool(right))

    def failures(self, outputs: Sequence[Output], template: Template) -> Iterator[Failure | None]:
        for output, listed in zip(outputs, _reached(outputs, template), strict=True):
            problem, right = output.case.problem, output.case.right
            if listed == right and (right or output.whole.strip() or len(outputs) > 1):
                yield None
            elif not listed:
                yield unreadable(output, Note("expected.cells"))
            else:
                extra, missing = sorted(listed - right), sorted(right - listed)
                notes = [
                    Note("not-reachable", [problem.start], name=_name_of(cell, problem))
                    for cell in extra[:1]
                ]
                notes += [Note("missing-move", [cell, problem.start]) for cell in missing[:1]]
                on_board = [cell for cell in listed if cell in problem.board]
                scene = scenes.empty(problem.board, problem.notation)._replace(
                    written={problem.start: KNIGHT},
                    dotted=as_pairs(on_board),
                    faults=tuple(cell for cell in (*extra, *missing) if cell in problem.board),
                )
                yield Failure(FailureKind.WRONG_ANSWER, notes, scene, listed)

    def mistakes(self, results: Sequence[CaseResult]) -> Iterator[Mistake]:
        return iter(())


def _reached(outputs: Sequence[Output], template: Template) -> list[set[Cell]]:
    """The cells that each output lists. Where the knight stands is taken for an echo of the input.

    A list of moves tells its base only by where it lies, so the base and the view are those in
    which the program's cells lie most evenly round the knight, over all its outputs.
    """
    sources = [output.case.problem.start for output in outputs]
    sides = [output.case.given.n for output in outputs]
    for found in _listings(outputs):
        counting = found[0].counting
        bases = (template.base, 1 - template.base) if counting is Counting.BOTH else (0,)
        readings = [
            [
                set(as_cells(view.upright(np.asarray(one.counted_from(base).cells), side)))
                - {source}
                for one, side, source in zip(found, sides, sources, strict=True)
            ]
            for base, view in product(bases, boards.views(template, counting))
        ]
        nearest = min(readings, key=lambda reading: _spread(reading, sources))
        if 2 * sum(len(one) > 0 for one in nearest) > len(outputs):
            return nearest
    return [set() for _ in outputs]


def _spread(reading: list[set[Cell]], sources: list[Cell]) -> int:
    """How many of the cells are more than a move's length from the knight, or less."""
    return sum(
        abs(cell.row - source.row) + abs(cell.col - source.col) != rules.LONG_LEG + rules.SHORT_LEG
        for listed, source in zip(reading, sources, strict=True)
        for cell in listed
    )


def _listings(outputs: Sequence[Output]) -> Iterator[list[Cells]]:
    """The cells of each output, for each way of writing them. A drawing comes before bare pairs."""

    def drawn(output: Output) -> Cells:
        found = boards.drawn(output.rest, output.case.given.n, _has_ranks(output))
        return Cells(boards.marked(found[-1], _MOST_MOVES) if found else as_pairs(()))

    for form in range(cells.FORMS if outputs else 0):
        if form == cells.FIRST_BARE_FORM:
            yield list(map(drawn, outputs))
        yield [
            cells.listed(with_its_label(output), output.case.given.n, form) for output in outputs
        ]


class Distance(Checker):
    """The fewest moves. A program may print a route too."""

    _NOUNS = Nouns(
        r"mov[ei]|jumps?\b|hops?\b|saltos?\b|jugadas?\b|distan|minim",
        r"steps?\b|pasos?\b|length|longitud|shortest|\bcost",
    )
    _ALREADY_THERE = re.compile(
        r"\b(?:already|same|ya est|mism[oa]|ning|no (?:moves?|hace))", re.IGNORECASE
    )

    def solved(self, case: Case) -> Case:
        route = solution(ROUTES, case.problem, case.problem.notation)
        moves = route.moves if isinstance(route, Route) else UNREACHABLE
        return replace(case, right=moves, is_possible=moves != UNREACHABLE)

    def failures(self, outputs: Sequence[Output], template: Template) -> Iterator[Failure | None]:
        for output in outputs:
            case, number = output.case, number_in(output, self._NOUNS, if_none=UNREACHABLE)
            if number in (None, UNREACHABLE) and self._ALREADY_THERE.search(output.rest):
                number = 0
            if number is None:
                yield unreadable(output, Note("expected.distance"))
            elif number == case.right:
                yield None
            else:
                key = "wrong-length" if case.is_possible else "wrong-length.no-route"
                note = Note(key, ends_of(case), given=number, moves=case.right)
                if number == UNREACHABLE:
                    note = Note("wrong-no.route", ends_of(case), moves=case.right)
                scene = report_of(solution(ROUTES, case.problem, case.problem.notation)).scene
                yield Failure(FailureKind.WRONG_ANSWER, [note], scene, number)

    def mistakes(self, results: Sequence[CaseResult]) -> Iterator[Mistake]:
        wrong = [result for result in results if result.failure]
        answers = {result.answer for result in wrong}
        if len(answers) == 1 and None not in answers and len({one.case.right for one in wrong}) > 2:
            yield Mistake("same-answer", wrong, is_no_attempt=True)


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
        found = [written(_texts_of(one), one.case.given.n, _has_ranks(one)) for one in outputs]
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


def _has_ranks(output: Output) -> bool:
    return bool(output.case.problem.notation.ranks)


def _written(texts: tuple[str, ...], side: int, has_ranks: bool) -> Cells | Array | None:
    """The fullest tour in a text, and of several the last: its cells, or its grid as written."""
    best: Cells | Array | None = None
    most = 1  # a lone cell is an echo of the start
    for found in (one for text in texts for one in _in_each_form(text, side, has_ranks)):
        steps = len(found.cells) if isinstance(found, Cells) else len(np.unique(found[found >= 0]))
        if steps == side * side:
            return found
        if side * side + side > steps > most:
            best, most = found, steps
    return best


def _in_each_form(text: str, side: int, has_ranks: bool) -> Iterator[Cells | Array]:
    """The tours that a text may hold, the last first."""
    for board in reversed(boards.numbered(text, side, has_ranks)):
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
