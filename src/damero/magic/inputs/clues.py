"""Squares and clues as callers give them: in a file, or as a program's values."""

import re
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np

from damero.files.read import decide, exercises, grids, values
from damero.files.read.forms import Reading
from damero.files.read.origin import Origin
from damero.files.read.source import Source
from damero.files.read.values import ANY_SQUARE, Numbers
from damero.files.read.written_sums import WrittenSquare
from damero.inputs import arguments
from damero.inputs.handed_in import THE_GRID, grid_of
from damero.magic import files
from damero.magic.inputs import amounts
from damero.magic.problem import Clues
from damero.magic.results import Puzzle
from damero.model import limits
from damero.model.board import Board, require_inside
from damero.model.cell import NO_CELLS, Array, as_pairs
from damero.model.notes import InputError, Note
from damero.model.scale import as_array
from damero.results import Result

_GRID_FIELDS = ["grid", "square"]  # a worksheet's JSON has both, and the second is its key
_TWO_NUMBERS = re.compile(r"\s*[0-9]+\s+[0-9]+")
_DAT_DIGITS = 9  # the most in a number of a .dat file, which is enough for any square in the limit


class Unfinished(NamedTuple):
    """A square as it was given, before it is known whether a 0 in it is a number or a gap."""

    clues: Clues  # all but the zeros
    zeros: Array = NO_CELLS
    has_gaps: bool = False  # some cells are empty in another way
    origin: Origin | None = None  # None if its zeros are surely numbers
    zeros_are_gaps: bool = False  # it is in a form in which damero writes 0 for an empty cell
    stated_sum: str | None = None  # as its file has it
    are_edges_guessed: bool = False  # its sheet has no borders to show where the square ends
    is_of_products: bool = False  # its file speaks of a product, and not of a sum

    def without_zeros(self) -> Reading[Clues]:
        """The clues where 0 is an empty cell. That is said if others are marked otherwise."""
        is_mixed = self.has_gaps and len(self.zeros) > 0
        return Reading(self.clues, (Note("read-zeros-empty"),) if is_mixed else ())

    def with_zeros(self, most: float = 1) -> Reading[Clues]:
        """The clues where 0 can be a number. More zeros than `most` look like empty cells."""
        if not len(self.zeros):
            return Reading(self.clues)
        if self.zeros_are_gaps and not self.has_gaps:
            return Reading(self.clues, (Note("read-zeros-empty"),))
        if self.origin and not self.has_gaps and len(self.zeros) > most:
            raise self.origin.error("zeros", count=len(self.zeros))
        zeros = Clues(self.clues.order, self.zeros, np.zeros(len(self.zeros), np.int64))
        return Reading(self.clues.plus(zeros))


def squares(answers: list[Any], order: int | None) -> Reading[list[WrittenSquare]]:
    """Each square to check in some sources, results, or rows."""
    return decide.together(
        files.each_square(answer, order)
        if isinstance(answer, Source)
        else Reading([WrittenSquare(grid_of(answer, ANY_SQUARE))])
        for answer in answers
    )


def unfinished(grid: Any, *, is_normal: bool = True) -> Reading[Unfinished]:
    """The clues of a file, a result or a program's rows; or none, for an order.

    If it is meant to hold 1 to order², its numbers help to tell where a file's square ends.
    """
    if arguments.is_path(grid):
        source = arguments.existing(grid, "bad-order")
        if listed := _dat_clues(source):
            return Reading(Unfinished(listed))
        if is_normal:
            numbers, notes, _ = _in_file(source)
            written = exercises.WrittenExercise(numbers)
        else:
            written, notes, _ = exercises.only_exercise(source, _GRID_FIELDS)
        zeros_are_gaps = source.array is not None or source.has_field("grid")
        is_answer = source.has_field("square") and not zeros_are_gaps
        given = _apart(written.numbers, None if is_answer else source, zeros_are_gaps)._replace(
            stated_sum=written.sum,
            are_edges_guessed=written.are_edges_guessed,
            is_of_products=written.is_of_products,
        )
        return Reading(given, notes)
    if isinstance(grid, Result) or (np.iterable(grid) and not isinstance(grid, str)):
        # An array of integers has no other way to leave a cell empty.
        is_integers = isinstance(grid, np.ndarray) and grid.dtype.kind in "iu"
        origin = None if isinstance(grid, Result) else THE_GRID
        found = grid_of(grid, ANY_SQUARE)
        return Reading(_apart(found, origin, is_integers or isinstance(grid, Puzzle)))
    order = arguments.whole(grid, "order")
    return Reading(Unfinished(Clues.none(order)))


