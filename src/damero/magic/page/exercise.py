"""A school exercise on the page: any numbers are typed in, and damero works out the rest.

Each number is a *clue* of the exercise, the player's *own* answer, or one that damero has *found*.
What is typed is a clue until the clues leave nothing open, and an answer from then on.
"""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Self

import numpy as np

from damero.draw.scene import Contents, cells_at_fault
from damero.files.read import exercises
from damero.files.report import Grid
from damero.files.write.to_text import how_read
from damero.magic import scenes, unfinished
from damero.magic.any_numbers import algebra
from damero.magic.any_numbers.algebra import Exercise, Family
from damero.magic.checking import repeat_note, wrong_sums
from damero.magic.definition import PUZZLE
from damero.magic.inputs.clues import squares
from damero.magic.page import amounts, common
from damero.magic.page.amounts import Amount, Style
from damero.magic.page.common import TypedPosition
from damero.magic.problem import Clues, Problem
from damero.magic.results import Solved
from damero.magic.teaching import levels, working
from damero.model.board import Board
from damero.model.budget import Budget, OutOfTime
from damero.model.cell import Array, Cell, as_cells, as_pairs
from damero.model.notes import Faults, InputError, Note
from damero.model.scale import Scale, as_array
from damero.results import Found, Result
from damero.solving.solve import solve
from damero.web import fields, sheets
from damero.web.fields import Body, Fields
from damero.web.layout import PASTE, PASTING, Control, ControlKind, Layout, Typing
from damero.web.position import Move, Position
from damero.web.tab import Hint, Message, NewPosition, Tab, View, titled

_MOST_WORKED_ORDER = 10  # above it, a hint is just a number
_WORKING_SECONDS = 2
_SUM = Control(ControlKind.TEXT, "sum", "known-sum")
_ANSWERING = Control(ControlKind.TICK, "answering", "answering", field="answering")


