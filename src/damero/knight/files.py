"""A tour as callers give it: a grid of step numbers or a list of cells, in a file or as values."""

from collections.abc import Sized
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from damero.files.read import boards, cells, decide, grids, prose, stacks, values
from damero.files.read.bulk import Bytes
from damero.files.read.cells import Cells
from damero.files.read.forms import Reading
from damero.files.read.source import Source
from damero.files.read.stacks import Stack
from damero.files.read.values import HOLE, RECTANGLE_WITH_HOLES, Numbers
from damero.inputs import arguments
from damero.inputs.handed_in import cells_of, grid_of, placed, span
from damero.knight import forms, inputs
from damero.knight.results import Tour
from damero.model.board import Board, free_grid
from damero.model.cell import Array, Notation
from damero.model.notes import InputError, Note
from damero.results import numbers_of

_NEVER_VISITED = -1  # as programs mark a cell whose steps count from 0


class GivenSteps(NamedTuple):
    """A tour to check, as a grid of step numbers from 1, with 0 where the knight never is."""

    numbers: Array
    board: Board


class GivenPath(NamedTuple):
    """A tour to check, as its cells in order."""

    cells: Array
    board: Board
    notation: Notation
    returns: bool  # whether its start was written again at its end, which says that it is closed


GivenTour: TypeAlias = GivenSteps | GivenPath


def tours(
    answers: list[Any], given: Board | None, base: int | None, blocks: Any = ()
) -> Reading[list[GivenTour]]:
    """Each tour in some sources, results, or rows or cells, on `given` if there is one."""
    blocks = arguments.listed(blocks)
    if not len(blocks):
        return _of_each(answers, given, base)
    of_board: tuple[Note, ...] = ()
    if given is None:
        # The holes bear on how a grid is read, so a first reading is only to find its board.
        first = _tours(answers[0], None, base).value[0]
        given = first.board
        if isinstance(first, GivenPath):
            of_board = (Note("read-extent.blocks", rows=given.rows, cols=given.cols),)
    found, notes, _ = _of_each(answers, inputs.with_holes(given, blocks), base)
    return Reading(found, notes + of_board)


def _of_each(answers: list[Any], given: Board | None, base: int | None) -> Reading[list[GivenTour]]:
    return decide.together(_tours(answer, given, base) for answer in answers)


def _tours(value: Any, given: Board | None, base: int | None) -> Reading[list[GivenTour]]:
    if isinstance(value, Source):
        found = of_source(value, given, base)
        if given is None and len(found.value) == 1:
            prose.require_more_than_a_number(value, found.value[0].board, "--board")
        return found
    if isinstance(value, Tour):
        return Reading([_as_grid(numbers_of(value), value.board, given)])
    if _starts_with_a_row(arguments.listed(value)):
        # A program's own 0 is a cell that is never visited, unless the caller says otherwise.
        rows = grid_of(arguments.listed(value), RECTANGLE_WITH_HOLES)
        one = of_steps(rows, given, 1 if base is None else base)
        return Reading([one.value], one.notes)
    path, notes, _ = cells_of(value, base, given)
    one = _of_cells(path, given)
    return Reading([one.value], (*notes, *one.notes))


def recognise(source: Source, kind: str | None) -> Board | Array | None:
    """What `damero.read` gives for the JSON of a tour, a route or distances; else None.

    In any other format these are plain grids or cells, which belong to no puzzle.
    """
    if kind is None and source.has_field("path"):
        return cells.in_field(source, "path")
    if kind in (None, "grid") and source.has_field("distances"):
        distances = grids.only_grid(source, RECTANGLE_WITH_HOLES, fields=["distances"]).value
        return values.widened(values.holes_as_zeros(distances.grid))
    return None


def _starts_with_a_row(items: Any) -> bool:
    """Whether a program's list starts with a row of a grid. A row of two is taken for a cell."""
    if len(items) == 0:
        return False
    first = items[0]
    return isinstance(first, Sized) and not isinstance(first, str) and len(first) != 2


def as_stack(data: Bytes) -> Stack | None:
    """A long list of tours as `knight list` writes it: each counts from 1, and spans one board."""
    found = stacks.of_cells(data)
    if found is None or (found.fields is not None and "closed" not in found.fields):
        return None
    paths = found.answers
    corners = np.column_stack([paths[:, :, axis].max(axis=1) for axis in (0, 1)])
    is_one_board = (corners == corners[0]).all() and paths.min() >= 1
    are_whole = 2 * paths.shape[1] > corners[0].prod() >= paths.shape[1]
    any_returns = (paths[:, 0] == paths[:, -1]).all(axis=1).any()
    return found if is_one_board and are_whole and not any_returns else None


