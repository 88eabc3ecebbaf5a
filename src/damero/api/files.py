"""`damero.read` and `damero.write`."""

from pathlib import Path
from typing import Literal

from damero.api.answers import Reported, save
from damero.api.arguments import PathLike
from damero.core.board import Board
from damero.core.cell import Array
from damero.core.notes import InputError, quoted
from damero.formats import read_board, read_cells, read_grid, source


def read(path: PathLike, *, kind: Literal["board", "grid", "cells"] | None = None) -> Board | Array:
    """A board file as a `Board`, a grid as an array, or cells as a K×2 array counted from 0."""
    origin = source.load(Path(path))
    if kind == "cells":
        return read_cells.cells(origin)[0]
    if kind == "board" or (kind is None and read_board.looks_like_board(origin)):
        return read_board.board(origin)
    return read_grid.grid(origin)


def write(result: object, path: PathLike) -> None:
    """Write a result, whole or not at all, in the format that the extension names."""
    if not isinstance(result, Reported):
        raise InputError("not-a-result", given=quoted(result))
    if not save(result, Path(path)):
        raise InputError("nothing-to-write", file=path)
