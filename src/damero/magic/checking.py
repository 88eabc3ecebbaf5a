"""The verdict on a square that was handed in, which may be of any exact numbers, or unfinished.

The rules see whole numbers: the square's own, in units of its scale.
"""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from functools import cache, partial
from typing import Any, NamedTuple

import numpy as np

from damero.draw.scene import cells_at_fault
from damero.files.read import values
from damero.files.read.blocks import WrittenSum
from damero.files.read.values import Numbers
from damero.files.read.written_sums import WrittenSquare
from damero.inputs import handed_in
from damero.magic import (
    files,
    geometry,
    measures,
    multiplication,
    properties,
    results,
    rules,
    scenes,
)
from damero.magic.any_numbers import algebra
from damero.magic.definition import PUZZLE, identity_of
from damero.magic.inputs import clues, problems
from damero.magic.inputs.clues import Unfinished
from damero.magic.number_set import NumberSet
from damero.magic.problem import Clues, Problem
from damero.model import limits
from damero.model.budget import Budget
from damero.model.cell import Array, Cell, among, as_cells
from damero.model.notes import LISTED_FAULTS, Faults, InputError, Note, abridged, quoted
from damero.model.outcome import Solution
from damero.model.scale import Scale
from damero.results import Question, Verdict
from damero.solving.checking import Completeness, Judged, judge_all, verdict

_NAMED_CELLS = 12  # in a sentence
_GUESSED_ORDER = 10  # up to here, a square that fails is tried as one of products
_NAMED_REPEATS = 5  # where they are no faults
_FLOAT_PLACES = 12  # a sum that a program added up in floats is right to so many


class Options(NamedTuple):
    """What `check` was told that a square must be, beside magic."""

    order: int | None = None
    required: tuple[str, ...] = ()
    worksheet: Any = None  # as callers give one
    allows_repeats: bool = False
    multiplies: bool = False  # it is the products of its lines that must agree


def checked(value: Any, options: Options, budget_for_all: Budget | None) -> Verdict:
    """The verdict on a file or on a program's values.

    With `budget_for_all`, the squares must be all that can be made of their numbers.
    """
    worksheet = None if options.worksheet is None else clues.worksheet(options.worksheet)
    answers = handed_in.each_answer(handed_in.opened(value, files.as_stack), depth=2)
    squares, read_as, _ = clues.squares(answers, options.order)
    given, constant = None, None
    if worksheet:
        read_as += tuple(Note("read-of-worksheet", note=note) for note in worksheet.notes)
        if worksheet.value.is_of_products and not options.multiplies:
            raise InputError("products.given")
        stated = worksheet.value.stated_sum
        is_other = options.multiplies and not worksheet.value.is_of_products
        given, constant = problems.with_sum(
            _clues_of(worksheet.value), None if is_other else stated
        )
    recorded, told = handed_in.recorded_question(answers), options
    if not options.required and isinstance(required := recorded.get("require"), list):
        options = options._replace(required=tuple(n for n in properties.NAMES if n in required))
    if given is None and recorded.get("repeats") is True:
        options = options._replace(allows_repeats=True)
    if given is None and isinstance(pins := recorded.get("pins"), list):
        given = clues.pinned(pins, len(squares[0].numbers.grid))
        options = options._replace(worksheet=given)
    if options is not told:
        read_as += (Note("read-question"),)

    @cache
    def problem_of(order: int) -> Problem:
        kept = given or Clues.none(options.order or order)
        return Problem(kept, None, options.required, constant, options.allows_repeats)

    every = None
    if budget_for_all:
        wanted = _of_their_numbers([one.numbers for one in squares], given, options.required)
        every = Completeness(PUZZLE, wanted, budget_for_all, partial(_has, options.required))
    judged = judge_all(
        squares,
        lambda one: _judged(problem_of(len(one.numbers.grid)), one, options),
        partial(_alike, options=options),
    )
    return verdict(judged, len(squares), read_as, every)


