"""Regions on the page: a click puts down a cross, a second a queen, and a third takes her up."""

from collections.abc import Mapping, Sequence
from functools import cache, partial

import numpy as np

from damero import regions
from damero.draw.scene import NO_CELLS, Scene
from damero.files.read.origin import Origin
from damero.files.report import CellList, Grid
from damero.files.write.to_text import how_read
from damero.model import limits
from damero.model.board import Board
from damero.model.cell import Array, Cell, among, as_cells, as_pairs
from damero.model.levels import EASY, LEVELS
from damero.model.notes import Faults, Note, in_a_row
from damero.model.steps import QUEEN
from damero.regions import colours, files, rules, scenes
from damero.regions.problem import Problem
from damero.regions.region_map import RegionMap
from damero.regions.results import map_of
from damero.regions.solvers import generator, matching, reasons
from damero.results import Found, Impossible, Result, Unknown, Verdict, with_faults
from damero.web import fields
from damero.web.fields import Body, Fields
from damero.web.position import (
    Offer,
    Play,
    Position,
    Press,
    Printout,
    Still,
    Watching,
    Way,
    minus,
    plus,
)
from damero.web.tab import (
    PASTE,
    PASTED,
    PASTING,
    SHEET,
    SHEET_COUNT,
    SHEET_LEVEL,
    SHEET_TITLE,
    Control,
    ControlKind,
    Lighting,
    Section,
    Tab,
    choice_control,
)

_FIRST_SIDE = 7
_HINT_SECONDS = 3  # after which a hint is just a queen of the solution
_NEW_SIDE = choice_control("side", "new-side", generator.SIDES, _FIRST_SIDE)
_NEW_LEVEL = choice_control("level", "level", LEVELS, EASY)
_NEW = Control(ControlKind.BUTTON, "puzzle", "new-regions")
_SCREENSHOT = Control(ControlKind.PICTURE, "screenshot", "screenshot")
_OWN_PUZZLE = Control(ControlKind.BUTTON, "read", "read-regions")
_WRITTEN = PASTED._replace(name="written", word="written-regions")
_SHEET_SIDE = choice_control("sheet-side", "new-side", generator.SIDES, _FIRST_SIDE)
_SHEET_LETTERS = choice_control("sheet-letters", "letters", ["without", "with"], "without")
_SHEET_CONTROLS = [
    [_SHEET_SIDE, SHEET_COUNT],
    [SHEET_LEVEL, _SHEET_LETTERS],
    [SHEET_TITLE],
    [SHEET],
]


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
    regions = RegionMap.of(owners)
    own = fields.rows(body, "colours", 3)
    if not own:
        return regions
    if len(own) != regions.side or not all(0 <= part <= 255 for one in own for part in one):
        raise fields.bad_field("colours")
    return RegionMap(regions.owners, own=colours.named([f"#{bytes(one).hex()}" for one in own]))


def _fresh(regions: RegionMap) -> Fields:
    """A puzzle with no marks on it, and with the user's own colours if it has such."""
    return {
        "rows": regions.side,
        "cols": regions.side,
        "regions": (regions.numbers + 1).tolist(),
        "colours": [list(bytes.fromhex(colour.code[1:])) for colour in regions.own_colours],
        "queens": [],
        "crosses": [],
    }


