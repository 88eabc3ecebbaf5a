"""Sheets of exercises and single worksheets: from their options to their results."""

from collections.abc import Hashable, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from damero import locale
from damero.draw.scene import Margins, MarginText
from damero.inputs import arguments
from damero.magic import measures, results, rules, scenes
from damero.magic.number_set import KINDS, MULTIPLICATION, NORMAL, SPOT, NumberSet
from damero.magic.results import Puzzle
from damero.model import limits
from damero.model.board import Board
from damero.model.budget import Budget
from damero.model.cell import Array
from damero.model.levels import HARD
from damero.model.notes import InputError, Note, OptionError, quoted
from damero.model.outcome import Refutation
from damero.model.scale import WHOLE, Scale, each
from damero.model.steps import Step
from damero.results import Impossible, Unknown
from damero.solving.sheets import results as setting
from damero.solving.sheets.copies import Blank, Copies, Entry
from damero.solving.sheets.options import SheetOptions, squares
from damero.solving.sheets.results import BaseSheet
from damero.solving.sheets.setter import E, Setter, Slot
from damero.solving.solve import answer

if TYPE_CHECKING:
    from fractions import Fraction

    from damero.magic.teaching.exercises import SetExercise
    from damero.magic.teaching.supply import Stock

ORDERS, _PRODUCT_ORDERS = range(3, 9), range(3, 5)
_OWN_SQUARE_ATTEMPTS = 4  # after so many, a slot tries the other squares, and more clues
_SPOT_GROUP = 4  # half of each so many squares are magic


class SheetExercise(NamedTuple):
    """One exercise of a sheet. A number that is not whole is a `Fraction`.

    Attributes:
        grid: Its rows, with None in each empty cell, as `solve` takes them.
        square: The only solution.
        constant: The sum of every line; or in a multiplication square, the product.
        sum_given: Whether the pupil is told that constant.
        level: `"easy"`, `"medium"` or `"hard"`.
    """

    grid: list[list[Any]]
    square: Array
    constant: "int | Fraction"
    sum_given: bool
    level: str


class SpotExercise(NamedTuple):
    """One square of a sheet that asks "is it magic?".

    Attributes:
        grid: Its rows.
        square: The same, as an array.
        constant: The sum that most of its lines have.
        sum_given: Whether the pupil is told that sum, which is never.
        level: `"easy"`, `"medium"` or `"hard"`.
        is_magic: The answer.
    """

    grid: list[list[int]]
    square: Array
    constant: int
    sum_given: bool
    level: str
    is_magic: bool


class Sheet(BaseSheet):
    """Exercises to print. It converts to the stack of their solutions.

    Attributes:
        exercises: A `SheetExercise` for each; or for the kind `"spot"`, a `SpotExercise`.
        versions: If there are versions, each one's code and its exercises.
        key: The same pages filled in, which `damero.write` saves too.
    """

    exercises: tuple[Any, ...]


def sheet(
    orders: object,
    kind: object,
    max_sum: object,
    clues: object,
    options: SheetOptions,
    budget: Budget,
) -> Sheet | Impossible | Unknown:
    chosen = arguments.called(kind, "number-kind", KINDS)
    if chosen == MULTIPLICATION:
        boards = squares(orders, _PRODUCT_ORDERS, options, "bad-puzzle-order.product")
    else:
        boards = squares(orders, ORDERS, options, "bad-puzzle-order")
    limit = None if max_sum is None else arguments.whole(max_sum, "max-sum")
    limits.LARGEST_SUM.enforce(limit or 0)
    shown = None if clues is None else arguments.whole(clues, "clues")
    arguments.exclusive(**{"kind spot": chosen == SPOT, "clues": shown})
    arguments.exclusive(blank=options.is_blank, clues=shown)
    arguments.exclusive(**{"blank": options.is_blank, "max-sum": limit})
    setter: Setter[Any] = _Filling(chosen, limit, shown)
    if chosen == SPOT:
        setter = _Spotting(chosen, limit)
    fields: dict[str, object] = {"order": boards[0].rows} if len(set(boards)) == 1 else {}
    return setting.sheet(Sheet, setter, boards, options, budget, {**fields, "kind": chosen})


