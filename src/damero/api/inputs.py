"""What the checks and completions are given: a file, a result, or lists of numbers or cells."""

import os
from collections.abc import Mapping, Sized
from contextlib import nullcontext
from pathlib import Path
from typing import Any

import numpy as np

from damero.api import arguments
from damero.api.arguments import BoardLike
from damero.core.board import Board
from damero.core.cell import NUMBERS, Array, Cell, Notation, as_pairs
from damero.core.notes import InputError, Note, quoted
from damero.formats import read_cells, read_csplib, read_grid, source, typed
from damero.formats.read_cells import Cells, Steps
from damero.formats.source import Source


def _of_python(value: Any) -> Source:
    """Values from a program, as if they came from a file."""
    origin, value = Source(Note("the-grid").message), getattr(value, "_numbers", value)
    if hasattr(value, "__array__"):
        return origin._replace(
            array=np.asarray(value.filled(0) if hasattr(value, "filled") else value)
        )
    return origin._replace(json=list(value) if isinstance(value, list | tuple) else [])


def _placed(
    found: Cells, origin: Source | None, given: Board | None
) -> tuple[Array, Board, Notation]:
    """On the board given, or else the file's own, or else the least square that holds them."""
    with origin.blamed() if origin else nullcontext():
        on = given or found.board or _smallest_square(found.cells)
        if isinstance(found.cells, np.ndarray) and found.cells.ndim == 3 and origin:
            return (
                arguments.cells(found.cells.reshape(-1, 2), on).reshape(found.cells.shape),
                on,
                NUMBERS,
            )
        return arguments.cells(found.cells, on), on, arguments.notation(found.cells, on)


def _smallest_square(values: Any) -> Board:
    if isinstance(values, np.ndarray):
        return Board(int(values.max(initial=0)) + 1)
    side = 1
    for value in values:
        name = typed.chess_name(value) if isinstance(value, str) else None
        far = (name[0], name[1] - 1) if name else arguments.cell(value, Board(1))
        side = max(side, max(far) + 1)
    return Board(side)


def queens(value: Any, board: BoardLike | None, columns: bool) -> tuple[Array, Board, Notation]:
    given, origin = None if board is None else arguments.board(board), None
    if isinstance(value, str) and not os.path.lexists(value) and typed.is_list(value):
        origin = source.from_text(Source(quoted(value)), value)
    elif isinstance(value, str | os.PathLike):
        origin = arguments.existing(value, "bad-cell.or-file")
    elif columns:
        origin = _of_python(
            np.asarray([arguments.whole(c, "column", 0) for c in arguments.listed(value)])
        )
    if origin:
        return _placed(read_cells.queens(origin, columns), origin, given)
    return _placed(Cells(arguments.listed(value), getattr(value, "board", None)), None, given)


def tour(value: Any, board: BoardLike | None) -> tuple[Array, Board, Notation, bool]:
    """A grid of steps or a list of cells, their board and notation, and whether it is a grid."""
    given, origin = None if board is None else arguments.board(board), None
    found: Cells | Steps
    if isinstance(value, str | os.PathLike):
        origin = source.load(Path(value))
        found = read_cells.tour(origin, given)
    elif hasattr(value, "grid"):
        found = Steps(value._numbers, value.board)
    else:
        found = Cells(values := arguments.listed(value), getattr(value, "board", None))
        first = values[0] if len(values) else ""
        if isinstance(first, Sized) and not isinstance(first, str) and len(first) != 2:
            found = read_cells.tour(_of_python(values), given)
    if isinstance(found, Cells):
        return *_placed(found, origin, given), False
    on = given or found.board
    if found.numbers.shape != (on.rows, on.cols):
        raise InputError("other-board", grid=found.board, board=on)
    return found.numbers, on, NUMBERS, True


def square(value: Any) -> Array:
    from_file = isinstance(value, str | os.PathLike)
    return read_grid.grid(
        source.load(Path(value)) if from_file else _of_python(value), read_grid.SQUARE
    )


def clues(grid: Any, pins: Any = ()) -> tuple[int, Array, Array]:
    """The order, the pinned cells and their numbers, from an order or a grid, and further pins."""
    if arguments.is_path(grid):
        order, places, numbers = _clues_of(arguments.existing(grid, "bad-order"))
    elif (np.iterable(grid) and not isinstance(grid, str)) or hasattr(grid, "board"):
        order, places, numbers = _clues_of(_of_python(grid))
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
