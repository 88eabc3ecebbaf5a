"""A free magic square on the page: numbers are typed in, and its margins add them up."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Self

import numpy as np

from damero import magic
from damero.draw.scene import Contents, cells_at_fault
from damero.files.read import typed
from damero.files.report import Grid
from damero.magic import checking, constructions, results, scenes, unfinished
from damero.magic.any_numbers.algebra import Exercise
from damero.magic.constructions import baizi, siamese
from damero.magic.constructions.make import Maker
from damero.magic.definition import PUZZLE
from damero.magic.inputs import dates
from damero.magic.number_set import NumberSet
from damero.magic.page import common, exercise
from damero.magic.page.common import TypedPosition
from damero.magic.problem import Clues, Problem
from damero.magic.teaching import working
from damero.magic.teaching.deductions import Rule
from damero.model import limits
from damero.model.board import Board
from damero.model.budget import Budget
from damero.model.cell import NO_CELLS, Array, Cell, as_cells, as_pairs
from damero.model.notes import Faults, InputError, Note, quoted
from damero.results import Found, Result, question_of
from damero.solving.solve import solve
from damero.web import fields, sheets
from damero.web.fields import Body, Fields
from damero.web.layout import PASTE, PASTING, Control, ControlKind, Layout, Section, Typing
from damero.web.position import Move
from damero.web.tab import ButtonResult, Hint, NewPosition, Tab, View

_LEAST_SHOWN_ORDER = 3
_MONTHS = 12
_TOP_ROW_ORDER = 4  # the order of a birthday square, as a date has four parts
_BAIZI = Control(ControlKind.BUTTON, "baizi", "baizi")
_DATE = Control(ControlKind.DATE, "date", "date", preset="1999-12-20")
_BIRTHDAY = Control(ControlKind.BUTTON, "birthday", "birthday")
_DESIGN = Control(ControlKind.BUTTON, "design", "design")


@dataclass(frozen=True, eq=False)
class SquarePosition(TypedPosition):
    """A square that must hold a known set of numbers, and those that are written in it."""

    numbers: NumberSet
    written: Mapping[Cell, int]
    given: tuple[Cell, ...] = ()  # the cells of the clues
    born: int = 0  # the date of a birthday square, as in 19991220

    @classmethod
    def normal(cls, order: int, written: Mapping[Cell, int], given: Sequence[Cell] = ()) -> Self:
        """A square that must hold 1 to order²."""
        return cls(Board(order), NumberSet(order), written, tuple(given))

    @classmethod
    def parse(cls, body: Body) -> Self:
        board = fields.board({"rows": body.get("rows")})
        rows = fields.rows(body, "grid", board.rows)
        if len(rows) not in (0, board.rows):
            raise fields.bad_field("grid")
        given = fields.cells(body, "given", board)
        written = dict.fromkeys(fields.cells(body, "zeros", board), 0) | without_zeros(rows)
        born = fields.number(body, "born", 0, least=0)
        return cls(board, _set_of(body, board.rows), written, given, born).with_drafts_of(body)

    def as_fields(self) -> Fields:
        order, held = self.board.rows, self.numbers
        grid = [[0] * order for _ in range(order)]
        for (row, col), number in self.written.items():
            grid[row][col] = number
        zeros = sorted(cell for cell, number in self.written.items() if number == 0)
        numbers = held.decoded(held.codes()).reshape(order, order)
        return {
            "rows": order,
            "cols": order,
            "given": fields.of_cells(self.given),
            "grid": grid,
            "zeros": fields.of_cells(zeros),
            "numbers": [] if held.is_normal else numbers.tolist(),
            "born": self.born,
            **self.drafts_as_fields(),
        }

    def problem(self) -> Problem:
        cells = sorted(self.written)
        numbers = np.array([self.written[cell] for cell in cells], np.int64)
        return Problem(Clues(self.board.rows, as_pairs(cells), numbers), self.numbers)

    def progress(self) -> tuple[int, int]:
        return len(self.written), self.board.rows**2

    def marks(self) -> Mapping[Cell, int]:
        own = {cell: number for cell, number in self.written.items() if cell not in self.given}
        return own if self.given else {}

    def unreadable(self) -> Sequence[Note]:
        read = (_read(text, cell) for cell, text in self.drafts.items())
        return [fault for fault in read if isinstance(fault, Note)]

    def moves(self) -> Mapping[str, Move]:
        return {"write": self.write, common.ORDER.name: self._resize}

    def write(self, body: Body) -> Self | Note:
        """Write whatever number is typed, a 0 too, so that it can be faulted."""
        cell, text = fields.cell(body, self.board), common.typed_text(body)
        if cell in self.given:
            return Note("page.fixed", [cell])
        emptied = self.without(cell)
        if not text:
            return emptied
        number = _read(text, cell)
        if isinstance(number, Note):
            return replace(emptied, drafts={**emptied.drafts, cell: text})
        return replace(emptied, written={**emptied.written, cell: number})

    def _resize(self, body: Body) -> Self:
        """Change the order. The player's numbers stay if they fit, but any clues go."""
        board = fields.board({"rows": body.get("value", self.board.rows)})
        if board == self.board:
            return self
        own = self.written.keys() - self.given
        return self.normal(board.rows, {cell: self.written[cell] for cell in own if cell in board})

    def bare(self) -> Self:
        clues = {cell: self.written[cell] for cell in self.given if cell in self.written}
        return replace(self, written=clues, drafts={})

    def cleared(self) -> Self:
        """The position with its clues alone; or if it has no more than those, an empty square."""
        is_played = self.drafts or self.written.keys() - self.given
        return self.bare() if is_played else self.normal(self.board.rows, {})

    def removable(self, cells: Sequence[Cell]) -> Sequence[Cell]:
        own = self.written.keys() - self.given
        return [cell for cell in dict.fromkeys(cells) if cell in own]

    def without(self, cell: Cell) -> Self:
        others = {other: number for other, number in self.written.items() if other != cell}
        return replace(self, written=others, drafts=self.drafts_but(cell))

    def solved_by(self, solution: Array) -> Self:
        return replace(self, written={Cell(*at): int(n) for at, n in np.ndenumerate(solution)})

    def after_step(self, board: Board, contents: Contents, is_lesson: bool) -> Self:
        written = {cell: held for cell, held in contents.items() if isinstance(held, int)}
        return self.normal(max(board.rows, board.cols), written)


