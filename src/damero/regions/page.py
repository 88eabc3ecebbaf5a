"""Regions on the page: a click puts down a cross, a second a queen, and a third takes her up."""

from dataclasses import dataclass, replace
from typing import Self

from damero import regions
from damero.draw.scene import with_faults
from damero.files.read.origin import Origin
from damero.files.report import Grid
from damero.files.write.to_text import how_read
from damero.inputs import given_cells
from damero.model import limits
from damero.model.board import Board
from damero.model.budget import Budget
from damero.model.cell import NO_CELLS, as_cells, as_pairs
from damero.model.notes import Faults, Note
from damero.regions import colours, files, hints, rules, scenes
from damero.regions.definition import PUZZLE
from damero.regions.files import lettered
from damero.regions.problem import Problem
from damero.regions.region_map import RegionMap
from damero.regions.results import RegionPlacement, map_of
from damero.regions.solvers import generator
from damero.results import Found, Unknown
from damero.solving.deduction import matching
from damero.web import deducing, fields, layout, sheets
from damero.web.deducing import CrossedPosition
from damero.web.fields import Body, Fields
from damero.web.layout import Control, ControlKind, Layout, Lighting, Section
from damero.web.supply import Order, Supply, first
from damero.web.tab import ButtonResult, Hint, NewPosition, Tab, View, titled

_USUAL_SIDE = 7
_SCREENSHOT = Control(ControlKind.PICTURE, "screenshot", "screenshot")
_OWN_PUZZLE = Control(ControlKind.BUTTON, "read", "read-regions")
_WRITTEN = layout.PASTED._replace(name="written", word="written-regions")
_SHEET_LETTERS = sheets.entry(ControlKind.TICK, "letters")


@dataclass(frozen=True, eq=False)
class RegionsPosition(CrossedPosition):
    """A map of regions, with the player's marks."""

    regions: RegionMap

    @classmethod
    def of(cls, found: RegionMap) -> Self:
        return cls(Board(found.side), found)

    @classmethod
    def parse(cls, body: Body) -> Self:
        return cls.of(_regions_in(body)).with_marks_of(body)

    def as_fields(self) -> Fields:
        return {
            "rows": self.board.rows,
            "cols": self.board.cols,
            "regions": (self.regions.numbers + 1).tolist(),
            "colours": [list(bytes.fromhex(own.code[1:])) for own in self.regions.own_colours],
            "letters": fields.of_texts(self.regions.own_tags),
            **self.marks_as_fields(),
        }

    def problem(self) -> Problem:
        board = Board(self.regions.side, blocked=self.crosses, pins=self.queens)
        return Problem(self.regions, board)

    def progress(self) -> tuple[int, int]:
        return len(self.queens), self.regions.side


def _regions_in(body: Body) -> RegionMap:
    given = body.get("regions") or first(_SUPPLY).as_fields()["regions"]
    if not isinstance(given, list):
        raise fields.bad_field("regions")
    limits.PAGE_SIDE.enforce(len(given))
    rows = fields.rows({"regions": given}, "regions", len(given))
    owners = [region for row in rows for region in row]
    if len(set(owners)) != len(rows):
        raise fields.bad_field("regions")
    own, letters = fields.rows(body, "colours", 3), fields.texts(body, "letters")
    if len(own) not in (0, len(rows)) or not all(0 <= part <= 255 for one in own for part in one):
        raise fields.bad_field("colours")
    if letters and not len(letters) == len(set(letters)) == len(rows):
        raise fields.bad_field("letters")
    named = colours.named([f"#{bytes(one).hex()}" for one in own]) if own else ()
    return RegionMap(RegionMap.of(owners).owners, letters, named)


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


def _hint(position: RegionsPosition, solution: Found) -> Hint:
    assert isinstance(solution, RegionPlacement)
    budget = Budget(deducing.HINT_SECONDS)
    deduced = hints.hint(position.problem(), position.queens, position.crosses, budget)
    notes = [] if solution.other is None else [Note("uniqueness.several")]
    return deducing.hint(position, solution, deduced)._replace(solution_notes=notes)


def _made(order: Order) -> RegionsPosition | Unknown:
    made = regions.puzzle(order.side, level=order.level, seed=order.seed, timeout=order.timeout)
    return made if isinstance(made, Unknown) else RegionsPosition.of(map_of(made))


_SUPPLY = Supply(_made, generator.SIDES, _USUAL_SIDE)


def _read_screenshot(_: RegionsPosition, body: Body) -> NewPosition:
    pixels = fields.pixels(body)
    with Origin(Note("the-picture").message, is_file=False).naming_errors():
        read = files.of_pixels(pixels)
    return NewPosition(
        RegionsPosition.of(read.value), [*how_read(read.notes), Note("page.compare-regions")]
    )


def _read_text(_: RegionsPosition, body: Body) -> NewPosition:
    source = fields.pasted(body, _WRITTEN)
    with source.naming_errors():
        read = files.of_values(source)
    return NewPosition(RegionsPosition.of(read.value), how_read(read.notes))


def _paste(position: RegionsPosition, body: Body) -> NewPosition:
    source = lettered.as_drawn(fields.pasted(body), position.regions)
    given, notes, _ = given_cells.pasted(source, position.board)
    pasted = replace(position, queens=as_cells(given.cells), crosses=())
    too_few = given_cells.too_few(given, position.board.rows)
    return NewPosition(pasted, how_read(notes), is_answer=True, faults=too_few)


def _sheet(_: RegionsPosition, body: Body) -> ButtonResult:
    letters = body.get(_SHEET_LETTERS.name) is True
    return regions.sheet(sheets.size(body), letters=letters, **sheets.options(body))


TABS = [
    Tab(
        PUZZLE,
        RegionsPosition,
        _faults,
        _view,
        Layout(
            _USUAL_SIDE,
            controls=[],
            sections=[
                Section("own-regions", [[_SCREENSHOT], [_WRITTEN], [_OWN_PUZZLE]]),
                layout.PASTING,
                sheets.section(generator.SIDES, _USUAL_SIDE, [_SHEET_LETTERS]),
            ],
            lighting=Lighting("dots", "lit-regions"),
            piece_word="a-queen",
            keys_word="keys-regions",
            click="cycle",
            shift_click="queen",
            right_click="cross",
            drag="sweep",
            keys={"Enter": "cycle", " ": "cycle", "x": "cross", "q": "queen"},
        ),
        supply=_SUPPLY,
        buttons={
            _SCREENSHOT.name: _read_screenshot,
            _OWN_PUZZLE.name: _read_text,
            layout.PASTE.name: _paste,
            sheets.SHEET.name: _sheet,
        },
        shows=titled("deductions"),
        hint=_hint,
    )
]