def _of_stack(source: Source, given: Board | None, base: int | None) -> Reading[list[GivenTour]]:
    """The tours of `as_stack`, which are all read as the first is."""
    paths = np.asarray(source.stack)
    with source.naming_errors():
        written = Cells(paths[0], boards.of_answer(source), cells.Counting.BOTH)
        (first,), notes, _ = cells.from_zero([written], base, source.counts_from)
        model, more_notes, _ = _of_cells(first, given)
    assert isinstance(model, GivenPath)
    counted = paths - np.int32(paths[0, 0, 0] - model.cells[0, 0])
    tours: list[GivenTour] = [GivenPath(path, *model[1:]) for path in counted]
    return Reading(tours, (*notes, *more_notes))


def of_source(source: Source, given: Board | None, base: int | None) -> Reading[list[GivenTour]]:
    if source.stack is not None:
        return _of_stack(source, given, base)
    written, notes, _ = forms.tours(source, given)
    with source.naming_errors():
        lists = [one for one in written if isinstance(one, Cells)]
        counted = cells.from_zero(lists, base, source.counts_from)
        paths = iter([_of_cells(path, given) for path in counted.value])
    # An array has no `#`, so `--out` writes its holes as zeros.
    zeros_are_holes = source.array is not None and base != 0
    readings = []
    for one in written:
        if isinstance(one, Cells):
            readings.append(next(paths))
        elif zeros_are_holes:
            readings.append(Reading(_as_grid(one.grid, _blocked_at(one.grid, 0), given)))
        else:
            readings.append(of_steps(one, given, base))
    notes += (*counted.notes, *(note for reading in readings for note in reading.notes))
    return Reading([reading.value for reading in readings], decide.once_each(notes))


def _of_cells(path: Cells, given: Board | None) -> Reading[GivenTour]:
    notes = []
    returns = len(path.cells) > 2 and np.array_equal(path.cells[0], path.cells[-1])
    if returns:
        path = path._replace(cells=path.cells[:-1])
        notes.append(Note("read-returns"))
    if given is None and path.board is None and len(path.cells):
        rows, cols = span(path.cells)
        # A list that stops well short of covering its oblong was more likely meant for a square.
        if rows != cols and 4 * len(path.cells) >= 3 * rows * cols > 0:
            path = path._replace(board=Board(rows, cols))
            notes.append(Note("read-extent", rows=rows, cols=cols))
    return Reading(GivenPath(*placed(path, given), returns), tuple(notes))


def of_steps(written: Numbers, given: Board | None, base: int | None) -> Reading[GivenTour]:
    """A grid of steps, whose own board is blocked wherever it has `#`."""
    grid = written.grid
    steps = _as_grid(grid, _blocked_at(grid, HOLE), given)
    is_from_zero = base == 0 if base is not None else _starts_at_zero(written, steps.board)
    if not is_from_zero:
        has_holes = grid.min() <= HOLE  # a grid that needs no change is not copied
        return Reading(steps._replace(numbers=values.holes_as_zeros(grid) if has_holes else grid))
    is_unvisited = (grid == HOLE) | (~free_grid(steps.board) & (grid == 0))
    is_unvisited[*written.empty.T] = True
    wide = grid.astype(object) if grid.max() > grid.size else grid  # one more must not wrap round
    numbers = np.where(is_unvisited, 0, wide + 1)
    return Reading(steps._replace(numbers=numbers), (Note("read-steps-from-0"),))


def _starts_at_zero(written: Numbers, board: Board) -> bool:
    """Whether the free cells hold each of 0 to N − 1 once, or -1 where the knight never came."""
    grid = written.grid
    if grid.max() >= grid.size or grid.all():
        return False
    is_counted = free_grid(board) & (grid != _NEVER_VISITED) & (grid != HOLE)
    is_counted[*written.empty.T] = False
    steps = grid[is_counted]
    if len(steps) == 0 or steps.min() != 0 or steps.max() != len(steps) - 1:
        return False
    seen = np.zeros(len(steps), bool)
    seen[steps.astype(np.int64)] = True
    return bool(seen.all())


def _blocked_at(grid: Array, hole: int) -> Board:
    is_hole = grid == hole
    return Board(*grid.shape, blocked=np.argwhere(is_hole) if is_hole.any() else ())


def _as_grid(numbers: Array, own: Board, given: Board | None) -> GivenSteps:
    board = given or own
    if numbers.shape != (board.rows, board.cols):
        raise InputError("other-board", grid=own, board=board)
    return GivenSteps(numbers, board)
