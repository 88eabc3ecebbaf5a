"""Tours with numbered clues: one puzzle by itself, or a sheet of them."""

from collections.abc import Hashable, Sequence
from random import Random
from typing import Any, NamedTuple

import numpy as np

from damero.draw.scene import Scene
from damero.files.report import CellList
from damero.inputs import arguments
from damero.knight import inputs, results, rules
from damero.knight.problem import Problem
from damero.knight.results import Tour, TourPuzzle
from damero.knight.solvers import portfolio
from damero.model.board import Board
from damero.model.budget import Budget
from damero.model.cell import Array
from damero.model.notes import Note, OptionError
from damero.model.outcome import Refutation, Solution, Uniqueness, certify
from damero.results import Question
from damero.solving.sheets.copies import Copies, Entry
from damero.solving.sheets.options import SheetOptions
from damero.solving.sheets.results import BaseSheet
from damero.solving.sheets.setter import Setter, Slot

_MOST_SIDE = 10
_ATTEMPTS_A_SPARE_CLUE = 4  # on a small board, more clues are the only way to more puzzles


class TourSheet(BaseSheet):
    """Puzzles to print. It converts to the stack of their solutions.

    Attributes:
        exercises: A `TourPuzzle` for each.
        versions: If there are versions, each one's code and its exercises.
        key: The same pages filled in, which `damero.write` saves too.
    """

    exercises: tuple[TourPuzzle, ...]


def problems(value: Any, blocks: Any, options: SheetOptions) -> list[Problem]:
    """The board of each size that is asked for, with its holes. A tuple is one board."""
    is_several = arguments.are_sizes(value) or isinstance(value, list | range | set)
    holes = arguments.listed(blocks)
    sizes = arguments.sizes(value) if is_several else [value]
    return [problem(size, holes, options) for size in sizes or [""]]


def problem(value: Any, blocks: Any, options: SheetOptions) -> Problem:
    found = inputs.problem(value.strip() if isinstance(value, str) else value, blocks)
    if max(found.board.rows, found.board.cols) > _MOST_SIDE and not options.is_blank:
        raise OptionError("bad-new-board", board=found.board, most=_MOST_SIDE)
    return found


def question(problem: Problem, level: str | None) -> Question:
    board = problem.board
    subject = Note("subject.tour-puzzle", board=board, level=Note(f"level.{level}"))
    return Question(subject, board, _plain(board), read_as=problem.read_as)


def _plain(board: Board) -> Scene:
    """A board with room for numbers, which is not chequered."""
    return Scene(board.rows, board.cols, board.blocked)


class _Exercise(NamedTuple):
    problem: Problem
    tour: Array
    level: str


class TourSetter(Setter[_Exercise]):
    title, name = Note("tours-title"), Note("tours-name")

    def __init__(self) -> None:
        self._known: dict[Board, Array] = {}  # a tour of each board

    def prepare(self, board: Board, count: int, budget: Budget) -> Refutation | None:
        outcome = portfolio.tour(Problem(board), budget)
        if isinstance(outcome, Refutation):
            reason = Note("no-tour.sheet", outcome.reason.cells, board=board, why=outcome.reason)
            return Refutation(reason, outcome.method)
        self._known[board] = outcome.value
        return None

    def drawn(self, slot: Slot, rng: Random, budget: Budget) -> _Exercise | None:
        """A new puzzle, which is then solved and graded afresh, as any other is."""
        from damero.knight.clues import generator, solve

        _, board, level, attempt = slot
        spare = attempt // _ATTEMPTS_A_SPARE_CLUE
        clues = generator.puzzle(board, self._known[board], level, spare, rng, budget)
        if clues is None:
            return None
        problem = Problem(board, clues=clues)
        solution = solve.tour(problem, Budget())
        assert isinstance(solution, Solution)
        assert solution.findings.level == level
        return _Exercise(problem, solution.value, level)

    def identity(self, exercise: _Exercise) -> Hashable:
        return exercise.problem

    def entry(self, exercise: _Exercise, with_steps: bool, budget: Budget) -> Entry:
        from damero.knight.clues import working

        problem, tour, level = exercise
        certify(rules.faults(problem, tour))
        board, path, clues = problem.board, portfolio.as_path(tour), results.grid_of_clues(problem)
        steps = tuple(working.steps(problem, path, True, budget)) if with_steps else ()
        fields = {
            "grid": results.with_nulls(clues),
            "blocked": CellList(board.blocked),
            "path": CellList(path),
            "level": level,
        }
        scene = _plain(board).with_clues(tour, clues > 0)
        solved = scene.with_numbers(tour, is_filled=tour > 0)
        return Entry(scene, solved, tour.astype(np.int64), level, fields, working=steps)

    def blank(self, board: Board) -> Entry:
        return Entry(_plain(board), _plain(board), np.zeros((board.rows, board.cols), np.int64))

    def instructions(self, entries: Sequence[Entry]) -> Sequence[Note]:
        return results.instructions(any(len(entry.scene.blocked) for entry in entries))

    def result(self, exercise: _Exercise, copies: Copies) -> TourPuzzle:
        problem, tour, level = exercise
        solution = Solution(tour, self.method, findings=Uniqueness(is_unique=True, level=level))
        of_key = copies.asked(results.of_tour(problem), is_key=True)
        key = Tour(of_key, solution, copies.working(is_key=True))
        asked = copies.asked(question(problem, level), is_key=False)
        return TourPuzzle(asked, problem, key, copies.working(is_key=False))
