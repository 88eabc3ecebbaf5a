"""Turn what callers pass, be it Python values or what was typed, into the puzzles' own types."""

import math
import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from damero.core import limits
from damero.core.board import CHESS_SIDE, Board, require_inside
from damero.core.budget import Budget, DefaultSeconds
from damero.core.cell import FILES, NUMBERS, Array, Cell, Notation, as_pairs
from damero.core.notes import InputError, Note, quoted, suggestion
from damero.formats import read_board, read_cells, source, typed

PathLike: TypeAlias = str | os.PathLike[str]
BoardLike: TypeAlias = int | tuple[int, int] | PathLike | Board
CellLike: TypeAlias = tuple[int, int] | str
CellsLike: TypeAlias = Iterable[CellLike] | Array
GridLike: TypeAlias = PathLike | Sequence[Sequence[int]] | Array
PinsLike: TypeAlias = Mapping[Any, int] | Iterable[str | tuple[CellLike, int]]


def whole(value: object, what: str | Note, least: int | None = 1) -> int:
    limits.DIGITS.enforce(value.bit_length() * 3 // 10 if isinstance(value, int) else 0)
    number = typed.whole(value) if isinstance(value, str) else value
    if isinstance(number, bool) or not isinstance(number, int | np.integer):
        number = None
    if number is None or (least is not None and number < least):
        key = "bad-number.any" if least is None else "bad-number"
        what = what if isinstance(what, Note) else Note(f"what.{what}")
        raise InputError(key, what=what, given=quoted(value), least=least)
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
    return Budget(timeout if isinstance(timeout, DefaultSeconds) else seconds, workers)


def path(value: Any) -> Path:
    if not isinstance(value, str | os.PathLike) or not Path(value).name or "\0" in str(value):
        raise InputError("bad-path", given=quoted(value))
    return Path(value)


def is_path(value: object) -> bool:
    return isinstance(value, os.PathLike) or (isinstance(value, str) and not typed.size(value))


def existing(value: PathLike, otherwise: str) -> source.Source:
    """Load a file. A bare word that names none was more likely meant as something else."""
    file = Path(value)
    bare = isinstance(value, str) and value == file.name and not file.suffix[1:2].isalpha()
    if bare and value != source.STANDARD_INPUT and not os.path.lexists(value):
        raise InputError(otherwise, given=quoted(value))
    return source.load(file)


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
        origin = source.load(path(pin_file))
        filed = read_cells.queens(origin).cells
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
        given = value if isinstance(value, str) else tuple(found)
        raise InputError("off-board.typed", given=quoted(given), board=on)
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
