"""The verdict on a square that was handed in, which may be of any exact numbers, or unfinished.

The rules see whole numbers: the square's own, in units of its scale.
"""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from typing import Any, NamedTuple

from damero.files.read import numerals
from damero.files.read.blocks import WrittenSum
from damero.files.read.values import Numbers
from damero.files.read.written_sums import WrittenSquare
from damero.magic import properties, results, rules, scenes
from damero.magic.any_numbers import algebra
from damero.magic.inputs import clues as inputs
from damero.magic.inputs.clues import GivenClues, Unfinished
from damero.model import limits
from damero.model.budget import Budget
from damero.model.cell import Array, Cell, among, as_cells
from damero.model.notes import LISTED_FAULTS, Faults, Note, quoted
from damero.model.scale import Scale
from damero.results import Question, Verdict, cells_at_fault
from damero.solving.checking import Completeness, Judged, verdict

_NAMED_CELLS = 12  # in a sentence
_NAMED_REPEATS = 5  # where they are no faults
_FLOAT_PLACES = 12  # a sum that a program added up in floats is right to so many


class Demands(NamedTuple):
    """What a square must be, beside magic."""

    order: int | None = None
    properties: Sequence[str] = ()
    worksheet: Unfinished | None = None
    allows_repeats: bool = False

    def or_else(self, recorded: Mapping[str, Any], order: int) -> "Demands":
        """These demands, and where they are silent, those in the JSON fields of a result."""
        demands = self
        required, pins = recorded.get("require"), recorded.get("pins")
        if not self.properties and isinstance(required, list):
            demands = demands._replace(properties=[n for n in properties.NAMES if n in required])
        if self.worksheet is None and isinstance(pins, list):
            demands = demands._replace(worksheet=Unfinished(inputs.pinned(pins, order)))
        if self.worksheet is None and recorded.get("repeats") is True:
            demands = demands._replace(allows_repeats=True)
        return demands


def checked(
    squares: Sequence[WrittenSquare],
    demands: Demands,
    read_as: Sequence[Note] = (),
    budget_for_all: Budget | None = None,
) -> Verdict:
    """With `budget_for_all`, the squares must be all that can be made of their numbers."""
    completeness = None
    if budget_for_all:
        from damero.magic import every_square

        wanted = every_square.Wanted(
            [one.numbers for one in squares], demands.properties, _clues(demands.worksheet)
        )
        completeness = Completeness(wanted.missing, budget_for_all)
    return verdict((_judged(one, demands) for one in squares), len(squares), read_as, completeness)


def _judged(written: WrittenSquare, demands: Demands) -> Judged:
    square = written.numbers
    grid, scale, empty = square
    order = len(grid)
    sums, is_normal = rules.survey(grid)
    is_normal = is_normal and scale.is_whole
    if len(empty):
        held: tuple[str, ...] = ()
        open_lines = rules.lines_through(order, empty)
        constant = _constant_so_far(sums, open_lines, scale, demands)
        faults = Faults.of([empty_cells_note(empty)])
        if constant is not None:
            faults = faults.plus(rules.faults(sums, constant, scale, but=open_lines))
    else:
        held = properties.of(grid, sums, is_normal)
        open_lines = set()
        constant = rules.intended_constant(sums, is_normal)
        faults = rules.faults(sums, constant, scale).plus(
            _written_sum_faults(written.sums, sums, constant, scale),
            _other_sum(constant, scale, demands.worksheet),
            _lacked_properties(held, demands),
        )

    clues = _clues(demands.worksheet)
    changed = _changed_clues(square, clues)
    faults = _order_faults(order, demands).plus(faults, changed)
    repeats = [] if is_normal else rules.repeats(grid, empty)
    unforced = [] if demands.allows_repeats else _unforced(repeats, clues, order)
    of_repeats = _repeat_faults(square, unforced, are_the_only_faults=not faults.total)
    remarks = _remarks(square, is_normal, [] if unforced else repeats)

    def question() -> Question:
        asked = results.of_order(order).saying(*_conditions(demands))
        scene = scenes.of_check(square, constant, open_lines)
        # A wrong sum is flagged in the margin: flagging its whole line would hide the rest.
        scene = scene._replace(faults=cells_at_fault(changed.plus(of_repeats)))
        in_json = None if constant is None else scale.in_json(constant)
        return asked._replace(scene=scene).recording(constant=in_json)

    value = None if constant is None else scale.value(constant)
    return Judged(
        question,
        faults.plus(of_repeats),
        lambda: inputs.identity(grid, scale),
        remarks,
        held,
        value,
    )


def _conditions(demands: Demands) -> list[Note]:
    """What a headline says was asked."""
    notes = results.of_properties(tuple(demands.properties))
    if demands.worksheet:
        notes.append(Note("condition.given"))
    if demands.allows_repeats:
        notes.append(Note("condition.repeats"))
    return notes


