"""`damero.read` and `damero.write`."""

from pathlib import Path
from typing import Literal

import numpy as np

from damero.draw import pieces
from damero.draw.scene import Scene, chess_board
from damero.files.read import boards, cells, grids, placements, values
from damero.files.read.drawings import Purpose
from damero.files.read.forms import Fit
from damero.files.read.source import Source, load
from damero.files.read.values import GridForm
from damero.files.report import Grid, Report, Status
from damero.files.write import PICTURE_FORMATS, format_of
from damero.files.write.to_table import CELL_HEADER
from damero.inputs import arguments
from damero.inputs.arguments import PathLike
from damero.inputs.handed_in import grid_of, placed
from damero.model.board import Board
from damero.model.cell import NUMBERS, Array
from damero.model.notes import InputError, Note, quoted
from damero.results import Reported, save
from damero.solving.puzzle import every_puzzle

_BOARD_FORMATS = ("txt", "csv", "xlsx", "json", *PICTURE_FORMATS)
_ANY_GRID = GridForm(blanks=True, fractions=True)


class PlainBoard(Reported):
    """A `Board` to save as `damero.read` takes it back, with a queen on each pin."""

    def __init__(self, board: Board) -> None:
        self._board = board

    def _report(self) -> Report:
        board = self._board
        scene = chess_board(board, pieces.QUEEN, NUMBERS)._replace(standing=board.pins)
        title = Note("plain.board", rows=board.rows, cols=board.cols)
        return Report(Status.SHOWN, above=[title], scene=scene, board=board, data=board)

    def _save(self, path: Path) -> bool:
        format_of(path, _BOARD_FORMATS)
        return super()._save(path)


class PlainGrid(Reported):
    """Rows of exact numbers, with None in an empty cell."""

    def __init__(self, rows: object) -> None:
        self._numbers, self._scale, empty = grid_of(rows, _ANY_GRID)
        self._is_filled = np.ones(self._numbers.shape, bool)
        self._is_filled[*empty.T] = False
        self._grid = Grid.with_gaps(self._numbers, self._is_filled, self._scale)

    def _report(self) -> Report:
        rows, cols = self._numbers.shape
        # In a "grid", 0 is an empty cell unless others are null, so a full square goes by its name.
        field = "square" if rows == cols and self._grid.blank is None else "grid"
        return Report(
            Status.SHOWN,
            above=[Note("plain.grid", rows=rows, cols=cols)],
            scene=Scene(rows, cols).with_numbers(self._numbers, self._scale, self._is_filled),
            bulk=lambda: {field: self._grid},
            data=self._grid,
        )

    def _save(self, path: Path) -> bool:
        if format_of(path) == "npy" and self._grid.blank not in (None, 0):
            raise InputError("gaps-in-npy")
        return super()._save(path)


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
        A board as a `Board`; a grid as an array, with 0 in its empty cells and holes, and a
        `Fraction` for each number that is not whole; or cells as a K×2 array of rows and columns,
        counted from 0. Several lists of cells give an M×K×2 array.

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
    source = load(arguments.path(path), placements.as_stack if chosen == "cells" else None)
    for puzzle in every_puzzle():
        if (found := puzzle.recognise(source, chosen)) is not None:
            return found
    return _of_no_puzzle(source, chosen)


def _of_no_puzzle(source: Source, kind: str | None) -> Board | Array:
    """Read a file that no puzzle knows as its own: a board, some cells, or a grid."""
    if kind == "board":
        return boards.board(source).value
    if kind == "cells" or (kind is None and _is_table_of_cells(source)):
        return _cells(source)
    board = _drawn_board(source) if kind is None else None
    return board or _grid(source)


def _is_table_of_cells(source: Source) -> bool:
    if source.sheet:
        return source.sheet.rows[0] == list(CELL_HEADER)
    return source.text.startswith(",".join(CELL_HEADER))


def _cells(source: Source) -> Array:
    # Only a puzzle knows how long a whole list is, so here only titles part one from another.
    forms = [placements.drawn_form(Purpose.PINS), *placements.list_forms(lambda _: Fit.PART)]
    found = placements.answers(source, forms).value
    with source.naming_errors():
        counted = cells.from_zero(found, None, source.counts_from).value
        lists = [placed(one, None).cells for one in counted]
        is_stack = len(lists) > 1 or (source.array is not None and source.array.ndim == 3)
        return cells.stacked(lists) if is_stack else lists[0]


def _drawn_board(source: Source) -> Board | None:
    is_a_saved_board = source.has_field("board") and set(source.json) <= {"status", "board"}
    if isinstance(source.json, dict) and not is_a_saved_board:
        return None
    try:
        board, had_edge_labels = boards.drawing(source).value
    except InputError:  # then it is no board, and the reader of grids will say why
        return None
    # Numbers along just one side of nothing but dots are the clues of a grid.
    is_blank = not len(board.blocked) and not len(board.pins)
    return None if is_blank and had_edge_labels else board


def _grid(source: Source) -> Array:
    """A square if the file can be read as one, and otherwise any rectangle."""
    try:
        numbers = grids.only_grid(source, values.ANY_SQUARE, fields=["grid"]).value
    except InputError:
        numbers = grids.only_grid(source, values.RECTANGLE_WITH_HOLES, fields=["grid"]).value
        return values.widened(values.holes_as_zeros(numbers.grid))
    return values.for_a_program(numbers)


def write(result: object, path: PathLike) -> None:
    """Save a result, a `Board` or a grid of numbers in the format that the file's extension names.

    The file is written whole or not at all, and replaces any file of that name.

    Args:
        result: What one of damero's functions returned; a `Board`; or rows of integers, fractions
            or decimals, with None in an empty cell, as lists or as an array.
        path: The file's name. Its extension is one that `--out` takes, such as .txt, .csv, .json,
            .npy, .xlsx, .svg, .png or .pdf.

    Returns:
        Nothing.

    Raises:
        InputError: `result` is none of those; the extension is unknown; the format holds
            only solutions and the result has none; or the file cannot be written.

    >>> import damero, pathlib, tempfile
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     file = pathlib.Path(folder, "square.csv")
    ...     write(damero.magic.make(3), file)
    ...     file.read_text().split()
    ['8,1,6', '3,5,7', '4,9,2']
    """
    if isinstance(result, Board):
        result = PlainBoard(result)
    elif isinstance(result, list | tuple | np.ndarray) and not isinstance(result, Reported):
        result = PlainGrid(result)
    if not isinstance(result, Reported):
        raise InputError("not-a-result", given=quoted(result))
    if not save(result, arguments.path(path)):
        raise InputError("nothing-to-write", file=path)
