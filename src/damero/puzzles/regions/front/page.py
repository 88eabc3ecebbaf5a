"""Regions on the page: a click puts down a cross, a second a queen, and a third takes her up."""

from collections.abc import Mapping
from functools import cache, partial

import numpy as np

from damero import regions
from damero.api import fields
from damero.api.answers import Found, Impossible, Result, Unknown
from damero.api.fields import Body, Fields
from damero.api.position import Offer, Play, Position, Press, Way, minus, plus
from damero.api.tab import Control, ControlKind, Lighting, Section, Tab
from damero.core import limits
from damero.core.board import Board
from damero.core.cell import Array, Cell, among, as_cells, as_pairs
from damero.core.levels import LEVELS
from damero.core.notes import Faults, Note
from damero.core.steps import QUEEN
from damero.draw.scene import NO_CELLS, Scene
from damero.formats.report import CellList, Grid
from damero.puzzles.regions import make, rules
from damero.puzzles.regions.front import scenes
from damero.puzzles.regions.place import RegionsPosition
from damero.puzzles.regions.region_map import RegionMap

_FIRST_SIDE = 7
_HINT_SECONDS = 3  # after which a hint is just a queen of the solution
_NEW_SIDE = Control(ControlKind.NUMBER, "side", "new-side", field="side", most=make.SIDES[-1])
_NEW = [Control(ControlKind.BUTTON, level, f"new-{level}") for level in LEVELS]


@cache
def _first_puzzle() -> list[list[int]]:
    """What the tab opens with."""
    made = regions.puzzle(_FIRST_SIDE, seed=0, timeout=None)
    rows: list[list[int]] = np.asarray(made).tolist()
    return rows


def _regions_in(body: Body) -> RegionMap:
    rows = _first_puzzle()
    if given := body.get("regions"):
        if not isinstance(given, list):
            raise fields.bad_field("regions")
        limits.PAGE_SIDE.enforce(len(given))
        rows = fields.rows(body, "regions", len(given))
    owners = [region for row in rows for region in row]
    if len(set(owners)) != len(rows):
        raise fields.bad_field("regions")
    return RegionMap.of(owners)


class PlayedRegions(Position):
    tab = Tab(
        _FIRST_SIDE,
        controls=[],
        sections=[Section("new-regions", [[_NEW_SIDE], _NEW])],
        lighting=Lighting("dots", "lit-regions"),
        piece_word="a-queen",
        click="choose",
        shift_click="queen",
        keys={"Enter": "choose", " ": "choose", "x": "cross", "q": "queen"},
    )

    def __init__(self, body: Body) -> None:
        self.regions = _regions_in(body)
        self.board = Board(self.regions.side)
        self.queens = fields.cells(body, "queens", self.board)
        self.crosses = fields.cells(body, "crosses", self.board)
        self.new_side = fields.number(body, "side", _FIRST_SIDE)

    def as_fields(self) -> Fields:
        return {
            "rows": self.board.rows,
            "cols": self.board.cols,
            "regions": (self.regions.numbers + 1).tolist(),
            "queens": fields.of_cells(self.queens),
            "crosses": fields.of_cells(self.crosses),
            "side": self.new_side,
        }

    def _marked(self) -> RegionsPosition:
        board = Board(self.regions.side, blocked=self.crosses, pins=self.queens)
        return RegionsPosition(self.regions, board)

    def faults(self) -> Faults:
        numbers, board = self.regions.numbers, self._marked().board
        return rules.faults_so_far(numbers, board, self.queens, self.regions.name_of)

    def progress(self) -> tuple[int, int]:
        return len(self.queens), self.regions.side

    def scene(self) -> Scene:
        scene = scenes.of_position(self._marked(), letters=True)._replace(given=NO_CELLS)
        return scenes.with_faults(scene, self.queens, self.faults())

    def data(self) -> Grid:
        return Grid(self.regions.numbers + 1)

    def lit(self) -> Array:
        units = self.regions.units
        return units.pairs(units.cells & ~units.open_cells(as_cells(self.queens), ()))

    def facts(self) -> Mapping[str, object]:
        return {"lit": CellList(self.lit())}

    def moves(self) -> Mapping[str, Play]:
        return {
            "clear": lambda _: self.changed(queens=[], crosses=[]),
            "choose": self._choose,
            "cross": partial(self._toggle, "crosses"),
            "queen": partial(self._toggle, "queens"),
            _NEW_SIDE.name: self._resize,
        }

    def _with(self, cell: Cell, mark: str | None) -> Fields:
        """The position with the cell in one of the two lists, or in neither."""
        lists = {"queens": minus(self.queens, cell), "crosses": minus(self.crosses, cell)}
        if mark is not None:
            lists[mark] = plus(lists[mark], cell)
        return self.changed(**{name: fields.of_cells(cells) for name, cells in lists.items()})

    def _mark_on(self, cell: Cell) -> str | None:
        if cell in as_cells(self.queens):
            return "queens"
        return "crosses" if cell in as_cells(self.crosses) else None

    def _choose(self, body: Body) -> Fields:
        cell = fields.cell(body, self.board)
        following = {None: "crosses", "crosses": "queens", "queens": None}
        return self._with(cell, following[self._mark_on(cell)])

    def _toggle(self, mark: str, body: Body) -> Fields:
        cell = fields.cell(body, self.board)
        return self._with(cell, None if self._mark_on(cell) == mark else mark)

    def _resize(self, body: Body) -> Fields:
        side = fields.number(body, "value", self.new_side)
        return self.changed(side=min(max(side, make.SIDES[0]), make.SIDES[-1]))

    def actions(self) -> Mapping[str, Press]:
        return {level: partial(self._new, level) for level in LEVELS}

    def _new(self, level: str, body: Body) -> Offer | Unknown:
        made = regions.puzzle(self.new_side, level=level, timeout=fields.seconds(body))
        if isinstance(made, Unknown):
            return made
        fresh = PlayedRegions({"regions": made.regions.tolist(), "side": self.new_side})
        return Offer(fresh.as_fields())

    def finish(self, seconds: int) -> Found | Impossible | Unknown:
        return regions.place(
            self.regions, pins=self.queens, crosses=self.crosses, why=True, timeout=seconds
        )

    def way_to(self, solution: Found) -> Way:
        every = np.asarray(solution)
        whole: Fields = {"queens": fields.of_cells(every)}
        hinted = regions.hint(
            self.regions, pins=self.queens, crosses=self.crosses, timeout=_HINT_SECONDS
        )
        if not isinstance(hinted, regions.Hint):
            queen = as_cells(every[~among(every, self.queens)])[0]
            return Way(whole, self._with(queen, "queens"), Note("hint.regions", [queen]))
        (step,) = hinted.steps
        queens = [cell for cell, mark in step.changes if mark == QUEEN]
        crosses = [] if queens else [cell for cell, _ in step.changes]  # dots show a queen's own
        after: Fields = {
            "queens": fields.of_cells(as_pairs([*as_cells(self.queens), *queens])),
            "crosses": fields.of_cells(as_pairs([*as_cells(self.crosses), *crosses])),
        }
        told = step.note
        for fact in step.facts:
            told = Note("two-sentences", first=told, second=fact)
        return Way(whole, after, Note("hint.regions.deduced", step.marks, deduction=told))

    @classmethod
    def shows(cls) -> Mapping[str, Note]:
        return {"deductions": Note("page.show-deductions")}

    def watch(self, show: str, seconds: int) -> Result:
        """There is just one show."""
        return regions.place(
            self.regions, pins=self.queens, crosses=self.crosses, steps=True, timeout=seconds
        )