def _written_sum_faults(
    written: Sequence[WrittenSum], sums: rules.Sums, constant: int, scale: Scale
) -> Faults:
    """The sums that no line has. Where lines differ, their own faults say which are off."""
    if not written:
        return Faults()
    of_lines = {constant, *sums.of_all_lines()}
    of_several = {sum(sums.rows), sums.descending + sums.rising}
    notes = []
    for line, text, may_be_total in written:
        number = numerals.exact(text)
        if number is None or (may_be_total and scale.is_whole and number % 1):
            continue  # `Total: 0.003` is a time
        right = map(scale.value, of_lines | of_several if may_be_total else of_lines)
        if all(round(number - one, _FLOAT_PLACES) for one in right):
            key = "written-sum.line" if line else "written-sum"
            notes.append(Note(key, line=line, written=quoted(text), sum=scale.text(constant)))
    return Faults.of(notes)


def _other_sum(constant: int, scale: Scale, worksheet: Unfinished | None) -> Faults:
    stated = worksheet.stated_sum if worksheet else None
    if stated is None or numerals.exact(stated.replace("−", "-")) == scale.value(constant):
        return Faults()
    return Faults.of([Note("other-sum", sum=scale.text(constant), wanted=quoted(stated))])


def _constant_so_far(
    sums: rules.Sums, open_lines: set[int], scale: Scale, demands: Demands
) -> int | None:
    """The sum that most full lines have, or on a tie the normal one. None if no line is full."""
    normal = rules.normal_constant(len(sums.rows)) * scale.denominator
    if "normal" in demands.properties:
        return normal
    every = enumerate(sums.of_all_lines())
    times = Counter(total for line, total in every if line not in open_lines)
    return max(times, key=lambda total: (times[total], total == normal), default=None)


def _lacked_properties(held: Sequence[str], demands: Demands) -> Faults:
    lacked = [Note(f"property.{name}") for name in demands.properties if name not in held]
    return Faults.of(Note("missing-property", name=name) for name in lacked)


def empty_cells_note(empty: Array) -> Note:
    cells = as_cells(empty[:LISTED_FAULTS])
    return Note("empty-cells", cells, count=len(empty), named=_named(cells))


def _named(cells: Sequence[Cell]) -> list[Cell | str]:
    return [*cells] if len(cells) <= _NAMED_CELLS else [*cells[:_NAMED_CELLS], "…"]


def _order_faults(order: int, demands: Demands) -> Faults:
    notes = []
    if demands.order not in (None, order):
        notes.append(Note("wrong-order.asked", order=order, wanted=demands.order))
    if demands.worksheet and demands.worksheet.clues.order != order:
        notes.append(Note("wrong-order", order=order, wanted=demands.worksheet.clues.order))
    return Faults.of(notes)


def _clues(worksheet: Unfinished | None) -> GivenClues | None:
    """A 0 is an empty cell, unless it is the only one among negative numbers and other gaps."""
    if worksheet is None:
        return None
    has_negatives = (worksheet.clues.numbers < 0).any()
    if worksheet.has_gaps and has_negatives and len(worksheet.zeros) == 1:
        return worksheet.with_zeros().value
    return worksheet.clues


def _changed_clues(square: Numbers, sheet: GivenClues | None) -> Faults:
    if sheet is None or sheet.order != len(square.grid):
        return Faults()
    kept = ~among(sheet.cells, square.empty)  # a clue that is left out is just an empty cell
    cells, clues = sheet.cells[kept], sheet.numbers[kept]
    return rules.clue_faults(square.grid, cells, clues, square.scale, sheet.scale)


def _unforced(repeats: list[Array], sheet: GivenClues | None, order: int) -> list[Array]:
    """The cells of each repeated number, but for those that a worksheet's clues force."""
    if not repeats or sheet is None or sheet.order != order:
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


def _freedoms(sheet: GivenClues) -> dict[Cell, Hashable]:
    """How each cell can move. Two that are equal, and move alike, are equal in every solution.

    That depends on where the clues are and not on what they are, so all are taken as 0.
    """
    clues = {row * sheet.order + col: 0 for row, col in sheet.cells.tolist()}
    family = algebra.solutions(algebra.Exercise(sheet.order, clues))
    assert isinstance(family, algebra.Family)
    moves = {**dict.fromkeys(clues, algebra.Formula(0, {})), **family.cells}
    return {Cell(*divmod(cell, sheet.order)): its.key() for cell, its in moves.items()}


def _repeat(square: Numbers, holding: Array) -> Note:
    cells = as_cells(holding[:LISTED_FAULTS])
    return repeat_note(square.scale.text(square.grid[cells[0]]), cells, len(holding))


def repeat_note(number: str, cells: Sequence[Cell], times: int) -> Note:
    return Note("repeats.number", cells, number=number, times=times, named=_named(cells))


def _remarks(square: Numbers, is_normal: bool, allowed_repeats: list[Array]) -> list[Note]:
    remarks = [_repeat(square, cells) for cells in allowed_repeats[:_NAMED_REPEATS]]
    if len(allowed_repeats) > _NAMED_REPEATS:
        remarks.append(Note("repeats.more"))
    if not is_normal and not len(square.empty):
        remarks.append(Note("not-normal", last=square.grid.size))
    return remarks
