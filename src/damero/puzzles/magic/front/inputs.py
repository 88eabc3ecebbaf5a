"""Squares and clues as callers give them."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from damero.api import arguments
from damero.api.inputs import of_python
from damero.core.board import Board
from damero.core.cell import Array, Cell, as_pairs
from damero.core.notes import InputError, Note, quoted
from damero.formats import read_csplib, read_grid, source
from damero.formats.source import Source


def square(value: Any) -> Array:
    from_file = isinstance(value, str | os.PathLike)
    return read_grid.grid(
        source.load(Path(value)) if from_file else of_python(value), read_grid.SQUARE
    )


def clues(grid: Any, pins: Any = ()) -> tuple[int, Array, Array]:
    """The order, the pinned cells and their numbers, from an order or a grid, and further pins."""
    if arguments.is_path(grid):
        order, places, numbers = _clues_of(arguments.existing(grid, "bad-order"))
    elif (np.iterable(grid) and not isinstance(grid, str)) or hasattr(grid, "board"):
        order, places, numbers = _clues_of(of_python(grid))
    else:
        order, places, numbers = arguments.whole(grid, "order"), as_pairs(()), np.zeros(0, np.int64)
    on, listed = Board(order), pins.items() if isinstance(pins, Mapping) else arguments.listed(pins)
    if more := [_pin(pin, on) for pin in listed]:
        places = np.concatenate([places, as_pairs([place for place, _ in more])])
        numbers = np.concatenate([numbers, read_grid.narrowed([number for _, number in more])])
    return order, places, numbers


def _clues_of(origin: Source) -> tuple[int, Array, Array]:
    if listed := read_csplib.clues(origin):
        return listed
    grid = read_grid.grid(origin, read_grid.WORKSHEET)
    return len(grid), np.argwhere(grid), grid[grid != 0]


def _pin(pin: Any, on: Board) -> tuple[Cell, int]:
    parts = pin.split("=") if isinstance(pin, str) else pin
    if not isinstance(parts, list | tuple) or len(parts) != 2:
        raise InputError("bad-pin", given=quoted(pin))
    place = arguments.cell_on(parts[0], on)
    return place, arguments.whole(parts[1], Note("what.pin", [place]), least=None)
