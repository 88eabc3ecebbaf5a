"""Regions on the page: a click puts down a cross, a second a queen, and a third takes her up."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Self

import numpy as np

from damero import regions
from damero.draw.scene import NO_CELLS, Contents, with_faults
from damero.files.read.origin import Origin
from damero.files.report import Grid
from damero.files.write.to_text import how_read
from damero.inputs import given_cells
from damero.model import limits
from damero.model.board import Board
from damero.model.budget import Budget
from damero.model.cell import Array, Cell, as_cells, as_pairs
from damero.model.levels import EASY, LEVELS
from damero.model.notes import Faults, Note, in_a_row
from damero.model.steps import CROSS, QUEEN
from damero.regions import colours, files, hints, rules, scenes
from damero.regions.definition import PUZZLE
from damero.regions.files import lettered
from damero.regions.problem import Problem
from damero.regions.region_map import RegionMap
from damero.regions.results import RegionPlacement, map_of
from damero.regions.solvers import generator
from damero.results import Found, Result, Unknown, Verdict
from damero.solving.deduction import matching
from damero.web import fields, layout
from damero.web.fields import Body, Fields
from damero.web.layout import Control, ControlKind, Layout, Lighting, Section, choice_control
from damero.web.position import Move, Position
from damero.web.tab import ButtonResult, Hint, NewPosition, Tab, View, titled

_FIRST_SIDE = 7
_HINT_SECONDS = 3  # after which a hint is just a queen of the solution
_NEW_SIDE = choice_control("side", "new-side", generator.SIDES, _FIRST_SIDE)
_NEW_LEVEL = choice_control("level", "level", LEVELS, EASY)
_NEW = Control(ControlKind.BUTTON, "puzzle", "new-regions")
_SCREENSHOT = Control(ControlKind.PICTURE, "screenshot", "screenshot")
_OWN_PUZZLE = Control(ControlKind.BUTTON, "read", "read-regions")
_WRITTEN = layout.PASTED._replace(name="written", word="written-regions")
_SHEET_SIDE = choice_control("sheet-side", "new-side", generator.SIDES, _FIRST_SIDE)
_SHEET_LETTERS = choice_control("sheet-letters", "letters", ["without", "with"], "without")
_SHEET_CONTROLS = [
    [_SHEET_SIDE, layout.SHEET_COUNT],
    [layout.SHEET_LEVEL, _SHEET_LETTERS],
    [layout.SHEET_TITLE],
    [layout.SHEET],
]


@dataclass(frozen=True, eq=False)
class RegionsPosition(Position):
    """A map of regions, with the player's queens and crosses in the order played."""

    regions: RegionMap
    queens: tuple[Cell, ...] = ()
    crosses: tuple[Cell, ...] = ()

    @classmethod
    def parse(cls, body: Body) -> Self:
        found = _regions_in(body)
        board = Board(found.side)
        queens, crosses = fields.cells(body, "queens", board), fields.cells(body, "crosses", board)
        return cls(board, found, queens, crosses)

    def as_fields(self) -> Fields:
        return {
            "rows": self.board.rows,
            "cols": self.board.cols,
            "regions": (self.regions.numbers + 1).tolist(),
            "colours": [list(bytes.fromhex(own.code[1:])) for own in self.regions.own_colours],
            "queens": fields.of_cells(self.queens),
            "crosses": fields.of_cells(self.crosses),
        }

    def problem(self) -> Problem:
        board = Board(self.regions.side, blocked=self.crosses, pins=self.queens)
        return Problem(self.regions, board)

    def progress(self) -> tuple[int, int]:
        return len(self.queens), self.regions.side

    def moves(self) -> Mapping[str, Move]:
        # For each move, the mark that a cell gets in place of the one that it has.
        changes: dict[str, dict[str | None, str | None]] = {
            "choose": {None: CROSS, CROSS: QUEEN, QUEEN: None},
            "cross": {None: CROSS, CROSS: None, QUEEN: CROSS},
            "queen": {None: QUEEN, CROSS: QUEEN, QUEEN: None},
            "sweep": {None: CROSS},  # a drag leaves the cells that have a mark
        }
        return {name: partial(self._change, change) for name, change in changes.items()}

    def _change(self, change: Mapping[str | None, str | None], body: Body) -> Self:
        cell = fields.cell(body, self.board)
        mark = (dict.fromkeys(self.crosses, CROSS) | dict.fromkeys(self.queens, QUEEN)).get(cell)
        return self.with_mark(cell, change[mark]) if mark in change else self

    def with_mark(self, cell: Cell, mark: str | None) -> Self:
        """The position with a queen, a cross or nothing on a cell."""
        queens = tuple(other for other in self.queens if other != cell)
        crosses = tuple(other for other in self.crosses if other != cell)
        return replace(
            self,
            queens=(*queens, cell) if mark == QUEEN else queens,
            crosses=(*crosses, cell) if mark == CROSS else crosses,
        )

    def cleared(self) -> Self:
        return replace(self, queens=(), crosses=())

    def removable(self, cells: Sequence[Cell]) -> Sequence[Cell]:
        return [queen for queen in self.queens if queen in cells]

    def without(self, cell: Cell) -> Self:
        return self.with_mark(cell, None)

    def solved_by(self, solution: Array) -> Self:
        return replace(self, queens=as_cells(solution))

    def after_step(self, board: Board, contents: Contents, is_lesson: bool) -> Self:
        queens = tuple(cell for cell, mark in contents.items() if mark == QUEEN)
        crosses = tuple(cell for cell, mark in contents.items() if mark != QUEEN)
        return replace(self, queens=queens, crosses=crosses)