def _alike(
    batch: Sequence[WrittenSquare], model: WrittenSquare, held: tuple[str, ...], options: Options
) -> Iterator[Hashable] | None:
    """The identities of some squares, if all are magic ones of the model's different numbers."""
    grid, scale, _ = model.numbers
    by_lines = [name for name in held if name in (geometry.PANDIAGONAL, geometry.ASSOCIATIVE)]
    has_others = set(held) - {*by_lines, "magic", "normal", "semi-magic"}
    if has_others or options.multiplies or options.worksheet is not None:
        return None
    for (its_grid, its_scale, empty), sums, *_ in batch:
        if its_grid.shape != grid.shape or its_scale != scale or len(empty) or sums != model.sums:
            return None
    stack, numbers = np.stack([one.numbers.grid for one in batch]), np.unique(grid)
    if len(numbers) < grid.size or (np.sort(stack.reshape(len(stack), -1)) != numbers).any():
        return None
    if not measures.are_all_magic(stack, by_lines):
        return None
    return (identity_of(square, scale) for square in stack)


def _of_their_numbers(
    squares: Sequence[Numbers], given: Clues | None, required: tuple[str, ...]
) -> Iterator[Problem]:
    """A problem for the numbers of each square that is magic. A wrong one sets no question."""
    searched = tuple(
        name for name in (geometry.PANDIAGONAL, geometry.ASSOCIATIVE) if name in required
    )
    known = set()
    for grid, scale, empty in squares:
        numbers = identity_of(np.sort(grid, axis=None), scale)
        if numbers in known or len(empty) or not measures.are_all_magic(grid[np.newaxis], ()):
            continue
        known.add(numbers)
        kept = given or Clues.none(len(grid))
        # Clues of another order or unit are a fault of each of these squares already.
        if kept.order == len(grid) and scale.denominator % kept.scale.denominator == 0:
            yield Problem(kept.at(scale), NumberSet.of(grid.ravel().tolist(), scale), searched)


def _has(required: tuple[str, ...], square: Solution) -> bool:
    sums, is_normal = measures.survey(square.value)
    held = properties.of(square.value, sums, is_normal and square.scale.is_whole)
    return set(required) <= set(held)


def _judged(problem: Problem, written: WrittenSquare, options: Options) -> Judged:
    square = written.numbers
    grid, scale, empty = square
    order = len(grid)
    sums, is_normal = measures.survey(grid)
    is_normal = is_normal and scale.is_whole
    open_lines = geometry.lines_through(order, empty)
    if options.multiplies:
        lines = _by_products(square, open_lines, problem)
    else:
        lines = _by_sums(written, sums, is_normal, open_lines, problem)
    totals, constant, unit, faults, held = lines
    if len(empty):
        faults = Faults.of([empty_cells_note(empty)]).plus(faults)

    changed = _changed_clues(square, problem.clues)
    faults = _order_faults(order, problem, options.order).plus(faults, changed)
    repeats = [] if is_normal else rules.repeats(grid, empty)
    unforced = [] if problem.allows_repeats else repeats
    if options.worksheet is not None:
        unforced = _unforced(unforced, problem.clues, order)
    of_repeats = _repeat_faults(square, unforced, are_the_only_faults=not faults.total)
    remarks = _remarks(square, is_normal or options.multiplies, [] if unforced else repeats)
    if lines.faults.total and not options.multiplies and _has_one_product(square):
        remarks.append(Note("try-multiplication"))

    def question() -> Question:
        asked = results.of_order(order)
        if options.multiplies:
            asked = asked._replace(subject=Note("subject.square.product", order=order))
        asked = asked.saying(*_conditions(options))
        scene = scenes.of_check(square, totals, constant, unit, open_lines)
        # A wrong sum is flagged in the margin: flagging its whole line would hide the rest.
        scene = scene._replace(faults=cells_at_fault(changed.plus(of_repeats)))
        in_json = None if constant is None else unit.in_json(constant)
        return asked._replace(scene=scene).recording(constant=in_json)

    value = None if constant is None else unit.value(constant)
    return Judged(
        question,
        faults.plus(of_repeats),
        lambda: identity_of(grid, scale),
        remarks,
        held,
        value,
    )


class _Lines(NamedTuple):
    """What the lines of a square come to, by their sums or by their products."""

    totals: list[int]
    constant: int | None  # that they are held to; None if no line is full
    scale: Scale  # of those
    faults: Faults
    properties: tuple[str, ...] = ()


