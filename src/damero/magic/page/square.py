"""A magic square on the page: numbers are typed into its cells, and its margins add them up."""

from collections.abc import Mapping, Sequence
from functools import partial

import numpy as np

from damero import magic
from damero.draw.scene import NO_CELLS, Scene
from damero.files.read import typed
from damero.files.report import Grid
from damero.magic import constructions, results, scenes, unfinished
from damero.magic.constructions import baizi, siamese
from damero.magic.inputs import orders as names
from damero.magic.number_set import NumberSet
from damero.magic.page import base
from damero.magic.page.base import ORDER, SHEETS
from damero.model import limits
from damero.model.cell import Array, Cell, as_cells, as_pairs
from damero.model.notes import Faults, InputError, Note, quoted
from damero.results import Found, Impossible, Result, Unknown, cells_at_fault, question_of
from damero.web import fields
from damero.web.fields import Body, Fields
from damero.web.position import Offer, Play, Position, Press, Still, Total, Watching, Way
from damero.web.tab import PASTE, PASTING, SHEET, Control, ControlKind, Section, Tab, Typing

_LEAST_SHOWN_ORDER = 3
_TOP_ROW_ORDER = 4  # of a birthday square, as a date has four parts
_PUZZLE = Control(ControlKind.BUTTON, "puzzle", "new-puzzle")
_BAIZI = Control(ControlKind.BUTTON, "baizi", "baizi")
_DATE = Control(ControlKind.DATE, "date", "date", preset="1999-12-20")
_BIRTHDAY = Control(ControlKind.BUTTON, "birthday", "birthday")
_DESIGN = Control(ControlKind.BUTTON, "design", "design")