@cache
def _first_puzzle() -> list[list[int]]:
    """The regions that the tab opens with."""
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
    found = RegionMap.of(owners)
    own = fields.rows(body, "colours", 3)
    if not own:
        return found
    if len(own) != found.side or not all(0 <= part <= 255 for one in own for part in one):
        raise fields.bad_field("colours")
    return RegionMap(found.owners, own=colours.named([f"#{bytes(one).hex()}" for one in own]))


def _faults(position: RegionsPosition) -> Faults:
    return rules.faults_so_far(position.problem(), as_pairs(position.queens))


def _view(position: RegionsPosition, faults: Faults) -> View:
    problem, units = replace(position.problem(), has_letters=True), position.regions.units
    scene = scenes.of_problem(problem)._replace(standing=as_pairs(position.queens), given=NO_CELLS)
    open_cells = problem.open_cells()
    shut = matching.empty_unit(units, open_cells)
    return View(
        with_faults(scene, faults),
        Grid(position.regions.numbers + 1),
        lit=units.pairs(units.cells & ~units.open_cells(position.queens, ())),
        dead_end=None if shut is None else problem.position().dead_end(shut, open_cells),
    )


def _deduction(position: RegionsPosition) -> Result:
    """The simplest deduction from the player's marks, or a verdict on the first that is wrong."""
    return hints.hint(position.problem(), position.queens, position.crosses, Budget(_HINT_SECONDS))


def _mistake(position: RegionsPosition) -> Sequence[Cell]:
    """The first mark that is wrong. It may be a cross, which an argument never blames."""
    found = _deduction(position)
    return found.faults[0].cells if isinstance(found, Verdict) else ()


def _hint(position: RegionsPosition, solution: Found) -> Hint:
    assert isinstance(solution, RegionPlacement)
    notes = [] if solution.other is None else [Note("uniqueness.several")]
    found = _deduction(position)
    if not isinstance(found, regions.Hint):
        queen = next(cell for cell in as_cells(solution.queens) if cell not in position.queens)
        return Hint(position.with_mark(queen, QUEEN), Note("hint.regions", [queen]), (), notes)
    (step,) = found.steps
    queens = [cell for cell, mark in step.changes if mark == QUEEN]
    crosses = [] if queens else [cell for cell, _ in step.changes]  # dots show a queen's own
    after = replace(
        position, queens=(*position.queens, *queens), crosses=(*position.crosses, *crosses)
    )
    return Hint(after, in_a_row([step.note], step.marks), step.facts, notes)


def _unplayed(found: RegionMap, notes: Sequence[Note] = ()) -> NewPosition:
    return NewPosition(RegionsPosition(Board(found.side), found), notes)


def _new_puzzle(_: RegionsPosition, body: Body) -> ButtonResult:
    side, level = int(fields.choice(body, _NEW_SIDE)), fields.choice(body, _NEW_LEVEL)
    made = regions.puzzle(side, level=level, timeout=fields.seconds(body))
    return made if isinstance(made, Unknown) else _unplayed(map_of(made))


def _read_screenshot(_: RegionsPosition, body: Body) -> NewPosition:
    pixels = fields.pixels(body)
    with Origin(Note("the-picture").message, is_file=False).naming_errors():
        read = files.of_pixels(pixels)
    return _unplayed(read.value, [*how_read(read.notes), Note("page.compare-regions")])


def _read_text(_: RegionsPosition, body: Body) -> NewPosition:
    source = fields.pasted(body, _WRITTEN)
    with source.naming_errors():
        read = files.of_values(source)
    return _unplayed(read.value, how_read(read.notes))


def _paste(position: RegionsPosition, body: Body) -> NewPosition:
    source = lettered.as_drawn(fields.pasted(body), position.regions)
    given, notes, _ = given_cells.pasted(source, position.board)
    pasted = replace(position, queens=as_cells(given.cells), crosses=())
    too_few = given_cells.too_few(given, position.board.rows)
    return NewPosition(pasted, how_read(notes), is_answer=True, faults=too_few)


def _sheet(_: RegionsPosition, body: Body) -> ButtonResult:
    side, letters = int(fields.choice(body, _SHEET_SIDE)), fields.choice(body, _SHEET_LETTERS)
    return regions.sheet(side, letters=letters == "with", **fields.sheet_options(body))


TABS = [
    Tab(
        PUZZLE,
        RegionsPosition,
        _faults,
        _view,
        Layout(
            _FIRST_SIDE,
            controls=[[_NEW_SIDE, _NEW_LEVEL, _NEW], [_SCREENSHOT]],
            sections=[
                Section("own-regions", [[_WRITTEN], [_OWN_PUZZLE]]),
                layout.PASTING,
                Section("sheet-title", _SHEET_CONTROLS),
            ],
            lighting=Lighting("dots", "lit-regions"),
            piece_word="a-queen",
            keys_word="keys-regions",
            click="choose",
            shift_click="queen",
            drag="sweep",
            keys={"Enter": "choose", " ": "choose", "x": "cross", "q": "queen"},
        ),
        buttons={
            _NEW.name: _new_puzzle,
            _SCREENSHOT.name: _read_screenshot,
            _OWN_PUZZLE.name: _read_text,
            layout.PASTE.name: _paste,
            layout.SHEET.name: _sheet,
        },
        shows=titled("deductions"),
        hint=_hint,
        mistake=_mistake,
    )
]
