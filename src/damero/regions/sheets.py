"""New puzzles: one by itself, or a sheet of them, and their keys."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

from damero.draw.scene import Scene
from damero.files.report import CellList, Grid
from damero.inputs import arguments
from damero.model.board import Board
from damero.model.budget import Budget
from damero.model.notes import Note, OptionError, quoted
from damero.regions.definition import PUZZLE
from damero.regions.problem import Problem
from damero.regions.results import RegionPlacement, RegionPuzzle
from damero.regions.solvers import generator
from damero.results import Impossible, Question, Unknown, question_of
from damero.solving import sheets
from damero.solving.sheets import BaseSheet, Entry, SheetContents, SheetOptions
from damero.solving.solve import answer, solve


class RegionSheet(BaseSheet):
    """A page of puzzles to print. It converts to the stack of their solutions.

    Attributes:
        exercises: A `RegionPuzzle` for each.
        key: The same page with the queens on it, which `damero.write` saves too.
    """

    exercises: tuple[RegionPuzzle, ...]


def side_of(value: object) -> int:
    side = arguments.whole(value, "side", least=None)
    if side not in generator.SIDES:
        least, most = generator.SIDES[0], generator.SIDES[-1]
        raise OptionError("bad-regions-side", given=quoted(side), least=least, most=most)
    return side


def puzzle(
    side: int, level: str, letters: bool, key_file: Path | None, budget: Budget
) -> RegionPuzzle | Unknown:
    question = _about(_one_puzzle(side, level), side, budget)
    result = answer(question, budget, lambda: _puzzles(side, [level], letters, budget)[0])
    assert not isinstance(result, Impossible)
    if not isinstance(result, Unknown):
        sheets.save_key(result.key, key_file)
    return result


def sheet(side: int, letters: bool, options: SheetOptions, budget: Budget) -> RegionSheet | Unknown:
    def contents() -> SheetContents:
        entries = list(map(_entry, _puzzles(side, options.levels, letters, budget)))
        return SheetContents(entries, Note("regions-title"), [Note("regions-rule")], "search")

    subject = Note("subject.regions-sheet", count=len(options.levels), side=side)
    return sheets.sheet(RegionSheet, _about(subject, side, budget), options, budget, contents)


def _puzzles(side: int, levels: Sequence[str], letters: bool, budget: Budget) -> list[RegionPuzzle]:
    """Different puzzles, one for each level. Each is solved and graded afresh, as any other is."""
    rng = Random(budget.seed)
    made: dict[tuple[int, ...], RegionPuzzle] = {}
    while len(made) < len(levels):
        level = levels[len(made)]
        problem = Problem(generator.puzzle(side, level, rng, budget), Board(side), letters)
        key = solve(PUZZLE, problem, Budget(seed=budget.seed, is_random=True))
        assert isinstance(key, RegionPlacement)
        assert key.level == level
        question = question_of(key)._replace(subject=_one_puzzle(side, level))
        made.setdefault(tuple(problem.regions.owners), RegionPuzzle(question, key))
    return list(made.values())


def _about(subject: Note, side: int, budget: Budget) -> Question:
    return Question(subject, Board(side), Scene(side, side), seed=budget.seed)


def _one_puzzle(side: int, level: str) -> Note:
    return Note("subject.regions-puzzle", side=side, level=Note(f"level.{level}"))


def _entry(one: RegionPuzzle) -> Entry:
    assert one.level is not None
    scene = question_of(one).scene._replace(labels=None)
    fields = {"regions": Grid(one.regions), "queens": CellList(one.queens), "level": one.level}
    return Entry(one.level, scene, scene._replace(standing=one.queens), one.queens, one, fields)
