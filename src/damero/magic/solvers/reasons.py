"""Plain reasons why there is no square: of the numbers alone, or of a line that is stuck."""

import numpy as np

from damero.magic import geometry
from damero.magic.geometry import ASSOCIATIVE, PANDIAGONAL
from damero.magic.number_set import Conditions, NumberSet
from damero.magic.solvers import bounds, lines
from damero.model.cell import Array, as_cells
from damero.model.notes import Note


def against(conditions: Conditions) -> Note | None:
    """Why no square at all has these numbers and properties, if a theorem says so."""
    numbers, required = conditions
    order = numbers.order
    if numbers.least == numbers.largest:
        return None
    if order == 2:
        return Note("order-two")
    if numbers.code_total % order:
        total, share = (
            numbers.scale.text(numbers.total),
            numbers.scale.finer(order).text(numbers.total),
        )
        return Note("uneven-total", total=total, share=share, order=order)
    if order == 3 and PANDIAGONAL in required:
        return Note("no-pandiagonal.three")
    if order == 4 and {PANDIAGONAL, ASSOCIATIVE} <= set(required) and not numbers.has_repeats:
        return Note("no-pandiagonal.associative")
    if order % 4 == 2 and required and numbers.is_progression:
        return Note("no-pandiagonal" if PANDIAGONAL in required else "no-associative", order=order)
    return _unpaired(numbers) if ASSOCIATIVE in required else None


def _unpaired(numbers: NumberSet) -> Note | None:
    """Why the numbers cannot be paired off with one sum, as an associative square's are."""
    if numbers.uneven is None:
        return None
    rising = numbers.uneven.tolist()
    for low, high in zip(rising, reversed(rising), strict=True):
        if low + high != numbers.least + numbers.largest:
            named = map(numbers.scale.text, (numbers.least, numbers.largest, low, high))
            least, largest, one, partner = named
            return Note("unpaired", least=least, largest=largest, one=one, partner=partner)
    return None


def fill_forced(grid: Array, conditions: Conditions) -> Note | None:
    """Fill in place every line that has one empty cell, until there is no such line.

    If some line cannot reach its sum, or some lines together, stop and return the reason.
    """
    reason, forced = _fill_until_stuck(grid, conditions)
    return reason or _out_of_reach_together(grid, conditions, forced)


def needs_a_bound(grid: Array, conditions: Conditions) -> bool:
    """Whether no single line is ever stuck, but several together are."""
    filled = grid.copy()
    reason, forced = _fill_until_stuck(filled, conditions)
    return reason is None and _out_of_reach_together(filled, conditions, forced) is not None


def _fill_until_stuck(grid: Array, conditions: Conditions) -> tuple[Note | None, int]:
    """Why one line cannot reach its sum, if so, and how many numbers were filled in."""
    numbered = geometry.line_numbers(len(grid), conditions.required)
    forced = 0
    while True:
        needs, gaps = lines.needs(grid, conditions), lines.gaps(grid, conditions.required)
        reason = _out_of_reach(grid, conditions, needs, gaps)
        if reason and forced:
            return Note("line-sum.forced", reason.cells, n=forced, why=reason), forced
        if reason or not (gaps == 1).any():
            return reason, forced
        forced += _fill_single_gaps(grid, numbered[gaps == 1], needs[gaps == 1])


def _out_of_reach_together(grid: Array, conditions: Conditions, forced: int) -> Note | None:
    bound = bounds.broken(grid, conditions) if grid.any() else None
    if bound is None:
        return None
    reason = bounds.reason(grid, conditions, bound)
    return Note("no-completion.forced", reason.cells, n=forced, why=reason) if forced else reason


def _fill_single_gaps(grid: Array, single: Array, needs: Array) -> int:
    """Give each of these lines the one number it needs, and return how many were written."""
    written = set()
    for line, need in zip(single.tolist(), needs.tolist(), strict=True):
        rows, cols = geometry.line_cells(len(grid), line)
        empty = np.flatnonzero(grid[rows, cols] == 0)
        # If another line has just taken the cell or the number, the next pass finds any fault.
        if len(empty) and need not in written:
            grid[rows[empty], cols[empty]] = need
            written.add(need)
    return len(written)


def _out_of_reach(grid: Array, conditions: Conditions, needs: Array, gaps: Array) -> Note | None:
    """Why the first line that the spare numbers cannot finish is stuck, if there is such a line."""
    order, numbers = len(grid), conditions.numbers
    spare = lines.spare(grid, numbers)
    # The least and the most that each line's empty cells can add up to.
    least = _running_sums(spare[:order])[gaps]
    most = _running_sums(spare[::-1][:order])[gaps]
    single = gaps == 1
    needs_used_number = np.zeros(len(gaps), bool)
    needs_used_number[single] = ~np.isin(needs[single], spare)
    stuck = np.flatnonzero((needs < least) | (needs > most) | needs_used_number)
    if not len(stuck):
        return None

    index = int(stuck[0])
    line = int(geometry.line_numbers(order, conditions.required)[index])
    cells = np.column_stack(geometry.line_cells(order, line))
    target, need = int(lines.targets(conditions)[index]), int(needs[index])
    total = target - need
    if gaps[index] == 0:
        key, amount = "line-sum.full", numbers.sum_text(total, len(cells))
    elif need < least[index]:
        key, amount = "line-sum.high", numbers.sum_text(total + int(least[index]), len(cells))
    elif need > most[index]:
        key, amount = "line-sum.low", numbers.sum_text(total + int(most[index]), len(cells))
    else:
        key = "line-sum.used" if need in numbers.codes() else "line-sum.absent"
        amount = numbers.sum_text(need, 1)
    filled = as_cells(cells[grid[*cells.T] != 0])
    constant = numbers.sum_text(target, len(cells))
    return Note(key, filled, line=geometry.line_name(order, line), n=amount, constant=constant)


def _running_sums(numbers: Array) -> Array:
    """The sums of none of the numbers, of the first one, of the first two, and so on."""
    return np.append(0, np.cumsum(numbers, dtype=np.int64))