class _SquareSetter(Setter[E]):
    """A setter whose exercises are made of a stock of squares, which they take in turn."""

    method, name = "algebra", Note("sheet.name")

    def __init__(self, kind: str, limit: int | None) -> None:
        self._kind, self._limit = kind, limit
        self._stock: dict[int, list[Stock]] = {}
        self._seed = 0
        is_own = kind in (MULTIPLICATION, SPOT)
        self.title = Note(f"sheet.title.{kind}") if is_own else Note("sheet.title")

    def prepare(self, board: Board, count: int, budget: Budget) -> None:
        from damero.magic.teaching import supply

        order, kind, limit = board.rows, self._kind, self._limit
        if limit is not None and limit < (least := supply.least_limit(order, kind)):
            raise OptionError("too-few-exercises.limit", order=order, least=least, given=limit)
        self._seed = budget.seed
        rng = Random(f"{budget.seed}/squares/{order}")
        self._stock[order] = supply.squares(order, kind, limit, count, rng, budget)

    def _square(self, slot: Slot, rng: Random, budget: Budget) -> "Stock":
        """The slot's square. One that comes again is turned."""
        from damero.magic.solvers.shuffle import random_square
        from damero.magic.teaching.supply import TURNS, Stock

        stock = self._stock[slot.board.rows]
        if not stock:
            return Stock(random_square(slot.board.rows, rng, budget))
        number = slot.number
        if slot.attempt >= _OWN_SQUARE_ATTEMPTS:
            number = rng.randrange(len(TURNS) * len(stock))
        times_before, place = divmod(number, len(stock))
        units, scale = stock[place]
        return Stock(TURNS[times_before % len(TURNS)].of_grid(units), scale)


class _Filling(_SquareSetter["SetExercise"]):
    """The setter of squares to fill in."""

    def __init__(self, kind: str, limit: int | None = None, clues: int | None = None) -> None:
        super().__init__(kind, limit)
        self._clues = clues
        self._mark = locale.say("decimal-mark")
        self._label = Note("sheet.product" if kind == MULTIPLICATION else "sheet.sum")

    def prepare(self, board: Board, count: int, budget: Budget) -> None:
        from damero.magic.teaching.levels import fewest_plain_clues

        order, most = board.rows, board.rows**2 - 1
        # Only the numbers that are still unused can make up for a line.
        least = 2 if self._kind == NORMAL else max(order, fewest_plain_clues(order))
        if self._clues is not None and not least <= self._clues <= most:
            raise OptionError(
                "bad-clues", order=order, least=least, most=most, given=quoted(self._clues)
            )
        super().prepare(board, count, budget)

    def drawn(self, slot: Slot, rng: Random, budget: Budget) -> "SetExercise | None":
        from damero.magic.teaching import exercises

        square, spare = self._square(slot, rng, budget), slot.attempt // _OWN_SQUARE_ATTEMPTS
        return exercises.drawn(square, self._kind, slot.level, self._clues, spare, rng, budget)

    def identity(self, exercise: "SetExercise") -> Hashable:
        given, square, scale, _ = exercise
        clues = frozenset((cell, scale.value(square.flat[cell])) for cell in given.clues)
        return given.order, clues, None if given.constant is None else square.tobytes()

    def advice(self, slot: Slot) -> Note:
        if self._limit is not None and self._kind != NORMAL:
            return Note("loosen.limit" if self._clues is None else "loosen.both")
        return Note("loosen" if self._clues is None else "loosen.clues")

    def entry(self, exercise: "SetExercise", with_steps: bool, budget: Budget) -> Entry:
        from damero.magic.teaching import levels, products, working

        given, units, scale, level = exercise
        scale = scale._replace(mark=self._mark)
        solution, allowed = units.ravel().tolist(), levels.rules_of(level, self._kind)
        steps: Sequence[Step] = ()
        if with_steps and self._kind == MULTIPLICATION:
            steps = tuple(products.steps(given, solution, allowed))
        elif with_steps:
            steps = tuple(working.steps(given, solution, scale, budget, allowed))
        is_clue, constant = _is_clue(exercise), self._constant(units)
        in_json, is_given = each(scale.in_json, units), given.constant is not None
        fields = {
            "grid": _clues_of(in_json, is_clue),
            "square": in_json.tolist(),
            "constant": scale.in_json(constant),
            "sum_given": is_given,
            "level": level,
        }
        scene = scenes.empty(len(units)).with_clues(units, is_clue, scale)
        solved, square = scene.with_numbers(units, scale), _values(units, scale)
        blank = Blank(self._label, scale.text(constant), is_given)
        return Entry(scene, solved, square, level, fields, blank, steps)

    def _constant(self, units: Array) -> int:
        return int(units[0].prod() if self._kind == MULTIPLICATION else units[0].sum())

    def blank(self, board: Board) -> Entry:
        scene = scenes.empty(board.rows)
        return Entry(scene, scene, np.zeros((board.rows,) * 2, np.int64), blank=Blank(self._label))

    def instructions(self, entries: Sequence[Entry]) -> Sequence[Note]:
        orders = {entry.scene.rows for entry in entries}
        last = max(orders) ** 2 if len(orders) == 1 else Note("sheet.last")
        told = [Note(f"sheet.rule.{self._kind}", last=last)]
        if not all(entry.blank and entry.blank.is_given for entry in entries):
            is_product = self._kind == MULTIPLICATION
            told.append(Note("sheet.find-the-product" if is_product else "sheet.find-the-sum"))
        return told

    def result(self, exercise: "SetExercise", copies: Copies) -> SheetExercise:
        given, units, scale, level = exercise
        square, constant = _values(units, scale), scale.value(self._constant(units))
        grid = _clues_of(square, _is_clue(exercise))
        return SheetExercise(grid, square, constant, given.constant is not None, level)