def _read(text: str, cell: Cell) -> int | Note:
    """The whole number that was typed, or why it is none."""
    number = typed.whole(text)
    if number is None:
        return Note("bad-number.any", what=Note("what.pin.typed", [cell]), given=quoted(text))
    return number if abs(number) <= fields.LARGEST else Note("too-many-digits")


def without_zeros(rows: Sequence[Sequence[int]]) -> dict[Cell, int]:
    """The numbers of a grid in which 0 is an empty cell."""
    return {Cell(row, col): n for row, line in enumerate(rows) for col, n in enumerate(line) if n}


def _set_of(body: Body, order: int) -> NumberSet:
    """The square's numbers, which are 1 to order² unless the request has others."""
    rows = fields.rows(body, "numbers", order)
    if not rows:
        return NumberSet(order)
    numbers = [number for row in rows for number in row]
    if len(rows) != order or sum(numbers) % order != 0:
        raise fields.bad_field("numbers")
    return NumberSet.of(numbers)


def faults_of(position: SquarePosition) -> Faults:
    return unfinished.faults(*position.problem().clues.as_grid(), position.numbers)


def view_of(position: SquarePosition, faults: Faults) -> View:
    order, held = position.board.rows, position.numbers
    grid, is_filled = position.problem().clues.as_grid()
    constant = held.total // order
    picture = scenes.empty(order)._replace(given=as_pairs(position.given))
    if is_filled.all():
        picture = scenes.with_square(picture, grid, constant)
    else:
        picture = picture.with_numbers(grid, is_filled=is_filled)
    lines = unfinished.line_states(grid, is_filled, held)
    sums = [{"sum": total, "state": state} for total, state in lines]
    date = _date_of(position)
    return View(
        picture._replace(faults=cells_at_fault(faults), written=position.drafts),
        Grid.with_gaps(grid, is_filled),
        picture,
        totals=common.totals(order, lines),
        dead_end=unfinished.pin_fault(held, NO_CELLS, np.zeros(0, np.int64)),
        message=position.while_typing(),
        layers={"unreadable": list(position.drafts)},
        goal=date and Note("page.goal-birthday", date=date, constant=constant),
        title=date and Note("page.birthday-square", date=date),
        facts={"sums": sums, "constant": constant, "to_type": results.described(held)},
    )


def _date_of(position: SquarePosition) -> Note | None:
    """A birthday square's date, in words."""
    year, month, day = position.born // 10_000, position.born // 100 % 100, position.born % 100
    if not 1 <= month <= _MONTHS:
        return None
    name = Note("page.months").message.split()[month - 1]
    return Note("page.long-date", day=day, month=name, year=str(year))


