"""New puzzles of regions: one by itself, or a sheet of them."""

from collections.abc import Hashable, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from damero.draw.pieces import QUEEN
from damero.draw.scene import Scene
from damero.files.report import CellList, Grid
from damero.model.board import Board
from damero.model.budget import Budget
from damero.model.notes import Note
from damero.model.outcome import Solution, certify
from damero.regions import results, scenes
from damero.regions.definition import PUZZLE
from damero.regions.problem import Problem
from damero.regions.results import RegionPlacement, RegionPuzzle
from damero.regions.solvers import generator, portfolio
from damero.results import Question
from damero.solving.sheets.copies import Copies, Entry
from damero.solving.sheets.options import SheetOptions, squares
from damero.solving.sheets.results import BaseSheet
from damero.solving.sheets.setter import Setter, Slot


class RegionSheet(BaseSheet):
    """Puzzles to print. It converts to the stack of their solutions.

    Attributes:
        exercises: A `RegionPuzzle` for each.
        versions: If there are versions, each one's code and its exercises.
        key: The same pages with the queens on them, which `damero.write` saves too.
    """

    exercises: tuple[RegionPuzzle, ...]


def boards(sides: object, options: SheetOptions) -> list[Board]:
    return squares(sides, generator.SIDES, options, "bad-regions-side")


def question(board: Board, level: str | None) -> Question:
    subject = Note("subject.regions-puzzle", side=board.rows, level=Note(f"level.{level}"))
    return Question(subject, board, Scene(board.rows, board.cols))


class _Exercise(NamedTuple):
    problem: Problem
    solution: Solution


class RegionSetter(Setter[_Exercise]):
    title, name = Note("regions-title"), Note("regions-name")

    def __init__(self, has_letters: bool) -> None:
        self._has_letters = has_letters

    def drawn(self, slot: Slot, rng: Random, budget: Budget) -> _Exercise:
        """A new puzzle, which is then solved and graded afresh, as any other is."""
        regions = generator.puzzle(slot.board.rows, slot.level, rng, budget)
        problem = Problem(regions, slot.board, self._has_letters)
        solution = portfolio.place(problem, Budget())
        assert isinstance(solution, Solution)
        assert solution.findings.level == slot.level
        return _Exercise(problem, solution)

    def identity(self, exercise: _Exercise) -> Hashable:
        return tuple(exercise.problem.regions.owners)

    def entry(self, exercise: _Exercise, with_steps: bool, budget: Budget) -> Entry:
        problem, solution = exercise
        certify(PUZZLE.faults(problem, solution))
        scene, queens, level = scenes.of_problem(problem), solution.value, solution.findings.level
        regions = Grid(problem.regions.numbers + 1)
        fields = {"regions": regions, "queens": CellList(queens), "level": level}
        steps = tuple(PUZZLE.steps(problem, solution, budget)) if with_steps else ()
        return Entry(scene, scene._replace(standing=queens), queens, level, fields, working=steps)

    def blank(self, board: Board) -> Entry:
        scene = Scene(board.rows, board.cols, piece=QUEEN)
        return Entry(scene, scene, np.zeros((0, 2), np.int64))

    def instructions(self, entries: Sequence[Entry]) -> Sequence[Note]:
        return [Note("regions-rule")]

    def result(self, exercise: _Exercise, copies: Copies) -> RegionPuzzle:
        problem, solution = exercise
        about = results.question_about(problem)
        of_key = copies.asked(about, is_key=True)
        key = RegionPlacement(of_key, problem.regions, solution, copies.working(is_key=True))
        new = about._replace(subject=question(problem.board, key.level).subject)
        # A spreadsheet has the colours only as a page.
        asked = copies.asked(new, is_key=False, formats=["xlsx"])
        return RegionPuzzle(asked, key, copies.working(is_key=False))