def _by_sums(
    written: WrittenSquare,
    sums: measures.Sums,
    is_normal: bool,
    open_lines: set[int],
    problem: Problem,
) -> _Lines:
    grid, scale, _ = written.numbers
    if open_lines:
        so_far = _constant_so_far(sums, open_lines, scale, problem)
        faults = Faults() if so_far is None else rules.sum_faults(sums, so_far, scale, open_lines)
        return _Lines(sums.of_all_lines(), so_far, scale, faults)
    held = properties.of(grid, sums, is_normal)
    constant = rules.intended_constant(sums, is_normal)
    faults = rules.sum_faults(sums, constant, scale).plus(
        _written_sum_faults(written.sums, sums, constant, scale),
        _other_constant("other-sum", constant, scale, problem),
        _lacked_properties(held, problem),
    )
    return _Lines(sums.of_all_lines(), constant, scale, faults, held)


def _by_products(square: Numbers, open_lines: set[int], problem: Problem) -> _Lines:
    products = multiplication.products(square.grid)
    scale = multiplication.scale_of_products(square.scale, len(square.grid))
    times = Counter(total for line, total in enumerate(products) if line not in open_lines)
    if not times:
        return _Lines(products, None, scale, Faults())
    ((constant, _),) = times.most_common(1)
    faults = multiplication.faults(products, constant, scale, open_lines)
    other = _other_constant("other-sum.product", constant, scale, problem)
    return _Lines(products, constant, scale, faults.plus(other))


def _has_one_product(square: Numbers) -> bool:
    """Whether a small square that is not magic was likely meant as a multiplication square."""
    grid = square.grid
    is_small = len(grid) <= _GUESSED_ORDER and grid.dtype != object and grid.all()
    return bool(is_small) and len(set(multiplication.products(grid))) == 1


def _conditions(options: Options) -> list[Note]:
    """What a headline says was asked."""
    notes = results.of_properties(options.required)
    if options.worksheet is not None:
        notes.append(Note("condition.given"))
    if options.allows_repeats:
        notes.append(Note("condition.repeats"))
    return notes


def wrong_sums(written: WrittenSquare) -> Sequence[Note]:
    """The faults of just the sums that are written beside a full square."""
    grid, scale, _ = written.numbers
    sums, is_normal = measures.survey(grid)
    constant = rules.intended_constant(sums, is_normal and scale.is_whole)
    return _written_sum_faults(written.sums, sums, constant, scale).first


def _written_sum_faults(
    written: Sequence[WrittenSum], sums: measures.Sums, constant: int, scale: Scale
) -> Faults:
    """The sums that no line has. Where lines differ, their own faults say which are off."""
    if not written:
        return Faults()
    of_lines = {constant, *sums.of_all_lines()}
    of_several = {sum(sums.rows), sums.descending + sums.rising}
    notes = []
    for line, text, may_be_total in written:
        number = values.exact(text)
        if number is None or (may_be_total and scale.is_whole and number % 1):
            continue  # `Total: 0.003` is a time
        right = map(scale.value, of_lines | of_several if may_be_total else of_lines)
        if all(round(number - one, _FLOAT_PLACES) for one in right):
            key = "written-sum.line" if line else "written-sum"
            notes.append(Note(key, line=line, written=quoted(text), sum=scale.text(constant)))
    return Faults.of(notes)


def _other_constant(key: str, constant: int, scale: Scale, problem: Problem) -> Faults:
    stated, its_scale = problem.constant, problem.clues.scale
    if stated is None or its_scale.value(stated) == scale.value(constant):
        return Faults()
    return Faults.of([Note(key, sum=scale.text(constant), wanted=its_scale.text(stated))])


def _constant_so_far(
    sums: measures.Sums, open_lines: set[int], scale: Scale, problem: Problem
) -> int | None:
    """The sum that most full lines have, or on a tie the normal one. None if no line is full."""
    normal = geometry.normal_constant(len(sums.rows)) * scale.denominator
    if "normal" in problem.required:
        return normal
    every = enumerate(sums.of_all_lines())
    times = Counter(total for line, total in every if line not in open_lines)
    return max(times, key=lambda total: (times[total], total == normal), default=None)


