"""`damero.read` and `damero.write`."""

from typing import Literal

import numpy as np

from damero.api import arguments
from damero.api.answers import Reported, save
from damero.api.arguments import PathLike
from damero.api.inputs import placed
from damero.api.record import records
from damero.core.board import Board
from damero.core.cell import Array
from damero.core.notes import InputError, quoted
from damero.formats import read_board, read_cells, read_grid, values
from damero.formats.source import Source, load
from damero.formats.write_table import CELL_HEADER

KINDS = ("board", "grid", "cells")


def read(path: PathLike, *, kind: Literal["board", "grid", "cells"] | None = None) -> Board | Array:
    """Read a board, a grid of numbers or a list of cells from a file.

    The file may be text, CSV, JSON, xlsx or .npy, whatever its extension. Titles, labels and sums
    round a grid are left out.

    Args:
        path: The file's name, or "-" for standard input.
        kind: What the file holds: "board", "grid" or "cells". Without it, the file is taken for
            what it looks like.

    Returns:
        A board as a `Board`; a grid as an array, with 0 in its empty cells and holes; or cells as
        a K×2 array of rows and columns, counted from 0.

    Raises:
        InputError: The file cannot be read, or does not clearly hold such a thing. The message
            names the file and, if it is known, the line.

    >>> import pathlib, tempfile
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     file = pathlib.Path(folder, "clues.csv")
    ...     _ = file.write_text("8,,6\\n,5,\\n4,,2")
    ...     read(file).tolist()
    [[8, 0, 6], [0, 5, 0], [4, 0, 2]]
    """
    chosen = None if kind is None else arguments.choice(kind, "kind", KINDS)
    source = load(arguments.path(path))
    for record in records():
        if record.recogniser is None:
            continue
        recognise = record.recogniser()
        found = recognise(source, chosen)
        if found is not None:
            return found
    return _of_no_puzzle(source, chosen)


def _of_no_puzzle(source: Source, kind: str | None) -> Board | Array:
    """Read a file that no puzzle knows as its own: a board, a table of cells, or a grid."""
    if kind == "board":
        return read_board.board(source)
    if kind == "grid":
        return _grid(source)
    if kind == "cells":
        marked = read_cells.marked(source)
        with source.blamed():
            return placed(marked, None).cells
    if _is_table_of_cells(source):
        return np.asarray(read_cells.marked(source).cells)
    try:
        board = read_board.drawn(source)
    except InputError:  # then it is no board, and the reader of grids will say why
        board = None
    return board or _grid(source)


def _is_table_of_cells(source: Source) -> bool:
    if source.sheet:
        return source.sheet[0] == list(CELL_HEADER)
    return source.text.startswith(",".join(CELL_HEADER))


def _grid(source: Source) -> Array:
    """A square if the file can be read as one, and otherwise any rectangle."""
    try:
        numbers = read_grid.grid(source, values.SQUARE_WITH_BLANKS, fields=["grid"])
    except InputError:
        numbers = values.holes_as_zeros(read_grid.grid(source, values.RECTANGLE_WITH_HOLES))
    return values.widened(numbers)


def write(result: object, path: PathLike) -> None:
    """Save a result in the format that the file's extension names.

    The file is written whole or not at all, and replaces any file of that name.

    Args:
        result: What one of damero's functions returned.
        path: The file's name. Its extension is one that `--out` takes, such as .txt, .csv, .json,
            .npy, .xlsx, .svg or .png.

    Returns:
        Nothing.

    Raises:
        InputError: `result` is not one of damero's; the extension is unknown; the format holds
            only solutions and the result has none; or the file cannot be written.

    >>> import damero, pathlib, tempfile
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     file = pathlib.Path(folder, "square.csv")
    ...     write(damero.magic.make(3), file)
    ...     file.read_text().split()
    ['8,1,6', '3,5,7', '4,9,2']
    """
    if not isinstance(result, Reported):
        raise InputError("not-a-result", given=quoted(result))
    if not save(result, arguments.path(path)):
        raise InputError("nothing-to-write", file=path)
