"""Hold a program's answers about moves to the rule: one move, a cell's moves, and the fewest."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

import numpy as np

from damero.draw.scene import Scene
from damero.files.read.cells import Cells, Counting
from damero.judge.checkers import solution
from damero.judge.reading import boards, cells
from damero.judge.reading.numbers import Nouns, number_in
from damero.judge.reading.outputs import with_its_label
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
from damero.knight import rules, scenes
from damero.knight.definition import ROUTES
from damero.knight.problem import Problem
from damero.knight.results import Route, of_move
from damero.knight.solvers.route import UNREACHABLE
from damero.knight.tasks.cases import ends_of, has_ranks
from damero.model.cell import NUMBERS, Cell, as_cells, as_pairs
from damero.model.notes import Faults, Note
from damero.model.steps import KNIGHT
from damero.results import report_of

_MOST_MOVES = 8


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
        found = boards.drawn(output.rest, output.case.given.n, has_ranks(output.case))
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
