"""Turn what callers pass, be it Python values or what was typed, into the puzzles' own types."""

import math
import os
from collections.abc import Iterable, Mapping, Sequence, Sized
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from damero.core import limits
from damero.core.board import CHESS_SIDE, Board, require_inside
from damero.core.budget import Budget
from damero.core.cell import FILES, NUMBERS, Array, Cell, Notation, as_pairs
from damero.core.notes import InputError, Note, quoted, suggestion
from damero.formats import read_board, read_cells, read_grid, read_tour, source, typed

PathLike: TypeAlias = str | os.PathLike[str]
BoardLike: TypeAlias = int | tuple[int, int] | PathLike | Board
CellLike: TypeAlias = tuple[int, int] | str
CellsLike: TypeAlias = Iterable[CellLike] | Array
GridLike: TypeAlias = PathLike | Sequence[Sequence[int]] | Array
PinsLike: TypeAlias = Mapping[Any, int] | Iterable[str | tuple[CellLike, int]]


def whole(value: object, what: str | Note, least: int | None = 1) -> int:
    number = typed.whole(value) if isinstance(value, str) else value
    if isinstance(number, bool) or not isinstance(number, int | np.integer):
        number = None
    if number is None or (least is not None and number < least):
        key = "bad-number.any" if least is None else "bad-number"
        what = what if isinstance(what, Note) else Note(f"what.{what}")
        raise InputError(key, what=what, given=quoted(value), least=least)
    limits.DIGITS.enforce(int(int(number).bit_length() * math.log10(2)))
    return int(number)


def seed(value: object, random: bool = True) -> int:
    """The seed given; else a fresh one for a random answer, and a fixed one for a plain search."""
    if value is None:
        return int.from_bytes(os.urandom(4)) if random else 0
    return whole(value, "seed", least=0)


def budget(timeout: Any, threads: object) -> Budget:
    try:
        seconds = math.inf if timeout is None else float(str(timeout).replace(",", "."))
    except ValueError:
        seconds = math.nan
    if not seconds > 0:
        raise InputError("bad-timeout", given=quoted(timeout))
    workers = None if threads is None else whole(threads, "threads")
    limits.THREADS.enforce(workers or 1)
    return Budget(seconds, workers)


def is_path(value: object) -> bool:
    return isinstance(value, os.PathLike) or (isinstance(value, str) and not typed.size(value))


def existing(value: PathLike, otherwise: str) -> source.Source:
    """Load a file. A bare word that names none was more likely meant as something else."""
    path = Path(value)
    bare = isinstance(value, str) and value == path.name and not path.suffix[1:2].isalpha()
    if bare and value != source.STANDARD_INPUT and not os.path.lexists(path):
        raise InputError(otherwise, given=quoted(value))
    return source.load(path)


def board(value: Any, diagonals: int | None = None) -> Board:
    if is_path(value):
        return read_board.board(existing(value, "bad-board"), diagonals)
    if diagonals is not None:
        raise InputError("no-diagonals")
    if isinstance(value, Board):
        return value
    if value is None:
        return Board(CHESS_SIDE)
    if isinstance(value, str) and (size := typed.size(value)):
        return Board(*size)
    if isinstance(value, tuple | list) and len(value) == 2:
        return Board(*value)
    return Board(value)


def position(
    value: Any, pins: Any, pin_file: PathLike | None, blocks: Any, diagonals: object
) -> tuple[Board, Notation]:
    """A board with further pins and blocks."""
    on = board(value, None if diagonals is None else whole(diagonals, "diagonals", least=0))
    pins, blocks = listed(pins), listed(blocks)
    pinned = [on.pins, cells(pins, on)]
    if pin_file is not None:
        origin = source.load(Path(pin_file))
        filed = read_cells.cells(origin)[0]
        with origin.blamed():
            pinned.append(cells(filed, on))
    blocked = np.concatenate([on.blocked, cells(blocks, on)])
    marked = Board(on.rows, on.cols, blocked=blocked, pins=np.concatenate(pinned))
    return marked, max(notation(pins, on), notation(blocks, on))


def cell(value: Any, on: Board) -> Cell:
    """A cell, which may be off the board."""
    if isinstance(value, str):
        return typed.cell(value, on.rows)
    pair = isinstance(value, tuple | list | np.ndarray) and np.iterable(value) and len(value) == 2
    if not pair or not all(isinstance(part, int | np.integer) for part in value):
        raise InputError("bad-cell", given=quoted(value))
    return Cell(int(value[0]), int(value[1]))


def cell_on(value: Any, on: Board) -> Cell:
    found = cell(value, on)
    if found not in on:
        if isinstance(value, str):
            raise InputError("off-board.typed", given=quoted(value), board=on)
        raise InputError("off-board", [found], board=on)
    return found


def listed(values: Any) -> Any:
    """Cells as a list or an array. One cell written as text is a list of one."""
    if isinstance(values, str):
        return [values]
    if hasattr(values, "__array__") and np.asarray(values).dtype.kind in "iu":
        return np.asarray(values)
    if not np.iterable(values):
        raise InputError("not-cells")
    return list(values)


