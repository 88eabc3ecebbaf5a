"""The rule for a square that is not finished: what is wrong with it already."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from damero.magic import geometry, measures
from damero.magic.number_set import NumberSet
from damero.magic.problem import Problem
from damero.model.cell import Array, Cell, as_cells
from damero.model.notes import Faults, Note, quoted, with_cells


def pin_fault(held: NumberSet, cells: Array, numbers: Array) -> Note | None:
    """The first reason, sums apart, why no square of a set has these numbers in these cells."""
    if held.order == 2 and held.least != held.largest:
        return Note("order-two")
    times_held = held.times(numbers)
    if not times_held.all():
        pin = np.flatnonzero(times_held == 0)[0]
        cell, number = as_cells(cells[[pin]]), quoted(held.scale.text(numbers[pin]))
        if held.is_normal:
            return Note("out-of-range", cell, number=number, last=held.largest)
        return Note("out-of-range.set", cell, number=number)

    # A pin may be given twice, so each cell's first one stands for it.
    places = cells[:, 0] * held.order + cells[:, 1]
    _, firsts, its_first = np.unique(places, return_index=True, return_inverse=True)
    clashing = np.flatnonzero(numbers != numbers[firsts[its_first]])
    if len(clashing):
        pin = clashing[0]
        first, second = (held.scale.text(numbers[one]) for one in (firsts[its_first[pin]], pin))
        return Note("cell-twice", as_cells(cells[[pin]]), first=first, second=second)
    return _overused(held, cells[firsts], numbers[firsts])


def _overused(held: NumberSet, cells: Array, numbers: Array) -> Note | None:
    """The least number that is in more cells than the set allows, if there is one."""
    different, times_given = np.unique(numbers, return_counts=True)
    times_held = held.times(different)
    overused = np.flatnonzero(times_given > times_held)
    if not len(overused):
        return None
    number, allowed = different[overused[0]], int(times_held[overused[0]])
    holding = as_cells(cells[numbers == number][: allowed + 1])
    key = "number-twice" if allowed == 1 else "number-twice.more"
    return Note(key, holding, number=held.scale.text(number), times=allowed)


def faults(grid: Array, is_filled: Array, held: NumberSet) -> Faults:
    """Each number that does not belong or is repeated, and each line whose sum cannot be right.

    The grid has the numbers themselves, and 0 in the cells that are not filled.
    """
    if not is_filled.any():
        return Faults()
    cells, numbers = np.argwhere(is_filled), grid[is_filled]
    notes = []
    for number in np.unique(numbers).tolist():
        holding = numbers == number
        if fault := pin_fault(held, cells[holding], numbers[holding]):
            # Its sentence names as few cells as show it, but all of them are at fault.
            notes.append(with_cells(fault, as_cells(cells[holding])))
        if fault and held.order == 2 and held.least != held.largest:
            return Faults.of([fault])
    constant = held.total // held.order
    for line, (total, state) in enumerate(line_states(grid, is_filled, held)):
        if state == "wrong":
            in_line = np.zeros(grid.shape, bool)
            in_line[geometry.line_cells(held.order, line)] = True
            key = "line-sum.full" if is_filled[in_line].all() else "line-sum.over"
            filled, name = (
                as_cells(np.argwhere(in_line & is_filled)),
                geometry.line_name(held.order, line),
            )
            notes.append(Note(key, filled, line=name, n=total, constant=constant))
    return Faults.of(notes)


def line_states(grid: Array, is_filled: Array, held: NumberSet) -> list[tuple[int, str]]:
    """Each line's total so far, and whether the line is "right", "wrong" or still "open".

    A line that is not full is wrong if even the least number would take it past the constant.
    """
    constant = held.total // held.order
    states = []
    for total, gaps in _lines_so_far(grid, is_filled):
        if gaps == 0 and total == constant:
            states.append((total, "right"))
        elif gaps == 0 or total + gaps * held.least > constant:
            states.append((total, "wrong"))
        else:
            states.append((total, "open"))
    return states


def _lines_so_far(grid: Array, is_filled: Array) -> Iterator[tuple[int, int]]:
    """For each line, its total and how many of its cells are empty."""
    for line, total in enumerate(measures.line_sums(grid).of_all_lines()):
        yield total, int(np.count_nonzero(~is_filled[geometry.line_cells(len(grid), line)]))


class Line(NamedTuple):
    """A line of an exercise, as far as it is filled."""

    filled: list[Cell]
    total: int  # in the units of the clues
    state: str  # "right", "wrong" or still "open"


def exercise_lines(problem: Problem) -> tuple[list[Line], int | None]:
    """An exercise's lines, and their constant: the one given, or else that of most full lines."""
    order, clues = problem.order, problem.clues
    numbers = dict(zip(as_cells(clues.cells), clues.numbers.tolist(), strict=True))
    lines = []
    for line in range(2 * order + 2):
        cells = as_cells(np.column_stack(geometry.line_cells(order, line)))
        filled = [cell for cell in cells if cell in numbers]
        lines.append(Line(filled, sum(numbers[cell] for cell in filled), "open"))
    full = Counter(line.total for line in lines if len(line.filled) == order)
    constant = problem.constant
    if constant is None:
        constant = max(full, key=full.__getitem__, default=None)
    for number, (filled, total, _) in enumerate(lines):
        if len(filled) == order:
            lines[number] = Line(filled, total, "right" if total == constant else "wrong")
    return lines, constant


def exercise_faults(problem: Problem, text: Callable[[int], str]) -> Faults:
    """A fault for each full line of an exercise whose sum is wrong. `text` writes out a sum."""
    lines, constant = exercise_lines(problem)
    notes = []
    for number, (filled, total, state) in enumerate(lines):
        if state == "wrong" and constant is not None:
            name, wanted = geometry.line_name(problem.order, number), text(constant)
            notes.append(Note("line-sum.full", filled, line=name, n=text(total), constant=wanted))
    return Faults.of(notes)