class SquarePosition(Position):
    tab = Tab(
        first_side=4,
        controls=[[ORDER, _PUZZLE]],
        sections=[
            Section("birthday-title", [[_DATE], [_BIRTHDAY, _DESIGN], [_BAIZI]]),
            PASTING,
            SHEETS,
        ],
        keys_word="keys-typing",
        mode_word="square-mode",
        typing=Typing("write"),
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

    def _written(self) -> dict[Cell, int]:
        return {cell: int(self.grid[cell]) for cell in as_cells(np.argwhere(self.is_filled))}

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
        lines = unfinished.line_states(self.grid, self.is_filled, self.held)
        return base.totals(self.order, lines)

    def facts(self) -> Mapping[str, object]:
        sums = [{"sum": total.number, "state": total.state} for total in self.totals()]
        return {"sums": sums, "constant": self.constant, "to_type": results.described(self.held)}

    def dead_end(self) -> Note | None:
        return unfinished.pin_fault(self.held, NO_CELLS, np.zeros(0, np.int64))

    def cleared(self) -> Fields:
        is_clue = np.zeros_like(self.is_filled)
        is_clue[*self.given.T] = True
        return self._keeping(is_clue)

    def suspects(self, blamed: Sequence[Cell]) -> Sequence[Cell]:
        clues = as_cells(self.given)
        return [
            cell for cell in dict.fromkeys(blamed) if self.is_filled[cell] and cell not in clues
        ]

    def without(self, cell: Cell) -> Fields:
        is_kept = np.ones_like(self.is_filled)
        is_kept[cell] = False
        return self._keeping(is_kept)

    def _keeping(self, is_kept: Array) -> Fields:
        return _fields(
            np.where(is_kept, self.grid, 0), self.given, is_kept & self.is_filled, self.held
        )

    def moves(self) -> Mapping[str, Play]:
        return {**super().moves(), "write": self._write, ORDER.name: self._resize}

    def _write(self, body: Body) -> Fields | Note:
        """Whatever number is typed stands in the cell, a 0 too, so that it can be faulted."""
        cell, text = fields.cell(body, self.board), fields.text(body, "value").strip()
        if text in ("", "-"):
            return self.without(cell)
        number = typed.whole(text)
        if number is None:
            return Note("bad-number.any", what=Note("what.pin.typed", [cell]), given=quoted(text))
        if abs(number) > fields.LARGEST:
            raise InputError("too-many-digits")
        grid, is_filled = self.grid.copy(), self.is_filled.copy()
        grid[cell], is_filled[cell] = number, True
        return _fields(grid, self.given, is_filled, self.held)

    def _resize(self, body: Body) -> Fields:
        """The numbers that fit stay, and so do the clues."""
        order = fields.board({"rows": body.get("value", self.order)}).rows
        if order == self.order:
            return self.as_fields()
        kept = {cell: number for cell, number in self._written().items() if max(cell) < order}
        return {**_of_numbers(order, kept), "given": fields.within(self.given, order, order)}

    def showing(self, still: Still) -> Fields:
        numbers = {cell: held for cell, held in still.contents.items() if isinstance(held, int)}
        return _of_numbers(still.board.rows, numbers)

    def finish(self, seconds: int) -> Found | Impossible | Unknown:
        pins = self._written()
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
        shows = {method.name: Note(f"page.method-{method.name}") for method in constructions.TABLE}
        _, *other_directions = siamese.DIRECTIONS
        for direction in other_directions:
            way = Note(f"direction.{direction}")
            shows[direction] = Note("show-direction", method=shows["siamese"], direction=way)
        return shows

    def watch(self, asked: Watching) -> Result:
        """At the nearest order that the method covers."""
        show = asked.show
        direction = show if show in siamese.DIRECTIONS else None
        method = names.method_called("siamese" if direction else show)
        if method is None:
            raise fields.bad_field("show")
        orders = range(_LEAST_SHOWN_ORDER, limits.PAGE_SIDE.most + 1)
        covered = [order for order in orders if method.module.covers(order)]
        nearest = min(covered, key=lambda order: abs(order - self.order))
        return magic.make(nearest, method=method.name, direction=direction, steps=True)

    def actions(self) -> Mapping[str, Press]:
        return {
            _PUZZLE.name: self._new_puzzle,
            _BAIZI.name: _monument,
            _BIRTHDAY.name: partial(_with_a_date, _TOP_ROW_ORDER),
            _DESIGN.name: partial(_with_a_date, baizi.ORDER),
            PASTE.name: _pasted,
            SHEET.name: base.sheet,
        }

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


def _of_numbers(order: int, numbers: Mapping[Cell, int]) -> Fields:
    """A square of 1 to order², with these written in it."""
    grid, is_filled = np.zeros((order, order), np.int64), np.zeros((order, order), bool)
    for cell, number in numbers.items():
        if abs(number) > fields.LARGEST:
            raise InputError("too-many-digits")
        grid[cell], is_filled[cell] = number, True
    return _fields(grid, NO_CELLS, is_filled, NumberSet(order))


def _pasted(body: Body) -> Offer:
    """It stays on this tab if its numbers are among 1 to order², and is otherwise an exercise."""
    from damero.magic import checking
    from damero.magic.page import exercise as page_exercise

    offer = page_exercise.pasted(body)
    exercise = page_exercise.ExercisePosition(offer.position)
    numbers = {cell: amount.value for cell, amount in exercise.written.items()}
    if exercise.constant or not set(numbers.values()) <= set(range(1, exercise.order**2 + 1)):
        return offer
    whole = {cell: int(number) for cell, number in numbers.items()}
    position = _of_numbers(exercise.order, whole)
    if len(gaps := np.argwhere(np.array(position["grid"], np.int64) == 0)):
        offer = offer._replace(faults=[checking.empty_cells_note(gaps)])
    return offer._replace(position=position)


def _of_square(square: Array, given: Sequence[Cell]) -> Fields:
    held = NumberSet.of(square.ravel().tolist())
    return _fields(square, as_pairs(given), np.ones(square.shape, bool), held)


def _monument(body: Body) -> Offer:
    position = _of_square(baizi.monument(), baizi.INSCRIPTION)
    return Offer(position, [Note("baizi-date"), Note("baizi-area")])


def _with_a_date(order: int, body: Body) -> Offer | Impossible | Unknown:
    """In the top row at order 4, and otherwise at the centre, as on the monument."""
    date = body.get(_DATE.name)
    if not date or not isinstance(date, str):
        raise InputError("bad-date")
    answer = magic.birthday(date, order=order, timeout=fields.seconds(body))
    if not isinstance(answer, magic.Birthday):
        return answer
    from damero.magic.inputs import dates

    parts = dates.written(answer.square[cell] for cell in answer.date)
    key = "designed" if order == baizi.ORDER else "designed.top-row"
    notes = [Note(key, date=parts, constant=int(answer.constant)), *question_of(answer).story]
    return Offer(_of_square(answer.square, answer.date), notes)
