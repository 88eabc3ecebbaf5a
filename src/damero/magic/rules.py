"""The rule: all rows, columns and both diagonals have the same sum."""

from collections import Counter
from collections.abc import Container, Iterable

import numpy as np

from damero.backends import memory
from damero.magic.geometry import ASSOCIATIVE, PANDIAGONAL, line_cells, normal_constant
from damero.magic.measures import (
    Sums,
    are_all_magic,
    is_associative,
    is_pandiagonal,
    is_progression,
    line_sums,
    survey,
)
from damero.magic.problem import Problem
from damero.model.cell import Array, Cell, as_cells, as_pairs
from damero.model.notes import Faults, Note
from damero.model.scale import WHOLE, Scale

_NAMED_CELLS_ORDER = 100  # above this order, a wrong line's fault does not list its cells
# Finding a repeat's cells takes a pass over the square, so only a few of a vast one's are found.
_REPEATS_WORK, _LEAST_REPEATS = 10**8, 6


def intended_constant(sums: Sums, normal: bool) -> int:
    """The sum to hold the lines to: the only possible one, or else the one that most lines have."""
    if normal:
        return normal_constant(len(sums.rows))
    commonest, _ = Counter(sums.of_all_lines()).most_common(1)[0]
    return commonest


def faults(problem: Problem, square: Array, scale: Scale) -> Faults:
    """All that keeps a full square, in the units of the scale, from being a solution."""
    order, cells, clues, clue_scale = problem.clues
    if square.shape != (order, order):
        return Faults.of([Note("wrong-order.asked", order=len(square), wanted=order)])
    held = None if problem.numbers is None else problem.conditions.numbers
    if held is None:
        found = _faults_of_any_numbers(problem, square, scale)
    elif held.uneven is not None:
        found = set_faults(square, held.uneven)
    elif held.least == held.step == 1:
        found = normal_faults(square)
    else:
        found = progression_faults(square, held.least, held.step)
    kept = clue_faults(square, cells, clues, scale, clue_scale)
    return found.plus(kept, property_faults(square, problem.required))


def _faults_of_any_numbers(problem: Problem, square: Array, scale: Scale) -> Faults:
    sums = line_sums(square)
    constant = sums.rows[0]
    if problem.constant is not None:
        constant = problem.constant * scale.denominator // problem.clues.scale.denominator
    found = sum_faults(sums, constant, scale)
    if not problem.allows_repeats and repeats(square, as_pairs(())):
        return found.plus(Faults.of([Note("repeats")]))
    return found


def batch_faults(problem: Problem, squares: Array) -> Faults:
    """A fault if any of a stack of small squares, in the problem's units, is no solution."""
    _, cells, clues, scale = problem.clues
    held = np.sort(squares.reshape(len(squares), -1))
    are_like_the_first = (held == held[0]).all() and (squares[:, *cells.T] == clues).all()
    if are_like_the_first and are_all_magic(squares, problem.required):
        return faults(problem, squares[0], scale)
    return Faults.of([Note("other-numbers")])


def sum_faults(sums: Sums, constant: int, scale: Scale = WHOLE, but: Container[int] = ()) -> Faults:
    """A fault for each line that does not add up to the constant, `but` for some."""
    order = len(sums.rows)
    lines = enumerate(sums.of_all_lines())
    wrong = [(line, total) for line, total in lines if total != constant and line not in but]
    notes = (_line_fault(order, line, total, constant, scale) for line, total in wrong)
    return Faults.of(notes, len(wrong))


def _line_fault(order: int, line: int, total: int, constant: int, scale: Scale) -> Note:
    if line < order:
        key = "row-sum"
    elif line < 2 * order:
        key = "column-sum"
    elif line == 2 * order:
        key = "diagonal-sum.descending"
    else:
        key = "diagonal-sum.rising"
    cells: tuple[Cell, ...] = ()
    if order <= _NAMED_CELLS_ORDER:
        cells = as_cells(np.column_stack(line_cells(order, line)))
    off = ("+" if total > constant else "") + scale.text(total - constant)
    has, wanted = scale.text(total), scale.text(constant)
    return Note(key, cells, line=line % order + 1, sum=has, wanted=wanted, off=off)


def normal_faults(square: Array) -> Faults:
    """What stands between this square and a normal magic one."""
    sums, normal = survey(square)
    found = sum_faults(sums, normal_constant(len(square)))
    if normal:
        return found
    return found.plus(Faults.of([Note("not-normal", last=square.size)]))


def progression_faults(square: Array, first: int, increment: int) -> Faults:
    """What stands between this square and a magic one of `first`, `first + increment` and so on."""
    order = len(square)
    constant = order * first + increment * (normal_constant(order) - order)
    found = sum_faults(line_sums(square), constant)
    if is_progression(square, first, increment):
        return found
    return found.plus(Faults.of([Note("repeats")]))


def set_faults(square: Array, numbers: Array) -> Faults:
    """What stands between this square and a magic one of just these numbers, in rising order."""
    sums = line_sums(square)
    found = sum_faults(sums, sums.rows[0])
    if np.array_equal(np.sort(square, axis=None), numbers):
        return found
    return found.plus(Faults.of([Note("other-numbers")]))


def repeats(square: Array, empty: Array) -> list[Array]:
    """The cells of each number that comes twice or more, for the least of those numbers."""
    if not len(empty) and _is_run_of_different(square):
        return []
    memory.require((square.itemsize + 3) * square.size)  # a sorted copy, and some grids of truths
    is_filled = np.ones(square.shape, bool)
    is_filled[*empty.T] = False
    ranked = square[is_filled]
    ranked.sort()
    repeated = np.unique(ranked[1:][ranked[1:] == ranked[:-1]])
    most = max(_LEAST_REPEATS, _REPEATS_WORK // square.size)
    return [np.argwhere((square == number) & is_filled) for number in repeated[:most]]


def _is_run_of_different(square: Array) -> bool:
    """Whether the square holds each number of a run once, which is seen with no sorting."""
    least = int(square.min())
    if int(square.max()) - least + 1 != square.size:
        return False
    return is_progression(square, least, 1)


def clue_faults(
    square: Array, cells: Array, clues: Array, scale: Scale = WHOLE, clue_scale: Scale = WHOLE
) -> Faults:
    """A fault for each of the cells in which the square does not hold its clue."""
    held = square[*cells.T]
    if scale.denominator == clue_scale.denominator:
        differ = held != clues
    else:
        wide_held, wide_clues = held.astype(object), clues.astype(object)
        differ = wide_held * clue_scale.denominator != wide_clues * scale.denominator
    changed = np.flatnonzero(differ)
    notes = (
        Note(
            "changed-clue",
            as_cells(cells[[index]]),
            clue=clue_scale.text(clues[index]),
            number=scale.text(held[index]),
        )
        for index in changed
    )
    return Faults.of(notes, len(changed))


def property_faults(square: Array, required: Iterable[str]) -> Faults:
    """A fault for each that a magic square lacks, of "pandiagonal" and "associative"."""
    checks = {PANDIAGONAL: is_pandiagonal, ASSOCIATIVE: is_associative}
    constant = sum(square[0].tolist())
    lacked = [name for name in required if not checks[name](square, constant)]
    return Faults.of(Note("missing-property", name=Note(f"property.{name}")) for name in lacked)