class PlayedRegions(Position):
    tab = Tab(
        _FIRST_SIDE,
        controls=[[_NEW_SIDE, _NEW_LEVEL, _NEW], [_SCREENSHOT]],
        sections=[
            Section("own-regions", [[_WRITTEN], [_OWN_PUZZLE]]),
            PASTING,
            Section("sheet-title", _SHEET_CONTROLS),
        ],
        keys_word="keys-regions",
        drag="sweep",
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

    def as_fields(self) -> Fields:
        marks = {"queens": fields.of_cells(self.queens), "crosses": fields.of_cells(self.crosses)}
        return {**_fresh(self.regions), **marks}

    def _marked(self) -> Problem:
        board = Board(self.regions.side, blocked=self.crosses, pins=self.queens)
        return Problem(self.regions, board, has_letters=True)

    def faults(self) -> Faults:
        return rules.faults_so_far(self._marked(), self.queens)

    def progress(self) -> tuple[int, int]:
        return len(self.queens), self.regions.side

    def scene(self) -> Scene:
        scene = scenes.of_problem(self._marked())
        return with_faults(scene._replace(standing=self.queens, given=NO_CELLS), self.faults())

    def data(self) -> Grid:
        return Grid(self.regions.numbers + 1)

    def lit(self) -> Array:
        units = self.regions.units
        return units.pairs(units.cells & ~units.open_cells(as_cells(self.queens), ()))

    def facts(self) -> Mapping[str, object]:
        return {"lit": CellList(self.lit())}

    def moves(self) -> Mapping[str, Play]:
        return {
            **super().moves(),
            "choose": self._choose,
            "cross": partial(self._toggle, "crosses"),
            "queen": partial(self._toggle, "queens"),
            "sweep": self._sweep,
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

    def _sweep(self, body: Body) -> Fields:
        """A drag crosses the cells that it passes, but for the queens."""
        cell = fields.cell(body, self.board)
        return self.as_fields() if self._mark_on(cell) else self._with(cell, "crosses")

    def cleared(self) -> Fields:
        return _fresh(self.regions)

    def dead_end(self) -> Note | None:
        open_cells = self._marked().open_cells()
        shut = matching.empty_unit(self.regions.units, open_cells)
        return None if shut is None else reasons.dead_end(self.regions, shut, open_cells)

    def suspects(self, blamed: Sequence[Cell]) -> Sequence[Cell]:
        """The first mark that is wrong, which may be a cross, where only queens get the blame."""
        hinted = None if self.faults().total else self._hint()
        if isinstance(hinted, Verdict):
            return hinted.faults[0].cells
        return [queen for queen in as_cells(self.queens) if queen in blamed]

    def without(self, cell: Cell) -> Fields:
        return self._with(cell, None)

    def _hint(self) -> Result:
        return regions.hint(
            self.regions, pins=self.queens, crosses=self.crosses, timeout=_HINT_SECONDS
        )

    def actions(self) -> Mapping[str, Press]:
        return {
            _NEW.name: _new,
            _SCREENSHOT.name: _of_screenshot,
            _OWN_PUZZLE.name: _of_text,
            PASTE.name: self._pasted,
            SHEET.name: _sheet,
        }

    def _pasted(self, body: Body) -> Offer:
        from damero.inputs import given_cells
        from damero.regions.files import lettered

        source = lettered.as_drawn(fields.pasted(body), self.regions)
        given, notes, _ = given_cells.pasted(source, self.board)
        position = self.changed(queens=fields.of_cells(given.cells), crosses=[])
        return Offer(
            position,
            how_read(notes),
            is_to_check=True,
            faults=given_cells.too_few(given, self.board.rows),
        )

    def finish(self, seconds: int) -> Found | Impossible | Unknown:
        return regions.place(
            self.regions, pins=self.queens, crosses=self.crosses, why=True, timeout=seconds
        )

    def way_to(self, solution: Found) -> Way:
        every = np.asarray(solution)
        whole: Fields = {"queens": fields.of_cells(every)}
        has_others = isinstance(solution, regions.RegionPlacement) and solution.other is not None
        notes = [Note("uniqueness.several")] if has_others else []
        hinted = self._hint()
        if not isinstance(hinted, regions.Hint):
            queen = as_cells(every[~among(every, self.queens)])[0]
            return Way(whole, self._with(queen, "queens"), Note("hint.regions", [queen]), notes)
        (step,) = hinted.steps
        queens = [cell for cell, mark in step.changes if mark == QUEEN]
        crosses = [] if queens else [cell for cell, _ in step.changes]  # dots show a queen's own
        after: Fields = {
            "queens": fields.of_cells(as_pairs([*as_cells(self.queens), *queens])),
            "crosses": fields.of_cells(as_pairs([*as_cells(self.crosses), *crosses])),
        }
        return Way(whole, after, in_a_row([step.note], step.marks), notes, step.facts)

    @classmethod
    def shows(cls) -> Mapping[str, Note]:
        return {"deductions": Note("page.show-deductions")}

    def watch(self, asked: Watching) -> Result:
        """There is just one show. It goes on from the player's marks, unless they solve it."""
        is_solved = len(self.queens) == self.regions.side and not self.faults().total
        pins, crosses = ((), ()) if is_solved else (self.queens, self.crosses)
        return regions.place(
            self.regions, pins=pins, crosses=crosses, steps=True, timeout=asked.seconds
        )

    def showing(self, still: Still) -> Fields:
        queens = [cell for cell, mark in still.contents.items() if mark == QUEEN]
        crosses = [cell for cell, mark in still.contents.items() if mark != QUEEN]
        return self.changed(
            queens=fields.of_cells(as_pairs(queens)), crosses=fields.of_cells(as_pairs(crosses))
        )


def _new(body: Body) -> Offer | Unknown:
    side, level = int(fields.choice(body, _NEW_SIDE)), fields.choice(body, _NEW_LEVEL)
    made = regions.puzzle(side, level=level, timeout=fields.seconds(body))
    return made if isinstance(made, Unknown) else Offer(_fresh(map_of(made)))


def _sheet(body: Body) -> Printout | Unknown:
    side, letters = int(fields.choice(body, _SHEET_SIDE)), fields.choice(body, _SHEET_LETTERS)
    made = regions.sheet(side, letters=letters == "with", **fields.sheet_options(body))
    return made if isinstance(made, Unknown) else Printout(made, made.key)


def _of_screenshot(body: Body) -> Offer:
    pixels = fields.pixels(body)
    with Origin(Note("the-picture").message, is_file=False).naming_errors():
        found, notes, _ = files.of_pixels(pixels)
    return Offer(_fresh(found), [*how_read(notes), Note("page.compare-regions")])


def _of_text(body: Body) -> Offer:
    source = fields.pasted({PASTED.name: body.get(_WRITTEN.name)})
    with source.naming_errors():
        found, notes, _ = files.of_values(source)
    return Offer(_fresh(found), how_read(notes))


POSITIONS = [PlayedRegions]
