"""A school exercise on the page: any numbers are typed in, and damero works out the rest."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial, reduce
from typing import NamedTuple, Self

import numpy as np

from damero.draw.scene import Contents, cells_at_fault
from damero.files.read import exercises, values
from damero.files.report import Grid
from damero.files.write.to_text import how_read
from damero.magic import scenes, unfinished
from damero.magic.checking import repeat_note, wrong_sums
from damero.magic.definition import PUZZLE
from damero.magic.inputs.clues import squares
from damero.magic.page import common
from damero.magic.problem import Clues, Problem
from damero.magic.results import Solved
from damero.model.board import Board
from damero.model.budget import Budget
from damero.model.cell import Array, Cell, as_cells, as_pairs
from damero.model.notes import Faults, InputError, Note, in_a_row, quoted
from damero.model.scale import WHOLE, Scale, as_array
from damero.results import Found, Result
from damero.solving.solve import solve
from damero.web import fields
from damero.web.fields import Body, Fields
from damero.web.layout import PASTE, PASTING, SHEET, Control, ControlKind, Layout, Typing
from damero.web.position import Move, Position
from damero.web.tab import Hint, Message, NewPosition, Tab, View, titled

_MOST_WORKED_ORDER = 10  # above it, a hint is just a number
_MOST_PLACES = 9  # so that the unit fits a field
_HALF_TYPED = re.compile(r"\s*[-−]?(\d*[.,]|\d+/|\d+ +\d+/?)?")  # such as 3/ or 1 1
_SUM = Control(ControlKind.TEXT, "sum", "known-sum", most=2 * _MOST_PLACES)


class Amount(NamedTuple):
    """A number as it was written, in the three parts that a field has."""

    numerator: int
    denominator: int
    places: int  # after the decimal point; 0 for a whole number or a fraction

    @classmethod
    def of(cls, value: int | Fraction, is_decimal: bool) -> "Amount":
        """The amount of a value: a decimal if that is asked for and can be, or else a fraction."""
        numerator, denominator = map(int, Fraction(value).as_integer_ratio())
        if max(abs(numerator), denominator) > fields.LARGEST:
            raise InputError("too-many-digits")
        enough = (places for places in range(_MOST_PLACES + 1) if 10**places % denominator == 0)
        return cls(numerator, denominator, next(enough, 0) if is_decimal else 0)

    @classmethod
    def read(cls, text: str) -> "Amount | None":
        """The amount in a text, or None if that is no number, or is not one yet, as `3/` is."""
        value = values.exact(text.strip().replace("−", "-"))
        return None if value is None else cls.of(value, is_decimal="/" not in text)

    @property
    def value(self) -> Fraction:
        return Fraction(self.numerator, self.denominator)

    @property
    def scale(self) -> Scale:
        return Scale(self.denominator, self.places or None)

    def __str__(self) -> str:
        return self.scale.text(self.numerator)


def _typed(text: str, what: Note) -> Amount | Note:
    """A number that was typed, or why it is none."""
    if values.doubtful([text.strip()]):
        return Note("bad-number.thousand", given=quoted(text))
    return Amount.read(text) or Note("bad-number.exact", what=what, given=quoted(text))


def _amount(parts: Sequence[int], name: str) -> Amount:
    numerator, denominator, places = parts
    if denominator < 1:
        raise fields.bad_field(name)
    return Amount.of(Fraction(numerator, denominator), places > 0)


@dataclass(frozen=True, eq=False)
class ExercisePosition(Position):
    """A square of any numbers. Each was either typed in as a clue, or `found` by damero."""

    written: Mapping[Cell, Amount]
    constant: Amount | None = None  # the sum of a line, if that is given
    found: tuple[Cell, ...] = ()

    @classmethod
    def parse(cls, body: Body) -> Self:
        board = fields.board({"rows": body.get("rows")})
        written = {
            fields.cell({"cell": entry[:2]}, board): _amount(entry[2:], "written")
            for entry in fields.rows(body, "written", 5)
        }
        found = tuple(cell for cell in fields.cells(body, "found", board) if cell in written)
        sums = [_amount(parts, "sum") for parts in fields.rows(body, "sum", 3)]
        return cls(board, written, sums[0] if sums else None, found)

    def as_fields(self) -> Fields:
        return {
            "rows": self.board.rows,
            "cols": self.board.rows,
            "exercise": True,
            "written": [[row + 1, col + 1, *amount] for (row, col), amount in self.written.items()],
            "found": fields.of_cells(self.found),
            "sum": [list(self.constant)] if self.constant else [],
        }

    def problem(self) -> Problem:
        amounts = self.written.values()
        scale = reduce(Scale.shared_with, (amount.scale for amount in amounts), WHOLE)
        constant = None
        if self.constant:
            scale = scale.shared_with(self.constant.scale)
            constant = int(self.constant.value * scale.denominator)
        units = as_array([int(amount.value * scale.denominator) for amount in amounts])
        clues = Clues(self.board.rows, as_pairs(list(self.written)), units, scale)
        return Problem(clues, None, constant=constant)

    def progress(self) -> tuple[int, int]:
        return len(self.written), self.board.rows**2

    def styled(self, value: int | Fraction) -> Amount:
        """A value as a decimal if the exercise has any, and otherwise as a fraction."""
        amounts = [*self.written.values(), self.constant]
        return Amount.of(value, is_decimal=any(amount and amount.places for amount in amounts))

    def unsolved(self) -> Self:
        """The position with its clues alone."""
        clues = {cell: amount for cell, amount in self.written.items() if cell not in self.found}
        return replace(self, written=clues, found=())

    def with_found(self, found: Mapping[Cell, Amount]) -> Self:
        """The position with these numbers filled in by damero, where it has none."""
        new = {cell: amount for cell, amount in found.items() if cell not in self.written}
        return replace(self, written={**self.written, **new}, found=(*self.found, *new))

    def moves(self) -> Mapping[str, Move]:
        return {"write": self._write, common.ORDER.name: self._resize, _SUM.name: self._set_sum}

    def _write(self, body: Body) -> Self | Note:
        cell, text = fields.cell(body, self.board), fields.text(body, "value")
        if _HALF_TYPED.fullmatch(text):
            return self.without(cell)
        amount = _typed(text, Note("what.pin.typed", [cell]))
        if isinstance(amount, Note):
            return amount
        return replace(self.without(cell), written={**self.written, cell: amount})

    def _resize(self, body: Body) -> Self:
        board = Board(fields.number(body, "value", self.board.rows))
        kept = {cell: amount for cell, amount in self.unsolved().written.items() if cell in board}
        return replace(self, board=board, written=kept, found=())

    def _set_sum(self, body: Body) -> Self | Note:
        text = fields.text(body, "value").strip()
        constant = _typed(text, Note("what.sum")) if text else None
        return constant if isinstance(constant, Note) else replace(self, constant=constant)

    def cleared(self) -> Self:
        """The position without what damero has found, or if that is nothing, without its clues."""
        return self.unsolved() if self.found else replace(self, written={}, constant=None)

    def removable(self, cells: Sequence[Cell]) -> Sequence[Cell]:
        return [cell for cell in self.written if cell in cells]

    def without(self, cell: Cell) -> Self:
        others = {other: amount for other, amount in self.written.items() if other != cell}
        return replace(self, written=others, found=tuple(at for at in self.found if at != cell))

    def solved_by(self, solution: Array) -> Self:
        return self.with_found({Cell(*at): self.styled(n) for at, n in np.ndenumerate(solution)})

    def after_step(self, board: Board, contents: Contents, is_lesson: bool) -> Self:
        read = {cell: Amount.read(str(content)) for cell, content in contents.items()}
        return self.unsolved().with_found({cell: one for cell, one in read.items() if one})


def _text(position: ExercisePosition, scale: Scale, units: int) -> str:
    return str(position.styled(scale.value(units)))


def _repeats(position: ExercisePosition) -> list[Note]:
    """A fault for each number that is in several cells of a full square."""
    if len(position.written) < position.board.rows**2:
        return []
    holding = defaultdict(list)
    for cell, amount in sorted(position.written.items()):
        holding[amount.value].append(cell)
    repeated = [cells for cells in holding.values() if len(cells) > 1]
    return [repeat_note(str(position.written[cells[0]]), cells, len(cells)) for cells in repeated]


def _faults(position: ExercisePosition) -> Faults:
    problem = position.problem()
    found = unfinished.exercise_faults(problem, partial(_text, position, problem.clues.scale))
    # A repeat that damero has filled in is forced by the clues.
    return found if position.found else found.plus(Faults.of(_repeats(position)))


def _view(position: ExercisePosition, faults: Faults) -> View:
    order, problem = position.board.rows, position.problem()
    picture = scenes.empty(order)._replace(
        written={cell: str(amount) for cell, amount in position.written.items()},
        marks=tuple(position.unsolved().written) if position.found else (),
    )
    lines, _ = unfinished.exercise_lines(problem)
    text = partial(_text, position, problem.clues.scale)
    sums = [(text(line.total) if line.filled else "", line.state) for line in lines]
    message = None
    if not faults.total and _repeats(position):  # the teacher may not have meant them
        message = Message("good", [Note("page.solved"), Note("page.with-repeats")])
    clues = replace(position, constant=None).problem().clues  # a file's unit ignores the sum's
    return View(
        picture._replace(faults=cells_at_fault(faults)),
        Grid.with_gaps(*clues.as_grid(), clues.scale),
        picture,
        totals=common.totals(order, sums),
        message=message,
        texts={_SUM.name: str(position.constant or "")},
    )


def _hint(position: ExercisePosition, solution: Found) -> Hint:
    """Give the pupil's working, as far as its next number."""
    assert isinstance(solution, Solved)
    solved = position.solved_by(solution.square).written
    missing = [cell for cell in solved if cell not in position.written]
    cell, told = missing[0], []
    for step in solution.steps[1:]:
        told.append(step.note)
        if written := [cell for cell, _ in step.changes if cell in missing]:
            cell = written[0]
            break
    else:
        told = [Note("hint.magic", [cell], number=str(solved[cell]))]
    notes = [Note("solutions.one" if solution.unique else "solutions.many")]
    return Hint(position.with_found({cell: solved[cell]}), in_a_row(told, [cell]), (), notes)