def hint(position: SquarePosition, solution: Found) -> Hint:
    """The number that a pupil would work out next; or else one where a line has few gaps."""
    order, held, square = position.board.rows, position.numbers, np.asarray(solution)

    def with_number(cell: Cell) -> SquarePosition:
        return replace(position, written={**position.written, cell: int(square[cell])})

    known = {row * order + col: number for (row, col), number in position.written.items()}
    tries_numbers = held.is_normal and order in common.ORDERS
    allowed = (*working.ANY_NUMBERS, Rule.UNUSED) if tries_numbers else working.ANY_NUMBERS
    steps = working.steps_by_rule(Exercise(order, known, held.total // order), allowed)
    if worked := common.next_number(steps):
        cell, note, cause = worked
        return Hint(with_number(cell), note, cause=cause)
    _, is_filled = position.problem().clues.as_grid()
    in_row, in_col = (~is_filled).sum(axis=1), (~is_filled).sum(axis=0)
    gaps = as_cells(np.argwhere(~is_filled))
    cell = min(gaps, key=lambda gap: min(in_row[gap.row], in_col[gap.col]))
    note = Note("hint.magic", [cell], number=int(square[cell]))
    return Hint(with_number(cell), note, [Note("page.no-line-yet"), Note("page.searched")])


def _shows() -> dict[str, Note]:
    """The title of each construction, and then of the Siamese one in its other directions."""
    shows = {method.name: Note(f"page.method-{method.name}") for method in constructions.TABLE}
    _, *other_directions = siamese.DIRECTIONS
    for direction in other_directions:
        way = Note(f"direction.{direction}")
        shows[direction] = Note("show-direction", method=shows["siamese"], direction=way)
    return shows


def _watch(position: SquarePosition, show: str, budget: Budget) -> Result:
    """Run a construction at the nearest order that it covers."""
    direction = (show,) if show in siamese.DIRECTIONS else ()
    method = constructions.named("siamese" if direction else show)
    assert method is not None
    orders = filter(method.module.covers, range(_LEAST_SHOWN_ORDER, limits.PAGE_SIDE.most + 1))
    nearest = min(orders, key=lambda order: abs(order - position.board.rows))
    problem = SquarePosition.normal(nearest, {}).problem()
    return solve(PUZZLE, problem, budget, steps=True, solver=Maker(method, direction))


def _paste(position: SquarePosition, body: Body) -> NewPosition:
    """A pasted square stays on this tab if its numbers are among 1 to order²."""
    new = exercise.paste(position, body)
    pasted = new.position
    assert isinstance(pasted, exercise.ExercisePosition)
    order = pasted.board.rows
    numbers = {cell: amount.value for cell, amount in pasted.written.items()}
    if pasted.constant or not set(numbers.values()) <= set(range(1, order**2 + 1)):
        return new
    square = SquarePosition.normal(order, {cell: int(number) for cell, number in numbers.items()})
    gaps = as_pairs([cell for cell in np.ndindex(order, order) if cell not in numbers])
    faults = [checking.empty_cells_note(gaps)] if len(gaps) else new.faults
    return new._replace(position=square, faults=faults)


def _finished(square: Array, given: Sequence[Cell]) -> SquarePosition:
    """The position of a full square, whose own numbers are the ones to hold."""
    numbers = NumberSet.of(square.ravel().tolist())
    return SquarePosition(Board(len(square)), numbers, {}, tuple(given)).solved_by(square)


def _monument(_: SquarePosition, body: Body) -> NewPosition:
    position = _finished(baizi.monument(), baizi.INSCRIPTION)
    return NewPosition(position, [Note("baizi-date"), Note("baizi-area")])


def _with_a_date(order: int, _: SquarePosition, body: Body) -> ButtonResult:
    """A square with the date in its top row at order 4, and otherwise at its centre."""
    date = body.get(_DATE.name)
    if not date or not isinstance(date, str):
        raise InputError("bad-date")
    made = magic.birthday(date, order=order, timeout=fields.seconds(body))
    if not isinstance(made, magic.Birthday):
        return made
    parts = dates.written(made.square[cell] for cell in made.date)
    key = "designed" if order == baizi.ORDER else "designed.top-row"
    notes = [Note(key, date=parts, constant=int(made.constant)), *question_of(made).story]
    born = int(dates.read(date).date.isoformat().replace("-", ""))
    return NewPosition(replace(_finished(made.square, made.date), born=born), notes)


TAB = Tab(
    PUZZLE,
    SquarePosition,
    faults_of,
    view_of,
    Layout(
        first_side=4,
        controls=[[common.ORDER]],
        sections=[
            Section("birthday-title", [[_DATE], [_BIRTHDAY, _DESIGN], [_BAIZI]]),
            PASTING,
            common.SHEETS,
        ],
        keys_word="keys-typing",
        mode_word="square-mode",
        typing=Typing("write"),
    ),
    buttons={
        _BAIZI.name: _monument,
        _BIRTHDAY.name: partial(_with_a_date, _TOP_ROW_ORDER),
        _DESIGN.name: partial(_with_a_date, baizi.ORDER),
        PASTE.name: _paste,
        sheets.SHEET.name: common.sheet,
    },
    shows=_shows(),
    watch=_watch,
    hint=hint,
)