def worksheet(grid: Any) -> Reading[Unfinished]:
    """The clues that an answer must keep. Where no edges show, the numbers are 1 to order²."""
    with suppress(InputError):
        exercise = unfinished(grid, is_normal=False)
        if not exercise.value.are_edges_guessed:
            return exercise
    return unfinished(grid)


def pinned(pins: Any, order: int) -> Clues:
    """The clues of a mapping from cells to numbers, or of such pairs, or of texts like `1,2=9`."""
    board = Board(order)
    pairs = arguments.pins(pins, "bad-pin")
    cells = [arguments.cell_on(cell, board) for cell, _ in pairs]
    names = [Note("what.pin", [cell]) for cell in cells]
    units, scale = amounts.read([number for _, number in pairs], names)
    return Clues(order, as_pairs(cells), as_array(units), scale)


def recognise(source: Source, kind: str | None) -> Board | Array | None:
    """What `damero.read` gives for a .dat file or the JSON of a square or worksheet; else None.

    In any other format these are plain grids, which belong to no puzzle.
    """
    if kind not in (None, "grid"):
        return None
    if source.has_field("square"):
        with suppress(InputError):  # then it is not one of ours
            return values.for_a_program(_in_file(source).value)
    listed = _dat_clues(source)
    if listed is None:
        return None
    limits.CELLS.enforce(listed.order**2)
    grid = np.zeros((listed.order, listed.order), np.int64)
    grid[listed.cells[:, 0], listed.cells[:, 1]] = listed.numbers
    return grid


def _in_file(source: Source) -> Reading[Numbers]:
    return grids.only_grid(source, ANY_SQUARE, _GRID_FIELDS)


def _apart(found: Numbers, origin: Origin | None, zeros_are_gaps: bool) -> Unfinished:
    grid, scale, empty = found
    is_zero = grid == 0
    clues = Clues(len(grid), np.argwhere(~is_zero), grid[~is_zero], scale)
    is_zero[*empty.T] = False
    return Unfinished(clues, np.argwhere(is_zero), len(empty) > 0, origin, zeros_are_gaps)


def _dat_clues(source: Source) -> Clues | None:
    """The clues of one of CSPLib's .dat files, or None for any other file.

    Its first line has the order and the number of clues. Each other line has a row and a column,
    counted from 1, and the number in that cell.
    """
    if not _TWO_NUMBERS.match(source.text):  # which spares a large board being split
        return None
    lines = [line.split() for line in source.text.splitlines() if line.strip()]
    if len(lines[0]) != 2 or any(len(line) != 3 for line in lines[1:]):
        return None
    if not all(_is_dat_number(entry) for line in lines for entry in line):
        return None
    order, stated = map(int, lines[0])
    listed = np.array(lines[1:], np.int64).reshape(-1, 3)
    if stated != len(listed):
        if len(lines) <= 3:  # more likely a grid of order 3 that lacks a number
            return None
        raise source.error("clue-count", 1, stated=stated, found=len(listed))
    cells = listed[:, :2] - 1
    with source.naming_errors():
        require_inside(Board(order), cells)
    return Clues(order, cells, listed[:, 2])


def _is_dat_number(entry: str) -> bool:
    return entry.isascii() and entry.isdigit() and len(entry) <= _DAT_DIGITS
