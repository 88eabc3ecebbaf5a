"""A school exercise on the page: any numbers are typed in, and damero works out the rest."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from damero import magic
from damero.draw.scene import Scene
from damero.files.read import exercises, values
from damero.files.read.source import Source
from damero.files.report import Grid
from damero.files.write.to_text import how_read
from damero.magic import rules, scenes
from damero.magic.checking import repeat_note, wrong_sums
from damero.magic.inputs import clues
from damero.magic.page import base
from damero.magic.page.base import ORDER, SHEETS
from damero.model.cell import Cell, as_cells, as_pairs
from damero.model.notes import Faults, InputError, Note, in_a_row, quoted
from damero.model.scale import WHOLE, Scale
from damero.results import Found, Impossible, Result, Unknown, cells_at_fault
from damero.web import fields
from damero.web.fields import Body, Fields
from damero.web.position import Offer, Play, Position, Press, Saying, Still, Total, Watching, Way
from damero.web.tab import PASTE, PASTING, SHEET, Control, ControlKind, Tab, Typing

_MOST_WORKED_ORDER = 10  # above it, a hint is just a number
_MOST_PLACES = 9  # so that the unit fits a field
_HALF_TYPED = re.compile(r"\s*[-−]?(\d*[.,]|\d+/|\d+ +\d+/?)?")  # such as 3/ or 1 1
_SUM = Control(ControlKind.TEXT, "sum", "known-sum", most=2 * _MOST_PLACES)


class Amount(NamedTuple):
    """A number as it was written. Its parts are those of a field."""

    numerator: int
    denominator: int
    places: int  # after the decimal point; 0 for a whole number or a fraction

    @classmethod
    def of(cls, value: int | Fraction, is_decimal: bool) -> "Amount":
        """As a decimal, if that is asked for and can be."""
        numerator, denominator = map(int, Fraction(value).as_integer_ratio())
        if max(abs(numerator), denominator) > fields.LARGEST:
            raise InputError("too-many-digits")
        enough = (places for places in range(_MOST_PLACES + 1) if 10**places % denominator == 0)
        return cls(numerator, denominator, next(enough, 0) if is_decimal else 0)

    @classmethod
    def read(cls, text: str) -> "Amount | None":
        """None for what is no number, or not yet, as `-` and `3/` are."""
        value = values.exact(text.strip().replace("−", "-"))
        return None if value is None else cls.of(value, is_decimal="/" not in text)

    @property
    def value(self) -> Fraction:
        return Fraction(self.numerator, self.denominator)

    @property
    def for_the_solver(self) -> Fraction | Decimal:
        return Decimal(str(self)) if self.places else self.value

    def __str__(self) -> str:
        return Scale(self.denominator, self.places or None).text(self.numerator)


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


def _fields(
    order: int, written: Mapping[Cell, Amount], constant: Amount | None, found: Sequence[Cell] = ()
) -> Fields:
    return {
        "rows": order,
        "cols": order,
        "exercise": True,
        "written": [[row + 1, col + 1, *amount] for (row, col), amount in written.items()],
        "found": fields.of_cells(as_pairs([cell for cell in found if cell in written])),
        "sum": [list(constant)] if constant else [],
    }


class ExercisePosition(Position):
    mode = "exercise"
    tab = Tab(
        first_side=3,
        controls=[[ORDER, _SUM]],
        sections=[PASTING, SHEETS],
        keys_word="keys-typing",
        mode_word="exercise-mode",
        typing=Typing("write", is_any_number=True),
    )

    def __init__(self, body: Body) -> None:
        self.board = fields.board({"rows": body.get("rows")})
        self.order = self.board.rows
        self.written = {
            fields.cell({"cell": entry[:2]}, self.board): _amount(entry[2:], "written")
            for entry in fields.rows(body, "written", 5)
        }
        self.found = as_cells(fields.cells(body, "found", self.board))  # by damero
        self.clues = {cell: one for cell, one in self.written.items() if cell not in self.found}
        sums = [_amount(parts, "sum") for parts in fields.rows(body, "sum", 3)]
        self.constant = sums[0] if sums else None

    def as_fields(self) -> Fields:
        return _fields(self.order, self.written, self.constant, self.found)

    def _in_its_style(self, value: Fraction) -> Amount:
        amounts = list(self.written.values())
        if self.constant is not None:
            amounts.append(self.constant)
        return Amount.of(value, is_decimal=any(amount.places for amount in amounts))

    def _lines(self) -> list[tuple[list[Cell], Fraction, bool]]:
        """For each line: its cells that are filled, their sum, and whether it is full."""
        places = np.indices((self.order, self.order), np.int64)
        lines = []
        for line in range(2 * self.order + 2):
            rows, cols = (axis[rules.line_cells(self.order, line)].tolist() for axis in places)
            filled = [cell for cell in map(Cell, rows, cols) if cell in self.written]
            total = sum((self.written[cell].value for cell in filled), Fraction())
            lines.append((filled, total, len(filled) == self.order))
        return lines

    def _target(self) -> Fraction | None:
        """The sum that was given, or else that of most of the full lines."""
        if self.constant is not None:
            return self.constant.value
        sums = Counter(total for _, total, is_full in self._lines() if is_full)
        return max(sums, key=sums.__getitem__, default=None)

    def faults(self) -> Faults:
        return self._line_faults().plus(Faults.of(self._repeats()))

    def _repeats(self) -> list[Note]:
        """Those of a full square that is all the player's. damero's own are forced by the clues."""
        if self.found or len(self.written) < self.order**2:
            return []
        holding = defaultdict(list)
        for cell, amount in sorted(self.written.items()):
            holding[amount.value].append(cell)
        repeated = [cells for cells in holding.values() if len(cells) > 1]
        return [repeat_note(str(self.written[cells[0]]), cells, len(cells)) for cells in repeated]

    def _line_faults(self) -> Faults:
        target = self._target()
        return Faults.of(
            Note(
                "line-sum.full",
                filled,
                line=rules.line_name(self.order, line),
                n=str(self._in_its_style(total)),
                constant=str(self._in_its_style(target)),
            )
            for line, (filled, total, is_full) in enumerate(self._lines())
            if is_full and target is not None and total != target
        )

    def progress(self) -> tuple[int, int]:
        return len(self.written), self.order**2

    def scene(self) -> Scene:
        return self.picture()._replace(faults=cells_at_fault(self.faults()))

    def picture(self) -> Scene:
        written = {cell: str(amount) for cell, amount in self.written.items()}
        marks = tuple(self.clues) if self.found else ()
        return scenes.empty(self.order)._replace(written=written, marks=marks)

    def data(self) -> Grid:
        scale = WHOLE
        for amount in self.written.values():
            scale = scale.shared_with(Scale(amount.denominator, amount.places or None))
        units = np.zeros((self.order, self.order), object)
        is_filled = np.zeros(units.shape, bool)
        for cell, amount in self.written.items():
            units[cell], is_filled[cell] = int(amount.value * scale.denominator), True
        return Grid.with_gaps(units, is_filled, scale)

    def totals(self) -> Sequence[Total]:
        target, lines = self._target(), []
        for filled, total, is_full in self._lines():
            state = "open"
            if is_full:
                state = "right" if total == target else "wrong"
            lines.append((str(self._in_its_style(total)) if filled else "", state))
        return base.totals(self.order, lines)

    def saying(self) -> Saying | None:
        """Clues that force a number to come twice may not be what a teacher meant."""
        numbers = [amount.value for amount in self.written.values()]
        is_solved = len(numbers) == self.order**2 and not self.faults().total
        if is_solved and len(set(numbers)) < len(numbers):
            return Saying("good", [Note("page.solved"), Note("page.with-repeats")])
        return None

    def texts(self) -> Mapping[str, str]:
        return {_SUM.name: str(self.constant or "")}

    def cleared(self) -> Fields:
        """First what damero has found; and if there is none of that, the clues."""
        if self.found:
            return _fields(self.order, self.clues, self.constant)
        return _fields(self.order, {}, None)

    def suspects(self, blamed: Sequence[Cell]) -> Sequence[Cell]:
        return [cell for cell in self.written if cell in blamed]

    def without(self, cell: Cell) -> Fields:
        others = {other: amount for other, amount in self.written.items() if other != cell}
        return _fields(self.order, others, self.constant, self.found)

    def moves(self) -> Mapping[str, Play]:
        own = {"write": self._write, ORDER.name: self._resize, _SUM.name: self._set_sum}
        return {**super().moves(), **own}

    def _write(self, body: Body) -> Fields | Note:
        cell, text = fields.cell(body, self.board), fields.text(body, "value")
        if _HALF_TYPED.fullmatch(text):
            return self.without(cell)
        amount = _typed(text, Note("what.pin.typed", [cell]))
        if isinstance(amount, Note):
            return amount
        found = [other for other in self.found if other != cell]
        return _fields(self.order, {**self.written, cell: amount}, self.constant, found)

    def _resize(self, body: Body) -> Fields:
        order = fields.number(body, "value", self.order)
        kept = {cell: amount for cell, amount in self.clues.items() if max(cell) < order}
        return _fields(order, kept, self.constant)

    def _set_sum(self, body: Body) -> Fields | Note:
        text = fields.text(body, "value").strip()
        constant = _typed(text, Note("what.sum")) if text else None
        if isinstance(constant, Note):
            return constant
        return _fields(self.order, self.written, constant, self.found)

    def _solved(
        self, pins: Mapping[Cell, Amount], seconds: int, steps: bool
    ) -> Found | Impossible | Unknown:
        return magic.solve(
            self.order,
            pins={cell: amount.for_the_solver for cell, amount in pins.items()},
            sum=self.constant.for_the_solver if self.constant else None,
            steps=steps,
            why=True,
            timeout=seconds,
        )

    def finish(self, seconds: int) -> Found | Impossible | Unknown:
        return self._solved(self.written, seconds, steps=self.order <= _MOST_WORKED_ORDER)

    def _with_found(self, found: Mapping[Cell, Amount]) -> Fields:
        return _fields(self.order, {**self.written, **found}, self.constant, [*self.found, *found])

    def way_to(self, solution: Found) -> Way:
        """A hint is the pupil's working, as far as its next number."""
        assert isinstance(solution, magic.Solved)
        missing = {
            Cell(*cell): self._in_its_style(number)
            for cell, number in np.ndenumerate(solution.square)
            if cell not in self.written
        }
        cell, told = next(iter(missing)), []
        for step in solution.steps[1:]:
            told.append(step.note)
            if written := [cell for cell, _ in step.changes if cell in missing]:
                cell = written[0]
                break
        else:
            told = [Note("hint.magic", [cell], number=str(missing[cell]))]
        hint = in_a_row(told, [cell])
        notes = [Note("solutions.one" if solution.unique else "solutions.many")]
        return Way(self._with_found(missing), self._with_found({cell: missing[cell]}), hint, notes)

    @classmethod
    def shows(cls) -> Mapping[str, Note]:
        return {"working": Note("page.show-working")}

    def watch(self, asked: Watching) -> Result:
        return self._solved(self.clues, asked.seconds, steps=True)

    def showing(self, still: Still) -> Fields:
        read = {cell: Amount.read(str(content)) for cell, content in still.contents.items()}
        found = {cell: one for cell, one in read.items() if one and cell not in self.clues}
        return _fields(self.order, {**self.clues, **found}, self.constant, list(found))

    def actions(self) -> Mapping[str, Press]:
        return {PASTE.name: pasted, SHEET.name: base.sheet}


def pasted(body: Body) -> Offer:
    """A square of any numbers, with or without gaps."""
    source = fields.pasted(body)
    (square, stated_sum, _), notes, _ = exercises.only_exercise(source, ["grid", "square"])
    order = fields.board({"rows": len(square.grid)}).rows
    gaps, is_decimal = as_cells(square.empty), square.scale.places is not None
    written = {
        Cell(*cell): Amount.of(square.scale.value(units), is_decimal)
        for cell, units in np.ndenumerate(square.grid)
        if cell not in gaps
    }
    constant = Amount.read(stated_sum) if stated_sum else None
    faults = [] if gaps else _wrong_sums(source, order)
    return Offer(
        _fields(order, written, constant), how_read(notes), is_to_check=True, faults=faults
    )


def _wrong_sums(source: Source, order: int) -> list[Note]:
    """The faults of the sums that are written beside a square, for which the page has no place."""
    return [fault for one in clues.squares([source], order).value for fault in wrong_sums(one)]