def _lacked_properties(held: Sequence[str], problem: Problem) -> Faults:
    lacked = [Note(f"property.{name}") for name in problem.required if name not in held]
    return Faults.of(Note("missing-property", name=name) for name in lacked)


def empty_cells_note(empty: Array) -> Note:
    cells = as_cells(empty[:LISTED_FAULTS])
    return Note("empty-cells", cells, count=len(empty), named=abridged(cells, _NAMED_CELLS))


def _order_faults(order: int, problem: Problem, told_order: int | None) -> Faults:
    notes = []
    if told_order not in (None, order):
        notes.append(Note("wrong-order.asked", order=order, wanted=told_order))
    if problem.order not in (order, told_order):  # it is a worksheet's
        notes.append(Note("wrong-order", order=order, wanted=problem.order))
    return Faults.of(notes)


def _clues_of(worksheet: Unfinished) -> Clues:
    """A 0 is an empty cell, unless it is the only one among negative numbers and other gaps."""
    has_negatives = (worksheet.clues.numbers < 0).any()
    if worksheet.has_gaps and has_negatives and len(worksheet.zeros) == 1:
        return worksheet.with_zeros().value
    return worksheet.clues


def _changed_clues(square: Numbers, sheet: Clues) -> Faults:
    if not len(sheet.cells) or sheet.order != len(square.grid):
        return Faults()
    kept = ~among(sheet.cells, square.empty)  # a clue that is left out is just an empty cell
    cells, numbers = sheet.cells[kept], sheet.numbers[kept]
    return rules.clue_faults(square.grid, cells, numbers, square.scale, sheet.scale)


def _unforced(repeats: list[Array], sheet: Clues, order: int) -> list[Array]:
    """The cells of each repeated number, but for those that a worksheet's clues force."""
    if not repeats or sheet.order != order:
        return repeats
    limits.REPEATS_ORDER.enforce(sheet.order)
    freedom = _freedoms(sheet)
    return [same for same in repeats if len({freedom[cell] for cell in as_cells(same)}) > 1]


def _repeat_faults(square: Numbers, repeats: list[Array], are_the_only_faults: bool) -> Faults:
    """A fault for each repeated number. If the square has no other, one names the option."""
    notes = [_repeat(square, same) for same in repeats[:LISTED_FAULTS]]
    if notes and are_the_only_faults:
        notes[0] = Note("repeats.only", notes[0].cells, fault=notes[0])
    return Faults.of(notes, len(repeats))


def _freedoms(sheet: Clues) -> dict[Cell, Hashable]:
    """How each cell can move. Two that are equal, and move alike, are equal in every solution.

    That depends on where the clues are and not on what they are, so all are taken as 0.
    """
    zeros = {row * sheet.order + col: 0 for row, col in sheet.cells.tolist()}
    family = algebra.solutions(algebra.Exercise(sheet.order, zeros))
    assert isinstance(family, algebra.Family)
    moves = {**dict.fromkeys(zeros, algebra.Formula(0, {})), **family.cells}
    return {Cell(*divmod(cell, sheet.order)): its.key() for cell, its in moves.items()}


def _repeat(square: Numbers, holding: Array) -> Note:
    cells = as_cells(holding[:LISTED_FAULTS])
    return repeat_note(square.scale.text(square.grid[cells[0]]), cells, len(holding))


def repeat_note(number: str, cells: Sequence[Cell], times: int) -> Note:
    return Note(
        "repeats.number", cells, number=number, times=times, named=abridged(cells, _NAMED_CELLS)
    )


def _remarks(square: Numbers, is_normal: bool, allowed_repeats: list[Array]) -> list[Note]:
    remarks = [_repeat(square, cells) for cells in allowed_repeats[:_NAMED_REPEATS]]
    if len(allowed_repeats) > _NAMED_REPEATS:
        remarks.append(Note("repeats.more"))
    if not is_normal and not len(square.empty):
        remarks.append(Note("not-normal", last=square.grid.size))
    return remarks
