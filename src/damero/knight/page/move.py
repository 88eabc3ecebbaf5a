"""The knight's own question on the page: any two cells, the move between them, and the route."""

from collections.abc import Mapping
from functools import cached_property, partial

from damero import knight
from damero.draw.scene import NO_CELLS, Scene
from damero.files.report import CellList
from damero.inputs import arguments
from damero.knight import rules, scenes
from damero.knight.page.base import NUMBERED, OnAKnightsBoard
from damero.model.board import CHESS_SIDE
from damero.model.cell import Array, Cell, as_cells, as_pairs
from damero.model.notes import Faults, Note
from damero.model.steps import KNIGHT, Content
from damero.results import Found, Impossible, Result, Unknown
from damero.web import fields
from damero.web.fields import Body, Fields
from damero.web.position import BLOCKING, COLS, ROWS, Play, Saying, Still, Watching, Way, piece_tab
from damero.web.tab import Control, ControlKind, Lighting, Section

_LONGEST_NAME = 9  # as in (30, 30)
_ENDS = [Control(ControlKind.TEXT, name, name, most=_LONGEST_NAME) for name in ("from", "to")]


class TwoCells(OnAKnightsBoard):
    mode = "question"
    tab = piece_tab(
        CHESS_SIDE,
        controls=[_ENDS, [NUMBERED]],
        lighting=Lighting("rings", "lit-knight"),
        piece_word="a-knight",
        sections=[Section("board-title", [[ROWS, COLS], [BLOCKING]])],
    )._replace(mode_word="move-mode", opens_first=True, can_be_finished=False)

    def __init__(self, body: Body) -> None:
        super().__init__(body)
        self.ends = as_cells(fields.cells(body, "ends", self.board))
        if len(self.ends) > len(_ENDS):
            raise fields.bad_field("ends")

    def as_fields(self) -> Fields:
        return {
            "rows": self.board.rows,
            "cols": self.board.cols,
            "question": True,
            "numbered": self.is_numbered,
            "blocked": fields.of_cells(self.board.blocked),
            "ends": fields.of_cells(as_pairs(self.ends)),
        }

    def _with(self, *ends: Cell) -> Fields:
        return self.changed(ends=fields.of_cells(as_pairs(ends)))

    @property
    def _is_asked(self) -> bool:
        return len(self.ends) == len(_ENDS)

    def faults(self) -> Faults:
        return rules.move_faults(self.board, *self.ends) if self._is_asked else Faults()

    def progress(self) -> tuple[int, int]:
        return len(self.ends), len(_ENDS)

    def finish(self, seconds: int) -> Found | Impossible | Unknown:
        return knight.path(*self._question(), board=self.board, timeout=seconds)

    def way_to(self, solution: Found) -> Way:
        """There is nothing to play, but a question that lacks a cell can be given one."""
        whole = self._with(*self._question())
        return Way(whole, whole, Note("page.pick-to"))

    @cached_property
    def _route(self) -> Found | Impossible | Unknown:
        return self.finish(fields.seconds({}))

    def _path(self) -> Array:
        route = self._route if self._is_asked else None
        return route.path if isinstance(route, knight.Route) else NO_CELLS

    def saying(self) -> Saying:
        if not self._is_asked:
            return Saying("", [Note("page.pick-to" if self.ends else "page.pick-from")])
        faults, route = self.faults(), self._route
        if not faults.total:
            return Saying("good", [Note("page.legal", self.ends)])
        why_not = [Note("page.illegal", why=faults.first[0]), *faults.first[1:]]
        if isinstance(route, Impossible | Unknown):
            return Saying("bad", [*why_not, route.reason])
        path = as_cells(self._path())
        shortest = [Note("page.route", path, moves=len(path) - 1)] if len(path) > 1 else []
        return Saying("bad", [*why_not, *shortest])

    def scene(self) -> Scene:
        path = self._path()
        written: dict[Cell, Content] = {cell: moves for moves, cell in enumerate(as_cells(path))}
        written |= dict.fromkeys(self.ends[:1], KNIGHT)
        wrong = self.ends[1:] if self.faults().total else ()
        scene = scenes.empty(self.board, self.notation)
        return scene._replace(written=written, line=path, marks=self.ends, faults=wrong)

    def data(self) -> CellList:
        return CellList(self._path())

    def lit(self) -> Array:
        return as_pairs(self.moves_from(self.ends[0])) if self.ends else NO_CELLS

    def texts(self) -> Mapping[str, str]:
        names = [self.notation.cell(cell).strip("()") for cell in self.ends]
        return {control.name: name for control, name in zip(_ENDS, [*names, "", ""], strict=False)}

    def cleared(self) -> Fields:
        return self._with()

    def resized(self, rows: int, cols: int) -> Fields:
        return {"ends": fields.within(as_pairs(self.ends), rows, cols)}

    def choose(self, cell: Cell) -> Fields:
        """A third click starts a new question."""
        if self.ends == (cell,):
            return self._with()
        return self._with(cell) if self._is_asked else self._with(*self.ends, cell)

    def without(self, cell: Cell) -> Fields:
        return self._with(*(end for end in self.ends if end != cell))

    def moves(self) -> Mapping[str, Play]:
        typed = {control.name: partial(self._type, place) for place, control in enumerate(_ENDS)}
        return {**super().moves(), **typed}

    def _type(self, place: int, body: Body) -> Fields | Note:
        name = fields.text(body, "value").strip()
        if not name:
            return self._with(*self.ends[:place])
        if place > len(self.ends):
            return Note("page.pick-from")
        cell = arguments.cell_on(name, self.board)
        return self._with(*self.ends[:place], cell, *self.ends[place + 1 :])

    def _question(self) -> tuple[Cell, Cell]:
        """Its two cells, with a corner for each that it lacks."""
        corners = Cell(self.board.rows - 1, 0), Cell(0, self.board.cols - 1)
        start, goal = self.ends + corners[len(self.ends) :]
        return start, goal

    @classmethod
    def shows(cls) -> Mapping[str, Note]:
        return {name: Note(f"page.show-{name}") for name in ("move", "path")}

    def watch(self, asked: Watching) -> Result:
        if asked.show == "move":
            return knight.move(*self._question(), board=self.board, steps=True)
        return knight.path(*self._question(), board=self.board, steps=True, timeout=asked.seconds)

    def showing(self, still: Still) -> Fields:
        return self._with(*self._question())
