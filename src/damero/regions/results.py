"""A question about regions as its answers repeat it, and the results that answer it."""

from pathlib import Path

from damero.files import write
from damero.files.report import CellList, Grid
from damero.model.board import Board
from damero.model.cell import Array, Cell, as_cells
from damero.model.notes import Note, with_and
from damero.model.outcome import Solution, Uniqueness
from damero.regions import scenes
from damero.regions.problem import Problem
from damero.regions.region_map import RegionMap
from damero.results import Found, Question, Result, Showing, Summary, Working, summary_of_uniqueness


def question_about(problem: Problem) -> Question:
    regions, board, notation = problem.regions, problem.board, problem.notation
    subject = Note("subject.regions", board=board)
    if len(board.pins):
        subject = Note("subject.pins", subject=subject, count=len(board.pins))
    if len(board.blocked):
        subject = Note("subject.crosses", subject=subject, count=len(board.blocked))
    scene = scenes.of_problem(problem)
    fields = {"regions": Grid(regions.numbers + 1)}
    return Question(
        subject, board, scene, notation, fields, read_as=problem.read_as, shows_board=True
    )


_OTHER_QUEEN = "o"


class OnRegions(Result):
    """A result that knows its puzzle, and so can be passed in place of one."""

    _map: RegionMap

    @property
    def regions(self) -> Array:
        """A new array with each cell's region, numbered from 1 in the order that they appear."""
        return self._map.numbers + 1


def map_of(result: OnRegions) -> RegionMap:
    return result._map


class RegionPlacement(Found, OnRegions):
    """A queen in each row, column and region, and no two that touch. It converts to `queens`.

    Attributes:
        unique: Whether it is the only solution; None if time ran out first, and in a list.
        other: If it is not, the queens of another solution; otherwise None.
        level: If it is, `"easy"`, `"medium"`, `"hard"` or `"expert"`; otherwise None.
    """

    def __init__(
        self, question: Question, regions: RegionMap, solution: Solution, working: Working
    ) -> None:
        super().__init__(question, solution, working)
        self._map = regions
        findings: Uniqueness = solution.findings or Uniqueness()
        self.unique, self.other, self.level = findings
        if self.other is not None:
            self.other.flags.writeable = False

    @property
    def queens(self) -> Array:
        """An N×2 array of rows and columns, counted from 0."""
        return self._numbers

    def _differences(self) -> tuple[list[Cell], list[Cell]]:
        """The queens of this solution alone, and those of the other alone."""
        ours = set(as_cells(self.queens))
        theirs = ours if self.other is None else set(as_cells(self.other))
        return sorted(ours - theirs), sorted(theirs - ours)

    def _summary(self) -> Summary:
        if self._solution.findings is None:  # one of a list says nothing of the others
            return super()._summary()
        summary = summary_of_uniqueness(self.method, self._solution.findings)
        return summary._replace(fields={"queens": CellList(self.queens), **summary.fields})

    def _showing(self) -> Showing:
        cells = CellList(self.queens, Board(self._map.side))
        _, _, fields, notes, *_ = self._summary()
        scene = self._question.scene._replace(standing=self.queens)
        if self.other is not None:
            ours, theirs = self._differences()
            written = {**scene.written, **dict.fromkeys(theirs, _OTHER_QUEEN)}
            scene = scene._replace(marks=(*ours, *theirs), written=written)
            fields = {**fields, "other": CellList(self.other), "differences": sorted(scene.marks)}
            notes = [*notes, Note("other-solution", ours=with_and(ours), theirs=with_and(theirs))]
        brief = {name: value for name, value in fields.items() if name != "queens"}
        return Showing(scene, cells, lambda: {"queens": cells}, brief, below=[cells, *notes])


class RegionPuzzle(Found, OnRegions):
    """A new puzzle with exactly one solution. It converts to `regions`.

    Attributes:
        key: That solution, as a `RegionPlacement`.
        level: `"easy"`, `"medium"` or `"hard"`.
    """

    _is_for_pupils = True

    def __init__(self, question: Question, key: RegionPlacement, working: Working) -> None:
        super().__init__(question, Solution(key.regions, "search"), working)
        self._map = map_of(key)
        self.key = key
        self.level = key.level

    @property
    def queens(self) -> Array:
        """The solution, as an N×2 array of rows and columns, counted from 0."""
        return self.key.queens

    def _showing(self) -> Showing:
        return Showing(
            self._question.scene,
            Grid(self.regions),
            bulk=lambda: {"queens": CellList(self.queens)},
            fields={"level": self.level},
            below=[Note("regions-rule")],
        )

    def _save(self, path: Path) -> bool:
        """Text has the letters that were shown."""
        if write.format_of(path) == "txt":
            tags = self._map.tags
            rows = ("".join(tags[region] for region in row) for row in self._map.numbers.tolist())
            write.verbatim("".join(f"{row}\n" for row in rows), path)
            return True
        return super()._save(path)
