"""Queens to finish: one puzzle by itself, or a sheet of them."""

from collections.abc import Hashable, Sequence
from random import Random
from typing import NamedTuple

from damero.files.report import CellList
from damero.model.board import Board
from damero.model.budget import Budget
from damero.model.cell import NO_CELLS, Array
from damero.model.notes import Note
from damero.model.outcome import Solution, certify
from damero.queens import rules, scenes
from damero.queens.definition import PUZZLE, Placement
from damero.queens.problem import Problem
from damero.results import Found, Question, Showing, Working
from damero.solving.sheets.copies import Copies, Entry
from damero.solving.sheets.options import SheetOptions, squares
from damero.solving.sheets.results import BaseSheet
from damero.solving.sheets.setter import Setter, Slot

_SIDES = range(4, 17)


class QueensPuzzle(Found):
    """A board with some queens, and perhaps blocked cells, that has exactly one completion.

    Its `board` has those `pins` and `blocked` cells, and it converts to the pins.

    Attributes:
        key: That completion, as a `Placement`.
        level: `"easy"`, `"medium"` or `"hard"`.
    """

    _is_for_pupils = True

    def __init__(self, question: Question, key: Placement, level: str, working: Working) -> None:
        super().__init__(question, Solution(question.board.pins, key.method), working)
        self.key, self.level = key, level

    @property
    def pins(self) -> Array:
        """The queens that are given, as a K×2 array of rows and columns, counted from 0."""
        return self.board.pins

    @property
    def blocked(self) -> Array:
        """The cells where no queen may stand, in the same form."""
        return self.board.blocked

    @property
    def queens(self) -> Array:
        """The solution, in the same form."""
        return self.key.queens

    def _showing(self) -> Showing:
        fields = _fields(self.board, self.queens, self.level)
        return Showing(
            self._question.scene._replace(given=NO_CELLS),
            self.board,
            bulk=lambda: fields,
            fields={"level": self.level},
            below=_instructions([self.board]),
        )


class QueensSheet(BaseSheet):
    """Puzzles to print. It converts to the stack of their solutions.

    Attributes:
        exercises: A `QueensPuzzle` for each.
        versions: If there are versions, each one's code and its exercises.
        key: The same pages with all the queens on them, which `damero.write` saves too.
    """

    exercises: tuple[QueensPuzzle, ...]


def boards(sides: object, options: SheetOptions) -> list[Board]:
    return squares(sides, _SIDES, options, "bad-new-side")


def question(board: Board, level: str | None) -> Question:
    subject = Note("subject.queens-puzzle", board=board, level=Note(f"level.{level}"))
    return Question(subject, board, scenes.of_pins(board), fields={"queen_count": board.rows})


def _fields(board: Board, queens: Array, level: str) -> dict[str, object]:
    cells = {"pins": board.pins, "blocked": board.blocked, "queens": queens}
    return {**{name: CellList(pairs) for name, pairs in cells.items()}, "level": level}


def _instructions(boards: Sequence[Board]) -> list[Note]:
    told = [Note("queens-rule")]
    if any(len(board.blocked) for board in boards):
        told.append(Note("queens-rule.blocked"))
    return told


class _Exercise(NamedTuple):
    board: Board
    queens: Array
    level: str


class QueensSetter(Setter[_Exercise]):
    title, name = Note("queens-title"), Note("queens-name")

    def drawn(self, slot: Slot, rng: Random, budget: Budget) -> _Exercise | None:
        from damero.queens.solvers import generator

        found = generator.puzzle(slot.board.rows, slot.level, rng, budget)
        return None if found is None else _Exercise(*found, slot.level)

    def identity(self, exercise: _Exercise) -> Hashable:
        return exercise.board

    def entry(self, exercise: _Exercise, with_steps: bool, budget: Budget) -> Entry:
        from damero.queens.teaching import working

        board, queens, level = exercise
        certify(rules.faults(Problem(board, board.rows), queens))
        steps = tuple(working.steps(board, queens, budget)) if with_steps else ()
        solved = scenes.of_pins(board)._replace(standing=queens)
        scene = solved._replace(standing=board.pins, given=NO_CELLS)
        return Entry(scene, solved, queens, level, _fields(*exercise), working=steps)

    def blank(self, board: Board) -> Entry:
        return Entry(scenes.of_pins(board), scenes.of_pins(board), NO_CELLS)

    def instructions(self, entries: Sequence[Entry]) -> Sequence[Note]:
        return _instructions([Board(one.scene.rows, blocked=one.scene.blocked) for one in entries])

    def result(self, exercise: _Exercise, copies: Copies) -> QueensPuzzle:
        board, queens, level = exercise
        of_key = PUZZLE.question(Problem(board, board.rows))._replace(trace=None)
        solution = Solution(queens, self.method)
        key = Placement(copies.asked(of_key, is_key=True), solution, copies.working(is_key=True))
        asked = copies.asked(question(board, level), is_key=False)
        return QueensPuzzle(asked, key, level, copies.working(is_key=False))
