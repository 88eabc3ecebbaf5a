"""New puzzles: one by itself, or a sheet of them, and their keys."""

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from damero.draw.scene import Scene
from damero.files.report import CellList, Grid, Report
from damero.inputs import arguments
from damero.model.board import Board
from damero.model.budget import Budget
from damero.model.notes import Note, OptionError, quoted
from damero.model.outcome import Solution
from damero.regions import results
from damero.regions.results import RegionPlacement, RegionPuzzle
from damero.regions.solvers import generator, portfolio
from damero.regions.solvers.portfolio import Findings, RegionsPosition
from damero.results import Found, Impossible, Question, Showing, Unknown, question_of
from damero.solving.solve import answer

if TYPE_CHECKING:
    from damero.draw.paper import Paper


class Commission(NamedTuple):
    """What is to be made."""

    side: int
    levels: Sequence[str]  # one for each puzzle
    letters: bool
    seed: int

    def question(self, subject: Note) -> Question:
        return Question(subject, Board(self.side), Scene(self.side, self.side), seed=self.seed)

    def puzzles(self, budget: Budget) -> list[RegionPuzzle]:
        """Each is solved and graded afresh, by the portfolio that solves any other."""
        rng = Random(self.seed)
        made: dict[tuple[int, ...], RegionPuzzle] = {}
        while len(made) < len(self.levels):
            level = self.levels[len(made)]
            regions = generator.puzzle(self.side, level, rng, budget)
            position = RegionsPosition(regions, Board(self.side))
            findings = portfolio.place(position, Budget())
            assert isinstance(findings, Findings)
            assert findings.level == level
            question = results.about(position, letters=self.letters)
            key = RegionPlacement(question._replace(seed=self.seed), regions, findings)
            question = question._replace(subject=_of_one(self.side, level), seed=self.seed)
            made.setdefault(tuple(regions.owners), RegionPuzzle(question, key))
        return list(made.values())


def side_of(value: object) -> int:
    side = arguments.whole(value, "side", least=None)
    if side not in generator.SIDES:
        least, most = generator.SIDES[0], generator.SIDES[-1]
        raise OptionError("bad-regions-side", given=quoted(side), least=least, most=most)
    return side


def _of_one(side: int, level: str) -> Note:
    return Note("subject.regions-puzzle", side=side, level=Note(f"level.{level}"))


def puzzle(commission: Commission, budget: Budget) -> RegionPuzzle | Unknown:
    question = commission.question(_of_one(commission.side, commission.levels[0]))
    result = answer(question, lambda _, made: made[0], budget, lambda: commission.puzzles(budget))
    assert not isinstance(result, Impossible)
    return result


def sheet(commission: Commission, title: str | None, budget: Budget) -> "RegionSheet | Unknown":
    subject = Note("subject.regions-sheet", count=len(commission.levels), side=commission.side)
    result = answer(
        commission.question(subject),
        lambda question, made: RegionSheet(question, made, title),
        budget,
        lambda: commission.puzzles(budget),
    )
    assert not isinstance(result, Impossible)
    return result


class _RegionPages(Found):
    """What a sheet and its key have in common."""

    def __init__(
        self, question: Question, puzzles: Sequence[RegionPuzzle], title: str | None
    ) -> None:
        super().__init__(question, Solution(np.stack([one.queens for one in puzzles]), "search"))
        self._puzzles = puzzles
        self._title = title

    def _showing(self) -> Showing:
        exercises = [
            {"regions": Grid(one.regions), "queens": CellList(one.queens), "level": one.level}
            for one in self._puzzles
        ]
        first = Grid(self._puzzles[0].regions)
        return Showing(self._question.scene, first, bulk=lambda: {"exercises": exercises})

    def _report(self) -> Report:
        return super()._report()._replace(data=None, paper=self._paper)

    def _paper(self) -> "Paper":
        """The page for players."""
        from damero.draw.paper import Panel, Paper

        panels = []
        for number, one in enumerate(self._puzzles, 1):
            heading = Note("paper.heading", number=number, level=Note(f"level.{one.level}"))
            panels.append(Panel(question_of(one).scene._replace(labels=None), heading.message))
        return Paper(
            self._title or Note("regions-title").message,
            panels,
            blanks=[Note("paper.name").message, Note("paper.date").message],
            instructions=Note("regions-rule").message,
        )


class _RegionSheetKey(_RegionPages):
    def _paper(self) -> "Paper":
        blank = super()._paper()
        panels = [
            panel._replace(scene=panel.scene._replace(standing=one.queens))
            for panel, one in zip(blank.panels, self._puzzles, strict=True)
        ]
        return blank.as_key(panels, self.seed)


class RegionSheet(_RegionPages):
    """A page of puzzles to print. It converts to the stack of their solutions.

    Attributes:
        exercises: A `RegionPuzzle` for each.
        key: The same page with the queens on it, which `damero.write` saves too.
    """

    _is_for_pupils = True

    def __init__(
        self, question: Question, puzzles: Sequence[RegionPuzzle], title: str | None
    ) -> None:
        super().__init__(question, puzzles, title)
        self.exercises = tuple(puzzles)
        self.key: Found = _RegionSheetKey(question, puzzles, title)
