"""Plain reasons why a board cannot hold so many queens.

Each function gives a reason, or None if it finds none, which does not mean that the queens fit.
"""

from collections.abc import Sequence

import numpy as np

from damero.model.cell import Array, Cell, as_cells
from damero.model.notes import Note, named_lines, with_and
from damero.queens import rules
from damero.queens.problem import Problem
from damero.queens.solvers.area import OpenArea
from damero.queens.solvers.families import COLUMNS, DESCENDING, RISING, ROWS, lines_of
from damero.queens.solvers.matching import Confinement

_EMPTY_LINES_CHECKED = 10  # in each family; one check reads a whole line of a large board
_MARKED_CELLS = 2000
_NAMED_DIAGONALS = 20
_FAMILY_NAMES = {ROWS: "rows", COLUMNS: "columns"}


def against(problem: Problem) -> Note | None:
    """A reason in the pins, or in the number of rows or columns."""
    board, wanted = problem.board, problem.wanted
    pins = len(board.pins)
    if pins:
        faults = rules.faults_so_far(board, board.pins)
        if faults.total:
            return faults.first[0]
    if pins > wanted:
        return Note("too-many-pins", pins=pins, wanted=wanted)
    for family, lines, length in (
        (ROWS, board.rows, board.cols),
        (COLUMNS, board.cols, board.rows),
    ):
        if wanted > lines:
            return Note(f"too-many-queens.{_FAMILY_NAMES[family]}", wanted=wanted, lines=lines)
        with_blocks, blocked_per_line = np.unique(board.blocked[:, family], return_counts=True)
        shut = with_blocks[blocked_per_line == length].tolist()
        if wanted > lines - len(shut):
            return _too_few(family, shut, length, wanted - pins, lines - len(shut) - pins)
    return None


def against_cells(area: OpenArea, cells: Array, wanted: int) -> Note | None:
    """A reason in the open cells: each of `wanted` more queens needs a line in every family."""
    lines = lines_of(cells)
    for family in (ROWS, COLUMNS):
        usable = np.unique(lines[:, family])
        if wanted > len(usable):
            shut = np.setdiff1d(area.free_lines(family), usable).tolist()
            return _too_few(family, shut, area.length(family), wanted, len(usable))
    for family in (DESCENDING, RISING):
        _, firsts = np.unique(lines[:, family], return_index=True)
        if wanted > len(firsts):
            through: list[object] = [*as_cells(cells[firsts[:_NAMED_DIAGONALS]])]
            if len(firsts) > _NAMED_DIAGONALS:
                through.append(Note("and.more", count=len(firsts) - _NAMED_DIAGONALS))
            return Note(
                "too-few-lines.diagonals",
                as_cells(cells[:_MARKED_CELLS]),
                wanted=wanted,
                lines=len(firsts),
                way=Note("way.descending" if family == DESCENDING else "way.rising"),
                through=with_and(through),
            )
    return None


def against_leftovers(area: OpenArea, queens: Array, wanted: int) -> Note | None:
    """A reason in the rows and columns that `queens`, a failed attempt, left empty.

    It is for an area too large to look at whole. A line with no open cell must be among those.
    """
    for family in (ROWS, COLUMNS):
        free = area.free_lines(family)
        empty = free[~np.isin(free, queens[:, family])][:_EMPTY_LINES_CHECKED]
        if reason := _against_shut(area, family, empty, wanted):
            return reason
    return None


def against_blocks(area: OpenArea, wanted: int) -> Note | None:
    """A reason in the half-blocked rows and columns, which are few enough to look at."""
    for family in (ROWS, COLUMNS):
        if reason := _against_shut(area, family, area.half_blocked_lines(family), wanted):
            return reason
    return None


def _against_shut(area: OpenArea, family: int, suspects: Array, wanted: int) -> Note | None:
    """Too few lines are left without those of the `suspects` that have no open cell."""
    shut = [line for line in suspects.tolist() if not len(area.open_across(family, line))]
    usable = len(area.free_lines(family)) - len(shut)
    return _too_few(family, shut, area.length(family), wanted, usable) if wanted > usable else None


def of_confinement(area: OpenArea, confined: Confinement, wanted: int) -> Note:
    """The reason that a matching has found. Its cells are those lines' open ones."""
    family, lines, within = confined
    other_family = COLUMNS if family == ROWS else ROWS
    cells: list[Cell] = []
    for line in lines:
        if len(cells) < _MARKED_CELLS:
            cells += [
                _cell(family, line, other) for other in area.open_across(family, line).tolist()
            ]
    others = len(area.free_lines(family)) - len(lines)
    return Note(
        "no-placement.confined" if others + len(lines) == wanted else "no-placement.confined.spare",
        cells[:_MARKED_CELLS],
        lines=named_lines(family, lines),
        within=named_lines(other_family, within),
        count=len(lines),
        most=len(within),
        others=others,
        wanted=wanted,
    )


def _too_few(family: int, shut: Sequence[int], length: int, wanted: int, usable: int) -> Note:
    marked = shut[: _MARKED_CELLS // length]
    cells = [_cell(family, line, other) for line in marked for other in range(length)]
    key = f"too-few-lines.{_FAMILY_NAMES[family]}"
    return Note(key, cells, shut=named_lines(family, shut), wanted=wanted, lines=usable)


def _cell(family: int, line: int, other: int) -> Cell:
    return Cell(line, other) if family == ROWS else Cell(other, line)
