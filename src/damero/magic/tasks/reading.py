"""Read the square that a program printed, and hold it to the rule."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache

import numpy as np

from damero.draw.scene import Scene
from damero.files.read import values
from damero.files.read.source import of_typed
from damero.files.read.values import ANY_SQUARE, Numbers
from damero.judge.checkers import Solutions
from damero.judge.reading import boards
from damero.judge.reading.outputs import bare_lines, tail
from damero.judge.task import Case, Failure, FailureKind, Output
from damero.judge.template import Template
from damero.magic import files, geometry, measures, results, rules, scenes
from damero.magic.definition import PUZZLE
from damero.magic.inputs import orders
from damero.magic.problem import Problem
from damero.model.budget import Budget
from damero.model.notes import Faults, InputError, Note
from damero.results import Result
from damero.solving.solve import solve

_LETTERS_A_CELL, _LEAST_LETTERS = 30, 20_000  # enough for a framed square, and its sums


class Squares(Solutions):
    puzzle = PUZZLE

    def solution(self, problem: Problem) -> Result:
        return _made(problem)

    def is_whole(self, problem: Problem, answer: Numbers) -> bool:
        return len(answer.grid) == problem.order and bool(answer.grid.any())

    def expected(self, problem: Problem) -> Note:
        return Note("expected.square", order=problem.order)

    def failure(self, problem: Problem, answer: Numbers) -> Failure | None:
        faults = _faults(problem, answer)
        if not faults.total:
            return None
        return Failure(FailureKind.WRONG_ANSWER, faults.first, _scene(answer), answer.grid)

    def read(self, outputs: Sequence[Output], template: Template) -> list[list[Numbers]]:
        return [_squares_in(output.rest, output.case.given.n) for output in outputs]


@cache
def _made(problem: Problem) -> Result:
    maker, question = orders.maker(problem, None, None, None), results.of_making(problem)
    return solve(PUZZLE, problem, Budget(), solver=maker, question=question)


def _squares_in(output: str, order: int) -> list[Numbers]:
    """Each square of the order that was asked for; or else whichever there are."""
    text = tail(output, max(_LEAST_LETTERS, _LETTERS_A_CELL * order * order))
    # Rows that are written as additions count only if there are no others.
    rows = boards.numbered(text, order) or boards.numbered(text.replace("+", " "), order)[:1]
    rows = [board for board in rows if len({one for row in board for one in row}) > 1][-1:] or rows
    if order == 1:  # any number looks like that square, so it is the first that stands alone
        if found := _as_in_a_file(text, order):
            return found
        rows = boards.numbered("\n".join(bare_lines(text)[:1]), order)
    with suppress(InputError):
        if rows:
            entries = [[one.rstrip(".") for one in row] for row in rows[0]]
            return [values.numbers(entries, ANY_SQUARE)]
    return _as_in_a_file(text, order)


def _as_in_a_file(text: str, order: int) -> list[Numbers]:
    with suppress(InputError):
        every = [one.numbers for one in files.each_square(of_typed("", text), order).value]
        return [square for square in every if len(square.grid) == order] or every
    return []


def _faults(problem: Problem, square: Numbers) -> Faults:
    """The rule's faults. A number that is lacking says more than all the sums that it spoils."""
    grid, scale, _ = square
    lacking = set(range(1, grid.size + 1)) - set(scale.values(grid.ravel()))
    if lacking and len(grid) == problem.order:
        return Faults.of([Note("not-normal.lacks", order=problem.order, number=min(lacking))])
    return rules.faults(problem, grid, scale)


def _scene(square: Numbers) -> Scene:
    sums, constant = measures.line_sums(square.grid), geometry.normal_constant(len(square.grid))
    return scenes.of_check(square, sums.of_all_lines(), constant, square.scale, open_lines=())


def grid_faults(case: Case) -> Faults:
    return _faults(case.problem, Numbers(np.array(case.given.grid, np.int64)))


def grid_explained(case: Case) -> tuple[list[Note], Scene]:
    notes = [Note("wrong-no.square")] if case.is_possible else [Note("wrong-yes.square")]
    return [*notes, *case.right.first], _scene(Numbers(np.array(case.given.grid, np.int64)))