@dataclass(frozen=True, eq=False)
class ExercisePosition(TypedPosition):
    """A square of any numbers."""

    written: Mapping[Cell, Amount]
    constant: Amount | str | None = None  # the sum of a line if that is given, or its draft
    own: tuple[Cell, ...] = ()
    found: tuple[Cell, ...] = ()
    is_answering: bool = False  # a number in an empty cell will be the player's own
    style: Style = amounts.PLAIN

    @classmethod
    def parse(cls, body: Body) -> Self:
        board = fields.board({"rows": body.get("rows")})
        written = {
            fields.cell({"cell": entry[:2]}, board): Amount.of_field(entry[2:], "written")
            for entry in fields.rows(body, "written", 5)
        }
        sums: list[Amount | str] = [*fields.texts(body, "typed_sum")]
        sums += [Amount.of_field(parts, "sum") for parts in fields.rows(body, "sum", 3)]
        return cls(
            board,
            written,
            sums[0] if sums else None,
            fields.cells(body, "own", board),
            tuple(cell for cell in fields.cells(body, "found", board) if cell in written),
            body.get("answering") is True,
            Style(body.get("commas") is True, body.get("mixed") is True),
        ).with_drafts_of(body)

    def as_fields(self) -> Fields:
        constant = self.constant
        return {
            "rows": self.board.rows,
            "cols": self.board.rows,
            "exercise": True,
            "written": [[row + 1, col + 1, *amount] for (row, col), amount in self.written.items()],
            "found": fields.of_cells(self.found),
            "sum": [list(constant)] if isinstance(constant, Amount) else [],
            "own": fields.of_cells(self.own),
            "answering": self.is_answering,
            "commas": self.style.has_commas,
            "mixed": self.style.is_mixed,
            "typed_sum": fields.of_texts([constant] if isinstance(constant, str) else []),
            **self.drafts_as_fields(),
        }

    @property
    def clues(self) -> dict[Cell, Amount]:
        answers = {*self.own, *self.found}
        return {cell: amount for cell, amount in self.written.items() if cell not in answers}

    @cached_property
    def scale(self) -> Scale:
        given = [self.constant] if isinstance(self.constant, Amount) else []
        return amounts.scale_of([*self.written.values(), *given], self.style)

    def units(self, amount: Amount) -> int:
        return int(amount.value * self.scale.denominator)

    def problem(self) -> Problem:
        units = as_array(list(map(self.units, self.written.values())))
        clues = Clues(self.board.rows, as_pairs(list(self.written)), units, self.scale)
        return Problem(clues, None, constant=self.exercise().constant)

    def exercise(self) -> Exercise:
        """The clues and the sum alone, in the units of all the numbers."""
        order, constant = self.board.rows, self.constant
        clues = {row * order + col: self.units(one) for (row, col), one in self.clues.items()}
        return Exercise(
            order, clues, self.units(constant) if isinstance(constant, Amount) else None
        )

    @cached_property
    def is_set(self) -> bool:
        """Whether the clues leave nothing open: they have one solution, or none."""
        if len(self.clues) < levels.fewest_plain_clues(self.board.rows):
            return False  # the lines are too few to fix the rest
        family = algebra.solutions(self.exercise())
        return not (isinstance(family, Family) and family.free)

    def progress(self) -> tuple[int, int]:
        return len(self.written), self.board.rows**2

    def marks(self) -> Mapping[Cell, Fraction]:
        clues = self.clues
        return {cell: amount.value for cell, amount in self.written.items() if cell not in clues}

    def unreadable(self) -> Sequence[Note]:
        read = [
            amounts.typed(text, Note("what.pin.typed", [at])) for at, text in self.drafts.items()
        ]
        if isinstance(self.constant, str):
            read.append(amounts.typed(self.constant, Note("what.sum")))
        return [fault for fault in read if isinstance(fault, Note)]

    def unsolved(self) -> Self:
        """The position without what damero has found."""
        kept = {cell: amount for cell, amount in self.written.items() if cell not in self.found}
        return replace(self, written=kept, found=())

    def with_found(self, found: Mapping[Cell, Amount]) -> Self:
        """The position with these numbers filled in by damero, where it has none."""
        new = {cell: amount for cell, amount in found.items() if cell not in self.written}
        return replace(self, written={**self.written, **new}, found=(*self.found, *new))

    def moves(self) -> Mapping[str, Move]:
        return {
            "write": self._write,
            common.ORDER.name: self._resize,
            _SUM.name: self._set_sum,
            _ANSWERING.name: lambda body: replace(self, is_answering=body.get("value") is True),
        }

    def _write(self, body: Body) -> Self:
        cell, text = fields.cell(body, self.board), common.typed_text(body)
        is_empty = cell not in self.written and cell not in self.drafts
        is_answer = self.is_answering if is_empty else cell in (*self.own, *self.found)
        after = self.without(cell)
        if text:
            amount = amounts.typed(text, Note("what.pin.typed", [cell]))
            if isinstance(amount, Note):
                after = replace(after, drafts={**after.drafts, cell: text})
            else:
                written = {**after.written, cell: amount}
                after = replace(after, written=written, style=self.style.after(text))
            after = replace(after, own=(*after.own, cell) if is_answer else after.own)
        if not is_answer:
            return self._reset(after)
        # damero's numbers finished the square as it was, so they go if it changes.
        return after.unsolved() if _is_solved(self) else after

    def _set_sum(self, body: Body) -> Self:
        text = common.typed_text(body)
        amount = amounts.typed(text, Note("what.sum"))
        if isinstance(amount, Note):
            return self._reset(replace(self, constant=text or None))
        return self._reset(replace(self, constant=amount, style=self.style.after(text)))

    def _resize(self, body: Body) -> Self:
        board = fields.board({"rows": body.get("value", self.board.rows)})
        kept = {cell: amount for cell, amount in self.written.items() if cell in board}
        own = tuple(cell for cell in self.own if cell in kept)
        return self._reset(replace(self, board=board, written=kept, own=own, drafts={}))

    def _reset(self, changed: Self) -> Self:
        """A position whose clues have just changed, so that damero's numbers no longer hold."""
        after = changed.unsolved()
        return after if after.is_set == self.is_set else replace(after, is_answering=after.is_set)

    def bare(self) -> Self:
        drafts = {cell: text for cell, text in self.drafts.items() if cell not in self.own}
        return replace(self, written=self.clues, own=(), found=(), drafts=drafts)

    def cleared(self) -> Self:
        """The position with its clues alone; or if it has no more than those, an empty square."""
        return self.bare() if self.own or self.found else type(self)(self.board, {})

    def removable(self, cells: Sequence[Cell]) -> Sequence[Cell]:
        return [cell for cell in (*self.clues, *self.marks()) if cell in cells]

    def without(self, cell: Cell) -> Self:
        return replace(
            self,
            written={other: amount for other, amount in self.written.items() if other != cell},
            own=tuple(other for other in self.own if other != cell),
            found=tuple(other for other in self.found if other != cell),
            drafts=self.drafts_but(cell),
        )

    def solved_by(self, solution: Array) -> Self:
        numbers = {Cell(*at): Amount.of(number) for at, number in np.ndenumerate(solution)}
        # A solution may need a finer unit than the clues, as halves are finer than whole numbers.
        unit = math.lcm(self.scale.denominator, *(one.denominator for one in numbers.values()))
        scale = self.scale.finer(unit // self.scale.denominator)
        units = {cell: int(one.value * scale.denominator) for cell, one in numbers.items()}
        return self.with_found({cell: amounts.in_scale(units[cell], scale) for cell in numbers})

    def after_step(self, board: Board, contents: Contents, is_lesson: bool) -> Self:
        read = {cell: Amount.read(str(content)) for cell, content in contents.items()}
        return self.unsolved().with_found({cell: one for cell, one in read.items() if one})


def _with_its_sum(position: ExercisePosition) -> Problem:
    """The problem with the sum that its clues fix, so that a wrong answer cannot set another."""
    problem = position.problem()
    family = algebra.solutions(position.exercise()) if position.own and position.is_set else None
    if not isinstance(family, Family) or family.constant.number % family.finer:
        return problem
    return replace(problem, constant=family.constant.number // family.finer)


def _repeats(position: ExercisePosition) -> list[Note]:
    """A fault for each number that is in several cells of a full square."""
    if len(position.written) < position.board.rows**2:
        return []
    holding = defaultdict(list)
    for cell, amount in sorted(position.written.items()):
        holding[amount.value].append(cell)
    return [
        repeat_note(position.written[cells[0]].text(position.style), cells, len(cells))
        for cells in holding.values()
        if len(cells) > 1
    ]


def _faults(position: ExercisePosition) -> Faults:
    found = unfinished.exercise_faults(_with_its_sum(position), position.scale.text)
    is_forced = position.found or (position.own and position.is_set)  # any repeat, by the clues
    return found if is_forced else found.plus(Faults.of(_repeats(position)))


def _is_solved(position: ExercisePosition) -> bool:
    done, total = position.progress()
    return done == total and not _faults(position).total


def _doubt(position: ExercisePosition) -> Note | None:
    """That the sum may be what is wrong, if the numbers agree with one another without it."""
    numbers = replace(position, constant=None, own=(), found=())
    is_sound = position.constant and isinstance(algebra.solutions(numbers.exercise()), Family)
    return Note("page.or-the-sum") if is_sound else None


def _working(position: ExercisePosition) -> list[Note]:
    """The steps from the clues to the numbers of a solved square, unless they take too long."""
    if position.board.rows <= _MOST_WORKED_ORDER:
        square = [position.units(amount) for _, amount in sorted(position.written.items())]
        budget = Budget(_WORKING_SECONDS)
        with suppress(OutOfTime):
            _, *steps = working.steps(position.exercise(), square, position.scale, budget)
            return [step.note for step in steps]
    return []


def _verdict(position: ExercisePosition) -> Message:
    """What to say of a solved square: whether its clues allow others, and whether it repeats."""
    notes = [Note("page.solved")]
    if position.marks():
        notes.append(Note("solutions.one" if position.is_set else "solutions.many"))
    if _repeats(position):  # the teacher may not have meant them
        notes.append(Note("page.with-repeats"))
    return Message("good", notes)


def _view(position: ExercisePosition, faults: Faults) -> View:
    order, style, constant = position.board.rows, position.style, position.constant
    texts = {cell: amount.text(style) for cell, amount in position.written.items()}
    picture = scenes.empty(order)._replace(written=texts, given=as_pairs(list(position.clues)))
    lines, _ = unfinished.exercise_lines(_with_its_sum(position))
    sums = [(position.scale.text(line.total) if line.filled else "", line.state) for line in lines]
    is_solved = len(texts) == order**2 and not faults.total
    asked = Note("page.goal-answers") if position.is_answering else None
    clues = replace(position, constant=None).problem().clues  # a file's unit ignores the sum's
    return View(
        picture._replace(written={**texts, **position.drafts}, faults=cells_at_fault(faults)),
        Grid.with_gaps(*clues.as_grid(), clues.scale),
        picture,
        totals=common.totals(order, sums),
        message=_verdict(position) if is_solved else position.while_typing(),
        texts={_SUM.name: constant.text(style) if isinstance(constant, Amount) else constant or ""},
        unreadable=[_SUM.name] if isinstance(constant, str) else [],
        layers={"found": position.found, "unreadable": list(position.drafts)},
        goal=Note("page.goal-worked") if is_solved else asked,
        working=_working(position) if is_solved else (),
    )


def _hint(position: ExercisePosition, solution: Found) -> Hint:
    """Give the pupil's working, as far as its next number."""
    assert isinstance(solution, Solved)
    solved = position.solved_by(solution.square).written
    if worked := common.next_number(solution.steps[1:]):
        cell, note, cause = worked
        return Hint(position.with_found({cell: solved[cell]}), note, cause=cause)
    cell = next(cell for cell in solved if cell not in position.written)
    note = Note("hint.magic", [cell], number=solved[cell].text(position.style))
    return Hint(position.with_found({cell: solved[cell]}), note, [Note("page.by-algebra")])


def _watch(position: ExercisePosition, show: str, budget: Budget) -> Result:
    """Show the working from the clues alone. The page's seed must not change the solution."""
    return solve(PUZZLE, position.bare().problem(), Budget(budget.seconds), steps=True, why=True)


def paste(shown: Position, body: Body) -> NewPosition:
    """Read a pasted square of any numbers, with or without gaps."""
    source = fields.pasted(body)
    read = exercises.only_exercise(source, ["grid", "square"])
    square, stated_sum, _, is_of_products = read.value
    if is_of_products:
        raise InputError("products")
    board, gaps, scale = (
        fields.board({"rows": len(square.grid)}),
        as_cells(square.empty),
        square.scale,
    )
    written = {
        Cell(*cell): amounts.in_scale(units, scale)
        for cell, units in np.ndenumerate(square.grid)
        if cell not in gaps
    }
    constant = Amount.read(stated_sum.strip()) if stated_sum else None
    style = Style(scale.mark == ",", scale.style.is_mixed)
    position = ExercisePosition(board, written, constant, style=style)
    # The page has no place for the sums that are written beside a square, so they are checked now.
    whole = [] if gaps else squares([source], board.rows).value
    faults = [fault for one in whole for fault in wrong_sums(one)]
    position = replace(position, is_answering=bool(gaps) and position.is_set)
    return NewPosition(position, how_read(read.notes), is_answer=True, faults=faults)


TAB = Tab(
    PUZZLE,
    ExercisePosition,
    _faults,
    _view,
    Layout(
        first_side=3,
        controls=[[common.ORDER, _SUM], [_ANSWERING]],
        sections=[PASTING, common.SHEETS],
        keys_word="keys-typing",
        mode_word="exercise-mode",
        typing=Typing("write", is_any_number=True, has_own_clues=True),
    ),
    mode="exercise",
    buttons={PASTE.name: paste, sheets.SHEET.name: common.sheet},
    shows=titled("working"),
    watch=_watch,
    hint=_hint,
    doubt=_doubt,
    worked_side=_MOST_WORKED_ORDER,
)
