"""Read where queens stand, from any file that can say so: a placement to check, or cells to pin.

Beside the forms of `read_cells`, these are CSPLib's instances, and our own answers and lists.
"""

import re
from typing import Any

import numpy as np

from damero.core.cell import Array
from damero.formats import read_board, read_cells, read_csplib, values, write_list
from damero.formats.read_cells import Cells
from damero.formats.source import Source

JSON_FIELD = "queens"
_PLACEMENT_LINE = re.compile(r"\(\d+,\d+\)(?: \(\d+,\d+\))++")  # (1,2) (2,4) (3,1) (4,3)
_PAIR = re.compile(r"(\d+),(\d+)")


def placement(source: Source) -> Cells:
    """The cells that hold a queen. A saved list of M placements gives an M×K×2 array."""
    return of_own_file(source) or read_cells.marked(source)


def of_own_file(source: Source) -> Cells | None:
    """The queens of a file that can be of no other puzzle, or else None."""
    if read_csplib.is_param(source):
        return read_cells.of_pins(read_csplib.board(source))
    several = _saved_list(source)
    if several is not None:
        return Cells(several, read_board.of_answer(source))
    if source.has_field(JSON_FIELD):
        return read_cells.of_answer(source, JSON_FIELD)
    return None


def _saved_list(source: Source) -> Array | None:
    """The placements of a saved list, which are all of one size; None for any other file."""
    with source.named():
        placements = _listed(source)
        if len(set(map(_size, placements))) != 1:
            return None
        return np.stack(
            [values.cells(values.pairs(cells), source.counts_from) for cells in placements]
        )


def _listed(source: Source) -> list[Any]:
    """Each placement as the file has it, in .npy, JSON, CSV or text. Other files have none."""
    if source.array is not None and source.array.ndim == 3:
        return list(source.array)
    if source.has_field("solutions") and isinstance(source.json["solutions"], list):
        return source.json["solutions"]
    lines = source.text.splitlines()
    if lines and lines[0] == write_list.CSV_HEADER:
        return _in_table(lines[1:])
    if len(lines) > 1 and all(map(_PLACEMENT_LINE.fullmatch, lines)):
        return _on_lines(lines)
    return []


def _in_table(lines: list[str]) -> list[Array]:
    """The placements of lines that each hold a placement's number, a row and a column."""
    table = values.grid([line.split(",") for line in lines])
    starts = np.flatnonzero(np.diff(table[:, 0])) + 1
    return np.split(table[:, 1:], starts)


def _on_lines(lines: list[str]) -> list[list[tuple[str, str]]]:
    """A placement for each line, or none if the lines are one placement that has been wrapped."""
    placements = [_PAIR.findall(line) for line in lines]
    first_rows = {cells[0][0] for cells in placements}
    is_wrapped = len(first_rows) == len(lines)  # every line starts in another row
    return [] if is_wrapped else placements


def _size(cells: object) -> tuple[int, ...] | int:
    """What the placements of a list have in common. It is 0 for anything that is no placement."""
    if isinstance(cells, np.ndarray):
        return tuple(cells.shape)
    return len(cells) if isinstance(cells, list) else 0