def _is_clue(exercise: "SetExercise") -> Array:
    is_clue = np.zeros(exercise.square.shape, bool)
    is_clue.flat[list(exercise.exercise.clues)] = True
    return is_clue


def _clues_of(numbers: Array, is_clue: Array) -> Any:
    return np.where(is_clue, numbers.astype(object), np.array(None, object)).tolist()


def _values(units: Array, scale: Scale) -> Array:
    return scale.values(np.array(units, np.int64))


class _Spotting(_SquareSetter[SpotExercise]):
    """The setter of squares that may be magic, or near misses."""

    def drawn(self, slot: Slot, rng: Random, budget: Budget) -> SpotExercise | None:
        from damero.magic.teaching.near_misses import near_miss

        group, place = divmod(slot.number, _SPOT_GROUP)
        shuffled = Random(f"{self._seed}/spot/{group}").sample(range(_SPOT_GROUP), _SPOT_GROUP)
        is_magic = shuffled[place] % 2 == 0
        magic = np.array(self._square(slot, rng, budget).units, np.int64)
        square = magic if is_magic else near_miss(magic, slot.level, self._limit, rng)
        if square is None:
            return None
        constant = int(magic[0].sum())
        return SpotExercise(square.tolist(), square, constant, False, slot.level, is_magic)

    def identity(self, exercise: SpotExercise) -> Hashable:
        return exercise.square.tobytes()

    def advice(self, slot: Slot) -> Note:
        return Note("loosen" if self._limit is None else "loosen.limit")

    def entry(self, exercise: SpotExercise, with_steps: bool, budget: Budget) -> Entry:
        from damero.magic.teaching import working

        grid, square, constant, _, level, is_magic = exercise
        faults = rules.sum_faults(measures.line_sums(square), constant)
        assert is_magic == (faults.total == 0)
        blank = self.blank(Board(len(square)))
        scene = blank.scene.with_numbers(square)
        solved = scenes.with_square(scene, square, constant)
        if not is_magic:
            solved = solved._replace(faults=faults.first[0].cells)
        fields: Mapping[str, object] = {
            **exercise._asdict(),
            "square": grid,
            "faults": faults.first,
        }
        said = Blank(Note("sheet.magic"), Note("sheet.yes" if is_magic else "sheet.no"))
        steps = tuple(working.adding_up(square, constant)) if with_steps else ()
        return Entry(scene, solved, square, level, fields, said, steps)

    def blank(self, board: Board) -> Entry:
        """The margins are empty, and leave the pupil room for the sums."""
        order = board.rows
        margins = Margins.of_square(order, [MarginText("")] * (2 * order + 2))
        scene = scenes.empty(order)._replace(margins=margins)
        return Entry(
            scene, scene, np.zeros((order, order), np.int64), blank=Blank(Note("sheet.magic"))
        )

    def instructions(self, entries: Sequence[Entry]) -> Sequence[Note]:
        return [Note(f"sheet.rule.{SPOT}")]

    def result(self, exercise: SpotExercise, copies: Copies) -> SpotExercise:
        return exercise


def puzzle(
    order: object, clues: int | None, level: str | None, options: SheetOptions, budget: Budget
) -> Any:
    """Make one worksheet. Unlike a sheet's, it may have so few clues as to need a guess."""
    from damero.magic.teaching import worksheet
    from damero.magic.teaching.exercises import SetExercise

    (board,) = squares(arguments.whole(order, "order"), ORDERS, options, "bad-puzzle-order")
    side, setter = board.rows, _Filling(NORMAL)
    if clues is not None and clues > side * side:
        raise InputError("too-many-clues", order=side, cells=side * side)
    setting.require_room(setter, [board], options)
    conditions = []
    if level is not None:
        conditions.append(Note("condition.level", level=Note(f"level.{level}")))
    if clues is not None:
        numbers = Note("condition.numbers", numbers=results.described(NumberSet(side)))
        conditions += [Note("condition.clues", clues=clues), numbers]
    subject = Note("subject.puzzle", order=side)
    question = results.of_order(side)._replace(subject=subject, seed=budget.seed)
    question = question.saying(*conditions)

    def made() -> Puzzle | Refutation:
        found = worksheet.worksheet(side, clues, level, budget.seed, budget)
        if isinstance(found, Refutation):
            return found
        exercise = SetExercise(found.exercise, found.square, WHOLE, found.level or HARD)
        entry = setter.entry(exercise, options.with_steps, budget)._replace(level=found.level)
        copies = setting.copies_of(setter, [entry], options, budget.seed)
        of_key = question._replace(subject=Note("subject.key", order=side))
        asked = copies.asked(question, is_key=False), copies.asked(of_key, is_key=True)
        return Puzzle(*asked, found, copies.working(is_key=False), copies.working(is_key=True))

    return setting.with_key_saved(answer(question, budget, made, options.with_steps), options)