def _watch(position: ExercisePosition, show: str, budget: Budget) -> Result:
    """Show the working from the clues alone. The page's seed must not change the solution."""
    problem = position.unsolved().problem()
    return solve(PUZZLE, problem, Budget(budget.seconds), steps=True, why=True)


def paste(shown: Position, body: Body) -> NewPosition:
    """Read a pasted square of any numbers, with or without gaps."""
    source = fields.pasted(body)
    read = exercises.only_exercise(source, ["grid", "square"])
    square, stated_sum, _, is_of_products = read.value
    if is_of_products:
        raise InputError("products")
    board = fields.board({"rows": len(square.grid)})
    gaps, is_decimal = as_cells(square.empty), square.scale.places is not None
    written = {
        Cell(*cell): Amount.of(square.scale.value(units), is_decimal)
        for cell, units in np.ndenumerate(square.grid)
        if cell not in gaps
    }
    position = ExercisePosition(board, written, Amount.read(stated_sum) if stated_sum else None)
    # The page has no place for the sums that are written beside a square, so they are checked now.
    whole = [] if gaps else squares([source], board.rows).value
    faults = [fault for one in whole for fault in wrong_sums(one)]
    return NewPosition(position, how_read(read.notes), is_answer=True, faults=faults)


TAB = Tab(
    PUZZLE,
    ExercisePosition,
    _faults,
    _view,
    Layout(
        first_side=3,
        controls=[[common.ORDER, _SUM]],
        sections=[PASTING, common.SHEETS],
        keys_word="keys-typing",
        mode_word="exercise-mode",
        typing=Typing("write", is_any_number=True),
    ),
    mode="exercise",
    buttons={PASTE.name: paste, SHEET.name: common.sheet},
    shows=titled("working"),
    watch=_watch,
    hint=_hint,
    worked_side=_MOST_WORKED_ORDER,
)
