"""`damero.read` and `damero.write`."""

from contextlib import suppress
from typing import Literal

import numpy as np

from damero.api import arguments
from damero.api.answers import Reported, save
from damero.api.arguments import PathLike
from damero.core import limits
from damero.core.board import Board
from damero.core.cell import Array
from damero.core.notes import InputError, quoted
from damero.formats import bulk, read_board, read_cells, read_csplib, read_grid, source
from damero.puzzles.queens.front import inputs

KINDS = ("board", "grid", "cells")


def read(path: PathLike, *, kind: Literal["board", "grid", "cells"] | None = None) -> Board | Array:
    """A board file as a `Board`, a grid as an array with 0 where empty, or cells as a K×2 array.

    Without a `kind`, a file is taken for what it looks like.
    """
    chosen = None if kind is None else arguments.choice(kind, "kind", KINDS)
    if chosen == "cells":
        return inputs.queens(arguments.path(path), None, False)[0]
    origin = source.load(arguments.path(path))
    if chosen == "board" or (chosen is None and read_csplib.is_param(origin)):
        return read_board.board(origin)
    if chosen is None and (found := _by_its_looks(origin)) is not None:
        return found
    if listed := read_csplib.clues(origin):
        order, cells, numbers = listed
        limits.CELLS.enforce(order * order)
        grid = np.zeros((order, order), numbers.dtype)
        grid[*cells.T] = numbers
        return grid
    try:
        grid = read_grid.grid(origin, read_grid.WORKSHEET)
    except InputError:
        grid = read_grid.grid(origin, read_grid.TOUR._replace(fields=("distances",)))
        grid = np.where(grid == bulk.HOLE, 0, grid)
    return grid.astype(object if grid.dtype == object else np.int64)


def _by_its_looks(origin: source.Source) -> Board | Array | None:
    if isinstance(origin.json, dict):
        field = next((name for name in ("queens", "path") if name in origin.json), None)
        return None if field is None else read_board.pairs(origin, origin.json[field]) - 1
    if origin.text.startswith("row,col") or (origin.sheet or [[]])[0] == ["row", "col"]:
        return np.asarray(read_cells.queens(origin).cells)
    with suppress(InputError):  # then it is no board, and the reader of grids will say why
        return read_board.drawn(origin) if origin.text or origin.sheet else None
    return None


def write(result: object, path: PathLike) -> None:
    """Write a result, whole or not at all, in the format that the extension names."""
    if not isinstance(result, Reported):
        raise InputError("not-a-result", given=quoted(result))
    if not save(result, arguments.path(path)):
        raise InputError("nothing-to-write", file=path)
