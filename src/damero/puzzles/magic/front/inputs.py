"""Squares and clues as callers give them: in a file, or as a program's values."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from damero.api import arguments
from damero.api.answers import Result
from damero.api.inputs import grid_of
from damero.core import limits
from damero.core.board import Board, require_inside
from damero.core.cell import Array, Cell, as_pairs
from damero.core.exact import WHOLE, Scale
from damero.core.notes import InputError, Note, OptionError, quoted
from damero.puzzles.magic.front import forms
from damero.reading import grids, values
from damero.reading.forms import Reading
from damero.reading.source import Source, load
from damero.reading.values import ANY_SQUARE, SQUARE_WITH_BLANKS, GridForm, Numbers

_TWO_NUMBERS = re.compile(r"\s*[0-9]+\s+[0-9]+")
_DAT_DIGITS = 9  # the most in a number of a .dat file, which is enough for any square in the limit


class GivenClues(NamedTuple):
    """The order of a square, and the numbers that some of its cells must hold."""

    order: int
    cells: Array  # K×2, counted from 0
    numbers: Array  # one for each of the cells, in units of the scale
    scale: Scale = WHOLE


def squares(value: Any, order: int | None) -> Reading[list[Numbers]]:
    """Each square to check in a file, a result or a program's rows."""
    if isinstance(value, str | os.PathLike):
        return forms.each_square(load(Path(value)), order)
    return Reading([grid_of(value, ANY_SQUARE)])


def given(grid: Any) -> Reading[GivenClues]:
    """The worksheet that a square answers, whose clues may be any exact numbers."""
    return _clues_in(grid, ANY_SQUARE)


def clues(grid: Any, pins: Any = ()) -> Reading[GivenClues]:
    """The clues of a file, a result or a program's rows, or none for an order; and then the pins.

    `pins` maps cells to numbers, or lists pairs of a cell and a number, or texts such as `1,2=9`.
    """
    (order, cells, numbers, _), notes, _ = _clues_in(grid, SQUARE_WITH_BLANKS)
    board = Board(order)
    listed = pins.items() if isinstance(pins, Mapping) else arguments.listed(pins)
    pinned = [_pin(pin, board) for pin in listed]
    if pinned:
        cells = np.concatenate([cells, as_pairs([cell for cell, _ in pinned])])
        numbers = np.concatenate([numbers, values.as_array([number for _, number in pinned])])
    return Reading(GivenClues(order, cells, numbers), notes)


def recognise(source: Source, kind: str | None) -> Board | Array | None:
    """What `damero.read` gives for a .dat file or the JSON of a square or worksheet; else None.

    In any other format these are plain grids, which belong to no puzzle.
    """
    if kind not in (None, "grid"):
        return None
    if source.has_field("square"):
        with suppress(InputError):  # then it is not one of ours
            return values.for_a_program(_in_file(source, ANY_SQUARE).value)
    listed = _dat_clues(source)
    if listed is None:
        return None
    limits.CELLS.enforce(listed.order**2)
    grid = np.zeros((listed.order, listed.order), np.int64)
    grid[listed.cells[:, 0], listed.cells[:, 1]] = listed.numbers
    return grid


def _clues_in(grid: Any, form: GridForm) -> Reading[GivenClues]:
    if arguments.is_path(grid):
        source = arguments.existing(grid, "bad-order")
        if listed := _dat_clues(source):
            return Reading(listed)
        found, notes, _ = _in_file(source, form)
        return Reading(_filled_cells(found), notes)
    if isinstance(grid, Result) or (np.iterable(grid) and not isinstance(grid, str)):
        return Reading(_filled_cells(grid_of(grid, form)))
    return Reading(GivenClues(arguments.whole(grid, "order"), as_pairs(()), np.zeros(0, np.int64)))


def _in_file(source: Source, form: GridForm) -> Reading[Numbers]:
    # A worksheet's JSON has the clues in "grid", and the key in "square".
    return grids.only_grid(source, form, fields=["grid", "square"])


def _filled_cells(found: Numbers) -> GivenClues:
    """In a worksheet, a 0 is an empty cell."""
    grid = found.grid
    return GivenClues(len(grid), np.argwhere(grid), grid[grid != 0], found.scale)


def _dat_clues(source: Source) -> GivenClues | None:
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
    with source.blamed():
        require_inside(Board(order), cells)
    return GivenClues(order, cells, listed[:, 2])


def _is_dat_number(entry: str) -> bool:
    return entry.isascii() and entry.isdigit() and len(entry) <= _DAT_DIGITS


def _pin(pin: Any, board: Board) -> tuple[Cell, int]:
    """The cell and the number of a pin, which is a pair of them or a text such as `1,2=9`."""
    parts = pin.split("=") if isinstance(pin, str) else pin
    if not isinstance(parts, list | tuple) or len(parts) != 2:
        raise OptionError("bad-pin", given=quoted(pin))
    cell = arguments.cell_on(parts[0], board)
    return cell, arguments.whole(parts[1], Note("what.pin", [cell]), least=None)
