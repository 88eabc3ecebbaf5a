"""A magic square on the page: numbers are typed into its cells, and its margins add them up."""

from collections.abc import Mapping, Sequence

import numpy as np

from damero import language, magic
from damero.api import fields
from damero.api.answers import Found, Impossible, Result, Unknown, cells_at_fault, question_of
from damero.api.fields import Body, Fields
from damero.api.position import Offer, Play, Position, Press, Total, Way
from damero.api.tab import Control, ControlKind, Section, Tab, side_control
from damero.core import limits
from damero.core.cell import Array, Cell, as_cells, as_pairs
from damero.core.notes import Faults, InputError, Note
from damero.draw.scene import Scene
from damero.formats.report import Grid
from damero.puzzles.magic import baizi, methods, unfinished
from damero.puzzles.magic.front import names, questions, scenes
from damero.puzzles.magic.methods import siamese
from damero.puzzles.magic.number_set import NumberSet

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
        self.is_filled: Array = self.grid != 0
        self.is_filled[*fields.cells(body, "zeros", self.board).T] = True
        self.held = _set_of(body, self.order)

    @property
    def constant(self) -> int:
        return self.held.total // self.order

    def as_fields(self) -> Fields:
        return _fields(self.grid, self.given, self.is_filled, self.held)

    def faults(self) -> Faults:
        return unfinished.faults(self.grid, self.is_filled, self.held)

    def progress(self) -> tuple[int, int]:
        return int(np.count_nonzero(self.is_filled)), self.grid.size

    def scene(self) -> Scene:
        return self.picture()._replace(faults=cells_at_fault(self.faults()))

    def picture(self) -> Scene:
        scene = scenes.empty(self.order)._replace(given=self.given)
        if self.is_filled.all():
            return scenes.with_square(scene, self.grid, self.constant)
        return scene.with_numbers(self.grid, is_filled=self.is_filled)

    def data(self) -> Grid:
        return Grid.with_gaps(self.grid, self.is_filled)

    def totals(self) -> Sequence[Total]:
        numbers = range(1, self.order + 1)
        titles = [Note("page.row-sum", n=n) for n in numbers]
        titles += [Note("page.col-sum", n=n) for n in numbers]
        titles += [Note("page.diagonal-sum"), Note("page.diagonal-sum")]
        lines = zip(
            unfinished.line_states(self.grid, self.is_filled, self.held), titles, strict=True
        )
        return [Total(total, state, title) for (total, state), title in lines]

    def facts(self) -> Mapping[str, object]:
        sums = [{"sum": total.number, "state": total.state} for total in self.totals()]
        return {"sums": sums, "constant": self.constant, "to_type": questions.described(self.held)}

    def moves(self) -> Mapping[str, Play]:
        return {**super().moves(), "write": self._write, _ORDER.name: self._resize}

    def _write(self, body: Body) -> Fields:
        cell = fields.cell(body, self.board)
        # What is typed is a number if the square has it. Otherwise a 0 empties the cell.
        number = fields.number(body, "value", 0, least=min(0, self.held.least))
        is_zero = body.get("value") == 0 and self.held.times(np.zeros(1, np.int64)).all()
        grid, is_filled = self.grid.copy(), self.is_filled.copy()
        grid[cell], is_filled[cell] = number, number != 0 or is_zero
        return _fields(grid, self.given, is_filled, self.held)

    def _resize(self, body: Body) -> Fields:
        order = fields.number(body, "value", self.order)
        return self.emptied(order, order)

    def finish(self, seconds: int) -> Found | Impossible | Unknown:
        pins = {cell: int(self.grid[cell]) for cell in as_cells(np.argwhere(self.is_filled))}
        numbers = self.held.decoded(self.held.codes())
        return magic.complete(self.order, pins=pins, numbers=numbers, why=True, timeout=seconds)

    def way_to(self, solution: Found) -> Way:
        square = np.asarray(solution)
        cell = min(as_cells(np.argwhere(~self.is_filled)), key=self._fewest_gaps)
        is_known = self.is_filled.copy()
        is_known[cell] = True
        return Way(
            solution=self._filled_in(square, np.ones_like(is_known)),
            step=self._filled_in(square, is_known),
            hint=Note("hint.magic", [cell], number=int(square[cell])),
        )

    def _filled_in(self, square: Array, is_known: Array) -> Fields:
        """The fields that change when these cells of the square are known."""
        changed: Fields = {"grid": np.where(is_known, square, 0).tolist()}
        if (square == 0).any():
            changed["zeros"] = fields.of_cells(np.argwhere(is_known & (square == 0)))
        return changed

    def _fewest_gaps(self, cell: Cell) -> int:
        """The empty cells of its row or of its column. The fewer, the easier a hint is to see."""
        lines = self.is_filled[cell.row], self.is_filled[:, cell.col]
        return min(int(np.count_nonzero(~line)) for line in lines)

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
        return Offer(
            _fields(answer.grid, np.argwhere(answer.grid), answer.grid != 0, NumberSet(self.order))
        )


def _set_of(body: Body, order: int) -> NumberSet:
    """The square's numbers, which are 1 to order² unless the request has others."""
    rows = fields.rows(body, "numbers", order)
    if not rows:
        return NumberSet(order)
    numbers = [number for row in rows for number in row]
    if len(rows) != order or sum(numbers) % order != 0:
        raise fields.bad_field("numbers")
    return NumberSet.of(numbers)


def _fields(grid: Array, given: Array, is_filled: Array, held: NumberSet) -> Fields:
    order = len(grid)
    numbers = held.decoded(held.codes()).reshape(order, order)
    return {
        "rows": order,
        "cols": order,
        "given": fields.of_cells(given),
        "grid": grid.tolist(),
        "zeros": fields.of_cells(np.argwhere(is_filled & (grid == 0))),
        "numbers": [] if held.is_normal else numbers.tolist(),
    }


def _of_square(square: Array, given: Sequence[Cell]) -> Fields:
    held = NumberSet.of(square.ravel().tolist())
    return _fields(square, as_pairs(given), np.ones(square.shape, bool), held)


def _monument(body: Body) -> Offer:
    position = _of_square(baizi.monument().value, baizi.INSCRIPTION)
    return Offer(position, [Note("baizi-date"), Note("baizi-area")])


def _design(body: Body) -> Offer | Impossible | Unknown:
    """A date at the centre, as on the monument."""
    date = body.get(_DATE.name)
    if not date or not isinstance(date, str):
        raise InputError("bad-date")
    answer = magic.birthday(date, order=baizi.ORDER, timeout=fields.seconds(body))
    if not isinstance(answer, magic.Birthday):
        return answer
    from damero.puzzles.magic.front import dates

    parts = dates.written(answer.square[cell] for cell in answer.date)
    notes = [Note("designed", date=parts), *question_of(answer).story]
    return Offer(_of_square(answer.square, answer.date), notes)
