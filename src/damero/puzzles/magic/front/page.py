"""A magic square on the page: numbers are typed into its cells, and its margins add them up."""

import datetime
from collections.abc import Mapping, Sequence

import numpy as np

from damero import language, magic
from damero.api import fields
from damero.api.answers import Found, Impossible, Result, Unknown, cells_at_fault
from damero.api.fields import Body, Fields
from damero.api.position import Offer, Play, Position, Press, Total, Way
from damero.api.tab import Control, ControlKind, Section, Tab, side_control
from damero.core import limits
from damero.core.cell import Array, Cell, as_cells, as_pairs
from damero.core.notes import Faults, InputError, Note
from damero.draw.scene import Scene
from damero.formats.report import Grid
from damero.puzzles.magic import baizi, methods, rules
from damero.puzzles.magic.front import names, scenes
from damero.puzzles.magic.methods import siamese

_LEAST_SHOWN_ORDER = 3
_ORDER = side_control("order", "rows")
_PUZZLE = Control(ControlKind.BUTTON, "puzzle", "new-puzzle")
_BAIZI = Control(ControlKind.BUTTON, "baizi", "baizi")
_DATE = Control(ControlKind.DATE, "date", "date", preset="1999-12-20")
_DESIGN = Control(ControlKind.BUTTON, "design", "design")


class SquarePosition(Position):
    tab = Tab(
        first_side=4,
        controls=[[_ORDER, _PUZZLE]],
        sections=[Section("baizi-title", [[_BAIZI], [_DATE, _DESIGN]])],
        typing="write",
    )

    def __init__(self, body: Body) -> None:
        self.board = fields.board({"rows": body.get("rows")})
        self.order = self.board.rows
        self.grid: Array = np.zeros((self.order, self.order), np.int64)  # 0 is an empty cell
        if rows := fields.rows(body, "grid", self.order):
            if len(rows) != self.order:
                raise fields.bad_field("grid")
            self.grid[:] = rows
        self.given = fields.cells(body, "given", self.board)

    def as_fields(self) -> Fields:
        return _fields(self.grid, self.given)

    def faults(self) -> Faults:
        return rules.unfinished_faults(self.grid)

    def progress(self) -> tuple[int, int]:
        return int(np.count_nonzero(self.grid)), self.grid.size

    def scene(self) -> Scene:
        return self.picture()._replace(faults=cells_at_fault(self.faults()))

    def picture(self) -> Scene:
        scene = scenes.empty(self.order)._replace(given=self.given)
        if self.grid.all():
            return scenes.with_square(scene, self.grid, rules.normal_constant(self.order))
        return scenes.with_clues(scene, self.grid)

    def data(self) -> Grid:
        return Grid(self.grid, 0)

    def totals(self) -> Sequence[Total]:
        numbers = range(1, self.order + 1)
        titles = [Note("page.row-sum", n=n) for n in numbers]
        titles += [Note("page.col-sum", n=n) for n in numbers]
        titles += [Note("page.diagonal-sum"), Note("page.diagonal-sum")]
        lines = zip(rules.line_states(self.grid), titles, strict=True)
        return [Total(total, state, title) for (total, state), title in lines]

    def facts(self) -> Mapping[str, object]:
        sums = [{"sum": total.number, "state": total.state} for total in self.totals()]
        return {"sums": sums, "constant": rules.normal_constant(self.order)}

    def moves(self) -> Mapping[str, Play]:
        return {**super().moves(), "write": self._write, _ORDER.name: self._resize}

    def _write(self, body: Body) -> Fields:
        grid = self.grid.copy()
        grid[fields.cell(body, self.board)] = fields.number(body, "value", 0, least=0)
        return _fields(grid, self.given)

    def _resize(self, body: Body) -> Fields:
        order = fields.number(body, "value", self.order)
        return self.emptied(order, order)

    def finish(self, seconds: int) -> Found | Impossible | Unknown:
        return magic.complete(self.grid, timeout=seconds)

    def way_to(self, solution: Found) -> Way:
        square = np.asarray(solution)
        cell = min(as_cells(np.argwhere(self.grid == 0)), key=self._fewest_gaps)
        one_more = self.grid.copy()
        one_more[cell] = square[cell]
        return Way(
            solution={"grid": square.tolist()},
            step={"grid": one_more.tolist()},
            hint=Note("hint.magic", [cell], number=int(square[cell])),
        )

    def _fewest_gaps(self, cell: Cell) -> int:
        """The empty cells of its row or of its column. The fewer, the easier a hint is to see."""
        lines = self.grid[cell.row], self.grid[:, cell.col]
        return min(int(np.count_nonzero(line == 0)) for line in lines)

    @classmethod
    def shows(cls) -> Mapping[str, Note]:
        """Each method, and then the Siamese one in its other directions."""
        titles = {method.name: names.title(method, language.current()) for method in methods.TABLE}
        shows = {name: Note("show-method", method=title) for name, title in titles.items()}
        _, *other_directions = siamese.DIRECTIONS
        for direction in other_directions:
            way = Note(f"direction.{direction}")
            shows[direction] = Note("show-direction", method=titles["siamese"], direction=way)
        return shows

    def watch(self, show: str, seconds: int) -> Result:
        """At the nearest order that the method covers."""
        direction = show if show in siamese.DIRECTIONS else None
        method = names.method_called("siamese" if direction else show)
        if method is None:
            raise fields.bad_field("show")
        orders = range(_LEAST_SHOWN_ORDER, limits.PAGE_SIDE.most + 1)
        covered = [order for order in orders if method.module.covers(order)]
        nearest = min(covered, key=lambda order: abs(order - self.order))
        return magic.make(nearest, method=method.name, direction=direction, steps=True)

    def actions(self) -> Mapping[str, Press]:
        return {_PUZZLE.name: self._new_puzzle, _BAIZI.name: _monument, _DESIGN.name: _design}

    def _new_puzzle(self, body: Body) -> Offer | Impossible | Unknown:
        answer = magic.puzzle(self.order, timeout=fields.seconds(body))
        if not isinstance(answer, magic.Puzzle):
            return answer
        return Offer(_fields(answer.grid, np.argwhere(answer.grid)))


def _fields(grid: Array, given: Array) -> Fields:
    order = len(grid)
    return {"rows": order, "cols": order, "given": fields.of_cells(given), "grid": grid.tolist()}


def _monument(body: Body) -> Offer:
    position = _fields(baizi.monument().value, as_pairs(baizi.INSCRIPTION))
    return Offer(position, [Note("baizi-date"), Note("baizi-area")])


def _design(body: Body) -> Offer | Impossible | Unknown:
    """A date at the centre, as on the monument: century, year, month and day."""
    try:
        date = datetime.date.fromisoformat(str(body.get(_DATE.name)))
    except ValueError:
        raise InputError("bad-date") from None
    century, year = divmod(date.year, 100)
    parts = century, year or 100, date.month, date.day  # a normal square has no 0
    pins: dict[Cell, int] = {}
    for cell, number in zip(baizi.DATE, parts, strict=True):
        if number not in pins.values():  # nor any number twice
            pins[cell] = number
    answer = magic.complete(
        baizi.ORDER, pins=pins, seed=date.toordinal(), timeout=fields.seconds(body)
    )
    if not isinstance(answer, magic.Square):
        return answer
    key = "designed" if len(pins) == len(parts) else "designed.repeats"
    note = Note(key, date="·".join(map(str, parts)))
    return Offer(_fields(answer.square, as_pairs(list(pins))), [note])