def cells(values: Any, on: Board) -> Array:
    values = listed(values)
    if not isinstance(values, np.ndarray):
        return as_pairs([cell_on(value, on) for value in values])
    if values.size and values.shape[1:] != (2,):
        raise InputError("not-cells")
    require_inside(on, as_pairs(values))
    return as_pairs(values)


def notation(values: Any, on: Board) -> Notation:
    """Answer in chess names whoever asks in them."""
    if isinstance(values, np.ndarray) or on.cols > len(FILES):
        return NUMBERS
    named = any(isinstance(value, str) and typed.chess_name(value) for value in values)
    return Notation(on.rows) if named else NUMBERS


def smallest_square(values: Any) -> Board:
    if isinstance(values, np.ndarray):
        return Board(int(values.max(initial=0)) + 1)
    side = 1
    for value in values:
        name = typed.chess_name(value) if isinstance(value, str) else None
        side = (
            max(side, name[0] + 1, name[1]) if name else max(side, max(cell(value, Board(1))) + 1)
        )
    return Board(side)


def cells_to_check(value: Any, given: BoardLike | None) -> tuple[Array, Board, Notation]:
    """Cells from a file or a list, on the board given, the file's own, or the least that fits."""
    own = getattr(value, "board", None)
    if isinstance(value, os.PathLike) or (isinstance(value, str) and not typed.is_cell(value)):
        value, own = read_cells.cells(existing(value, "bad-cell.or-file"))
    value = listed(value)
    on = board(given) if given is not None else own or smallest_square(value)
    return cells(value, on), on, notation(value, on)


def tour_to_check(value: Any, given: BoardLike | None) -> tuple[Array, Board, Notation, bool]:
    """A grid or cells, their board and notation, and whether it is a grid."""
    on = None if given is None else board(given)
    if isinstance(value, str | os.PathLike):
        numbers, own, is_grid = read_tour.tour(source.load(Path(value)), on)
    else:
        own, numbers = getattr(value, "board", None), listed(getattr(value, "_numbers", value))
        first = numbers[0] if len(numbers) else ()
        is_grid = hasattr(value, "grid") or (isinstance(first, Sized) and len(first) != 2)
        if is_grid := is_grid and not isinstance(first, str):
            numbers = read_grid.from_rows(source.Source(Note("the-grid").message), numbers, True)
    if not is_grid:
        return *cells_to_check(numbers, on or own), False
    on = on or own or Board(*numbers.shape)
    if numbers.shape != (on.rows, on.cols):
        raise InputError("other-board", grid=Board(*numbers.shape), board=on)
    return numbers, on, NUMBERS, True


def choice(value: object, what: str, names: Sequence[str]) -> str:
    name = str(value).strip().lower()
    if name not in names:
        raise InputError(f"bad-choice.{what}", given=quoted(value), advice=suggestion(name, names))
    return name


def exclusive(**given: object) -> None:
    """Refuse options that cannot go together."""
    names = [
        f"--{name}" for name, value in given.items() if value is not None and value is not False
    ]
    if len(names) > 1:
        raise InputError("conflict", one=names[0], other=names[1])


def square(value: Any, blanks: bool = False) -> Array:
    """A square grid. With `blanks` it is one to complete, and its empty cells become 0."""
    if isinstance(value, str | os.PathLike):
        origin = existing(value, "bad-order") if blanks else source.load(Path(value))
        numbers = read_grid.grid(origin, blanks)
    else:
        origin = source.Source(Note("the-grid").message)
        rows = getattr(value, "_numbers", value)
        rows = np.asarray(rows) if hasattr(rows, "__array__") else rows
        numbers = read_grid.from_rows(origin, rows, blanks)
    if numbers.shape[0] != numbers.shape[1]:
        raise origin.error("not-square", rows=numbers.shape[0], cols=numbers.shape[1])
    return numbers


def pinned_numbers(grid: Any, pins: Any) -> tuple[int, Array, Array]:
    """The order, the pinned cells and their numbers, from an order or a grid, and further pins."""
    if is_path(grid) or (np.iterable(grid) and not isinstance(grid, str)) or hasattr(grid, "board"):
        given = square(grid, blanks=True)
        order, places, numbers = len(given), np.argwhere(given), given[given != 0]
    else:
        order, places, numbers = whole(grid, "order"), as_pairs(()), np.zeros(0, np.int64)
    on = Board(order)
    more = [_pin(pin, on) for pin in (pins.items() if isinstance(pins, Mapping) else listed(pins))]
    if more:
        places = np.concatenate([places, as_pairs([place for place, _ in more])])
        numbers = np.concatenate([numbers, read_grid.narrowed([number for _, number in more])])
    return order, places, numbers


def _pin(pin: Any, on: Board) -> tuple[Cell, int]:
    parts = pin.split("=") if isinstance(pin, str) else pin
    if not isinstance(parts, list | tuple) or len(parts) != 2:
        raise InputError("bad-pin", given=quoted(pin))
    place = cell_on(parts[0], on)
    return place, whole(parts[1], Note("what.pin", [place]), least=None)
