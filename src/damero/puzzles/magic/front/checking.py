"""The verdict on a square that was handed in, which may be of any exact numbers, or unfinished.

The rules see whole numbers: the square's own, in units of its scale.
"""

from collections import Counter
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from damero.api.answers import Question, cells_at_fault
from damero.api.judging import Judged
from damero.core import limits
from damero.core.cell import Array, Cell, among, as_cells
from damero.core.exact import Scale
from damero.core.notes import LISTED_FAULTS, Faults, Note
from damero.puzzles.magic import algebra, properties, rules
from damero.puzzles.magic.front import questions, scenes
from damero.puzzles.magic.front.inputs import GivenClues, Unfinished
from damero.reading.values import Numbers

_NAMED_CELLS = 12  # in a sentence
_NAMED_REPEATS = 5  # where they are no faults


class Demands(NamedTuple):
    """What a square must be, beside magic."""

    order: int | None = None
    properties: Sequence[str] = ()
    worksheet: Unfinished | None = None


def judged(square: Numbers, demands: Demands) -> Judged:
    grid, scale, empty = square
    order = len(grid)
    sums, is_normal = rules.survey(grid)
    is_normal = is_normal and scale.is_whole
    if len(empty):
        held: tuple[str, ...] = ()
        open_lines = rules.lines_through(order, empty)
        constant = _constant_so_far(sums, open_lines, scale, demands)
        faults = Faults.of([_empty_cells(empty)])
        if constant is not None:
            faults = faults.plus(rules.faults(sums, constant, scale, but=open_lines))
    else:
        held = properties.of(grid, sums, is_normal)
        open_lines = set()
        constant = rules.intended_constant(sums, is_normal)
        faults = rules.faults(sums, constant, scale).plus(_lacked_properties(held, demands))

    repeats = [] if is_normal else rules.repeats(grid, empty)
    of_cells = _worksheet_faults(square, repeats, _clues(demands.worksheet))
    faults = _order_faults(order, demands).plus(faults, of_cells)
    remarks = _remarks(square, is_normal, repeats, of_cells)

    def question() -> Question:
        asked = questions.of_order(order)
        scene = scenes.of_check(square, constant, open_lines)
        # A wrong sum is flagged in the margin: flagging its whole line would hide the rest.
        scene = scene._replace(faults=cells_at_fault(of_cells))
        in_json = None if constant is None else scale.in_json(constant)
        return asked._replace(scene=scene, fields={**asked.fields, "constant": in_json})

    def identity() -> tuple[int, ...]:
        return (scale.denominator, *grid.ravel().tolist())

    value = None if constant is None else scale.value(constant)
    return Judged(question, faults, identity, remarks, held, value)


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


def _empty_cells(empty: Array) -> Note:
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


def _worksheet_faults(square: Numbers, repeats: list[Array], sheet: GivenClues | None) -> Faults:
    """The clues that were changed, and the repeats that the clues do not force."""
    if sheet is None or sheet.order != len(square.grid):
        return Faults()
    kept = ~among(sheet.cells, square.empty)  # a clue that is left out is just an empty cell
    cells, clues = sheet.cells[kept], sheet.numbers[kept]
    changed = rules.clue_faults(square.grid, cells, clues, square.scale, sheet.scale)
    if not repeats:
        return changed
    limits.REPEATS_ORDER.enforce(sheet.order)
    freedom = _freedoms(sheet)
    unforced = [same for same in repeats if len({freedom[cell] for cell in as_cells(same)}) > 1]
    return changed.plus(Faults.of((_repeat(square, same) for same in unforced), len(unforced)))


def _freedoms(sheet: GivenClues) -> dict[Cell, Hashable]:
    """How each cell can move. Two that are equal, and move alike, are equal in every solution.

    That depends on where the clues are and not on what they are, so all are taken as 0.
    """
    clues = {row * sheet.order + col: 0 for row, col in sheet.cells.tolist()}
    family = algebra.solutions(algebra.Exercise(sheet.order, clues))
    assert isinstance(family, algebra.Family)
    moves = {**dict.fromkeys(clues, algebra.Formula(0, {})), **family.cells}
    return {Cell(*divmod(cell, sheet.order)): its.likeness() for cell, its in moves.items()}


def _repeat(square: Numbers, holding: Array) -> Note:
    cells = as_cells(holding[:LISTED_FAULTS])
    number = square.scale.text(square.grid[cells[0]])
    return Note("repeats.number", cells, number=number, times=len(holding), named=_named(cells))


def _remarks(square: Numbers, is_normal: bool, repeats: list[Array], faults: Faults) -> list[Note]:
    remarks = []
    if not any(fault.code == "repeats" for fault in faults.first):
        remarks += [_repeat(square, cells) for cells in repeats[:_NAMED_REPEATS]]
        if len(repeats) > _NAMED_REPEATS:
            remarks.append(Note("repeats.more"))
    if not is_normal and not len(square.empty):
        remarks.append(Note("not-normal", last=square.grid.size))
    return remarks
